#include "rules/ManifestProfile.h"

#include "base/Text.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr std::array foreignActivityPrefixes{
    // A tap on an advertisement is click fraud, for which networks close the publisher's account.
    "com.google.android.gms.ads.", "com.google.ads.", "com.facebook.ads.", "com.unity3d.ads.",
    "com.unity3d.services.ads.", "com.applovin.", "com.ironsource.", "com.vungle.", "com.chartboost.", "com.inmobi.",
    "com.mbridge.", "com.bytedance.sdk.openadsdk.", "com.qq.e.ads.", "com.yandex.mobile.ads.", "com.adcolony.",
    // These take money, or act on an account at another company.
    "com.android.billingclient.", "com.stripe.android.", "com.braintreepayments.", "com.paypal.android.sdk.",
    "com.adyen.checkout.", "com.razorpay.", "com.alipay.sdk.", "com.facebook.FacebookActivity",
    "com.google.android.gms.auth.api.", "com.tencent.tauth.",
    // These have screens without end, and none of them is the app's.
    "leakcanary.", "com.squareup.leakcanary.", "com.chuckerteam.chucker.", "com.readystatesoftware.chuck.",
    "com.google.android.gms.oss.licenses.", "com.facebook.react.devsupport."};

bool isForeign(const QString& activity)
{
    return std::ranges::any_of(foreignActivityPrefixes,
                               [&](const char* prefix) { return activity.startsWith(QLatin1String(prefix)); });
}

} // namespace

std::vector<Rule> rulesFromManifest(const Inventory& app, const Profile& profile)
{
    std::vector<Rule> rules;
    for (const DeclaredActivity& activity : app.activities) {
        const auto namesIt = [&](const Rule& rule) {
            return rule.target == Selector{.activity = rule.target.activity} &&
                   matches(rule.target, {}, {activity.name});
        };
        // The maker of such a library may be testing an app of its own.
        const bool isOwn = activity.name == app.launcher || activity.name.startsWith(app.package + '.');
        if (!isOwn && isForeign(activity.name) && std::ranges::none_of(profile.rules, namesIt)) {
            rules.push_back({.target = {.activity = activity.name}});
        }
    }
    return rules;
}

QString permissionWarning(const Inventory& app)
{
    QStringList costly{"android.permission.CALL_PHONE", "android.permission.SEND_SMS"};
    costly.removeIf([&](const QString& permission) { return !app.permissions.contains(permission); });
    return costly.isEmpty() ? QString()
                            : tr("The app can place calls or send text messages by itself (%1). Test mode grants that "
                                 "when the app asks, so use a phone without a SIM card.")
                                  .arg(costly.join(", "));
}

} // namespace atlas
