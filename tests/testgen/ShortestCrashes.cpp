#include "ShortestCrashes.h"

#include "base/Failure.h"
#include "base/Files.h"
#include "virtual/described/Description.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <deque>

namespace atlas::test {
namespace {

using virt::Branch;
using virt::Slot;

struct AppState {
    std::vector<int> stack;
    std::vector<QString> values;
    std::set<const Branch*> spent;

    bool operator<(const AppState& other) const
    {
        return std::tie(stack, values, spent) < std::tie(other.stack, other.values, other.spent);
    }
    virt::Expression::Lookup lookup() const
    {
        return [this](Slot slot) { return values[slot]; };
    }
};

class CrashSearch {
public:
    CrashSearch(const QString& path, bool mayBeRisky)
        : m_app(virt::readDescription(readJsonObject(path), path)), m_mayBeRisky(mayBeRisky)
    {
        for (const virt::Widget& widget : m_app.widgets) {
            m_tests.insert(m_tests.end(), {&widget.visible, &widget.enabled});
            noteBranches(widget.reactions);
        }
        for (const virt::ScreenDescription& screen : m_app.screens) {
            noteBranches(screen.reactions);
        }
        noteBranches(m_start);
        // A value matters if a test reads it, or reads what it is copied to.
        for (const virt::Expression* test : m_tests) {
            m_matters.merge(test->reads());
        }
        for (std::size_t before = 0; std::exchange(before, m_matters.size()) != m_matters.size();) {
            for (const auto& [slot, value] : m_assignments) {
                m_matters.merge(m_matters.contains(slot) ? value->reads() : std::set<Slot>());
            }
        }
    }

    std::map<QString, int> run()
    {
        constexpr int deepest = 16;
        AppState state;
        for (const virt::Variable& variable : m_app.variables) {
            state.values.push_back(variable.initial);
        }
        for (m_steps = 1, launch(state); m_steps < deepest && m_found.size() < m_crashes.size();) {
            ++m_steps;
            for (const AppState& each : std::exchange(m_frontier, {})) {
                expand(each);
            }
        }
        return m_found;
    }

private:
    static QString nameOfCrash(const Branch& branch)
    {
        return branch.crash == CrashKind::Hang ? QString("hang") : branch.exception.source().section(':', 0, 0);
    }

    void noteBranches(const virt::Reactions& reactions)
    {
        for (const auto& [action, branches] : reactions) {
            for (const Branch& branch : branches) {
                m_tests.push_back(&branch.test);
                for (const auto& [slot, value] : branch.assignments) {
                    m_assignments.emplace_back(slot, &value);
                }
                if (branch.crash) {
                    m_crashes.insert(nameOfCrash(branch));
                }
            }
        }
    }

    /// Every number and string that a test names, and texts of every kind that its functions tell apart.
    QStringList textsFor(const virt::Widget& field) const
    {
        static const QRegularExpression constant(R"((\d+)|'([^']*)')");
        QStringList texts{"", "x", "1.5", "tester@example.com", "2025550143", "99999999999"};
        for (const virt::Expression* test : m_tests) {
            for (auto matches = constant.globalMatch(test->source()); matches.hasNext();) {
                const QRegularExpressionMatch match = matches.next();
                const int number = match.captured(1).toInt();
                texts << match.captured(2) << QString::number(number) << QString::number(number + 1)
                      << QString(std::min(number + 1, 200), '7');
            }
        }
        // Of the texts that no test tells apart, one will do, unless the value travels.
        const bool travels = std::ranges::any_of(m_assignments, [&](const auto& each) {
            return m_matters.contains(each.first) && each.second->reads().contains(field.slot);
        });
        std::map<QString, QString> kinds;
        for (QString text : texts) {
            text = text.left(field.maxLength);
            text.removeIf([&](QChar each) { return !field.allowed.isEmpty() && !field.allowed.contains(each); });
            kinds.try_emplace(travels ? text : verdictsOn(field.slot, text), text);
        }
        QStringList kept;
        for (const auto& [kind, text] : kinds) {
            kept << text;
        }
        return kept;
    }

    QString verdictsOn(Slot slot, const QString& text) const
    {
        QString verdicts;
        for (const virt::Expression* test : m_tests) {
            if (const std::set<Slot> read = test->reads(); read.contains(slot)) {
                verdicts += read.size() > 1 ? text : virt::truthText(test->holds([&](Slot) { return text; }));
            }
        }
        return verdicts;
    }

    const QStringList& valuesOf(const virt::Widget& input)
    {
        using enum virt::WidgetType;
        const auto [known, isNew] = m_values.try_emplace(input.index);
        if (isNew && m_matters.contains(input.slot)) {
            known->second = input.type == Checkbox || input.type == Switch ? QStringList{"true", "false"}
                            : input.type == Slider ? QStringList{QString::number(input.min), QString::number(input.max)}
                            : input.options.isEmpty() ? textsFor(input)
                                                      : input.options;
        }
        return known->second;
    }

