#include "start/RunStarter.h"

#include "base/Text.h"
#include "common/Dialogs.h"
#include "start/RunPlan.h"
#include "start/SecretsDialog.h"
#include "workbench/UserFiles.h"
#include "workbench/Workbench.h"

#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace atlas {

namespace {

struct LeaveQuestion {
    QString name;
    QString title;
    QString explanation;
    QString answer;
};

QString whatTestingDoes()
{
    return tr("Testing fills forms with junk and submits them, flips switches and grants permissions. Browsing only "
              "looks around, and submits nothing.");
}

QString disposableQuestion(const QString& app)
{
    return tr("Are the data and the account of %1 disposable?").arg(app);
}

LeaveQuestion questionFor(Leave leave, const QString& app)
{
    switch (leave) {
    case Leave::TestMode:
        return {"testDialog", disposableQuestion(app), whatTestingDoes(), tr("Yes, test it")};
    case Leave::Erasing:
        return {"eraseDialog", tr("Erase the data of %1?").arg(app),
                tr("It is erased before each launch, which brings back screens that show only once. The app's sign-in, "
                   "settings and files on the device are lost for good."),
                tr("Erase and resume")};
    case Leave::ResidentDriver:
        break;
    }
    return {
        "residentDialog", tr("Use the resident driver on this phone?"),
        tr("It installs two small apps. They read screens about ten times faster, even ones that never stop moving, "
           "see toasts and type any text.\n\nWhile a run lasts they listen on open ports of the phone, with no "
           "password: anybody on the phone's network, and any app on it, could read and control its screen. Use it "
           "with Wi-Fi and mobile data off, or on a network that you trust.\n\nIt is stopped when the run ends, and "
           "the Run menu removes it."),
        tr("Use it")};
}

} // namespace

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
    : m_bench(bench), m_plan(plan), m_window(window), m_installer(bench, std::move(devices), window)
{
    connect(&bench, &Workbench::resumeWanted, this, &RunStarter::carryOn);
    connect(&bench, &Workbench::leaveWanted, this, &RunStarter::resumeWith);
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
    if (m_bench.inRun() || !m_installer.activity().isEmpty()) {
        return;
    }
    m_bench.attempt([&] {
        command::Start start{
            .resume = resume, .target = m_plan.target(), .attended = true, .paused = whenPaused != nullptr};
        if (m_plan.appIsApk()) {
            install(start.target.serials, whenPaused);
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
            start.options.profile = m_bench.trustedProfile();
        } else {
            start.options = options;
            start.options.dictionary = user::dictionary();
            start.options.profile = user::profile(m_plan.app());
            start.sessionPath = m_plan.choices().sessionPath;
            if (start.sessionPath.isEmpty()) {
                start.sessionPath = user::newSessionPath(m_plan.app());
            } else if (QFileInfo::exists(start.sessionPath)) {
                throw badInput(tr("%1 already exists.").arg(start.sessionPath),
                               tr("Open it to resume it, or choose another session file under Advanced."));
            }
        }
        m_whenPaused = whenPaused;
        askMode(std::move(start));
    });
}

// An APK is installed first, because the user's rules and answers are kept under its package's name.
void RunStarter::install(const QStringList& serials, const std::function<void()>& whenPaused)
{
    const auto explore = [this, whenPaused, files = m_plan.apks(), serial = m_plan.serial()](const QString& package) {
        // The leave that was given for this app does not pass to one chosen since.
        if (files == m_plan.apks() && serial == m_plan.serial()) {
            const RunChoices choices = m_plan.choices();
            m_plan.chooseApp(package);
            m_plan.setChoices(choices);
            begin(false, whenPaused);
        }
    };
    m_installer.install({m_plan.apks(), serials, m_plan.choices().instrumenting, explore});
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
        whatTestingDoes() + "\n\n" +
        tr("Your answer is kept for this app on this phone. Mode, on the start page, overrules it.");
    auto* dialog = new FormDialog(m_window, "modeDialog", disposableQuestion(start.target.package), explanation);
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

void RunStarter::resumeWith(Leave leave)
{
    askLeave(leave, [this] {
        m_resumeWhenEnded = m_bench.inRun();
        m_resumeWhenEnded ? m_bench.send(command::Stop{}) : carryOn();
    });
}

void RunStarter::askLeave(Leave leave, const std::function<void()>& then)
{
    const auto give = [this, leave, then] {
        RunChoices choices = m_plan.choices();
        switch (leave) {
        case Leave::TestMode:
            choices.options.mode = Mode::Test;
            break;
        case Leave::Erasing:
            choices.options.reset = Reset::Clear;
            break;
        case Leave::ResidentDriver:
            choices.driver = DriverChoice::Resident;
            break;
        }
        m_plan.setChoices(choices);
        then();
    };
    // An emulator's data is worth a question too.
    if (leave == Leave::Erasing ? m_plan.serial().isEmpty() : m_plan.physicalSerials().isEmpty()) {
        give();
        return;
    }
    const LeaveQuestion question = questionFor(leave, m_plan.app());
    (new FormDialog(m_window, question.name, question.title, question.explanation))->askConsent(question.answer, give);
}

} // namespace atlas
