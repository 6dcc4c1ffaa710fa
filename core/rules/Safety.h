#pragma once

#include "rules/Profile.h"

#include <optional>

namespace atlas {

enum class Mode { Browse, Test };
constexpr auto namesOf(Mode)
{
    return std::array{"browse", "test"};
}

/// How far the user lets us go.
struct Limits {
    Mode mode = Mode::Browse;
    bool allowRisky = false;

    bool operator==(const Limits&) const = default;
};

/// What using a widget may do.
struct Hazard {
    enum class Level {
        None,
        ChangesData, ///< Needs test mode.
        Risky,       ///< Needs --allow-risky or an allow rule.
    };

    Level level = Level::None;
    QString reason; ///< To follow "because": it signs out.
};

/// Judged with the whole page, so that OK in "Delete this order?" deletes, and Next on a sign-in form tries a password.
Hazard hazardOf(const Action& action, const Page& page);
Hazard hazardOf(const Input& input, const QString& domain, const Page& page);

/// Why a widget is left alone, and what would include it.
struct HeldBack {
    QString reason;
    QString remedy;
    bool byRule = false;

    bool operator==(const HeldBack&) const = default;
};

std::optional<HeldBack> holdBack(const Hazard& hazard, const Locator& widget, const Place& place, const Limits& limits,
                                 const std::vector<Rule>& rules);

/// What a page wants before it lets anybody past.
enum class Gate {
    None,
    SignIn,  ///< The credentials of an existing account.
    Person,  ///< A one-time code or a CAPTCHA.
    Lockout, ///< Nothing will do: too many attempts, or a rate limit.
};

Gate gateOf(const Page& page);

/// The names of the ids of the permission dialog's buttons, the best first.
const QStringList& permissionButtonIds(bool grant);

struct PermissionButton {
    QRect bounds;
    bool isForGood = false; ///< Android will not ask again.
};

/// The button that grants or denies in the system's permission dialog. It never picks "don't ask again" when there
/// is another way to deny.
std::optional<PermissionButton> permissionButton(const Tree& dialog, bool grant);

} // namespace atlas
