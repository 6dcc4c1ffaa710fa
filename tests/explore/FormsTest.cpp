#include "explore/Crawls.h"

using namespace atlas;

class FormsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Crawled> m_crawl;

private slots:
    void upLeadsToWhereItsScreenWasOpenedFrom()
    {
        const test::Crawled crawl("pharmacy");
        QCOMPARE(crawl.guard("New order", "Medicine details"), "it was opened from Medicine details");
    }

    void initTestCase() { m_crawl = std::make_unique<test::Crawled>("forms"); }

    void findsEverything()
    {
        QCOMPARE(m_crawl->score().faults, QStringList());
        QVERIFY(m_crawl->atlas().complete);
    }

    void findsAThresholdInsideAClass()
    {
        QCOMPARE(m_crawl->guard("Driving", "Any car"), "Age ≥ 25");
        QCOMPARE(m_crawl->guard("Driving", "Small cars only"), "Age ≤ 24");
    }

    void readsARepeatedFieldAndADisabledButton()
    {
        QCOMPARE(m_crawl->guard("Create an account", "Joined"), "Repeat password is the same and I agree is on");
        const auto& transitions = m_crawl->screen("Create an account")->transitions;
        QCOMPARE(
            std::ranges::count(transitions, "I agree is off", [](const Transition& each) { return each.guard.text; }),
            1);
    }

    void learnsTheOptionsOfADropDownAndAFieldThatAppears()
    {
        const Screen* parcel = m_crawl->screen("Parcel");
        QCOMPARE(parcel->inputs.front().classes.size(), 3U);
        QCOMPARE(m_crawl->guard("Parcel", "A note is required"), "Gift is on and Gift note is empty");
        QVERIFY(m_crawl->guard("Parcel", "Freight").contains("Size is Large"));
    }

    void movesASlider() { QCOMPARE(m_crawl->guard("Volume", "Loud"), "Level is high"); }

    void recordsWhatAFieldReallyHeld()
    {
        int values = 0;
        for (const InputClass& inputClass : m_crawl->screen("Postcard")->inputs.front().classes) {
            for (const QString& value : inputClass.usedValues) {
                QVERIFY2(value.size() <= 6, qPrintable(value));
                ++values;
            }
        }
        QVERIFY(values > 2);
    }

    void takesAFormLongerThanTheScreenAsOne()
    {
        QCOMPARE(m_crawl->screen("Survey")->inputs.size(), 5U);
        QCOMPARE(m_crawl->guard("Survey", "A rare pair"), "Morning drink is Juice and Holiday is Hills");
        QCOMPARE(m_crawl->guard("Survey", "Please choose a drink"), "Morning drink is not chosen");
    }

    void obeysAScreensStrengthAndConstraints()
    {
        Setup setup = study::virtualSetup();
        setup.profile.rules = {{.target = {.label = "Survey"}}};
        setup.profile.screens = {{.screen = "Parcel", .strength = 3, .constraints = "[Size] <> \"Large\";"}};
        const test::Crawled crawl("forms", setup);
        QVERIFY(crawl.screen("By post") != nullptr);
        QVERIFY(crawl.screen("Freight") == nullptr);
        QCOMPARE(crawl.transition("Parcel", "By post")->guard.strength, 3);
    }
};

ATLAS_TEST(FormsTest)
#include "FormsTest.moc"
