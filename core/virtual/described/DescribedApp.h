#pragma once

#include "base/Random.h"
#include "virtual/described/RunState.h"

#include <utility>

namespace atlas::virt {

/// Runs a description.
class DescribedApp final : public App {
public:
    explicit DescribedApp(Description description);

    const Manifest& manifest() const override { return m_app.manifest; }
    void advance(Duration now) override;
    void launch() override;
    void stop() override;
    void clearData() override;
    bool running() const override { return !m_state.stack.empty(); }
    const Frame& frame() override;
    std::vector<Frame> backdrop() const override;
    WindowState window() const override;
    QStringList activities() const override;
    void tap(QPoint at) override;
    void longPress(QPoint at) override;
    void swipe(QPoint from, QPoint to) override;
    void back() override;
    void enter() override;
    QString textOf(int node) override;
    bool setText(int node, const QString& text) override;
    QString wantedPermission() const override;
    void setPermission(const QString& permission, bool granted) override;
    bool hasPermission(const QString& permission) const override { return m_granted.contains(permission); }
    std::vector<AppEvent> takeEvents() override { return std::exchange(m_events, {}); }
    const Truth& truth() const override { return m_truth; }
    std::vector<int> takeHits() override { return std::exchange(m_hits, {}); }
    const Ledger& ledger() const override { return m_ledger; }
    int currentScreen() const override { return running() ? m_state.stack.back().screen : -1; }
    QMap<QString, QString> storedState() const override;

private:
    void hit(int method);
    // Touches, in DescribedTouch.cpp.
    const Widget* widgetOf(int node);
    void use(const Widget& widget, int node, QPoint at);
    void usePicker(Handle handle);
    bool act(const Widget& widget, ActionKind action, int part);
    void change(const Widget& widget, const QString& value);
    void slide(const Widget& widget, int node, int x);
    int& scrollOffset();

    // Branches and the back stack.
    const ScreenDescription& top() const { return m_app.screens[currentScreen()]; }
    bool react(const Reactions& reactions, ActionKind action, bool allErrors = false);
    void begin(const Branch& branch);
    void carryOut(const Branch& branch);
    void move(const Branch& branch);
    void open(int screen);
    void crash(const Branch& branch);

    Description m_app;
    Truth m_truth;
    Ledger m_ledger;
    std::vector<int> m_hits;
    Random m_random;
    RunState m_state;
    std::optional<Frame> m_frame;
    Duration m_now{};
    const Branch* m_pending = nullptr; ///< Waits for a permission, or until m_due.
    Duration m_due{};
    int m_openings = 0; ///< Screens that are opening at this moment, one from the other.
    std::set<const Branch*> m_spent;
    std::set<QString> m_granted;
    std::vector<AppEvent> m_events;
};

} // namespace atlas::virt
