#pragma once

#include "explore/Script.h"

namespace atlas {

/// Looks for the shortest way to cause each crash, and checks it by replay.
class CrashShrinker {
public:
    explicit CrashShrinker(const Model& model);

    /// The next replay worth making. It is counted as made.
    std::optional<Script> next();

private:
    std::optional<Script> nextFor(const CrashRecord& crash);
    std::vector<Script> shortcuts(const Script& best) const;
    std::optional<Script> through(const std::vector<Work>& stops, bool countValues) const;
    std::pair<std::size_t, std::uint64_t> measure(const Script& script) const;

    const Model& m_model;
    QHash<QString, int> m_replays;                           ///< By tag.
    std::map<std::pair<int, std::size_t>, int> m_candidates; ///< Tried, by crash screen and the length to beat.
    std::set<int> m_settled;
};

} // namespace atlas
