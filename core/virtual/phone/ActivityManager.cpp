#include "virtual/phone/Commands.h"
#include "virtual/phone/Resident.h"

namespace atlas::virt {
namespace {

struct Intent {
    QString package;
    QString activity; ///< Empty when it is left to be resolved.
    QString text;
    bool clearsTask = false;
};

Intent readIntent(Call& call)
{
    constexpr unsigned clearTask = 0x8000;
    Intent intent;
    QStringList parts;
    for (const auto& [option, pattern] : {std::pair{"-a", "act=%1"}, {"-c", "cat=[%1]"}, {"-d", "dat=%1"}}) {
        if (const auto value = call.takeOption(option)) {
            parts << QString(pattern).arg(*value);
        }
    }
    intent.clearsTask = (call.takeOption("-f").value_or("0").toUInt(nullptr, 0) & clearTask) != 0 ||
                        call.takeFlag("--activity-clear-task");
    auto named = call.takeOption("-n");
    named = named ? named : call.takeOption("-p");
    call.arguments.removeIf([](const QString& argument) { return argument.startsWith('-'); });
    const QString target = named.value_or(call.arguments.value(0));
    intent.package = target.section('/', 0, 0);
    intent.activity = target.section('/', 1);
    if (intent.activity.startsWith('.')) {
        intent.activity.prepend(intent.package);
    }
    parts << (intent.activity.isEmpty() ? "pkg=" + intent.package
                                        : "cmp=" + shortComponent(intent.package, intent.activity));
    intent.text = "Intent { " + parts.join(' ') + " }";
    return intent;
}

void reportLaunch(const Call& call, const App& app, const QString& state, Duration took)
{
    const System& system = call.machine.system;
    const QString time = QString::number(took.count());
    const bool shown = system.topApp() == &app;
    call.say("Status: ok");
    if (call.machine.api() >= 29) {
        call.say("LaunchState: " + (shown ? state : "UNKNOWN (-1)"));
    }
    call.say("Activity: " +
             shortComponent(app.manifest().package, shown ? app.activities().value(0) : app.manifest().launchActivity));
    if (call.machine.api() <= 28) {
        call.say("ThisTime: " + time);
    }
    if (shown) {
        call.say("TotalTime: " + time);
    }
    call.say("WaitTime: " + time + "\nComplete");
}

int startActivity(Call& call)
{
    Machine& machine = call.machine;
    const bool waits = call.takeFlag("-W");
    const bool stopsFirst = call.takeFlag("-S");
    const Intent intent = readIntent(call);
    App* app = machine.system.find(intent.package);
    if (stopsFirst) {
        call.say("Stopping: " + intent.package);
        machine.spend(machine.costs().forceStop);
    }
    call.say("Starting: " + intent.text);
    // Errors leave the status at 0, and with -W they go to the standard output.
    const Streams report{call.in, call.out, waits ? call.out : call.err};
    if (!app || (!intent.activity.isEmpty() && !app->manifest().activities.contains(intent.activity))) {
        machine.spend(machine.costs().query);
        return report.fail(intent.activity.isEmpty() ? "Error: Activity not started, unable to resolve " + intent.text
                                                     : "Error type 3\nError: Activity class {" + intent.package + '/' +
                                                           intent.activity + "} does not exist.",
                           0);
    }
    if (!intent.activity.isEmpty() && intent.activity != app->manifest().launchActivity) {
        return call.fail(
            "\nException occurred while executing 'start':\njava.lang.SecurityException: Permission Denial: starting " +
                intent.text + " from null (pid=1649, uid=2000) not exported from uid 10187",
            255);
    }
    if (stopsFirst) {
        machine.system.forceStop(*app);
    } else if (intent.clearsTask) {
        app->stop();
    }
    QString state = machine.system.pidOf(*app) == 0 ? "COLD" : "WARM";
    if (app->running()) {
        const bool onTop = machine.system.package() == intent.package;
        state = onTop ? "UNKNOWN (0)" : "HOT";
        report.fail(QString("Warning: Activity not started, ") +
                    (onTop ? "intent has been delivered to currently running top-most instance."
                           : "its current task has been brought to the front"));
    }
    const Duration cost = app->running() ? machine.costs().query : machine.costs().launch;
    machine.spend(cost);
    machine.system.launch(*app);
    if (waits) {
        reportLaunch(call, *app, state, cost);
    }
    return 0;
}

int instrument(Call& call)
{
    Machine& machine = call.machine;
    machine.spend(machine.costs().query);
    const QString component = call.arguments.value(call.arguments.size() - 1);
    if (call.takeFlag("--no-hidden-api-checks") && machine.api() < 28) {
        return call.fail("Error: Unknown option: --no-hidden-api-checks");
    }
    if (machine.tools.size() < 2 || component != residentTestPackage + "/androidx.test.runner.AndroidJUnitRunner") {
        call.say("INSTRUMENTATION_STATUS: id=ActivityManagerService\nINSTRUMENTATION_STATUS: Error=Unable to find "
                 "instrumentation info for: ComponentInfo{" +
                 component + "}\nINSTRUMENTATION_STATUS_CODE: -1");
        return call.fail("android.util.AndroidException: INSTRUMENTATION_FAILED: " + component);
    }
    // Instrumenting a package kills the process that it had. Without -w there is no UiAutomation to connect to.
    machine.resident.reset();
    if (!call.takeFlag("-w")) {
        return 0;
    }
    machine.resident = std::make_shared<Resident>(machine);
    call.say("\nio.appium.uiautomator2.server.test.AppiumUiAutomator2Server:");
    // The server's UiAutomation lives in this command, so hanging up on it ends the server.
    const std::weak_ptr server = machine.resident;
    const std::shared_ptr<Machine> hangUp(&machine, [server](Machine* phone) {
        if (!server.expired()) {
            phone->resident.reset();
        }
    });
    call.job = [server, hangUp, streams = Streams(call)]() -> std::optional<int> {
        const auto running = server.lock();
        if (running && !running->finished()) {
            return std::nullopt;
        }
        streams.say(running ? ".\n\nTime: 1\n\nOK (1 test)\n"
                            : "INSTRUMENTATION_RESULT: shortMsg=Process crashed.\nINSTRUMENTATION_CODE: 0");
        return 0;
    };
    return 0;
}

} // namespace

int activityManager(Call& call)
{
    Machine& machine = call.machine;
    call.takeOption("--user");
    const QString verb = call.shift();
    if (verb == u"start" || verb == u"start-activity") {
        return startActivity(call);
    }
    if (verb == u"instrument") {
        return instrument(call);
    }
    if (verb == u"get-current-user") {
        call.say(QString::number(machine.user()));
        return 0;
    }
    if (verb != u"force-stop") {
        return call.fail("Unknown command: " + verb, 255);
    }
    machine.spend(machine.costs().forceStop);
    const QString package = call.shift();
    if (App* app = machine.system.find(package)) {
        machine.system.forceStop(*app);
    } else if (package == residentPackage) {
        machine.resident.reset();
    } else if (package == machine.system.package()) {
        machine.system.openOtherApp({});
    }
    return 0;
}

} // namespace atlas::virt
