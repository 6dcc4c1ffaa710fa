#include "testgen/flow/Echoes.h"

#include "base/Text.h"
#include "testgen/Rows.h"
#include "testgen/flow/Displays.h"

#include <algorithm>

namespace atlas {
namespace {

/// The screen's rows that open a screen which has always repeated their label, and has done so for different labels.
std::set<TransitionRef> rowEchoes(const Knowledge& knowledge, int index)
{
    constexpr std::size_t mostLooks = 8;
    const Screen& screen = knowledge.screen(index);
    const std::vector<Action> known = widgetsOf(screen.actions);
    std::map<int, std::set<QString>> echoed; // By target.
    std::set<int> silent;
    std::set<std::tuple<int, ViewId, ViewId>> seen;
    std::map<int, std::size_t> looks;
    for (const Attempt& attempt : knowledge.model.screen(index).attempts) {
        const Step& step = knowledge.model.steps()[attempt.step];
        if (known[attempt.action].role != ActionRole::Row || attempt.to == index || !siteOf(knowledge, attempt.step) ||
            !seen.emplace(attempt.action, step.before, step.after).second || ++looks[attempt.action] > mostLooks) {
            continue;
        }
        const ViewId last = step.glimpses.empty() ? step.before : step.glimpses.back();
        const QString label = labelOn(readPage(knowledge.view(last).tree), known, attempt.action);
        if (!label.isEmpty() && std::ranges::count(knowledge.view(step.after).tree.nodes, label, &Node::text) > 0) {
            echoed[attempt.to].insert(label);
        } else {
            silent.insert(attempt.to);
        }
    }
    std::set<TransitionRef> transitions;
    for (int each = 0; each < std::ssize(screen.transitions); ++each) {
        const Transition& transition = screen.transitions[each];
        if (known[transition.action].role == ActionRole::Row && echoed[transition.to].size() > 1 &&
            !silent.contains(transition.to)) {
            transitions.insert({index, each});
        }
    }
    return transitions;
}

} // namespace

void addEchoTests(Draft& draft)
{
    const Knowledge& knowledge = draft.knowledge();
    for (int screen = 0; screen < draft.machine().screenCount(); ++screen) {
        std::map<int, std::vector<int>> movesTo;
        for (const TransitionRef transition : rowEchoes(knowledge, screen)) {
            for (const int move : draft.machine().exitsOf(transition)) {
                movesTo[draft.machine().move(move).to].push_back(move);
            }
        }
        for (const auto& [to, moves] : movesTo) {
            if (const std::optional<Walk> walk = draft.planAlone({screen, {moves}})) {
                std::vector<TestStep> steps = draft.stepsOf(*walk);
                steps.back().expected.showsRow = true;
                const QString name = knowledge.screen(to).name;
                draft.add(std::move(steps), name,
                          tr("Follows a row of %1 to %2.").arg(knowledge.screen(screen).name, name));
            }
        }
    }
}

} // namespace atlas
