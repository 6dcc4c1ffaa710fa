#pragma once

#include "sampling/Space.h"

#include <cstdint>
#include <memory>

namespace atlas {

/// Counts the required combinations of a space that rows have covered.
class Coverage {
public:
    /// Contradictory constraints and too many combinations are BadInput.
    explicit Coverage(const Space& space);
    Coverage(Coverage&& other) noexcept;
    Coverage& operator=(Coverage&& other) noexcept;
    ~Coverage();

    void add(const Row& row);

    /// How many combinations `add` would newly cover.
    std::int64_t gain(const Row& row) const;

    std::int64_t covered() const;
    std::int64_t required() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace atlas
