#include "sampling/Requirements.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "sampling/Contradiction.h"

#include <QStringList>

#include <algorithm>
#include <functional>
#include <numeric>

namespace atlas {
namespace {

/// A group in a slice's columns. In the slice of an invalid value, that value is one member of every combination.
struct Scope {
    std::vector<int> columns; ///< Ascending.
    int strength = 0;

    bool contains(std::span<const int> set) const { return std::ranges::includes(columns, set); }
};

/// The groups that concern the slice, and last the whole space.
std::vector<Scope> scopesOf(const Space& space, const Slice& slice)
{
    std::vector<Group> groups = space.groups;
    groups.push_back({std::vector<int>(space.factors.size()), space.strength});
    std::iota(groups.back().factors.begin(), groups.back().factors.end(), 0);

    std::vector<Scope> scopes;
    for (const Group& group : groups) {
        std::vector<int> columns(group.factors.size());
        std::ranges::transform(group.factors, columns.begin(), [&](int factor) { return slice.columnOf(factor); });
        std::ranges::sort(columns);
        columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
        const int strength = std::min(std::max(group.strength, 1), static_cast<int>(columns.size()));
        const int invalid = static_cast<int>(std::erase(columns, -1));
        if (invalid > 0 || slice.invalidFactor() < 0) {
            scopes.push_back({std::move(columns), strength - invalid});
        }
    }
    return scopes;
}

/// Counted before constraints. A column of one value costs as much to track as one of two, and counts as such.
double combinationsIn(const Scope& scope, std::span<const int> sizes)
{
    std::vector<double> byStrength(scope.strength + 1);
    byStrength.front() = 1;
    for (const int column : scope.columns) {
        for (int strength = scope.strength; strength > 0; --strength) {
            byStrength[strength] += byStrength[strength - 1] * std::max(sizes[column], 2);
        }
    }
    return byStrength.back();
}

double leastRowsFor(const Scope& scope, std::span<const int> sizes)
{
    return std::accumulate(scope.columns.begin(), scope.columns.begin() + scope.strength, 1.0,
                           [&](double rows, int column) { return rows * sizes[column]; });
}

void checkLimits(const Space& space, std::span<const Slice> slices)
{
    int strength = space.strength;
    for (const Group& group : space.groups) {
        strength = std::max(strength, group.strength);
    }
    const auto refusal = [&](const QString& message, double count, int limit) {
        return badInput(message.arg(strength).arg(count, 0, 'g', 12).arg(limit),
                        tr("Lower the strength, or use fewer inputs or values."));
    };
    double combinations = 0;
    double rows = 0;
    for (const Slice& slice : slices) {
        const std::vector<int> sizes = slice.sizes();
        double sliceRows = 0;
        for (const Scope& scope : scopesOf(space, slice)) {
            combinations += combinationsIn(scope, sizes);
            sliceRows = std::max(sliceRows, leastRowsFor(scope, sizes));
        }
        rows += sliceRows;
        if (combinations > combinationLimit) {
            throw refusal(tr("Strength %1 gives %2 combinations or more, and the limit is %3."), combinations,
                          combinationLimit);
        }
        if (const int most = mostRowsOf(space.factors.size()); rows > most) {
            throw refusal(tr("Strength %1 needs %2 rows or more, and the limit is %3."), rows, most);
        }
    }
}

void forEachSet(const Scope& scope, const std::function<void(std::span<const int>)>& visit)
{
    std::vector<int> positions(scope.strength);
    std::iota(positions.begin(), positions.end(), 0);
    positions.push_back(static_cast<int>(scope.columns.size()));
    std::vector<int> set(scope.strength);
    for (;;) {
        for (int index = 0; index < scope.strength; ++index) {
            set[index] = scope.columns[positions[index]];
        }
        visit(set);
        int moving = 0;
        for (; moving < scope.strength && positions[moving] + 1 == positions[moving + 1]; ++moving) {
            positions[moving] = moving;
        }
        if (moving == scope.strength) {
            return;
        }
        ++positions[moving];
    }
}

TupleTable tuplesOf(const Space& space, const Slice& slice)
{
    TupleTable table(slice.sizes());
    const std::vector<Scope> scopes = scopesOf(space, slice);
    for (auto scope = scopes.begin(); scope != scopes.end(); ++scope) {
        // Within a group, its own strength replaces the general one.
        const bool isGeneral = scope + 1 == scopes.end();
        forEachSet(*scope, [&](std::span<const int> set) {
            const auto hasIt = [&](const Scope& earlier) {
                return (isGeneral || earlier.strength == scope->strength) && earlier.contains(set);
            };
            if (std::none_of(scopes.begin(), scope, hasIt)) {
                table.addSet(set);
            }
        });
    }
    return table;
}

Failure contradictionIn(const Space& space)
{
    std::vector<std::vector<Term>> constraints;
    constraints.reserve(space.forbidden.size());
    for (const Term& term : space.forbidden) {
        constraints.push_back({term});
    }
    QStringList numbers;
    for (const int index : findContradiction(space.factors, constraints)) {
        numbers << QString::number(index + 1);
    }
    return badInput(tr("No row is left by the forbidden combinations numbered %1.").arg(numbers.join(", ")),
                    tr("Remove or loosen one of them."));
}

} // namespace

int mostRowsOf(std::size_t factors)
{
    constexpr std::size_t rowLimit = 1'000'000;
    constexpr std::size_t cellLimit = 20'000'000;
    return static_cast<int>(std::min(rowLimit, cellLimit / std::max<std::size_t>(factors, 1)));
}

Requirements::Requirements(const Space& space) : m_factorCount(space.factors.size()), m_forbidden(space.forbidden)
{
    if (const auto empty = std::ranges::find(space.factors, 0, &Factor::size); empty != space.factors.end()) {
        throw badInput(tr("Input %1 has no values.").arg(empty - space.factors.begin() + 1));
    }
    std::vector<Slice> slices = Slice::allOf(space.factors);
    checkLimits(space, slices);
    for (Slice& slice : slices) {
        if (RowCompleter completer = slice.constraints(m_forbidden); completer.hasRow()) {
            Problem problem(tuplesOf(space, slice), std::move(completer));
            m_parts.push_back({std::move(slice), std::move(problem)});
        }
    }
    if (m_parts.empty()) {
        throw contradictionIn(space);
    }
}

std::int64_t Requirements::gain(const Row& row) const
{
    const auto place = placeOf(row);
    return place ? m_parts[place->part].problem.gain(place->columns) : 0;
}

void Requirements::cover(const Row& row)
{
    if (const auto place = placeOf(row)) {
        m_parts[place->part].problem.cover(place->columns);
    }
}

/// Nothing for a row that is forbidden or holds two invalid values: either fault may have masked the rest of it.
std::optional<Requirements::Place> Requirements::placeOf(Row row) const
{
    row.resize(m_factorCount, noValue);
    if (std::ranges::any_of(m_forbidden, [&](const Term& term) { return satisfies(row, term); })) {
        return std::nullopt;
    }
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        if (auto columns = m_parts[part].slice.toColumns(row)) {
            return Place{part, std::move(*columns)};
        }
    }
    return std::nullopt;
}

} // namespace atlas
