#pragma once

#include "base/Random.h"
#include "guards/Bits.h"
#include "sampling/Space.h"

#include <optional>
#include <span>

namespace atlas::guards {

/// A term as the set of cells that it allows, a cell being one value of one factor.
using Cells = Bits;

/// Cells, with the factors that they restrict.
struct Box {
    Cells cells;
    std::vector<int> factors;
};

/// Numbers the cells of a space, and finds rows among them.
class Grid {
public:
    explicit Grid(const Space& space);

    const Space& space() const { return m_space; }
    int factors() const { return static_cast<int>(m_cellsOf.size()); }
    int size(int factor) const { return m_space.factors[factor].size; }
    int cellCount() const { return static_cast<int>(m_factorOf.size()); }
    int cell(int factor, int value) const { return m_firstCell[factor] + value; }
    int factorOf(int cell) const { return m_factorOf[cell]; }

    const Cells& all() const { return m_all; }
    const Cells& invalid() const { return m_invalid; }
    const Cells& cellsOf(int factor) const { return m_cellsOf[factor]; }

    Box box(Cells cells) const;
    /// A factor with no value is left free.
    Cells cells(const Row& row) const;
    Term term(const Cells& cells) const;

    /// With the cell's factor set to it.
    Cells with(Cells cells, int cell) const;
    /// With the factor held to those of its cells that are in `allowed`.
    Cells narrowed(const Cells& cells, int factor, const Cells& allowed) const;

    bool overlaps(const Cells& cells, const Box& box) const;

    /// Without the invalid values that can be done without. Nothing if more than `mostInvalid` cannot.
    std::optional<Cells> mostlyValid(const Cells& cells, int mostInvalid = 1) const;

    /// A part of `cells` of which no row is forbidden or in any of the boxes, if there is such a row.
    std::optional<Cells> avoiding(Cells cells, std::span<const Box> boxes) const;

    Row anyRow(const Cells& cells, Random& random) const;

private:
    const Space& m_space;
    std::vector<int> m_firstCell;
    std::vector<int> m_factorOf;
    std::vector<Cells> m_cellsOf;
    Cells m_all;
    Cells m_invalid;
    std::vector<Box> m_forbidden;
};

} // namespace atlas::guards
