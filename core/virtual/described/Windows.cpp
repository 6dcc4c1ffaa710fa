#include "virtual/described/Column.h"

#include <algorithm>

namespace atlas::virt {
namespace {

constexpr int barHeight = 147;
constexpr int sideMargin = 48;

using WidgetList = std::vector<const Widget*>;

/// Lays out what surrounds a screen's content: bars and tabs, or the frame of a dialog, menu or drawer.
class WindowLayout {
public:
    WindowLayout(Canvas& canvas, const Description& app, const RunState& state, std::size_t depth)
        : m_canvas(canvas),
          m_app(app),
          m_state(state),
          m_depth(depth),
          m_visit(state.stack[depth]),
          m_screen(app.screens[m_visit.screen]),
          m_lookup(state.lookup()),
          m_compose(app.toolkit == Toolkit::Compose),
          m_loading(state.loading && depth + 1 == state.stack.size())
    {
    }

    void window()
    {
        switch (m_screen.kind) {
        case ScreenKind::Dialog:
            return dialog();
        case ScreenKind::Sheet:
            return sheet();
        case ScreenKind::Menu:
            return menu();
        case ScreenKind::Drawer:
            return drawer();
        default:
            return page(activityRoot());
        }
    }

private:
    QString layoutClass(const QString& viewClass) const { return m_compose ? classes::view : viewClass; }
    QString id(const char* name) const { return m_app.toolkit == Toolkit::Views ? m_canvas.id(name) : QString(); }
    QString systemId(const char* name) const { return m_compose ? QString() : androidId(name); }

    template <typename Predicate>
    WidgetList shown(Predicate wanted) const
    {
        WidgetList found;
        for (const int index : m_screen.widgets) {
            if (const Widget& widget = m_app.widgets[index];
                !m_loading && wanted(widget) && widget.visible.holds(m_lookup)) {
                found.push_back(&widget);
            }
        }
        return found;
    }

    WidgetList ofType(WidgetType type) const
    {
        return shown([&](const Widget& widget) { return widget.type == type; });
    }

    WidgetList content() const
    {
        return shown([&](const Widget& widget) {
            return widget.isContent() && (m_screen.kind != ScreenKind::Dialog || widget.type != WidgetType::Button);
        });
    }

    Piece control(const Widget& widget, const QString& className, const QRect& box, Look look) const
    {
        return {.className = layoutClass(className),
                .box = box,
                .look = look,
                .id = widget.resourceId,
                .description = widget.label.value(m_lookup),
                .caption = widget.icon,
                .handle = {widget.index},
                .enabled = widget.enabled.holds(m_lookup)};
    }

    int composeRoot(int parent, const QRect& box)
    {
        return m_compose ? m_canvas.add(m_canvas.add(parent, {"androidx.compose.ui.platform.ComposeView", box}),
                                        {classes::view, box})
                         : parent;
    }

    int activityRoot()
    {
        return composeRoot(m_canvas.addActivityWindow(m_screen.kind == ScreenKind::Splash ? Look::Brand : Look::Page),
                           appArea);
    }

    int contentHeight(int width) const
    {
        Canvas scratch({});
        return m_loading ? 2 * barHeight
                         : Column(scratch, m_app, m_state, m_visit, Canvas::root, {0, 0, width, 0}).add(content());
    }

    void scroller(int parent, const QRect& area, int margin, int padding)
    {
        if (m_loading) {
            m_canvas.add(parent, {"android.widget.ProgressBar",
                                  {area.center() - QPoint(63, 63), QSize(126, 126)},
                                  Look::Progress,
                                  {},
                                  id("progress")});
            return;
        }
        const int view = m_canvas.add(parent, {classes::scroll, area});
        const int holder = m_compose ? view : m_canvas.add(view, {classes::linear, area});
        const QRect start(area.left() + margin, area.top() + padding - m_visit.scroll, area.width() - 2 * margin, 0);
        const int height = Column(m_canvas, m_app, m_state, m_visit, holder, start).add(content()) + padding;
        Frame& frame = m_canvas.frame();
        frame.scrollRange = std::max(0, height - area.height());
        frame.scrollArea = frame.scrollRange > 0 ? area : QRect();
        m_canvas.node(view).scrollable = frame.scrollRange > 0;
    }

