#include "workspace/Desk.h"

#include "base/Text.h"
#include "workspace/RunSetup.h"

#include <QFileInfo>

#include <algorithm>

namespace atlas {
namespace {

constexpr int shortestPublishingInterval = 50;

} // namespace

Desk::Desk(std::shared_ptr<Devices> devices, Workspace& workspace)
    : m_devices(std::move(devices)), m_publisher(workspace)
{
    m_publishing.setSingleShot(true);
    m_publishing.setInterval(shortestPublishingInterval);
    connect(&m_publishing, &QTimer::timeout, this, &Desk::publish);
}

Desk::~Desk() = default;

void Desk::handle(const Command& command)
{
    try {
        std::visit([this](const auto& each) { on(each); }, command);
    } catch (const Failure& failure) {
        m_publisher.send(&Workspace::failed, failure);
    }
}

void Desk::on(const command::Start& start)
{
    try {
        beginRun(start);
    } catch (const Failure& failure) {
        m_publisher.send(&Workspace::ended, RunEnd{RunEnd::Reason::Failed, failure});
    }
}

void Desk::beginRun(command::Start start)
{
    if (m_run) {
        throw badInput(tr("A run is already under way."));
    }
    const QFileInfo file(start.sessionPath);
    if (file.exists() && !start.resume) {
        throw badInput(tr("%1 already exists.").arg(start.sessionPath),
                       tr("Add --resume to carry it on, or choose another name."));
    }
    Target& target = start.target;
    const bool namesApp = !target.package.isEmpty() || !target.apk.isEmpty() || !target.demo.isEmpty();
    const bool resumes = start.resume && (file.exists() || !namesApp);
    if (resumes && (!m_exploration || QFileInfo(m_exploration->journal().path()) != file ||
                    !m_exploration->journal().writable())) {
        adopt(std::make_unique<Journal>(start.sessionPath, Journal::Access::Write));
    }
    const Setup setup = plannedSetup(start, resumes ? &m_exploration->model().setup() : nullptr);
    if (resumes && !start.options.profile && !m_exploration->model().setup().profile.resetCommand.isEmpty()) {
        m_publisher.send(&Workspace::noted,
                         tr("The session's reset command is not run unless its profile is given again."));
    }
    if (!namesApp) {
        target.demo = setup.demo;
        target.package = setup.demo.isEmpty() ? setup.package : QString();
    }
    for (const auto& [name, value] : start.secrets.asKeyValueRange()) {
        m_secrets.add(name, value);
    }
    loadSecrets(setup.profile, m_secrets);
    start.resume = resumes;
    m_plannedSetup = setup;
    m_run =
        std::make_unique<Run>(*m_devices, start, setup.identity == IdentityRule::Land, m_secrets, runListener(start));
    m_run->watch(m_watching);
    changed();
}

Run::Listener Desk::runListener(const command::Start& start)
{
    const auto begin = [this, start](std::span<const DeviceInfo> devices, const QString& package) -> Exploration& {
        Setup setup = setupOn(devices, *std::exchange(m_plannedSetup, std::nullopt), start.options);
        if (start.resume && setup.package != package) {
            throw badInput(tr("%1 is a session of %2, not of %3.").arg(start.sessionPath, setup.package, package));
        }
        setup.package = package;
        if (start.resume) {
            m_exploration->change(setup);
            m_publisher.send(&Workspace::setupChanged, setup);
        } else {
            adopt(std::make_unique<Journal>(start.sessionPath, setup));
        }
        return *m_exploration;
    };
    const auto ended = [this](const RunEnd& end) {
        publish();
        // The run is still on the stack.
        m_run.release()->deleteLater();
        m_plannedSetup.reset();
        changed();
        m_publisher.send(&Workspace::ended, end);
    };
    const auto addRules = [this](const std::vector<Rule>& rules) {
        changeSetup([&](Setup& setup) { std::ranges::copy(rules, std::back_inserter(setup.profile.rules)); });
    };
    return {.begin = begin,
            .rulesFound = addRules,
            .changed = [this] { changed(); },
            .photographed = [this](ViewId view) { on(command::FetchView{view}); },
            .note = [this](const QString& text) { m_publisher.send(&Workspace::noted, text); },
            .personNeeded = [this](const QString& why) { m_publisher.send(&Workspace::personNeeded, why); },
            .refused = [this](const Failure& failure) { m_publisher.send(&Workspace::failed, failure); },
            .recorded = [this](const std::vector<LoginStep>& steps) { m_publisher.send(&Workspace::recorded, steps); },
            .ended = ended};
}

void Desk::adopt(std::unique_ptr<Journal> journal)
{
    m_exploration = std::make_unique<Exploration>(std::move(journal));
    m_arrayScreen.clear();
    m_publisher.send(&Workspace::sessionChanged, m_exploration->journal().path());
    m_publisher.send(&Workspace::setupChanged, m_exploration->model().setup());
    changed();
}

void Desk::dropRun()
{
    if (std::exchange(m_run, nullptr)) {
        m_plannedSetup.reset();
        m_publisher.send(&Workspace::ended, RunEnd{.reason = RunEnd::Reason::Stopped});
    }
}

void Desk::on(const command::Open& open)
{
    // Reading it first refuses a bad file while the present session is still open.
    auto journal = std::make_unique<Journal>(open.sessionPath, Journal::Access::Read);
    dropRun();
    m_exploration.reset();
    journal.reset();
    QString refusal;
    try {
        journal =
            std::make_unique<Journal>(open.sessionPath, open.readOnly ? Journal::Access::Read : Journal::Access::Write);
    } catch (const Failure& failure) {
        refusal = failure.message();
        journal = std::make_unique<Journal>(open.sessionPath, Journal::Access::Read);
    }
    adopt(std::move(journal));
    publish();
    if (!refusal.isEmpty()) {
        m_publisher.send(&Workspace::noted, tr("%1 It is open for reading only.").arg(refusal));
    }
}

void Desk::on(const command::Close&)
{
    dropRun();
    m_exploration.reset();
    m_publisher.send(&Workspace::sessionChanged, QString());
    changed();
}

void Desk::on(const command::Pause&)
{
    if (m_run) {
        m_run->pause();
    }
}

void Desk::on(const command::Continue&)
{
    if (m_run) {
        m_run->carryOn();
    }
}

void Desk::on(const command::StepOnce&)
{
    if (m_run) {
        m_run->stepOnce();
    }
}

void Desk::on(const command::Stop&)
{
    if (m_run) {
        m_run->stop();
    }
}

void Desk::changeSetup(const std::function<void(Setup&)>& change)
{
    if (m_plannedSetup) {
        change(*m_plannedSetup);
    } else if (m_exploration) {
        Setup setup = m_exploration->model().setup();
        change(setup);
        if (m_run) {
            loadSecrets(setup.profile, m_secrets);
        }
        m_exploration->change(setup);
        m_publisher.send(&Workspace::setupChanged, setup);
        changed();
    }
}

void Desk::on(const command::SetDictionary& edit)
{
    changeSetup([&](Setup& setup) { setup.dictionary = edit.dictionary; });
}

void Desk::on(const command::SetProfile& edit)
{
    for (const auto& [name, value] : edit.secrets.asKeyValueRange()) {
        m_secrets.add(name, value);
    }
    changeSetup([&](Setup& setup) { setup.profile = edit.profile; });
}

void Desk::on(const command::SetStrength& edit)
{
    changeSetup([&](Setup& setup) { setup.strength = edit.strength; });
}

void Desk::on(const command::SetVerdicts& edit)
{
    changeSetup([&](Setup& setup) { setup.verdicts = edit.verdicts; });
}

void Desk::on(const command::PreviewDictionary& preview)
{
    EditPreview answer;
    for (const int rows : m_exploration ? m_exploration->rowsAddedBy(preview.dictionary) : std::vector<int>()) {
        answer.rows += rows;
        answer.screens += rows > 0 ? 1 : 0;
    }
    m_publisher.send(&Workspace::previewReady, answer);
}

void Desk::on(const command::ShowArray& show)
{
    m_arrayScreen = show.screen;
    changed();
}

void Desk::on(const command::RunRow& row)
{
    Run& run = activeRun();
    run.request(rowOf(row.screen, row.action, row.classes));
}

void Desk::on(const command::SkipRow& row)
{
    activeRun();
    const Work wanted = rowOf(row.screen, row.action, row.classes);
    Agenda& agenda = m_exploration->planner().agenda();
    for (const Work& work : std::vector(agenda.workOn(wanted.screen))) {
        if (work.action == wanted.action &&
            classesOf(m_exploration->model(), work) == classesOf(m_exploration->model(), wanted)) {
            agenda.skip(work);
        }
    }
    changed();
}

void Desk::on(const command::GoTo& go)
{
    Run& run = activeRun();
    const int screen = screenOf(go.screen);
    run.pause();
    run.request({.screen = screen, .action = -1});
}

void Desk::on(const command::ExploreFrom& from)
{
    Run& run = activeRun();
    m_exploration->planner().focusOn(from.screen.isEmpty() ? -1 : screenOf(from.screen));
    if (!from.screen.isEmpty()) {
        run.carryOn();
    }
}

void Desk::on(const command::ClearRecording&)
{
    if (m_run) {
        m_run->clearRecording();
    }
}

void Desk::on(const command::TryLogin&)
{
    activeRun().tryLogin();
}

void Desk::on(const Move& move)
{
    activeRun().follow(move);
}

void Desk::on(const command::Watch& watch)
{
    m_watching = watch.watching;
    if (m_run) {
        m_run->watch(m_watching);
    }
}

void Desk::on(const command::FetchView& fetch)
{
    if (m_exploration && fetch.view != ViewId::None) {
        Journal& journal = m_exploration->journal();
        m_publisher.send(&Workspace::viewReady,
                         StoredView{fetch.view, journal.view(fetch.view).tree, journal.screenshot(fetch.view)});
    }
}

Run& Desk::activeRun()
{
    if (!m_run || !m_run->hasBegun()) {
        throw badInput(tr("That needs a run."), tr("Start or resume one first."));
    }
    return *m_run;
}

int Desk::screenOf(const QString& id) const
{
    const int screen = m_exploration->model().findScreen(id);
    if (screen < 0 || m_exploration->model().screen(screen).screen.kind != ScreenKind::App) {
        throw badInput(tr("%1 is not a screen of the app.").arg(id));
    }
    return screen;
}

Work Desk::rowOf(const QString& screen, int action, const Row& classes) const
{
    const ScreenRecord& record = m_exploration->model().screen(screenOf(screen));
    if (action < 0 || action >= std::ssize(record.forms)) {
        throw badInput(tr("%1 has no such action.").arg(record.screen.name));
    }
    if (const auto& held = record.screen.actions[action].heldBack) {
        throw badInput(
            tr("%1 is held back because %2.").arg(describe(record.screen.actions[action].widget), held->reason),
            held->remedy);
    }
    return {.screen = record.index, .action = action, .classes = classes};
}

void Desk::changed()
{
    const RunState state = m_run ? m_run->state() : m_exploration ? RunState::Idle : RunState::Closed;
    if (std::exchange(m_state, state) != state) {
        m_publisher.send(&Workspace::stateChanged, state);
    }
    if (!m_publishing.isActive()) {
        m_publishing.start();
    }
}

void Desk::publish()
{
    if (!m_exploration) {
        return;
    }
    QElapsedTimer timer;
    timer.start();
    m_publisher.publish(*m_exploration, m_run.get(), m_arrayScreen);
    // However large the model, drawing it takes at most a tenth of this thread's time.
    m_publishing.setInterval(std::max(shortestPublishingInterval, 10 * static_cast<int>(timer.elapsed())));
}

} // namespace atlas
