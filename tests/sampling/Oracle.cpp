#include "Oracle.h"

#include <algorithm>

namespace atlas::test {
namespace {

using FactorSet = std::vector<int>;

std::vector<int> someBelow(int count, double share, Random& random)
{
    std::vector<int> chosen;
    for (int each = 0; each < count; ++each) {
        if (random.chance(share)) {
            chosen.push_back(each);
        }
    }
    return chosen;
}

FactorSet invalidFactors(const Space& space, const Row& row)
{
    FactorSet factors;
    for (int factor = 0; factor < std::ssize(row); ++factor) {
        if (std::ranges::count(space.factors[factor].invalid, row[factor]) > 0) {
            factors.push_back(factor);
        }
    }
    return factors;
}

std::set<FactorSet> subsets(const FactorSet& factors, std::size_t size)
{
    if (size == 0 || size >= factors.size()) {
        return {size == 0 ? FactorSet{} : factors};
    }
    const FactorSet rest(factors.begin(), factors.end() - 1);
    std::set<FactorSet> all = subsets(rest, size);
    for (FactorSet subset : subsets(rest, size - 1)) {
        subset.push_back(factors.back());
        all.insert(subset);
    }
    return all;
}

std::set<FactorSet> factorSets(const Space& space)
{
    FactorSet all(space.factors.size());
    std::ranges::generate(all, [next = 0]() mutable { return next++; });
    std::set<FactorSet> sets = subsets(all, space.strength);
    for (const Group& group : space.groups) {
        std::erase_if(sets, [&](const FactorSet& set) { return std::ranges::includes(group.factors, set); });
    }
    for (const Group& group : space.groups) {
        sets.merge(subsets(group.factors, group.strength));
    }
    return sets;
}

} // namespace

std::vector<Row> everyRow(const Space& space)
{
    std::vector<Row> rows{{}};
    for (const Factor& factor : space.factors) {
        for (const Row& shorter : std::exchange(rows, {})) {
            for (int value = 0; value < factor.size; ++value) {
                rows.emplace_back(shorter).push_back(value);
            }
        }
    }
    return rows;
}

bool isAllowed(const Space& space, const Row& row)
{
    const auto holds = [&](const Literal& each) { return std::ranges::count(each.values, row[each.factor]) > 0; };
    return invalidFactors(space, row).size() <= 1 &&
           std::ranges::none_of(space.forbidden, [&](const Term& term) { return std::ranges::all_of(term, holds); });
}

std::set<Combination> combinationsOf(const Space& space, std::span<const Row> rows)
{
    const std::set<FactorSet> sets = factorSets(space);
    std::set<Combination> combinations;
    for (const Row& row : rows) {
        if (!isAllowed(space, row)) {
            continue;
        }
        const FactorSet invalid = invalidFactors(space, row);
        for (const FactorSet& set : sets) {
            Combination combination(row.size(), noValue);
            for (const int factor : set) {
                combination[factor] = row[factor];
            }
            const bool isKnown = std::ranges::none_of(set, [&](int factor) { return row[factor] == noValue; });
            if (isKnown && std::ranges::includes(set, invalid)) {
                combinations.insert(combination);
            }
        }
    }
    return combinations;
}

Space randomSpace(Random& random)
{
    Space space{.strength = random.between(1, random.chance(0.8) ? 3 : 6)};
    const int count = random.between(0, 6);
    const double invalidShare = random.chance(0.5) ? 0.25 : 0;
    for (int factor = 0; factor < count; ++factor) {
        const int size = random.between(1, 4);
        space.factors.push_back({size, someBelow(factor == 0 ? size : size - 1, invalidShare, random)});
    }
    while (count > 0 && random.chance(0.3)) {
        space.groups.push_back({someBelow(count, 0.6, random), random.between(1, 4)});
    }
    while (count > 0 && random.chance(0.7)) {
        Term term;
        for (const int factor : someBelow(count, 0.45, random)) {
            term.push_back({factor, someBelow(space.factors[factor].size, 0.6, random)});
        }
        if (!term.empty()) {
            space.forbidden.push_back(term);
        }
    }
    return space;
}

Row randomPartialRow(const Space& space, Random& random)
{
    Row row;
    for (const Factor& factor : space.factors) {
        row.push_back(random.chance(0.2) ? noValue : random.below(factor.size));
    }
    return row;
}

} // namespace atlas::test
