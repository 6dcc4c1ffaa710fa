#include "testgen/flow/FlowTests.h"

#include "base/Text.h"
#include "domains/Values.h"
#include "model/Classes.h"
#include "testgen/flow/Echoes.h"
#include "testgen/flow/Effects.h"
#include "testgen/flow/Lengths.h"
#include "testgen/flow/ModelFlow.h"

#include <algorithm>

namespace atlas {
namespace {

using Legs = std::vector<std::vector<int>>;

class FlowPlanner {
public:
    FlowPlanner(const Machine& machine, const ModelFlow& flow)
        : m_machine(machine), m_knowledge(machine.knowledge()), m_flow(flow)
    {
    }

    /// Ways to run the path. Any one covers it; more of them try it with the values that matter.
    std::vector<Legs> waysOf(const DefUsePath& path) const
    {
        const InputRef input = m_flow.inputs[path.variable];
        std::vector<TransitionRef> transitions;
        for (const int edge : path.edges) {
            if (m_flow.transitions[edge].screen >= 0) {
                transitions.push_back(m_flow.transitions[edge]);
            }
        }
        Legs legs;
        for (const TransitionRef transition : transitions) {
            std::vector<int>& moves =
                legs.emplace_back(legs.empty() ? m_machine.rowsOf(transition) : m_machine.exitsOf(transition));
            const bool defines = legs.size() == 1;
            std::erase_if(moves, [&](int move) {
                const int step = m_machine.move(move).step;
                const bool lasts =
                    transitions.size() == 1 || std::ranges::binary_search(m_knowledge.model.commits(input), step);
                // Signing out or deleting on the way may take the value with it.
                const bool endangers = m_machine.move(move).risky && legs.size() < transitions.size();
                return defines ? settingOf(move, input) == nullptr || !lasts
                               : settingOf(move, input) != nullptr || endangers;
            });
        }
        if (legs.empty() || std::ranges::any_of(legs, &std::vector<int>::empty)) {
            return {};
        }
        Legs choices{legs.front()};
        if (path.use != Access::Predicate) {
            choices = byTellingValue(legs.front(), input, path.rank == 0 ? 2 : 1);
        } else if (legs.size() == 1 && decidesOn(transitions.front(), input)) {
            choices = decisiveRows(transitions.front(), legs.front(), input);
        }
        std::vector<Legs> ways;
        for (const std::vector<int>& first : choices) {
            ways.emplace_back(legs).front() = first;
        }
        return ways;
    }

private:
    const Setting* settingOf(int move, InputRef input) const
    {
        return m_machine.move(move).from == input.screen
                   ? m_knowledge.settingMade(m_machine.move(move).step, input.input)
                   : nullptr;
    }

    bool decidesOn(TransitionRef ref, InputRef input) const
    {
        return std::ranges::any_of(
            m_knowledge.screen(ref.screen).transitions[ref.transition].guard.anyOf,
            [&](const auto& term) { return std::ranges::count(term, input, &Condition::input) > 0; });
    }

    /// The rows of the few values that best show a fault: ones with a known result, and that are no default.
    Legs byTellingValue(const std::vector<int>& moves, InputRef input, std::size_t count) const
    {
        std::map<std::tuple<int, bool, QString>, std::vector<int>> groups;
        for (const int move : moves) {
            const QString value = valueOf(*settingOf(move, input));
            const auto lacksResult = [&](const Display& display) {
                const auto position = std::ranges::find(display.inputs, input) - display.inputs.begin();
                return position < std::ssize(display.inputs) && !display.frame &&
                       std::ranges::none_of(
                           display.texts, [&](const auto& each) { return each.first[position] == value; });
            };
            // Sums, products and powers agree on 0, 1 and 2.
            const bool plain = value.trimmed().isEmpty() || value == m_knowledge.model.input(input).widget.value ||
                               std::abs(parseNumber(value).value_or(3)) <= 2;
            groups[{std::ranges::count_if(m_flow.displays, lacksResult), plain, value}].push_back(move);
        }
        Legs choices;
        for (auto group = groups.begin(); group != groups.end() && choices.size() < count; ++group) {
            choices.push_back(group->second);
        }
        return choices;
    }

    /// For each of the input's classes, the row that comes nearest to one that ended otherwise by that input; and the
    /// class's rows with the least and greatest number, or length.
    Legs decisiveRows(TransitionRef ref, const std::vector<int>& moves, InputRef input) const
    {
        const Model& model = m_knowledge.model;
        const Form& form =
            model.screen(ref.screen).forms[m_knowledge.screen(ref.screen).transitions[ref.transition].action];
        const auto distanceToRival = [&](int move) {
            const Attempt& own = model.attempt(m_machine.move(move).step);
            int least = std::numeric_limits<int>::max();
            for (const int step : form.trialSteps) {
                const Attempt& rival = model.attempt(step);
                if (rival.outcomeKey != own.outcomeKey && rival.classes[input.input] != own.classes[input.input]) {
                    least = std::min(least, int(std::ranges::count_if(form.factors, [&](InputRef factor) {
                                         return factor.screen == ref.screen &&
                                                rival.classes[factor.input] != own.classes[factor.input];
                                     })));
                }
            }
            return least;
        };
        std::map<int, std::pair<int, int>> nearest;
        std::map<int, std::map<double, int>> numbersOfClass;
        for (const int move : moves) {
            const std::pair candidate(distanceToRival(move), move);
            const int inputClass = model.attempt(m_machine.move(move).step).classes[input.input];
            auto& best = nearest.try_emplace(inputClass, candidate).first->second;
            best = std::min(best, candidate);
            const QString value = valueOf(*settingOf(move, input));
            if (model.input(input).widget.kind == InputKind::Text) {
                numbersOfClass[inputClass].try_emplace(parseNumber(value).value_or(double(value.size())), move);
            }
        }
        Legs rows;
        for (const auto& [inputClass, best] : nearest) {
            rows.push_back({best.second});
        }
        for (const auto& [inputClass, numbers] : numbersOfClass) {
            rows.insert(rows.end(), {{numbers.begin()->second}, {numbers.rbegin()->second}});
        }
        return rows;
    }

