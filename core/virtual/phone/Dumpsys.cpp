#include "base/Hash.h"
#include "virtual/SystemWindows.h"
#include "virtual/phone/Commands.h"

namespace atlas::virt {
namespace {

struct Task {
    int id = 0;
    QString package;
    QStringList activities; ///< Top first, each as a short component.
};

QString objectHash(const QString& name)
{
    return QString::number(Hash().add(name).value() & 0xFFFFFFFU, 16);
}

QString javaBoolean(bool value)
{
    return value ? "true" : "false";
}

/// Top first. A permission dialog is an activity in the task of the app that asks.
std::vector<Task> tasksOf(const System& system)
{
    std::vector<Task> tasks{{2, launcherPackage(), {launcherPackage() + "/.NexusLauncherActivity"}}};
    int id = 10;
    for (const auto& app : system.apps()) {
        Task task{++id, app->manifest().package};
        for (const QString& activity : app->running() ? app->activities() : QStringList()) {
            task.activities << shortComponent(task.package, activity);
        }
        if (app->running()) {
            tasks.insert(app.get() == system.topApp() ? tasks.begin() : tasks.end(), task);
        }
    }
    const QString resumed = shortComponent(system.package(), system.activity());
    if (system.activity().endsWith("GrantPermissionsActivity")) {
        tasks.front().activities.prepend(resumed);
    } else if (tasks.front().package != system.package()) {
        tasks.insert(tasks.begin(), {id + 1, system.package(), {resumed}});
    }
    return tasks;
}

QString activityRecord(int api, const Task& task, qsizetype index = 0)
{
    const QString& component = task.activities[index];
    return QString("ActivityRecord{%1 u0 %2%3 t%4}")
        .arg(objectHash(component), component, api == 33 ? "}" : "", QString::number(task.id));
}

QString focusedWindowTitle(const Machine& machine)
{
    const System& system = machine.system;
    switch (system.front()) {
    case Front::LockScreen:
        return machine.api() >= 30 ? "NotificationShade" : "StatusBar";
    case Front::Notice:
        return system.notice == SystemNotice::SavePassword ? "Autofill UI" : "ImmersiveModeConfirmation";
    case Front::CrashDialog:
        return "Application Error: " + system.troubledApp()->manifest().package;
    case Front::HangDialog:
        return "Application Not Responding: " + system.troubledApp()->manifest().package;
    default:
        return system.window().popup ? "PopupWindow:" + objectHash(system.activity())
                                     : system.package() + '/' + system.activity();
    }
}

QString windowRecord(const QString& title)
{
    return "Window{" + objectHash("window " + title) + " u0 " + title + '}';
}

void printFocus(const Call& call)
{
    const int api = call.machine.api();
    const QString record = activityRecord(api, tasksOf(call.machine.system).front());
    call.say("  mCurrentFocus=" + windowRecord(focusedWindowTitle(call.machine)));
    call.say("  mFocusedApp=" + (api <= 29 ? "AppWindowToken{2db1f67 token=Token{820aa77 " + record + "}}" : record));
}

void printKeyguard(const Call& call)
{
    const QString locked = javaBoolean(call.machine.system.locked);
    call.say("    mAwake=" + javaBoolean(!call.machine.asleep) +
             " mScreenOnEarly=true mScreenOnFully=" + javaBoolean(!call.machine.asleep));
    call.say("    mShowingDream=false mDreamingLockscreen=" + locked);
    if (call.machine.api() >= 30) {
        call.say("    isKeyguardShowing=" + locked);
    }
}

void dumpWindows(Call& call)
{
    const Machine& machine = call.machine;
    const QString section = call.shift();
    const auto wants = [&](QStringView name) { return section.isEmpty() || section == name; };
    if (wants(u"policy")) {
        call.say("WINDOW MANAGER POLICY STATE (dumpsys window policy)");
        if (machine.api() <= 28) {
            printKeyguard(call);
        }
        call.say("    KeyguardServiceDelegate\n      showing=" + javaBoolean(machine.system.locked) +
                 "\n      secure=" + javaBoolean(machine.options.quirks.pinLock));
    }
    if (wants(u"displays")) {
        call.say("WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)");
        if (machine.api() >= 29 && machine.options.quirks.twoDisplays) {
            call.say("  Display: mDisplayId=2\n  mCurrentFocus=null\n  mFocusedApp=null");
        }
        call.say(
            "  Display: mDisplayId=0\n    init=1080x2340 420dpi cur=1080x2340 app=1080x2214 rng=1080x1017-2214x2151");
        if (machine.api() >= 29) {
            printFocus(call);
            call.say("  DisplayPolicy");
            printKeyguard(call);
        }
    }
    if (wants(u"windows")) {
        call.say("WINDOW MANAGER WINDOWS (dumpsys window windows)");
        const QString focused = focusedWindowTitle(machine);
        int index = 0;
        for (const QString& title :
             QStringList{"NavigationBar0", "InputMethod", focused, "com.android.systemui.ImageWallpaper"}) {
            const bool visible = title != u"InputMethod" || machine.system.keyboardShown();
            call.say(QString("  Window #%1 ").arg(index++) + windowRecord(title) +
                     ":\n    mDisplayId=0\n      fl=LAYOUT_IN_SCREEN" +
                     (title == focused && machine.system.window().secure ? " SECURE" : "") +
                     "\n    isVisible=" + javaBoolean(visible));
        }
        if (machine.api() <= 28) {
            printFocus(call);
        }
    }
}

void dumpActivities(const Call& call)
{
    const int api = call.machine.api();
    const std::vector<Task> tasks = tasksOf(call.machine.system);
    const QString resumed = activityRecord(api, tasks.front());
    call.say("ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)\nDisplay #0 (activities from top to bottom):");
    for (const Task& task : tasks) {
        const bool top = &task == &tasks.front();
        const QString identity = objectHash(task.package) + " #" + QString::number(task.id);
        const QString size = " sz=" + QString::number(task.activities.size()) + '}';
        if (api <= 30) {
            call.say(QString("  Stack #%1: type=standard mode=fullscreen\n  isSleeping=false").arg(task.id));
        }
        call.say(api <= 29 ? "    * TaskRecord{" + identity + " A=" + task.package + " U=0" + size
                           : "  * Task{" + identity + " type=standard A=10187:" + task.package +
                                 " U=0 visible=" + javaBoolean(top) + " mode=fullscreen" + size);
        if (top && api >= 30) {
            call.say((api >= 33 ? "    topResumedActivity=" : "    mResumedActivity: ") + resumed);
        }
        for (qsizetype index = 0; index < task.activities.size(); ++index) {
            call.say(QString(api >= 33 ? "    * Hist  #%1: " : "      * Hist #%1: ")
                         .arg(task.activities.size() - 1 - index) +
                     activityRecord(api, task, index));
            call.say(QString("          packageName=%1 processName=%1\n          state=%2 finishing=false")
                         .arg(task.activities[index].section('/', 0, 0), top && index == 0 ? "RESUMED" : "STOPPED"));
        }
        if (api <= 29) {
            call.say("\n    Running activities (most recent first):\n        Run #0: " + activityRecord(api, task) +
                     (top ? "\n\n    mResumedActivity: " + resumed : QString()));
        }
        call.say({});
    }
    call.say("  ResumedActivity: " + resumed +
             "\n\n  KeyguardController:\n    mKeyguardShowing=" + javaBoolean(call.machine.system.locked));
}

void dumpPackage(const Call& call, const QString& package)
{
    const App* app = call.machine.system.find(package);
    if (!call.machine.packages().contains(package)) {
        call.say("Unable to find package: " + package);
        return;
    }
    if (app) {
        call.say("Activity Resolver Table:\n  Non-Data Actions:\n      android.intent.action.MAIN:\n        7aa6cff " +
                 shortComponent(package, app->manifest().launchActivity) +
                 " filter d004acc\n          Action: \"android.intent.action.MAIN\"\n          Category: "
                 "\"android.intent.category.LAUNCHER\"\n");
    }
    const QString version =
        package == residentPackage ? residentVersion : (package == residentTestPackage ? "null" : "1.0");
    call.say(QString("Packages:\n  Package [%1] (%2):\n    userId=10187\n    codePath=/data/app/%1-1\n    "
                     "versionCode=1 minSdk=26 targetSdk=33\n    versionName=%3")
                 .arg(package, objectHash(package), version));
    const QStringList permissions = app ? app->manifest().permissions : QStringList();
    call.say("    requested permissions:\n      " +
             (QStringList{"android.permission.INTERNET"} + permissions).join("\n      "));
    call.say("    install permissions:\n      android.permission.INTERNET: granted=true");
    const QString userHeading = "    User %1: installed=true hidden=false enabled=0\n      runtime permissions:";
    if (call.machine.user() != 0) {
        call.say(userHeading.arg(0));
    }
    call.say(userHeading.arg(call.machine.user()));
    for (const QString& permission : permissions) {
        if (app->hasPermission(permission) || call.machine.api() >= 29) {
            call.say(
                "        " + permission + ": granted=" + javaBoolean(app->hasPermission(permission)) +
                (call.machine.api() >= 29 ? ", flags=[ USER_SENSITIVE_WHEN_GRANTED|USER_SENSITIVE_WHEN_DENIED]" : ""));
        }
    }
}

} // namespace

int dumpsys(Call& call)
{
    Machine& machine = call.machine;
    machine.spend(machine.costs().query);
    call.takeOption("-t");
    const QString service = call.shift();
    if (service == u"window") {
        dumpWindows(call);
    } else if (service == u"activity") {
        dumpActivities(call);
    } else if (service == u"package") {
        dumpPackage(call, call.shift());
    } else if (service == u"input_method") {
        // mIsInputViewShown stays true while the keyboard is hidden, as it does on phones.
        call.say(QString("Current Input Method Manager state:\n  "
                         "mCurMethodId=com.google.android.inputmethod.latin/com.android.inputmethod.latin.LatinIME\n"
                         "  mShowRequested=%1 mShowExplicitlyRequested=false mShowForced=false mInputShown=%1\n  "
                         "mIsInputViewShown=%2 mStatusIcon=0")
                     .arg(javaBoolean(machine.system.keyboardWanted()),
                          javaBoolean(!machine.options.quirks.hardwareKeyboard)));
    } else if (service == u"power") {
        call.say(QString("POWER MANAGER (dumpsys power)\n\nPower Manager State:\n  mWakefulness=") +
                 (machine.asleep ? "Asleep" : "Awake"));
    } else {
        return call.fail("Can't find service: " + service, 0);
    }
    return 0;
}

} // namespace atlas::virt
