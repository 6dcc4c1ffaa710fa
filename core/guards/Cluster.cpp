#include "guards/Cluster.h"

#include <cmath>

namespace atlas::guards {

namespace {

/// For each point of which a rule cannot say whether it holds it, because a value is not known.
constexpr double doubtBits = 3;
constexpr double hopelessBits = 1e5;

} // namespace

Cluster::Cluster(const Points& points, const Labels& labels, int label, Bits members)
    : m_points(&points),
      m_labels(&labels),
      m_label(label),
      m_members(std::move(members)),
      m_hull(points.hull(m_members)),
      m_separable(points.none()),
      m_unknown(points.none())
{
    const Grid& grid = points.grid();
    for (int factor = 0; factor < grid.factors(); ++factor) {
        Bits outside = points.havingAny(grid.cellsOf(factor) - m_hull);
        if (outside.any() && m_hull.meets(grid.cellsOf(factor)) && !m_members.meets(points.hiding(factor))) {
            m_cuts.push_back(
                {factor, std::move(outside), points.lacking(factor) - points.hiding(factor), literalBits(factor)});
            m_separable |= m_cuts.back().outside;
            m_unknown |= m_cuts.back().unknown;
        }
    }
}

double Cluster::literalBits(int factor) const
{
    const Grid& grid = m_points->grid();
    const int held = m_hull.countIn(grid.cellsOf(factor));
    const int heldInvalid = m_hull.countIn(grid.cellsOf(factor), grid.invalid());
    const double doubt = doubtBits * m_members.countIn(m_points->lacking(factor));
    // That an app refuses invalid values is the likeliest thing a literal can say.
    if (heldInvalid == held) {
        return 4 + doubt;
    }
    return 6 + 0.5 * std::min({held, grid.size(factor) - held, 4}) + (held > 1 ? 0.5 : 0) + doubt;
}

double Cluster::errorBits(const Bits& wrong, const Bits& unknown, double limit) const
{
    double bits = 0;
    for (const int point : wrong) {
        bits += unknown.has(point) ? doubtBits : m_labels->errorBits(point, m_label);
        if (bits >= limit) {
            break;
        }
    }
    return bits;
}

void Cluster::deepen(int firstCut, Bits left, Shape& best) const
{
    Shape shape;
    Bits unknown = m_points->none();
    for (int next = firstCut; next >= 0 && shape.bits + m_cuts[next].bits < best.bits;) {
        shape.cuts.push_back(next);
        shape.bits += m_cuts[next].bits;
        left -= m_cuts[next].outside;
        unknown |= m_cuts[next].unknown;
        if (const double bits = shape.bits + errorBits(left, unknown, best.bits - shape.bits); bits < best.bits) {
            best.bits = bits;
            best.cuts = shape.cuts;
        }
        next = -1;
        double bestRate = 0;
        for (int cut = 0; cut < std::ssize(m_cuts); ++cut) {
            if (shape.bits + m_cuts[cut].bits < best.bits) {
                if (const double rate = left.countIn(m_cuts[cut].outside) / m_cuts[cut].bits; rate > bestRate) {
                    bestRate = rate;
                    next = cut;
                }
            }
        }
    }
}

Cluster::Shape Cluster::shape(const Bits& later) const
{
    const Bits rivals = later - m_labels->points(m_label);
    const Bits separable = rivals & m_separable;
    Shape best{errorBits(separable, m_points->none(), hopelessBits),
               errorBits(rivals - m_separable, m_unknown, hopelessBits)};
    for (int cut = 0; cut < std::ssize(m_cuts); ++cut) {
        if (m_cuts[cut].bits < best.bits && separable.meets(m_cuts[cut].outside)) {
            deepen(cut, separable, best);
        }
    }
    best.bits += best.forcedBits;
    return best;
}

Box Cluster::box(const Bits& later) const
{
    const Grid& grid = m_points->grid();
    Cells cells = grid.all();
    for (const int cut : shape(later).cuts) {
        cells = grid.narrowed(cells, m_cuts[cut].factor, m_hull);
    }
    for (const int factor : grid.box(cells).factors) {
        widen(cells, factor, later - m_labels->points(m_label));
    }
    return grid.box(cells);
}

/// Valid values that nothing speaks for or against go with the majority.
void Cluster::widen(Cells& cells, int factor, const Bits& rivals) const
{
    const Grid& grid = m_points->grid();
    const Cells valid = grid.cellsOf(factor) - grid.invalid();
    const Cells refuted = m_points->hull(rivals & m_points->possiblyIn(grid.box(cells | grid.cellsOf(factor)))) - cells;
    if (!refuted.meets(grid.cellsOf(factor))) {
        cells |= grid.cellsOf(factor);
    } else if (valid.countIn(cells) > valid.countIn(refuted)) {
        cells |= valid - refuted;
    }
}

} // namespace atlas::guards
