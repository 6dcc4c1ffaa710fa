#pragma once

#include "common/Tables.h"
#include "model/Atlas.h"

namespace atlas {

/// An atlas's crashes, then its gaps.
class FindingsModel final : public SnapshotTable {
    Q_OBJECT

public:
    FindingsModel();

    void setAtlas(const std::shared_ptr<const Atlas>& atlas);

    /// Null when the row is of the other kind, or is no row.
    const CrashGroup* crash(int row) const;
    const Gap* gap(int row) const;

    /// Stays the same while the finding moves up and down the list. Empty for no row.
    QString key(int row) const;

    Cell cell(int row, int column) const override;

private:
    std::shared_ptr<const Atlas> m_atlas = std::make_shared<Atlas>();
};

} // namespace atlas
