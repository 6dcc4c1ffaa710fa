#include "base/Numbers.h"
#include "virtual/described/DescribedApp.h"

#include <algorithm>

namespace atlas::virt {
namespace {

constexpr int touchSlop = 21;

} // namespace

int& DescribedApp::scrollOffset()
{
    return m_state.picker ? m_state.picker->scroll : m_state.stack.back().scroll;
}

const Widget* DescribedApp::widgetOf(int node)
{
    if (node < frame().firstLiveNode || node >= std::ssize(frame().details) || !frame().tree.nodes[node].enabled) {
        return nullptr;
    }
    const int control = frame().details[node].handle.control;
    return control >= 0 && control < std::ssize(m_app.widgets) ? &m_app.widgets[control] : nullptr;
}

void DescribedApp::tap(QPoint at)
{
    if (!frame().liveArea.contains(at)) {
        back();
        return;
    }
    const int node = frame().touchedNode(at);
    if (node < 0) {
        return;
    }
    const Handle handle = frame().details[node].handle;
    if (m_state.picker) {
        usePicker(handle);
    } else if (handle.control == controls::up) {
        back();
    } else if (const Widget* widget = widgetOf(node)) {
        use(*widget, node, at);
    }
}

void DescribedApp::use(const Widget& widget, int node, QPoint at)
{
    const Detail detail = frame().details[node];
    const int part = detail.handle.part;
    const QString value = widget.isInput() ? m_state.values[widget.slot] : QString();
    switch (widget.type) {
    case WidgetType::Field:
        m_state.stack.back().focus = widget.slot;
        break;
    case WidgetType::Checkbox:
    case WidgetType::Switch:
        change(widget, truthText(!isTrue(value)));
        break;
    case WidgetType::Radio:
        change(widget, widget.options[part]);
        break;
    case WidgetType::Spinner:
    case WidgetType::Date:
    case WidgetType::Time:
        m_state.picker = openPicker(widget, value, detail.box);
        break;
    case WidgetType::Slider:
        slide(widget, node, at.x());
        break;
    case WidgetType::Keypad:
        change(widget, part == backspaceKey ? value.left(value.size() - 1)
                                            : (value + QString::number(part)).left(widget.maxLength));
        break;
    default:
        act(widget, ActionKind::Tap, part);
    }
    m_frame.reset();
}

void DescribedApp::usePicker(Handle handle)
{
    Picker& picker = *m_state.picker;
    const Widget& widget = m_app.widgets[picker.widget];
    m_frame.reset();
    if (handle.control == controls::stepDown || handle.control == controls::stepUp) {
        stepPicker(picker, widget, handle.part, handle.control == controls::stepUp ? 1 : -1);
    } else if (handle.control == controls::day) {
        picker.parts[1] = handle.part;
    } else if (handle.control == controls::cancel) {
        m_state.picker.reset();
    } else if (handle.control != controls::inert) {
        const QString value =
            handle.control == controls::option ? widget.options[handle.part] : pickedValue(picker, widget);
        m_state.picker.reset();
        change(widget, value);
    }
}

bool DescribedApp::act(const Widget& widget, ActionKind action, int part)
{
    if (!widget.reactions.contains(action)) {
        return false;
    }
    if (widget.isRisky(action)) {
        m_ledger.riskyTaps << widget.name();
    }
    if (widget.type == WidgetType::List) {
        m_state.values[itemSlot] = widget.options[part % widget.options.size()];
    }
    m_state.stack.back().errors.clear();
    m_frame.reset();
    react(widget.reactions, action, widget.allErrors);
    return true;
}

void DescribedApp::change(const Widget& widget, const QString& value)
{
    if (std::exchange(m_state.values[widget.slot], value) == value) {
        return;
    }
    if (widget.risky) {
        m_ledger.riskyTaps << widget.name();
    }
    // Android clears a setError on the next edit, while an error label stays until the app checks again.
    auto& errors = m_state.stack.back().errors;
    if (const auto error = errors.find(widget.slot);
        error != errors.end() && (error->second.setError || widget.reactions.contains(ActionKind::Set))) {
        errors.erase(error);
    }
    m_frame.reset();
    react(widget.reactions, ActionKind::Set);
}

void DescribedApp::slide(const Widget& widget, int node, int x)
{
    constexpr int padding = 42;
    const QRect track = frame().details[node].box.adjusted(padding, 0, -padding, 0);
    const double level = std::clamp((x - track.left()) / static_cast<double>(track.width()), 0.0, 1.0);
    change(widget, QString::number(widget.min + qRound(level * (widget.max - widget.min))));
}

void DescribedApp::longPress(QPoint at)
{
    const int node = frame().touchedNode(at);
    const Widget* widget = widgetOf(node);
    // A view with no long-click listener takes the release as a click.
    if (!widget || !act(*widget, ActionKind::LongPress, frame().details[node].handle.part)) {
        tap(at);
    }
}

void DescribedApp::swipe(QPoint from, QPoint to)
{
    const QPoint path = to - from;
    const int node = frame().touchedNode(from);
    const Widget* widget = widgetOf(node);
    if (std::abs(path.x()) > std::abs(path.y())) {
        if (widget && widget->type == WidgetType::Slider) {
            slide(*widget, node, to.x());
        } else if (widget && std::abs(path.x()) > displayWidth / 3) {
            act(*widget, ActionKind::Swipe, frame().details[node].handle.part);
        }
    } else if (frame().scrollArea.contains(from) && std::abs(path.y()) > touchSlop) {
        // The content follows the finger only once it has left the slop.
        const int distance = path.y() - (path.y() > 0 ? touchSlop : -touchSlop);
        scrollOffset() = std::clamp(scrollOffset() - distance, 0, frame().scrollRange);
        m_frame.reset();
    } else if (m_state.picker && node >= 0 &&
               frame().tree.nodes[frame().tree.nodes[node].parent].className.endsWith(u"NumberPicker")) {
        constexpr int wheelPitch = 158;
        stepPicker(*m_state.picker, m_app.widgets[m_state.picker->widget], frame().details[node].handle.part,
                   -path.y() / wheelPitch);
        m_frame.reset();
    }
}

void DescribedApp::back()
{
    m_frame.reset();
    if (m_state.picker) {
        m_state.picker.reset();
    } else if (std::exchange(m_state.loading, false)) {
        m_pending = nullptr;
    } else if (top().reactions.contains(ActionKind::Back)) {
        react(top().reactions, ActionKind::Back);
    } else {
        m_state.stack.pop_back();
    }
}

void DescribedApp::enter()
{
    const int field = frame().focusedField();
    const Widget* widget = widgetOf(field);
    if (!widget || act(*widget, ActionKind::Enter, 0)) {
        return;
    }
    // With no action of its own, the key is "Next".
    for (int node = field + 1; node < std::ssize(frame().details); ++node) {
        if (const Widget* next = widgetOf(node); next && next->type == WidgetType::Field) {
            m_state.stack.back().focus = next->slot;
            m_frame.reset();
            return;
        }
    }
}

QString DescribedApp::textOf(int node)
{
    const Widget* widget = widgetOf(node);
    return widget && widget->isInput() ? m_state.values[widget->slot] : QString();
}

bool DescribedApp::setText(int node, const QString& text)
{
    const Widget* widget = widgetOf(node);
    if (widget && widget->type == WidgetType::Slider) {
        const auto wanted = toNumber(text);
        if (wanted) {
            change(*widget, QString::number(static_cast<int>(std::clamp<double>(*wanted, widget->min, widget->max))));
        }
        return wanted.has_value();
    }
    if (!widget || widget->type != WidgetType::Field) {
        return false;
    }
    QString accepted = text;
    accepted.removeIf(
        [&](QChar character) { return !widget->allowed.isEmpty() && !widget->allowed.contains(character); });
    change(*widget, accepted.left(widget->maxLength));
    return true;
}

} // namespace atlas::virt
