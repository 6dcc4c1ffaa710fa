#include "android/Dumpsys.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

/// Android keeps several displays' answers in one report; text without such headings is all the main display's.
QString mainDisplayOnly(const QString& text)
{
    static const QRegularExpression heading(R"(Display: mDisplayId=(\d+))");
    const qsizetype start = text.indexOf("Display: mDisplayId=0");
    if (start < 0) {
        return text;
    }
    const qsizetype end = text.indexOf(heading, start + 1);
    return text.mid(start, end < 0 ? -1 : end - start);
}

/// From API 29 the list of windows does not say which has the focus.
Component topActivityWindow(const QString& text)
{
    static const QRegularExpression title(R"(^\d+ Window\{\w+ u\d+ (\S+)\})");
    static const QRegularExpression onScreen(R"(isOnScreen=(\w+))");
    for (const QString& window : text.split("Window #")) {
        Component component = Component::parse(title.match(window).captured(1));
        if (!component.isEmpty() && onScreen.match(window).captured(1) == u"true") {
            return component;
        }
    }
    return {};
}

qsizetype indentOf(const QString& line)
{
    return std::ranges::find_if(line, [](QChar c) { return c != ' '; }) - line.begin();
}

/// The lines indented under the first one that starts with `heading`.
QStringList linesUnder(const QStringList& lines, const QString& heading)
{
    const auto head = std::ranges::find_if(
        lines, [&](const QString& line) { return QStringView(line).trimmed().startsWith(heading); });
    if (head == lines.end()) {
        return {};
    }
    const qsizetype indent = indentOf(*head);
    const auto end = std::find_if(head + 1, lines.end(), [&](const QString& line) {
        return indentOf(line) <= indent && !QStringView(line).trimmed().isEmpty();
    });
    return {head + 1, end};
}

std::vector<Component> launchersIn(const QStringList& lines, const QString& package)
{
    static const QRegularExpression filterHead(R"(^\s*[0-9a-f]+ (\S+/\S+))");
    std::vector<Component> launchers;
    Component filtered;
    for (const QString& line :
         linesUnder(linesUnder(lines, "Activity Resolver Table:"), "android.intent.action.MAIN:")) {
        if (const auto match = filterHead.match(line); match.hasMatch()) {
            filtered = Component::parse(match.captured(1));
        } else if (line.contains("\"android.intent.category.LAUNCHER\"") && filtered.package == package &&
                   std::ranges::count(launchers, filtered) == 0) {
            launchers.push_back(filtered);
        }
    }
    return launchers;
}

/// From the user's heading to the next user's. All of them where there are no such headings.
QStringList linesOfUser(const QStringList& lines, int user)
{
    static const QRegularExpression heading(R"(^\s*User (\d+):)");
    QStringList own;
    int current = user;
    for (const QString& line : lines) {
        const auto match = heading.match(line);
        current = match.hasMatch() ? match.captured(1).toInt() : current;
        if (current == user) {
            own << line;
        }
    }
    return own;
}

Permissions runtimePermissionsIn(const QStringList& lines)
{
    static const QRegularExpression entry(R"(^\s*([\w.]+): granted=(\w+))");
    Permissions permissions;
    for (const QString& line : linesUnder(lines, "runtime permissions:")) {
        if (const auto match = entry.match(line); match.hasMatch()) {
            // Android takes "only this time" back when the app stops, and it must not be granted again for good.
            permissions[match.captured(1)] = {match.captured(2) == u"true" && !line.contains("ONE_TIME"),
                                              line.contains("USER_FIXED")};
        }
    }
    return permissions;
}

} // namespace

Component Component::parse(const QString& text)
{
    static const QRegularExpression form(R"(^([\w.]+)/([\w.$]+)$)", QRegularExpression::UseUnicodePropertiesOption);
    const auto match = form.match(text);
    const QString package = match.captured(1);
    const QString name = match.captured(2);
    return {package, name.startsWith('.') ? package + name : name};
}

std::vector<Component> parseComponentLines(const QString& text)
{
    std::vector<Component> components;
    for (const QString& line : text.split('\n')) {
        if (Component component = Component::parse(line.trimmed()); !component.isEmpty()) {
            components.push_back(std::move(component));
        }
    }
    return components;
}

QString Focus::inputOwner() const
{
    static const QRegularExpression system(
        "^(StatusBar|NotificationShade|Keyguard|Bouncer|GlobalActions|ActionsDialog|VoiceInteraction|VolumeDialog)");
    return window.isEmpty() || errorDialog() || system.match(window).hasMatch() ? QString() : component.package;
}

