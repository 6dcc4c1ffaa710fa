#include "adb/Http.h"
#include "adb/Shell.h"
#include "support/Test.h"

using namespace atlas;

/// Says `opening`, and then never stops talking.
class EndlessStream final : public Stream {
public:
    EndlessStream(QByteArray opening, qint64& sent) : m_next(std::move(opening)), m_sent(sent) {}

    void write(const QByteArray& /*bytes*/) override {}
    bool atEnd() const override { return false; }

    QByteArray read(Duration /*timeout*/) override
    {
        m_sent += m_next.size();
        return std::exchange(m_next, QByteArray(1 << 20, 'x'));
    }

private:
    QByteArray m_next;
    qint64& m_sent;
};

struct EndlessTransport final : Transport {
    QStringList offered;
    qint64 sent = 0;

    QString serial() const override { return "endless"; }
    QStringList features() override { return offered; }
    std::unique_ptr<Stream> open(const QByteArray& /*name*/) override
    {
        return std::make_unique<EndlessStream>("x", sent);
    }
};

constexpr qint64 justOverTheLimit = 34 << 20;

class RepliesTest : public QObject {
    Q_OBJECT

private slots:
    void endsAShellReplyAtTheLimit()
    {
        EndlessTransport device;
        QCOMPARE(test::failureOf([&] { runShell(device, "dumpsys"); }).value().message(),
                 "Device endless sent more than the limit of 32 MB.");
        QVERIFY(std::exchange(device.sent, 0) < justOverTheLimit);
        QVERIFY(runBinary(device, "screencap").isEmpty());
        QVERIFY(device.sent < justOverTheLimit);
    }

    void doesNotWaitForAHugePacketOfTheLog()
    {
        EndlessTransport device;
        device.offered = {"shell_v2"};
        ShellCommand log(device, "logcat");
        log.read({});
        QVERIFY(test::failureOf([&] { log.read({}); }));
    }

    void endsAnHttpReplyAtTheLimit()
    {
        qint64 sent = 0;
        EndlessStream stream("HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n", sent);
        QVERIFY(!exchangeHttp(stream, "GET", "/source", {}, commandTimeout));
        QVERIFY(sent < justOverTheLimit);
    }
};

ATLAS_TEST(RepliesTest)
#include "RepliesTest.moc"
