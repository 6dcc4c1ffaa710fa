#include "base/Files.h"
#include "session/Archive.h"
#include "workspace/Bench.h"

#include <QDir>

using namespace atlas;

class RunTest : public QObject {
    Q_OBJECT

    static QPoint placeOf(const test::Bench& bench, const QString& label)
    {
        const Page page = readPage(bench.live->tree);
        for (const Input& input : page.inputs) {
            if (input.locator.label == label) {
                return input.locator.bounds.center();
            }
        }
        const auto action =
            std::ranges::find(page.actions, label, [](const Action& each) { return each.locator.label; });
        return action == page.actions.end() ? QPoint() : action->locator.bounds.center();
    }

    static bool reaches(test::Bench& bench, const QString& screen)
    {
        return bench.waitUntil([&] { return bench.live && bench.live->screen && bench.live->screen->name == screen; });
    }

    static Profile companyLogin()
    {
        return {.login = {
                    {.target = {.label = "Use company account"}},
                    {.kind = LoginStep::Kind::Set, .target = {.label = "Company password"}, .entry = {.secret = "PW"}},
                    {.target = {.label = "Proceed"}}}};
    }

private slots:
    void browsesAPhysicalPhoneUnlessTold()
    {
        test::Bench bench("pharmacy", {.physical = true});
        const auto stored = bench.phone.app().storedState();
        bench.start();
        QVERIFY(bench.waitForEnd());
        QVERIFY(bench.atlas->physical);
        QCOMPARE(bench.phone.app().storedState(), stored);
        QVERIFY(std::ranges::count(bench.atlas->gaps, Gap::Kind::HeldBack, &Gap::kind) > 3);
    }

    void leavesTheManifestsAdvertisementsAloneUnlessAllowed()
    {
        for (const bool allowed : {false, true}) {
            test::Bench bench(test::fixture("workspace/news.json"));
            command::Start start;
            start.options.profile = {.rules = {{allowed, {.activity = allowed ? "AdActivity" : "Other"}}}};
            bench.start(start);
            QVERIFY(bench.waitForEnd());
            QCOMPARE(bench.phone.app().storedState()["clicks"] != "0", allowed);
        }
    }

    void putsSwitchesBackWhenTheBudgetEnds()
    {
        int endedOnAFlippedSwitch = 0;
        for (int actions = 12; actions < 60; actions += 4) {
            test::Bench bench(test::fixture("explore/apps/stateful.json"));
            bench.start({.options = {.budget = {.actions = actions}}});
            QVERIFY(bench.waitForEnd());
            QCOMPARE(bench.end->reason, RunEnd::Reason::Budget);
            QCOMPARE(bench.phone.app().storedState()["expert"], "false");
            endedOnAFlippedSwitch += bench.atlas->history.back().actions > actions ? 1 : 0;
        }
        QVERIFY(endedOnAFlippedSwitch > 0);
    }

    void pausesForAPersonWhoseCodeIsKeptSecret()
    {
        test::Bench bench(test::fixture("explore/apps/guarded.json"));
        const Profile profile{
            .login = {
                {.kind = LoginStep::Kind::Set, .target = {.label = "User name"}, .entry = {.value = "needs-a-code"}},
                {.kind = LoginStep::Kind::Set, .target = {.label = "Password"}, .entry = {.secret = "PW"}},
                {.target = {.label = "Log in"}}}};
        bench.start({.options = {.profile = profile, .budget = {.actions = 8}},
                     .secrets = {{"PW", "Quince-4471!"}},
                     .attended = true});
        QVERIFY(bench.waitUntil([&] { return !bench.personNeeded.isEmpty() && bench.state == RunState::Paused; }));
        QVERIFY(reaches(bench, "Verification"));

        bench.workspace.send(command::TypeAt{placeOf(bench, "Verification code"), "775310"});
        bench.workspace.send(command::Touch{placeOf(bench, "Verify")});
        QVERIFY(reaches(bench, "Home"));
        QCOMPARE(bench.recording.size(), 2U);
        QCOMPARE(bench.recording.front().entry, (Entry{.secret = "APP_VERIFICATION_CODE"}));

        bench.workspace.send(command::Continue{});
        QVERIFY(bench.waitForEnd());
        QVERIFY(bench.transitions().contains("Verification > Tap Verify > Home"));
        for (const QFileInfo& file : QDir(bench.folder.path()).entryInfoList(QDir::Files)) {
            QVERIFY(!readFile(file.filePath()).contains("775310"));
        }
    }

