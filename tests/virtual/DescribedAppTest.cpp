#include "User.h"
#include "base/Files.h"
#include "base/Random.h"

#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;
using namespace atlas::virt;
using namespace std::chrono_literals;

class DescribedAppTest : public QObject {
    Q_OBJECT

    const QString m_bank = fixture("virtual/apps/banco.json");
    const QString m_garden = fixture("virtual/apps/garten.json");

    static User& wait(User& user, Duration duration)
    {
        user.device.clock().wait(duration);
        user.seen = user.device.observe();
        return user;
    }

    static User& onboard(User& user)
    {
        return user.tap("Siguiente").type("Nombre", "Ana").tap("Viajar").tap("Empezar");
    }

private slots:
    void onboardingIsOneWayAndItsButtonWaitsForValidInput()
    {
        User user(m_bank);
        QCOMPARE(user.tap("Siguiente").tap("Empezar").screen(), "saludo");
        QVERIFY(!user.seen.tree.nodes[user.node("Empezar").parent].enabled);
        QCOMPARE(user.seen.tree.nodes[user.node("Nombre").parent].className, "android.widget.EditText");
        user.restart();
        onboard(user).restart();
        QCOMPARE(user.screen(), "acceso");
    }

    void loginLoadsAsksForACodeAndLocksOut()
    {
        User user(m_bank);
        onboard(user)
            .type("Correo electrónico", "ana@example.com")
            .type("Contraseña", "Olivo-2719!")
            .tap("Iniciar sesión");
        QCOMPARE(user.seen.tree.nodes.back().className, "android.widget.ProgressBar");
        QCOMPARE(wait(user, 0s).type("Código de verificación", "4829137").tap("Verificar").screen(), "inicio");
        user.restart();
        QVERIFY(user.tap("Iniciar sesión").sees("Correo o contraseña incorrectos"));
        user.tap("Iniciar sesión").tap("Iniciar sesión").restart();
        QCOMPARE(user.screen(), "bloqueo");
    }

    void aLongFormScrollsGrowsAndShowsAllItsErrors()
    {
        User user(m_bank);
        onboard(user).tap("Crear una cuenta");
        QVERIFY(!user.sees("Registrarme") && !user.sees("Empresa"));
        QVERIFY(user.tap("Soy autónomo").sees("Empresa"));
        user.scroll().tap("Acepto las condiciones").tap("Registrarme");
        QVERIFY(user.sees("La empresa es obligatoria") && user.sees("La contraseña es demasiado débil"));
    }

    void aOnceOnlyBranchComesBackOnlyWithClearedData()
    {
        User user(m_bank, {.resident = true});
        QCOMPARE(onboard(user).tap("Probar como invitado").tap("Regalo").screen(), "regalo");
        QVERIFY(user.tap("Aceptar").sees("1205 €"));
        QCOMPARE(user.tap("Regalo").seen.toast, "Ya lo has recogido");
        user.restart(Reset::Clear);
        QCOMPARE(onboard(user).tap("Probar como invitado").tap("Regalo").screen(), "regalo");
    }

    void permissionsRestlessScreensSlidersAndHangs()
    {
        User user(m_bank);
        QCOMPARE(onboard(user).tap("Probar como invitado").tap("Escanear recibo").seen.foreground,
                 Foreground::PermissionDialog);
        QCOMPARE(user.tap("permission_deny_button").screen(), "inicio");
        QCOMPARE(user.tap("Divisas").seen.foreground, Foreground::Unreadable);
        user.back().tap("Simulador").type("Importe mensual", "2.5");
        user.perform(gesture::Tap{{1020, user.at("Meses").y() + 90}}).tap("Calcular");
        QVERIFY(user.sees("Total: 60"));
        user.perform(gesture::Tap{{540, 300}}).type("Importe mensual", "1000000").tap("Calcular");
        QCOMPARE(user.seen.crashes.at(0).kind, CrashKind::Hang);
        QVERIFY(!user.device.app().running());
    }

    void listsTabsAndTheDrawer()
    {
        User user(m_garden);
        QCOMPARE(user.screen(), "start");
        QVERIFY(wait(user, 0s).node("Pflanzen").selected);
        QCOMPARE(user.perform(gesture::LongPress{user.at("Minze")}).tap("Öffnen").screen(), "pflanze");
        QVERIFY(user.sees("Minze"));
        QCOMPARE(user.seen.backStack.last(), "de.beispiel.garten.ui.HauptActivity");
        user.back().perform(gesture::Swipe{user.at("Minze"), user.at("Minze") - QPoint(500, 0)});
        QCOMPARE(user.device.app().storedState()["pflanzen"], "13");
        QCOMPARE(user.device.app().ledger().riskyTaps, QStringList{"Pflanze"});
        QVERIFY(user.tap("Navigationsleiste öffnen").sees("Minze"));
        QCOMPARE(user.tap("Ratgeber").tap("Mulchen").seen.package, "com.android.chrome");
        QCOMPARE(user.back().back().screen(), "beet");
    }

    void errorsThatOnlyTheResidentDriverSees()
    {
        for (const bool resident : {false, true}) {
            User user(m_garden, {.resident = resident});
            wait(user, 4s).tap("fab").tap("Speichern");
            QCOMPARE(user.node("name").error, resident ? "Name ist erforderlich" : "");
            QVERIFY(user.type("name", "Dill").node("name").error.isEmpty());
            QCOMPARE(user.back().screen(), "verwerfen");
        }
    }