bool Focus::belongsTo(const QString& package) const
{
    // An app's own dialog can have any title, but an overlay is named after its package.
    static const QRegularExpression foreign(R"(^(BiometricPrompt|Autofill|[a-z]\w*(\.\w+){2,}$))");
    return inputOwner() == package && (window.startsWith(package) || !foreign.match(window).hasMatch());
}

std::optional<ErrorDialog> Focus::errorDialog() const
{
    static const QRegularExpression title(R"(^Application (Error|Not Responding): (\S+))");
    const auto match = title.match(window);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return ErrorDialog{match.captured(1) == u"Error" ? CrashKind::Java : CrashKind::Hang, match.captured(2)};
}

Focus parseFocus(const QString& text)
{
    static const QRegularExpression focusedWindow(R"(mCurrentFocus=(?:null|Window\{\w+ u\d+ (.*?)(?: EXITING)?\}))");
    static const QRegularExpression focusedApp(R"(mFocusedApp=.*?ActivityRecord\{\w+ u\d+ ([^\s}]+))");
    const QString display = mainDisplayOnly(text);
    const QString& report = display.contains("mCurrentFocus=") ? display : text;
    const auto window = focusedWindow.match(report);
    Focus focus{.window = window.captured(1), .component = Component::parse(window.captured(1))};
    if (focus.component.isEmpty()) {
        focus.component = Component::parse(focusedApp.match(report).captured(1));
    }
    if (focus.component.isEmpty() && !window.hasMatch()) {
        focus.component = topActivityWindow(text);
        focus.window = focus.component.isEmpty() ? QString() : focus.component.text();
    }
    return focus;
}

bool parseLocked(const QString& text)
{
    static const QRegularExpression flag(
        "(mShowingLockscreen|mDreamingLockscreen|isKeyguardShowing|mKeyguardShowing)=true");
    // After a hang, the report opens with the state at that time.
    const qsizetype present =
        text.contains("WINDOW MANAGER LAST ANR") ? text.indexOf("WINDOW MANAGER POLICY STATE") : 0;
    return flag.match(text, std::max<qsizetype>(present, 0)).hasMatch();
}

bool parseKeyboardShown(const QString& text)
{
    // The first flag says only that one was asked for. With a hardware keyboard, as emulators have, none may come.
    // The second alone will not do either: it stays true after the keyboard has gone.
    const bool hasNoView = text.contains("mIsInputViewShown=false") && !text.contains("mIsInputViewShown=true");
    return text.contains("mInputShown=true") && !hasNoView;
}

std::vector<StackedActivity> parseBackStack(const QString& text)
{
    static const QRegularExpression record(R"(\* Hist +#\d+: ActivityRecord\{\w+ u\d+ ([^\s}]+)\}? t(\d+)\})");
    std::vector<StackedActivity> stack;
    for (const auto& match : record.globalMatch(text)) {
        stack.push_back({Component::parse(match.captured(1)), match.captured(2).toInt()});
    }
    return stack;
}

LaunchResult parseLaunch(const QString& text)
{
    static const QRegularExpression activity(R"((?m)^Activity: (\S+))");
    static const QRegularExpression error(R"((?m)^Error: (.*\S))");
    static const QRegularExpression exception(R"((?m)^(?:[\w.]+Exception|Security exception): (.*\S))");
    LaunchResult result{.keptOldState = text.contains("Warning: Activity not started"),
                        .component = Component::parse(activity.match(text).captured(1)),
                        .error = error.match(text).captured(1)};
    // Some vendors' tools print an exception of their own before they do their work.
    if (result.error.isEmpty() && !text.contains("Status: ") && !result.keptOldState) {
        result.error = exception.match(text).captured(1);
    }
    result.started =
        result.error.isEmpty() && (text.contains("Status: ") || text.contains("Starting: ") || result.keptOldState);
    if (!result.started && result.error.isEmpty()) {
        result.error = text.trimmed().section('\n', -1);
    }
    return result;
}

PackageInfo parsePackage(const QString& text, const QString& package, int user)
{
    static const QRegularExpression version(R"(versionName=(\S+))");
    static const QRegularExpression installed(R"(User \d+:.* installed=(\w+))");
    const QStringList lines = text.split('\n');
    const QStringList details = linesOfUser(linesUnder(lines, "Package [" + package + ']'), user);
    // Apps that share a user id share their permissions, which are then listed apart.
    const QStringList shared = linesOfUser(linesUnder(lines, "SharedUser ["), user);
    const QString detailText = details.join('\n');
    return {.installed = !details.isEmpty() && installed.match(detailText).captured(1) != u"false",
            .versionName = version.match(detailText).captured(1),
            .launchers = launchersIn(lines, package),
            .permissions = runtimePermissionsIn(details + shared)};
}

bool isProcessOf(const QString& process, const QString& package)
{
    return process.section(':', 0, 0) == package;
}

} // namespace atlas
