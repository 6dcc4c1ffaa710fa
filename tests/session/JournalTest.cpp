#include "session/Journal.h"
#include "domains/DictionaryFile.h"
#include "session/Archive.h"
#include "study/Crawl.h"
#include "support/Test.h"

#include <QFile>
#include <QTemporaryDir>

using namespace atlas;

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    /// The session was written by the first release, given the profile and the dictionary beside it.
    void aReleasedSessionOpensWholeAndResumes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.atlas");
        QVERIFY(QFile::copy(test::fixture("session/released/version-1.atlas"), path));
        {
            const Archive archive(path);
            const Tally& tally = archive.atlas().history.back();
            QCOMPARE(QList({tally.actions, tally.screens, tally.transitions}), QList({12, 2, 5}));
            QCOMPARE(tally.covered, 28);
            QVERIFY(archive.screenshot(archive.atlas().screens[0]->view).startsWith("\x89PNG"));
            const Setup& setup = archive.model().setup();
            QVERIFY(setup.profile == readProfile(test::fixture("session/released/profile.json")));
            const Dictionary own = readDictionary(test::fixture("session/released/dictionary.csv"));
            QVERIFY(*setup.dictionary.find(u"voucher") == *own.find(u"voucher"));
        }
        QCOMPARE(test::runDroidatlas({"explore", "--resume", "--session", path}).exitCode, 0);
        QVERIFY(Archive(path).atlas().complete);
    }

    void theLogOfADeletedSessionIsNotPlayedOverANewOne()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.atlas");
        {
            study::Crawl killed("travel", study::virtualSetup(), false, folder.filePath("killed.atlas"));
            killed.run([](const Tally& tally) { return tally.actions < 30; });
            QVERIFY(QFile::copy(folder.filePath("killed.atlas-wal"), path + "-wal"));
        }
        {
            const Journal fresh(path, study::virtualSetup());
        }
        QVERIFY(Archive(path).steps().empty());
    }
};

ATLAS_TEST(JournalTest)
#include "JournalTest.moc"
