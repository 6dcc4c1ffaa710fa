#include "workbench/Picture.h"

#include "common/Controls.h"
#include "common/Theme.h"
#include "render/Wireframe.h"
#include "workbench/Workbench.h"

#include <QPainter>
#include <QPainterPath>

namespace atlas {

Picture Picture::decode(const Tree& tree, const QByteArray& screenshot)
{
    QImage image = QImage::fromData(screenshot, "PNG");
    if (image.isNull()) {
        return {.tree = tree, .display = tree.nodes.empty() ? QSize() : displayOf(tree).size()};
    }
    // Painting scales without averaging, which breaks up text that is made much smaller.
    const QSize display = image.size();
    constexpr int longestSide = 1200;
    if (std::max(display.width(), display.height()) > longestSide) {
        image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return {.tree = tree, .image = image, .display = display};
}

QRectF Picture::fitted(const QRectF& area) const
{
    QRectF target({}, QSizeF(isEmpty() ? QSize(9, 19) : display).scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    return target;
}

void Picture::paint(QPainter& painter, const QRectF& target, const QPalette& palette, double radius) const
{
    painter.save();
    QPainterPath outline;
    outline.addRoundedRect(target, radius, radius);
    painter.setClipPath(outline);
    if (!image.isNull()) {
        const QSize pixels = (target.size() * painter.device()->devicePixelRatioF()).toSize();
        painter.drawImage(target, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else if (!isEmpty()) {
        paintWireframe(painter, tree, target, Colours::of(palette));
    }
    painter.restore();
}

ViewPicture::ViewPicture(Workbench& bench, const QString& name, const QString& caption) : m_bench(bench)
{
    named(this, name, caption);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&bench, &Workbench::sessionChanged, this, [this] { setView(ViewId::None); });
    connect(&bench.workspace(), &Workspace::viewReady, this, [this](const StoredView& view) {
        if (view.id != m_view) {
            return;
        }
        m_decoder.run([view](const std::stop_token&) { return Picture::decode(view.tree, view.screenshot); },
                      [this](const Picture& picture) {
                          m_picture = picture;
                          update();
                      });
    });
}

void ViewPicture::setView(ViewId view)
{
    if (std::exchange(m_view, view) == view) {
        return;
    }
    m_decoder.cancel();
    m_picture = {};
    update();
    if (view != ViewId::None) {
        m_bench.send(command::FetchView{view});
    }
}

QSize ViewPicture::sizeHint() const
{
    constexpr int widest = 180;
    const int phone = std::min(widest, (height() - fontMetrics().height()) * 9 / 20);
    return {std::max(phone, fontMetrics().horizontalAdvance(accessibleName()) + 4), 80};
}

void ViewPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int captionHeight = fontMetrics().height() + 4;
    const QRectF target = m_picture.fitted(QRectF(rect()).adjusted(1, 1, -1, -captionHeight));
    m_picture.paint(painter, target, palette(), 5);
    painter.setPen(Colours::of(palette()).line);
    painter.drawRoundedRect(target, 5, 5);
    painter.setPen(colourOf(Tone::Muted, palette()));
    painter.drawText(QRectF(0, target.bottom(), width(), captionHeight), Qt::AlignCenter, accessibleName());
}

} // namespace atlas
