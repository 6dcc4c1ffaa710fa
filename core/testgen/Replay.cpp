#include "testgen/Replay.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "domains/Values.h"
#include "model/ScreenRecord.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;
using Status = TestResult::Status;

/// How long a screen that is not the expected one has to become it.
constexpr Duration grace = 5s;

bool matchesWhole(const QString& pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

bool showsWhole(const Tree& tree, const QString& pattern)
{
    const QRegularExpression form(QRegularExpression::anchoredPattern(pattern));
    return std::ranges::any_of(tree.nodes, [&](const Node& node) {
        return form.match(node.text).hasMatch() || form.match(node.description).hasMatch() ||
               form.match(node.error).hasMatch();
    });
}

QString needsErasing()
{
    return tr("It needs the app as it is when first installed. Run with --reset clear.");
}

QString causeOf(const Crash& crash)
{
    return crash.message.isEmpty() ? crash.exception : crash.exception + ": " + crash.message;
}

} // namespace

Replayer::Replayer(const Suite& suite, Device& device, const Secrets& secrets, ReplayOptions options)
    : m_suite(suite),
      m_device(device),
      m_options(std::move(options)),
      m_limits{m_options.mode.value_or(device.info().physical ? Mode::Browse : Mode::Test), m_options.allowRisky},
      m_runner(device, secrets),
      m_recogniser(suite.screens),
      m_content(suite)
{
}

TestResult Replayer::run(const TestCase& test)
{
    TestResult result{.name = test.name, .summary = whySkipped(test)};
    if (!result.summary.isEmpty()) {
        result.status = Status::Skipped;
        return result;
    }
    const Duration start = m_device.clock().now();
    try {
        runSteps(test, result);
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::Interrupted) {
            throw;
        }
        result.status = Status::Broken;
        result.summary = (failure.message() + ' ' + failure.remedy()).trimmed();
    }
    result.time = m_device.clock().now() - start;
    return result;
}

QString Replayer::whySkipped(const TestCase& test) const
{
    const auto isAscii = [](QChar each) { return each.unicode() < 0x7f; };
    if (m_loginFailed && std::ranges::any_of(test.steps, &TestStep::login)) {
        return tr("The login failed in an earlier test, and another attempt could lock the account.");
    }
    bool allowedByRule = false;
    for (const TestStep& step : test.steps) {
        if (step.screen < 0 || step.login) {
            continue;
        }
        const SuiteScreen& screen = m_suite.screens[step.screen];
        std::vector<std::pair<Locator, Hazard>> used;
        for (const auto& [input, entry] : step.values) {
            const Input& widget = screen.inputs[input].widget;
            used.emplace_back(widget.locator, screen.inputs[input].hazard);
            if (widget.control == Control::TextField && !m_device.info().typesUnicode &&
                !std::ranges::all_of(entry.value, isAscii)) {
                return tr("This driver types only ASCII. Run with --driver resident.");
            }
        }
        if (step.action >= 0) {
            used.emplace_back(screen.actions[step.action].widget.locator, screen.actions[step.action].hazard);
        }
        for (const auto& [widget, hazard] : used) {
            if (const auto held =
                    holdBack(hazard, widget, {screen.activity, screen.title}, m_limits, m_options.profile.rules)) {
                return tr("It uses %1, which is held back because %2. %3")
                    .arg(displayName(widget), held->reason, held->remedy);
            }
            allowedByRule |= hazard.level == Hazard::Level::Risky;
        }
    }
    if (test.needsErasure && m_options.reset != Reset::Clear) {
        return needsErasing();
    }
    return test.risky && !m_limits.allowRisky && !allowedByRule ? tr("It is risky. Run with --allow-risky.")
                                                                : QString();
}

void Replayer::runSteps(const TestCase& test, TestResult& result)
{
    std::vector<TestStep> steps = test.steps;
    m_content.forget();
    if (!runStep(steps.front(), m_options.reset, result)) {
        const bool usedBefore = m_options.reset == Reset::Keep && !result.crash &&
                                std::ranges::count(m_recogniser.screensOf(m_view), m_suite.resumeScreen) > 0;
        if (!usedBefore) {
            return;
        }
        const std::optional<TestCase> rest = resumed(m_suite, test);
        result = {.name = test.name, .log = result.log};
        if (!rest) {
            result.status = Status::Skipped;
            result.summary = needsErasing();
            return;
        }
        steps = rest->steps;
    }
    for (auto step = steps.begin() + 1; step != steps.end() && runStep(*step, Reset::Keep, result);) {
        ++step;
    }
}

