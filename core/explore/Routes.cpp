#include "explore/Routes.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr double launchSeconds = 5.5;
constexpr double tapSeconds = 2.2;
constexpr double fillSeconds = 3;
constexpr double detourSeconds = 15;

/// Back and Cancel lead to wherever the screen was opened from.
double chanceOf(const Road& road, std::span<const Road> all, int previousScreen)
{
    if (road.varies && previousScreen >= 0) {
        if (road.to == previousScreen && road.failures < 2 * Outcome::mostFailures) {
            return 0.9;
        }
        const auto returns = [&](const Road& other) {
            return other.action == road.action && other.to == previousScreen;
        };
        if (road.goesBack || std::ranges::any_of(all, returns)) {
            return 0;
        }
    }
    if (road.goesBack && previousScreen >= 0 && road.to != previousScreen) {
        return 0.2 * road.reliability;
    }
    return road.failures >= Outcome::mostFailures ? 0 : road.reliability;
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

Routes::Routes(const Model& model, Position from, Options options, std::shared_ptr<RoadMap> map)
    : m_model(model),
      m_from(std::move(from)),
      m_options(options),
      m_map(map ? std::move(map) : std::make_shared<RoadMap>(model)),
      m_reached(model.screens().size())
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
    while (!m_reached[screen].settled) {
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
    for (; screen >= 0 && screen != m_from.screen; screen = m_reached[screen].from) {
        hops.push_back(m_reached[screen].hop);
    }
    std::ranges::reverse(hops);
    return hops;
}

void Routes::reach(double cost, int source, const Hop& hop) const
{
    if (cost < m_reached[hop.to].cost) {
        m_reached[hop.to] = {cost, source, hop};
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
    const int previous = screenBefore(m_model, m_from.trail, screen, m_reached[screen].from);
    const std::span<const Road> roads = m_map->from(screen);
    for (const Road& road : roads) {
        const double chance = road.open && (m_options.mayLogIn || !road.byLogin) ? chanceOf(road, roads, previous) : 0;
        if (chance <= 0) {
            continue;
        }
        const bool unmet =
            road.need && (m_from.step < 0 || m_model.classAfter(m_from.step, road.need->first) != road.need->second);
        const double filling = m_options.countValues ? road.inputs * tapSeconds : fillSeconds;
        const double seconds =
            tapSeconds + (road.inputs > 0 || road.byLogin ? filling : 0) + (unmet ? detourSeconds : 0);
        reach(cost + seconds + (1 / chance - 1) * (seconds + launchSeconds), screen,
              {road.step, road.byLogin ? endOfLogin(m_model, road.step) : road.to, road.need});
    }
}

} // namespace atlas
