#include "virtual/DirectDevice.h"

#include "base/Overloaded.h"
#include "virtual/Painter.h"

#include <algorithm>

namespace atlas::virt {
namespace {

constexpr Duration gestureLength{600};
constexpr Duration idleTimeout{10'000};

} // namespace

DirectDevice::DirectDevice(std::unique_ptr<App> app, DirectOptions options)
    : m_options(std::move(options)), m_clock(0, m_options.stop), m_system(onlyApp(std::move(app)), m_clock, {})
{
}

DeviceInfo DirectDevice::info() const
{
    return {.serial = m_options.serial,
            .model = "Virtual phone",
            .apiLevel = SystemOptions().apiLevel,
            .physical = false,
            .driver = m_options.resident ? "resident" : "stock",
            .seesToasts = m_options.resident,
            .typesUnicode = m_options.resident};
}

void DirectDevice::spend(Duration cost)
{
    m_clock.wait(cost);
    m_system.update();
}

void DirectDevice::restart(Reset reset)
{
    spend(reset == Reset::Clear ? m_options.costs.clear : m_options.costs.forceStop);
    m_system.forceStop(app());
    if (reset == Reset::Clear) {
        app().clearData();
    }
    spend(m_options.costs.launch);
    m_system.launch(app());
}

void DirectDevice::tap(QPoint at)
{
    spend(m_options.costs.input);
    m_system.tap(at);
}

void DirectDevice::type(const gesture::Type& typing)
{
    if (typing.secret && !hasFocus()) {
        return;
    }
    if (m_options.resident) {
        spend(m_options.costs.input * 2);
        if (const int node = m_system.frame().touchedNode(typing.at); node >= 0) {
            m_system.setText(node, typing.text);
        }
        return;
    }
    tap(typing.at);
    if (typing.oldLength > 0) {
        spend(m_options.costs.input);
        m_system.press(EditKey::SelectAll);
        m_system.press(EditKey::Delete);
    }
    if (!typing.text.isEmpty()) {
        spend(m_options.costs.input + m_options.costs.character * typing.text.size());
    }
    // `input text` types nothing at all when one character is missing from its key map.
    if (std::ranges::all_of(typing.text, [](QChar character) { return character >= u' ' && character <= u'~'; })) {
        m_system.type(typing.text);
    }
}

void DirectDevice::hideKeyboard()
{
    if (m_system.keyboardShown()) {
        spend(m_options.costs.query + m_options.costs.input);
        m_system.hideKeyboard();
    }
}

void DirectDevice::perform(std::span<const Gesture> gestures)
{
    for (const Gesture& next : gestures) {
        std::visit(Overloaded{[&](const gesture::Tap& touch) { tap(touch.at); },
                              [&](const gesture::LongPress& press) {
                                  spend(m_options.costs.input + gestureLength);
                                  m_system.longPress(press.at);
                              },
                              [&](const gesture::Swipe& swipe) {
                                  spend(m_options.costs.input + gestureLength);
                                  m_system.swipe(swipe.from, swipe.to);
                              },
                              [&](const gesture::Type& typing) { type(typing); },
                              [&](const gesture::Enter& enter) {
                                  tap(enter.at);
                                  spend(m_options.costs.input);
                                  m_system.enter();
                              },
                              [&](const gesture::Back&) {
                                  spend(m_options.costs.input);
                                  m_system.back();
                              }},
                   next);
        hideKeyboard();
    }
}

Observation DirectDevice::observe()
{
    // The stock dump waits for the screen to be idle. The resident driver needs two readings that agree.
    spend(m_options.costs.query + (m_options.resident ? m_options.costs.residentTree * 2 : m_options.costs.dump));
    if (m_system.troubledApp()) {
        spend(m_options.costs.input);
        m_system.closeErrorDialog();
    }
    if (!m_options.resident && m_system.window().restless) {
        spend(idleTimeout);
    }
    Observation seen{.package = m_system.package(), .activity = m_system.activity()};
    if (m_system.front() == Front::Permission) {
        seen.foreground = Foreground::PermissionDialog;
    } else if (m_system.front() != Front::App) {
        seen.foreground = Foreground::OtherApp;
    } else if (const QString owner = windowOwner(); owner != seen.package) {
        const bool asks = std::ranges::any_of(m_system.frame().tree.nodes, [](const Node& node) {
            return node.resourceId.contains(":id/permission_allow");
        });
        seen.foreground = asks ? Foreground::PermissionDialog : Foreground::OtherApp;
        seen.package = owner;
        seen.activity.clear();
    } else if (!m_options.resident && m_system.window().restless) {
        seen.foreground = Foreground::Unreadable;
    }
    if (seen.foreground != Foreground::Unreadable) {
        seen.tree = m_options.resident ? m_system.frame().tree : stockView(m_system.frame().tree);
    }
    if (app().running()) {
        seen.backStack = app().activities();
    }
    for (const Happening& happening : m_system.takeHappenings()) {
        if (happening.kind == Happening::Kind::Crashed) {
            seen.crashes.push_back(happening.crash);
        } else if (happening.kind == Happening::Kind::Toast && m_options.resident) {
            seen.toast = happening.toast;
        }
    }
    return seen;
}

bool DirectDevice::hasFocus()
{
    spend(m_options.costs.query);
    return m_system.front() == Front::App && windowOwner() == m_system.package();
}

/// A recording also holds the pages of Settings and of the permission dialog to which its app led.
QString DirectDevice::windowOwner()
{
    const std::vector<Node>& nodes = m_system.frame().tree.nodes;
    return nodes.empty() || nodes.front().package.isEmpty() ? m_system.package() : nodes.front().package;
}

QByteArray DirectDevice::screenshot()
{
    spend(m_options.costs.screenshot);
    return m_options.screenshots && !m_system.window().secure ? toPng(paintScreen(m_system)) : QByteArray();
}

} // namespace atlas::virt
