#include "Adbd.h"
#include "base/Failure.h"
#include "base/Files.h"
#include "base/Language.h"
#include "base/Text.h"
#include "virtual/Apps.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <clocale>
#include <csignal>

namespace atlas::virt {
namespace {

volatile std::sig_atomic_t stopSignalled = 0;

QJsonValue timeJson(const std::optional<Duration>& time)
{
    return time ? QJsonValue(static_cast<qint64>(time->count())) : QJsonValue();
}

QJsonObject ledgerJson(const App& app)
{
    const Truth& truth = app.truth();
    QJsonArray screens;
    for (std::size_t index = 0; index < truth.screens.size(); ++index) {
        const TrueScreen& screen = truth.screens[index];
        screens << QJsonObject{{"name", screen.name},
                               {"title", screen.title},
                               {"transient", screen.transient},
                               {"reachable", screen.reachable},
                               {"risky", screen.risky},
                               {"secret", screen.secret},
                               {"firstMs", timeJson(app.ledger().screens[index])}};
    }
    QJsonArray transitions;
    for (std::size_t index = 0; index < truth.transitions.size(); ++index) {
        const TrueTransition& step = truth.transitions[index];
        transitions << QJsonObject{{"from", truth.screens[step.from].name},
                                   {"action", nameOf(step.action)},
                                   {"label", step.label},
                                   {"destination", nameOf(step.destination)},
                                   {"to", step.to < 0 ? QJsonValue() : truth.screens[step.to].name},
                                   {"message", step.message},
                                   {"if", step.condition.text},
                                   {"reachable", step.reachable},
                                   {"risky", step.risky},
                                   {"secret", step.secret},
                                   {"firstMs", timeJson(app.ledger().transitions[index])}};
    }
    QJsonObject stored;
    const auto state = app.storedState();
    for (auto entry = state.begin(); entry != state.end(); ++entry) {
        stored[entry.key()] = entry.value();
    }
    return {{"package", app.manifest().package},
            {"screens", screens},
            {"transitions", transitions},
            {"stored", stored},
            {"riskyTaps", QJsonArray::fromStringList(app.ledger().riskyTaps)}};
}

double numberOption(const QString& option, const QString& text, double low, double high)
{
    bool valid = false;
    const double number = text.toDouble(&valid);
    if (!valid || qIsNaN(number) || number < low || number > high) {
        throw badInput(tr("--%1 takes a number from %2 to %3, not “%4”.")
                           .arg(option, QString::number(low), QString::number(high), text));
    }
    return number;
}

void scheduleFault(Phone& phone, const QString& text)
{
    const auto fault = fromName<Fault>(text.section('@', 0, 0));
    if (!fault) {
        throw badInput(tr("“%1” is not a fault.").arg(text),
                       tr("The faults are: %1.").arg(allNames<Fault>().join(", ")));
    }
    phone.inject(*fault, Duration(qRound64(1000 * numberOption("fault", text.section('@', 1), 0, 1e7))));
}

Quirks quirksNamed(const QStringList& names)
{
    static const QMap<QString, bool Quirks::*> switches{{"hang-needs-input", &Quirks::hangNeedsInput},
                                                        {"hardware-keyboard", &Quirks::hardwareKeyboard},
                                                        {"linker-warnings", &Quirks::linkerWarnings},
                                                        {"logs-commands", &Quirks::logsCommands},
                                                        {"noisy-dump", &Quirks::noisyDump},
                                                        {"old-shell", &Quirks::oldShell},
                                                        {"pin-lock", &Quirks::pinLock},
                                                        {"refuses-input", &Quirks::refusesInput},
                                                        {"refuses-settings", &Quirks::refusesSettings},
                                                        {"second-user", &Quirks::secondUser},
                                                        {"set-text-needs-focus", &Quirks::setTextNeedsFocus},
                                                        {"two-displays", &Quirks::twoDisplays}};
    Quirks quirks;
    for (const QString& name : names) {
        if (!switches.contains(name)) {
            throw badInput(tr("“%1” is not a quirk.").arg(name),
                           tr("The quirks are: %1.").arg(switches.keys().join(", ")));
        }
        quirks.*switches[name] = true;
    }
    return quirks;
}

void readArguments(QCommandLineParser& parser)
{
    parser.setApplicationDescription(tr("Serves a virtual phone on 127.0.0.1 for “adb connect”, and prints its port."));
    parser.addOptions(
        {{"port", tr("The port; 0 takes any free one."), "N", "0"},
         {"app", tr("A demo's name, an app's path or generated:SEED. Repeatable; by default, the demos."), "APP"},
         {"api", tr("The API level."), "N", QString::number(PhoneOptions().apiLevel)},
         {"unauthorized", tr("Never accept the host's key.")},
         {"physical", tr("Pose as a real phone, and not as an emulator.")},
         {"resident", tr("Have the resident server installed already.")},
         {"pace", tr("Real waiting as a fraction of device time."), "F", "0"},
         {"fault", tr("A fault, and the device time at which it strikes. Repeatable."), "NAME@SECONDS"},
         {"quirk", tr("A way in which some phones differ. Repeatable."), "NAME"},
         {"ledger", tr("On exit, write the apps' truth and what was reached."), "FILE.json"}});
    const QCommandLineOption help = parser.addHelpOption();
    if (!parser.parse(QCoreApplication::arguments())) {
        throw badInput(parser.errorText());
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (!parser.positionalArguments().isEmpty()) {
        throw badInput(tr("“%1” is not expected.").arg(parser.positionalArguments().first()),
                       tr("Name an app with --app."));
    }
}

void servePhone()
{
    QCommandLineParser parser;
    readArguments(parser);
    const auto number = [&](const QString& option, double low, double high) {
        return numberOption(option, parser.value(option), low, high);
    };
    const QStringList names = parser.isSet("app") ? parser.values("app") : demoNames();
    std::vector<std::unique_ptr<App>> apps;
    for (const QString& name : names) {
        apps.push_back(loadApp(name));
    }
    Phone phone(std::move(apps), {.apiLevel = static_cast<int>(number("api", lowestApiLevel, highestApiLevel)),
                                  .physical = parser.isSet("physical"),
                                  .residentInstalled = parser.isSet("resident"),
                                  .pace = number("pace", 0, 10),
                                  .quirks = quirksNamed(parser.values("quirk"))});
    for (const QString& fault : parser.values("fault")) {
        scheduleFault(phone, fault);
    }
    const Adbd adbd(phone, static_cast<quint16>(number("port", 0, 65'535)), !parser.isSet("unauthorized"));

    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { stopSignalled = 1; });
    }
    QTimer watch;
    watch.callOnTimeout([] {
        if (stopSignalled != 0) {
            QCoreApplication::quit();
        }
    });
    watch.start(50);
    QTextStream(stdout) << adbd.port() << '\n';
    QCoreApplication::exec();

    if (parser.isSet("ledger")) {
        QJsonArray ledgers;
        for (qsizetype index = 0; index < names.size(); ++index) {
            ledgers << ledgerJson(phone.app(index));
        }
        writeFile(parser.value("ledger"),
                  QJsonDocument(QJsonObject{{"deviceMs", timeJson(phone.clock().now())}, {"apps", ledgers}}).toJson());
    }
}

} // namespace
} // namespace atlas::virt

int main(int argc, char** argv)
{
    // Screenshots need fonts, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    const QGuiApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    atlas::useLanguage(atlas::systemLanguage());
    try {
        atlas::virt::servePhone();
    } catch (const atlas::Failure& failure) {
        QTextStream(stderr) << "droidatlas-phone: " << (failure.message() + ' ' + failure.remedy()).trimmed() << '\n';
        return failure.kind() == atlas::Failure::Kind::BadInput ? 2 : 3;
    }
    return 0;
}
