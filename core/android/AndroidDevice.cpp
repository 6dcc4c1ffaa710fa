#include "android/AndroidDevice.h"

#include "android/Eyes.h"
#include "android/Hands.h"
#include "android/HitReader.h"
#include "android/Installation.h"
#include "android/Overlays.h"
#include "android/Probe.h"
#include "android/Screenshot.h"
#include "base/Failure.h"
#include "base/Hash.h"
#include "base/Text.h"

#include <QStandardPaths>

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

/// How long after a gesture the log may take to show the crash that it caused.
constexpr Duration logLag = 1500ms;

/// Android collects every thread's stack before it reports a hang.
constexpr Duration hangReportLag = 8s;

constexpr int lookLimit = 8;

Settler::Cause causeOf(const Gesture& gesture, const Tree& screen)
{
    const auto* tap = std::get_if<gesture::Tap>(&gesture);
    const Node* target = tap != nullptr ? targetAt(screen, tap->at) : nullptr;
    // A checked text view is a list's choice, and picking it closes the list.
    const bool toggles = target != nullptr && target->checkable && !target->className.contains("CheckedTextView");
    const bool edits =
        std::holds_alternative<gesture::Type>(gesture) || std::holds_alternative<gesture::Swipe>(gesture);
    return toggles || edits ? Settler::Cause::Edit : Settler::Cause::Action;
}

std::uint64_t keyOf(const Gesture& gesture, const Tree& screen)
{
    Hash key;
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.at; }) {
                const Node* target = targetAt(screen, each.at);
                key.add(each.at.x()).add(each.at.y()).add(target != nullptr ? target->resourceId : QString());
            }
        },
        gesture);
    return key.add(gesture.index()).value();
}

class AndroidDevice final : public Device {
public:
    AndroidDevice(Transport& transport, Clock& clock, const DriverOptions& options)
        : m_launcher(transport, options.package),
          m_handset(transport, clock, options, m_launcher),
          m_withBackStack(options.withBackStack),
          m_owner(options.package)
    {
        // The log begins with its last old entry, which may be an earlier run's crash.
        m_handset.crashes().take();
    }

    DeviceInfo info() const override { return m_handset.info(); }
    Clock& clock() override { return m_handset.clock(); }
    bool hasFocus() override { return m_hands.hasFocus(m_handset.package()); }
    QByteArray screenshot() override { return takeScreenshot(m_handset.transport()); }

    void restart(Reset reset) override;
    void perform(std::span<const Gesture> gestures) override;
    Observation observe() override;
    std::shared_ptr<const Inventory> readInventory() override;

private:
    struct Sight {
        Snapshot reading;
        Focus focus;
    };

    /// What has been tried during one observation.
    struct Attempts {
        int windowless = 0;
        int notices = 0;
        bool hidKeyboard = false; ///< An app that raises it again at once gets its way.
    };

    void expect(Settler::Cause cause, std::uint64_t gesture);
    Sight lookPastObstacles();
    bool removeObstacle(const Sight& sight, Attempts& attempts);
    void endHang();
    void closeDialog(const ErrorDialog& dialog, const Tree& tree);
    bool clearSystemWindow(const Sight& sight, Attempts& attempts);
    bool hideLateKeyboard(const Tree& tree);
    bool isMidTransition(const Sight& sight);
    Foreground foregroundOf(const Sight& sight) const;
    QStringList backStack();

    Launcher m_launcher;
    Handset m_handset;
    Keyboard m_keyboard{m_handset};
    Hands m_hands{m_handset, m_keyboard};
    Eyes m_eyes{m_handset};
    bool m_withBackStack;

    Tree m_screen;   ///< As last observed; empty once a gesture may have replaced it.
    QString m_owner; ///< The package last observed.
    Duration m_actedAt{0};
    std::uint64_t m_shape = 0; ///< Of the last observation; 0 after a launch.
    std::vector<Crash> m_crashes;
    std::optional<HitReader> m_hits;
    QSet<QString> m_disagreements;
};

void AndroidDevice::restart(Reset reset)
{
    m_launcher.restart(reset);
    m_handset.reviewStall(true);
    m_handset.takeDisturbance();
    m_hands.forgetSettings();
    m_keyboard.mayShow();
    m_screen = {};
    m_shape = 0;
    m_owner = m_handset.package();
    expect(Settler::Cause::Launch, 0);
}

void AndroidDevice::perform(std::span<const Gesture> gestures)
{
    for (const Gesture& gesture : gestures) {
        // What is left would land on the launcher, or on whatever came between.
        if (m_handset.isDisturbed() || m_handset.withholdsInput()) {
            return;
        }
        m_hands.perform(gesture, m_screen, m_owner);
        const Settler::Cause cause = causeOf(gesture, m_screen);
        expect(cause, keyOf(gesture, m_screen));
        if (cause != Settler::Cause::Edit || std::holds_alternative<gesture::Swipe>(gesture)) {
            m_screen = {};
            m_hands.forgetSettings();
        }
    }
}

