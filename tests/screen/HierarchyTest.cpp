#include "screen/Hierarchy.h"

#include "Sketch.h"
#include "support/Test.h"

#include <QStringEncoder>

using namespace atlas;
using namespace atlas::test;

class HierarchyTest : public QObject {
    Q_OBJECT

    static QByteArray stock()
    {
        return R"(<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="1">)"
               R"(<node text='Say "é"&#10;' class="android.widget.Button" clickable="true" enabled="false" )"
               R"(bounds="[1,2][30,40]" /></hierarchy>)";
    }

private slots:
    void readsEveryWayOfSavingADump_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::newRow("plain") << stock();
        QTest::newRow("mark") << QByteArray("\xef\xbb\xbf" + stock());
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(stock())));
        QTest::newRow("noise") << QByteArray("WARNING: <linker>\r\n" + stock() +
                                             "UI hierchary dumped to: /dev/tty\r\n");
        QTest::newRow("windows") << QByteArray(
            R"(<displays><display id="0"><window active="false"><hierarchy><node /></hierarchy></window><window active="true">)" +
            stock().mid(stock().indexOf("<hier")) + "</window></display></displays>");
    }

    void readsEveryWayOfSavingADump()
    {
        QFETCH(const QByteArray, xml);
        const Tree tree = parseHierarchy(xml, "a.xml");
        QCOMPARE(tree.rotation, 1);
        QCOMPARE(std::ssize(tree.nodes), 1);
        QCOMPARE(tree.nodes[0].text, "Say \"é\"\n");
        QCOMPARE(boundsText(tree.nodes[0].bounds), "[1,2][30,40]");
        QVERIFY(tree.nodes[0].clickable && !tree.nodes[0].enabled);
    }

    void readsAppiumsAttributesAndDropsHiddenNodes()
    {
        const Tree tree = parseHierarchy(
            R"(<hierarchy><a.Frame><a.EditText hint="Age" showing-hint="true" input-type="2" max-text-length="3" )"
            R"(error="Too old"/><a.Gone displayed="false"><a.Child/></a.Gone></a.Frame></hierarchy>)",
            "a.xml");
        QCOMPARE(std::ssize(tree.nodes), 2);
        const Node expected{.className = "a.EditText",
                            .hint = "Age",
                            .error = "Too old",
                            .inputType = 2,
                            .maxLength = 3,
                            .showingHint = true,
                            .parent = 0};
        QVERIFY(tree.nodes[1] == expected);
    }

    void refusesEveryTruncation()
    {
        for (qsizetype length = 0; length < stock().size(); ++length) {
            const auto failure = failureOf([&] { parseHierarchy(stock().left(length), "cut.xml"); });
            QVERIFY(failure && failure->kind() == Failure::Kind::BadInput && failure->message().contains("cut.xml"));
        }
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("cause");
        const auto wrapped = [](const QByteArray& nodes) { return QByteArray("<hierarchy>" + nodes + "</hierarchy>"); };
        QTest::newRow("failed") << QByteArray("ERROR: could not get idle state.") << "not a hierarchy dump";
        QTest::newRow("cut") << stock().chopped(20) << "truncated";
        QTest::newRow("empty") << wrapped("") << "no widgets";
        QTest::newRow("two") << QByteArray(stock() + stock()) << "second dump";
        QTest::newRow("bounds") << wrapped("\n<node bounds='1,2'/>") << "line 2";
        QTest::newRow("deep") << wrapped(QByteArray("<n>").repeated(15'000) + QByteArray("</n>").repeated(15'000))
                              << "deep";
        QTest::newRow("wide") << wrapped(QByteArray("<n/>").repeated(maxHierarchyNodes + 1)) << "more than 20000";
        QTest::newRow("large") << QByteArray(maxHierarchyBytes + 1, ' ') << "32 MB";
    }

    void namesTheCause()
    {
        QFETCH(const QByteArray, xml);
        QFETCH(const QString, cause);
        const auto failure = failureOf([&] { parseHierarchy(xml, "a.xml"); });
        QVERIFY(failure);
        QVERIFY2(failure->message().contains(cause), failure->what());
    }

    void storesAnyText()
    {
        const QString loneSurrogate(QChar(0xd83d));
        for (const QString& text : {QString("</hierarchy> &amp; \"'"), QString(" a\r\n\tb "), QString(QChar(0)),
                                    loneSurrogate, QString(QChar(0xfeff)), QString("中😀")}) {
            const Tree tree = pageOf(
                text, {field(text, 400).described(text).with(&Node::enabled, false), widget("View", {5, 5, -9, 0})});
            QVERIFY(parseHierarchy(writeHierarchy(tree), "stored") == tree);
        }
        QVERIFY(parseHierarchy(writeHierarchy({}), "stored") == Tree());
    }
};

ATLAS_TEST(HierarchyTest)
#include "HierarchyTest.moc"
