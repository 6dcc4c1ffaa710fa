#pragma once

#include "screen/Outline.h"

namespace atlas {

/// How the outlines of two pages compare.
struct Likeness {
    enum class Verdict {
        Different,
        Variant, ///< One layout under other words: two screens, unless the words name an item or never stop changing.
        Same,
    };

    Verdict verdict = Verdict::Different;
    double score = 0;             ///< The share of their marks, by weight, that both have.
    bool readsAsTemplate = false; ///< Variants that share captions or several controls, and are no forms.
    bool firstAddsNothing = false;
    bool secondAddsNothing = false;
};

Likeness compareOutlines(const Outline& first, const Outline& second);

/// How many values two sorted lists share.
std::size_t countShared(const std::vector<std::uint64_t>& first, const std::vector<std::uint64_t>& second);

} // namespace atlas
