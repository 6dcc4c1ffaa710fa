#pragma once

#include "model/Atlas.h"

#include <QJsonObject>

namespace atlas {

/// The "droidatlas-model" format of docs/exports.md.
QJsonObject modelJson(const Atlas& atlas);

/// Its kind, resource id and label.
QJsonObject actionJson(ActionKind kind, const Locator& widget);

/// The concrete values that stood for a class, or would have. None for a secret or a copy of another input.
QStringList shownValues(const InputClass& inputClass);

} // namespace atlas
