#include "coverage/CoveragePane.h"
#include "devices/AllDevices.h"
#include "model/GraphView.h"
#include "model/ModelPane.h"
#include "report/SampleAtlas.h"
#include "support/Test.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QtTest/qtest_widgets.h>

using namespace atlas;

class PanesTest : public QObject {
    Q_OBJECT

    /// Both panes on a workspace that has no session, so that a test can play the engine.
    struct Panes {
        Panes()
        {
            model.resize(1300, 600);
            coverage.resize(420, 300);
            coverage.show();
            model.show();
            model.activateWindow();
            view->setFocus();
            [[maybe_unused]] const bool active = QTest::qWaitForWindowActive(&model);
        }

        void show(const test::AtlasBuilder& app)
        {
            emit workspace.atlasChanged(app.build());
            // Graphviz answers, and the screens glide to their places.
            const auto* arranger = model.findChild<Arranger*>();
            [[maybe_unused]] const bool still = QTest::qWaitFor([&] { return arranger->isStill(); });
            view->repaint();
        }

        const Atlas& atlas() const { return view->scene().atlas(); }

        Workspace workspace{allDevices()};
        ModelPane model{workspace};
        CoveragePane coverage{workspace};
        GraphView* view = model.findChild<GraphView*>();
        CoverageChart* chart = coverage.findChild<CoverageChart*>();
    };

    QTemporaryDir m_folder;
    const QString m_session = m_folder.filePath("run.atlas");

private slots:
    void picksWithMouseAndKeys()
    {
        Panes panes;
        panes.show(test::sampleShop());
        QSignalSpy screens(&panes.model, &ModelPane::screenSelected);
        QSignalSpy transitions(&panes.model, &ModelPane::transitionSelected);

        QTest::mouseClick(panes.view, Qt::LeftButton, {}, panes.view->pointOf(4));
        QTest::keyClick(panes.view, Qt::Key_Right);
        QTest::keyClick(panes.view, Qt::Key_Escape);
        QCOMPARE(QList<QVariantList>(screens), (QList<QVariantList>{{"s5"}, {"s6"}, {""}}));

        const QPoint guard = panes.view->pointOf(6) - QPoint(int(80 * panes.view->look().zoom), 0);
        QVERIFY(panes.view->textAt(guard).contains("I agree on Register is on (confirmed at strength 2)"));
        QTest::mouseClick(panes.view, Qt::LeftButton, {}, guard);
        QTest::keyClick(panes.view, Qt::Key_PageUp);
        QCOMPARE(QList<QVariantList>(transitions), (QList<QVariantList>{{"s6", 1}, {"s6", 0}}));

        panes.model.selectScreen("s3");
        QCOMPARE(panes.view->look().selected, Pick{2});
        QCOMPARE(screens.size(), 3);
    }

    void holdsStillAsItGrows()
    {
        Panes panes;
        test::AtlasBuilder app = test::sampleShop();
        panes.show(app);
        const QPoint fitted = panes.view->pointOf(2);
        QTest::mousePress(panes.view, Qt::LeftButton, {}, {20, 20});
        QTest::mouseMove(panes.view, {60, 50});
        QTest::mouseRelease(panes.view, Qt::LeftButton, {}, {60, 50});
        QTest::keyClick(panes.view, Qt::Key_Plus);
        const QList before{panes.view->pointOf(2), panes.view->pointOf(5)};
        QVERIFY(before[0] != fitted);

        app.link(app.child(1, "Help"), 5, "Order");
        panes.show(app);
        QVERIFY(panes.view->scene().shows(8));
        QCOMPARE((QList{panes.view->pointOf(2), panes.view->pointOf(5)}), before);
    }

