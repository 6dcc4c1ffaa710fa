#include "common/Tables.h"
#include "devices/AllDevices.h"
#include "support/AdbServer.h"
#include "ui/Tester.h"

#include <QScopeGuard>

using namespace atlas;
using namespace atlas::test;

/// The window with the program's own devices: a real adb server, and virtual phones that pose as physical ones.
class PluggedInTest : public QObject {
    Q_OBJECT

private slots:
    void explainsAProblemAsksBeforeTestingAndWaitsForALostPhone()
    {
        AdbServer server;
        const char* variable = "ANDROID_ADB_SERVER_PORT";
        const auto restore = qScopeGuard([variable, before = qgetenv(variable)] { qputenv(variable, before); });
        qputenv(variable, QByteArray::number(server.port()));
        const Tester user({}, allDevices());

        const QString refusing = server.addPhone({"--physical", "--unauthorized"});
        const QString serial = server.addPhone({"--physical", "--pace", "0.1", "--app", fixture("ui/shop.json")});
        user.clickRow("deviceList", refusing);
        QVERIFY(user.row("deviceList", refusing).data(DetailRole).toString().contains("accept the prompt"));
        user.clickRow("deviceList", "(API 33)");
        user.clickRow("appList", "com.example.shop");
        user.click("goButton");
        QCOMPARE(user.dialogName(), "modeDialog");
        user.click("alternative");
        EVENTUALLY(user.screen("Shop"));

        server.adb({"disconnect", serial});
        EVENTUALLY(user.text("bannerRemedy").contains("when the device is back"));
        QVERIFY(user.text("progressText").endsWith("waiting for the device"));
        const int actions = user.bench().atlas()->history.back().actions;
        server.adb({"connect", serial});
        EVENTUALLY(user.bench().atlas()->history.back().actions > actions && user.find("banner")->isHidden());
    }
};

ATLAS_TEST(PluggedInTest)
#include "PluggedInTest.moc"
