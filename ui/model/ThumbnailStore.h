#pragma once

#include "base/Threads.h"
#include "render/Colours.h"
#include "workspace/Workspace.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace atlas {

/// The thumbnails that have been in sight lately. They are fetched on demand and made off the UI thread.
class ThumbnailStore : public QObject {
    Q_OBJECT

public:
    explicit ThumbnailStore(Workspace& workspace);
    ~ThumbnailStore() override;

    /// For drawing about `width` pixels wide. Null until `arrived`.
    QImage at(ViewId view, double width);

    /// Forgets all, for another session or other colours.
    void restart(const Colours& colours);

signals:
    void arrived();

private:
    void make(const StoredView& view);

    /// QPainter shrinks well only by a little, so each picture is kept at several sizes, the largest first.
    using Sizes = std::vector<QImage>;

    Workspace& m_workspace;
    Colours m_colours;
    int m_era = 0;
    QSet<qint64> m_awaited;
    QCache<qint64, Sizes> m_kept{500};
    Workers m_maker;
};

} // namespace atlas
