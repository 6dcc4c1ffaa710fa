#include "base/Hash.h"
#include "base/Random.h"
#include "session/Archive.h"
#include "workspace/Bench.h"

using namespace atlas;

/// What befalls the phone in the middle of a run. DROIDATLAS_FAULTS sets the number of seeded runs of each kind.
class RecoveryTest : public QObject {
    Q_OBJECT

    const QString m_app = "generated:21,screens=4,branches=3,inputs=4,options=3";
    QStringList m_transitions;
    Tally m_clean;

private slots:
    void initTestCase()
    {
        test::Bench clean(m_app, {.residentInstalled = true});
        clean.start();
        QVERIFY(clean.waitForEnd());
        m_transitions = clean.transitions();
        m_clean = clean.atlas->history.back();
    }

    void costsAtMostItsRow_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : allNames<virt::Fault>()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void costsAtMostItsRow()
    {
        QFETCH(const QString, name);
        const virt::Fault fault = *fromName<virt::Fault>(name);
        const int runs = std::max(2, qEnvironmentVariableIntValue("DROIDATLAS_FAULTS"));
        int most = 0;
        int mostReplayed = 0;
        for (int seed = 0; seed < runs; ++seed) {
            Random random(Hash().add(name).add(seed).value());
            const Duration at = std::chrono::seconds(10) + Duration(random.below(m_clean.deviceTime.count() * 3 / 4));
            const QString which = QString("at %1 ms").arg(at.count());
            test::Bench bench(m_app, {.residentInstalled = true});
            bench.phone.inject(fault, at);
            bench.start();
            QVERIFY2(bench.waitForEnd(), qPrintable(which));
            QVERIFY2(bench.end->reason == RunEnd::Reason::Finished && bench.atlas->complete, qPrintable(which));
            QVERIFY2(bench.transitions() == m_transitions, qPrintable(which + '\n' + bench.transitions().join('\n')));
            QCOMPARE(bench.atlas->crashes.size(), fault == virt::Fault::Hang ? 1U : 0U);
            // A hang is also a finding, and trying to reproduce it is no part of recovering from it.
            const Archive archive(bench.sessionPath());
            const int replayed =
                static_cast<int>(std::ranges::count(archive.steps(), Origin::Reproduction, &Step::origin));
            mostReplayed = std::max(mostReplayed, replayed);
            most = std::max(most, bench.atlas->history.back().actions - replayed);
        }
        qInfo("%d runs: at most %d actions and %d to reproduce, against %d with no fault", runs, most, mostReplayed,
              m_clean.actions);
        QVERIFY(most <= m_clean.actions * 11 / 10);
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
