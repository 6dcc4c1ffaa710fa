#include "sampling/Pattern.h"
#include "sampling/Symmetry.h"

#include <algorithm>

namespace atlas {
namespace {

/// What the searches under one symmetry share. It is worked out when the first of them starts.
struct Orbits {
    Symmetry symmetry;
    std::vector<int> ofTuple;
    std::vector<std::vector<TupleTable::Membership>> memberships;
    int count = 0;
};

class StarterPattern final : public Pattern {
public:
    StarterPattern(const TupleTable& table, std::shared_ptr<Orbits> orbits, int starters)
        : m_table(table), m_orbits(std::move(orbits)), m_starters(starters)
    {
    }

    int promise() const override
    {
        const Symmetry& symmetry = m_orbits->symmetry;
        return static_cast<int>(m_starters.size()) * symmetry.order + symmetry.leftoverRows(m_table.strength());
    }

    void search(Random& random, SearchBudget budget) override
    {
        if (m_hits.empty()) {
            start(random, budget);
        }
        do {
            tryChange(random);
            if (isRecord(m_missed)) {
                m_best = m_starters;
            }
        } while (faults() > 0 && budget.spend(10 + 2 * std::ssize(m_orbits->memberships.front())));
    }

    std::vector<Row> rows() const override { return m_orbits->symmetry.images(m_best); }

private:
    void start(Random& random, SearchBudget& budget)
    {
        if (m_orbits->ofTuple.empty()) {
            m_orbits->ofTuple = m_orbits->symmetry.orbitsOf(m_table);
            m_orbits->count = std::ranges::max(m_orbits->ofTuple);
            m_orbits->memberships = m_table.memberships();
            budget.spend(std::int64_t{m_table.tupleCount()} * (10 + m_table.columnCount()));
        }
        m_hits.resize(m_orbits->count + 1);
        m_hits.front() = 1;
        m_missed = m_orbits->count;
        for (Row& row : m_starters) {
            row.resize(m_table.columnCount());
            std::ranges::generate(row, [&] { return random.below(m_table.sizes().front()); });
            for (int set = 0; set < m_table.setCount(); ++set) {
                m_missed -= m_hits[m_orbits->ofTuple[m_table.tupleInWhole(set, row)]]++ == 0 ? 1 : 0;
            }
        }
    }

    void tryChange(Random& random)
    {
        Row& row = m_starters[random.below(std::ssize(m_starters))];
        const int size = m_table.sizes().front();
        const int column = random.below(m_table.columnCount());
        const int value = row[column];
        const int missed = m_missed;
        change(row, column, (value + random.between(1, size - 1)) % size);
        if (!accepts(m_missed - missed, random)) {
            change(row, column, value);
        }
    }

    void change(Row& row, int column, int value)
    {
        const int shift = value - row[column];
        int missed = m_missed;
        for (const auto& [set, stride] : m_orbits->memberships[column]) {
            const int tuple = m_table.tupleInWhole(set, row);
            missed += --m_hits[m_orbits->ofTuple[tuple]] == 0 ? 1 : 0;
            missed -= m_hits[m_orbits->ofTuple[tuple + shift * stride]]++ == 0 ? 1 : 0;
        }
        m_missed = missed;
        row[column] = value;
    }

    const TupleTable& m_table;
    std::shared_ptr<Orbits> m_orbits;
    std::vector<Row> m_starters;
    std::vector<Row> m_best;
    std::vector<int> m_hits; ///< By orbit.
    int m_missed = 0;
};

} // namespace

Patterns starterPatterns(const TupleTable& table, int rowsToBeat)
{
    constexpr int tupleLimit = 300'000;
    constexpr int countsPerSymmetry = 4;
    Patterns patterns;
    const int size = table.sizes().front();
    if (size != table.sizes().back() || table.tupleCount() > tupleLimit) {
        return patterns;
    }
    for (const Symmetry& symmetry : Symmetry::allFor(table.columnCount(), size)) {
        const auto orbits = std::make_shared<Orbits>(Orbits{symmetry});
        const int most = (rowsToBeat - 1 - symmetry.leftoverRows(table.strength())) / symmetry.order;
        for (int starters = most; starters > std::max(0, most - countsPerSymmetry); --starters) {
            auto pattern = std::make_unique<StarterPattern>(table, orbits, starters);
            if (pattern->promise() >= table.endTuple(0)) {
                patterns.push_back(std::move(pattern));
            }
        }
    }
    return patterns;
}

} // namespace atlas
