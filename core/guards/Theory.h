#pragma once

#include "guards/Fit.h"
#include "guards/Precedence.h"

namespace atlas::guards {

/// The chain of rules that best explains the points, and how the points bear it out.
class Theory {
public:
    Theory(const Points& points, const Labels& labels);

    const Grid& grid() const { return m_points.grid(); }
    const Points& points() const { return m_points; }
    const Labels& labels() const { return m_labels; }

    int rules() const { return static_cast<int>(m_boxes.size()); }
    int lastRule() const { return rules() - 1; }
    const Box& box(int rule) const { return m_boxes[rule]; }
    int label(int rule) const { return m_ruleLabels[rule]; }
    int rulesOf(int label) const { return static_cast<int>(std::ranges::count(m_ruleLabels, label)); }
    /// What a row must stay out of to show the rule at work: the earlier rules, and its twins. A twin is a later rule
    /// that would give the row the same label.
    std::span<const Box> obstacles(int rule) const { return m_obstacles[rule]; }
    const Bits& sharedWithTwins(int rule) const { return m_shared[rule]; }

    /// The points for which it is the first rule to match.
    const Bits& captured(int rule) const { return m_captured[rule]; }
    /// Those too that may be, because they lack a value. A row that is aimed at the rule comes back as one of these.
    const Bits& reaching(int rule) const { return m_reaching[rule]; }
    /// The captured points that have its label.
    Bits support(int rule) const { return captured(rule) & m_labels.points(label(rule)); }

    /// A part of `cells` that is in the rule and clear of its obstacles, if there is one.
    std::optional<Cells> reach(const Cells& cells, int rule) const;

    /// The rules that capture some of `cells` and are not known to come before another that does, latest first. No
    /// known branch stands between a row of theirs and a branch that is still hidden.
    std::vector<int> deepest(const Cells& cells, Bits passedOver) const;

    /// The order that rows which match two rules have shown.
    const Precedence& shown() const { return m_shown; }

    /// The factor whose invalid values the rule refuses, or -1.
    int refusedFactor(int rule) const { return m_refused[rule]; }
    /// Whether nothing contradicts that the form makes all its checks of one field before it goes on to the next.
    bool checksFieldByField() const { return m_fieldByField; }
    /// Adds an order of two rules, and while checks go field by field, that of their fields' other rules.
    void assume(Precedence& order, int earlier, int later) const;
    /// What has been shown, with what is assumed to follow from it.
    const Precedence& presumed() const { return m_presumed; }

private:
    void adopt(const std::vector<Rule>& rules);
    void findOrder();
    void findObstacles();
    std::vector<int> likeliestOrder() const;

    const Points& m_points;
    const Labels& m_labels;
    std::vector<Box> m_boxes;
    std::vector<int> m_ruleLabels;
    std::vector<int> m_refused;
    std::vector<Bits> m_captured;
    std::vector<std::vector<Box>> m_obstacles;
    std::vector<Bits> m_shared;
    std::vector<Bits> m_reaching;
    Precedence m_shown;
    Precedence m_presumed;
    bool m_fieldByField = true;
    bool m_checksDownTheScreen = true;
};

} // namespace atlas::guards
