#include "Terminal.h"
#include "base/Random.h"

#include <QDir>

using namespace atlas;
using namespace atlas::test;
using namespace atlas::virt;

class RecordedAppTest : public QObject {
    Q_OBJECT

private slots:
    void onlyRecordedActionsHaveAnEffect()
    {
        User user(fixture("virtual/apps/notes"));
        QCOMPARE(user.seen.tree.nodes[0].bounds, appArea);
        QCOMPARE(user.tap("Help").screen(), "list");
        QCOMPARE(user.tap("New note").screen(), "editor");
        QCOMPARE(user.seen.activity, "com.example.notes.EditActivity");
        QVERIFY(user.type("Title", "Milk").sees("Milk"));
        QCOMPARE(user.back().screen(), "list");
        QCOMPARE(user.back().seen.foreground, Foreground::OtherApp);
    }

    void anotherPackagesPageIsNotTheApps()
    {
        User user(fixture("virtual/apps/notes"));
        QCOMPARE(user.tap("New note").tap("Photo").seen.foreground, Foreground::PermissionDialog);
        QCOMPARE(user.seen.package, "com.android.permissioncontroller");
    }

    void everyRealRecordingRunsBehindTheShell()
    {
        ATLAS_NEEDS_CORPUS();
        const QFileInfoList folders = QDir(corpus() + "/explorations").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!folders.isEmpty());
        for (const QFileInfo& folder : folders) {
            Terminal terminal(folder.filePath());
            Random random(1);
            for (int step = 0; step < 60; ++step) {
                QVERIFY(terminal.launch().out.contains("Status: ok"));
                const Tree tree = terminal.dump();
                QCOMPARE(tree.nodes.size(), terminal.phone.app().frame().tree.nodes.size());
                const QPoint at = random.pick(tree.nodes).bounds.center();
                terminal.run(QString("input tap %1 %2").arg(at.x()).arg(at.y()));
            }
        }
    }
};

ATLAS_TEST(RecordedAppTest)
#include "RecordedAppTest.moc"
