#pragma once

#include "guards/Grid.h"
#include "guards/Guard.h"

namespace atlas::guards {

/// A distinct row, and the trials that ran it.
struct Point {
    Row row;
    std::vector<int> trials;

    int runs() const { return static_cast<int>(trials.size()); }
};

/// The distinct rows of the evidence, in the order first run, indexed by cell.
class Points {
public:
    Points(const Evidence& evidence, const Grid& grid);

    const Evidence& evidence() const { return m_evidence; }
    const Grid& grid() const { return m_grid; }

    int count() const { return static_cast<int>(m_points.size()); }
    const Point& operator[](int point) const { return m_points[point]; }
    int outcomeOf(int trial) const { return m_evidence.trials[trial].outcome; }

    const Bits& all() const { return m_all; }
    Bits none() const { return Bits(count()); }
    const Bits& repeated() const { return m_repeated; }
    /// Those with an invalid value, and those with more than one.
    const Bits& invalid() const { return m_invalid; }
    const Bits& twiceInvalid() const { return m_twiceInvalid; }
    const Bits& having(int cell) const { return m_having[cell]; }
    /// Those with no value for the factor.
    const Bits& lacking(int factor) const { return m_lacking[factor]; }
    /// Those of them that lack it because another input hides it. For the rest it had a value that is not known.
    const Bits& hiding(int factor) const { return m_hiding[factor]; }
    /// Those that have the cell, or no value for its factor.
    const Bits& allowing(int cell) const { return m_allowing[cell]; }

    Bits havingAny(const Cells& cells) const;
    Bits surelyIn(const Box& box) const;
    /// Those that are in the box, or may be because they lack a value.
    Bits possiblyIn(const Box& box) const;
    /// The cells that the points have between them.
    Cells hull(const Bits& points) const;

private:
    Bits findHiding(int factor) const;
    const Evidence& m_evidence;
    const Grid& m_grid;
    std::vector<Point> m_points;
    Bits m_all;
    Bits m_repeated;
    Bits m_invalid;
    Bits m_twiceInvalid;
    std::vector<Bits> m_having;
    std::vector<Bits> m_lacking;
    std::vector<Bits> m_hiding;
    std::vector<Bits> m_allowing;
};

} // namespace atlas::guards