void AndroidDevice::expect(Settler::Cause cause, std::uint64_t gesture)
{
    m_eyes.expect(cause, gesture);
    m_actedAt = clock().now();
}

Observation AndroidDevice::observe()
{
    Sight sight = lookPastObstacles();
    Observation seen{.foreground = foregroundOf(sight), .toast = m_eyes.takeToast()};
    seen.package = sight.reading.isWhole() ? packageOf(sight.reading.tree) : sight.focus.component.package;
    if (sight.focus.component.package == seen.package) {
        seen.activity = sight.focus.component.activity;
    }
    if (seen.foreground == Foreground::OtherApp || seen.foreground == Foreground::Unreadable) {
        m_handset.crashes().await(m_actedAt + logLag);
    }
    seen.crashes = std::exchange(m_crashes, {});
    std::ranges::move(m_handset.crashes().take(), std::back_inserter(seen.crashes));
    if (const auto lines = m_handset.crashes().takeHitLines(); m_hits) {
        seen.hits = m_hits->read(lines);
    }
    if (!m_handset.crashes().works()) {
        m_handset.note(tr("The log of device %1 cannot be read, so crashes may go unnoticed.").arg(info().serial));
    }
    if (seen.foreground == Foreground::Unreadable && seen.crashes.empty()) {
        m_handset.note(whyUnreadable(sight.reading));
    }
    if (m_withBackStack) {
        seen.backStack = backStack();
    }
    m_handset.reviewStall(!seen.crashes.empty());
    seen.disturbed = m_handset.takeDisturbance();
    m_owner = seen.package;
    m_screen = seen.tree = std::move(sight.reading.tree);
    m_shape = Settler::shapeOf(m_screen);
    return seen;
}

std::shared_ptr<const Inventory> AndroidDevice::readInventory()
{
    try {
        auto inventory = std::make_shared<const Inventory>(pullInventory(m_handset.transport(), m_launcher.package()));
        // What a process logged before this run is not its coverage, and the lines before that are not lost.
        std::ranges::move(m_handset.crashes().take(), std::back_inserter(m_crashes));
        m_hits.emplace(inventory->build()).read(m_handset.crashes().takeHitLines());
        return inventory;
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::BadInput && failure.kind() != Failure::Kind::Blocked) {
            throw;
        }
        m_handset.note(tr("The app's APK could not be read, so activities and methods are not counted. %1 %2")
                           .arg(failure.message(), failure.remedy())
                           .trimmed());
        return nullptr;
    }
}

AndroidDevice::Sight AndroidDevice::lookPastObstacles()
{
    Attempts attempts;
    for (int looks = 1;; ++looks) {
        endHang();
        m_keyboard.hideIfShown();
        Sight sight{m_eyes.look()};
        sight.focus = m_handset.focus();
        if (looks < lookLimit && removeObstacle(sight, attempts)) {
            continue;
        }
        if (sight.focus.errorDialog()) {
            throw Failure(Failure::Kind::Blocked,
                          tr("Device %1 keeps showing the dialog '%2'.").arg(info().serial, sight.focus.window),
                          tr("Close it on the device, or restart the device."));
        }
        // Where nothing has changed behind a notice, it may have come first and taken the gesture.
        if (attempts.notices > 0 && Settler::shapeOf(sight.reading.tree) == m_shape) {
            m_handset.disturb();
        }
        return sight;
    }
}

/// Returns whether the screen is worth another look.
bool AndroidDevice::removeObstacle(const Sight& sight, Attempts& attempts)
{
    const Tree& tree = sight.reading.tree;
    if (const auto dialog = sight.focus.errorDialog()) {
        closeDialog(*dialog, tree);
        return true;
    }
    // A dialog that came between the reading and the question, or went, has no title to go by.
    if (m_handset.crashes().appHangs() || withIdPart(tree, "android:id/aerr_") != nullptr) {
        return true;
    }
    if (clearSystemWindow(sight, attempts)) {
        return true;
    }
    if (sight.reading.result == Snapshot::Result::NoWindow) {
        // The screen may be off. And Android notices a hang only when an event waits, so the app is sent a mute key.
        m_handset.press(Key::WakeUp);
        m_handset.press(Key::Control);
        return ++attempts.windowless < 3;
    }
    if (!attempts.hidKeyboard && hideLateKeyboard(tree)) {
        attempts.hidKeyboard = true;
        return true;
    }
    return sight.reading.isWhole() && isMidTransition(sight);
}

