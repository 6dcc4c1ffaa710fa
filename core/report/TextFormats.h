#pragma once

#include "model/Atlas.h"

namespace atlas {

/// One line in which PlantUML finds no markup.
QString plantUmlText(const QString& text);

// Each returns a whole file in UTF-8. See docs/exports.md.

QByteArray dotOf(const Atlas& atlas);
QByteArray plantUmlOf(const Atlas& atlas);
QByteArray graphWalkerOf(const Atlas& atlas);
QByteArray scxmlOf(const Atlas& atlas);
QByteArray junitOf(const Atlas& atlas);
QByteArray historyCsvOf(const Atlas& atlas);
QByteArray screensCsvOf(const Atlas& atlas);

} // namespace atlas
