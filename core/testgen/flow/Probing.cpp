#include "testgen/flow/Probing.h"

#include "base/Text.h"
#include "domains/Values.h"
#include "explore/Exploration.h"
#include "testgen/Generate.h"
#include "testgen/flow/Lengths.h"
#include "testgen/flow/StoreProbes.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr int mostRehearsals = 6;

/// The ways from a screen to the ends of what was discovered behind it.
std::vector<std::vector<std::vector<int>>> waysOnward(const Machine& machine, int screen, int depth)
{
    std::vector<std::vector<std::vector<int>>> ways;
    std::set<int> visited;
    for (const int exit : depth > 0 ? machine.exits(screen) : std::vector<int>()) {
        const Move& move = machine.move(exit);
        const Screen& target = machine.knowledge().screen(move.to);
        if (target.parent == screen && target.kind == ScreenKind::App && !move.risky &&
            visited.insert(move.to).second) {
            for (auto& way : waysOnward(machine, move.to, depth - 1)) {
                way.insert(way.begin(), machine.exitsOf({screen, move.transition}));
                ways.push_back(std::move(way));
            }
        }
    }
    return ways.empty() ? decltype(ways)(1) : ways;
}

/// A few rows that between them give each input as many values as they can.
std::vector<int> variedRows(const Machine& machine, std::vector<int> rows)
{
    constexpr std::size_t most = 4;
    std::set<std::pair<int, QString>> tried;
    const auto valuesOf = [&](int row) {
        std::set<std::pair<int, QString>> values;
        const Move& move = machine.move(row);
        for (int input = 0; input < std::ssize(machine.knowledge().screen(move.from).inputs); ++input) {
            if (const Setting* setting = machine.knowledge().settingMade(move.step, input);
                setting && !tried.contains({input, setting->wanted})) {
                values.emplace(input, setting->wanted);
            }
        }
        return values;
    };
    std::erase_if(rows, [&](int row) { return !machine.move(row).fills || machine.move(row).risky; });
    std::vector<int> chosen;
    while (!rows.empty() && chosen.size() < most) {
        chosen.push_back(*std::ranges::max_element(rows, {}, [&](int row) { return valuesOf(row).size(); }));
        tried.merge(valuesOf(chosen.back()));
    }
    return chosen;
}

/// Gives each number field a small value of its own within the class that it had. Rounds go in pairs, so that a
/// number comes twice while the other inputs change.
void distinguishNumbers(const Knowledge& knowledge, int recorded, int round, TestStep& step)
{
    for (auto& [input, entry] : step.values) {
        const int inputClass = knowledge.model.attempt(recorded).classes[input];
        const ScreenInput& known = knowledge.model.input({step.screen, input});
        const auto range = inputClass == noValue || known.widget.kind != InputKind::Text
                               ? std::nullopt
                               : parseRange(known.classes[inputClass].values.value(0));
        const int offset = 2 + 2 * input + 5 * (round / 2);
        const double number = range ? std::max(range->low, 0.0) + offset : 0;
        if (range && number <= range->high) {
            entry.value = formatNumber(number, range->decimals);
        }
    }
}

void addProbes(Draft& draft, TransitionRef transition)
{
    constexpr int farthest = 4;
    Machine& machine = draft.machine();
    const Screen& screen = draft.knowledge().screen(transition.screen);
    const int to = screen.transitions[transition.transition].to;
    // What lies behind a screen that the form merely returns to is the whole app.
    const bool leadsOn = draft.knowledge().screen(to).parent == transition.screen;
    for (const auto& onward : waysOnward(machine, to, leadsOn ? farthest : 0)) {
        for (int round = 0; const int row : variedRows(machine, machine.rowsOf(transition))) {
            Errand errand{transition.screen, onward};
            errand.legs.insert(errand.legs.begin(), {row});
            if (const std::optional<Walk> walk = draft.planAlone(errand)) {
                std::vector<TestStep> steps = draft.stepsOf(*walk);
                distinguishNumbers(draft.knowledge(), machine.move(row).step, round++,
                                   steps[steps.size() - errand.legs.size()]);
                draft.add(std::move(steps), screen.name, tr("Follows the values of %1.").arg(screen.name));
            }
        }
    }
}

Suite drafted(const Knowledge& knowledge, void (*add)(Draft&))
{
    Draft draft(knowledge, "probe");
    add(draft);
    return std::move(draft.suite());
}

} // namespace

Suite probeSuite(const Knowledge& knowledge, Reset reset)
{
    Draft draft(knowledge, "probe");
    for (int index = 0; index < std::ssize(knowledge.atlas.screens); ++index) {
        const Screen& screen = knowledge.screen(index);
        std::set<int> targets;
        for (int each = 0; each < std::ssize(screen.transitions); ++each) {
            const Transition& transition = screen.transitions[each];
            const bool accepted = transition.to != index || transition.message.isEmpty();
            if (screen.actions[transition.action].readsInputs && accepted && !transition.byLogin &&
                knowledge.screen(transition.to).kind == ScreenKind::App && targets.insert(transition.to).second) {
                addProbes(draft, {index, each});
            }
        }
    }
    if (reset == Reset::Clear) {
        addStoreProbes(draft);
    }
    addLengthProbes(draft);
    return std::move(draft.suite());
}

std::vector<TestResult> runProbes(Exploration& exploration, Device& device, const Secrets& secrets,
                                  ReplayOptions options, const std::function<void(const TestResult&)>& finished)
{
    Setup setup = exploration.model().setup();
    setup.physical |= device.info().physical;
    exploration.change(setup);
    const QString name = device.info().serial;
    options.witness = [&](const Task& task, const Report& report) { exploration.record(name, task, report); };
    std::vector<TestResult> results;
    const auto count = [&](TestResult::Status status) {
        return std::ranges::count(results, status, &TestResult::status);
    };
    // Returns whether there was anything to run, and the device held up.
    const auto runRound = [&](const std::function<Suite(const Knowledge&)>& plan) {
        if (count(TestResult::Status::Broken) > 0) {
            return false;
        }
        const std::shared_ptr<const Atlas> atlas = exploration.atlas();
        const Suite probes =
            plan({exploration.model(), *atlas, [&](ViewId id) { return exploration.journal().view(id); }});
        std::ranges::move(replay(probes, device, secrets, options, finished), std::back_inserter(results));
        return !probes.tests.empty();
    };
    runRound([&](const Knowledge& knowledge) { return probeSuite(knowledge, options.reset); });
    std::set<QString> tried;
    const auto nextLengths = [&](const Knowledge& knowledge) {
        Suite probes = drafted(knowledge, addLengthProbes);
        // A probe that was skipped, or that taught nothing, would be planned again.
        std::erase_if(probes.tests, [&](const TestCase& test) { return !tried.insert(test.purpose).second; });
        return probes;
    };
    while (runRound(nextLengths)) {
    }
    if (options.reset != Reset::Clear) {
        return results;
    }
    runRound([](const Knowledge& knowledge) { return drafted(knowledge, addEffectRepeats); });
    // Where a planned order fails, the model learns that it does not explain the step, and the next plan avoids it.
    for (int round = 0; round < mostRehearsals; ++round) {
        const auto failures = count(TestResult::Status::Failed);
        runRound([](const Knowledge& knowledge) { return generateSuite(knowledge, {TestGoal::Kind::Transitions}); });
        if (count(TestResult::Status::Failed) == failures) {
            break;
        }
    }
    return results;
}

} // namespace atlas
