#pragma once

#include "android/AndroidDevice.h"
#include "android/CrashWatch.h"
#include "android/Launcher.h"
#include "android/PhoneChanges.h"
#include "android/Resident.h"

#include <QSet>

namespace atlas {

enum class Key { Back = 4, Enter = 66, Delete = 67, Control = 113, WakeUp = 224 };

/// The single things that can be asked of a phone, each by the best driver that works.
class Handset {
public:
    Handset(Transport& transport, Clock& clock, const DriverOptions& options, Launcher& app);

    Transport& transport() { return m_transport; }
    Clock& clock() { return m_clock; }
    CrashWatch& crashes() { return m_crashes; }
    const QString& package() const { return m_package; }
    const DeviceInfo& info() const { return m_info; }

    /// Null when the stock driver serves.
    Resident* resident() { return m_resident ? &*m_resident : nullptr; }

    Snapshot read();
    Focus focus();
    bool isKeyboardShown();

    /// Runs `input` and returns what it printed, which is nothing when all is well.
    QString input(const QString& arguments, bool secret = false);
    void tap(QPoint at);
    void press(Key key);

    /// Whether the resident driver's part is over, so that nothing need be tried another way.
    bool isDealtWith(Resident::Delivery delivery);

    /// Whether an input has been kept waiting as a hung app keeps it, since the last call.
    bool takeStall() { return std::exchange(m_stalled, false); }
    /// Whether the next input is to be left out, because the app has died or seems to hang.
    bool withholdsInput();

    /// Ends a step. Inputs that were left out for a hang that never came disturb it, and the phone is given longer.
    void reviewStall(bool appFailed);

    /// See Observation::disturbed.
    void disturb() { m_disturbed = true; }
    bool takeDisturbance() { return std::exchange(m_disturbed, false); }
    bool isDisturbed() const { return m_disturbed; }

    /// Tells the user, unless it has been said before.
    void note(const QString& sentence);

private:
    void calmTheScreen();
    void startResident(bool installed);
    void fallBack(const QString& reason);
    void noticeStall(Duration start);

    Transport& m_transport;
    Clock& m_clock;
    QString m_package;
    std::function<void(QString)> m_note;
    DeviceInfo m_info;
    PhoneChanges m_changes;
    CrashWatch m_crashes;
    std::optional<Resident> m_resident;
    QStringList m_focusCommands;
    QSet<QString> m_said;
    Duration m_stallThreshold{4500}; ///< Android calls an app hung when an event has waited for five seconds.
    bool m_stalled = false;
    bool m_withheldForStall = false;
    bool m_disturbed = false;
};

} // namespace atlas
