#include "start/RunStarter.h"

#include "base/Text.h"
#include "common/Dialogs.h"
#include "start/RunPlan.h"
#include "start/SecretsDialog.h"
#include "workbench/UserFiles.h"
#include "workbench/Workbench.h"

#include <QSettings>
#include <QUrl>

namespace atlas {

QString driverAdvice(const RunPlan& plan)
{
    const DriverChoice driver = plan.choices().driver;
    const bool physical = !plan.physicalSerials().isEmpty();
    if (driver == DriverChoice::Stock || (driver == DriverChoice::Auto && physical)) {
        return driverLimits({.physical = physical, .driver = nameOf(DriverChoice::Stock)}).join(' ');
    }
    return {};
}

RunStarter::RunStarter(Workbench& bench, RunPlan& plan, std::shared_ptr<Devices> devices, QWidget* window)
    : m_bench(bench), m_plan(plan), m_devices(std::move(devices)), m_window(window)
{
    connect(&bench, &Workbench::deviceNeeded, this,
            [this](const Command& command) { carryOnPaused([this, command] { m_bench.send(command); }); });
    connect(
        &bench, &Workbench::secretsNeeded, this,
        [this](const QStringList& names, const Workbench::WithSecrets& then) { askSecrets(m_window, names, then); });
    connect(&bench, &Workbench::stateChanged, this, [this] {
        if (m_bench.state() == RunState::Paused && m_whenPaused) {
            std::exchange(m_whenPaused, {})();
        } else if (m_bench.state() == RunState::Idle && std::exchange(m_resumeWhenEnded, false)) {
            carryOn();
        }
    });
}

void RunStarter::startNew()
{
    begin(false, {});
}

void RunStarter::carryOn()
{
    carryOnPaused({});
}

void RunStarter::carryOnPaused(const std::function<void()>& then)
{
    begin(m_bench.state() == RunState::Idle, then);
}

void RunStarter::begin(bool resume, const std::function<void()>& whenPaused)
{
    if (m_bench.inRun() || installing()) {
        return;
    }
    m_bench.attempt([&] {
        command::Start start{
            .resume = resume, .target = m_plan.target(), .attended = true, .paused = whenPaused != nullptr};
        if (!start.target.apk.isEmpty()) {
            install(start.target, whenPaused);
            return;
        }
        const RunOptions& options = m_plan.choices().options;
        if (resume) {
            start.sessionPath = m_bench.sessionPath();
            start.options = {.strength = options.strength,
                             .mode = options.mode,
                             .reset = options.reset,
                             .allowRisky = options.allowRisky,
                             .budget = options.budget};
        } else {
            start.options = options;
            start.options.dictionary = user::dictionary();
            start.options.profile = user::profile(m_plan.app());
            start.sessionPath = m_plan.choices().sessionPath;
            if (start.sessionPath.isEmpty()) {
                start.sessionPath = user::newSessionPath(m_plan.app());
            }
        }
        m_whenPaused = whenPaused;
        askMode(std::move(start));
    });
}

// An APK is installed first, because the user's rules and answers are kept under its package's name.
void RunStarter::install(const Target& target, const std::function<void()>& whenPaused)
{
    m_installer.run(
        [devices = m_devices, target](const std::stop_token& stop) {
            QString package;
            for (const QString& serial : target.serials) {
                const Connection connection{.serial = serial, .stop = stop, .note = [](const QString&) {}};
                package = devices->open({.apk = target.apk, .driver = DriverChoice::Stock}, connection).package;
            }
            return package;
        },
        [this, whenPaused](const QString& package) {
            emit installingChanged();
            const RunChoices choices = m_plan.choices();
            m_plan.chooseApp(package);
            m_plan.setChoices(choices);
            begin(false, whenPaused);
        },
        [this](const Failure& failure) {
            emit installingChanged();
            emit m_bench.failed(failure);
        });
    emit installingChanged();
}

void RunStarter::cancelInstalling()
{
    m_installer.cancel();
    emit installingChanged();
}

void RunStarter::askMode(command::Start start)
{
    QStringList phones = m_plan.physicalSerials();
    phones.sort();
    const QString key = "mode/" + QUrl::toPercentEncoding(start.target.package + ' ' + phones.join(' '));
    if (!phones.isEmpty() && !start.options.mode) {
        start.options.mode = fromName<Mode>(QSettings().value(key).toString());
    }
    if (phones.isEmpty() || start.options.mode) {
        sendWithSecrets(start);
        return;
    }
    const auto answer = [this, start, key](Mode mode) {
        QSettings().setValue(key, nameOf(mode));
        command::Start answered = start;
        answered.options.mode = mode;
        sendWithSecrets(answered);
    };
    const QString explanation =
        tr("Testing fills forms with junk and submits them, flips switches and grants permissions. Browsing only looks "
           "around, and submits nothing.\n\nYour answer is kept for this app on this phone. Mode, on the start page, "
           "overrules it.");
    auto* dialog = new FormDialog(m_window, "modeDialog",
                                  tr("Are the data and the account of %1 disposable?").arg(start.target.package),
                                  (explanation + "\n\n" + driverAdvice(m_plan)).trimmed());
    dialog->addAlternative(tr("Yes, test it"), [answer] { answer(Mode::Test); });
    dialog->ask(tr("No, only browse"), [answer] { answer(Mode::Browse); });
}

void RunStarter::sendWithSecrets(const command::Start& start)
{
    const Profile& profile = start.options.profile ? *start.options.profile : m_bench.profile();
    askSecrets(m_window, secretNames(profile), [this, start](const SecretValues& secrets) {
        command::Start complete = start;
        complete.secrets = secrets;
        send(complete);
    });
}

void RunStarter::send(const command::Start& start)
{
    if (!start.resume) {
        RunChoices choices = m_plan.choices();
        choices.sessionPath.clear();
        m_plan.setChoices(choices);
    }
    m_bench.send(start);
    emit starting();
}

void RunStarter::chooseResidentDriver()
{
    askResidentDriver([] {});
}

void RunStarter::resumeWithResidentDriver()
{
    askResidentDriver([this] {
        m_resumeWhenEnded = m_bench.inRun();
        m_resumeWhenEnded ? m_bench.send(command::Stop{}) : carryOn();
    });
}

void RunStarter::askResidentDriver(const std::function<void()>& then)
{
    const auto use = [this, then] {
        RunChoices choices = m_plan.choices();
        choices.driver = DriverChoice::Resident;
        m_plan.setChoices(choices);
        then();
    };
    if (m_plan.physicalSerials().isEmpty()) {
        use();
        return;
    }
    auto* dialog = new FormDialog(
        m_window, "residentDialog", tr("Use the resident driver on this phone?"),
        tr("It installs two small apps. They read screens about ten times faster, even ones that never stop moving, "
           "see toasts and type any text.\n\nWhile a run lasts they listen on open ports of the phone, with no "
           "password: anybody on the phone's network, and any app on it, could read and control its screen. Use it "
           "with Wi-Fi and mobile data off, or on a network that you trust.\n\nIt is stopped when the run ends, and "
           "the Run menu removes it."));
    dialog->ask(tr("Use it"), use);
}

void RunStarter::removeResidentDriver()
{
    m_remover.run(
        [devices = m_devices, serial = m_plan.serial()](const std::stop_token& stop) {
            devices->removeResidentDriver(serial, stop);
            return serial;
        },
        [this](const QString& serial) {
            emit m_bench.succeeded(tr("The resident driver is gone from %1.").arg(serial));
        },
        [this](const Failure& failure) { emit m_bench.failed(failure); });
}

} // namespace atlas
