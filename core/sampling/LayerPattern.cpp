#include "sampling/Constructions.h"
#include "sampling/Pattern.h"
#include "sampling/TupleTally.h"

#include <algorithm>

namespace atlas {
namespace {

class LayerPattern final : public Pattern {
public:
    LayerPattern(const TupleTable& table, FiniteField field, int layers)
        : m_table(table), m_field(std::move(field)), m_vectors(layers)
    {
    }

    /// Every vector begins with 1, so all layers share their constant rows.
    static double rowCount(const FiniteField& field, int strength, int layers)
    {
        return layers * (field.pointCount(strength) - field.order()) + field.order();
    }

    int promise() const override { return static_cast<int>(rowCount(m_field, m_table.strength(), m_vectors.size())); }

    void search(Random& random, SearchBudget budget) override
    {
        if (m_memberships.empty()) {
            start(random);
        }
        do {
            tryChange(random);
            if (isRecord(m_uncovered)) {
                m_best = m_vectors;
            }
        } while (faults() > 0 && budget.spend(std::exchange(m_steps, 0)));
    }

    std::vector<Row> rows() const override
    {
        std::vector<Row> rows;
        for (const auto& layer : m_best) {
            const std::vector<Row> more = linearRows(m_field, layer, m_table.sizes());
            rows.insert(rows.end(), more.begin() + (rows.empty() ? 0 : m_field.order()), more.end());
        }
        return rows;
    }

private:
    void start(Random& random)
    {
        m_memberships = m_table.memberships();
        m_coveringLayers.resize(m_table.setCount());
        m_uncovered = m_table.setCount();
        for (int layer = 0; layer < std::ssize(m_vectors); ++layer) {
            m_vectors[layer].resize(m_table.columnCount());
            for (FieldVector& vector : m_vectors[layer]) {
                randomise(vector, random);
            }
            for (int set = 0; set < m_table.setCount(); ++set) {
                update(layer, set);
            }
        }
    }

    void tryChange(Random& random)
    {
        const int layer = random.below(std::ssize(m_vectors));
        const int column = random.chance(0.5) ? columnAtFault(random) : random.below(m_table.columnCount());
        FieldVector& vector = m_vectors[layer][column];
        m_before = vector;
        randomise(vector, random);
        int harm = 0;
        for (const auto& [set, stride] : m_memberships[column]) {
            if ((m_coveringLayers[set] & ~(1U << layer)) == 0) {
                harm += (m_coveringLayers[set] != 0 ? 1 : 0) - (isIndependent(layer, set) ? 1 : 0);
            }
        }
        m_steps += 10 + std::ssize(m_memberships[column]) / 2;
        if (!accepts(harm, random)) {
            vector = m_before;
            return;
        }
        for (const auto& [set, stride] : m_memberships[column]) {
            update(layer, set);
        }
    }

    int columnAtFault(Random& random) const
    {
        int set = random.below(m_table.setCount());
        while (m_uncovered > 0 && m_coveringLayers[set] != 0) {
            set = set + 1 == m_table.setCount() ? 0 : set + 1;
        }
        return random.pick(m_table.digits(set)).column;
    }

    void randomise(FieldVector& vector, Random& random) const
    {
        vector.assign(m_table.strength(), 1);
        std::generate(vector.begin() + 1, vector.end(), [&] { return random.below(m_field.order()); });
    }

    void update(int layer, int set)
    {
        unsigned& layers = m_coveringLayers[set];
        m_uncovered -= layers == 0 ? 1 : 0;
        layers = isIndependent(layer, set) ? layers | 1U << layer : layers & ~(1U << layer);
        m_uncovered += layers == 0 ? 1 : 0;
    }

    /// Gaussian elimination, without division.
    bool isIndependent(int layer, int set)
    {
        const int size = m_table.strength();
        m_steps += size * size;
        std::array<std::array<int, TupleTally::strengthLimit>, TupleTally::strengthLimit> matrix;
        for (int row = 0; row < size; ++row) {
            std::ranges::copy(m_vectors[layer][m_table.digits(set)[row].column], matrix[row].begin());
        }
        for (int axis = 0; axis < size; ++axis) {
            const auto end = matrix.begin() + size;
            const auto pivot =
                std::find_if(matrix.begin() + axis, end, [&](const auto& row) { return row[axis] != 0; });
            if (pivot == end) {
                return false;
            }
            std::swap(*pivot, matrix[axis]);
            for (int row = axis + 1; row < size; ++row) {
                const int opposite = m_field.negate(matrix[row][axis]);
                for (int later = axis + 1; later < size; ++later) {
                    matrix[row][later] = m_field.add(m_field.multiply(matrix[row][later], matrix[axis][axis]),
                                                     m_field.multiply(matrix[axis][later], opposite));
                }
            }
        }
        return true;
    }

    const TupleTable& m_table;
    FiniteField m_field;
    std::vector<std::vector<FieldVector>> m_vectors; ///< By layer and column.
    std::vector<std::vector<FieldVector>> m_best;
    std::vector<std::vector<TupleTable::Membership>> m_memberships;
    std::vector<unsigned> m_coveringLayers; ///< By set, a bit for each layer.
    int m_uncovered = 0;
    FieldVector m_before;
    std::int64_t m_steps = 0;
};

} // namespace

Patterns layerPatterns(const TupleTable& table, int rowsToBeat)
{
    constexpr int layerLimit = 16;
    Patterns patterns;
    const auto field = FiniteField::atLeast(table.sizes().front());
    for (int layers = 2; field && layers <= layerLimit; ++layers) {
        if (LayerPattern::rowCount(*field, table.strength(), layers) < rowsToBeat) {
            patterns.push_back(std::make_unique<LayerPattern>(table, *field, layers));
        }
    }
    return patterns;
}

} // namespace atlas