    void followsThePhone()
    {
        Panes panes;
        test::AtlasBuilder app = test::sampleShop();
        for (int last = 5; last < 60;) {
            last = app.child(last, "Step");
        }
        panes.show(app);
        emit panes.workspace.stateChanged(RunState::Running);
        for (const int screen : {60, 0}) {
            emit panes.workspace.liveChanged(std::make_shared<Live>(Live{.screen = panes.atlas().screens[screen]}));
            QCOMPARE(panes.view->look().current, screen);
            QVERIFY(panes.view->rect().contains(panes.view->pointOf(screen)));
            QVERIFY(!panes.view->rect().contains(panes.view->pointOf(60 - screen)));
        }
    }

    void searchesAndNarrowsToNeighbours()
    {
        Panes panes;
        panes.show(test::sampleShop());
        auto* search = panes.model.findChild<QLineEdit*>("screenSearch");
        QTest::keyClicks(search, "repeat pass");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(panes.view->look().found, QSet{2});
        QCOMPARE(panes.view->look().selected, Pick{2});

        QTest::keyClick(panes.view, Qt::Key_N);
        QCOMPARE(panes.view->scene().graph().screens.size(), 3U);
        QTest::keyClick(panes.view, Qt::Key_Escape);
        QCOMPARE(panes.view->scene().graph().screens.size(), 8U);
    }

    void chartsTellTheirFigures()
    {
        Panes panes;
        QVERIFY(!panes.chart->isVisible());
        panes.show(test::sampleShop());
        QTRY_VERIFY(panes.chart->textAt(panes.chart->rect().center()).contains("(simulated)\nScreens: 3"));

        panes.coverage.findChild<QComboBox*>("chartKind")->setCurrentIndex(2);
        QCOMPARE(panes.coverage.exportOptions().chart, ChartKind::Screens);
        const QPoint secondBar(200, 44);
        QTRY_COMPARE(panes.chart->textAt(secondBar), "Welcome\n3 of 4 combinations");
        QVERIFY(panes.chart->grab().toImage().pixelColor(secondBar) == panes.chart->palette().highlight().color());
        QSignalSpy screens(&panes.coverage, &CoveragePane::screenSelected);
        QTest::mouseClick(panes.chart->childAt(secondBar), Qt::LeftButton, {}, secondBar);
        QCOMPARE(screens.value(0), QVariantList{"s2"});
    }

    void editsTheScreensOfASession()
    {
        Panes panes;
        QSignalSpy ended(&panes.workspace, &Workspace::ended);
        panes.workspace.send(command::Start{
            .sessionPath = m_session, .target = {.demo = "pharmacy"}, .options = {.budget = {.actions = 12}}});
        QVERIFY(ended.wait(60'000));
        const auto count = panes.atlas().screens.size();
        const auto answer = [&](const QString& action) {
            panes.model.findChild<QAction*>(action)->trigger();
            return panes.model.findChild<QDialog*>(action + "Dialog");
        };
        panes.model.selectScreen(panes.atlas().screens[0]->id);

        QDialog* rename = answer("renameScreen");
        rename->findChild<QLineEdit*>()->setText("<b>Door");
        rename->accept();
        QTRY_COMPARE(panes.atlas().screens[0]->name, "<b>Door");
        answer("leaveOutScreen");
        QTRY_VERIFY(panes.atlas().screens[0]->leftOut);
        answer("mergeScreen")->accept();
        QTRY_COMPARE(panes.atlas().screens.size(), count - 1);

        panes.model.selectScreen(panes.atlas().screens[0]->id);
        answer("splitScreen")->accept();
        QTRY_VERIFY(panes.atlas().screens.size() >= count);
        panes.model.selectScreen(panes.atlas().screens[0]->id);
        answer("revertScreen");
        QTRY_VERIFY(!panes.atlas().screens[0]->leftOut && panes.atlas().screens[0]->name != "<b>Door");

        panes.coverage.compareWith(m_folder.filePath("missing.atlas"));
        QTRY_VERIFY(panes.coverage.findChild<QLabel*>("coverageNote")->text().contains("does not exist"));
        panes.coverage.compareWith(m_session);
        QTRY_VERIFY(panes.chart->textAt(panes.chart->rect().center()).contains("run.atlas"));
    }
};

ATLAS_TEST(PanesTest)
#include "PanesTest.moc"
