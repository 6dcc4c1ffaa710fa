#pragma once

#include "domains/Dictionary.h"
#include "rules/Profile.h"

/// What the window keeps for the user between its runs. An app is named by its package, or by a virtual app's name or
/// path. These throw Failure, and never write over a file that they cannot read.
namespace atlas::user {

QString dataFolder();

/// The built-in dictionary with the user's edits.
Dictionary dictionary();

/// Makes the same change in the user's dictionary. Only its differences from the built-in one are stored, so that a
/// later release's domains still arrive.
void keepDictionaryEdit(const Dictionary& before, const Dictionary& after);

Profile profile(const QString& app);
void keepProfile(const QString& app, const Profile& profile);

/// A path that no file has yet, in a folder that exists.
QString newSessionPath(const QString& app);

/// A whole copy, even of a session that a run is writing. It never replaces a file.
void copySession(const QString& from, const QString& to);

/// Newest first; those that have gone are left out.
QStringList recentSessions();
void addRecentSession(const QString& path);

/// "pharmacy" for "/apps/pharmacy.json"; a package as it is.
QString shortName(const QString& app);

} // namespace atlas::user
