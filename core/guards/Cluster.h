#pragma once

#include "guards/Labels.h"

namespace atlas::guards {

/// Points of one label that one rule is to capture. Rules are compared by the bits that it takes to write them down,
/// along with the points that they get wrong.
class Cluster {
public:
    /// The cheapest rule that was found.
    struct Shape {
        double bits = 0;       ///< In all.
        double forcedBits = 0; ///< For the rivals that no rule round these points could leave out.
        QVarLengthArray<int, 8> cuts;
    };

    Cluster(const Points& points, const Labels& labels, int label, Bits members);

    int label() const { return m_label; }
    const Bits& members() const { return m_members; }

    /// `later` holds the points that no earlier rule captures. Those with another label are the rivals.
    Shape shape(const Bits& later) const;
    Box box(const Bits& later) const;

private:
    /// A literal: the factor is held to the values that the members have.
    struct Cut {
        int factor = 0;
        Bits outside;
        Bits unknown;
        double bits = 0;
    };

    double literalBits(int factor) const;
    double errorBits(const Bits& wrong, const Bits& unknown, double limit) const;
    void deepen(int firstCut, Bits left, Shape& best) const;
    void widen(Cells& cells, int factor, const Bits& rivals) const;

    const Points* m_points;
    const Labels* m_labels;
    int m_label;
    Bits m_members;
    Cells m_hull;
    std::vector<Cut> m_cuts;
    Bits m_separable;
    Bits m_unknown;
};

} // namespace atlas::guards
