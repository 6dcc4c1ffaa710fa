#include "virtual/SystemWindows.h"

#include "virtual/Canvas.h"

#include <QMap>

#include <algorithm>

namespace atlas::virt {
namespace {

struct SystemButton {
    QString text;
    QString id;
    SystemControl control;
};

Handle handleOf(SystemControl control, int part = 0)
{
    return {static_cast<int>(control), part};
}

Frame question(const QString& package, const QString& text, const QString& textId,
               const std::vector<SystemButton>& buttons)
{
    constexpr int textArea = 260;
    constexpr int pitch = 158;
    const int height = textArea + pitch * static_cast<int>(buttons.size()) + 50;
    const QRect box(70, (navigationBarTop - height) / 2, displayWidth - 140, height);
    Canvas canvas(package);
    const int column = canvas.add(canvas.addDialogWindow(box), {classes::linear, box});
    QRect row(box.left() + 63, box.top() + 50, box.width() - 126, textArea - 90);
    canvas.add(column, {classes::text, row, Look::Heading, text, textId});
    row = {row.left(), box.top() + textArea, row.width(), pitch - 16};
    for (const SystemButton& button : buttons) {
        canvas.add(column, {.className = classes::button,
                            .box = row,
                            .look = Look::Tonal,
                            .text = button.text,
                            .id = button.id,
                            .handle = handleOf(button.control)});
        row.translate(0, pitch);
    }
    return std::move(canvas.frame());
}

} // namespace

QString launcherPackage()
{
    return QStringLiteral("com.google.android.apps.nexuslauncher");
}

QString permissionPackage(int apiLevel)
{
    return apiLevel >= 29 ? "com.google.android.permissioncontroller" : "com.google.android.packageinstaller";
}

QString permissionActivity(int apiLevel)
{
    return (apiLevel >= 30 ? "com.android.permissioncontroller" : "com.android.packageinstaller") +
           QString(".permission.ui.GrantPermissionsActivity");
}

Frame launcherWindow(const QStringList& appNames)
{
    Canvas canvas(launcherPackage());
    const int content = canvas.addActivityWindow(Look::Wallpaper);
    const int workspace =
        canvas.add(content, {.className = classes::scroll, .box = appArea, .id = canvas.id("workspace")});
    canvas.add(workspace, {classes::text, {63, 260, 954, 130}, Look::Display, "Sat, Jan 2", canvas.id("date")});
    for (int index = 0; index < appNames.size(); ++index) {
        const QRect box(40 + 250 * (index % 4), 1800 - 320 * (index / 4), 250, 290);
        canvas.add(workspace, {.className = classes::text,
                               .box = box,
                               .look = Look::Emblem,
                               .text = appNames[index],
                               .description = appNames[index],
                               .caption = appNames[index].left(1),
                               .handle = handleOf(SystemControl::AppIcon, index)});
    }
    return std::move(canvas.frame());
}

Frame lockScreen()
{
    Canvas canvas("com.android.systemui");
    const int window = canvas.add(Canvas::root, {classes::frame, appArea, Look::Wallpaper});
    const int panel =
        canvas.add(window, {.className = classes::frame, .box = appArea, .id = canvas.id("notification_panel")});
    canvas.add(panel, {classes::text, {63, 600, 954, 200}, Look::Display, "9:41", canvas.id("clock_view")});
    canvas.add(
        panel,
        {classes::text, {63, 2000, 954, 60}, Look::Tagline, "Swipe up to open", canvas.id("keyguard_indication_text")});
    return std::move(canvas.frame());
}

Frame otherAppWindow(const QString& package)
{
    Canvas canvas(package);
    const int content = canvas.addActivityWindow(Look::Page);
    canvas.add(content,
               {classes::text, {63, 140, 954, 90}, Look::Heading, package.section('.', -1), canvas.id("title")});
    // A test can search a session for this text, which must never be kept.
    canvas.add(content,
               {classes::text, {63, 260, 954, 120}, Look::Body, "Private content of another app", canvas.id("body")});
    canvas.add(content, {.className = classes::button,
                         .box = {63, 440, 954, 137},
                         .look = Look::Tonal,
                         .text = "Continue",
                         .id = canvas.id("next"),
                         .handle = handleOf(SystemControl::Inert)});
    return std::move(canvas.frame());
}

Frame permissionDialog(const QString& appName, const QString& permission, int apiLevel)
{
    static const QMap<QString, QString> whileInUse{{"CAMERA", "take pictures and record video"},
                                                   {"RECORD_AUDIO", "record audio"},
                                                   {"ACCESS_FINE_LOCATION", "access this device’s location"},
                                                   {"ACCESS_COARSE_LOCATION", "access this device’s location"}};
    const QString name = permission.section('.', -1);
    const QString purpose = whileInUse.value(name, name.toLower().replace('_', ' '));
    // The ids keep the AOSP package's name in Google's twin of it.
    const QString prefix = permissionPackage(apiLevel).remove("google.") + ":id/permission_";
    std::vector<SystemButton> buttons{{"Allow", prefix + "allow_button", SystemControl::Allow}};
    if (apiLevel >= 30 && whileInUse.contains(name)) {
        buttons = {{"While using the app", prefix + "allow_foreground_only_button", SystemControl::Allow},
                   {"Only this time", prefix + "allow_one_time_button", SystemControl::Allow}};
    }
    buttons.push_back({apiLevel >= 31 ? "Don’t allow" : "Deny", prefix + "deny_button", SystemControl::Deny});
    return question(permissionPackage(apiLevel), QString("Allow %1 to %2?").arg(appName, purpose), prefix + "message",
                    buttons);
}

Frame errorDialog(const QString& appName, bool hang, int apiLevel)
{
    const SystemButton close{"Close app", androidId("aerr_close"), SystemControl::Close};
    const QString title = androidId("alertTitle");
    if (hang) {
        return question("android", appName + " isn't responding", title,
                        {close, {"Wait", androidId("aerr_wait"), SystemControl::Wait}});
    }
    if (apiLevel < 28) {
        return question("android", appName + " has stopped", title,
                        {{"Open app again", androidId("aerr_restart"), SystemControl::Restart}, close});
    }
    return question("android", appName + " keeps stopping", title,
                    {{"App info", androidId("aerr_app_info"), SystemControl::Inert}, close});
}

Frame savePasswordOffer()
{
    return question("android", "Save password?", androidId("autofill_save_title"),
                    {{"Not now", androidId("autofill_save_no"), SystemControl::Dismiss},
                     {"Save", androidId("autofill_save_yes"), SystemControl::Dismiss}});
}

Frame fullScreenHint()
{
    return question("android", "Viewing full screen", androidId("immersive_cling_title"),
                    {{"Got it", androidId("ok"), SystemControl::Dismiss}});
}

const std::vector<KeyCap>& keyCaps()
{
    static const std::vector<KeyCap> caps = [] {
        constexpr int width = 106;
        constexpr int height = 156;
        std::vector<KeyCap> all;
        int top = keyboardArea.top() + 110;
        for (const QString& row : QStringList{"qwertyuiop", "asdfghjkl", "zxcvbnm"}) {
            int left = (displayWidth - width * static_cast<int>(row.size())) / 2;
            for (const QChar letter : row) {
                all.push_back({letter, {left, top, width, height}});
                left += width;
            }
            top += height;
        }
        all.push_back({u',', {169, top, width, height}});
        all.push_back({u' ', {275, top, width * 5, height}});
        all.push_back({u'.', {805, top, width, height}});
        return all;
    }();
    return caps;
}

QString keyAt(QPoint point)
{
    const auto cap = std::ranges::find_if(keyCaps(), [&](const KeyCap& key) { return key.box.contains(point); });
    return cap == keyCaps().end() ? QString() : QString(cap->letter);
}

} // namespace atlas::virt
