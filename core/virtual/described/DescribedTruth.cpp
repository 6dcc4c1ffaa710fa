#include "virtual/described/Description.h"

#include <algorithm>
#include <span>

namespace atlas::virt {
namespace {

bool canBothHold(const OptionTests& first, const OptionTests& second)
{
    for (auto test = first.begin(); test != first.end(); ++test) {
        const auto other = second.find(test.key());
        if (other != second.end() &&
            std::ranges::none_of(*test, [&](const QString& option) { return other->contains(option); })) {
            return false;
        }
    }
    return true;
}

class TruthBuilder {
public:
    explicit TruthBuilder(Description& app)
        : m_app(app), m_variables(std::make_shared<std::vector<Variable>>(app.variables))
    {
    }

    Truth build()
    {
        for (int index = 0; index < std::ssize(m_app.screens); ++index) {
            addScreen(index);
        }
        std::vector<int> starts;
        for (const Branch& branch : m_app.start) {
            starts.push_back(branch.screen);
        }
        m_truth.deriveAccess(starts);
        return std::move(m_truth);
    }

private:
    void addScreen(int index)
    {
        ScreenDescription& screen = m_app.screens[index];
        TrueScreen listed{
            .name = screen.id, .title = screen.title.source(), .transient = screen.kind == ScreenKind::Splash};
        for (const int number : screen.widgets) {
            Widget& widget = m_app.widgets[number];
            if (widget.isInput()) {
                listed.inputs.push_back(trueInput(widget));
            }
            if (!widget.isSelectedOn(index)) {
                addReactions(index, widget.reactions, widget);
            }
        }
        addReactions(index, screen.reactions, {});
        m_truth.screens.push_back(std::move(listed));
    }

    static TrueInput trueInput(const Widget& widget)
    {
        switch (widget.type) {
        case WidgetType::Field:
        case WidgetType::Keypad:
            return {widget.name(), InputKind::Text};
        case WidgetType::Checkbox:
        case WidgetType::Switch:
            return {widget.name(), InputKind::Toggle, {truthText(false), truthText(true)}};
        case WidgetType::Slider:
            return {widget.name(), InputKind::Slider};
        default:
            return {widget.name(), InputKind::Choice, widget.options};
        }
    }

    void addReactions(int screen, Reactions& reactions, const Widget& widget)
    {
        for (auto& [action, branches] : reactions) {
            for (std::size_t position = 0; position < branches.size(); ++position) {
                Branch& branch = branches[position];
                TrueTransition transition{.from = screen,
                                          .action = action,
                                          .label = widget.name(),
                                          .message = (branch.error.empty() ? branch.toast : branch.error).source(),
                                          .residentOnly =
                                              branch.setError || (branch.error.empty() && !branch.toast.empty()),
                                          .once = branch.once,
                                          .risky = widget.isRisky(action),
                                          .secret = branch.secret};
                setDestination(transition, branch);
                setCondition(transition, branches, position, widget);
                branch.transition = static_cast<int>(m_truth.transitions.size());
                m_truth.transitions.push_back(std::move(transition));
            }
        }
    }

    void setDestination(TrueTransition& transition, const Branch& branch) const
    {
        if (branch.crash) {
            transition.destination = Destination::Crash;
        } else if (!branch.opens.isEmpty()) {
            transition.destination = Destination::OtherApp;
        } else if (branch.screen >= 0) {
            transition.to = branch.screen;
        } else if (branch.move == Move::Back || m_app.screens[transition.from].closesOnUse()) {
            transition.destination = Destination::Previous;
        } else {
            transition.to = transition.from;
        }
    }

    std::optional<OptionTests> optionTests(const Expression& test) const
    {
        const auto bySlot = test.asOptionTests();
        if (!bySlot) {
            return std::nullopt;
        }
        OptionTests byLabel;
        for (const auto& [slot, options] : *bySlot) {
            byLabel.insert(m_app.variables[slot].name, options);
        }
        return byLabel;
    }

    void setCondition(TrueTransition& transition, const Branches& branches, std::size_t position,
                      const Widget& widget) const
    {
        const Branch& branch = branches[position];
        TrueCondition& condition = transition.condition;
        const auto own = optionTests(branch.test);
        condition.text = branch.test.source();
        condition.required = own.value_or(OptionTests());
        condition.onOptions = own && widget.enabled.empty() && widget.visible.empty();
        std::vector<std::pair<Expression, bool>> demands{
            {branch.test, true}, {widget.enabled, true}, {widget.visible, true}};
        for (const Branch& earlier : std::span(branches).first(position)) {
            const auto tests = optionTests(earlier.test);
            const bool showsBoth = widget.allErrors && !branch.error.empty() && !earlier.error.empty();
            if (earlier.once || showsBoth || (own && tests && !canBothHold(*own, *tests))) {
                continue;
            }
            transition.reachable = transition.reachable && !earlier.test.empty();
            demands.emplace_back(earlier.test, false);
            condition.onOptions = condition.onOptions && tests;
            condition.excluded.push_back(tests.value_or(OptionTests()));
        }
        for (const auto& demand : demands) {
            for (const Slot slot : demand.first.reads()) {
                condition.inputs << m_app.variables[slot].name;
            }
        }
        condition.inputs.removeDuplicates();
        condition.holds = [demands, variables = m_variables](const InputValues& values) {
            const Expression::Lookup lookup = [&](Slot slot) {
                return values.value((*variables)[slot].name, (*variables)[slot].initial);
            };
            return std::ranges::all_of(demands,
                                       [&](const auto& demand) { return demand.first.holds(lookup) == demand.second; });
        };
    }

    Description& m_app;
    std::shared_ptr<const std::vector<Variable>> m_variables;
    Truth m_truth;
};

} // namespace

Truth deriveTruth(Description& description)
{
    return TruthBuilder(description).build();
}

} // namespace atlas::virt
