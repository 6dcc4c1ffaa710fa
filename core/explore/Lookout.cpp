#include "explore/Lookout.h"

#include "base/Hash.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration longestLoading = 25s;
constexpr int mostPermissionDialogs = 12;

std::uint64_t layoutHash(const View& view)
{
    Hash hash;
    hash.add(view.activity);
    for (const Node& node : view.tree.nodes) {
        hash.add(node.className).add(node.resourceId);
    }
    return hash.value();
}

} // namespace

void Lookout::beginStep(Mode mode)
{
    m_mode = mode;
    m_toast.clear();
    m_disturbed = false;
    m_crash.reset();
    m_glimpses.clear();
}

void Lookout::observe()
{
    Observation observation = m_device.observe();
    m_secrets.redact(observation);
    m_disturbed |= observation.disturbed;
    if (!observation.toast.isEmpty()) {
        m_toast = observation.toast;
    }
    if (!m_crash && !observation.crashes.empty()) {
        m_crash = observation.crashes.front();
    }
    Hits both{.build = observation.hits.build, .lostLines = m_hits.lostLines + observation.hits.lostLines};
    std::ranges::set_union(m_hits.methods, observation.hits.methods, std::back_inserter(both.methods));
    m_hits = std::move(both);
    m_view = {observation.foreground, observation.package, observation.activity, observation.backStack,
              std::move(observation.tree)};
    m_page = readPage(m_view.tree);
    m_screenshot.reset();
}

bool Lookout::answerPermissionDialog(bool backFailed)
{
    const auto button = m_view.foreground == Foreground::PermissionDialog
                            ? permissionButton(m_view.tree, m_mode == Mode::Test)
                            : std::nullopt;
    if (button) {
        // From API 30 a second refusal is for good, and not every phone lets adb undo that. Back refuses only for now.
        const Gesture answer =
            button->isForGood && !backFailed ? Gesture(gesture::Back{}) : gesture::Tap{button->bounds.center()};
        m_device.perform({&answer, 1});
    }
    return button.has_value();
}

void Lookout::look()
{
    const Duration start = clock().now();
    int dialogs = 0;
    for (observe(); !m_crash; observe()) {
        if (dialogs < mostPermissionDialogs && answerPermissionDialog(dialogs >= mostPermissionDialogs / 2)) {
            ++dialogs;
            continue;
        }
        if (!inApp() || !m_page.loading || m_endlessLoaders.contains(layoutHash(m_view))) {
            break;
        }
        const Duration waited = clock().now() - start;
        if (waited > longestLoading) {
            // It is a screen after all, and need not be waited for again.
            m_endlessLoaders.insert(layoutHash(m_view));
            break;
        }
        clock().wait(std::max<Duration>(100ms, waited / 4));
    }
    m_resultShown = false;
    show(false, false);
}

void Lookout::showResult(bool urgent)
{
    m_resultShown = m_resultShown || show(true, urgent);
}

bool Lookout::show(bool isResult, bool urgent)
{
    const bool pictured = m_spectator.show && m_spectator.wantsScreenshots();
    const bool affordable = m_screenshot || !m_spectator.sparesTheDevice || clock().now() >= m_nextScreenshot;
    if (!m_spectator.show || (pictured && !affordable && !urgent)) {
        return false;
    }
    m_spectator.show(m_view, pictured ? m_secrets.mask(screenshot(), m_view.tree) : QByteArray(), isResult);
    return true;
}

bool Lookout::perform(std::span<const Gesture> gestures)
{
    const Tree before = m_view.tree;
    m_device.perform(gestures);
    look();
    return m_view.tree != before;
}

void Lookout::glimpse()
{
    if (m_glimpses.empty() || m_glimpses.back().tree != m_view.tree) {
        m_glimpses.push_back(m_view);
    }
}

const QByteArray& Lookout::screenshot()
{
    if (!m_screenshot) {
        // A phone can take a second over one, so being watched is allowed a fifth of its time.
        const Duration start = clock().now();
        m_screenshot = m_device.screenshot();
        m_nextScreenshot = start + 5 * (clock().now() - start);
    }
    return *m_screenshot;
}

QByteArray Lookout::photograph()
{
    // A dump holds nothing of the form behind a dialog, and nothing sure of a screen that never went idle.
    const auto read = m_view.foreground == Foreground::Unreadable ? QRect()
                      : m_page.dialog                             ? std::optional(m_page.bounds)
                                                                  : std::nullopt;
    return m_secrets.mask(screenshot(), m_view.tree, read);
}

} // namespace atlas
