#include "sampling/Coverage.h"

#include "sampling/Requirements.h"

namespace atlas {

struct Coverage::State {
    Requirements requirements;
    std::int64_t required = 0;
    std::int64_t covered = 0;
};

Coverage::Coverage(const Space& space) : m_state(std::make_unique<State>(State{Requirements(space)}))
{
    for (const auto& part : m_state->requirements.parts()) {
        m_state->required += part.problem.neededCount();
    }
}

Coverage::Coverage(Coverage&&) noexcept = default;
Coverage& Coverage::operator=(Coverage&&) noexcept = default;
Coverage::~Coverage() = default;

void Coverage::add(const Row& row)
{
    m_state->covered += gain(row);
    m_state->requirements.cover(row);
}

std::int64_t Coverage::gain(const Row& row) const
{
    return m_state->requirements.gain(row);
}

std::int64_t Coverage::covered() const
{
    return m_state->covered;
}

std::int64_t Coverage::required() const
{
    return m_state->required;
}

} // namespace atlas
