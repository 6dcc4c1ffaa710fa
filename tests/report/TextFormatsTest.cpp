#include "report/TextFormats.h"
#include "base/Csv.h"
#include "base/Text.h"
#include "report/HtmlReport.h"
#include "report/SampleAtlas.h"
#include "report/Script.h"
#include "report/Wording.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <pugixml.hpp>

using namespace atlas;

class TextFormatsTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<const Atlas> m_awkward = test::sampleShop(test::awkwardText).build();

    static QString xmlValue(const QByteArray& xml, const char* path)
    {
        pugi::xml_document document;
        return document.load_string(xml) ? QString::fromStdString(pugi::xpath_query(path).evaluate_string(document))
                                         : "not XML";
    }

    /// The text of each node and edge as Graphviz would draw it.
    static QStringList drawnByGraphviz(const QByteArray& dot)
    {
        QProcess graphviz;
        graphviz.start("dot", {"-Tsvg"});
        graphviz.write(dot);
        graphviz.closeWriteChannel();
        graphviz.waitForFinished();
        pugi::xml_document svg;
        svg.load_string(graphviz.readAllStandardOutput());
        QStringList labels;
        for (const auto& group : svg.select_nodes("//g[text]")) {
            QStringList lines;
            for (const pugi::xml_node& line : group.node().children("text")) {
                lines << line.child_value();
            }
            labels << lines.join(' ');
        }
        return labels;
    }

private slots:
    void showsControlCharacters()
    {
        QCOMPARE(printable(QString("a\x01\n\t") + QChar(0xffff) + QChar(0xd800) + "😀"), "a␁\n\t��😀");
    }

    void dotKeepsText()
    {
        const QStringList labels = drawnByGraphviz(dotOf(*m_awkward));
        QCOMPARE(labels.size(), 8 + 11);
        QVERIFY(labels.contains(oneLine(test::awkwardText)));
        QVERIFY(labels.contains("Tap Create account [Password is strong and I agree is on]"));

        const QString essay = QString("word ").repeated(4000).trimmed();
        QVERIFY(drawnByGraphviz(dotOf(*test::sampleShop(essay).build())).contains(essay));
    }

    void plantUmlHasNoMarkupOfTheApps()
    {
        const QString uml = plantUmlOf(*m_awkward);
        QVERIFY(uml.contains("s4 --> s5 : Tap Sign in\n"));
        for (const char* markup : {"$", "%", "\\", "**", "<b>", "\x01"}) {
            QVERIFY2(!uml.contains(markup), markup);
        }
    }

    void scriptsQuoteClassNames()
    {
        QCOMPARE(scriptString("global.x'\\"), R"('global\u002ex\u0027\u005c')");
        const auto guard = test::confirmedGuard("", {{{{2, 0}, {0, 2}}, {{2, 2}, {0}}}, {{{2, 2}, {1}}}});
        QCOMPARE(scriptCondition(*m_awkward, guard),
                 "(s3_pw_1 == 'strong' || s3_pw_1 == 'known') && s3_terms_3 == 'on' || s3_terms_3 == 'off'");
    }

    void scxmlDeclaresWhatGuardsRead()
    {
        const QByteArray scxml = scxmlOf(*m_awkward);
        QCOMPARE(xmlValue(scxml, "//state[@id='s6']/@atlas:name"), printable(test::awkwardText));
        QCOMPARE(xmlValue(scxml, "//state[@id='s6']/transition[@target='s7']/@cond"), "s3_terms_3 == 'on'");
        QCOMPARE(xmlValue(scxml, "count(//data[@id = //state[@id='s3']//assign/@location])"), "2");
    }

    void graphWalkerCanLeaveEveryVertexAndSatisfyEveryGuard()
    {
        const QJsonValue model = QJsonDocument::fromJson(graphWalkerOf(*m_awkward))["models"][0];
        QStringList sources;
        QStringList fillings;
        for (const QJsonValue edge : model["edges"].toArray()) {
            sources << edge["sourceVertexId"].toString();
            fillings << sources.last() + ' ' + edge["actions"].toVariant().toStringList().join(' ');
        }
        QCOMPARE(model["vertices"].toArray().size(), 9);
        for (const QJsonValue vertex : model["vertices"].toArray()) {
            QVERIFY(sources.contains(vertex["id"].toString()));
        }
        QVERIFY(fillings.contains("s3 s3_pw_1 = 'strong'; s3_terms_3 = 'on';"));
        QVERIFY(fillings.contains("s3 s3_terms_3 = 'on';"));
    }

    void junitFailsOnCrashesAndSkipsGaps()
    {
        const QByteArray junit = junitOf(*m_awkward);
        QCOMPARE(xmlValue(junit, "/testsuites/@tests"), xmlValue(junit, "count(//testcase)"));
        QCOMPARE(xmlValue(junit, "concat(//testsuite/@failures, count(//failure), //testsuite/@skipped)"), "111");
        QCOMPARE(xmlValue(junit, "//skipped/@message"), printable(test::awkwardText));
        QVERIFY(xmlValue(junit, "//failure").contains("5. Tap Add\nReproduced 3 of 3."));
        QVERIFY(!junit.contains("hunter2"));
    }

    void csvHoldsNoFormula()
    {
        const QByteArray csv = screensCsvOf(*m_awkward);
        QVERIFY(csv.contains("s6,\"'=1+1"));
        QCOMPARE(readCsv(decodeText(csv, "csv"), {"name"}, "csv")[5].cells[0], printable(test::awkwardText));
        const auto history = readCsv(QString(historyCsvOf(*m_awkward)), {"simulated_device_seconds", "screens"}, "csv");
        QCOMPARE(history.back().cells, (QStringList{"243.000", "6"}));
    }

    void htmlEscapesTheApp()
    {
        const QString html =
            htmlReportOf(*m_awkward, {.boxes = std::vector<QRectF>(8), .screens = std::vector<QByteArray>(8)}, true);
        QVERIFY(html.contains("&lt;/script&gt; &lt;b&gt;&amp;amp; %1"));
        QVERIFY(html.contains("Password is strong and I agree is on"));
        QVERIFY(html.contains("simulated"));
        for (const char* unwanted : {"</script", "\"q\"", "\x01", "hunter2", "http"}) {
            QVERIFY2(!QString(html).remove("http-equiv").contains(unwanted), unwanted);
        }
    }

    void writesAnEmptyModel()
    {
        QCOMPARE(xmlValue(junitOf({}), "/testsuites/@tests"), "0");
        QCOMPARE(xmlValue(scxmlOf({}), "count(//state)"), "1");
        QVERIFY(!QJsonDocument::fromJson(graphWalkerOf({})).isNull());
        QVERIFY(htmlReportOf({}, {}, true).contains("No crash"));
    }
};

ATLAS_TEST(TextFormatsTest)
#include "TextFormatsTest.moc"
