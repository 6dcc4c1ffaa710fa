#pragma once

#include "screen/Identity.h"
#include "screen/Likeness.h"

#include <unordered_map>
#include <unordered_set>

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
    struct Example {
        Outline outline;
        QString activity;
        int screen = -1;
        bool namesItem = false;
        bool retired = false;
    };

    std::vector<int> candidatesFor(const Outline& outline) const;
    int screenFor(const Example& seen);
    bool namesItem(const QString& title) const;
    void keep(Example example);

    std::unordered_map<std::uint64_t, int> m_screenByFingerprint;
    std::unordered_map<std::uint64_t, std::vector<int>> m_examplesByKey;
    std::unordered_set<std::uint64_t> m_items;
    std::vector<Example> m_examples;
    std::vector<int> m_exampleCounts; ///< By screen.
};

} // namespace atlas
