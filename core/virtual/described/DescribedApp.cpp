#include "virtual/described/DescribedApp.h"

#include "virtual/Crashes.h"

#include <algorithm>

namespace atlas::virt {

DescribedApp::DescribedApp(Description description)
    : m_app(std::move(description)), m_truth(deriveTruth(m_app)), m_random(m_app.seed)
{
    m_ledger.screens.resize(m_truth.screens.size());
    m_ledger.transitions.resize(m_truth.transitions.size());
    for (const Variable& variable : m_app.variables) {
        m_state.values.push_back(variable.initial);
    }
}

void DescribedApp::advance(Duration now)
{
    while (running()) {
        Visit& visit = m_state.stack.back();
        const bool timerRuns = !m_pending && !visit.timerSpent && top().timer > Duration::zero();
        const Duration due = m_state.loading ? m_due : visit.opened + top().timer;
        if (!(m_state.loading || timerRuns) || due > now) {
            break;
        }
        m_now = std::max(m_now, due);
        m_frame.reset();
        if (std::exchange(m_state.loading, false)) {
            carryOut(*std::exchange(m_pending, nullptr));
        } else {
            visit.timerSpent = true;
            react(top().reactions, ActionKind::Wait);
        }
    }
    m_now = now;
    if (running() && top().restless) {
        m_state.values[secondsSlot] = QString::number((now - m_state.stack.back().opened).count() / 1000);
        m_frame.reset();
    }
}

void DescribedApp::launch()
{
    const auto lookup = m_state.lookup();
    carryOut(*std::ranges::find_if(m_app.start, [&](const Branch& branch) { return branch.test.holds(lookup); }));
}

void DescribedApp::stop()
{
    m_state = {std::move(m_state.values)};
    m_pending = nullptr;
    m_frame.reset();
    for (std::size_t slot = 0; slot < m_app.variables.size(); ++slot) {
        if (!m_app.variables[slot].stored) {
            m_state.values[slot] = m_app.variables[slot].initial;
        }
    }
}

void DescribedApp::clearData()
{
    stop();
    std::ranges::transform(m_app.variables, m_state.values.begin(), &Variable::initial);
    m_spent.clear();
    m_granted.clear();
}

const Frame& DescribedApp::frame()
{
    while (!m_frame) {
        m_frame =
            m_state.picker ? layOutPicker(m_app, m_state) : layOutScreen(m_app, m_state, m_state.stack.size() - 1);
        // Content that has shrunk pulls the scroll position back.
        if (!m_state.loading && scrollOffset() > m_frame->scrollRange) {
            scrollOffset() = m_frame->scrollRange;
            m_frame.reset();
        }
    }
    return *m_frame;
}

std::vector<Frame> DescribedApp::backdrop() const
{
    std::vector<Frame> frames;
    std::size_t depth = m_state.stack.size() - 1;
    if (m_state.picker) {
        frames.push_back(layOutScreen(m_app, m_state, depth));
    }
    while (depth > 0 && m_app.screens[m_state.stack[depth].screen].floats()) {
        frames.insert(frames.begin(), layOutScreen(m_app, m_state, --depth));
    }
    return frames;
}

WindowState DescribedApp::window() const
{
    const bool dropDown = m_state.picker && m_app.widgets[m_state.picker->widget].type == WidgetType::Spinner;
    return {.popup = dropDown || top().kind == ScreenKind::Menu, .secure = top().secure, .restless = top().restless};
}

QStringList DescribedApp::activities() const
{
    QStringList names;
    for (const Visit& visit : m_state.stack) {
        const QString& activity = m_app.screens[visit.screen].activity;
        if (!activity.isEmpty() && names.value(0) != activity) {
            names.prepend(activity);
        }
    }
    return names;
}

QString DescribedApp::wantedPermission() const
{
    return m_pending && !m_state.loading ? m_pending->permission : QString();
}

void DescribedApp::setPermission(const QString& permission, bool granted)
{
    if (granted) {
        m_granted.insert(permission);
    } else {
        m_granted.erase(permission);
    }
    if (m_pending && wantedPermission() == permission) {
        const Branch& branch = *std::exchange(m_pending, nullptr);
        if (granted) {
            begin(branch);
        }
    }
}

QMap<QString, QString> DescribedApp::storedState() const
{
    QMap<QString, QString> stored;
    for (std::size_t slot = 0; slot < m_app.variables.size(); ++slot) {
        if (m_app.variables[slot].stored) {
            stored.insert(m_app.variables[slot].name, m_state.values[slot]);
        }
    }
    return stored;
}

bool DescribedApp::react(const Reactions& reactions, ActionKind action, bool allErrors)
{
    const auto found = reactions.find(action);
    if (found == reactions.end()) {
        return false;
    }
    const auto lookup = m_state.lookup();
    bool matched = false;
    for (const Branch& branch : found->second) {
        if (m_spent.contains(&branch) || (matched && branch.error.empty()) || !branch.test.holds(lookup)) {
            continue;
        }
        matched = true;
        if (branch.chance >= 1 || m_random.chance(branch.chance)) {
            begin(branch);
        }
        if (!allErrors || branch.error.empty() || !running()) {
            break;
        }
    }
    return matched;
}

void DescribedApp::begin(const Branch& branch)
{
    m_frame.reset();
    if (!branch.permission.isEmpty() && !hasPermission(branch.permission)) {
        m_pending = &branch;
    } else if (branch.wait > Duration::zero()) {
        m_pending = &branch;
        m_due = m_now + branch.wait;
        m_state.loading = true;
    } else {
        carryOut(branch);
    }
}

void DescribedApp::hit(int method)
{
    if (m_app.manifest.instrumented && std::ranges::count(m_hits, method) == 0) {
        m_hits.push_back(method);
    }
}

void DescribedApp::carryOut(const Branch& branch)
{
    m_frame.reset();
    if (branch.transition >= 0 && !m_ledger.transitions[branch.transition]) {
        m_ledger.transitions[branch.transition] = m_now;
    }
    if (branch.transition >= 0) {
        hit(static_cast<int>(m_truth.screens.size()) + branch.transition);
    }
    if (branch.once) {
        m_spent.insert(&branch);
    }
    const auto lookup = m_state.lookup();
    std::vector<QString> assigned;
    assigned.reserve(branch.assignments.size());
    for (const auto& assignment : branch.assignments) {
        assigned.push_back(assignment.second.value(lookup));
    }
    for (std::size_t index = 0; index < assigned.size(); ++index) {
        m_state.values[branch.assignments[index].first] = assigned[index];
    }
    if (!branch.toast.empty()) {
        m_events.push_back({AppEvent::Kind::Toast, m_now, branch.toast.value(lookup)});
    }
    if (!branch.opens.isEmpty()) {
        m_events.push_back({AppEvent::Kind::OpenApp, m_now, branch.opens});
    }
    if (branch.crash) {
        crash(branch);
    } else if (!branch.error.empty()) {
        m_state.stack.back().errors[branch.errorSlot] = {branch.error.value(lookup), branch.setError};
    } else {
        move(branch);
    }
}

void DescribedApp::move(const Branch& branch)
{
    std::vector<Visit>& stack = m_state.stack;
    if (branch.screen < 0) {
        if (branch.move == Move::Back || top().closesOnUse()) {
            m_state.picker.reset();
            stack.pop_back();
        }
        return;
    }
    // Floating screens close behind the user, and a floating screen needs a full one to float over.
    while (running() && top().floats()) {
        stack.pop_back();
    }
    if (!m_app.screens[branch.screen].floats() && running()) {
        if (branch.move == Move::Reset) {
            stack.clear();
        } else if (branch.move == Move::Replace) {
            stack.pop_back();
        }
    }
    stack.erase(std::ranges::find(stack, branch.screen, &Visit::screen), stack.end());
    open(branch.screen);
}

void DescribedApp::open(int screen)
{
    m_state.picker.reset();
    m_state.stack.push_back({screen, m_now});
    hit(screen);
    for (const int index : top().widgets) {
        if (const Widget& widget = m_app.widgets[index]; widget.isInput() && !widget.bound) {
            m_state.values[widget.slot] = m_app.variables[widget.slot].initial;
        }
    }
    // Screens that open each other for ever end as they would on a phone.
    constexpr int deepest = 50;
    if (++m_openings > deepest) {
        m_events.push_back(
            {AppEvent::Kind::Crash,
             m_now,
             {},
             javaCrash(m_app.manifest.package, "java.lang.StackOverflowError", activities().value(0), "onCreate", 1)});
        stop();
    } else {
        react(top().reactions, ActionKind::Launch);
    }
    --m_openings;
    if (currentScreen() == screen && !m_ledger.screens[screen]) {
        m_ledger.screens[screen] = m_now;
    }
}

void DescribedApp::crash(const Branch& branch)
{
    const QString& package = m_app.manifest.package;
    const QString activity = activities().value(0);
    const QString exception = branch.exception.value(m_state.lookup());
    if (branch.crash == CrashKind::Hang) {
        m_events.push_back({AppEvent::Kind::Crash, m_now, {}, hangOf(package, activity)});
        return;
    }
    static const std::map<ActionKind, QString> methods{
        {ActionKind::Launch, "onCreate"}, {ActionKind::Set, "afterTextChanged"}, {ActionKind::Wait, "run"}};
    const auto method = methods.find(m_truth.transitions[branch.transition].action);
    m_events.push_back({AppEvent::Kind::Crash,
                        m_now,
                        {},
                        branch.crash == CrashKind::Native
                            ? nativeCrash(package, exception, top().id)
                            : javaCrash(package, exception, activity,
                                        method == methods.end() ? "onClick" : method->second, 40 + branch.transition)});
    stop();
}

} // namespace atlas::virt