    const Machine& m_machine;
    const Knowledge& m_knowledge;
    const ModelFlow& m_flow;
};

/// The walk's steps, each expecting what its screen showed for the values entered so far.
std::vector<TestStep> stepsWithOracles(Draft& draft, const ModelFlow& flow, const Walk& walk)
{
    std::vector<TestStep> steps = draft.stepsOf(walk);
    std::vector<int> recorded = draft.machine().openings()[walk.opening].steps;
    for (const int move : walk.moves) {
        recorded.push_back(draft.machine().move(move).step);
    }
    InputValues values;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        TestStep& step = steps[index];
        InputValues shown = enterValues(draft.knowledge(), recorded[index], values);
        for (const auto& [input, entry] : step.values) {
            if (const InputRef ref{step.screen, input}; isFresh(entry.value)) {
                if (values.contains(ref) && values[ref] == shown[ref]) {
                    values[ref] = entry.value;
                }
                shown[ref] = entry.value;
            }
        }
        const std::optional<Site> site =
            step.kind == ActionKind::Set ? std::nullopt : siteOf(draft.knowledge(), recorded[index]);
        for (const Display& display : flow.displays) {
            if (const auto text = display.site == site ? display.textFor(shown) : std::nullopt) {
                step.expected.shows << *text;
            }
        }
        step.expected.shows.removeDuplicates();
    }
    return steps;
}

QString whyUncovered(const Machine& machine, const ModelFlow& flow, const DefUsePath& path)
{
    for (const int edge : path.edges) {
        const TransitionRef transition = flow.transitions[edge];
        if (QString obstacle = transition.screen < 0 ? QString() : machine.whyUnplanned(transition);
            !obstacle.isEmpty()) {
            return obstacle;
        }
    }
    return tr("it is infeasible, as far as the session shows");
}

} // namespace

void addFlowTests(Draft& draft, const std::vector<FlowCorrection>& corrections, int mostPaths)
{
    const ModelFlow flow = modelFlow(draft.machine(), corrections);
    const DefUsePaths found = defUsePaths(flow.graph, mostPaths);
    const FlowPlanner planner(draft.machine(), flow);
    std::vector<Errand> errands;
    std::map<Legs, int> numbers;
    std::vector<std::set<int>> pathsOfErrand;
    for (int path = 0; path < std::ssize(found.paths); ++path) {
        for (const Legs& legs : planner.waysOf(found.paths[path])) {
            const auto [entry, isNew] = numbers.try_emplace(legs, static_cast<int>(errands.size()));
            if (isNew) {
                errands.push_back({draft.machine().move(legs.front().front()).from, legs});
                pathsOfErrand.emplace_back();
            }
            pathsOfErrand[entry->second].insert(path);
        }
    }

    std::set<int> covered;
    for (const Walk& walk : draft.planTogether(errands).walks) {
        std::set<int> paths;
        QStringList variables;
        for (const int errand : walk.errands) {
            paths.insert(pathsOfErrand[errand].begin(), pathsOfErrand[errand].end());
            variables << flow.graph.variables[found.paths[*pathsOfErrand[errand].begin()].variable];
        }
        variables.removeDuplicates();
        draft.add(stepsWithOracles(draft, flow, walk), variables.back(),
                  tr("Runs %n def-use path(s), of %1.", nullptr, int(paths.size())).arg(variables.join(", ")));
        covered.merge(paths);
    }
    for (int path = 0; path < std::ssize(found.paths); ++path) {
        if (!covered.contains(path)) {
            draft.leaveOut(describe(flow.graph, found.paths[path]),
                           whyUncovered(draft.machine(), flow, found.paths[path]));
        }
    }
    addLengthTests(draft);
    addEchoTests(draft);
    addEffectTests(draft);
    QStringList& notes = draft.suite().notes;
    notes << tr("It runs %1 of %n def-use path(s).", nullptr, int(found.paths.size())).arg(covered.size());
    if (found.capped) {
        notes << tr("There are more paths than the cap of %1; the shortest were taken.").arg(mostPaths);
    }
    for (const Anomaly& anomaly : findAnomalies(flow.graph)) {
        notes << tr("Anomaly: %1").arg(describe(flow.graph, anomaly));
    }
}

} // namespace atlas
