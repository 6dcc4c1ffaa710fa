#include "explore/Planner.h"

#include "explore/ContextProbes.h"
#include "model/Gaps.h"

#include <algorithm>

namespace atlas {
namespace {

/// Once no work promises more than these, crashes are shrunk, and then settings are tried on other screens.
constexpr double gainOfShrinking = 0.25;
constexpr double gainOfContext = 0.12;

constexpr double rowSeconds = 5;
constexpr double probeSeconds = 2.5;
constexpr double retraceSeconds = 60;

/// No screen takes more than its share: after five minutes on it, its work counts for half.
double fairGain(const Work& work, const Model& model)
{
    return work.gain / (1 + std::chrono::duration<double>(model.screen(work.screen).spent).count() / 300);
}

bool descendsFrom(const Model& model, int screen, int ancestor)
{
    while (screen >= 0 && screen != ancestor) {
        screen = model.screen(screen).screen.parent;
    }
    return screen >= 0;
}

} // namespace

bool Planner::chooseGoal(const QString& device, Pursuit& pursuit)
{
    const auto adopt = [&](const Work& work) {
        pursuit.goal = pursuit.chosen = work;
        pursuit.hops = 0;
        return true;
    };
    if (!m_requests.empty()) {
        adopt(m_requests.front());
        m_requests.pop_front();
        m_failures.erase(pursuit.goal->screen);
        return pursuit.requested = true;
    }
    const Position& position = m_model.position(device);
    const bool adaptive = m_model.setup().strategy == Strategy::Adaptive;
    if (pursuit.goal && (!m_windingDown || pursuit.goal->action < 0)) {
        return true;
    }
    pursuit.goal.reset();
    // A switch is put back as soon as its screen is done.
    if (m_windingDown || m_agenda->workOn(position.screen).empty()) {
        const std::optional<Work> restore = restoration(device, m_windingDown ? -1 : position.screen);
        if (restore || m_windingDown) {
            return restore && adopt(*restore);
        }
    }

    const Routes routes = routesFrom(device, pursuit);
    std::optional<Work> best = bestWork(device, pursuit, routes);
    const double gain = best ? fairGain(*best, m_model) : 0;
    pursuit.script = adaptive && gain < gainOfShrinking ? m_shrinker.next() : std::nullopt;
    if (pursuit.script) {
        return true;
    }
    if (auto probe = adaptive && gain < gainOfContext ? contextProbe(position, routes) : std::nullopt) {
        best = std::move(probe);
    }
    if (!best) {
        best = restoration(device, -1);
    }
    return best && adopt(*best);
}

std::optional<Work> Planner::bestWork(const QString& device, const Pursuit& pursuit, const Routes& routes)
{
    const int here = m_model.position(device).screen;
    const double mostGain = m_agenda->update();
    const Work* best = nullptr;
    double bestPriority = 0;
    const auto consider = [&](int screen, double travel) {
        const Work* work = gaveUpOn(screen) ? nullptr : firstFreeWork(screen, pursuit, screen == here);
        const double value = work == nullptr ? 0 : priority(*work, pursuit, travel);
        if (work != nullptr && (best == nullptr || value > bestPriority)) {
            best = work;
            bestPriority = value;
        }
    };
    const Setup& setup = m_model.setup();
    const bool byGain = setup.order == Order::Gain && setup.strategy == Strategy::Adaptive && m_focus < 0;
    const auto mayBeBest = [&](double gain, double travel) {
        return !byGain || best == nullptr || gain / (travel + probeSeconds) > bestPriority;
    };
    for (std::size_t rank = 0; const auto screen = routes.nearest(rank); ++rank) {
        // Nothing further away can be worth the way.
        if (!mayBeBest(mostGain, routes.cost(*screen))) {
            return *best;
        }
        if (mayBeBest(m_agenda->topGain(*screen), routes.cost(*screen))) {
            consider(*screen, routes.cost(*screen));
        }
    }
    for (const ScreenRecord& record : m_model.screens()) {
        if (!routes.reaches(record.index)) {
            consider(record.index, retraceSeconds);
        }
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

const Work* Planner::firstFreeWork(int screen, const Pursuit& pursuit, bool here)
{
    const std::vector<Work>& all = m_agenda->workOn(screen);
    const auto isFree = [&](const Work& work) {
        return std::ranges::none_of(m_pursuits, [&](const auto& entry) {
            const Pursuit& other = entry.second;
            return (other.running || other.goal) && other.chosen.screen == screen && other.chosen.key() == work.key();
        });
    };
    // Rows that need the form as it opens go first while it is so, and last once it is not.
    if (here) {
        const auto suited = std::ranges::find_if(all, [&](const Work& work) {
            return needsFreshForm(work) != pursuit.filled.contains(screen) && isFree(work);
        });
        if (suited != all.end() && (pursuit.filled.contains(screen) || suited->gain * 2 > all.front().gain)) {
            return &*suited;
        }
    }
    const auto free = std::ranges::find_if(all, isFree);
    return free == all.end() ? nullptr : &*free;
}

double Planner::priority(const Work& work, const Pursuit& pursuit, double travel) const
{
    const Setup& setup = m_model.setup();
    const ScreenRecord& record = m_model.screen(work.screen);
    const double focus = m_focus >= 0 && descendsFrom(m_model, work.screen, m_focus) ? 1e6 : 0;
    if (setup.order == Order::BreadthFirst) {
        return focus - record.depth - work.screen * 1e-6;
    }
    if (setup.order == Order::DepthFirst || setup.strategy != Strategy::Adaptive) {
        const bool staysOn = travel == 0 && m_model.steps().back().kind != ActionKind::Launch;
        return focus + (staysOn ? 1e5 : work.screen);
    }
    const bool fills = work.action < 0 || record.forms[work.action].ownFactors > 0;
    const bool crowded = std::ranges::any_of(m_pursuits, [&](const auto& entry) {
        return &entry.second != &pursuit && (entry.second.running || entry.second.goal) &&
               entry.second.chosen.screen == work.screen;
    });
    const double detour = static_cast<double>(work.needs.size()) * 10;
    const double promise = work.action < 0 ? 1 : m_model.code().promise(record.forms[work.action].trialSteps);
    return focus + promise * fairGain(work, m_model) / (travel + detour + (fills ? rowSeconds : probeSeconds)) *
                       (crowded ? 0.5 : 1);
}

std::optional<Work> Planner::contextProbe(const Position& position, const Routes& routes)
{
    std::optional<Work> best;
    double bestCost = 0;
    // A launch that erases the app's data takes the settings with it.
    std::map<int, Routes> onwards;
    const auto survivesTheWay = [&](InputRef input, int screen) {
        return m_model.setup().reset == Reset::Keep ||
               onwards
                   .try_emplace(input.screen, m_model, Position{.screen = input.screen},
                                Routes::Options{.mayLaunch = false}, m_roadMap)
                   .first->second.reaches(screen);
    };
    for (const ScreenRecord& record : m_model.screens()) {
        if (gaveUpOn(record.index)) {
            continue;
        }
        std::vector<Work> probes = contextProbesOf(m_model, record, position.step);
        for (Work& probe : probes) {
            std::erase_if(probe.needs, [&](const auto& need) { return !survivesTheWay(need.first, record.index); });
        }
        std::erase_if(probes, [&](const Work& probe) {
            constexpr int mostForOneAction = 8;
            return probe.needs.empty() || !routes.reaches(probe.screen) || m_agenda->exhausted(probe) ||
                   m_contextProbes[{probe.screen, probe.action}] >= mostForOneAction;
        });
        for (Work& probe : probes) {
            const auto isUnmet = [&](const auto& need) {
                return m_model.classAfter(position.step, need.first) != need.second;
            };
            const double cost =
                routes.cost(record.index) + (std::ranges::any_of(probe.needs, isUnmet) ? retraceSeconds : 0);
            if (!best || cost < bestCost) {
                best = std::move(probe);
                bestCost = cost;
            }
        }
    }
    if (best) {
        ++m_contextProbes[{best->screen, best->action}];
    }
    return best;
}

std::optional<Work> Planner::restoration(const QString& device, int onlyScreen)
{
    std::optional<Work> work;
    for (const auto& [input, original] : changedSwitches(m_model, device)) {
        if ((onlyScreen >= 0 && input.screen != onlyScreen) || gaveUpOn(input.screen) ||
            m_model.input(input).heldBack) {
            continue;
        }
        if (!work) {
            work = {.screen = input.screen, .action = -1};
        }
        if (work->screen == input.screen) {
            work->values[input.input] = original;
        }
    }
    if (work) {
        // Each change earns a few more tries, so that a switch that will not move does not hold up the end.
        const auto changes = std::ranges::count_if(m_model.screen(work->screen).attempts, [&](const Attempt& attempt) {
            const auto flipped = [](const Setting& setting) {
                return setting.state == Setting::State::Held && setting.held != setting.found;
            };
            return std::ranges::any_of(m_model.steps()[attempt.step].settings, flipped);
        });
        work->tries = 2 + static_cast<int>(changes);
    }
    return work && !m_agenda->exhausted(*work) ? work : std::nullopt;
}

} // namespace atlas
