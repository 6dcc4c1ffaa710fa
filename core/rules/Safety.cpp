#include "rules/Safety.h"

#include "base/Text.h"
#include "domains/Phrases.h"
#include "rules/Forms.h"
#include "rules/Wording.h"

#include <algorithm>

namespace atlas {
namespace {

/// A page with more to say is an article or a help page that merely mentions a CAPTCHA or a lockout.
constexpr qsizetype mostTextsOnAGate = 40;

} // namespace

std::optional<HeldBack> holdBack(const Hazard& hazard, const Locator& widget, const Place& place, const Limits& limits,
                                 const std::vector<Rule>& rules)
{
    bool allowed = false;
    for (const Rule& rule : rules) {
        if (!matches(rule.target, widget, place)) {
            continue;
        }
        if (!rule.allow) {
            return HeldBack{tr("the profile denies %1").arg(describe(rule.target)),
                            tr("Remove that rule from the profile."), true};
        }
        allowed = true;
    }
    QStringList needed;
    if (hazard.level != Hazard::Level::None && limits.mode == Mode::Browse) {
        needed << "--mode test";
    }
    if (hazard.level == Hazard::Level::Risky && !limits.allowRisky) {
        needed << "--allow-risky";
    }
    if (allowed || needed.isEmpty()) {
        return std::nullopt;
    }
    return HeldBack{hazard.reason, tr("Run with %1, or allow it in the profile.").arg(needed.join(u' '))};
}

Gate gateOf(const Page& page)
{
    Wording wording;
    for (const Notice& notice : page.notices) {
        wording += Wording::ofProse(notice.text);
    }
    if (page.texts.size() <= mostTextsOnAGate) {
        for (const QString& text : page.texts) {
            Wording said = Wording::ofProse(text);
            // "Account locked?" on a link is a help topic.
            if (said.has(Sense::Lockout) && isActionLabel(text, page)) {
                said.drop(Sense::Lockout);
            }
            wording += said;
        }
    }
    for (const Input& input : page.inputs) {
        wording += Wording::ofProse(input.locator.label);
    }
    if (wording.has(Sense::Lockout)) {
        return Gate::Lockout;
    }
    const FormKind form = formKindOf(page);
    if (form == FormKind::Code || wording.has(Sense::Person)) {
        return Gate::Person;
    }
    return form == FormKind::SignIn ? Gate::SignIn : Gate::None;
}

const QStringList& permissionButtonIds(bool grant)
{
    // A one-time grant lapses and asks again, and "all" would lay the user's photos open.
    static const QStringList granting{"permission_allow_foreground_only_button", "permission_allow_button",
                                      "permission_allow_one_time_button", "permission_allow_selected_button",
                                      "permission_allow_all_button"};
    static const QStringList denying{"permission_deny_button", "permission_no_upgrade_button",
                                     "permission_no_upgrade_one_time_button",
                                     "permission_deny_and_dont_ask_again_button"};
    return grant ? granting : denying;
}

std::optional<PermissionButton> permissionButton(const Tree& dialog, bool grant)
{
    for (const QString& id : permissionButtonIds(grant)) {
        const auto button = std::ranges::find_if(dialog.nodes, [&](const Node& node) {
            return idName(node.resourceId) == id && node.enabled && !node.bounds.isEmpty();
        });
        if (button != dialog.nodes.end()) {
            return PermissionButton{button->bounds, id.contains(u"dont_ask_again")};
        }
    }
    return std::nullopt;
}

} // namespace atlas
