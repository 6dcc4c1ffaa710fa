#include "android/Dumpsys.h"
#include "android/Snapshot.h"
#include "android/Typing.h"
#include "support/Test.h"

using namespace atlas;

class DumpsysTest : public QObject {
    Q_OBJECT

private slots:
    void aPopupBelongsToTheActivityUnderIt()
    {
        const Focus focus = parseFocus("  mCurrentFocus=Window{1a u0 PopupWindow:9f}\r\n"
                                       "  mFocusedApp=AppWindowToken{2 token=Token{3 ActivityRecord{4 u0 "
                                       "com.shop/.Cart$Inner t6}}}\r\n");
        QCOMPARE(focus.component.activity, "com.shop.Cart$Inner");
        QCOMPARE(focus.inputOwner(), "com.shop");
    }

    void theSystemsWindowsTakeTheInput()
    {
        const QString app = "\n  mFocusedApp=ActivityRecord{4 u0 com.shop/.Cart} t6}\n";
        for (const char* window : {"null", "Window{1 u0 NotificationShade}", "Window{1 u0 Application Error: a.b}"}) {
            const Focus focus = parseFocus("  mCurrentFocus=" + (window + app));
            QCOMPARE(focus.component.activity, "com.shop.Cart");
            QCOMPARE(focus.inputOwner(), "");
        }
        const auto dialog = parseFocus("mCurrentFocus=Window{1 u0 Application Not Responding: a.b:sync}").errorDialog();
        QCOMPARE(dialog.value().kind, CrashKind::Hang);
        QCOMPARE(dialog.value().process, "a.b:sync");
    }

    void anotherWindowOverTheAppGetsNoSecret()
    {
        const auto isOurs = [](const QString& title) {
            return parseFocus("mCurrentFocus=Window{1 u0 " + title +
                              "}\nmFocusedApp=ActivityRecord{4 u0 com.shop/.Cart} t6}")
                .belongsTo("com.shop");
        };
        QVERIFY(isOurs("Sign in") && isOurs("com.shop/com.shop.Cart") && isOurs("PopupWindow:9f"));
        QVERIFY(!isOurs("BiometricPrompt") && !isOurs("Autofill UI") && !isOurs("com.example.chat"));
    }

    void aGrantForOneTimeIsNone()
    {
        const PackageInfo info = parsePackage("  Package [a.b] (1):\n    runtime permissions:\n"
                                              "      p.ONCE: granted=true, flags=[ USER_SET|ONE_TIME]\n"
                                              "      p.KEPT: granted=true, flags=[ USER_SET]\n",
                                              "a.b");
        QCOMPARE(info.permissions, (Permissions{{"p.KEPT", {true}}, {"p.ONCE", {false}}}));
    }

    void onlyTheMainDisplayCounts()
    {
        const Focus focus = parseFocus("Display: mDisplayId=2\n mCurrentFocus=Window{1 u0 com.cast/com.cast.Show}\n"
                                       "Display: mDisplayId=0\n mCurrentFocus=Window{2 u0 com.shop/com.shop.Cart}\n");
        QCOMPARE(focus.component.package, "com.shop");
    }

    void theBackStackLeavesOutFinishingActivities()
    {
        const auto stack = parseBackStack("* Hist  #2: ActivityRecord{a u0 com.shop/.Pay t7 f}}\n"
                                          "* Hist  #1: ActivityRecord{b u0 com.shop/.Cart} t7}\n"
                                          "  Run #1: ActivityRecord{b u0 com.shop/.Cart t7}\n"
                                          "* Hist #0: ActivityRecord{c u0 com.shop/.Home t7}\n");
        QCOMPARE(stack.size(), 2U);
        QCOMPARE(stack[0].component.activity, "com.shop.Cart");
    }

    void aLaunchFailsByItsWordsAlone()
    {
        QCOMPARE(parseLaunch("Error type 3\nError: Activity class {a/a.B} does not exist.\n").error,
                 "Activity class {a/a.B} does not exist.");
        QVERIFY(!parseLaunch("java.lang.SecurityException: Permission Denial: not exported\n").started);
        QVERIFY(!parseLaunch("Starting: Intent { }\nSecurity exception: Permission Denial\n").started);
        QVERIFY(parseLaunch("java.io.FileNotFoundException: theme.xml\nStatus: ok\n").started);
        QVERIFY(!parseLaunch("").started);
        QVERIFY(parseLaunch("Status: timeout\nComplete\n").started);
        QVERIFY(
            parseLaunch("Warning: Activity not started, its current task has been brought to the front").keptOldState);
    }

    void aLockAtAnOldHangIsNoLock()
    {
        const QString report = "WINDOW MANAGER LAST ANR (dumpsys window lastanr)\n  mDreamingLockscreen=true\n"
                               "WINDOW MANAGER POLICY STATE (dumpsys window policy)\n  mDreamingLockscreen=";
        QVERIFY(!parseLocked(report + "false"));
        QVERIFY(parseLocked(report + "true"));
    }

    void readsOneUsersRuntimePermissions()
    {
        const QString text =
            "Packages:\n  Package [com.shop] (1):\n    install permissions:\n      p.NET: granted=true\n"
            "    User 0: ceDataInode=1 installed=true\n      runtime permissions:\n"
            "        p.CAMERA: granted=true\n        p.SMS: granted=false, flags=[ USER_FIXED ]\n"
            "    User 10: ceDataInode=2 installed=false\n      runtime permissions:\n"
            "        p.CAMERA: granted=false\n";
        const PackageInfo info = parsePackage(text, "com.shop");
        QVERIFY(info.installed);
        QCOMPARE(info.permissions, Permissions({{"p.CAMERA", {.granted = true}}, {"p.SMS", {.fixed = true}}}));
        QVERIFY(!parsePackage(text, "com.sho").installed);
        QVERIFY(!parsePackage(text, "com.shop", 10).installed);
        QCOMPARE(parsePackage(text, "com.shop", 10).permissions, Permissions({{"p.CAMERA", {}}}));

        const QString shared = "Packages:\n  Package [com.shop] (1):\n    User 0: installed=true\n"
                               "Shared users:\n  SharedUser [com.maker] (2):\n    User 0:\n      runtime permissions:\n"
                               "        p.SMS: granted=true\n";
        QCOMPARE(parsePackage(shared, "com.shop").permissions, Permissions({{"p.SMS", {.granted = true}}}));
    }

    void onlyAWholeDumpIsAScreen()
    {
        const QByteArray dump = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation=\"0\">"
                                "<node class=\"a.B\" package=\"com.shop\" bounds=\"[0,0][9,9]\" /></hierarchy>";
        QCOMPARE(packageOf(Snapshot::of("vendor noise <b>\n" + dump + "UI hierchary dumped to: f\n").tree), "com.shop");
        for (qsizetype length = 0; length < dump.size(); ++length) {
            QVERIFY(!Snapshot::of(dump.left(length)).isWhole());
        }
    }

    void typingAvoidsWhatInputWouldChange()
    {
        QCOMPARE(typingInputs("-5%s 'a'"), QStringList({"text '-5%'", R"(text 's '\''a'\''')"}));
        QCOMPARE(typingInputs(""), QStringList());
        QVERIFY(!isTypable("Zoë"));
        QVERIFY(!isTypable("a\nb"));
        for (const QString& arguments : typingInputs(QString(5000, '\'')) + deletingInputs(5000, true)) {
            QVERIFY(arguments.size() < 3900);
        }
    }
};

ATLAS_TEST(DumpsysTest)
#include "DumpsysTest.moc"
