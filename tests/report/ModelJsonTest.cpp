#include "report/ModelJson.h"
#include "report/SampleAtlas.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace atlas;

class ModelJsonTest : public QObject {
    Q_OBJECT

    const QJsonValue m_json = modelJson(*test::sampleShop().build());

    static QJsonValue parsed(const char* text) { return QJsonDocument::fromJson(QByteArray("[") + text + "]")[0]; }

private slots:
    void namesTheModel()
    {
        QCOMPARE(m_json["format"], "droidatlas-model");
        QCOMPARE(m_json["start"], "s1");
        QCOMPARE(m_json["screens"][6]["kind"], "crash");
        QCOMPARE(m_json["screens"][7]["kind"], "external");
        QVERIFY(modelJson({})["start"].isNull());
    }

    void givesClassesTheirValues()
    {
        const QJsonValue inputs = m_json["screens"][2]["inputs"];
        QCOMPARE(inputs[0]["classes"][0]["values"], parsed(R"(["Tr4il-mix!"])"));
        QCOMPARE(inputs[0]["classes"][1]["values"], parsed(R"(["New order"])"));
        QCOMPARE(inputs[1]["classes"][0], parsed(R"({"name": "same", "sameAs": "pw", "valid": true})"));
        QCOMPARE(inputs[2]["classes"][1]["values"], parsed("[false]"));
    }

    void writesGuardsByName()
    {
        const QJsonValue transition = m_json["transitions"][3];
        QCOMPARE(transition["to"], "s5");
        QVERIFY(transition["message"].isNull());
        QCOMPARE(transition["guard"], parsed(R"({"text": "Password is strong and I agree is on",
            "anyOf": [[{"screen": "s3", "input": "pw", "in": ["strong"]}, {"screen": "s3", "input": "terms", "in": ["on"]}]],
            "status": "confirmed", "strength": 2, "support": 2, "counterExamples": 0})"));
        QCOMPARE(m_json["transitions"][0]["guard"]["anyOf"], parsed("[[]]"));
    }

    void keepsWaitingApart()
    {
        QCOMPARE(m_json["unprompted"].toArray().size(), 1);
        QCOMPARE(m_json["unprompted"][0]["to"], "s2");
        QCOMPARE(m_json["transitions"].toArray().size(), 10);
    }

    void writesCrashStepsWithoutSecrets()
    {
        QCOMPARE(m_json["crashes"][0]["steps"], parsed(R"([{"kind": "launch"},
            {"kind": "set", "resourceId": "", "label": "Password", "secret": "PASSWORD"},
            {"kind": "set", "resourceId": "", "label": "", "value": true},
            {"kind": "tap", "resourceId": "", "label": "Add"}])"));
        QVERIFY(!QJsonDocument(m_json.toObject()).toJson().contains("hunter2"));
    }
};

ATLAS_TEST(ModelJsonTest)
#include "ModelJsonTest.moc"
