#pragma once

#include "domains/Dictionary.h"

class QJsonObject;

namespace atlas {

/// What turns one dictionary into another, deletions included, and nothing that the two share.
QJsonObject editsBetween(const Dictionary& before, const Dictionary& after);

/// `dictionary` need not be the one that the edits were made on: what they do not name stays as it is.
Dictionary withEdits(Dictionary dictionary, const QJsonObject& edits);

} // namespace atlas
