#include "sampling/Constructions.h"

#include <algorithm>
#include <numeric>

namespace atlas {
namespace {

/// Counts through all rows of these sizes. Returns false after the last.
bool countUp(Row& digits, std::span<const int> sizes)
{
    for (std::size_t place = 0; place < digits.size(); ++place) {
        if (++digits[place] < sizes[place]) {
            return true;
        }
        digits[place] = 0;
    }
    return false;
}

/// With one column more than the strength, a check digit in the smallest column is optimal for any sizes.
std::vector<Row> checkDigitRows(std::span<const int> sizes)
{
    std::vector<Row> rows;
    Row digits(sizes.size() - 1);
    do {
        rows.emplace_back(digits).push_back(std::accumulate(digits.begin(), digits.end(), 0) % sizes.back());
    } while (countUp(digits, sizes));
    return rows;
}

/// Kleitman and Spencer's optimal binary pairwise array: a row of zeros, over columns that each have their ones in a
/// different half of the other rows.
std::vector<Row> kleitmanSpencerRows(std::span<const int> sizes)
{
    for (int count = 4;; ++count) {
        std::vector<Row> rows(count, Row(sizes.size()));
        std::vector<int> column(count - 1);
        std::fill_n(column.begin(), (count + 1) / 2, 1);
        std::size_t filled = 0;
        do {
            for (int row = 1; row < count; ++row) {
                rows[row][filled] = column[row - 1] % sizes[filled];
            }
            if (++filled == sizes.size()) {
                return rows;
            }
        } while (std::ranges::prev_permutation(column).found);
    }
}

/// Bush's orthogonal array: any `strength` points of the moment curve are independent.
std::vector<FieldVector> momentCurve(const FiniteField& field, int strength)
{
    std::vector<FieldVector> vectors;
    for (int element = 0; element < field.order(); ++element) {
        FieldVector& powers = vectors.emplace_back(1, 1);
        while (std::ssize(powers) < strength) {
            powers.push_back(field.multiply(powers.back(), element));
        }
    }
    vectors.emplace_back(strength).back() = 1;
    if (strength == 3 && field.order() % 2 == 0) {
        vectors.push_back({0, 1, 0}); // The nucleus, where all the conic's tangents meet.
    }
    return vectors;
}

} // namespace

std::vector<Row> linearRows(const FiniteField& field, std::span<const FieldVector> vectors, std::span<const int> sizes)
{
    std::vector<Row> rows;
    Row point(vectors.front().size());
    const std::vector<int> pointSizes(point.size(), field.order());
    do {
        Row& row = rows.emplace_back(sizes.size(), noValue);
        for (std::size_t column = 0; column < std::min(vectors.size(), sizes.size()); ++column) {
            int value = 0;
            for (std::size_t axis = 0; axis < point.size(); ++axis) {
                value = field.add(value, field.multiply(point[axis], vectors[column][axis]));
            }
            row[column] = value < sizes[column] ? value : noValue;
        }
    } while (countUp(point, pointSizes));
    return rows;
}

std::vector<Row> constructedRows(std::span<const int> sizes, int strength, int rowsToBeat)
{
    if (strength < 2 || std::ssize(sizes) <= strength) {
        return {};
    }
    if (std::ssize(sizes) == strength + 1) {
        const double count = std::accumulate(sizes.begin(), sizes.end() - 1, 1.0, std::multiplies{});
        return count < rowsToBeat ? checkDigitRows(sizes) : std::vector<Row>{};
    }
    if (strength == 2 && sizes.front() == 2) {
        std::vector<Row> rows = kleitmanSpencerRows(sizes);
        return std::ssize(rows) < rowsToBeat ? rows : std::vector<Row>{};
    }
    const auto field = FiniteField::atLeast(sizes.front());
    if (!field || field->order() < strength || field->pointCount(strength) >= rowsToBeat) {
        return {};
    }
    return linearRows(*field, momentCurve(*field, strength), sizes);
}

} // namespace atlas
