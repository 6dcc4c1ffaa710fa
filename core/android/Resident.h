#pragma once

#include "adb/Shell.h"
#include "android/Snapshot.h"

class QJsonObject;

namespace atlas {

inline constexpr auto residentPackage = "io.appium.uiautomator2.server";
inline constexpr auto residentTestPackage = "io.appium.uiautomator2.server.test";

/// The paths of the server's two APKs; empty unless both are there.
QStringList residentApks();

/// A session of appium-uiautomator2-server, which stays on the phone and answers over HTTP.
class Resident {
public:
    enum class Delivery {
        Done,
        Refused, ///< Nothing happened, so it may be done another way.
        Unsure,  ///< The server fell silent after it had the request.
    };

    /// Starts the installed server. Blocked if it will not run.
    Resident(Transport& transport, Clock& clock, int apiLevel);

    /// Ends the server's process, whoever started it.
    static void stop(Transport& transport);

    /// Nothing when the server has died.
    std::optional<Snapshot> read();

    Delivery tap(QPoint at);
    Delivery pressKey(int code);

    /// Replaces a field's text without touching it, so no keyboard comes up.
    Delivery setText(const Tree& tree, const Node& field, const QString& text);
    Delivery setFocusedText(const QString& text);

private:
    struct Answer;

    Answer send(const QByteArray& method, const QByteArray& path, const QJsonObject& body);
    Answer post(const QByteArray& sessionPath, const QJsonObject& body);
    void awaitServer(Clock& clock);

    Transport& m_transport;
    ShellCommand m_instrumentation; ///< Holds the UiAutomation for as long as it runs.
    QByteArray m_session;
    int m_failedReadings = 0;
};

} // namespace atlas
