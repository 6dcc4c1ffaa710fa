#include "adb/AdbClient.h"
#include "support/Test.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace atlas;

namespace {

QByteArray withLength(const QByteArray& text)
{
    return QByteArray::number(text.size(), 16).rightJustified(4, '0') + text;
}

/// Gives each request the answer that is listed for it, and is silent where none is.
class CannedServer {
public:
    explicit CannedServer(QMap<QByteArray, QByteArray> answers) : m_answers(std::move(answers))
    {
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead,
                             [this, socket] { socket->write(m_answers.value(socket->readAll().mid(4))); });
        });
    }

    /// Runs a blocking client beside the server.
    std::optional<Failure> serve(const std::function<void(const AdbClient&)>& use)
    {
        const AdbClient client({.port = m_server.serverPort()});
        auto outcome = std::async(std::launch::async, [&] { return test::failureOf([&] { use(client); }); });
        while (outcome.wait_for(Duration(1)) != std::future_status::ready) {
            QCoreApplication::processEvents();
        }
        return outcome.get();
    }

private:
    QMap<QByteArray, QByteArray> m_answers;
    QTcpServer m_server;
};

} // namespace

class AdbClientTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        qunsetenv("ADB_SERVER_SOCKET");
        qunsetenv("ANDROID_ADB_SERVER_ADDRESS");
        qunsetenv("ANDROID_SERIAL");
        qputenv("ANDROID_ADB_SERVER_PORT", "none");
    }

    void findsTheServerAsAdbDoes()
    {
        const auto refusal = [] { return test::failureOf([] { AdbAddress::fromEnvironment(); }).value(); };
        QCOMPARE(refusal().kind(), Failure::Kind::BadInput);
        qputenv("ANDROID_ADB_SERVER_PORT", "6000");
        qputenv("ANDROID_ADB_SERVER_ADDRESS", "farm.test");
        QCOMPARE(AdbAddress::fromEnvironment().text(), "farm.test:6000");
        QVERIFY(!AdbAddress::fromEnvironment().isLocal());
        qputenv("ADB_SERVER_SOCKET", "tcp:7000");
        QCOMPARE(AdbAddress::fromEnvironment().text(), "127.0.0.1:7000");
        qputenv("ADB_SERVER_SOCKET", "tcp:[::1]:7000");
        QCOMPARE(AdbAddress::fromEnvironment().host, "::1");
        qputenv("ADB_SERVER_SOCKET", "local:/tmp/adb");
        QVERIFY(refusal().message().contains("ADB_SERVER_SOCKET"));
    }

    void readsTheDeviceList()
    {
        const auto devices = parseDeviceList(
            "127.0.0.1:5555         device product:p model:Pixel_8_Pro device:husky transport_id:1\n"
            "0123                   no permissions (user in plugdev group; are your udev rules wrong?) usb:1-2\n"
            "(no serial number)     unauthorized usb:1-3 transport_id:3\n"
            "4567                   recovery usb:1-4 product:p model:m device:d\n");
        QStringList summary;
        for (const AdbDevice& device : devices) {
            summary << device.serial + '|' + device.state + '|' + device.model;
            QCOMPARE(device.problem().isEmpty(), device.ready());
        }
        QCOMPARE(summary, QStringList({"127.0.0.1:5555|device|Pixel 8 Pro", "0123|no permissions|",
                                       "(no serial number)|unauthorized|", "4567|recovery|m"}));
    }

    void saysWhyThereIsNoTransport_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("serial");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("mayPass");
        QTest::newRow("none") << QByteArray() << "" << "No device" << true;
        QTest::newRow("other") << QByteArray("a device\n") << "b" << "b is not attached" << true;
        QTest::newRow("offline") << QByteArray("a offline\n") << "a" << "offline" << true;
        QTest::newRow("several") << QByteArray("a device\nb device\n") << "" << "a, b" << false;
        QTest::newRow("unauthorised") << QByteArray("a unauthorized\n") << "" << "unauthorised" << false;
        QTest::newRow("udev") << QByteArray("a no permissions; see\n") << "" << "no permission" << false;
    }

    void saysWhyThereIsNoTransport()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, serial);
        QFETCH(QString, words);
        QFETCH(bool, mayPass);
        CannedServer server({{"host:devices-l", "OKAY" + withLength(list)}});
        const Failure failure = server.serve([&](const AdbClient& adb) { adb.transport(serial); }).value();
        QVERIFY2(failure.message().contains(words), failure.what());
        QCOMPARE(failure.kind(), mayPass ? Failure::Kind::DeviceLost : Failure::Kind::Blocked);
    }

    void tellsARefusedServiceFromALostDevice()
    {
        qputenv("ANDROID_SERIAL", "b");
        CannedServer server({{"host:devices-l", "OKAY" + withLength("a device\nb device\n")},
                             {"host:transport:b", "OKAY"},
                             {"tcp:1", "FAIL" + withLength("closed")},
                             {"tcp:2", "FAIL" + withLength("device offline")}});
        bool refused = false;
        const auto failure = server.serve([&](const AdbClient& adb) {
            const auto transport = adb.transport({});
            refused = !transport->open("tcp:1");
            transport->open("tcp:2");
        });
        QVERIFY(refused);
        QCOMPARE(failure.value().kind(), Failure::Kind::DeviceLost);
    }

    void neverSendsAServiceThatWouldAbortTheServer()
    {
        CannedServer server({{"host:devices-l", "OKAY" + withLength("a device\n")}, {"host:transport:a", "OKAY"}});
        const auto failure = server.serve([](const AdbClient& adb) { adb.transport({})->open(QByteArray(4000, 'x')); });
        QCOMPARE(failure.value().kind(), Failure::Kind::BadInput);
    }

    void aStopEndsAWaitUnlessThereIsGrace()
    {
        CannedServer server(
            {{"host:devices-l", "OKAY" + withLength("a device\n")}, {"host:transport:a", "OKAY"}, {"tcp:1", "OKAY"}});
        bool openedInGrace = false;
        const auto failure = server.serve([&](const AdbClient& adb) {
            std::stop_source stop;
            const auto transport = adb.transport({}, stop.get_token());
            transport->setGrace(Duration(60'000));
            stop.request_stop();
            const auto silent = transport->open("tcp:1");
            openedInGrace = silent != nullptr;
            transport->setGrace(Duration(60));
            silent->read(Duration(600'000));
        });
        QVERIFY(openedInGrace);
        QCOMPARE(failure.value().kind(), Failure::Kind::Interrupted);
    }

    void recognisesAServerThatIsNotAdb()
    {
        CannedServer server({{"host:devices-l", "HTTP/1.1 400 Bad Request\r\n\r\n"}});
        const auto failure = server.serve([](const AdbClient& adb) { adb.devices(); });
        QVERIFY(failure.value().message().contains("not an adb server"));
    }
};

ATLAS_TEST(AdbClientTest)
#include "AdbClientTest.moc"
