#include "study/Equivalence.h"

#include <algorithm>

namespace atlas::study {
namespace {

/// An AND: for each true input, the options that it allows, as bits.
using Cube = std::vector<std::uint64_t>;

Cube anything(const virt::TrueScreen& screen)
{
    Cube cube;
    for (const virt::TrueInput& input : screen.inputs) {
        cube.push_back((std::uint64_t{1} << input.options.size()) - 1);
    }
    return cube;
}

/// Empty when the tests name an input that the screen lacks.
std::optional<Cube> cubeOf(const virt::OptionTests& tests, const virt::TrueScreen& screen)
{
    Cube cube = anything(screen);
    for (const auto& [label, options] : tests.asKeyValueRange()) {
        const auto input = std::ranges::find(screen.inputs, label, &virt::TrueInput::label);
        if (input == screen.inputs.end()) {
            return std::nullopt;
        }
        std::uint64_t allowed = 0;
        for (qsizetype option = 0; option < input->options.size(); ++option) {
            allowed |= options.contains(input->options[option]) ? std::uint64_t{1} << option : 0;
        }
        cube[input - screen.inputs.begin()] = allowed;
    }
    return cube;
}

bool overlap(const Cube& first, const Cube& second)
{
    return std::ranges::equal(first, second,
                              [](std::uint64_t one, std::uint64_t other) { return one == 0 || (one & other) != 0; });
}

/// Whether every point of `cube` lies in one of `others`.
bool isCovered(Cube cube, std::span<const Cube> others)
{
    const auto first = std::ranges::find_if(others, [&](const Cube& other) { return overlap(cube, other); });
    if (first == others.end()) {
        return false;
    }
    for (std::size_t input = 0; input < cube.size(); ++input) {
        Cube outside = cube;
        outside[input] &= ~(*first)[input];
        if (outside[input] != 0 && !isCovered(outside, {first + 1, others.end()})) {
            return false;
        }
        cube[input] &= (*first)[input];
    }
    return true;
}

} // namespace

bool isEquivalent(const TransitionGuard& guard, const Atlas& atlas, const virt::TrueCondition& condition,
                  const virt::TrueScreen& screen)
{
    std::vector<Cube> learned;
    for (const std::vector<Condition>& allOf : guard.anyOf) {
        virt::OptionTests tests;
        for (const Condition& each : allOf) {
            const ScreenInput& input = atlas.screens[each.input.screen]->inputs[each.input.input];
            for (const int index : each.classes) {
                tests[input.widget.locator.label] += input.classes[index].values;
            }
        }
        const std::optional<Cube> cube = cubeOf(tests, screen);
        if (!cube) {
            return false;
        }
        learned.push_back(*cube);
    }
    const Cube required = cubeOf(condition.required, screen).value_or(Cube());
    std::vector<Cube> either = learned;
    for (const Cube& cube : learned) {
        if (required.empty() || !isCovered(cube, {&required, 1})) {
            return false;
        }
    }
    for (const virt::OptionTests& tests : condition.excluded) {
        either.push_back(cubeOf(tests, screen).value_or(anything(screen)));
        if (std::ranges::any_of(learned, [&](const Cube& cube) { return overlap(cube, either.back()); })) {
            return false;
        }
    }
    return !required.empty() && isCovered(required, either);
}

} // namespace atlas::study
