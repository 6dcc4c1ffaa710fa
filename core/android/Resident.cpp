#include "android/Resident.h"

#include "adb/Http.h"
#include "base/Failure.h"
#include "base/Text.h"
#include "screen/Hierarchy.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

QJsonObject selectorOf(const Tree& tree, const Node& field)
{
    // The server would put the app's package in front of an id that has none.
    if (field.resourceId.contains(":id/") && std::ranges::count(tree.nodes, field.resourceId, &Node::resourceId) == 1) {
        return {{"strategy", "id"}, {"selector", field.resourceId}};
    }
    const QString path = QString("//*[@class='%1' and @bounds='%2']").arg(field.className, boundsText(field.bounds));
    return {{"strategy", "xpath"}, {"selector", path}};
}

QJsonObject replacement(const QString& text)
{
    return {{"text", text}, {"replace", true}};
}

QString instrumentCommand(int apiLevel)
{
    // The server reaches into hidden parts of Android. Appium allows that by a global setting; this lasts for one run.
    return QString("am instrument -w %1-e disableAnalytics true %2/androidx.test.runner.AndroidJUnitRunner")
        .arg(apiLevel >= 28 ? "--no-hidden-api-checks " : "", residentTestPackage);
}

} // namespace

QStringList residentApks()
{
    const QString programs = QCoreApplication::applicationDirPath();
    const QString chosen = qEnvironmentVariable("DROIDATLAS_RESIDENT_DIR");
    const QStringList usual{programs + "/../resident", programs + "/../share/droidatlas/resident"};
    for (const QString& folder : chosen.isEmpty() ? usual : QStringList(chosen)) {
        QStringList apks{folder + "/server.apk", folder + "/server-test.apk"};
        if (QFileInfo::exists(apks[0]) && QFileInfo::exists(apks[1])) {
            return apks;
        }
    }
    return {};
}

struct Resident::Answer {
    Delivery delivery = Delivery::Refused;
    QJsonObject json;

    bool done() const { return delivery == Delivery::Done; }
    QJsonValue value() const { return json["value"]; }
};

Resident::Resident(Transport& transport, Clock& clock, int apiLevel)
    : m_transport(transport), m_instrumentation(transport, instrumentCommand(apiLevel))
{
    awaitServer(clock);
    const QJsonObject capabilities{{"firstMatch", QJsonArray{QJsonObject()}}, {"alwaysMatch", QJsonObject()}};
    const Answer session = send("POST", "/session", {{"capabilities", capabilities}});
    const QString id = session.json["sessionId"].toString(session.value()["sessionId"].toString());
    m_session = "/session/" + id.toUtf8().toPercentEncoding();
    // By default the tree is cut at 70 levels, which React Native apps pass. The stock dump has no such limit.
    const QJsonObject settings{{"waitForIdleTimeout", 0}, {"waitForSelectorTimeout", 0}, {"snapshotMaxDepth", 250}};
    if (!session.done() || !post("/appium/settings", {{"settings", settings}}).done()) {
        throw Failure(Failure::Kind::Blocked, tr("Its server refused to begin a session."));
    }
}

void Resident::awaitServer(Clock& clock)
{
    const Duration deadline = clock.now() + 30s;
    QString printed;
    while (!send("GET", "/status", {}).done()) {
        if (m_instrumentation.ended()) {
            throw Failure(Failure::Kind::Blocked, tr("Its server ended at once: %1").arg(printed.section('\n', 0, 0)));
        }
        if (clock.now() >= deadline) {
            throw Failure(Failure::Kind::Blocked, tr("Its server did not answer."));
        }
        printed += m_instrumentation.read(100ms).text();
    }
}

void Resident::stop(Transport& transport)
{
    runShell(transport, QString("am force-stop %1").arg(residentPackage));
}

std::optional<Snapshot> Resident::read()
{
    const Answer answer = send("GET", m_session + "/source", {});
    if (answer.json.isEmpty()) {
        return std::nullopt;
    }
    if (answer.value()["message"].toString().contains("root AccessibilityNodeInfo")) {
        return Snapshot{Snapshot::Result::NoWindow};
    }
    // A widget that vanishes while it is being read makes one reading fail.
    Snapshot reading = Snapshot::of(answer.value().toString().toUtf8());
    m_failedReadings = reading.result == Snapshot::Result::Garbled ? m_failedReadings + 1 : 0;
    return m_failedReadings < 3 ? std::optional(std::move(reading)) : std::nullopt;
}

Resident::Delivery Resident::tap(QPoint at)
{
    return post("/appium/gestures/click", {{"offset", QJsonObject{{"x", at.x()}, {"y", at.y()}}}}).delivery;
}

Resident::Delivery Resident::pressKey(int code)
{
    return post("/appium/device/press_keycode", {{"keycode", code}}).delivery;
}

Resident::Delivery Resident::setText(const Tree& tree, const Node& field, const QString& text)
{
    const QString element = post("/element", selectorOf(tree, field)).value()["ELEMENT"].toString();
    if (element.isEmpty()) {
        return Delivery::Refused;
    }
    return post("/element/" + element.toUtf8().toPercentEncoding() + "/value", replacement(text)).delivery;
}

Resident::Delivery Resident::setFocusedText(const QString& text)
{
    return post("/keys", replacement(text)).delivery;
}

/// A connection for each request costs under a millisecond, and tells a dead server from one that died on the job.
Resident::Answer Resident::send(const QByteArray& method, const QByteArray& path, const QJsonObject& body)
{
    const auto stream = m_transport.open("tcp:6790");
    if (!stream) {
        return {};
    }
    const QByteArray json = body.isEmpty() ? QByteArray() : QJsonDocument(body).toJson(QJsonDocument::Compact);
    const auto reply = exchangeHttp(*stream, method, path, json, commandTimeout);
    if (!reply) {
        return {Delivery::Unsure};
    }
    return {reply->status == 200 ? Delivery::Done : Delivery::Refused, QJsonDocument::fromJson(reply->body).object()};
}

Resident::Answer Resident::post(const QByteArray& sessionPath, const QJsonObject& body)
{
    return send("POST", m_session + sessionPath, body);
}

} // namespace atlas
