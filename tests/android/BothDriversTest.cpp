#include "Rig.h"
#include "support/Test.h"

using namespace atlas;
using virt::Fault;

/// What holds for each driver on each API level.
class BothDriversTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addDriverRows(); }

    void passesSplashesAndSpinners()
    {
        QFETCH_GLOBAL(QString, driver);
        const auto rig = test::rigOfRow({.noisyDump = true, .twoDisplays = true});
        rig->options.withBackStack = true;
        QCOMPARE(rig->launch().activity, "com.example.trouble.HomeActivity");
        QCOMPARE(rig->device->info().driver, driver);
        QVERIFY(rig->device->hasFocus());
        QVERIFY(rig->device->screenshot().startsWith("\x89PNG"));
        QCOMPARE(rig->tap("slow").backStack,
                 QStringList({"com.example.trouble.VaultActivity", "com.example.trouble.HomeActivity"}));
        QCOMPARE(rig->device->screenshot(), QByteArray());
        QCOMPARE(rig->notes, QStringList());
    }

    void textArrivesExactly()
    {
        const auto rig = test::rigOfRow();
        rig->launch();
        rig->tap("form");
        const QPoint note = rig->at("note");
        const QStringList texts{"100%s %%s%", "-d 1",   R"(it's "$HOME" `id`; \ * ~ #)",
                                " a  b ",     R"(a\n)", QString("x'").repeated(2500),
                                "a",          ""};
        for (const QString& text : texts) {
            rig->act({gesture::Type{note, text, static_cast<int>(rig->stored("note").size())}});
            QCOMPARE(rig->stored("note"), text);
            QVERIFY(!rig->seen.disturbed);
        }
        rig->act({gesture::Type{note, "old"}, gesture::Type{note, "Zoë 中", 3}});
        QCOMPARE(rig->stored("note"), rig->device->info().typesUnicode ? "Zoë 中" : "");
    }

    void theKeyboardTakesNeitherATapNorBack()
    {
        const auto rig = test::rigOfRow();
        rig->launch();
        rig->tap("form");
        rig->act({gesture::Type{rig->at("pin"), "1234", 0, true}, gesture::Tap{rig->at("save")}});
        QVERIFY(rig->shows("Vault"));
        QCOMPARE(rig->stored("pin"), "1234");
        rig->act({gesture::Back{}});
        rig->act({gesture::Enter{rig->at("note")}});
        QVERIFY(rig->shows("Notes"));
        rig->act({gesture::Tap{rig->at("note")}, gesture::Back{}});
        QVERIFY(rig->shows("Home"));
    }

    void aCrashComesWithTheNextObservationAndOnlyOnce()
    {
        const auto rig = test::rigOfRow();
        const QList<std::pair<QString, CrashKind>> buttons{{"crash", CrashKind::Java},   {"crash", CrashKind::Java},
                                                           {"abort", CrashKind::Native}, {"abort", CrashKind::Native},
                                                           {"hang", CrashKind::Hang},    {"hang", CrashKind::Hang}};
        for (const auto& [button, kind] : buttons) {
            QCOMPARE(rig->launch().crashes.size(), 0U);
            QCOMPARE(rig->tap(button).crashes.size(), 1U);
            QCOMPARE(rig->seen.crashes[0].kind, kind);
            QCOMPARE(rig->seen.foreground, Foreground::OtherApp);
            QVERIFY2(rig->seen.package.contains("launcher"), qPrintable(rig->seen.package));
        }
    }

    void gesturesStopAtACrash()
    {
        const auto rig = test::rigOfRow();
        rig->launch();
        rig->tap("form");
        rig->act({gesture::Type{rig->at("code"), "boom"}, gesture::Type{rig->at("pin"), "later", 0, true}});
        QCOMPARE(rig->seen.crashes.at(0).exception, "java.lang.NumberFormatException");
        QCOMPARE(rig->countOf("later"), 0);
    }

    void tellsAPermissionDialogFromAnotherAppAndPutsThePhoneBack()
    {
        const auto rig = test::rigOfRow();
        rig->shell("settings put global window_animation_scale 0.5; settings delete global animator_duration_scale");
        rig->launch();
        QCOMPARE(rig->shell("settings get global window_animation_scale"), "0");
        QCOMPARE(rig->tap("browser").foreground, Foreground::OtherApp);
        QVERIFY(!rig->device->hasFocus());
        QCOMPARE(rig->launch().foreground, Foreground::App);
        QCOMPARE(rig->tap("camera").foreground, Foreground::PermissionDialog);
        const auto allow = std::ranges::find_if(
            rig->seen.tree.nodes, [](const Node& node) { return node.resourceId.contains("permission_allow"); });
        rig->act({gesture::Tap{allow->bounds.center()}});
        QVERIFY(rig->phone.app().hasPermission("android.permission.CAMERA"));

        rig->device.reset();
        QVERIFY(!rig->phone.app().hasPermission("android.permission.CAMERA"));
        QCOMPARE(rig->shell("settings get global window_animation_scale"), "0.5");
        QCOMPARE(rig->shell("settings get global animator_duration_scale"), "null");
        QCOMPARE(rig->countOf("animator_duration_scale 1"), 1);
        QVERIFY(!rig->open("tcp:6790"));
        QCOMPARE(rig->notes, QStringList());
    }

    void aBadDumpIsNeverAScreen()
    {
        const auto rig = test::rigOfRow();
        for (const Fault fault : {Fault::FailedDump, Fault::TruncatedDump}) {
            rig->launch();
            rig->phone.inject(fault);
            rig->tap("form");
            QVERIFY(rig->shows("Save"));
        }
    }

    void aLockedPhoneIsUnlockedAndTheStepMarked()
    {
        const auto rig = test::rigOfRow();
        rig->phone.inject(Fault::LockScreen);
        QCOMPARE(rig->launch().foreground, Foreground::App);
        rig->phone.inject(Fault::LockScreen);
        QVERIFY(rig->tap("form").disturbed);
        QVERIFY(rig->shows("Home"));
        QVERIFY(!rig->tap("form").disturbed);
    }

    void aSecretIsNotTypedIntoAnotherApp()
    {
        const auto rig = test::rigOfRow();
        rig->launch();
        rig->tap("form");
        rig->phone.inject(Fault::OtherApp);
        QVERIFY(rig->act({gesture::Type{rig->at("pin"), "hunter2", 0, true}}).disturbed);
        QCOMPARE(rig->countOf("hunter2"), 0);
    }
};

ATLAS_TEST(BothDriversTest)
#include "BothDriversTest.moc"
