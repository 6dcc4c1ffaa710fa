#include "virtual/described/Column.h"

#include <algorithm>
#include <utility>

namespace atlas::virt {
namespace {

constexpr int fieldHeight = 147;
constexpr int inputGap = 30;
constexpr int captionHeight = 56;

QString shownText(const Widget& widget, const QString& value)
{
    return widget.password ? QString(value.size(), QChar(0x2022)) : value;
}

} // namespace

void Column::caption(const Widget& widget)
{
    if (!widget.label.empty()) {
        m_canvas.add(m_parent, {classes::text, take(captionHeight, 6), Look::Caption, widget.label.value(m_lookup)});
    }
}

void Column::error(Slot slot)
{
    const auto found = m_visit.errors.find(slot);
    if (found != m_visit.errors.end() && !found->second.setError) {
        const QString& words = found->second.text;
        m_canvas.add(m_parent, {classes::text, take(textHeight(words, 34, m_area.width()) + 8, 16), Look::Error, words,
                                id(slot < 0 ? "error" : "textinput_error")});
    }
}

void Column::field(const Widget& widget)
{
    const QString& value = m_state.values[widget.slot];
    const QString label = widget.label.value(m_lookup);
    const auto problem = m_visit.errors.find(widget.slot);
    const bool faulty = problem != m_visit.errors.end();
    if (!m_compose) {
        caption(widget);
    }
    Piece piece = control(widget, classes::editText, take(m_compose ? fieldHeight + 40 : fieldHeight, 8), Look::Field);
    const QRect box = piece.box;
    const bool showsHint = value.isEmpty() && !m_compose && !widget.placeholder.isEmpty();
    piece.text = showsHint ? widget.placeholder : shownText(widget, value);
    piece.level = faulty ? 1 : 0;
    // Views wrap the field as TextInputLayout does. Compose puts the label inside it.
    const int parent =
        m_compose ? m_parent : m_canvas.add(m_canvas.add(m_parent, {classes::linear, box}), {classes::frame, box});
    const int index = m_canvas.add(parent, std::move(piece));
    Node& node = m_canvas.node(index);
    node.hint = m_compose ? QString() : widget.placeholder;
    node.showingHint = showsHint;
    node.password = widget.password;
    node.longClickable = true;
    node.focused = m_visit.focus == widget.slot;
    node.inputType = m_compose ? 0 : widget.inputType;
    node.maxLength = widget.maxLength;
    node.error = faulty && problem->second.setError ? problem->second.text : QString();
    if (m_compose) {
        const QRect inside(box.left() + 42, box.top() + (value.isEmpty() ? 68 : 14), box.width() - 84, 50);
        m_canvas.add(index, {classes::text, inside, Look::Caption, label.isEmpty() ? widget.placeholder : label});
    }
    error(widget.slot);
    m_y += inputGap - 8;
}

void Column::chooser(const Widget& widget)
{
    caption(widget);
    const QString& value = m_state.values[widget.slot];
    Piece piece = control(widget, "android.widget.Spinner", take(fieldHeight, inputGap), Look::DropDown);
    const QString shown = value.isEmpty() ? widget.placeholder : value;
    piece.level = value.isEmpty() ? 0 : 1;
    if (widget.type != WidgetType::Spinner) {
        piece.className = classes::button;
        piece.text = shown;
        addButton(m_canvas, m_parent, m_app.toolkit, piece);
    } else if (widget.style == u"exposed") {
        piece.text = shown;
        m_canvas.add(m_parent, piece);
    } else {
        piece.caption = shown;
        m_canvas.add(m_canvas.add(m_parent, piece), {classes::text, piece.box.adjusted(42, 44, -126, -44), Look::None,
                                                     shown, m_compose ? QString() : androidId("text1")});
    }
}

void Column::checkable(int parent, Piece piece)
{
    if (!m_compose) {
        m_canvas.add(parent, std::move(piece));
        return;
    }
    const Piece label{classes::text, piece.box.adjusted(84, 30, 0, -30), Look::None, piece.text};
    const Piece role{std::exchange(piece.className, classes::view), piece.box};
    piece.caption = std::exchange(piece.text, {});
    const int node = m_canvas.add(parent, std::move(piece));
    m_canvas.add(node, label);
    m_canvas.add(node, role);
}

void Column::toggleRow(const Widget& widget)
{
    const QString detail = widget.detail.value(m_lookup);
    const QRect box = take(detail.isEmpty() ? 150 : 190, 8);
    const bool on = isTrue(m_state.values[widget.slot]);
    Piece whole = control(widget, layoutClass(classes::linear), box, Look::None);
    Piece thumb{.className = layoutClass("android.widget.Switch"),
                .box = {box.right() - 146, box.center().y() - 63, 147, 126},
                .look = Look::Switch,
                .id = std::exchange(whole.id, {}),
                .checked = on,
                .enabled = whole.enabled};
    // In a preference the row takes the tap and the switch only shows the state. In Compose it is the other way round.
    if (m_compose) {
        std::swap(whole.handle, thumb.handle);
    }
    const int line = m_canvas.add(m_parent, whole);
    const QRect words(box.left(), box.center().y() - (detail.isEmpty() ? 29 : 56), box.width() - 190, 58);
    const int texts = m_compose ? line : m_canvas.add(line, {classes::relative, box.adjusted(0, 0, -190, 0)});
    m_canvas.add(texts, {classes::text, words, Look::Body, widget.label.value(m_lookup),
                         m_compose ? QString() : androidId("title")});
    if (!detail.isEmpty()) {
        m_canvas.add(texts, {classes::text, words.adjusted(0, 62, 0, 54), Look::Caption, detail,
                             m_compose ? QString() : androidId("summary")});
    }
    m_canvas.add(
        m_compose
            ? line
            : m_canvas.add(line, {.className = classes::linear, .box = thumb.box, .id = androidId("widget_frame")}),
        thumb);
}

void Column::radio(const Widget& widget)
{
    constexpr int height = 110;
    constexpr int mostInLine = 6;
    caption(widget);
    const int count = static_cast<int>(widget.options.size());
    const int columns = widget.style == u"inline" ? std::min(count, mostInLine) : 1;
    const QRect box = take(height * ((count + columns - 1) / columns), 8);
    const int group =
        m_canvas.add(m_parent, {.className = layoutClass(classes::radioGroup), .box = box, .id = widget.resourceId});
    const int width = box.width() / columns;
    for (int index = 0; index < count; ++index) {
        const QRect cell(box.left() + width * (index % columns), box.top() + height * (index / columns), width, height);
        Piece option = control(widget, classes::radioButton, cell, Look::Radio, index);
        option.text = widget.options[index];
        option.id = widget.optionIds.value(index);
        option.checked = m_state.values[widget.slot] == option.text;
        checkable(group, std::move(option));
    }
}

void Column::slider(const Widget& widget)
{
    caption(widget);
    const double value = m_state.values[widget.slot].toDouble();
    Piece piece = control(widget, "android.widget.SeekBar", take(110, inputGap), Look::Slider);
    piece.text = QString::number(value, 'f', 1);
    piece.level = std::clamp((value - widget.min) / (widget.max - widget.min), 0.0, 1.0);
    m_canvas.node(m_canvas.add(m_parent, piece)).clickable = false;
}

void Column::keypad(const Widget& widget)
{
    constexpr int pitch = 190;
    caption(widget);
    m_canvas.add(m_parent, {classes::text, take(130, inputGap), Look::Centred,
                            shownText(widget, m_state.values[widget.slot]), widget.resourceId});
    const QRect box = take(pitch * 4, inputGap);
    const int grid =
        m_canvas.add(m_parent, {.className = layoutClass("android.widget.GridLayout"), .box = box, .id = id("keypad")});
    const std::array keys{1, 2, 3, 4, 5, 6, 7, 8, 9, -1, 0, backspaceKey};
    const int width = box.width() / 3;
    for (int place = 0; place < std::ssize(keys); ++place) {
        const QRect cell(box.left() + width * (place % 3) + 12, box.top() + pitch * (place / 3) + 12, width - 24,
                         pitch - 24);
        Piece key = control(widget, classes::button, cell, Look::Tonal, keys[place]);
        if (keys[place] == backspaceKey) {
            key.className = layoutClass(classes::imageButton);
            key.id = id("key_backspace");
            key.description = "Backspace";
            key.caption = "⌫";
            m_canvas.add(grid, key);
        } else if (keys[place] >= 0) {
            key.text = QString::number(keys[place]);
            key.id = id(qPrintable("key_" + key.text));
            addButton(m_canvas, grid, m_app.toolkit, key);
        }
    }
}

} // namespace atlas::virt
