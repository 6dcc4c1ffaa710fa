#pragma once

#include "screen/Page.h"

#include <cstdint>
#include <memory>

namespace atlas {

enum class IdentityRule { Adaptive, Thesis, Land };
constexpr auto namesOf(IdentityRule)
{
    return std::array{"adaptive", "thesis", "land"};
}

struct Sighting {
    const Tree& tree;
    const Page& page;
    QString activity;      ///< Empty when unknown.
    QStringList backStack; ///< Top first.
};

/// Sorts sightings into screens as they come. Equal sequences of calls give equal answers.
class ScreenIdentifier {
public:
    virtual ~ScreenIdentifier() = default;

    /// A hash of all that the rule reads. A sighting whose fingerprint was met before gets the same screen and teaches
    /// nothing, so a caller may skip it.
    virtual std::uint64_t fingerprint(const Sighting& sighting) const = 0;

    /// Screens are numbered from 0 in order of discovery.
    virtual int identify(const Sighting& sighting) = 0;
};

/// `similarity` is LAND's threshold.
std::unique_ptr<ScreenIdentifier> makeIdentifier(IdentityRule rule, double similarity = 0.8);

} // namespace atlas