    void signsInThroughABrowserAndKeepsNothingOfIt()
    {
        test::Bench bench(test::fixture("workspace/portal.json"), {}, test::fixture("workspace/browser.json"));
        bench.start({.options = {.profile = companyLogin()}, .secrets = {{"PW", "Quince-4471!"}}});
        QVERIFY(bench.waitForEnd());
        QVERIFY2(!bench.end->failure, bench.end->failure ? bench.end->failure->what() : "");
        QCOMPARE(bench.phone.app(1).storedState()["taken"], "Quince-4471!");
        QVERIFY(bench.transitions().join(" ").contains("Tap Documents > Documents"));
        const Archive archive(bench.sessionPath());
        for (const Step& step : archive.steps()) {
            const View view = archive.view(step.after);
            QVERIFY(view.package != "com.example.browser" || view.tree.nodes.empty());
            QVERIFY(!step.action.contains("Proceed"));
        }
    }

    void triesAWrongPasswordOnceInABrowser()
    {
        test::Bench bench(test::fixture("workspace/portal.json"), {}, test::fixture("workspace/browser.json"));
        bench.start(
            {.options = {.reset = Reset::Clear, .profile = companyLogin()}, .secrets = {{"PW", "not-the-one"}}});
        QVERIFY(bench.waitForEnd());
        QVERIFY(bench.end->failure && bench.end->failure->message().contains("was not tried again"));
        QCOMPARE(bench.phone.app(1).storedState()["failures"], "1");
    }

    void runsTheResetCommandBeforeALaunch()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("ThreadSanitizer loses track of a thread that starts a QProcess");
#endif
        test::Bench bench("travel");
        const QString trace = bench.folder.filePath("was reset");
        bench.start({.options = {.profile = Profile{.resetCommand = {"touch", trace}}, .budget = {.actions = 2}}});
        QVERIFY(bench.waitForEnd());
        QVERIFY(QFile::remove(trace));

        bench.start({.resume = true, .options = {.budget = {.actions = 2}}});
        QVERIFY(bench.waitForEnd());
        QVERIFY2(!QFile::exists(trace), "A session must not run a program by itself.");

        bench.start({.resume = true, .options = {.profile = Profile{.resetCommand = {"false"}}}});
        QVERIFY(bench.waitForEnd());
        QVERIFY(bench.end->failure && bench.end->failure->message().contains("reset command"));
    }

    void stepsOneActionAtATimeAndGoesToAScreen()
    {
        test::Bench bench("travel");
        const auto actions = [&] { return bench.atlas ? bench.atlas->history.back().actions : 0; };
        bench.start({.paused = true});
        for (int step = 1; step < 6; ++step) {
            QVERIFY(bench.waitUntil([&] { return actions() >= step; }));
            QCOMPARE(actions(), step);
            bench.workspace.send(command::StepOnce{});
        }
        QVERIFY(bench.waitUntil([&] { return actions() == 6; }));
        const Screen& other = *bench.atlas->screens[bench.live->screenIndex == 1 ? 0 : 1];
        bench.workspace.send(command::GoTo{other.id});
        QVERIFY(reaches(bench, QString(other.name)));
        QCOMPARE(bench.state, RunState::Paused);
    }
};

ATLAS_TEST(RunTest)
#include "RunTest.moc"
