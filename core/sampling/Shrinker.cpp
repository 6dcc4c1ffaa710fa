#include "sampling/Shrinker.h"

#include "sampling/TupleTally.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace atlas {
namespace {

/// A tabu search: each step covers a missed tuple by changing the one cell that costs least.
class Shrinker {
public:
    Shrinker(Problem& problem, std::vector<Row> rows, Random& random)
        : m_problem(problem),
          m_tally(problem, std::move(rows)),
          m_random(random),
          m_columns(problem.table.columnCount()),
          m_words((m_tally.rows().size() + wordBits - 1) / wordBits),
          m_changedAt(m_tally.rows().size() * m_columns, -longestTenure)
    {
        for (const int size : problem.table.sizes()) {
            m_rowsWith.emplace_back(size * m_words);
        }
        for (int row = 0; row < std::ssize(m_tally.rows()); ++row) {
            m_live.push_back(row);
            flipAll(row);
        }
    }

    std::vector<Row> run(int lowerBound, SearchBudget& budget)
    {
        std::vector<Row> best;
        for (;;) {
            const auto cheapest = std::ranges::min_element(m_live, {}, [&](int row) { return lossOf(row); });
            const bool isDone = std::ssize(m_live) <= lowerBound || !budget.spend(std::exchange(m_steps, 0));
            if (isDone || lossOf(*cheapest) > 0) {
                best.resize(m_live.size());
                std::ranges::transform(m_live, best.begin(), [&](int row) { return m_tally.rows()[row]; });
            }
            if (isDone) {
                return best;
            }
            flipAll(*cheapest);
            m_tally.remove(*cheapest);
            m_live.erase(cheapest);
            m_fewestMissed = std::numeric_limits<int>::max();
            m_steps += m_problem.table.setCount() + std::ssize(m_live) * m_columns;
            while (!m_tally.missed().empty()) {
                if (!budget.spend(std::exchange(m_steps, 0))) {
                    return best;
                }
                step();
            }
        }
    }

private:
    using Setting = TupleTally::Setting;
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    static constexpr int targetsPerStep = 2;
    static constexpr int shortestTenure = 3; ///< Steps for which a changed cell is left alone.
    static constexpr int longestTenure = 5;
    static constexpr double worseningChance = 0.3;
    static constexpr int patience = 300; ///< Steps without progress before a jump. Constraints can trap single changes.

    struct Move {
        int row = -1;
        Setting setting;
        int profit = std::numeric_limits<int>::min();
        std::int64_t changedAt = 0;
    };

    void step()
    {
        ++m_now;
        Move best;
        TupleTally::Missed target;
        for (int sample = 0; sample < std::min<int>(targetsPerStep, m_tally.missed().size()); ++sample) {
            target = m_random.pick(m_tally.missed());
            for (const Setting& setting : target.settings()) {
                considerChanges(target, setting, best);
            }
        }
        if (std::ssize(m_tally.missed()) < m_fewestMissed) {
            m_fewestMissed = std::ssize(m_tally.missed());
            m_progressAt = m_now;
        }
        if (best.row < 0 || m_now - m_progressAt > patience) {
            force(target);
            m_progressAt = m_now;
        } else if (best.profit >= 0 || m_random.chance(worseningChance)) {
            change(best.row, best.setting);
        }
    }

    /// Looks at the rows that lack only `setting` to cover the target.
    void considerChanges(const TupleTally::Missed& target, Setting setting, Move& best)
    {
        m_helped.clear();
        for (const TupleTally::Missed& missed : m_tally.missed()) {
            if (std::ranges::find(missed.settings(), setting) != missed.settings().end()) {
                m_helped.push_back(&missed);
            }
        }
        m_steps += 10 + std::ssize(m_tally.missed()) + m_words;
        const int tenure = m_random.between(shortestTenure, longestTenure);
        for (int word = 0; word < m_words; ++word) {
            for (Word rows = lackingOnly(target, setting, word); rows != 0; rows &= rows - 1) {
                Move move{word * wordBits + std::countr_zero(rows), setting};
                move.changedAt = m_changedAt[move.row * m_columns + setting.column];
                if (m_now - move.changedAt <= tenure) {
                    continue;
                }
                move.profit = gainOf(move) - m_tally.loss(move.row, setting.column);
                const bool isBetter =
                    move.profit > best.profit || (move.profit == best.profit && move.changedAt < best.changedAt);
                if (isBetter && isAllowed(move)) {
                    best = move;
                }
            }
        }
    }

