#include "base/Files.h"
#include "support/Test.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace atlas;

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void readsTextByItsByteOrderMark()
    {
        const QString path = m_folder.filePath("text");
        for (const QByteArray& bytes :
             {QByteArray("\xc3\xa9z"), QByteArray("\xef\xbb\xbf\xc3\xa9z"), QByteArray("\xff\xfe\xe9\0z\0", 6)}) {
            writeFile(path, bytes);
            QCOMPARE(readTextFile(path), QString("éz"));
        }
    }

    void refusesAFileOverTheLimit()
    {
        const QString path = m_folder.filePath("large");
        writeFile(path, QByteArray(11, 'x'));
        QCOMPARE(readFile(path, 11).size(), 11);
        QVERIFY(test::failureOf([&] { readFile(path, 10); }));
    }

    void namesTheLineOfAJsonError()
    {
        const auto failure = test::failureOf([] { parseJson("{\n\"a\": 1,\n\"b\" 2}", "p.json"); });
        QVERIFY(failure);
        QVERIFY2(failure->message().startsWith("p.json, line 3:"), failure->what());
    }

    void refusesANameThatAnObjectHasTwice()
    {
        const auto failure = test::failureOf([] { parseJson("{\"a\": [{\"b\": 1}],\n\"a\": 2}", "p.json"); });
        QVERIFY(failure);
        QCOMPARE(failure->message(), "p.json, line 2: The name 'a' is used twice.");
        const QString sound = QString("{`a`: {`a`: `}\\`:`}, `b`: [{`a`: `a`}, {`a`: `\\\\`}]}").replace('`', '"');
        QVERIFY(parseJson(sound, "p.json").isObject());
    }

    void neverReplacesASessionOrAnInput()
    {
        const QString database = m_folder.filePath("renamed.xml");
        writeFile(database, "SQLite format 3");
        QVERIFY(test::failureOf([&] { writeFile(database, "lost"); }));
        QCOMPARE(readFile(database), "SQLite format 3");

        const QString input = m_folder.filePath("input");
        const QString link = m_folder.filePath("link");
        writeFile(input, "kept");
        QVERIFY(QFile::link(input, link));
        QVERIFY(test::failureOf([&] { checkOutputPath(link, {input}); }));
        QVERIFY(!test::failureOf([&] { checkOutputPath(link, {database}); }));
        QCOMPARE(readFile(input), "kept");
    }

    void checksAnOutputWithoutLeavingAFile()
    {
        const QTemporaryDir folder;
        checkOutputPath(folder.filePath("new"));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        QVERIFY(test::failureOf([&] { checkOutputPath(folder.filePath("missing/new")); }));
        QVERIFY(test::failureOf([&] { checkOutputPath(folder.path()); }));
    }

    void writesIntoAPipeAndLeavesItAPipe()
    {
        const QString path = m_folder.filePath("pipe");
        QCOMPARE(::mkfifo(QFile::encodeName(path), S_IRWXU), 0);
        QVERIFY(test::failureOf([&] { writeFile(path, "nobody reads"); }));

        QFile otherEnd(path);
        QVERIFY(otherEnd.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        writeFile(path, "sent");
        QCOMPARE(otherEnd.read(4), "sent");
        QVERIFY(!QFileInfo(path).isFile());
    }
};

ATLAS_TEST(FilesTest)
#include "FilesTest.moc"
