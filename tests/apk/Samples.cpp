#include "Samples.h"

#include "apk/Tools.h"
#include "base/Files.h"
#include "support/Test.h"

#include <QProcess>

namespace atlas::test {

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(300'000) || process.exitCode() != 0) {
        throw Failure(Failure::Kind::Blocked, program + " failed: " + process.readAllStandardError());
    }
    return process.readAllStandardOutput();
}

void buildShop(const QString& path, const QString& germanSplit)
{
    const Scratch scratch;
    const QString compiled = scratch.file("resources.zip");
    outputOf("aapt2", {"compile", "--dir", fixture("apk/shop/res"), "-o", compiled});
    QStringList link{"link", "-I", "/usr/share/android-framework-res/framework-res.apk"};
    link << "--manifest" << fixture("apk/shop/AndroidManifest.xml") << "-o" << path << compiled;
    if (!germanSplit.isEmpty()) {
        link << "--split" << germanSplit + ":de";
    }
    outputOf("aapt2", link);
}

QByteArray assemble(const QString& source)
{
    const Scratch scratch;
    outputOf("smali", {"assemble", "--api", "28", "--output", scratch.file("classes.dex"), source});
    return readFile(scratch.file("classes.dex"));
}

const QByteArray& sampleDex()
{
    static const QByteArray dex = assemble(fixture("apk/code"));
    return dex;
}

} // namespace atlas::test
