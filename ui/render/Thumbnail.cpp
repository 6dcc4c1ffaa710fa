#include "render/Thumbnail.h"

#include <QPainter>

namespace atlas {

QImage makeThumbnail(const QImage& photo, const Tree& tree, const QSize& size, const Colours& colours,
                     WireframeText text)
{
    if (photo.isNull() && tree.nodes.empty()) {
        return {};
    }
    const QSize whole = photo.isNull() ? displayOf(tree).size() : photo.size();
    const int height = int(std::clamp(qint64{size.width()} * whole.height() / whole.width(), qint64{1}, qint64{4096}));
    const QRect target(0, std::max(0, (size.height() - height) / 2), size.width(), height);

    QImage thumbnail(size, QImage::Format_RGB32);
    thumbnail.fill(colours.tint(colours.muted, 0.1));
    QPainter painter(&thumbnail);
    if (photo.isNull()) {
        paintWireframe(painter, tree, target, colours, text);
    } else {
        painter.drawImage(target, photo.scaled(target.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return thumbnail;
}

} // namespace atlas
