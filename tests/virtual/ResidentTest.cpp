#include "Terminal.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace atlas;
using namespace atlas::test;
using namespace atlas::virt;
using namespace std::chrono_literals;

class ResidentTest : public QObject {
    Q_OBJECT

    static constexpr const char* instrument =
        "shell:am instrument -w io.appium.uiautomator2.server.test/androidx.test.runner.AndroidJUnitRunner";

    struct Client : Terminal {
        explicit Client(const QString& app = "pharmacy") : Terminal(app, {.residentInstalled = true})
        {
            launch();
            server = open(instrument);
            phone.clock().wait(1s);
            http = open("tcp:6790");
            session = "/session/" + send("POST", "/session", "{\"capabilities\":{}}")["sessionId"].toString();
        }

        QJsonValue send(const QString& method, const QString& path, const QString& body = {})
        {
            http->write(QString("%1 %2 HTTP/1.1\r\nContent-Length: %3\r\n\r\n")
                            .arg(method, session + path)
                            .arg(body.toUtf8().size())
                            .toUtf8());
            http->write(body.toUtf8());
            const QByteArray reply = http->read(1s);
            return QJsonDocument::fromJson(reply.mid(reply.indexOf("\r\n\r\n"))).object().value("value");
        }

        QString find(const QString& xpath)
        {
            return "/element/" +
                   send("POST", "/element", "{\"strategy\":\"xpath\",\"selector\":\"" + xpath + "\"}")["ELEMENT"]
                       .toString();
        }

        void click(const QString& text) { send("POST", find("//*[@text='" + text + "']") + "/click"); }
        QString source() { return send("GET", "/source").toString(); }

        std::unique_ptr<Stream> server;
        std::unique_ptr<Stream> http;
        QString session;
    };

private slots:
    void itMustBeInstalledAndTakesAMomentToListen()
    {
        Terminal terminal;
        QVERIFY(terminal.open(instrument)->read({}).contains("INSTRUMENTATION_FAILED"));
        for (const QByteArray apk : {"PK io.appium.uiautomator2.server", "PK io.appium.uiautomator2.server.test"}) {
            const auto install = terminal.open(QString("exec:cmd package install -r -S %1").arg(apk.size()));
            install->write(apk);
            QCOMPARE(install->read({}), "Success\n");
        }
        auto server = terminal.open(instrument);
        QVERIFY(!terminal.open("tcp:6790"));
        terminal.phone.clock().wait(1s);
        QVERIFY(terminal.open("tcp:6790"));
        server.reset();
        QVERIFY(!terminal.open("tcp:6790"));
    }

    void itExcludesTheStockDumpUntilItsSessionEnds()
    {
        Client client;
        QCOMPARE(client.run("uiautomator dump").exitCode, 137);
        QVERIFY(client.run("logcat -d -b crash").out.contains("already registered"));
        client.send("DELETE", {});
        QVERIFY(client.server->read({}).contains("OK (1 test)"));
        QCOMPARE(client.run("uiautomator dump").exitCode, 0);
    }

    void itSetsAnyTextAndSeesWhatStockCannot()
    {
        Client client;
        client.click("Create account");
        const QString field = client.find("(//android.widget.EditText)[1]");
        client.send("POST", field + "/value", "{\"text\":\"Zoë\",\"replace\":true}");
        client.send("POST", field + "/value", "{\"text\":\" 李\"}");
        QVERIFY(!client.keyboardShown());
        const Tree tree = parseHierarchy(client.source().toUtf8(), "source");
        QCOMPARE(findNode(tree, "full_name")->text, "Zoë 李");
        QCOMPARE(findNode(tree, "age")->maxLength, 3);
        QVERIFY(findNode(tree, "email")->showingHint);
        client.send("POST", "/back");
        QCOMPARE(client.send("POST", field + "/clear")["error"], "stale element reference");
    }

    void aToastStaysInTheSourceForAWhile()
    {
        Client client(fixture("virtual/apps/trouble.json"));
        client.click("Toast");
        QVERIFY(client.source().contains("<android.widget.Toast text=\"Done\""));
        client.phone.clock().wait(3500ms);
        QVERIFY(!client.source().contains("android.widget.Toast"));
    }

    void itWaitsForIdleUnlessToldNotTo()
    {
        Client client(fixture("virtual/apps/trouble.json"));
        client.click("Restless");
        QVERIFY(client.source().contains("10 s"));
        client.send("POST", "/appium/settings", "{\"settings\":{\"waitForIdleTimeout\":0}}");
        QVERIFY(client.source().contains("10 s"));
    }

    void mistakesGetWebDriverErrors()
    {
        Client client;
        QCOMPARE(client.send("GET", "/nothing")["error"], "unknown command");
        QCOMPARE(client.send("POST", "/element", "{\"strategy\":\"id\",\"selector\":\"none\"}")["error"],
                 "no such element");
        QCOMPARE(client.send("POST", "/element", "{\"strategy\":\"xpath\",\"selector\":\"*[@\"}")["error"],
                 "invalid selector");
        QCOMPARE(client.send("POST", "/appium/gestures/click", "{}")["error"], "invalid argument");
        // W3C's names are for Appium's own server, which translates them for this one.
        QCOMPARE(client.send("POST", "/element", "{\"using\":\"id\",\"value\":\"none\"}")["error"], "invalid argument");
        client.session = "/session/other";
        QCOMPARE(client.send("GET", "/source")["error"], "invalid session id");
    }

    void itsDeathEndsItsStreams()
    {
        Client client;
        client.phone.inject(Fault::KillResident);
        QVERIFY(client.http->read(1s).isEmpty() && client.http->atEnd());
        QVERIFY(client.server->read({}).contains("Process crashed"));
    }
};

ATLAS_TEST(ResidentTest)
#include "ResidentTest.moc"
