#include "virtual/described/Column.h"

#include <algorithm>
#include <utility>

namespace atlas::virt {
namespace {

constexpr int cardGap = 26;

int rowHeight(const QString& detail)
{
    return detail.isEmpty() ? 158 : 200;
}

} // namespace

Column::Column(Canvas& canvas, const Description& app, const RunState& state, const Visit& visit, int parent,
               const QRect& area)
    : m_canvas(canvas),
      m_app(app),
      m_state(state),
      m_visit(visit),
      m_lookup(state.lookup()),
      m_compose(app.toolkit == Toolkit::Compose),
      m_parent(parent),
      m_area(area),
      m_y(area.top())
{
}

int Column::add(const std::vector<const Widget*>& widgets)
{
    error(-1);
    for (const Widget* widget : widgets) {
        m_halfRow = m_halfRow && widget->type == WidgetType::Tile;
        addWidget(*widget);
        if (widget->isInput() && widget->type != WidgetType::Field) {
            error(widget->slot);
        }
    }
    return m_y - m_area.top();
}

void Column::addWidget(const Widget& widget)
{
    switch (widget.type) {
    case WidgetType::Field:
        return field(widget);
    case WidgetType::Checkbox: {
        Piece box = control(widget, classes::checkBox, take(126, 10), Look::Checkbox);
        box.text = widget.label.value(m_lookup);
        box.checked = isTrue(m_state.values[widget.slot]);
        return checkable(m_parent, box);
    }
    case WidgetType::Switch:
        return toggleRow(widget);
    case WidgetType::Radio:
        return radio(widget);
    case WidgetType::Spinner:
    case WidgetType::Date:
    case WidgetType::Time:
        return chooser(widget);
    case WidgetType::Slider:
        return slider(widget);
    case WidgetType::Keypad:
        return keypad(widget);
    case WidgetType::Pair:
        return pair(widget);
    case WidgetType::Banner:
        return banner(widget);
    case WidgetType::Web:
        return web(widget);
    case WidgetType::Button:
        return button(widget);
    case WidgetType::Row:
        return row(m_parent, widget, widget.label.value(m_lookup), widget.detail.value(m_lookup), 0);
    case WidgetType::Tile:
        return tile(widget);
    case WidgetType::List:
        return list(widget);
    default:
        return text(widget);
    }
}

QRect Column::take(int height, int gap)
{
    const QRect box(m_area.left(), m_y, m_area.width(), height);
    m_y += height + gap;
    return box;
}

Piece Column::control(const Widget& widget, const QString& className, const QRect& box, Look look, int part) const
{
    return {.className = className,
            .box = box,
            .look = look,
            .id = widget.resourceId,
            .handle = {widget.index, part},
            .enabled = widget.enabled.holds(m_lookup)};
}

void Column::text(const Widget& widget)
{
    static const std::map<QString, std::pair<Look, int>> styles{{"body", {Look::Body, 42}},
                                                                {"heading", {Look::Heading, 56}},
                                                                {"caption", {Look::Caption, 36}},
                                                                {"centred", {Look::Centred, 42}}};
    const auto [look, size] = styles.at(widget.style);
    const QString words = widget.label.value(m_lookup);
    m_y += look == Look::Heading ? 16 : 0;
    const bool message =
        m_app.screens[m_visit.screen].kind == ScreenKind::Dialog && !m_compose && widget.resourceId.isEmpty();
    m_canvas.add(m_parent, {classes::text, take(textHeight(words, size, m_area.width()), 30), look, words,
                            message ? androidId("message") : widget.resourceId});
}

void Column::pair(const Widget& widget)
{
    const QRect box = take(96, 8);
    const int line = m_canvas.add(m_parent, {layoutClass(classes::linear), box});
    const int split = box.width() * 2 / 5;
    m_canvas.add(line, {classes::text, box.adjusted(0, 16, split - box.width(), -16), Look::Caption,
                        widget.label.value(m_lookup)});
    m_canvas.add(line, {classes::text, box.adjusted(split, 16, 0, -16), Look::Amount, widget.detail.value(m_lookup),
                        widget.resourceId});
}

void Column::banner(const Widget& widget)
{
    const QString detail = widget.detail.value(m_lookup);
    const int detailHeight = textHeight(detail, 40, m_area.width() - 120);
    const bool tall = m_app.screens[m_visit.screen].kind != ScreenKind::Page;
    const int art = tall ? 620 : 270;
    const QRect box = take(art + 170 + detailHeight, 44);
    const int card = m_canvas.add(
        m_parent,
        {.className = layoutClass(classes::frame), .box = box, .look = Look::Banner, .id = widget.resourceId});
    const int side = tall ? 300 : 170;
    m_canvas.add(card, {.className = layoutClass(classes::image),
                        .box = {box.center().x() - side / 2, box.top() + (art - side) / 2 + 10, side, side},
                        .look = Look::Emblem,
                        .caption = widget.icon});
    const QRect line(box.left() + 60, box.top() + art, box.width() - 120, 100);
    m_canvas.add(card, {classes::text, line, Look::Display, widget.label.value(m_lookup), id("headline")});
    m_canvas.add(card, {classes::text,
                        {line.left(), line.bottom() + 12, line.width(), detailHeight},
                        Look::Tagline,
                        detail,
                        id("tagline")});
}

void Column::web(const Widget& widget)
{
    const QString title = widget.label.value(m_lookup);
    const int titleHeight = textHeight(title, 56, m_area.width());
    int height = titleHeight + 40 + 100 * static_cast<int>(widget.details.size());
    for (const QString& paragraph : widget.options) {
        height += textHeight(paragraph, 42, m_area.width()) + 40;
    }
    const QRect box(m_area.left(), m_y, m_area.width(), height);
    const int host =
        m_canvas.add(m_parent, {.className = "android.webkit.WebView", .box = box, .id = widget.resourceId});
    const int page = m_canvas.add(host, {"android.webkit.WebView", box, Look::None, title});
    m_canvas.add(page, {classes::text, take(titleHeight, 40), Look::Heading, title});
    for (const QString& paragraph : widget.options) {
        m_canvas.add(page, {classes::text, take(textHeight(paragraph, 42, m_area.width()), 40), Look::Body, paragraph});
    }
    for (const QString& link : widget.details) {
        const QRect line = take(70, 30);
        const int anchor = m_canvas.add(
            page, {.className = classes::view, .box = line, .description = link, .handle = {widget.index}});
        m_canvas.add(anchor, {classes::text, line, Look::Link, link});
    }
}

void Column::addButton(Canvas& canvas, int parent, Toolkit toolkit, Piece button)
{
    if (toolkit != Toolkit::Compose) {
        canvas.add(parent, std::move(button));
        return;
    }
    const Piece label{classes::text, button.box.adjusted(30, 36, -30, -36), Look::None, button.text};
    const Piece role{.className = classes::button, .box = button.box, .enabled = button.enabled};
    button.className = classes::view;
    button.id.clear();
    button.caption = std::exchange(button.text, {});
    const int node = canvas.add(parent, std::move(button));
    canvas.add(node, label);
    canvas.add(node, role);
}

void Column::button(const Widget& widget)
{
    static const std::map<QString, Look> looks{
        {"filled", Look::Filled}, {"outlined", Look::Outlined}, {"flat", Look::Flat}, {"danger", Look::Danger}};
    m_y += 14;
    Piece piece = control(widget, classes::button, take(137, 14), looks.at(widget.style));
    piece.text = widget.label.value(m_lookup);
    addButton(m_canvas, m_parent, m_app.toolkit, piece);
}

void Column::tile(const Widget& widget)
{
    constexpr int height = 350;
    const int width = (m_area.width() - cardGap) / 2;
    const QRect box = m_halfRow ? QRect(m_area.right() + 1 - width, m_y - height - cardGap, width, height)
                                : QRect(take(height, cardGap).topLeft(), QSize(width, height));
    m_halfRow = !m_halfRow;
    const int card =
        m_canvas.add(m_parent, control(widget, layoutClass("androidx.cardview.widget.CardView"), box, Look::Card));
    m_canvas.node(card).longClickable = widget.reactions.contains(ActionKind::LongPress);
    const int left = box.left() + 40;
    m_canvas.add(card, {.className = layoutClass(classes::image),
                        .box = {left, box.top() + 40, 120, 120},
                        .look = Look::Badge,
                        .caption = widget.icon});
    m_canvas.add(card,
                 {classes::text, {left, box.top() + 196, width - 70, 60}, Look::Strong, widget.label.value(m_lookup)});
    if (!widget.detail.empty()) {
        m_canvas.add(
            card,
            {classes::text, {left, box.top() + 260, width - 70, 50}, Look::Caption, widget.detail.value(m_lookup)});
    }
}

void Column::list(const Widget& widget)
{
    constexpr int mostRows = 1000;
    const int listed = static_cast<int>(widget.options.size());
    const int count =
        widget.count.empty() || listed == 0 ? listed : std::clamp(widget.count.value(m_lookup).toInt(), 0, mostRows);
    int height = 0;
    for (int index = 0; index < count; ++index) {
        height += rowHeight(widget.details.value(index % listed)) + cardGap;
    }
    const int rows = m_canvas.add(m_parent, {.className = layoutClass(classes::recycler),
                                             .box = {m_area.left(), m_y, m_area.width(), height},
                                             .id = widget.resourceId});
    for (int index = 0; index < count; ++index) {
        row(rows, widget, widget.options[index % listed], widget.details.value(index % listed), index);
    }
}

void Column::row(int parent, const Widget& widget, const QString& title, const QString& detail, int part)
{
    const bool onCard = !m_app.screens[m_visit.screen].floats();
    const QRect box = take(rowHeight(detail), onCard ? cardGap : 0);
    Piece piece = control(widget, layoutClass(classes::linear), box, onCard ? Look::Card : Look::None, part);
    if (widget.type == WidgetType::List) {
        piece.id.clear();
    }
    if (widget.reactions.empty()) {
        piece.handle = {};
    }
    const int line = m_canvas.add(parent, piece);
    m_canvas.node(line).longClickable = widget.reactions.contains(ActionKind::LongPress);
    int left = box.left() + (onCard ? 36 : 0);
    if (!widget.icon.isEmpty()) {
        m_canvas.add(line, {.className = layoutClass(classes::image),
                            .box = {left, box.center().y() - 52, 105, 105},
                            .look = Look::Badge,
                            .id = id("icon"),
                            .caption = widget.icon});
        left += 140;
    }
    const QRect words(left, box.center().y() - (detail.isEmpty() ? 29 : 58), box.right() - 30 - left, 60);
    m_canvas.add(line, {classes::text, words, Look::Strong, title, id("title")});
    if (!detail.isEmpty()) {
        m_canvas.add(line, {classes::text, words.adjusted(0, 64, 0, 54), Look::Caption, detail, id("subtitle")});
    }
}

} // namespace atlas::virt
