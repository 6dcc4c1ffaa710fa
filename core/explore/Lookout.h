#pragma once

#include "explore/Secrets.h"
#include "explore/Task.h"

#include <functional>
#include <set>

namespace atlas {

/// Hears of observations as they are made, on the runner's thread. One who wants screenshots hears of fewer.
struct Spectator {
    std::function<bool()> wantsScreenshots;
    std::function<void(const View& view, const QByteArray& screenshot, bool isResult)> show;
    bool sparesTheDevice = true; ///< A demo that is slowed down for watching has time for every screenshot.
};

/// A runner's eyes. It sees only settled screens, free of secrets, with permission dialogs answered.
class Lookout {
public:
    Lookout(Device& device, const Secrets& secrets, Spectator spectator)
        : m_device(device), m_secrets(secrets), m_spectator(std::move(spectator))
    {
    }

    /// Forgets the toast, crash and glimpses of the step before.
    void beginStep(Mode mode);

    void look();

    /// Performs the gestures and looks. Returns whether the screen changed.
    bool perform(std::span<const Gesture> gestures);
    bool perform(const Gesture& gesture) { return perform({&gesture, 1}); }

    /// Shows the spectator where the step has ended. Unless it is `urgent`, only if a screenshot can be afforded.
    void showResult(bool urgent);

    /// Keeps the present view as more of the step's screen.
    void glimpse();

    /// A screenshot that may be kept.
    QByteArray photograph();

    const View& view() const { return m_view; }
    const Page& page() const { return m_page; }
    bool inApp() const { return m_view.foreground == Foreground::App && !m_crash; }
    bool disturbed() const { return m_disturbed; }
    const QString& toast() const { return m_toast; }
    const std::optional<Crash>& crash() const { return m_crash; }
    std::vector<View> takeGlimpses() { return std::exchange(m_glimpses, {}); }
    Hits takeHits() { return std::exchange(m_hits, {}); }
    Clock& clock() { return m_device.clock(); }

private:
    void observe();
    bool answerPermissionDialog(bool backFailed);
    const QByteArray& screenshot();
    bool show(bool isResult, bool urgent);

    Device& m_device;
    const Secrets& m_secrets;
    Spectator m_spectator;
    Mode m_mode = Mode::Browse;

    View m_view;
    Page m_page;
    std::optional<QByteArray> m_screenshot;
    Duration m_nextScreenshot{};
    bool m_resultShown = true;
    QString m_toast;
    bool m_disturbed = false;
    std::optional<Crash> m_crash;
    std::vector<View> m_glimpses;
    Hits m_hits;
    std::set<std::uint64_t> m_endlessLoaders;
};

} // namespace atlas
