#pragma once

#include "apk/dex/DexFile.h"

namespace atlas::dex {

/// How the indices of a table move when entries are inserted.
class Shift {
public:
    /// Positions come in rising order.
    void insertAt(Index position) { m_positions.push_back(position); }

    Index operator()(Index index) const
    {
        for (const Index position : m_positions) {
            index += index >= position && index != noIndex ? 1 : 0;
        }
        return index;
    }

private:
    std::vector<Index> m_positions;
};

/// A file's tables once they name `droidatlas.Probe.hit(int)`. Android requires them sorted, so the new entries go
/// in the middle, and every index in the file moves.
struct Tables {
    /// Stands for the place of the list "(int)", when the file had none.
    static constexpr Offset newParameterList = 1;

    /// `keptMethods` says which of the file's methods stay in the table. By default all do.
    explicit Tables(const DexFile& file, const std::vector<bool>& keptMethods = {});

    Index method(Index index) const;
    Index moved(Item table, Index index) const;

    /// Whether 16 bits still reach every entry that instructions name.
    bool fit() const;

    std::vector<StringData> strings;
    std::vector<Index> types;
    std::vector<ProtoId> protos; ///< Their parameters are still places in the old file.
    std::vector<MemberId> fields;
    std::vector<MemberId> methods;
    Shift string;
    Shift type;
    Shift proto;
    Index intType = 0;
    Index hit = 0;

    /// Those of the file's methods whose new index has been asked for.
    mutable std::vector<bool> namedMethods;

private:
    std::vector<Index> m_keptBefore; ///< For each of the file's methods, how many before it stay.
    Shift m_method;
};

} // namespace atlas::dex