void AndroidDevice::endHang()
{
    CrashWatch& watch = m_handset.crashes();
    if (m_handset.takeStall()) {
        watch.await(clock().now() + hangReportLag);
    }
    if (watch.appHangs()) {
        std::ranges::move(watch.take(), std::back_inserter(m_crashes));
        m_launcher.stop();
    }
}

void AndroidDevice::closeDialog(const ErrorDialog& dialog, const Tree& tree)
{
    const bool ours = m_handset.crashes().isAppsProcess(dialog.process);
    if (!ours) {
        m_handset.disturb();
    } else if (m_crashes.empty()) {
        m_handset.crashes().await(clock().now() + logLag);
        m_handset.crashes().addUnlogged(dialog);
        m_crashes = m_handset.crashes().take();
    }
    // Another app that hangs is left to recover.
    const Node* button = withIdPart(tree, !ours && dialog.kind == CrashKind::Hang ? ":id/aerr_wait" : ":id/aerr_close");
    if (button != nullptr) {
        m_handset.tap(button->bounds.center());
    } else if (ours) {
        m_launcher.stop();
    } else {
        m_handset.press(Key::Back);
    }
    m_eyes.expect(Settler::Cause::Action, 0);
}

/// Returns whether the lock screen or a notice was in the way.
bool AndroidDevice::clearSystemWindow(const Sight& sight, Attempts& attempts)
{
    const Tree& tree = sight.reading.tree;
    const bool tookTheInput = sight.focus.inputOwner().isEmpty();
    const bool mayBeLocked =
        (tookTheInput || packageOf(tree) == systemUiPackage) && packageOf(tree) != m_handset.package();
    const bool wasLocked = mayBeLocked && unlock(m_handset);
    if (!wasLocked) {
        if (!isSystemNotice(tree, sight.focus, m_handset.package()) || ++attempts.notices > 3) {
            return false;
        }
        dismissNotice(m_handset, tree, sight.focus);
    }
    // A launch goes ahead behind the lock screen or the shade, but gestures do not. Other notices follow a gesture.
    if (m_shape != 0 && (wasLocked || tookTheInput)) {
        m_handset.disturb();
    }
    m_keyboard.mayShow();
    m_eyes.expect(Settler::Cause::Action, 0);
    return true;
}

/// A screen that focuses a field as it opens raises the keyboard a moment later, which moves or hides its widgets.
bool AndroidDevice::hideLateKeyboard(const Tree& tree)
{
    if (std::ranges::none_of(tree.nodes, [](const Node& node) { return node.focused && isTextField(node); })) {
        return false;
    }
    const std::uint64_t shape = Settler::shapeOf(tree);
    if (shape == m_shape ? !m_handset.isKeyboardShown() : !m_keyboard.awaitShown(shape, m_actedAt)) {
        return false;
    }
    m_keyboard.hide();
    return true;
}

/// The tree and the focus are read at different moments. Where they still disagree on a second look, as with a window
/// that one app shows inside another, the tree is believed from then on.
bool AndroidDevice::isMidTransition(const Sight& sight)
{
    const QString shown = packageOf(sight.reading.tree);
    const Component& focused = sight.focus.component;
    if (focused.isEmpty() || (shown == m_handset.package()) == (focused.package == m_handset.package())) {
        return false;
    }
    const QString disagreement = shown + ' ' + focused.text();
    const bool isNew = !m_disagreements.contains(disagreement);
    m_disagreements << disagreement;
    return isNew;
}

Foreground AndroidDevice::foregroundOf(const Sight& sight) const
{
    const Component& focused = sight.focus.component;
    if (!sight.reading.isWhole()) {
        return focused.isEmpty() || focused.package == m_handset.package() ? Foreground::Unreadable
                                                                           : Foreground::OtherApp;
    }
    if (packageOf(sight.reading.tree) == m_handset.package()) {
        return Foreground::App;
    }
    return isPermissionDialog(sight.reading.tree, sight.focus) ? Foreground::PermissionDialog : Foreground::OtherApp;
}

QStringList AndroidDevice::backStack()
{
    QStringList activities;
    for (const StackedActivity& each :
         parseBackStack(runShell(m_handset.transport(), "dumpsys activity activities").text())) {
        if (each.component.package == m_handset.package()) {
            activities << each.component.activity;
        }
    }
    return activities;
}

} // namespace

QString defaultUndoFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/droidatlas/undo";
}

std::unique_ptr<Device> openAndroidDevice(Transport& transport, Clock& clock, const DriverOptions& options)
{
    return std::make_unique<AndroidDevice>(transport, clock, options);
}

} // namespace atlas
