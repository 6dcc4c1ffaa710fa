#pragma once

#include <QStringList>

namespace atlas::test {

/// Runs a program to its end and returns its output; throws if it fails.
QByteArray outputOf(const QString& program, const QStringList& arguments);

/// Builds tests/apk/shop, without code, as `path`. With `germanSplit`, its German strings go to that APK.
void buildShop(const QString& path, const QString& germanSplit = {});

/// The dex file that smali makes of a folder or a file.
QByteArray assemble(const QString& source);

/// tests/apk/code, assembled.
const QByteArray& sampleDex();

} // namespace atlas::test
