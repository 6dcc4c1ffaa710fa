#include "virtual/System.h"

#include "virtual/Crashes.h"
#include "virtual/SystemWindows.h"

#include <algorithm>

namespace atlas::virt {
namespace {

constexpr Duration inputTimeout{5000};
constexpr Duration toastLifetime{3500};

} // namespace

std::vector<std::unique_ptr<App>> onlyApp(std::unique_ptr<App> app)
{
    std::vector<std::unique_ptr<App>> apps;
    apps.push_back(std::move(app));
    return apps;
}

System::System(std::vector<std::unique_ptr<App>> apps, Clock& clock, SystemOptions options)
    : m_apps(std::move(apps)), m_clock(clock), m_options(options)
{
}

App* System::find(const QString& package) const
{
    const auto found = std::ranges::find(m_apps, package, [](const auto& app) { return app->manifest().package; });
    return found == m_apps.end() ? nullptr : found->get();
}

int System::pidOf(const App& app) const
{
    const auto found = m_processes.find(&app);
    return found == m_processes.end() ? 0 : found->second.pid;
}

void System::update()
{
    for (const auto& app : m_apps) {
        app->advance(m_clock.now());
        for (const AppEvent& event : app->takeEvents()) {
            handle(*app, event);
        }
    }
    if (m_top && !m_top->running()) {
        m_top = nullptr;
    }
    m_keyboard = m_keyboard && editedField() >= 0;
}

void System::handle(App& app, const AppEvent& event)
{
    if (event.kind == AppEvent::Kind::Toast) {
        m_lastToast = {Happening::Kind::Toast, event.at, &app, pidOf(app), event.text};
        m_happenings.push_back(m_lastToast);
    } else if (App* installed = event.kind == AppEvent::Kind::OpenApp ? find(event.text) : nullptr) {
        launch(*installed);
    } else if (event.kind == AppEvent::Kind::OpenApp) {
        m_otherApp = event.text;
    } else if (event.crash.kind == CrashKind::Hang) {
        // In the background nobody waits for the app, so its hang goes unnoticed.
        m_hang = m_top == &app ? event.crash : m_hang;
        if (m_top == &app && !m_options.hangNeedsInput) {
            reportHang();
        }
    } else {
        m_happenings.push_back({Happening::Kind::Crashed, event.at, &app, pidOf(app), {}, event.crash});
        // From API 28 only a crash that repeats gets a dialog.
        const Duration repeatWindow{m_options.apiLevel >= 31 ? 120'000 : 60'000};
        const auto previous = std::exchange(m_processes[&app].lastCrash, event.at);
        forceStop(app);
        if (m_options.apiLevel < 28 || (!errorDialogsHidden && previous && event.at - *previous < repeatWindow)) {
            m_troubled = &app;
        }
    }
}

void System::hang()
{
    handle(*m_top, {.kind = AppEvent::Kind::Crash, .at = m_clock.now(), .crash = hangOf(package(), activity())});
}

void System::reportHang()
{
    m_clock.wait(inputTimeout);
    m_happenings.push_back({Happening::Kind::Crashed, m_clock.now(), m_top, pidOf(*m_top), {}, *m_hang});
    if (errorDialogsHidden && m_options.apiLevel >= 28) {
        forceStop(*m_top);
    } else {
        m_troubled = m_top;
    }
}

void System::forceStop(App& app)
{
    app.stop();
    if (const int pid = std::exchange(m_processes[&app].pid, 0)) {
        m_happenings.push_back({Happening::Kind::Died, m_clock.now(), &app, pid});
    }
    if (m_top == &app) {
        m_top = nullptr;
        m_hang.reset();
        m_keyboard = false;
    }
    if (m_troubled == &app) {
        m_troubled = nullptr;
    }
}

void System::launch(App& app)
{
    if (m_top != &app) {
        home();
    }
    update();
    if (pidOf(app) == 0) {
        m_processes[&app].pid = m_nextPid;
        m_nextPid = 2000 + (m_nextPid + 137) % 30'000;
        m_happenings.push_back({Happening::Kind::Started, m_clock.now(), &app, pidOf(app)});
    }
    if (!app.running()) {
        app.launch();
    }
    m_top = &app;
    m_otherApp.clear();
    update();
}

void System::openOtherApp(const QString& package)
{
    m_otherApp = package;
    m_keyboard = false;
}

void System::closeErrorDialog()
{
    if (m_troubled) {
        forceStop(*m_troubled);
    }
}

Front System::front() const
{
    if (locked) {
        return Front::LockScreen;
    }
    if (m_troubled) {
        return m_hang ? Front::HangDialog : Front::CrashDialog;
    }
    if (!m_otherApp.isEmpty()) {
        return Front::OtherApp;
    }
    if (!m_top || !m_top->running()) {
        return Front::Launcher;
    }
    if (notice != SystemNotice::None) {
        return Front::Notice;
    }
    return m_top->wantedPermission().isEmpty() ? Front::App : Front::Permission;
}

Frame System::systemFrame(Front front) const
{
    switch (front) {
    case Front::LockScreen:
        return lockScreen();
    case Front::CrashDialog:
    case Front::HangDialog:
        return errorDialog(m_troubled->manifest().name, front == Front::HangDialog, m_options.apiLevel);
    case Front::Notice:
        return notice == SystemNotice::SavePassword ? savePasswordOffer() : fullScreenHint();
    case Front::OtherApp:
        return otherAppWindow(m_otherApp);
    case Front::Permission:
        return permissionDialog(m_top->manifest().name, m_top->wantedPermission(), m_options.apiLevel);
    default:
        QStringList names;
        for (const auto& app : m_apps) {
            names << app->manifest().name;
        }
        return launcherWindow(names);
    }
}

const Frame& System::frame()
{
    if (front() == Front::App) {
        return m_top->frame();
    }
    m_systemFrame = systemFrame(front());
    return m_systemFrame;
}

std::vector<Frame> System::windows()
{
    std::vector<Frame> all;
    const bool floating = front() == Front::Permission || front() == Front::HangDialog || front() == Front::Notice;
    if (front() == Front::CrashDialog) {
        all.push_back(systemFrame(Front::Launcher));
    } else if (floating || front() == Front::App) {
        all = m_top->backdrop();
    }
    if (floating) {
        all.push_back(m_top->frame());
    }
    all.push_back(frame());
    return all;
}

QString System::package() const
{
    if (!m_otherApp.isEmpty()) {
        return m_otherApp;
    }
    if (!m_top) {
        return launcherPackage();
    }
    return m_top->wantedPermission().isEmpty() ? m_top->manifest().package : permissionPackage(m_options.apiLevel);
}

QString System::activity() const
{
    if (!m_otherApp.isEmpty()) {
        return m_otherApp + ".MainActivity";
    }
    if (!m_top) {
        return launcherPackage() + ".NexusLauncherActivity";
    }
    return m_top->wantedPermission().isEmpty() ? m_top->activities().value(0) : permissionActivity(m_options.apiLevel);
}

QString System::toast() const
{
    return m_clock.now() - m_lastToast.at < toastLifetime ? m_lastToast.toast : QString();
}

bool System::appTakesInput()
{
    update();
    if (frozen()) {
        reportHang();
        return false;
    }
    return front() == Front::App;
}

int System::editedField()
{
    return front() == Front::App ? m_top->frame().focusedField() : -1;
}

void System::tap(QPoint at)
{
    update();
    if (front() != Front::App) {
        tapSystemWindow(at);
    } else if (keyboardShown() && keyboardArea.contains(at)) {
        type(keyAt(at));
    } else if (appTakesInput()) {
        const Frame& before = m_top->frame();
        const int touched = before.touchedNode(at);
        const bool onField = touched >= 0 && takesText(before.tree.nodes[touched]);
        m_top->tap(at);
        update();
        if (const int field = onField ? editedField() : -1; field >= 0) {
            // The cursor lands where the finger did, which in a long text is not its end.
            constexpr int padding = 42;
            constexpr int characterWidth = 23;
            m_cursor = std::max(0, at.x() - m_top->frame().tree.nodes[field].bounds.left() - padding) / characterWidth;
            m_allSelected = false;
            m_keyboard = true;
        }
    }
}

void System::tapSystemWindow(QPoint at)
{
    const Frame& window = frame();
    const int touched = window.touchedNode(at);
    if (touched < 0) {
        return;
    }
    const Handle handle = window.details[touched].handle;
    switch (static_cast<SystemControl>(handle.control)) {
    case SystemControl::AppIcon:
        launch(*m_apps[handle.part]);
        break;
    case SystemControl::Allow:
        answerPermission(true);
        break;
    case SystemControl::Deny:
        answerPermission(false);
        break;
    case SystemControl::Close:
        closeErrorDialog();
        break;
    case SystemControl::Wait:
        m_troubled = nullptr;
        break;
    case SystemControl::Restart: {
        App& app = *m_troubled;
        closeErrorDialog();
        launch(app);
        break;
    }
    case SystemControl::Dismiss:
        notice = SystemNotice::None;
        break;
    case SystemControl::Inert:
        break;
    }
}

void System::answerPermission(bool granted)
{
    m_top->setPermission(m_top->wantedPermission(), granted);
    update();
}

void System::longPress(QPoint at)
{
    if (!(keyboardShown() && keyboardArea.contains(at)) && appTakesInput()) {
        m_top->longPress(at);
        update();
    }
}

void System::swipe(QPoint from, QPoint to)
{
    if (locked) {
        locked = from.y() - to.y() < displayHeight / 4;
    } else if (!(keyboardShown() && keyboardArea.contains(from)) && appTakesInput()) {
        m_top->swipe(from, to);
        update();
    }
}

void System::back()
{
    update();
    if (keyboardShown()) {
        m_keyboard = false;
    } else if (front() == Front::Notice) {
        notice = notice == SystemNotice::SavePassword ? SystemNotice::None : notice;
    } else if (front() == Front::OtherApp) {
        m_otherApp.clear();
    } else if (front() == Front::Permission) {
        answerPermission(false);
    } else if (appTakesInput()) {
        m_top->back();
        update();
    }
}

void System::home()
{
    if (m_hang && m_top) {
        forceStop(*m_top);
    }
    m_top = nullptr;
    m_otherApp.clear();
    m_keyboard = false;
}

void System::enter()
{
    if (appTakesInput()) {
        m_top->enter();
        update();
        m_cursor = std::numeric_limits<int>::max();
    }
}

void System::type(const QString& text)
{
    for (const QChar character : text) {
        const int field = appTakesInput() ? editedField() : -1;
        if (field < 0) {
            return;
        }
        QString value = std::exchange(m_allSelected, false) ? QString() : m_top->textOf(field);
        const qsizetype length = value.size();
        m_cursor = std::min(m_cursor, length);
        setText(field, value.insert(m_cursor, character));
        if (const int after = editedField(); after >= 0 && m_top->textOf(after).size() > length) {
            ++m_cursor;
        }
    }
}

void System::press(EditKey key)
{
    const int field = appTakesInput() ? editedField() : -1;
    if (field < 0) {
        return;
    }
    QString value = m_top->textOf(field);
    m_cursor = std::min(m_cursor, value.size());
    const bool selected = std::exchange(m_allSelected, key == EditKey::SelectAll);
    if (selected && (key == EditKey::Delete || key == EditKey::ForwardDelete)) {
        setText(field, {});
    } else if (key == EditKey::Delete && m_cursor > 0) {
        setText(field, value.remove(--m_cursor, 1));
    } else if (key == EditKey::ForwardDelete && m_cursor < value.size()) {
        setText(field, value.remove(m_cursor, 1));
    } else if (key == EditKey::Home || key == EditKey::End) {
        m_cursor = key == EditKey::Home ? 0 : value.size();
    } else if (key == EditKey::Left || key == EditKey::Right) {
        m_cursor = std::max<qsizetype>(0, m_cursor + (key == EditKey::Left ? -1 : 1));
    }
}

bool System::setText(int node, const QString& text)
{
    const bool done = front() == Front::App && !frozen() && m_top->setText(node, text);
    update();
    return done;
}

} // namespace atlas::virt
