#include "report/Privacy.h"
#include "report/ModelJson.h"
#include "report/SampleAtlas.h"
#include "support/Test.h"

#include <QJsonDocument>

using namespace atlas;

class PrivacyTest : public QObject {
    Q_OBJECT

    static Atlas cleanedInbox()
    {
        test::AtlasBuilder app;
        const int inbox = app.screen("Inbox");
        const int chat = app.screen("Dr Okafor", inbox);
        app.link(inbox, chat, "Your biopsy results");
        app.link(inbox, chat, "Al");
        for (ScreenAction& action : app.screens[inbox].actions) {
            action.widget.role = ActionRole::Row;
        }
        const int settings = app.child(inbox, "Allow alerts");
        app.link(chat, chat, "Call +44 7700 900123").message = "Dr Okafor is busy";
        app.screens[settings].inputs = {
            {.id = "account",
             .widget = {.kind = InputKind::Choice},
             .classes = {{.name = "me@home.example", .usedValues = {"me@home.example"}},
                         {.name = "me@work.example", .values = {"me@work.example"}}}},
            {.id = "mail", .classes = {{.name = "valid", .usedValues = {"typed@example.com"}}}}};
        app.link(settings, inbox, "Save").guard =
            test::confirmedGuard("Account is me@home.example", {{{{settings, 0}, {0}}}});
        app.atlas.crashes = {{.crash = {.message = "No Dr Okafor", .stack = "for me@home.example"},
                              .steps = {{.kind = ActionKind::Tap, .widget = {.label = "Your biopsy results"}}}}};
        app.atlas.gaps = {{.widget = {.label = "Delete Dr Okafor"}, .text = "Held back “Delete Dr Okafor”"}};
        return withoutContent(*app.build());
    }

private slots:
    void leavesContentOutEverywhere()
    {
        const QByteArray json = QJsonDocument(modelJson(cleanedInbox())).toJson();
        for (const char* content : {"Okafor", "biopsy", "900123", "me@", "\"Al\""}) {
            QVERIFY2(!json.contains(content), content);
        }
    }

    void keepsTheAppsWordingAndOurValues()
    {
        const Atlas atlas = cleanedInbox();
        QCOMPARE(atlas.screens[1]->transitions[0].message, "Details s2 is busy");
        const Screen& settings = *atlas.screens[2];
        QCOMPARE(settings.name, "Allow alerts");
        QCOMPARE(settings.inputs[1].classes[0].usedValues, QStringList{"typed@example.com"});
        QVERIFY(settings.inputs[0].classes[0].name != settings.inputs[0].classes[1].name);
    }
};

ATLAS_TEST(PrivacyTest)
#include "PrivacyTest.moc"
