#pragma once

#include "virtual/Frame.h"

#include <QStringList>

// Android's own windows. Their texts are the phone's, so they are not translated.

namespace atlas::virt {

/// The controls in these windows' handles.
enum class SystemControl { Inert, AppIcon, Allow, Deny, Close, Wait, Restart, Dismiss };

QString launcherPackage();
QString permissionPackage(int apiLevel);
QString permissionActivity(int apiLevel);

Frame launcherWindow(const QStringList& appNames);
Frame lockScreen();
Frame otherAppWindow(const QString& package);
Frame permissionDialog(const QString& appName, const QString& permission, int apiLevel);
Frame errorDialog(const QString& appName, bool hang, int apiLevel);
Frame savePasswordOffer();
Frame fullScreenHint();

struct KeyCap {
    QChar letter;
    QRect box;
};

const std::vector<KeyCap>& keyCaps();

/// What a tap on the keyboard types.
QString keyAt(QPoint point);

} // namespace atlas::virt
