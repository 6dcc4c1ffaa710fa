#include "base/Files.h"
#include "support/Test.h"

#include <QJsonDocument>
#include <QTemporaryDir>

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
};

ATLAS_TEST(FilesTest)
#include "FilesTest.moc"
