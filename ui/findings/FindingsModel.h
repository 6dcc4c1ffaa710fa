#pragma once

#include "common/Tables.h"
#include "model/Atlas.h"

namespace atlas {

/// An atlas's crashes, then its gaps.
class FindingsModel final : public SnapshotTable {
    Q_OBJECT

public:
    FindingsModel();

    /// Unfinished work is no finding while the run is still at it.
    void setAtlas(const std::shared_ptr<const Atlas>& atlas, bool inRun);

    /// Null when the row is of the other kind, or is no row.
    const CrashGroup* crash(int row) const;
    const Gap* gap(int row) const;

    /// Stays the same while the finding moves up and down the list. Empty for no row.
    QString key(int row) const;

    Cell cell(int row, int column) const override;

private:
    std::shared_ptr<const Atlas> m_atlas = std::make_shared<Atlas>();
    std::vector<const Gap*> m_gaps;
};

} // namespace atlas