    void launch(AppState state)
    {
        state.stack.clear();
        for (std::size_t slot = 0; slot < state.values.size(); ++slot) {
            state.values[slot] = m_app.variables[slot].stored ? state.values[slot] : m_app.variables[slot].initial;
        }
        react(state, m_start, ActionKind::Launch);
        reach(std::move(state));
    }

    void expand(const AppState& state)
    {
        launch(state);
        const virt::ScreenDescription& screen = m_app.screens[state.stack.back()];
        AppState left = state;
        if (screen.reactions.contains(ActionKind::Back)) {
            react(left, screen.reactions, ActionKind::Back);
        } else {
            left.stack.pop_back();
        }
        reach(std::move(left));
        for (const int index : screen.widgets) {
            const virt::Widget& widget = m_app.widgets[index];
            if (widget.visible.holds(state.lookup()) && widget.enabled.holds(state.lookup())) {
                use(state, widget);
            }
        }
    }

    void use(const AppState& state, const virt::Widget& widget)
    {
        for (const QString& value : widget.isInput() ? valuesOf(widget) : QStringList()) {
            if (AppState next = state; std::exchange(next.values[widget.slot], value) != value) {
                react(next, widget.reactions, ActionKind::Set);
                reach(std::move(next));
            }
        }
        for (const auto& [action, branches] : widget.reactions) {
            if (action != ActionKind::Set && (m_mayBeRisky || !widget.isRisky(action))) {
                AppState next = state;
                react(next, widget.reactions, action);
                reach(std::move(next));
            }
        }
    }

    void react(AppState& state, const virt::Reactions& reactions, ActionKind action, int depth = 0)
    {
        const auto branches = reactions.find(action);
        if (branches == reactions.end()) {
            return;
        }
        const auto branch = std::ranges::find_if(branches->second, [&](const Branch& each) {
            return !state.spent.contains(&each) && each.test.holds(state.lookup());
        });
        if (branch == branches->second.end()) {
            return;
        }
        if (branch->once) {
            state.spent.insert(&*branch);
        }
        const AppState before = state;
        for (const auto& [slot, value] : branch->assignments) {
            state.values[slot] = m_matters.contains(slot) ? value.value(before.lookup()) : state.values[slot];
        }
        constexpr int overflow = 50;
        if (branch->crash || depth > overflow) {
            m_found.try_emplace(branch->crash ? nameOfCrash(*branch) : "java.lang.StackOverflowError", m_steps);
            state.stack.clear();
        } else if (branch->error.empty()) {
            move(state, *branch, depth);
        }
    }

    void move(AppState& state, const Branch& branch, int depth)
    {
        std::vector<int>& stack = state.stack;
        if (branch.screen < 0) {
            stack.resize(stack.size() -
                         (branch.move == virt::Move::Back || m_app.screens[stack.back()].closesOnUse() ? 1 : 0));
            return;
        }
        while (!stack.empty() && m_app.screens[stack.back()].floats()) {
            stack.pop_back();
        }
        const virt::ScreenDescription& screen = m_app.screens[branch.screen];
        if (!screen.floats() && !stack.empty() && branch.move != virt::Move::Go) {
            stack.resize(branch.move == virt::Move::Reset ? 0 : stack.size() - 1);
        }
        stack.erase(std::ranges::find(stack, branch.screen), stack.end());
        stack.push_back(branch.screen);
        for (const int index : screen.widgets) {
            if (const virt::Widget& widget = m_app.widgets[index]; widget.isInput() && !widget.bound) {
                state.values[widget.slot] = m_app.variables[widget.slot].initial;
            }
        }
        react(state, screen.reactions, ActionKind::Launch, depth + 1);
    }

    void reach(AppState state)
    {
        constexpr std::size_t mostStates = 500'000;
        if (state.stack.empty()) {
            return;
        }
        // Waiting is free.
        if (AppState later = state; m_seen.insert(state).second) {
            react(later, m_app.screens[state.stack.back()].reactions, ActionKind::Wait);
            m_frontier.push_back(std::move(state));
            reach(std::move(later));
        }
        if (m_seen.size() > mostStates) {
            throw badInput("The app has too many states to search.");
        }
    }

    virt::Description m_app;
    virt::Reactions m_start{{ActionKind::Launch, m_app.start}};
    bool m_mayBeRisky;
    std::vector<const virt::Expression*> m_tests;
    std::vector<std::pair<Slot, const virt::Expression*>> m_assignments;
    std::set<Slot> m_matters;
    std::set<QString> m_crashes;
    std::map<int, QStringList> m_values; ///< By widget.

    int m_steps = 0;
    std::set<AppState> m_seen;
    std::deque<AppState> m_frontier;
    std::map<QString, int> m_found;
};

} // namespace

std::map<QString, int> shortestCrashes(const QString& path, bool mayBeRisky)
{
    return CrashSearch(path, mayBeRisky).run();
}

} // namespace atlas::test
