#include "Form.h"

#include "sampling/CoveringArray.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace atlas::test {

namespace {

/// A chain being evaluated on a row that is known in part.
using Chain = std::vector<Branch>;

Chain assigned(const Chain& chain, int factor, int value)
{
    Chain rest;
    for (Branch branch : chain) {
        const auto literal = std::ranges::find(branch.when, factor, &Literal::factor);
        if (literal != branch.when.end()) {
            if (std::ranges::count(literal->values, value) == 0) {
                continue;
            }
            branch.when.erase(literal);
        }
        rest.push_back(branch);
        if (branch.when.empty()) {
            break;
        }
    }
    return rest;
}

/// Whether some row gives the chains results that `wanted` accepts. It shares no code with the learner.
bool exists(const Space& space, std::vector<Chain> chains, const std::function<bool(const std::vector<int>&)>& wanted)
{
    std::vector<int> results;
    for (Chain& chain : chains) {
        while (!chain.empty() && chain.back().result == nothing) {
            chain.pop_back();
        }
        if (chain.empty() || chain.front().when.empty()) {
            results.push_back(chain.empty() ? nothing : chain.front().result);
            continue;
        }
        const int factor = chain.front().when.front().factor;
        std::vector<std::vector<Chain>> tried;
        for (int value = 0; value < space.factors[factor].size; ++value) {
            std::vector<Chain> rests(chains.size());
            std::ranges::transform(chains, rests.begin(),
                                   [&](const Chain& each) { return assigned(each, factor, value); });
            if (std::ranges::count(tried, rests) == 0 && exists(space, tried.emplace_back(rests), wanted)) {
                return true;
            }
        }
        return false;
    }
    return wanted(results);
}

Chain anyOfChain(const std::vector<Term>& terms)
{
    Chain chain;
    for (const Term& term : terms) {
        chain.push_back({term, 1});
    }
    return chain;
}

/// Gives 1 where the form gives the result.
Chain resultChain(Chain chain, int result)
{
    chain.push_back({{}, nothing});
    for (Branch& branch : chain) {
        branch.result = branch.result == result ? 1 : nothing;
    }
    return chain;
}

std::vector<int> someOf(Random& random, int all, int count)
{
    std::vector<int> chosen(all);
    std::iota(chosen.begin(), chosen.end(), 0);
    random.shuffle(chosen);
    chosen.resize(count);
    std::ranges::sort(chosen);
    return chosen;
}

Term randomTerm(Random& random, const Space& space, const std::vector<int>& factors, int literals)
{
    Term term;
    for (const int index : someOf(random, factors.size(), literals)) {
        const int size = space.factors[factors[index]].size;
        term.push_back({factors[index], someOf(random, size, random.chance(0.7) ? 1 : random.between(2, size - 1))});
    }
    return term;
}

/// Parts from an earlier branch at one of its inputs, keeps some of its other tests, and makes up the number anew.
Term siblingLeaf(Random& random, const Form& form, int literals)
{
    const int inputs = static_cast<int>(form.space.factors.size());
    Term term = form.branches.empty() ? Term() : random.pick(form.branches).when;
    random.shuffle(term);
    term.resize(term.empty() ? 0 : random.between(1, literals));
    if (!term.empty()) {
        term.back() = randomTerm(random, form.space, {term.back().factor}, 1).front();
    }
    while (std::ssize(term) < literals) {
        if (const int factor = random.below(inputs); std::ranges::count(term, factor, &Literal::factor) == 0) {
            term.push_back(randomTerm(random, form.space, {factor}, 1).front());
        }
    }
    std::ranges::sort(term);
    return term;
}

} // namespace

int Form::resultOf(const Row& row) const
{
    const auto taken =
        std::ranges::find_if(branches, [&](const Branch& branch) { return satisfies(row, branch.when); });
    return taken == branches.end() ? nothing : taken->result;
}

std::vector<int> Form::reachableResults() const
{
    std::set<int> results;
    exists(space, {anyOfChain(space.forbidden), branches}, [&](const std::vector<int>& found) {
        if (found[0] == nothing) {
            results.insert(found[1]);
        }
        return false;
    });
    return {results.begin(), results.end()};
}

bool Form::exact(const std::vector<Term>& anyOf, int result) const
{
    return !exists(space, {anyOfChain(space.forbidden), resultChain(branches, result), anyOfChain(anyOf)},
                   [](const std::vector<int>& found) { return found[0] == nothing && found[1] != found[2]; });
}

