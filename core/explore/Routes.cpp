#include "explore/Routes.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr double launchSeconds = 5.5;
constexpr double tapSeconds = 2.2;
constexpr double fillSeconds = 3;
constexpr double detourSeconds = 15;

bool canBeRepeated(const Model& model, const ScreenRecord& record, int action, const Outcome& outcome, bool mayLogIn)
{
    const Screen& target = model.screen(outcome.to).screen;
    if (outcome.to == record.index || target.leftOut || target.kind == ScreenKind::Crash) {
        return false;
    }
    if (outcome.byLogin) {
        return mayLogIn;
    }
    const ScreenAction& known = record.screen.actions[action];
    const bool pseudo = known.widget.kind == ActionKind::Set || known.widget.kind == ActionKind::Wait;
    return target.kind == ScreenKind::App && !known.heldBack && (pseudo || record.planned(action)) &&
           !record.forms[action].gone();
}

/// Back and Cancel lead to wherever the screen was opened from.
double chanceOf(const Form& form, const Outcome& outcome, bool goesBack, int previousScreen)
{
    if (form.factors.empty() && form.outcomes.size() > 1 && previousScreen >= 0) {
        const bool returns = std::ranges::find(form.outcomes, previousScreen, &Outcome::to) != form.outcomes.end();
        if (outcome.to == previousScreen && outcome.failures < 2 * Outcome::mostFailures) {
            return 0.9;
        }
        if (goesBack || returns) {
            return 0;
        }
    }
    if (goesBack && previousScreen >= 0 && outcome.to != previousScreen) {
        return 0.2 * outcome.reliability();
    }
    return outcome.broken() ? 0 : outcome.reliability();
}

std::optional<std::pair<InputRef, int>> needOf(const Model& model, const Form& form, const Outcome& outcome)
{
    if (form.ownFactors == std::ssize(form.factors)) {
        return std::nullopt;
    }
    const int value = model.classAfter(outcome.example, form.factors.back());
    return value == noValue ? std::nullopt : std::optional(std::pair(form.factors.back(), value));
}

/// The screen that Back should lead to from `screen`, when that has been reached from `source`; -1 when unknown.
int screenBefore(const Model& model, const std::vector<int>& trail, int screen, int source)
{
    const auto onTrail = std::ranges::find(trail, screen);
    if (onTrail != trail.end()) {
        return onTrail == trail.begin() ? -1 : onTrail[-1];
    }
    return source >= 0 && !model.screen(source).screen.dialog ? source : -1;
}

/// A login through a browser ends on the first screen of the app that followed it.
int endOfLogin(const Model& model, int step)
{
    for (int next = step + 1;
         next < std::ssize(model.steps()) && model.screen(model.passage(step).to).screen.kind == ScreenKind::External;
         ++next) {
        if (model.passage(next).device == model.passage(step).device) {
            if (model.steps()[next].origin != Origin::Login) {
                break;
            }
            step = next;
        }
    }
    return model.passage(step).to;
}

} // namespace

int launchTarget(const Model& model)
{
    const int launch = model.steps().empty() ? -1 : model.passage(static_cast<int>(model.steps().size()) - 1).launch;
    const int screen = launch < 0 ? -1 : endOfLogin(model, launch);
    return screen >= 0 && model.screen(screen).screen.kind == ScreenKind::App ? screen : -1;
}

Routes::Routes(const Model& model, Position from, Options options)
    : m_model(model), m_from(std::move(from)), m_options(options)
{
    if (m_from.screen >= 0) {
        reach(0, -1, {.to = m_from.screen});
    }
    if (const int target = launchTarget(model); target >= 0 && options.mayLaunch) {
        reach(launchSeconds, -1, {.to = target});
    }
}

bool Routes::reaches(int screen) const
{
    const auto isSettled = [&] {
        const auto found = m_reached.find(screen);
        return found != m_reached.end() && found->second.settled;
    };
    while (!isSettled()) {
        if (!settleNext()) {
            return false;
        }
    }
    return true;
}

std::optional<int> Routes::nearest(std::size_t rank) const
{
    while (m_settled.size() <= rank) {
        if (!settleNext()) {
            return std::nullopt;
        }
    }
    return m_settled[rank];
}

std::vector<Hop> Routes::to(int screen) const
{
    std::vector<Hop> hops;
    for (; screen >= 0 && screen != m_from.screen; screen = m_reached.at(screen).from) {
        hops.push_back(m_reached.at(screen).hop);
    }
    std::ranges::reverse(hops);
    return hops;
}

void Routes::reach(double cost, int source, const Hop& hop) const
{
    const auto [known, isNew] = m_reached.try_emplace(hop.to);
    if (isNew || cost < known->second.cost) {
        known->second = {cost, source, hop};
        m_queue.emplace(cost, hop.to);
    }
}

bool Routes::settleNext() const
{
    while (!m_queue.empty()) {
        const auto [cost, screen] = m_queue.top();
        m_queue.pop();
        if (!std::exchange(m_reached[screen].settled, true)) {
            m_settled.push_back(screen);
            expand(screen, cost);
            return true;
        }
    }
    return false;
}

void Routes::expand(int screen, double cost) const
{
    const ScreenRecord& record = m_model.screen(screen);
    const int previous = screenBefore(m_model, m_from.trail, screen, m_reached[screen].from);
    for (int action = 0; action < std::ssize(record.forms); ++action) {
        const Form& form = record.forms[action];
        const bool goesBack = record.screen.actions[action].widget.kind == ActionKind::Back;
        for (const Outcome& outcome : form.outcomes) {
            const double chance = chanceOf(form, outcome, goesBack, previous);
            if (chance <= 0 || !canBeRepeated(m_model, record, action, outcome, m_options.mayLogIn)) {
                continue;
            }
            const int target = outcome.byLogin ? endOfLogin(m_model, outcome.example) : outcome.to;
            const Hop hop{outcome.example, target, needOf(m_model, form, outcome)};
            const bool unmet =
                hop.need && (m_from.step < 0 || m_model.classAfter(m_from.step, hop.need->first) != hop.need->second);
            const bool fills = form.ownFactors > 0 || outcome.byLogin;
            const double seconds = tapSeconds + (fills ? fillSeconds : 0) + (unmet ? detourSeconds : 0);
            reach(cost + seconds + (1 / chance - 1) * (seconds + launchSeconds), screen, hop);
        }
    }
}

} // namespace atlas
