#pragma once

#include "screen/Tree.h"

namespace atlas {

inline constexpr qint64 maxHierarchyBytes = qint64{32} << 20;
inline constexpr int maxHierarchyNodes = 20'000;
inline constexpr int maxHierarchyDepth = 500;

/// Reads a dump of uiautomator, uiautomator2 or Appium. Anything but a whole hierarchy is BadInput naming `source`.
Tree parseHierarchy(const QByteArray& xml, const QString& source);

/// The form in which trees are stored: parseHierarchy gives the same tree back, whatever its text holds.
QByteArray writeHierarchy(const Tree& tree);

/// "[48,410][1032,540]"
QString boundsText(const QRect& bounds);

} // namespace atlas
