#include "session/Merge.h"
#include "base/Files.h"
#include "explore/Simulation.h"
#include "session/Archive.h"
#include "study/Crawl.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace atlas;

class MergeTest : public QObject {
    Q_OBJECT

    static constexpr auto generated = "generated:3,screens=6,branches=3,inputs=3,options=3";

    QString path(const QString& name) const { return m_folder->filePath(name + ".atlas"); }

    void record(const QString& name, const QString& app, int steps, const Setup& setup = study::virtualSetup()) const
    {
        study::Crawl(app, setup, false, path(name)).run([&](const Tally& tally) { return tally.actions < steps; });
    }

    static Setup denying(const QString& screen)
    {
        Setup setup = study::virtualSetup();
        setup.profile.rules = {{.allow = false, .target = {.screen = screen}}};
        return setup;
    }

    static Setup seeded(std::uint64_t seed)
    {
        Setup setup = study::virtualSetup();
        setup.seed = seed;
        return setup;
    }

    QStringList merge(const QString& first, const QString& second) const
    {
        return mergeSessions({path(first), path(second)}, path("all"));
    }

    QSet<QString> transitionsOf(const QString& name) const
    {
        const Archive archive(path(name));
        QSet<QString> transitions;
        for (const auto& screen : archive.atlas().screens) {
            for (const Transition& each : screen->transitions) {
                transitions << QStringList{screen->title, screen->actions[each.action].widget.locator.key,
                                           archive.atlas().screens[each.to]->title, each.message}
                                   .join('|');
            }
        }
        return transitions;
    }

    static ViewId viewOf(Journal& journal, const QString& title)
    {
        const auto model = deriveModel(journal);
        const auto isIt = [&](const ScreenRecord& each) { return each.screen.title == title; };
        const auto found = std::ranges::find_if(model->screens(), isIt);
        return found == model->screens().end() ? ViewId::None : found->screen.view;
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void hasTheUnionOfShardsAndKeepsTheirDenyRules()
    {
        record("a", "pharmacy", 120, denying("Symptom check"));
        record("b", "pharmacy", 120, denying("New order"));
        const QByteArray before = readFile(path("a"));
        QVERIFY(merge("a", "b").join(' ').contains("deny"));

        const QSet<QString> first = transitionsOf("a");
        const QSet<QString> second = transitionsOf("b");
        QVERIFY(!first.contains(second) && !second.contains(first));
        QCOMPARE(transitionsOf("all"), first + second);
        const Archive all(path("all"));
        QCOMPARE(all.setup().profile.rules.size(), 2U);
        QCOMPARE(all.model().devices(), QStringList({"phone 1", "phone 1 (2)"}));
        QCOMPARE(readFile(path("a")), before);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 3);
    }

    void hasAHistoryThatOnlyGrowsAndCanBeResumed()
    {
        record("a", generated, 40, seeded(1));
        record("b", generated, 40, seeded(2));
        merge("a", "b");
        Exploration all(std::make_unique<Journal>(path("all"), Journal::Access::Write));
        const std::vector<Tally> history = all.atlas()->history;
        QVERIFY(std::ranges::is_sorted(history, {}, &Tally::transitions));
        QVERIFY(std::ranges::is_sorted(history, {}, &Tally::screens));
        QVERIFY(history[history.size() / 2].transitions > 0);
        QVERIFY(!all.atlas()->complete);

        study::Crawl fresh(generated, study::virtualSetup());
        const std::size_t merged = all.model().steps().size();
        simulate(all, std::array{&fresh.device()}, {});
        fresh.run();
        QVERIFY(all.atlas()->complete);
        QCOMPARE(all.model().tally().transitions, fresh.exploration().model().tally().transitions);
        QVERIFY(all.model().steps().size() - merged < fresh.exploration().model().steps().size());
    }

    void countsASharedBeginningOnce()
    {
        record("a", generated, 30);
        QVERIFY(QFile::copy(path("a"), path("b")));
        std::size_t steps = 0;
        {
            Exploration longer(std::make_unique<Journal>(path("b"), Journal::Access::Write));
            simulate(longer, std::array{&study::Crawl(generated, study::virtualSetup()).device()}, {});
            steps = longer.model().steps().size();
        }
        QVERIFY(merge("a", "b").join(' ').contains("count once"));
        QCOMPARE(Archive(path("all")).steps().size(), steps);
    }

    void carriesOverScreenshotsVerdictsAndClasses()
    {
        Setup edited = seeded(2);
        edited.dictionary = overlay(edited.dictionary, {{{"email", {}, {{"staff", true, {"boss@example.com"}}}}}});
        record("a", "pharmacy", 60);
        record("b", "pharmacy", 60, edited);
        {
            Journal second(path("b"), Journal::Access::Write);
            Setup setup = second.setup();
            setup.verdicts = {{Verdict::Kind::Rename, viewOf(second, "Home"), {}, "Hub"},
                              {Verdict::Kind::Merge, viewOf(second, "Register"), viewOf(second, "Sign in")}};
            second.addScreenshot(viewOf(second, "Home"), "picture");
            second.addSetup(setup);
        }
        merge("a", "b");

        const Archive all(path("all"));
        QStringList names;
        for (const auto& screen : all.atlas().screens) {
            names << screen->name;
            QCOMPARE(all.screenshot(screen->view), screen->name == "Hub" ? "picture" : "");
        }
        QVERIFY(names.contains("Hub") && !names.contains("Home"));
        QVERIFY(names.contains("Register") != names.contains("Sign in"));
        QCOMPARE(all.setup().dictionary.find(u"email")->classes.back().name, "staff");
    }

    void staysPrivateWhenOneSessionIsOfAPhysicalPhone()
    {
        Setup physical = seeded(2);
        physical.physical = true;
        record("a", generated, 3);
        record("b", generated, 3, physical);
        merge("a", "b");
        QVERIFY(Archive(path("all")).atlas().physical);
    }

    void refusesAndLeavesNothing()
    {
        record("a", generated, 3);
        record("b", "pharmacy", 3);
        writeFile(path("text"), "not a session");
        const auto refusal = [&](const QString& second) {
            return test::failureOf([&] { merge("a", second); }).value().message();
        };
        QVERIFY(refusal("b").contains("com.example.pharmacy"));
        QVERIFY(refusal("text").contains("text.atlas is not"));
        QVERIFY(refusal("missing").contains("missing.atlas does not exist"));
        QVERIFY(!QFile::exists(path("all")));

        writeFile(path("all"), "precious");
        QVERIFY(refusal("a").contains("already exists"));
        QCOMPARE(readFile(path("all")), "precious");
    }
};

ATLAS_TEST(MergeTest)
#include "MergeTest.moc"
