#include "base/Files.h"
#include "explore/Crawls.h"
#include "session/Archive.h"
#include "session/Database.h"

#include <QTemporaryDir>

using namespace atlas;

class SessionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QStringList outline(const Atlas& atlas)
    {
        QStringList lines;
        for (const auto& screen : atlas.screens) {
            lines << QString("%1 %2 %3/%4").arg(screen->id, screen->name).arg(screen->covered).arg(screen->required);
            for (const Transition& each : screen->transitions) {
                lines << QStringList{describe(screen->actions[each.action].widget), atlas.screens[each.to]->id,
                                     each.message, each.guard.text, nameOf(each.guard.status)}
                             .join('|');
            }
        }
        return lines;
    }

    static void decide(test::Crawled& crawl, const Verdict& verdict)
    {
        Setup setup = crawl.model().setup();
        setup.verdicts.push_back(verdict);
        crawl.exploration().change(setup);
    }

private slots:
    void reopensToTheSameModel()
    {
        for (const QString app : {"pharmacy", "travel", "stateful"}) {
            const QString path = m_folder.filePath(app + ".atlas");
            const Atlas live = test::Crawled(app, study::virtualSetup(), {}, path).atlas();
            const Archive reopened(path);
            QCOMPARE(outline(reopened.atlas()), outline(live));
            QCOMPARE(reopened.atlas().complete, live.complete);
            QCOMPARE(reopened.atlas().history.size(), live.history.size());

            // The cache of shapes is disposable.
            Database(path, true).run("DELETE FROM shapes");
            QCOMPARE(outline(Archive(path).atlas()), outline(live));
        }
    }

    void anAddedClassAddsOnlyItsRows()
    {
        test::Crawled crawl("pharmacy");
        const Tally before = crawl.atlas().history.back();
        Setup setup = crawl.model().setup();
        setup.dictionary = overlay(setup.dictionary, {{{"voucher", {"promo code"}, {{"known", true, {"SPRING-24"}}}}}});
        const std::vector<int> added = crawl.exploration().rowsAddedBy(setup.dictionary);
        QCOMPARE(std::ranges::count_if(added, [](int rows) { return rows > 0; }), 1);

        crawl.exploration().change(setup);
        crawl.carryOn();
        QCOMPARE(crawl.atlas().history.back().screens, before.screens + 1);
        QVERIFY(crawl.atlas().history.back().actions < before.actions + 60);
    }

    void theUsersMergeRenameAndLeavingOutWinAndKeepOtherIds()
    {
        test::Crawled crawl("forms");
        const Screen loud = *crawl.screen("Loud");
        const Screen quiet = *crawl.screen("Quiet");
        const QString lastId = crawl.atlas().screens.back()->id;
        const std::size_t screens = crawl.atlas().screens.size();

        decide(crawl, {.kind = Verdict::Kind::Merge, .view = loud.view, .other = quiet.view});
        decide(crawl, {.kind = Verdict::Kind::Rename, .view = loud.view, .name = "Result"});
        decide(crawl, {.kind = Verdict::Kind::LeaveOut, .view = crawl.screen("Survey")->view});
        crawl.carryOn();
        QCOMPARE(crawl.atlas().screens.size(), screens - 1);
        QCOMPARE(crawl.guard("Volume", "Result"), "always");
        QCOMPARE(crawl.atlas().screens.back()->id, lastId);
        QCOMPARE(crawl.screen("Survey")->required, 0);
    }

    void theUsersSplitWins()
    {
        test::Crawled crawl("forms");
        const Screen parcel = *crawl.screen("Parcel");
        const std::size_t screens = crawl.atlas().screens.size();
        QVERIFY(parcel.variants.size() > 1);
        decide(crawl, {.kind = Verdict::Kind::Split, .view = parcel.variants.back()});
        QCOMPARE(crawl.exploration().atlas()->screens.size(), screens + 1);
    }

    void anotherIdentityRuleLosesNoStep()
    {
        test::Crawled crawl("travel");
        Setup setup = crawl.model().setup();
        setup.identity = IdentityRule::Thesis;
        crawl.exploration().change(setup);
        const auto atlas = crawl.exploration().atlas();
        QCOMPARE(atlas->history.back().actions, crawl.atlas().history.back().actions);
        QVERIFY(outline(*atlas) != outline(crawl.atlas()));
    }

    void refusesASecondWriter()
    {
        const QString path = m_folder.filePath("shared.atlas");
        const Journal first(path, study::virtualSetup());
        const auto failure = test::failureOf([&] { const Journal second(path, Journal::Access::Write); });
        QVERIFY(failure && failure->message().contains("in use"));
        QVERIFY(Archive(path).steps().empty());
    }

    void refusesANewerSessionAndLeavesItAlone()
    {
        const QString path = m_folder.filePath("newer.atlas");
        QVERIFY(Journal(path, study::virtualSetup()).writable());
        Database(path, true).run("PRAGMA user_version = 2");
        const QByteArray before = readFile(path);
        const auto failure = test::failureOf([&] { const Journal journal(path, Journal::Access::Write); });
        QVERIFY(failure && failure->message().contains("newer"));
        QCOMPARE(readFile(path), before);
    }
};

ATLAS_TEST(SessionTest)
#include "SessionTest.moc"
