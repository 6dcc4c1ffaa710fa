#include "explore/RoadMap.h"

namespace atlas {
namespace {

bool canBeRepeated(const Model& model, const ScreenRecord& record, int action, const Outcome& outcome)
{
    const Screen& target = model.screen(outcome.to).screen;
    if (outcome.to == record.index || target.leftOut || target.kind == ScreenKind::Crash) {
        return false;
    }
    const ScreenAction& known = record.screen.actions[action];
    const bool pseudo = known.widget.kind == ActionKind::Set || known.widget.kind == ActionKind::Wait;
    return outcome.byLogin || (target.kind == ScreenKind::App && !known.heldBack &&
                               (pseudo || record.planned(action)) && !record.forms[action].gone());
}

std::optional<std::pair<InputRef, int>> needOf(const Model& model, const Form& form, const Outcome& outcome)
{
    if (form.ownFactors == std::ssize(form.factors)) {
        return std::nullopt;
    }
    const int value = model.classAfter(outcome.example, form.factors.back());
    return value == noValue ? std::nullopt : std::optional(std::pair(form.factors.back(), value));
}

std::vector<Road> roadsOf(const Model& model, const ScreenRecord& record)
{
    std::vector<Road> roads;
    for (int action = 0; action < std::ssize(record.forms); ++action) {
        const Form& form = record.forms[action];
        for (const Outcome& outcome : form.outcomes) {
            roads.push_back({.action = action,
                             .to = outcome.to,
                             .step = outcome.example,
                             .inputs = form.ownFactors,
                             .failures = outcome.failures,
                             .reliability = outcome.reliability(),
                             .open = canBeRepeated(model, record, action, outcome),
                             .goesBack = record.screen.actions[action].widget.kind == ActionKind::Back,
                             .varies = form.factors.empty() && form.outcomes.size() > 1,
                             .byLogin = outcome.byLogin,
                             .need = needOf(model, form, outcome)});
        }
    }
    return roads;
}

} // namespace

std::span<const Road> RoadMap::from(int screen)
{
    m_roads.resize(m_model.screens().size());
    for (; m_changesSeen < m_model.changes().size(); ++m_changesSeen) {
        m_roads[m_model.changes()[m_changesSeen]].reset();
    }
    std::optional<std::vector<Road>>& roads = m_roads[screen];
    if (!roads) {
        roads = roadsOf(m_model, m_model.screen(screen));
    }
    return *roads;
}

} // namespace atlas
