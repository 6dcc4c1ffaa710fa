#include "model/ThumbnailStore.h"

#include "render/Layout.h"
#include "render/Thumbnail.h"

namespace atlas {

ThumbnailStore::ThumbnailStore(Workspace& workspace) : m_workspace(workspace)
{
    m_maker.setMaxThreadCount(1);
    connect(&workspace, &Workspace::viewReady, this, &ThumbnailStore::make);
}

ThumbnailStore::~ThumbnailStore()
{
    m_maker.clear();
}

QImage ThumbnailStore::at(ViewId view, double width)
{
    // Few at a time, so that what has scrolled out of sight is never fetched.
    constexpr int mostAwaited = 12;
    if (const Sizes* sizes = m_kept[qint64(view)]) {
        const auto small = std::ranges::find_if(*sizes, [&](const QImage& each) { return each.width() < 1.6 * width; });
        return small == sizes->end() ? sizes->back() : *small;
    }
    if (view != ViewId::None && m_awaited.size() < mostAwaited && !m_awaited.contains(qint64(view))) {
        m_awaited.insert(qint64(view));
        m_workspace.send(command::FetchView{view});
    }
    return {};
}

void ThumbnailStore::restart(const Colours& colours)
{
    m_colours = colours;
    ++m_era;
    m_maker.clear();
    m_awaited.clear();
    m_kept.clear();
}

void ThumbnailStore::make(const StoredView& view)
{
    // One that is kept comes again when its screenshot has been taken. Any other was fetched by another pane.
    const auto key = qint64(view.id);
    if (!m_awaited.contains(key) && !m_kept.contains(key)) {
        return;
    }
    m_maker.start([this, view, key, colours = m_colours, era = m_era] {
        Sizes sizes{
            makeThumbnail(QImage::fromData(view.screenshot, "PNG"), view.tree, thumbnailSize.toSize() * 2, colours)};
        while (sizes.back().width() > 20) {
            sizes.push_back(sizes.back().scaledToWidth(sizes.back().width() / 2, Qt::SmoothTransformation));
        }
        postTo(this, [this, key, sizes, era] {
            if (era == m_era) {
                m_awaited.remove(key);
                m_kept.insert(key, new Sizes(sizes));
                emit arrived();
            }
        });
    });
}

} // namespace atlas
