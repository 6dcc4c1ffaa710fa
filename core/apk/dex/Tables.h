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

    explicit Tables(const DexFile& file);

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
    Shift method;
    Index intType = 0;
    Index hit = 0;
};

} // namespace atlas::dex
