#include "sampling/Symmetry.h"

#include "sampling/FiniteField.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace atlas {
namespace {

/// Keeps the first `fixed` elements, and turns the others in cycles of `length`.
Symmetry::Permutation cycles(int count, int fixed, int length)
{
    Symmetry::Permutation permutation(count);
    std::iota(permutation.begin(), permutation.end(), 0);
    for (auto cycle = permutation.begin() + fixed; cycle != permutation.end(); cycle += length) {
        std::rotate(cycle, cycle + 1, cycle + length);
    }
    return permutation;
}

std::vector<Symmetry> valueSymmetries(int size)
{
    std::vector<Symmetry> all{{.valueGenerators = {cycles(size, 0, 1)}}};
    for (int fixed = 0; fixed <= size / 3 + 1 && size - fixed >= 2; ++fixed) {
        all.push_back(
            {.valueGenerators = {cycles(size, fixed, size - fixed)}, .order = size - fixed, .fixedValues = fixed});
    }
    all.push_back({.valueGenerators = {cycles(size, 0, size)}, .order = size, .leavesConstants = true});
    if (const auto field = FiniteField::atLeast(size); field && field->order() == size && size > 2) {
        Symmetry affine{.valueGenerators = {{}, {}}, .order = size * (size - 1), .leavesConstants = true};
        for (int value = 0; value < size; ++value) {
            affine.valueGenerators.front().push_back(field->add(value, 1));
            affine.valueGenerators.back().push_back(field->multiply(value, field->generator()));
        }
        all.push_back(affine);
    }
    return all;
}

/// Calls `visit` with the row's image under each generator. Open columns stay open.
template <typename Visit>
void forEachImage(const Symmetry& symmetry, const Row& row, Row& image, const Visit& visit)
{
    image.resize(row.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
        image[symmetry.rotation[column]] = row[column];
    }
    visit(true);
    for (const Symmetry::Permutation& permutation : symmetry.valueGenerators) {
        std::ranges::transform(row, image.begin(),
                               [&](int value) { return value == noValue ? value : permutation[value]; });
        visit(false);
    }
}

std::vector<int> rotatedSets(const TupleTable& table, const Symmetry::Permutation& rotation)
{
    const auto columnsOf = [&](int set, bool rotated) {
        std::set<int> columns;
        for (const auto& digit : table.digits(set)) {
            columns.insert(rotated ? rotation[digit.column] : digit.column);
        }
        return columns;
    };
    std::map<std::set<int>, int> setWith;
    for (int set = 0; set < table.setCount(); ++set) {
        setWith[columnsOf(set, false)] = set;
    }
    std::vector<int> rotated(table.setCount());
    for (int set = 0; set < table.setCount(); ++set) {
        rotated[set] = setWith[columnsOf(set, true)];
    }
    return rotated;
}

} // namespace

std::vector<Symmetry> Symmetry::allFor(int columns, int size)
{
    std::vector<std::pair<int, int>> rotations{{0, 1}};
    for (const int fixed : {0, 1}) {
        for (const int cycleCount : {1, 2}) {
            if (const int length = (columns - fixed) / cycleCount;
                length > 2 && fixed + length * cycleCount == columns) {
                rotations.emplace_back(fixed, length);
            }
        }
    }
    std::vector<Symmetry> all;
    for (const Symmetry& onValues : valueSymmetries(size)) {
        for (const auto& [fixed, length] : rotations) {
            if (onValues.order * length > 2) {
                Symmetry& symmetry = all.emplace_back(onValues);
                symmetry.rotation = cycles(columns, fixed, length);
                symmetry.order *= length;
            }
        }
    }
    return all;
}

std::vector<int> Symmetry::orbitsOf(const TupleTable& table) const
{
    const std::vector<int> rotated = rotatedSets(table, rotation);
    std::vector<int> orbits(table.tupleCount(), -1);
    std::vector<std::pair<int, int>> pending;
    Row row;
    Row image;
    const auto load = [&](int set, int tuple) {
        row.assign(table.columnCount(), noValue);
        table.write(set, tuple, row);
    };
    int count = 0;
    for (int firstSet = 0; firstSet < table.setCount(); ++firstSet) {
        for (int first = table.firstTuple(firstSet); first < table.endTuple(firstSet); ++first) {
            if (orbits[first] >= 0) {
                continue;
            }
            load(firstSet, first);
            const int highest = std::ranges::max(row);
            const bool isConstant = std::ranges::count(row, highest) == table.strength();
            orbits[first] = highest < fixedValues || (leavesConstants && isConstant) ? 0 : ++count;
            for (pending = {{firstSet, first}}; !pending.empty();) {
                const int set = pending.back().first;
                load(set, pending.back().second);
                pending.pop_back();
                forEachImage(*this, row, image, [&](bool isRotated) {
                    const int imageSet = isRotated ? rotated[set] : set;
                    if (const int tuple = table.tupleInWhole(imageSet, image); orbits[tuple] < 0) {
                        orbits[tuple] = orbits[first];
                        pending.emplace_back(imageSet, tuple);
                    }
                });
            }
        }
    }
    return orbits;
}

std::vector<Row> Symmetry::images(std::span<const Row> rows) const
{
    std::set<Row> found(rows.begin(), rows.end());
    std::vector<Row> all(found.begin(), found.end());
    Row image;
    for (std::size_t index = 0; index < all.size(); ++index) {
        forEachImage(*this, Row(all[index]), image, [&](bool) {
            if (found.insert(image).second) {
                all.push_back(image);
            }
        });
    }
    return all;
}

int Symmetry::leftoverRows(int strength) const
{
    if (leavesConstants) {
        return static_cast<int>(valueGenerators.front().size());
    }
    int tuples = 1;
    for (int column = 0; column < strength; ++column) {
        tuples *= fixedValues;
    }
    return tuples * 3 / 2;
}

} // namespace atlas
