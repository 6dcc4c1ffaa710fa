#include "testgen/flow/ModelFlow.h"

#include "base/Text.h"

#include <algorithm>

namespace atlas {
namespace {

class FlowBuilder {
public:
    FlowBuilder(const Machine& machine, std::vector<Display> displays)
        : m_machine(machine), m_knowledge(machine.knowledge()), m_flow{.displays = std::move(displays)}
    {
    }

    ModelFlow build()
    {
        m_flow.graph.title = m_knowledge.atlas.package;
        for (int index = 0; index < m_machine.screenCount(); ++index) {
            const Screen& screen = m_knowledge.screen(index);
            m_nodeOfScreen.push_back(screen.kind == ScreenKind::App
                                         ? addShowing({index}, screen.name)
                                         : m_flow.graph.add({FlowNode::Kind::End, screen.name}));
        }
        if (!m_machine.openings().empty()) {
            link(0, m_nodeOfScreen[m_machine.screenOf(m_machine.openings().front().state)]);
        }
        for (int index = 0; index < m_machine.screenCount(); ++index) {
            const int filling = addFilling(index);
            for (int action = 0; action < std::ssize(m_knowledge.screen(index).actions); ++action) {
                addOutcomes(index, action, filling);
            }
        }
        return std::move(m_flow);
    }

private:
    int variableOf(InputRef input)
    {
        if (std::ranges::count(m_flow.inputs, input) == 0) {
            m_flow.inputs.push_back(input);
            m_flow.graph.variables << m_knowledge.screen(input.screen).name + '.' +
                                          displayName(m_knowledge.model.input(input).widget.locator);
        }
        return static_cast<int>(std::ranges::find(m_flow.inputs, input) - m_flow.inputs.begin());
    }

    void link(int from, int to, const QString& label = {}, TransitionRef transition = {})
    {
        m_flow.graph.edges.push_back({from, to, label});
        m_flow.transitions.push_back(transition);
    }

    int addShowing(Site site, const QString& name)
    {
        FlowNode node{.name = name};
        for (const Display& display : m_flow.displays) {
            for (const InputRef input : display.site == site ? display.inputs : std::vector<InputRef>()) {
                node.accesses.emplace(variableOf(input), display.use);
            }
        }
        return m_flow.graph.add(std::move(node));
    }

    /// -1 for a screen on which nothing was ever entered.
    int addFilling(int index)
    {
        const ScreenRecord& record = m_knowledge.model.screen(index);
        FlowNode node{.name = tr("Fill in %1").arg(record.screen.name)};
        for (int input = 0; input < std::ssize(record.inputs); ++input) {
            if (std::ranges::any_of(record.attempts, [&](const Attempt& attempt) {
                    return m_knowledge.settingMade(attempt.step, input) != nullptr;
                })) {
                node.accesses.emplace(variableOf({index, input}), Access::Definition);
            }
        }
        if (node.accesses.empty()) {
            return -1;
        }
        const int filling = m_flow.graph.add(std::move(node));
        link(m_nodeOfScreen[index], filling);
        if (!m_machine.rowsOf(flipsOn(index)).empty()) {
            link(filling, m_nodeOfScreen[index], {}, flipsOn(index));
        }
        return filling;
    }

    void addOutcomes(int index, int action, int filling)
    {
        const Screen& screen = m_knowledge.screen(index);
        const QString name = describe(screen.actions[action].widget);
        FlowNode decision{FlowNode::Kind::Decision, name};
        std::vector<int> outcomes;
        for (int each = 0; each < std::ssize(screen.transitions); ++each) {
            if (screen.transitions[each].action != action) {
                continue;
            }
            outcomes.push_back(each);
            for (const std::vector<Condition>& term : screen.transitions[each].guard.anyOf) {
                for (const Condition& condition : term) {
                    decision.accesses.emplace(variableOf(condition.input), Access::Predicate);
                }
            }
        }
        const bool reads = screen.actions[action].readsInputs || screen.actions[action].widget.kind == ActionKind::Set;
        int source = reads && filling >= 0 ? filling : m_nodeOfScreen[index];
        const bool decides = !decision.accesses.empty();
        if (decides) {
            const int before = std::exchange(source, m_flow.graph.add(std::move(decision)));
            link(before, source);
        }
        for (const int each : outcomes) {
            const Transition& transition = screen.transitions[each];
            if (const int target = targetOf(index, transition); target != source) {
                link(source, target, decides ? transition.guard.text : name, {index, each});
            }
        }
    }

    /// An answer on the same screen is an action of its own.
    int targetOf(int index, const Transition& transition)
    {
        const Site site{index, transition.action};
        if (siteOf(m_knowledge, transition.example) != site ||
            std::ranges::count(m_flow.displays, site, &Display::site) == 0) {
            return m_nodeOfScreen[transition.to];
        }
        const int answer = addShowing(site, tr("Answer on %1").arg(m_knowledge.screen(index).name));
        link(answer, m_nodeOfScreen[index]);
        return answer;
    }

    const Machine& m_machine;
    const Knowledge& m_knowledge;
    ModelFlow m_flow;
    std::vector<int> m_nodeOfScreen;
};

} // namespace

ModelFlow modelFlow(const Machine& machine, const std::vector<FlowCorrection>& corrections)
{
    return FlowBuilder(machine, inferDisplays(machine.knowledge(), corrections)).build();
}

} // namespace atlas