Form standardForm(Random& random, Branching branching, int guardSize, int strength)
{
    constexpr int branches = 8;
    for (;;) {
        Form form{{.factors = std::vector<Factor>(random.between(5, 10)), .strength = strength}};
        for (Factor& factor : form.space.factors) {
            factor.size = random.between(3, 6);
        }
        const int inputs = static_cast<int>(form.space.factors.size());
        const std::vector<int> tested = someOf(random, inputs, branching == Branching::FirstMatch ? guardSize : inputs);
        for (int attempt = 0; attempt < 400 && form.branches.size() < branches; ++attempt) {
            const Term term =
                branching == Branching::Leaves
                    ? siblingLeaf(random, form, guardSize)
                    : randomTerm(random, form.space, tested,
                                 branching == Branching::FullFirstMatch ? guardSize : random.between(1, guardSize));
            const Chain added{{term, int(form.branches.size()) + 1}};
            const auto meets = [&](const Branch& earlier) {
                return exists(form.space, {added, {earlier}}, [](const auto& found) { return found[0] && found[1]; });
            };
            const auto alone = [](const std::vector<int>& found) { return found[0] && !found[1]; };
            if (branching == Branching::Exclusive || branching == Branching::Leaves
                    ? std::ranges::none_of(form.branches, meets)
                    : exists(form.space, {added, form.branches}, alone)) {
                form.branches.push_back(added.front());
            }
        }
        if (form.branches.size() == branches) {
            return form;
        }
    }
}

Form irregularForm(Random& random)
{
    Form form{{.factors = std::vector<Factor>(random.between(3, 7)), .strength = random.between(1, 3)}};
    const int inputs = static_cast<int>(form.space.factors.size());
    for (Factor& factor : form.space.factors) {
        factor.size = random.between(3, 4);
    }
    const std::vector<int> all = someOf(random, inputs, inputs);
    Chain choices;
    for (int count = random.between(1, 5); count > 0; --count) {
        choices.push_back({randomTerm(random, form.space, all, random.between(1, 2)), random.between(1, 4)});
    }
    if (random.chance(0.3)) {
        form.space.forbidden.push_back({{0, {0}}, {random.between(1, inputs - 1), {1}}});
    }
    if (random.chance(0.2)) {
        form.space.groups.push_back({someOf(random, inputs, 3), 3});
    }
    for (const int field : someOf(random, inputs, random.below(inputs))) {
        Factor& factor = form.space.factors[field];
        for (int count = random.between(1, 2); count > 0; --count) {
            factor.invalid.push_back(factor.size++);
            form.branches.push_back({{{field, {factor.invalid.back()}}}, 10 * (field + 1) + random.below(2)});
        }
    }
    form.branches.insert(form.branches.end(), choices.begin(), choices.end());
    return form;
}

void Run::add(const Row& row, int result)
{
    const int outcome = static_cast<int>(std::ranges::find(results, result) - results.begin());
    if (outcome == evidence.outcomes) {
        results.push_back(result);
        ++evidence.outcomes;
    }
    if (result == nothing) {
        evidence.silentOutcome = outcome;
    }
    evidence.trials.push_back({row, outcome});
}

const Guard* Run::guardOf(int result) const
{
    const auto found = std::ranges::find(results, result);
    return found == results.end() ? nullptr : &lesson.guards[found - results.begin()];
}

Run explore(const Space& space, const App& app, std::uint64_t seed, Learner learner)
{
    Run run{{.space = space, .seed = seed}};
    const auto perform = [&](Row row) {
        const int result = app(row);
        run.add(row, result);
    };
    for (const Row& row : coveringArray(space, {.seed = seed, .work = 1})) {
        perform(row);
    }
    run.arrayRows = static_cast<int>(run.evidence.trials.size());
    do {
        for (const Question& question : run.lesson.questions) {
            perform(question.row);
        }
        run.lesson = learn(run.evidence, learner, true);
    } while (!run.lesson.questions.empty());
    return run;
}

Run explore(const Form& form, std::uint64_t seed, double noise, Learner learner)
{
    Random random(~seed);
    return explore(
        form.space, [&](const Row& row) { return random.chance(noise) ? nothing : form.resultOf(row); }, seed, learner);
}

} // namespace atlas::test
