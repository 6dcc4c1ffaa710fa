#include "Sketch.h"
#include "base/Files.h"
#include "screen/Hierarchy.h"
#include "screen/Locate.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <numeric>

using namespace atlas;
using namespace atlas::test;

class InspectTest : public QObject {
    Q_OBJECT

    QString save(const QString& name, const QByteArray& bytes) const
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    static QByteArray signIn(const QString& typed)
    {
        return writeHierarchy(
            pageOf("Sign in", {words("E-mail", 340), field(typed, 400).id("mail"), button("Delete account", 600)}));
    }

    QTemporaryDir m_folder;

private slots:
    void describesEachDump()
    {
        const Finished run =
            runDroidatlas({"inspect", save("a.xml", signIn("")), save("b.xml", writeHierarchy(pageOf("Home", {}))),
                           save("c.xml", signIn("x"))});
        QCOMPARE(run.exitCode, 0);
        const QJsonDocument entries = parseJson(run.out, "output");
        QCOMPARE(QStringList({entries[0]["screen"].toString(), entries[1]["screen"].toString(),
                              entries[2]["screen"].toString()}),
                 QStringList({"s1", "s2", "s1"}));
        QCOMPARE(entries[0]["name"], "Sign in");
        const QJsonValue input = entries[0]["inputs"][0];
        QCOMPARE(input["resourceId"], "com.shop:id/mail");
        QCOMPARE(input["bounds"], "[40,400][1040,520]");
        QCOMPARE(input["domain"], "email");
        QCOMPARE(entries[0]["actions"][1]["hazard"]["level"], "risky");
    }

    void aTruncatedDumpIsBadInput()
    {
        const Finished run =
            runDroidatlas({"inspect", save("whole.xml", signIn("")), save("cut.xml", signIn("").chopped(30))});
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains("cut.xml") && run.err.contains("truncated"), qPrintable(run.err));
    }

    void everyRealDumpIsStoredWholeAndItsWidgetsFoundAgain()
    {
        ATLAS_NEEDS_CORPUS();
        const auto inOrder = [](std::size_t count) {
            std::vector<int> indices(count);
            std::iota(indices.begin(), indices.end(), 0);
            return indices;
        };
        int count = 0;
        for (QDirIterator files(corpus(), {"*.xml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++count) {
            const QString file = files.next();
            const Tree tree = parseHierarchy(readFile(file), file);
            const Page page = readPage(tree);
            QVERIFY2(parseHierarchy(writeHierarchy(tree), file) == tree, qPrintable(file));
            QVERIFY2(inputKeys(page).removeDuplicates() == 0, qPrintable(file));
            QVERIFY2(locateInputs(page.inputs, page) == inOrder(page.inputs.size()), qPrintable(file));
            QVERIFY2(locateActions(page.actions, page) == inOrder(page.actions.size()), qPrintable(file));
        }
        QVERIFY(count >= 358);
    }
};

ATLAS_TEST(InspectTest)
#include "InspectTest.moc"
