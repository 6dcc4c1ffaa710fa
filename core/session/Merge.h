#pragma once

#include <QStringList>

namespace atlas {

/// Joins sessions of one app into a new one, which appears whole or not at all and never replaces a file. The sessions
/// are only read, and the earlier one wins where they disagree. Returns sentences on what the user should know.
QStringList mergeSessions(const QStringList& paths, const QString& output);

} // namespace atlas
