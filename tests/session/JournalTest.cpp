#include "session/Journal.h"
#include "session/Archive.h"
#include "study/Crawl.h"
#include "support/Test.h"

#include <QFile>
#include <QTemporaryDir>

using namespace atlas;

class JournalTest : public QObject {
    Q_OBJECT

private slots:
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
