#pragma once

#include "base/Random.h"

#include <QStringList>

namespace atlas::benchmark {

// Inputs of any size, drawn at random, so that a new seed gives ones that nothing was tuned to.

/// An instrumented described app of menus and validated forms, some of which crash.
QByteArray randomApp(Random& random, int screens);

/// A described app that is one form, whose button has six branches on two inputs each.
QByteArray randomForm(Random& random, int inputs);

/// A hierarchy dump of a page with so many captioned fields, switches and buttons.
QByteArray randomDump(Random& random, int controls);

/// A PICT model with an invalid value and a constraint for every fifth parameter.
QByteArray randomModel(Random& random, int parameters);

/// As CSV.
QByteArray randomDictionary(Random& random, int domains);

/// Builds an unsigned APK at `path`, with aapt2 and smali.
void buildRandomApk(Random& random, int methods, int strings, const QString& path);

} // namespace atlas::benchmark
