#include "support/Test.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <clocale>
#include <map>

namespace atlas::test {
namespace {

auto& testClasses()
{
    static std::map<QByteArray, std::unique_ptr<QObject> (*)()> classes;
    return classes;
}

} // namespace

bool addTestClass(const char* name, std::unique_ptr<QObject> (*create)()) noexcept
{
    return testClasses().emplace(name, create).second;
}

QString fixture(const QString& relativePath)
{
    return QStringLiteral(TEST_FOLDER "/") + relativePath;
}

QString program(const QString& name)
{
    return QStringLiteral(PROGRAM_FOLDER "/") + name;
}

QString corpus()
{
    return qEnvironmentVariable("DROIDATLAS_CORPUS");
}

std::optional<Failure> failureOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Failure& failure) {
        return failure;
    }
    return std::nullopt;
}

Finished runDroidatlas(const QStringList& arguments, const QStringList& environment)
{
    auto variables = QProcessEnvironment::systemEnvironment();
    variables.remove("DISPLAY");
    variables.remove("QT_QPA_PLATFORM");
    for (const QString& entry : environment) {
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program("droidatlas"), arguments);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(500'000) && process.exitStatus() == QProcess::NormalExit;
    return {.exitCode = ended ? process.exitCode() : -1,
            .out = QString::fromUtf8(process.readAllStandardOutput()),
            .err = QString::fromUtf8(process.readAllStandardError())};
}

} // namespace atlas::test

/// Usage: test_FOLDER [CLASS [Qt Test options]]
int main(int argc, char** argv)
{
    // No test may touch the user's settings, or find the user's adb server and phones.
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toUtf8());
    }
    for (const char* name : {"ADB_SERVER_SOCKET", "ANDROID_ADB_SERVER_ADDRESS", "ANDROID_SERIAL"}) {
        qunsetenv(name);
    }
    for (const char* name : {"ADB_EMU", "ADB_MDNS", "ADB_USB"}) {
        qputenv(name, "0");
    }
    qputenv("ANDROID_ADB_SERVER_PORT", "none");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");

    QStringList arguments = QApplication::arguments();
    const QByteArray chosen = arguments.size() > 1 ? arguments.takeAt(1).toUtf8() : QByteArray();
    // Qt 6.4's own report of a crash can loop for ever.
    arguments << "-nocrashhandler";
    int failures = 0;
    int classesRun = 0;
    for (const auto& [name, create] : atlas::test::testClasses()) {
        if (chosen.isEmpty() || chosen == name) {
            failures += QTest::qExec(create().get(), arguments);
            ++classesRun;
        }
    }
    return classesRun > 0 && failures == 0 ? 0 : 1;
}