    void page(int parent)
    {
        const int whole = m_canvas.add(parent, {layoutClass(classes::group), appArea});
        QRect area = appArea.adjusted(0, statusBarHeight, 0, 0);
        if (m_screen.kind == ScreenKind::Page) {
            const WidgetList tabs = ofType(WidgetType::Tab);
            area.setTop(area.top() + barHeight + (tabs.empty() ? 0 : 126));
            const int bar = m_canvas.add(
                whole,
                {layoutClass(classes::linear), {0, 0, displayWidth, area.top()}, Look::Brand, {}, id("app_bar")});
            toolbar(bar);
            if (!tabs.empty()) {
                const QRect strip(0, area.top() - 126, displayWidth, 126);
                destinations(
                    m_canvas.add(
                        bar, {layoutClass("android.widget.HorizontalScrollView"), strip, Look::None, {}, id("tabs")}),
                    strip, tabs);
            }
        } else if (m_screen.kind == ScreenKind::Splash) {
            area.setTop(560);
        }
        const WidgetList navigation = ofType(WidgetType::Nav);
        area.setBottom(area.bottom() - (navigation.empty() ? 0 : 190));
        scroller(whole, area, sideMargin, 36);
        for (const Widget* button : ofType(WidgetType::Fab)) {
            m_canvas.add(whole, control(*button, classes::imageButton,
                                        {displayWidth - 200, area.bottom() - 200, 152, 152}, Look::Filled));
        }
        if (!navigation.empty()) {
            const QRect strip(0, area.bottom() + 1, displayWidth, 190);
            destinations(
                m_canvas.add(whole, {layoutClass(classes::frame), strip, Look::Bar, {}, id("bottom_navigation")}),
                strip, navigation);
        }
    }

    void toolbar(int parent)
    {
        const QRect box(0, statusBarHeight, displayWidth, barHeight);
        const int bar = m_canvas.add(parent, {layoutClass(classes::group), box, Look::None, {}, id("toolbar")});
        const QRect corner(box.topLeft(), QSize(barHeight, barHeight));
        const WidgetList drawers = ofType(WidgetType::Drawer);
        if (!drawers.empty()) {
            Piece opener = control(*drawers.front(), classes::imageButton, corner, Look::BarIcon);
            opener.caption = "☰";
            m_canvas.add(bar, opener);
        } else if (m_depth > 0) {
            m_canvas.add(bar, {.className = layoutClass(classes::imageButton),
                               .box = corner,
                               .look = Look::BarIcon,
                               .description = "Navigate up",
                               .caption = "←",
                               .handle = {controls::up}});
        }
        const WidgetList actions = shown(
            [](const Widget& widget) { return widget.type == WidgetType::Action || widget.type == WidgetType::Menu; });
        const int left = drawers.empty() && m_depth == 0 ? sideMargin : 168;
        const int right = displayWidth - 126 * static_cast<int>(actions.size());
        m_canvas.add(bar, {classes::text,
                           {left, box.top() + 36, right - left - 20, 75},
                           Look::Title,
                           m_screen.title.value(m_lookup)});
        const int holder = m_canvas.add(bar, {layoutClass("androidx.appcompat.widget.LinearLayoutCompat"),
                                              {right, box.top(), displayWidth - right, barHeight}});
        QRect place(right, box.top() + 10, 126, 126);
        for (const Widget* action : actions) {
            const bool overflow = action->type == WidgetType::Menu;
            Piece icon = control(*action, overflow ? classes::image : classes::button, place, Look::BarIcon);
            icon.caption = overflow ? "⋮" : icon.caption;
            m_canvas.add(holder, icon);
            place.translate(126, 0);
        }
    }

    /// Tabs, or the items of a bottom bar. The selected one is not clickable.
    void destinations(int parent, const QRect& strip, const WidgetList& items)
    {
        const int holder = m_canvas.add(parent, {layoutClass(classes::linear), strip});
        QRect cell(strip.topLeft(), QSize(strip.width() / static_cast<int>(items.size()), strip.height()));
        for (const Widget* item : items) {
            const bool tab = item->type == WidgetType::Tab;
            Piece piece = control(*item, tab ? classes::linear : classes::frame, cell, Look::Tab);
            piece.selected = item->isSelectedOn(m_visit.screen);
            piece.handle = piece.selected ? Handle() : piece.handle;
            const QRect words = cell.adjusted(20, tab ? 36 : 116, -20, tab ? -36 : -24);
            m_canvas.add(
                m_canvas.add(holder, piece),
                {.className = classes::text, .box = words, .text = piece.description, .selected = piece.selected});
            cell.translate(cell.width(), 0);
        }
    }

    void dialog()
    {
        constexpr int width = 940;
        constexpr int padding = 63;
        const QString title = m_screen.title.value(m_lookup);
        const int head = title.isEmpty() ? padding : textHeight(title, 56, width - 2 * padding) + 96;
        const int body = std::min(contentHeight(width - 2 * padding), 1500);
        const int foot = 170;
        const QRect box((displayWidth - width) / 2, (navigationBarTop - head - body - foot) / 2, width,
                        head + body + foot);
        const int panel = m_canvas.add(composeRoot(m_canvas.addDialogWindow(box), box),
                                       {layoutClass(classes::linear), box, Look::None, {}, systemId("parentPanel")});
        if (!title.isEmpty()) {
            const QRect top(box.topLeft(), QSize(width, head));
            m_canvas.add(m_canvas.add(panel, {layoutClass(classes::linear), top, Look::None, {}, systemId("topPanel")}),
                         {classes::text, top.adjusted(padding, 60, -padding, -36), Look::Heading, title,
                          systemId("alertTitle")});
        }
        const QRect middle(box.left(), box.top() + head, width, body);
        scroller(m_canvas.add(panel, {layoutClass(classes::frame), middle, Look::None, {}, systemId("contentPanel")}),
                 middle, padding, 0);
        const QRect bottom(box.left(), middle.bottom() + 1, width, foot);
        dialogButtons(
            m_canvas.add(panel, {layoutClass(classes::scroll), bottom, Look::None, {}, systemId("buttonPanel")}),
            bottom);
    }

