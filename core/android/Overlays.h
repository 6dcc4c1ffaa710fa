#pragma once

#include "android/Handset.h"

// The windows that Android itself lays over an app.

namespace atlas {

inline const QString systemUiPackage = QStringLiteral("com.android.systemui");

/// The first node with `part` in its id, or null.
const Node* withIdPart(const Tree& tree, const QString& part);

bool isPermissionDialog(const Tree& tree, const Focus& focus);

/// Whether the system shows something of its own over an activity of `package`: the offer to save a password, a warning
/// about an old app, the hint about full screen, the notification shade.
bool isSystemNotice(const Tree& tree, const Focus& focus, const QString& package);

/// Closes it without agreeing to anything.
void dismissNotice(Handset& handset, const Tree& tree, const Focus& focus);

/// Returns whether the phone was locked. One that stays so is DeviceLost.
bool unlock(Handset& handset);

} // namespace atlas