    Word lackingOnly(const TupleTally::Missed& target, Setting setting, int word) const
    {
        Word rows = target.length > 1 ? ~Word{0} : m_liveBits[word];
        for (const auto& [column, value] : target.settings()) {
            rows &= column == setting.column ? rows : m_rowsWith[column][value * m_words + word];
        }
        return rows;
    }

    int gainOf(const Move& move)
    {
        const Row& row = m_tally.rows()[move.row];
        int gain = 0;
        for (const TupleTally::Missed* missed : m_helped) {
            int differences = 0;
            for (const auto& [column, value] : missed->settings()) {
                differences += row[column] != value ? 1 : 0;
            }
            gain += differences == 1 ? 1 : 0;
        }
        m_steps += 1 + std::ssize(m_helped);
        return gain;
    }

    bool isAllowed(const Move& move)
    {
        const auto [column, value] = move.setting;
        if (!m_problem.completer.isConstrained(column)) {
            return true;
        }
        m_trial = m_tally.rows()[move.row];
        m_trial[column] = value;
        m_steps += 10;
        return m_problem.completer.violation(m_trial, column) == nullptr;
    }

    /// Writes the target into some row, with whatever else the constraints then ask.
    void force(const TupleTally::Missed& target)
    {
        const int row = m_random.pick(m_live);
        m_trial.assign(m_columns, noValue);
        for (const auto& [column, value] : target.settings()) {
            m_trial[column] = value;
        }
        const Row changed = m_problem.completer.complete(m_trial, m_tally.rows()[row]).value();
        m_steps += 20 + 5 * m_columns;
        for (int column = 0; column < m_columns; ++column) {
            if (changed[column] != m_tally.rows()[row][column]) {
                change(row, {column, changed[column]});
            }
        }
    }

    void change(int row, Setting setting)
    {
        flip(row, {setting.column, m_tally.rows()[row][setting.column]});
        flip(row, setting);
        m_tally.change(row, setting);
        m_changedAt[row * m_columns + setting.column] = m_now;
        m_steps += 3 * m_tally.setsWith(setting.column);
    }

    void flip(int row, Setting setting)
    {
        m_rowsWith[setting.column][setting.value * m_words + row / wordBits] ^= Word{1} << (row % wordBits);
    }

    void flipAll(int row)
    {
        m_liveBits[row / wordBits] ^= Word{1} << (row % wordBits);
        for (int column = 0; column < m_columns; ++column) {
            flip(row, {column, m_tally.rows()[row][column]});
        }
    }

    int lossOf(int row) const
    {
        int loss = 0;
        for (int column = 0; column < m_columns; ++column) {
            loss += m_tally.loss(row, column);
        }
        return loss;
    }

    Problem& m_problem;
    TupleTally m_tally;
    Random& m_random;
    int m_columns;
    int m_words;                               ///< In a bit set of rows.
    std::vector<std::int64_t> m_changedAt;     ///< By cell.
    std::vector<std::vector<Word>> m_rowsWith; ///< By column, a bit set for each value.
    std::vector<Word> m_liveBits = std::vector<Word>(m_words);
    std::vector<int> m_live;
    std::vector<const TupleTally::Missed*> m_helped; ///< The missed tuples that hold the setting being considered.
    Row m_trial;
    std::int64_t m_now = 0;
    std::int64_t m_progressAt = 0;
    std::int64_t m_fewestMissed = 0;
    std::int64_t m_steps = 0; ///< Not yet paid for.
};

} // namespace

std::vector<Row> shrinkArray(Problem& problem, std::vector<Row> rows, Random& random, SearchBudget budget)
{
    const int lowerBound = problem.lowerBound();
    const std::int64_t setUp = std::ssize(rows) * problem.table.setCount();
    if (std::ssize(rows) <= lowerBound || !TupleTally::canHold(problem, rows) || !budget.spend(setUp)) {
        return rows;
    }
    return Shrinker(problem, std::move(rows), random).run(lowerBound, budget);
}

} // namespace atlas