    void pickersSetTheirInputs()
    {
        User user(m_garden);
        QVERIFY(!wait(user, 0s).tap("fab").tap("monat").sees("Dezember"));
        QCOMPARE(user.scroll().tap("Dezember").node("monat").text, "Dezember");
        QVERIFY(user.tap("gekauft").tap("Next month").tap("28 February 2027").tap("OK").sees("2027-02-28"));
        QVERIFY(!user.back().tap("Aufgaben").tap("Gießplan").tap("uhrzeit").sees("OK"));
        user.tap("Erinnern").tap("uhrzeit").tap("59").tap("OK").tap("beginn").tap("May").tap("OK").tap("Übernehmen");
        QVERIFY(user.sees("Ab 2027-05-01 um 07:59"));
        QCOMPARE(wait(user, 20s).screen(), "aufgaben");
        QVERIFY(user.tap("Geräteschuppen").tap("1").tap("2").tap("0").tap("Backspace").sees("••"));
    }

    void typingAndSavedDataCanCrashAnApp()
    {
        User user(m_garden);
        wait(user, 0s).tap("Suchen").type("search_src_text", "Dill");
        QCOMPARE(user.perform(gesture::Enter{user.at("Dill")}).screen(), "treffer");
        QVERIFY(user.back().type("Dill", QString(120, 'x')).seen.crashes.at(0).appFrame.contains("afterTextChanged"));
        user.restart();
        wait(user, 0s).tap("Aufgaben").tap("Ernte eintragen").type("menge", "viel").tap("Eintragen");
        for (int visit = 0; visit < 2; ++visit) {
            user.restart();
            wait(user, 0s).tap("Navigationsleiste öffnen").tap("Statistik");
            QCOMPARE(user.seen.crashes.at(0).rootCause, "java.lang.NumberFormatException");
        }
    }

    void screensThatOpenEachOtherOverflowTheStack()
    {
        QCOMPARE(User(fixture("virtual/apps/trouble.json")).tap("Loop").seen.crashes.at(0).rootCause,
                 "java.lang.StackOverflowError");
    }

    void randomGesturesFindMostOfEveryApp()
    {
        for (const QString& name : QStringList{m_bank, m_garden} + demoNames()) {
            User user(name, {.resident = true});
            Random random(1);
            const QStringList texts{"", "ada@example.com", "Tr4il-mix!", "21", "9999999", "2025550143"};
            for (int step = 0; step < 8000; ++step) {
                const QPoint at = random.pick(user.seen.tree.nodes).bounds.center();
                const QPoint to(random.below(displayWidth), random.below(displayHeight));
                const std::array<Gesture, 4> others{gesture::LongPress{at}, gesture::Swipe{at, to}, gesture::Enter{at},
                                                    gesture::Back{}};
                const Gesture usual =
                    random.chance(0.5) ? Gesture(gesture::Tap{at}) : gesture::Type{at, random.pick(texts), 99};
                if (user.perform(random.chance(0.1) ? random.pick(others) : usual).seen.foreground ==
                        Foreground::OtherApp ||
                    step % 1000 == 999) {
                    user.restart(Reset::Clear);
                }
            }
            const auto& reached = user.device.app().ledger().screens;
            QVERIFY2(std::ranges::count_if(reached, &std::optional<Duration>::has_value) * 2 > std::ssize(reached),
                     qPrintable(name));
        }
    }

    void aFaultyFileIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QString>("widget");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("type") << "{`type`:`knob`}" << "widgets[0].type: It must be one of";
        QTest::newRow("key") << "{`type`:`text`,`lable`:`a`}" << "widgets[0].lable: This name is unknown";
        QTest::newRow("no id") << "{`type`:`field`}" << "widgets[0].id: It is missing";
        QTest::newRow("twice") << "{`type`:`field`,`id`:`a`},{`type`:`field`,`id`:`a`}"
                               << "widgets[1].id: 's.a' is defined twice";
        QTest::newRow("number") << "{`type`:`field`,`id`:`a`,`maxLength`:`3`}"
                                << "maxLength: It must be a whole number";
        QTest::newRow("options") << "{`type`:`radio`,`id`:`a`}" << "options: At least one";
        QTest::newRow("screen") << "{`type`:`button`,`do`:[{`go`:`t`}]}" << "do[0].go: There is no screen 't'";
        QTest::newRow("both") << "{`type`:`button`,`do`:{`go`:`s`,`back`:true}}" << "exclude each other";
        QTest::newRow("name") << "{`type`:`text`,`label`:`{qty * 3}`}" << "label: There is no input or variable 'qty'";
        QTest::newRow("syntax") << "{`type`:`text`,`visible`:`1 = 2`}" << "visible: '=' is not expected";
        QTest::newRow("depth") << "{`type`:`text`,`visible`:`" + QString(500, '(') + "`}" << "nested at most 32";
    }

    void aFaultyFileIsRefusedWithItsPlace()
    {
        QFETCH(QString, widget);
        QFETCH(QString, complaint);
        const QTemporaryDir folder;
        QString json =
            "{`format`:`droidatlas-app`,`package`:`a.b`,`name`:`A`,`start`:`s`,`screens`:[{`id`:`s`,`widgets`:[" +
            widget + "]}]}";
        writeFile(folder.filePath("app.json"), json.replace('`', '"').toUtf8());
        const auto failure = failureOf([&] { loadApp(folder.filePath("app.json")); });
        QVERIFY(failure);
        QVERIFY2(failure->message().contains("app.json, at screens[0].") && failure->message().contains(complaint),
                 failure->what());
    }
};

ATLAS_TEST(DescribedAppTest)
#include "DescribedAppTest.moc"
