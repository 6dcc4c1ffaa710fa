#pragma once

#include "sampling/Problem.h"
#include "sampling/Slice.h"

namespace atlas {

inline constexpr int combinationLimit = 30'000'000;
/// The limit on the rows of an array with so many factors.
int mostRowsOf(std::size_t factors);

/// What a space still needs. A row with an invalid value covers only the combinations that hold that value, so the
/// space falls into independent problems, one for each slice.
class Requirements {
public:
    struct Part {
        Slice slice;
        Problem problem;
    };

    /// Contradictory constraints and too many combinations are BadInput.
    explicit Requirements(const Space& space);

    std::int64_t gain(const Row& row) const;
    void cover(const Row& row);

    std::span<Part> parts() { return m_parts; }

private:
    struct Place {
        std::size_t part = 0;
        Row columns;
    };

    std::optional<Place> placeOf(Row row) const;

    std::size_t m_factorCount;
    std::vector<Term> m_forbidden;
    std::vector<Part> m_parts;
};

} // namespace atlas
