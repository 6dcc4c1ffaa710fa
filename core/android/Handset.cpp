#include "android/Handset.h"

#include "android/Installation.h"
#include "android/Probe.h"
#include "base/Failure.h"
#include "base/Text.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration inputTimeout = 2 * commandTimeout;

} // namespace

Handset::Handset(Transport& transport, Clock& clock, const DriverOptions& options, Launcher& app)
    : m_transport(transport),
      m_clock(clock),
      m_package(options.package),
      m_note(options.note ? options.note : [](const QString&) {}),
      m_info(probeDevice(transport, options)),
      m_changes(transport, options.undoFolder, m_note),
      m_crashes(transport, clock, options.package),
      m_focusCommands{"dumpsys window displays", "dumpsys window windows"}
{
    if (m_info.apiLevel > 0 && m_info.apiLevel < 29) {
        std::ranges::reverse(m_focusCommands);
    }
    m_changes.rememberPermissions(app.package(), app.rememberPermissions());
    calmTheScreen();
    if (usesResident(m_info)) {
        try {
            startResident(options.residentInstalled);
        } catch (const Failure& failure) {
            if (failure.kind() == Failure::Kind::DeviceLost || failure.kind() == Failure::Kind::Interrupted) {
                throw;
            }
            fallBack(failure.message());
        }
    }
}

void Handset::calmTheScreen()
{
    QStringList settings{"global window_animation_scale", "global transition_animation_scale",
                         "global animator_duration_scale"};
    // An emulator's touch screen passes for a stylus, so the keyboard would cover a tapped field with a tutorial.
    if (!m_info.physical && m_info.apiLevel >= 34) {
        settings << "secure stylus_handwriting_enabled";
    }
    // A banner is in no dump, and would take a tap that was meant for the toolbar.
    if (m_info.physical) {
        settings << "global heads_up_notifications_enabled";
    }
    if (!m_changes.turnOff(settings)) {
        note(tr("Device %1 does not let adb turn its animations off, so the run will be slower. Turn them off in its "
                "developer options.")
                 .arg(m_info.serial));
    }
}

/// A server that is already there, as Appium leaves it, is used and not replaced.
void Handset::startResident(bool installed)
{
    if (!installed && !isResidentInstalled(m_transport)) {
        const QStringList apks = residentApks();
        if (apks.isEmpty()) {
            throw Failure(Failure::Kind::Blocked, tr("Its APKs are missing; packaging/resident.sh fetches them."));
        }
        for (const QString& apk : apks) {
            installApks(m_transport, {apk});
        }
        note(tr("The resident driver is now installed on device %1. 'droidatlas doctor --remove-resident' removes it.")
                 .arg(m_info.serial));
    }
    m_changes.rememberResident();
    m_resident.emplace(m_transport, m_clock, m_info.apiLevel);
}

/// The two drivers exclude each other, so the server must be gone before the first dump.
void Handset::fallBack(const QString& reason)
{
    m_resident.reset();
    Resident::stop(m_transport);
    setDriver(m_info, DriverChoice::Stock);
    note(tr("The stock driver serves device %1 in place of the resident one. %2").arg(m_info.serial, reason));
}

Snapshot Handset::read()
{
    if (m_resident) {
        if (auto reading = m_resident->read()) {
            return std::move(*reading);
        }
        fallBack(tr("Its server stopped answering."));
        disturb();
    }
    return dumpScreen(m_transport);
}

Focus Handset::focus()
{
    Focus found = parseFocus(runShell(m_transport, m_focusCommands.first()).text());
    if (found.window.isEmpty() && found.component.isEmpty()) {
        found = parseFocus(runShell(m_transport, m_focusCommands.last()).text());
    }
    return found;
}

bool Handset::isKeyboardShown()
{
    return parseKeyboardShown(runShell(m_transport, "dumpsys input_method").text());
}

QString Handset::input(const QString& arguments, bool secret)
{
    const Duration start = m_clock.now();
    const QString command = "input " + arguments;
    const bool hides = secret && m_crashes.logsCommands();
    const auto output = (hides ? ShellCommand::unlogged(m_transport, command) : ShellCommand(m_transport, command))
                            .finish(inputTimeout);
    // Long text and long runs of keys take their time on any phone.
    noticeStall(start + 25ms * arguments.size());
    m_stalled |= !output;
    QString printed = output ? output->text() : QString();
    if (const auto refusal = injectionRefusal(printed, m_info.serial)) {
        throw Failure(*refusal);
    }
    return printed;
}

void Handset::tap(QPoint at)
{
    const Duration start = m_clock.now();
    if (!m_resident || !isDealtWith(m_resident->tap(at))) {
        input(QString("tap %1 %2").arg(at.x()).arg(at.y()));
    }
    noticeStall(start);
}

void Handset::press(Key key)
{
    const Duration start = m_clock.now();
    const int code = static_cast<int>(key);
    if (!m_resident || !isDealtWith(m_resident->pressKey(code))) {
        input(QString("keyevent %1").arg(code));
    }
    noticeStall(start);
}

bool Handset::isDealtWith(Resident::Delivery delivery)
{
    m_disturbed |= delivery == Resident::Delivery::Unsure;
    return delivery != Resident::Delivery::Refused;
}

void Handset::noticeStall(Duration start)
{
    m_stalled |= m_clock.now() - start >= m_stallThreshold;
}

bool Handset::withholdsInput()
{
    m_withheldForStall |= m_stalled;
    return m_stalled || m_crashes.appIsDown();
}

void Handset::reviewStall(bool appFailed)
{
    m_stalled = false;
    if (std::exchange(m_withheldForStall, false) && !appFailed) {
        m_disturbed = true;
        m_stallThreshold = std::min(2 * m_stallThreshold, inputTimeout);
    }
}

void Handset::note(const QString& sentence)
{
    if (!m_said.contains(sentence)) {
        m_said << sentence;
        m_note(sentence);
    }
}

} // namespace atlas