bool Replayer::runStep(const TestStep& step, Reset reset, TestResult& result)
{
    const Expectation& expected = step.expected;
    const Page before = readPage(m_view.tree);
    Task task = taskFor(step);
    task.reset = reset;
    result.log << tr("%1. %2 → %3")
                      .arg(QString::number(result.log.size() + 1), describe(m_suite, step),
                           describe(m_suite, expected));
    Report report = perform(task);
    m_content.begin(step, report.glimpses.empty() ? before : readPage(report.glimpses.back().tree));

    Clock& clock = m_device.clock();
    bool met = meets(step, report, before) || findsByScrolling(step, report);
    for (const Duration start = clock.now(); !met && !report.step.crash && clock.now() - start < grace;) {
        clock.wait(500ms);
        const Report later = lookAgain(step);
        report.after = later.after;
        report.step.crash = later.step.crash;
        report.step.toast = report.step.toast.isEmpty() ? later.step.toast : report.step.toast;
        met = meets(step, report, before);
    }
    if (met) {
        m_content.accept(m_view.tree);
    } else {
        const bool wantsCrash = m_options.expectCrashes && !expected.knownCrash.isEmpty();
        result.status = Status::Failed;
        result.step = static_cast<int>(result.log.size()) - 1;
        result.expected = wantsCrash ? tr("a crash (%1)").arg(expected.knownCrash) : describe(m_suite, expected);
        result.actual = describeActual(report);
        if (expected.screen >= 0 && !report.step.crash && isOn(expected.screen, step, report)) {
            result.actual = (QStringList(result.actual) + m_content.faults(m_view.tree)).join(", ");
        }
        result.crash = report.step.crash;
        m_loginFailed |= step.login && !result.crash;
        result.summary =
            tr("Step %1, %2: expected %3; found %4.")
                .arg(QString::number(result.log.size()), describe(m_suite, step), result.expected, result.actual);
    }
    return met;
}

Task Replayer::taskFor(const TestStep& step)
{
    Task task{.kind = step.kind,
              .origin = step.login ? Origin::Login : Origin::Navigation,
              .screen = step.screen,
              .limits = m_limits,
              .rules = m_options.profile.rules};
    if (step.kind == ActionKind::Launch) {
        task.resetCommand = m_options.profile.resetCommand;
        task.readsInventory = false;
        return task;
    }
    const SuiteScreen& screen = m_suite.screens[step.screen];
    task.place = {screen.activity, screen.title};
    task.inputs = widgetsOf(screen.inputs);
    task.actions = widgetsOf(screen.actions);
    task.wishes.resize(task.inputs.size());
    const std::uint64_t serial = QRandomGenerator::global()->generate();
    for (const auto& [input, entry] : step.values) {
        task.wishes[input] = Wish{{makeFresh(entry.value, serial), entry.secret}};
    }
    task.action = step.action;
    task.submits = step.action >= 0 && screen.actions[step.action].submits;
    if (step.action < 0 && step.kind == ActionKind::Back) {
        task.action = static_cast<int>(task.actions.size());
        task.actions.push_back({.kind = ActionKind::Back});
    } else if (step.action < 0) {
        task.tag = (step.kind == ActionKind::Set ? setActionKey : waitActionKey).toString();
    }
    std::shared_ptr<const Page>& firstPage = m_firstPages[step.screen];
    if (!firstPage && !screen.looks.empty()) {
        firstPage = std::make_shared<const Page>(readPage(screen.looks.front().tree));
    }
    task.firstPage = firstPage;
    const bool expectsSilence = step.expected.screen == step.screen && step.expected.message.isEmpty();
    task.patience = step.lateness * 3 / 2 + (expectsSilence ? 0s : 2s);
    return task;
}

Report Replayer::perform(const Task& task)
{
    Report report = m_runner.run(task);
    m_view = report.after;
    if (m_options.witness) {
        m_options.witness(task, report);
    }
    return report;
}

Report Replayer::lookAgain(const TestStep& step)
{
    return perform({.kind = ActionKind::Wait,
                    .justLook = true,
                    .tag = waitActionKey.toString(),
                    .screen = step.screen,
                    .limits = m_limits});
}

/// How far a long page has been scrolled depends on the steps before, so its texts may be out of sight.
bool Replayer::findsByScrolling(const TestStep& step, const Report& report)
{
    const Expectation& expected = step.expected;
    QStringList patterns;
    for (const QString& text : expected.shows) {
        patterns << shownPattern(text);
    }
    if (!expected.message.isEmpty()) {
        patterns << messagePattern(expected.message);
    }
    if (patterns.isEmpty() || expected.screen < 0 || report.step.crash || report.step.result == Step::Result::Missing ||
        expected.disabled != (report.step.result == Step::Result::Disabled) || !isOn(expected.screen, step, report) ||
        !m_content.faults(m_view.tree).isEmpty()) {
        return false;
    }
    const auto allSeen = [&] {
        patterns.removeIf([&](const QString& pattern) { return showsWhole(m_view.tree, pattern); });
        return patterns.isEmpty();
    };
    for (const bool down : {false, true}) {
        Tree before;
        for (int count = 0;
             count < Scroller::farthest && !allSeen() && std::exchange(before, m_view.tree) != m_view.tree; ++count) {
            const QRect area = readPage(m_view.tree).scrollArea;
            const QPoint middle(area.left() + area.width() / 8, area.center().y());
            const QPoint reach(0, (down ? 1 : -1) * area.height() / 4);
            if (const Gesture swipe = gesture::Swipe{middle + reach, middle - reach}; !area.isEmpty()) {
                m_device.perform({&swipe, 1});
                lookAgain(step);
            }
        }
    }
    return allSeen();
}

