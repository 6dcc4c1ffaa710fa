#include "study/MutantsStudy.h"

#include "base/Failure.h"
#include "base/Files.h"
#include "base/Language.h"
#include "base/Random.h"
#include "base/Text.h"
#include "study/Crawl.h"
#include "testgen/Draft.h"
#include "testgen/Generate.h"
#include "testgen/flow/Probing.h"
#include "virtual/Apps.h"
#include "virtual/described/DescribedApp.h"

#include <algorithm>

namespace atlas::study {
namespace {

Suite randomSuite(const Knowledge& knowledge, int steps, Random& random)
{
    Draft draft(knowledge, "random");
    Machine& machine = draft.machine();
    while (steps > 0) {
        Walk walk;
        --steps;
        for (int state = machine.openings().front().state; steps > 0; --steps) {
            // An action, and then one of the rows that were recorded for it.
            std::map<int, std::vector<int>> rowsOfAction;
            const int screen = machine.screenOf(state);
            for (int transition = 0; transition < std::ssize(knowledge.screen(screen).transitions); ++transition) {
                for (const int move : machine.rowsOf({screen, transition})) {
                    if (machine.next(state, move) >= 0) {
                        rowsOfAction[machine.move(move).action].push_back(move);
                    }
                }
            }
            if (rowsOfAction.empty() || (!walk.moves.empty() && machine.move(walk.moves.back()).risky)) {
                break;
            }
            walk.moves.push_back(
                random.pick(std::next(rowsOfAction.begin(), random.below(std::ssize(rowsOfAction)))->second));
            state = machine.next(state, walk.moves.back());
        }
        draft.add(draft.stepsOf(walk), {}, {});
    }
    return std::move(draft.suite());
}

virt::DirectDevice phoneWith(const QJsonObject& app)
{
    return virt::DirectDevice(std::make_unique<virt::DescribedApp>(virt::readDescription(app, "mutant")),
                              {.resident = true});
}

ReplayOptions withoutLimits()
{
    return {.mode = Mode::Test, .reset = Reset::Clear, .allowRisky = true};
}

/// Why the first test to fail did; empty when none does.
QString firstFailure(const Suite& suite, const QJsonObject& app)
{
    virt::DirectDevice device = phoneWith(app);
    const Secrets secrets;
    Replayer replayer(suite, device, secrets, withoutLimits());
    for (const TestCase& test : suite.tests) {
        if (const TestResult result = replayer.run(test); result.status != TestResult::Status::Passed) {
            return result.name + ": " + result.summary;
        }
    }
    return {};
}

QString survivorsOf(const MutationResult& result)
{
    QString lines;
    int killed = 0;
    for (const MutationResult::Fate& fate : result.fates) {
        if (fate.killers.contains(StudiedSuite::Transitions) || fate.killers.contains(StudiedSuite::DataFlow)) {
            killed += fate.equivalent ? 0 : 1;
        } else {
            lines += '\n' + (fate.equivalent ? tr("Equivalent (%1): %2") : tr("Survived (%1): %2"))
                                .arg(nameOf(fate.kind), fate.change);
        }
    }
    const auto others = std::ranges::count(result.fates, false, &MutationResult::Fate::equivalent);
    if (others > 0 && others < std::ssize(result.fates)) {
        lines += "\n\n" + tr("Without the mutants of variables that nothing reads, both kill %1 of %2 (%3%).")
                              .arg(QString::number(killed), QString::number(others),
                                   QString::number(100.0 * killed / double(others), 'f', 1));
    }
    return lines;
}

} // namespace

void studyMutants(const QString& name, int count, std::uint64_t seed, MutationResult& result)
{
    Setup setup = virtualSetup();
    setup.seed = seed;
    setup.limits.allowRisky = true;
    Crawl crawl(name, setup, true);
    const QJsonObject app = readJsonObject(virt::demoNames().contains(name) ? ":/virtual/" + name + ".json" : name);
    virt::DirectDevice phone = phoneWith(app);
    crawl.run();
    Exploration& exploration = crawl.exploration();
    const auto view = [&](ViewId id) { return exploration.journal().view(id); };
    runProbes(exploration, phone, crawl.secrets(), withoutLimits());

    const std::shared_ptr<const Atlas> atlas = exploration.atlas();
    const Knowledge knowledge{exploration.model(), *atlas, view};
    Random random(seed);
    std::map<StudiedSuite, Suite> suites{
        {StudiedSuite::Transitions, generateSuite(knowledge, {TestGoal::Kind::Transitions})},
        {StudiedSuite::DataFlow, generateSuite(knowledge, {TestGoal::Kind::DataFlow})}};
    suites[StudiedSuite::RandomTransitions] =
        randomSuite(knowledge, stepCount(suites[StudiedSuite::Transitions]), random);
    suites[StudiedSuite::RandomDataFlow] = randomSuite(knowledge, stepCount(suites[StudiedSuite::DataFlow]), random);
    for (const auto& [kind, suite] : suites) {
        if (const QString failure = firstFailure(suite, app); !failure.isEmpty()) {
            throw Failure(Failure::Kind::Blocked, tr("A test fails on %1 itself. %2").arg(name, failure));
        }
        result.sizes[kind].tests += static_cast<int>(suite.tests.size());
        result.sizes[kind].steps += stepCount(suite);
    }
    for (const Mutant& mutant : seedMutants(app, count, seed)) {
        MutationResult::Fate& fate =
            result.fates.emplace_back(mutant.kind, name + ", " + mutant.change, mutant.equivalent);
        for (const auto& [kind, suite] : suites) {
            if (!firstFailure(suite, mutant.app).isEmpty()) {
                fate.killers.insert(kind);
            }
        }
    }
}

QString describe(const MutationResult& result)
{
    const EnglishScope english;
    using enum StudiedSuite;
    const std::vector<std::pair<QString, std::vector<StudiedSuite>>> rows{
        {tr("Transitions"), {Transitions}},    {tr("Random, as long"), {RandomTransitions}},
        {tr("Data flow"), {DataFlow}},         {tr("Random, as long"), {RandomDataFlow}},
        {tr("Both"), {Transitions, DataFlow}}, {tr("Random, as long"), {RandomTransitions, RandomDataFlow}}};
    const QStringList kinds = allNames<Mutant::Kind>();
    const QStringList header =
        QStringList{tr("Suite"), tr("Tests"), tr("Steps"), tr("Killed"), tr("Effectiveness"), tr("Kills per test")} +
        kinds;
    QString text = "| " + header.join(" | ") + " |\n" + QString("|---").repeated(header.size()) + "|\n";
    for (const auto& [name, suites] : rows) {
        MutationResult::Size size;
        for (const StudiedSuite suite : suites) {
            size = {size.tests + result.sizes.at(suite).tests, size.steps + result.sizes.at(suite).steps};
        }
        std::vector<int> killed(kinds.size());
        int total = 0;
        for (const MutationResult::Fate& fate : result.fates) {
            if (std::ranges::find_first_of(suites, fate.killers) != suites.end()) {
                ++killed[static_cast<std::size_t>(fate.kind)];
                ++total;
            }
        }
        QStringList cells{name,
                          QString::number(size.tests),
                          QString::number(size.steps),
                          QString("%1/%2").arg(total).arg(result.fates.size()),
                          QString::number(100.0 * total / std::max<qsizetype>(1, std::ssize(result.fates)), 'f', 1) +
                              '%',
                          QString::number(double(total) / std::max(1, size.tests), 'f', 1)};
        for (std::size_t kind = 0; kind < killed.size(); ++kind) {
            cells << QString("%1/%2")
                         .arg(killed[kind])
                         .arg(std::ranges::count(result.fates, Mutant::Kind(kind), &MutationResult::Fate::kind));
        }
        text += "| " + cells.join(" | ") + " |\n";
    }
    return text + survivorsOf(result) + '\n';
}

} // namespace atlas::study
