#pragma once

#include "screen/Identity.h"
#include "screen/Likeness.h"

#include <unordered_map>

namespace atlas {

/// Our identity rule. Each screen keeps a few outlines as examples, and a sighting joins the screen of the example that
/// it is most like. Examples are found through their title and their rarest marks, so the cost does not grow with the
/// model.
class AdaptiveIdentifier final : public ScreenIdentifier {
public:
    /// How many screens may share one layout and differ only in their words, before the rest count as one.
    static constexpr int variantLimit = 8;

    std::uint64_t fingerprint(const Sighting& sighting) const override;
    int identify(const Sighting& sighting) override;

private:
    /// What a title or a message names: nothing seen before, a row that may be an entry of a menu, or a row of data.
    enum class Named { Nothing, Row, Item };

    struct Example {
        Outline outline;
        QString activity;
        int screen = -1;
        Named inTitle = Named::Nothing;
        Named inMessage = Named::Nothing;
        bool retired = false;
    };

    struct Match {
        int example = -1;
        int screen = -1;
        bool joins = false;
        Likeness likeness;
    };

    std::vector<int> candidatesFor(const Outline& outline) const;
    std::vector<Match> matchesFor(const Example& seen) const;
    int screenFor(Example seen);
    void refine(Example seen, const std::vector<Match>& matches);
    Named namedBy(const QString& gist, int wordsAround) const;
    void keep(Example example);

    std::unordered_map<std::uint64_t, int> m_screenByFingerprint;
    std::unordered_map<std::uint64_t, std::vector<int>> m_examplesByKey;
    std::unordered_map<std::uint64_t, Named> m_rowNames;
    std::vector<Example> m_examples;
    std::vector<int> m_exampleCounts; ///< By screen.
};

} // namespace atlas