bool Replayer::isOn(int screen, const TestStep& step, const Report& report)
{
    if (m_suite.screens[screen].kind == ScreenKind::External) {
        // Which browser or launcher it is depends on the phone.
        return report.after.foreground == Foreground::OtherApp ||
               report.after.foreground == Foreground::PermissionDialog;
    }
    const bool onlyScrolled = !report.glimpses.empty() && report.glimpses.back().tree == report.after.tree;
    return (onlyScrolled && screen == step.screen) ||
           std::ranges::count(m_recogniser.screensOf(report.after), screen) > 0;
}

bool Replayer::meets(const TestStep& step, const Report& report, const Page& before)
{
    const Expectation& expected = step.expected;
    const Step& done = report.step;
    if (m_options.expectCrashes && !expected.knownCrash.isEmpty()) {
        return done.crash && done.crash->exception == expected.knownCrash;
    }
    if (done.crash || done.result == Step::Result::Missing) {
        return false;
    }
    if (expected.screen < 0) {
        return true;
    }
    const auto shown = [&](const QString& text) { return showsWhole(report.after.tree, shownPattern(text)); };
    if (!isOn(expected.screen, step, report) || expected.disabled != (done.result == Step::Result::Disabled) ||
        !std::ranges::all_of(expected.shows, shown) || !m_content.faults(report.after.tree).isEmpty()) {
        return false;
    }
    if (expected.message.isEmpty()) {
        // An error of an earlier step may still be there.
        return expected.screen != step.screen || done.notice.isEmpty() || before.texts.contains(done.notice) ||
               std::ranges::count(before.notices, done.notice, &Notice::text) > 0;
    }
    const bool cannotSee = expected.messageKind != MessageKind::Text && !m_device.info().seesToasts;
    const QString pattern = messagePattern(expected.message);
    return cannotSee || matchesWhole(pattern, done.notice) || matchesWhole(pattern, done.toast) ||
           showsWhole(report.after.tree, pattern);
}

QString Replayer::describeActual(const Report& report)
{
    const Step& done = report.step;
    if (done.crash) {
        return (done.crash->kind == CrashKind::Hang ? tr("a hang (%1)") : tr("a crash (%1)")).arg(causeOf(*done.crash));
    }
    const std::vector<int> screens = m_recogniser.screensOf(report.after);
    QStringList parts;
    if (!screens.empty()) {
        parts << m_suite.screens[screens.front()].name;
    } else if (report.after.foreground == Foreground::OtherApp) {
        parts << tr("another app (%1)").arg(report.after.package);
    } else {
        parts << tr("an unknown screen, “%1” in %2").arg(readPage(report.after.tree).title, report.after.activity);
    }
    if (done.result == Step::Result::Missing) {
        parts << tr("the control missing or held back");
    } else if (done.result == Step::Result::Disabled) {
        parts << tr("the control disabled");
    }
    if (const QString message = done.notice.isEmpty() ? done.toast : done.notice; !message.isEmpty()) {
        parts << tr("saying “%1”").arg(message);
    }
    return parts.join(", ");
}

std::vector<TestResult> replay(const Suite& suite, Device& device, const Secrets& secrets, const ReplayOptions& options,
                               const std::function<void(const TestResult&)>& finished)
{
    Replayer replayer(suite, device, secrets, options);
    std::vector<TestResult> results;
    bool broken = false;
    for (const TestCase& test : suite.tests) {
        results.push_back(broken ? TestResult{.name = test.name,
                                              .status = Status::Skipped,
                                              .summary = tr("It was not tried, because the device is in trouble.")}
                                 : replayer.run(test));
        broken |= results.back().status == Status::Broken;
        if (finished) {
            finished(results.back());
        }
    }
    return results;
}

void loadSecrets(const Suite& suite, Secrets& secrets, const std::function<QString(const QString&)>& ask)
{
    for (const QString& name : secretNames(suite)) {
        if (!secrets.has(name)) {
            const QString value = qEnvironmentVariable(name.toUtf8().constData());
            secrets.add(name, value.isEmpty() ? ask(name) : value);
        }
        if (!secrets.has(name)) {
            throw badInput(tr("The suite needs the secret %1.").arg(name),
                           tr("Set the environment variable of that name."));
        }
    }
}

QString describe(TestResult::Status status)
{
    return std::array{tr("passed"), tr("failed"), tr("skipped"), tr("error")}[static_cast<std::size_t>(status)];
}

QString describe(const std::vector<TestResult>& results)
{
    const auto count = [&](Status status) { return int(std::ranges::count(results, status, &TestResult::status)); };
    QStringList parts{tr("%n passed", nullptr, count(Status::Passed)), tr("%n failed", nullptr, count(Status::Failed)),
                      tr("%n skipped", nullptr, count(Status::Skipped))};
    if (count(Status::Broken) > 0) {
        parts << tr("%n not finished", nullptr, count(Status::Broken));
    }
    return parts.join(", ");
}

} // namespace atlas
