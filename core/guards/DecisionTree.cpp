#include "guards/DecisionTree.h"

#include "base/Hash.h"
#include "guards/Condition.h"

namespace atlas::guards {

namespace {

/// A binary CART for one outcome against the rest, grown to purity on one-hot values, as scikit-learn's is by default.
/// The thesis runs each row once, so a point counts with its first trial.
class Tree {
public:
    Tree(const Points& points, int outcome, int trainingPoints)
        : m_points(points),
          m_grid(points.grid()),
          m_outcome(outcome),
          m_positive(points.none()),
          m_taken(m_grid.cellCount())
    {
        Bits training = points.none();
        for (int point = 0; point < trainingPoints; ++point) {
            training.add(point);
            if (points.outcomeOf(points[point].trials.front()) == outcome) {
                m_positive.add(point);
            }
        }
        grow(m_grid.all(), training);
        for (const int cell : m_grid.all()) {
            if (training.meets(points.allowing(cell))) {
                m_taken.add(cell);
            }
        }
    }

    bool empty() const { return m_leaves.empty(); }

    Guard guard() const
    {
        Condition condition(m_points);
        for (const Cells& leaf : m_leaves) {
            condition.add(leaf);
        }
        return condition.guardOf(m_outcome);
    }

    /// A row that satisfies the guard. The same tree always gives the same one.
    std::optional<Row> checkRow() const
    {
        Random random(Hash().add(m_points.evidence().seed).add(m_outcome).value());
        std::vector<Cells> leaves = m_leaves;
        random.shuffle(leaves);
        for (const Cells& leaf : leaves) {
            const auto valid = m_grid.mostlyValid(leaf & m_taken, m_grid.factors());
            if (const auto cells = m_grid.avoiding(*valid, {})) {
                return m_grid.anyRow(*cells, random);
            }
        }
        return std::nullopt;
    }

private:
    /// Gini impurity, weighted by the number of points.
    static double impurity(int points, int positive) { return 2.0 * positive * (points - positive) / points; }

    /// The cell whose test lowers the impurity most, or -1. Points that lack the factor's value take no part.
    int bestSplit(const Bits& node) const
    {
        std::pair best(-1.0, -1);
        const Bits positive = node & m_positive;
        for (int factor = 0; factor < m_grid.factors(); ++factor) {
            const int known = node.count() - node.countIn(m_points.lacking(factor));
            const int knownPositive = positive.count() - positive.countIn(m_points.lacking(factor));
            if (knownPositive == 0 || knownPositive == known) {
                continue;
            }
            for (const int cell : m_grid.cellsOf(factor)) {
                const int with = node.countIn(m_points.having(cell));
                if (with == 0 || with == known) {
                    continue;
                }
                const int withPositive = positive.countIn(m_points.having(cell));
                const double gain = impurity(known, knownPositive) - impurity(with, withPositive) -
                                    impurity(known - with, knownPositive - withPositive);
                if (gain > best.first) {
                    best = {gain, cell};
                }
            }
        }
        return best.second;
    }

    void grow(Cells path, const Bits& node)
    {
        if (!node.meets(m_positive)) {
            return;
        }
        const int cell = node.within(m_positive) ? -1 : bestSplit(node);
        if (cell < 0) {
            if (2 * node.countIn(m_positive) >= node.count()) {
                m_leaves.push_back(std::move(path));
            }
            return;
        }
        grow(m_grid.with(path, cell), node & m_points.having(cell));
        path.remove(cell);
        grow(std::move(path), node - m_points.allowing(cell));
    }

    const Points& m_points;
    const Grid& m_grid;
    int m_outcome;
    Bits m_positive;
    Cells m_taken; ///< The values that the app has been seen to take.
    std::vector<Cells> m_leaves;
};

/// The trial that ran a tree's check row after the tree was trained, or -1.
int checkingTrial(const Points& points, const Row& row, int trainingPoints)
{
    for (const int point : points.possiblyIn(points.grid().box(points.grid().cells(row)))) {
        if (const int earlierRuns = point < trainingPoints ? 1 : 0; points[point].runs() > earlierRuns) {
            return points[point].trials[earlierRuns];
        }
    }
    return -1;
}

/// The guards of trees trained on the first points, provided that the other points are the rows which check them.
std::optional<std::vector<Guard>> checkedGuards(const Points& points, int trainingPoints)
{
    const Evidence& evidence = points.evidence();
    std::vector<Tree> trees;
    std::vector<int> checks;
    for (int outcome = 0; outcome < evidence.outcomes; ++outcome) {
        const auto row = trees.emplace_back(points, outcome, trainingPoints).checkRow();
        checks.push_back(row ? checkingTrial(points, *row, trainingPoints) : -1);
        if (row && checks.back() < 0) {
            return std::nullopt;
        }
    }
    for (int point = trainingPoints; point < points.count(); ++point) {
        if (std::ranges::count(checks, points[point].trials.front()) == 0) {
            return std::nullopt;
        }
    }

    std::vector<Guard> guards;
    for (int outcome = 0; outcome < evidence.outcomes; ++outcome) {
        // An outcome that only a check row found has no tree yet.
        guards.push_back(trees[outcome].empty() ? Tree(points, outcome, points.count()).guard()
                                                : trees[outcome].guard());
        if (checks[outcome] >= 0 && points.outcomeOf(checks[outcome]) == outcome) {
            guards.back().status = GuardStatus::Confirmed;
            guards.back().strength = evidence.space.strength;
        }
    }
    return guards;
}

Lesson uncheckedLesson(const Points& points, bool ask)
{
    Lesson lesson;
    for (int outcome = 0; outcome < points.evidence().outcomes; ++outcome) {
        const Tree tree(points, outcome, points.count());
        lesson.guards.push_back(tree.guard());
        const auto row = ask ? tree.checkRow() : std::nullopt;
        if (row && checkingTrial(points, *row, points.count()) < 0) {
            lesson.questions.push_back({*row, Question::Purpose::Confirm, outcome});
        }
    }
    return lesson;
}

Lesson treeLesson(const Points& points, bool ask)
{
    // Nothing marks a trial as a check, so try each place at which the checks could have begun.
    for (int training = std::max(1, points.count() - points.evidence().outcomes); training <= points.count();
         ++training) {
        if (auto guards = checkedGuards(points, training)) {
            return {std::move(*guards)};
        }
    }
    return uncheckedLesson(points, ask);
}

} // namespace

Lesson learnByTrees(const Points& points, bool ask)
{
    Lesson lesson = treeLesson(points, ask);
    for (const int point : points.repeated()) {
        const std::vector<int>& trials = points[point].trials;
        const auto differ = [&](int a, int b) { return points.outcomeOf(a) != points.outcomeOf(b); };
        if (std::ranges::adjacent_find(trials, differ) != trials.end()) {
            for (const int trial : trials) {
                Guard& guard = lesson.guards[points.outcomeOf(trial)];
                guard.status = GuardStatus::Unexplained;
                guard.strength = 0;
            }
        }
    }
    return lesson;
}

} // namespace atlas::guards
