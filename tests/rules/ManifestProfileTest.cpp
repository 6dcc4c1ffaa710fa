#include "rules/ManifestProfile.h"
#include "support/Test.h"

using namespace atlas;

class ManifestProfileTest : public QObject {
    Q_OBJECT

    static QStringList denied(const Inventory& app, const Profile& profile = {})
    {
        QStringList names;
        for (const Rule& rule : rulesFromManifest(app, profile)) {
            names << (rule.allow ? QString() : rule.target.activity.section('.', -1));
        }
        return names;
    }

private slots:
    void deniesWhatLibrariesBringUnlessTheUserHasSpoken()
    {
        Inventory app{.package = "com.shop"};
        app.activities = {
            {"com.shop.ads.Offers"}, {"com.google.android.gms.ads.AdActivity"}, {"com.stripe.android.Sheet"}};
        QCOMPARE(denied(app), QStringList({"AdActivity", "Sheet"}));
        QCOMPARE(denied(app, {.rules = rulesFromManifest(app)}), QStringList());
        QCOMPARE(denied(app, {.rules = {{true, {.activity = "Sheet"}}, {true, {.label = "*"}}}}),
                 QStringList("AdActivity"));
        app.package = "com.stripe";
        QCOMPARE(denied(app), QStringList("AdActivity"));
    }

    void warnsOfPermissionsThatCostMoney()
    {
        QCOMPARE(permissionWarning({.permissions = {"android.permission.CAMERA"}}), "");
        QVERIFY(permissionWarning({.permissions = {"android.permission.SEND_SMS"}}).contains("SEND_SMS"));
    }
};

ATLAS_TEST(ManifestProfileTest)
#include "ManifestProfileTest.moc"
