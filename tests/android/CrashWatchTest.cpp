#include "android/CrashWatch.h"
#include "adb/CannedTransport.h"
#include "support/Test.h"

using namespace atlas;

namespace {

/// A log that the test writes to, on a clock that runs only while somebody waits.
struct ScriptedLog final : Transport, Clock {
    struct Reader final : Stream {
        explicit Reader(ScriptedLog& owner) : log(owner) {}

        void write(const QByteArray& /*bytes*/) override {}
        bool atEnd() const override { return log.cut && log.pending.isEmpty(); }

        QByteArray read(Duration timeout) override
        {
            if (log.pending.isEmpty() && timeout > Duration(0)) {
                log.time += log.late.isEmpty() ? timeout : Duration(1);
                log.pending = std::exchange(log.late, {});
            }
            return log.pending.isEmpty() ? QByteArray() : test::shellPacket(1, std::exchange(log.pending, {}));
        }

        ScriptedLog& log;
    };

    QString serial() const override { return "scripted"; }
    QStringList features() override { return {"shell_v2"}; }
    Duration now() const override { return time; }
    void wait(Duration duration) override { time += duration; }

    std::unique_ptr<Stream> open(const QByteArray& name) override
    {
        service = name;
        cut = false;
        return std::make_unique<Reader>(*this);
    }

    QByteArray service;
    QByteArray pending;
    QByteArray late; ///< Arrives only if it is waited for.
    bool cut = false;
    Duration time{0};
};

QByteArray logged(int second, int thread, const QByteArray& levelAndTag, const QByteArrayList& lines)
{
    QByteArray text;
    for (const QByteArray& line : lines) {
        text += "03-04 10:00:" + QByteArray::number(10 + second) + ".000   500   " + QByteArray::number(thread) + ' ' +
                levelAndTag + ": " + line + '\n';
    }
    return text;
}

QByteArray fatal(int second, int thread, const QByteArray& origin)
{
    return logged(second, thread, "E AndroidRuntime",
                  {"FATAL EXCEPTION: main", origin, "java.lang.RuntimeException: outer: x",
                   "\tat android.os.Looper.loop(Looper.java:1)", "\tat com.shop.Outer.run(Outer.java:2)"});
}

} // namespace

class CrashWatchTest : public QObject {
    Q_OBJECT

private slots:
    void blamesOnlyTheAppsProcesses()
    {
        ScriptedLog log;
        CrashWatch watch(log, log, "com.shop");
        log.pending = fatal(0, 1, "PID: 7") + fatal(0, 2, "Process: com.shopping, PID: 8") +
                      fatal(0, 3, "Process: com.shop:sync, PID: 9");
        QVERIFY(!watch.appIsDown());
        const auto crashes = watch.take();
        QCOMPARE(crashes.size(), 1U);
        QCOMPARE(crashes[0].process, "com.shop:sync");
        QCOMPARE(crashes[0].message, "outer: x");
    }

    void knowsAProcessOfAnyNameByItsActivity()
    {
        ScriptedLog log;
        CrashWatch watch(log, log, "com.shop");
        log.pending = logged(0, 5, "I am_proc_start",
                             {"[0,8,99001,com.web:sandbox,service,{com.shop/org.Renderer}]",
                              "[0,9,10187,net.maker.ui,next-top-activity,{com.shop/com.shop.Cart}]"}) +
                      fatal(1, 1, "Process: com.web:sandbox, PID: 8") + fatal(1, 2, "Process: net.maker.ui, PID: 9");
        const auto crashes = watch.take();
        QCOMPARE(crashes.size(), 1U);
        QCOMPARE(crashes[0].process, "net.maker.ui");
    }

    void oneDeathIsOneCrashAndWaitsForItsCause()
    {
        ScriptedLog log;
        CrashWatch watch(log, log, "com.shop");
        log.pending = fatal(0, 1, "Process: com.shop, PID: 9") + fatal(0, 2, "Process: com.shop, PID: 9");
        log.late = logged(0, 1, "E AndroidRuntime", {"Caused by: java.io.IOException", "\tat a.b.c(Source:3)"});
        QVERIFY(watch.appIsDown());
        const auto crashes = watch.take();
        QCOMPARE(crashes.size(), 1U);
        QCOMPARE(crashes[0].rootCause, "java.io.IOException");
        QCOMPARE(crashes[0].appFrame, "a.b.c(Source:3)");

        log.pending = logged(1, 5, "I am_crash", {"[9,0,com.shop,1,java.io.IOException,a,A.java,3]"});
        QCOMPARE(watch.take().size(), 0U);
        log.pending = fatal(2, 1, "Process: com.shop, PID: 10");
        QCOMPARE(watch.take().size(), 1U);
    }

    void aLateDialogIsNoSecondCrash()
    {
        ScriptedLog log;
        CrashWatch silent(log, log, "com.shop");
        const auto countAfterDialog = [](CrashWatch& watch) {
            watch.addUnlogged({CrashKind::Java, "com.shop"});
            return watch.take().size();
        };
        QCOMPARE(countAfterDialog(silent), 1U);
        QCOMPARE(countAfterDialog(silent), 1U);
        CrashWatch watch(log, log, "com.shop");
        log.pending = fatal(0, 1, "Process: com.shop, PID: 9");
        QCOMPARE(watch.take().size(), 1U);
        QCOMPARE(countAfterDialog(watch), 0U);
    }

    void anEventAloneIsEnough()
    {
        ScriptedLog log;
        CrashWatch watch(log, log, "com.shop");
        log.pending = logged(0, 5, "I am_crash", {"[9,0,com.shop,1,a.Bad,one, two", "three,A.java,3,0]"});
        QCOMPARE(watch.take().at(0).message, "one, two\nthree");
    }

    void aHangsEventAndItsLateReportAreOneHang()
    {
        ScriptedLog log;
        CrashWatch watch(log, log, "com.shop");
        for (const int second : {0, 20}) {
            log.pending = logged(second, 5, "I am_anr  ", {"[0,9,com.shop,1,Input dispatching timed out (a, b)]"});
            QVERIFY(watch.appHangs());
            QCOMPARE(watch.take().at(0).rootCause, "Input dispatching timed out");
            log.pending = logged(second + 4, 5, "E ActivityManager", {"ANR in com.shop", "PID: 0", "Reason: Input"});
            QCOMPARE(watch.take().size(), 0U);
        }
    }

    void resumesWhereItWasCutOff()
    {
        ScriptedLog log;
        CrashWatch watch(log, log, "com.shop");
        const QByteArray hang = logged(3, 5, "I am_anr  ", {"[0,9,com.shop,1,slow]"});
        log.pending = hang;
        log.cut = true;
        QCOMPARE(watch.take().size(), 1U);
        QVERIFY(log.service.endsWith("-T '03-04 10:00:13.000'"));
        log.pending = hang + fatal(4, 1, "Process: com.shop, PID: 10");
        QCOMPARE(watch.take().size(), 1U);
    }
};

ATLAS_TEST(CrashWatchTest)
#include "CrashWatchTest.moc"
