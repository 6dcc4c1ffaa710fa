#include "virtual/Canvas.h"

#include <QStringList>

namespace atlas::virt {

Canvas::Canvas(QString package) : m_package(std::move(package))
{
    constexpr int usualNodeCount = 96;
    m_frame.tree.nodes.reserve(usualNodeCount);
    m_frame.details.reserve(usualNodeCount);
}

int Canvas::add(int parent, Piece piece)
{
    const QRect bounds = parent == unseen ? QRect() : piece.box & (parent == root ? appArea : node(parent).bounds);
    if (bounds.isEmpty()) {
        return unseen;
    }
    const bool clickable = piece.handle.control >= 0;
    m_frame.details.push_back({piece.look, piece.box, std::move(piece.caption), piece.level, piece.handle});
    return m_frame.tree.append({.className = std::move(piece.className),
                                .resourceId = std::move(piece.id),
                                .package = m_package,
                                .text = std::move(piece.text),
                                .description = std::move(piece.description),
                                .bounds = bounds,
                                .checkable = piece.checked.has_value(),
                                .checked = piece.checked.value_or(false),
                                .clickable = clickable,
                                .enabled = piece.enabled,
                                .focusable = clickable,
                                .selected = piece.selected},
                               parent);
}

QString Canvas::id(const char* name) const
{
    return m_package + QLatin1String(":id/") + QLatin1String(name);
}

int Canvas::addActivityWindow(Look background)
{
    const int decor = add(root, {classes::frame, appArea, background});
    const int column = add(decor, {classes::linear, appArea});
    return add(column, {.className = classes::frame, .box = appArea, .id = androidId("content")});
}

int Canvas::addDialogWindow(const QRect& box)
{
    constexpr int shadow = 42;
    m_frame.liveArea = box;
    const int decor = add(root, {classes::frame, box.adjusted(-shadow, -shadow, shadow, shadow)});
    const int surface = add(decor, {classes::frame, box, Look::Dialog});
    return add(surface, {.className = classes::frame, .box = box, .id = androidId("content")});
}

int Canvas::addPopupWindow(const QRect& box)
{
    m_frame.liveArea = box;
    const int decor = add(root, {classes::frame, box});
    return add(add(decor, {classes::frame, box, Look::Popup}), {classes::list, box});
}

QString androidId(const char* name)
{
    return QLatin1String("android:id/") + QLatin1String(name);
}

int textHeight(const QString& text, int fontSize, int width)
{
    const qsizetype perLine = std::max(1, width * 100 / (fontSize * 54));
    qsizetype lines = 0;
    for (const QStringView paragraph : QStringView(text).split(u'\n')) {
        lines += std::max<qsizetype>(1, (paragraph.size() + perLine - 1) / perLine);
    }
    constexpr qsizetype mostLines = 1000;
    return static_cast<int>(std::min(lines, mostLines)) * fontSize * 135 / 100;
}

} // namespace atlas::virt
