#include "base/Random.h"
#include "workspace/Bench.h"

using namespace atlas;

/// DROIDATLAS_FAULTS sets the number of seeded runs.
class RecoveryTest : public QObject {
    Q_OBJECT

    const QString m_app = "generated:21,screens=4,branches=3,inputs=4,options=3";

private slots:
    void aFaultCostsAtMostItsRow()
    {
        test::Bench clean(m_app, {.residentInstalled = true});
        clean.start();
        QVERIFY(clean.waitForEnd());
        const Tally expected = clean.atlas->history.back();

        const int kinds = static_cast<int>(allNames<virt::Fault>().size());
        const int runs = std::max(2 * kinds, qEnvironmentVariableIntValue("DROIDATLAS_FAULTS"));
        int total = 0;
        int most = 0;
        for (int seed = 0; seed < runs; ++seed) {
            const auto fault = static_cast<virt::Fault>(seed % kinds);
            const Duration at =
                std::chrono::seconds(10) + Duration(Random(seed).below(expected.deviceTime.count() / 2));
            const QString which = QString("%1 at %2 ms").arg(nameOf(fault)).arg(at.count());
            test::Bench bench(m_app, {.residentInstalled = true});
            bench.phone.inject(fault, at);
            bench.start();
            QVERIFY2(bench.waitForEnd(), qPrintable(which));
            QVERIFY2(bench.end->reason == RunEnd::Reason::Finished && bench.atlas->complete, qPrintable(which));
            QVERIFY2(bench.transitions() == clean.transitions(),
                     qPrintable(which + '\n' + bench.transitions().join('\n')));
            total += bench.atlas->history.back().actions;
            most = std::max(most, bench.atlas->history.back().actions);
        }
        qInfo("%d runs: %.1f actions on average and %d at most, against %d with no fault", runs, double(total) / runs,
              most, expected.actions);
        QVERIFY(total <= runs * expected.actions * 11 / 10);
    }

    void bothDriversFindTheSameScreensAndDestinations()
    {
        test::Bench stock(test::fixture("explore/apps/forms.json"), {.apiLevel = 28});
        test::Bench resident(test::fixture("explore/apps/forms.json"), {.apiLevel = 36, .residentInstalled = true});
        for (test::Bench* bench : {&stock, &resident}) {
            bench->start();
            QVERIFY(bench->waitForEnd());
            QVERIFY(bench->atlas->complete);
        }
        QCOMPARE(resident.transitions(), stock.transitions());
    }

    void aCallIsBlamedOnNoAction()
    {
        for (const int second : {20, 33, 47, 61}) {
            test::Bench bench(m_app);
            bench.phone.inject(virt::Fault::OtherApp, std::chrono::seconds(second));
            bench.start();
            QVERIFY(bench.waitForEnd());
            int externals = 0;
            for (const auto& screen : bench.atlas->screens) {
                externals += screen->kind == ScreenKind::External ? 1 : 0;
                for (const Transition& each : screen->transitions) {
                    QVERIFY(bench.atlas->screens[each.to]->kind == ScreenKind::App ||
                            screen->actions[each.action].widget.kind == ActionKind::Wait);
                }
            }
            QCOMPARE(externals, 1);
        }
    }
};

ATLAS_TEST(RecoveryTest)
#include "RecoveryTest.moc"