    void dialogButtons(int parent, const QRect& area)
    {
        const int holder = m_canvas.add(parent, {layoutClass(classes::linear), area});
        const WidgetList buttons = ofType(WidgetType::Button);
        const int count = static_cast<int>(buttons.size());
        const int width = std::min(340, (area.width() - 60) / std::max(count, 1));
        for (int index = 0; index < count; ++index) {
            const Widget& button = *buttons[index];
            Column::addButton(m_canvas, holder, m_app.toolkit,
                              {.className = classes::button,
                               .box = {area.right() - 30 - width * (count - index), area.top() + 10, width, 137},
                               .look = button.style == u"danger" ? Look::Danger : Look::Flat,
                               .text = button.label.value(m_lookup),
                               .id = androidId("button") + QString::number(count - index),
                               .handle = {button.index},
                               .enabled = button.enabled.holds(m_lookup)});
        }
    }

    void sheet()
    {
        constexpr int head = 170;
        const int height = head + std::min(contentHeight(displayWidth - 2 * sideMargin) + 30, 1600);
        const QRect box(0, navigationBarTop - height, displayWidth, height);
        const int whole = composeRoot(m_canvas.addActivityWindow(Look::None), appArea);
        m_canvas.add(
            whole,
            {.className = classes::view, .box = appArea, .id = id("touch_outside"), .handle = {controls::inert}});
        const int panel =
            m_canvas.add(whole, {layoutClass(classes::frame), box, Look::Dialog, {}, id("design_bottom_sheet")});
        m_canvas.add(panel, {classes::text,
                             {sideMargin, box.top() + 56, displayWidth - 2 * sideMargin, 80},
                             Look::Heading,
                             m_screen.title.value(m_lookup),
                             id("sheet_title")});
        scroller(panel, box.adjusted(0, head, 0, 0), sideMargin, 0);
        m_canvas.frame().liveArea = box;
    }

    void menu()
    {
        const WidgetList items = ofType(WidgetType::Row);
        QRect line(555, 73, 515, 126);
        const int list = m_canvas.addPopupWindow(
            {line.topLeft(), QSize(line.width(), line.height() * std::max<int>(1, items.size()))});
        for (const Widget* item : items) {
            // A ListView handles its rows' taps itself, so they do not say that they are clickable.
            const int entry = m_canvas.add(list, {.className = layoutClass(classes::linear),
                                                  .box = line,
                                                  .handle = {item->index},
                                                  .enabled = item->enabled.holds(m_lookup)});
            m_canvas.node(entry).clickable = m_compose;
            const QRect words = line.adjusted(42, 34, -42, -34);
            const int inner = m_canvas.add(entry, {layoutClass(classes::linear), line, Look::None, {}, id("content")});
            m_canvas.add(m_canvas.add(inner, {layoutClass(classes::relative), words}),
                         {classes::text, words, Look::Body, item->label.value(m_lookup), id("title")});
            line.translate(0, line.height());
        }
    }

    /// The screen under a drawer is in the same window, so a dump still lists it.
    void drawer()
    {
        const int whole = m_canvas.add(
            activityRoot(),
            {layoutClass("androidx.drawerlayout.widget.DrawerLayout"), appArea, Look::None, {}, id("drawer_layout")});
        WindowLayout(m_canvas, m_app, m_state, m_depth - 1).page(whole);
        const QRect box(0, 0, 800, navigationBarTop);
        const int panel = m_canvas.add(whole, {layoutClass(classes::frame), box, Look::Drawer, {}, id("nav_view")});
        m_canvas.add(panel, {classes::text,
                             {sideMargin, 150, box.width() - 2 * sideMargin, 90},
                             Look::Heading,
                             m_screen.title.value(m_lookup),
                             id("nav_header")});
        scroller(panel, box.adjusted(0, 280, 0, 0), sideMargin, 0);
        m_canvas.frame().liveArea = box;
        m_canvas.frame().firstLiveNode = panel;
    }

    Canvas& m_canvas;
    const Description& m_app;
    const RunState& m_state;
    std::size_t m_depth;
    const Visit& m_visit;
    const ScreenDescription& m_screen;
    Expression::Lookup m_lookup;
    bool m_compose;
    bool m_loading;
};

} // namespace

Frame layOutScreen(const Description& app, const RunState& state, std::size_t depth)
{
    Canvas canvas(app.manifest.package);
    WindowLayout(canvas, app, state, depth).window();
    return std::move(canvas.frame());
}

} // namespace atlas::virt
