#include "virtual/Painter.h"
#include "virtual/phone/Commands.h"
#include "virtual/phone/Xml.h"

#include <QtEndian>

namespace atlas::virt {
namespace {

int getProperty(Call& call)
{
    const auto& properties = call.machine.properties;
    if (!call.arguments.isEmpty()) {
        call.say(properties.value(call.arguments[0], call.arguments.value(1)));
        return 0;
    }
    for (auto entry = properties.begin(); entry != properties.end(); ++entry) {
        call.say('[' + entry.key() + "]: [" + entry.value() + ']');
    }
    return 0;
}

int settingsCommand(Call& call)
{
    call.machine.spend(call.machine.costs().query);
    call.takeOption("--user");
    auto& settings = call.machine.settings;
    const QString verb = call.shift();
    const QString table = call.shift();
    if (!QStringList{"global", "system", "secure"}.contains(table)) {
        return call.fail("Invalid namespace '" + table + '\'', 255);
    }
    if (call.machine.options.quirks.refusesSettings && (verb == u"put" || verb == u"delete")) {
        return call.fail("\nException occurred while executing '" + verb +
                             "':\njava.lang.SecurityException: Permission denial: writing to settings "
                             "requires:android.permission.WRITE_SECURE_SETTINGS",
                         255);
    }
    const QString key = table + '/' + call.arguments.value(0);
    if (verb == u"get" && call.arguments.size() == 1) {
        call.say(settings.value(key, "null"));
    } else if (verb == u"put" && call.arguments.size() >= 2) {
        settings[key] = call.arguments[1];
    } else if (verb == u"delete" && call.arguments.size() == 1) {
        call.say(QString("Deleted %1 rows").arg(settings.remove(key)));
    } else if (verb == u"list") {
        for (auto entry = settings.lowerBound(key); entry != settings.end() && entry.key().startsWith(key); ++entry) {
            call.say(entry.key().mid(key.size()) + '=' + entry.value());
        }
    } else {
        return call.fail("Bad arguments", 255);
    }
    return 0;
}

int windowManager(Call& call)
{
    Machine& machine = call.machine;
    machine.spend(machine.costs().query);
    const QString verb = call.shift();
    if (verb == u"size") {
        call.say(QString("Physical size: %1x%2").arg(displayWidth).arg(displayHeight));
    } else if (verb == u"density") {
        call.say("Physical density: 420");
    } else if (verb == u"dismiss-keyguard") {
        machine.system.locked = machine.system.locked && (machine.asleep || machine.options.quirks.pinLock);
    } else if (machine.api() >= 29 && verb == (machine.api() >= 31 ? u"user-rotation" : u"set-user-rotation")) {
        machine.settings["system/accelerometer_rotation"] = call.shift() == u"lock" ? "0" : "1";
        machine.settings["system/user_rotation"] = call.arguments.value(0, "0");
    } else {
        return call.fail("Unknown command: " + verb, 255);
    }
    return 0;
}

int serviceCommand(Call& call)
{
    static const Commands services{{"activity", activityManager},
                                   {"package", packageManager},
                                   {"settings", settingsCommand},
                                   {"window", windowManager}};
    const QString name = call.shift();
    if (name == u"input" && call.machine.api() >= 31) {
        return inputCommand(call);
    }
    return services.contains(name) ? services.at(name)(call) : call.fail("cmd: Can't find service: " + name, 20);
}

int uiautomator(Call& call)
{
    Machine& machine = call.machine;
    const bool windows = call.takeFlag("--windows") && machine.api() >= 30;
    if (call.shift() != u"dump") {
        return call.fail("Usage: uiautomator <subcommand> [options]", 0);
    }
    call.arguments.removeIf([](const QString& argument) { return argument.startsWith('-'); });
    const QString path = call.arguments.value(call.arguments.size() - 1, "/sdcard/window_dump.xml");
    if (machine.options.quirks.noisyDump) {
        call.say("java.io.FileNotFoundException: /data/system/theme_config/theme_compatibility.xml: open failed: "
                 "ENOENT (No such file or directory)");
    }
    machine.spend(machine.costs().dump);
    if (machine.automationConflicts()) {
        return call.fail("Killed", 137);
    }
    if (machine.system.window().restless) {
        machine.spend(std::chrono::seconds(10));
        return call.fail("ERROR: could not get idle state.", 0);
    }
    if (machine.strikes(Fault::FailedDump) || machine.system.frozen() || machine.asleep) {
        return call.fail("ERROR: null root node returned by UiTestAutomationBridge.", 0);
    }
    QByteArray xml =
        stockXml(machine.system.frame().tree, machine.api() >= (machine.options.quirks.hintsOn35 ? 35 : 36));
    if (windows) {
        xml.insert(xml.indexOf("<hierarchy"),
                   R"(<displays><display id="0"><window index="0" title="" bounds="[0,0][1080,2340]" active="true" )"
                   R"(focused="true" accessibility-focused="false" id="42" layer="0" type="TYPE_APPLICATION">)");
        xml += "</window></display></displays>";
    }
    if (const Buffer file = machine.disk.create(path)) {
        *file = machine.strikes(Fault::TruncatedDump) ? xml.left(xml.size() / 2) : xml;
    }
    call.say("UI hierchary dumped to: " + path);
    return 0;
}

QByteArray rawPixels(const QByteArray& png, int apiLevel)
{
    const QImage image = QImage::fromData(png).convertToFormat(QImage::Format_RGBA8888);
    const std::array header{qToLittleEndian(image.width()), qToLittleEndian(image.height()), qToLittleEndian(1),
                            qToLittleEndian(1)};
    return QByteArray(reinterpret_cast<const char*>(header.data()), apiLevel >= 28 ? 16 : 12)
        .append(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
}

int screencap(Call& call)
{
    const bool png = call.takeFlag("-p") || call.arguments.value(0).endsWith(".png");
    if (!call.takeOption("-d") && call.machine.options.quirks.twoDisplays) {
        call.fail("[Warning] Multiple displays were found, but no display id was specified! Defaulting to the first "
                  "display found.");
    }
    const QByteArray picture = captureScreen(call.machine);
    const Buffer sink = call.arguments.isEmpty() ? call.out : call.machine.disk.create(call.arguments[0]);
    if (picture.isEmpty() || !sink) {
        return call.fail(sink ? "Capturing failed." : "Error opening file: " + call.arguments[0]);
    }
    *sink += png ? picture : rawPixels(picture, call.machine.api());
    return 0;
}

int pidOf(Call& call)
{
    const QString name = call.arguments.value(call.arguments.size() - 1);
    const App* app = call.machine.system.find(name);
    const int residentPid = name == residentPackage && call.machine.resident ? 1702 : 0;
    const int pid = app ? call.machine.system.pidOf(*app) : residentPid;
    if (pid != 0) {
        call.say(QString::number(pid));
    }
    return pid == 0 ? 1 : 0;
}

} // namespace

QByteArray captureScreen(Machine& machine)
{
    machine.spend(machine.costs().screenshot);
    return machine.system.window().secure && machine.options.quirks.secureRefusesCapture
               ? QByteArray()
               : toPng(paintScreen(machine.system));
}

Commands systemCommands()
{
    return {{"am", activityManager},
            {"cmd", serviceCommand},
            {"dumpsys", dumpsys},
            {"getprop", getProperty},
            {"input", inputCommand},
            {"log", writeLog},
            {"logcat", logcat},
            {"pidof", pidOf},
            {"pm", packageManager},
            {"screencap", screencap},
            {"settings", settingsCommand},
            {"uiautomator", uiautomator},
            {"wm", windowManager}};
}

} // namespace atlas::virt
