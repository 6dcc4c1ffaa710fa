#pragma once

#include "guards/Points.h"

namespace atlas::guards {

/// An OR of terms, on its way to being a guard.
class Condition {
public:
    explicit Condition(const Points& points) : m_points(points), m_grid(points.grid()) {}

    /// Adds the rows of `cells` that are in none of the `excepted` boxes.
    void add(const Cells& cells, std::span<const Box> excepted = {});

    /// False if there were too many terms to keep, so that some rows which were never run are left out.
    bool whole() const { return m_whole; }

    /// In its simplest form, with the trials for and against it.
    Guard guardOf(int outcome) const;

private:
    void subtract(std::vector<Cells>& terms, const Box& box);
    void keepThoseRun(std::vector<Cells>& terms) const;
    std::vector<Box> simplified() const;

    const Points& m_points;
    const Grid& m_grid;
    std::vector<Cells> m_terms;
    bool m_whole = true;
};

} // namespace atlas::guards
