#include "android/Probe.h"

#include "android/Packages.h"
#include "android/Resident.h"

#include <QElapsedTimer>
#include <QRegularExpression>

// The report is read by developers, so it is not translated. It copies only what a pattern here names.

namespace atlas {
namespace {

struct Question {
    const char* command;
    const char* quotable; ///< The parts of the answer that say nothing about the user.
};

constexpr std::array questions{
    Question{"getprop ro.product.manufacturer", ".+"},
    Question{"getprop ro.product.model", ".+"},
    Question{"getprop ro.build.version.sdk", ".+"},
    Question{"getprop ro.build.fingerprint", ".+"},
    Question{"getprop ro.hardware", ".+"},
    Question{"wm size", R"(\w+ size: \w+)"},
    Question{"settings get global window_animation_scale", ".+"},
    Question{"input keyevent 113", R"(\w+Exception|INJECT_EVENTS)"},
    Question{"dumpsys input_method", R"(m(InputShown|IsInputViewShown|ShowRequested)=\w+)"},
    Question{"dumpsys window windows", R"(m(CurrentFocus|FocusedApp)=\w+|isOnScreen=true)"},
    Question{"dumpsys window displays", R"(m(CurrentFocus|FocusedApp)=\w+|Display: mDisplayId=\d+)"},
    Question{"dumpsys window", R"(\w*(Lockscreen|KeyguardShowing)=\w+)"},
    Question{"dumpsys activity activities", R"(\* Hist +#0|\w*ResumedActivity[:=]|mKeyguardShowing=\w+)"},
    Question{"logcat -b main -b system -b crash -b events -v threadtime -t 1", R"(\d\d-\d\d [\d:.]+ +\d+ +\d+ \w )"},
};

QString ask(Transport& transport, const Question& question)
{
    QElapsedTimer timer;
    timer.start();
    const auto output = ShellCommand(transport, question.command).finish(commandTimeout);
    const QString heading = QString("$ %1\n").arg(question.command);
    if (!output) {
        return heading + "  no answer\n";
    }
    QStringList quoted;
    const QRegularExpression quotable(question.quotable);
    for (const auto& match : quotable.globalMatch(output->text())) {
        quoted << "  " + match.captured() + '\n';
    }
    quoted.removeDuplicates();
    return heading +
           QString("  exit %1, %2 bytes out, %3 bytes of errors, %4 ms\n")
               .arg(output->exitCode.value_or(-1))
               .arg(output->out.size())
               .arg(output->err.size())
               .arg(timer.elapsed()) +
           quoted.join(QString());
}

QString describeDump(Transport& transport)
{
    constexpr std::array results{"whole", "never idle", "no window", "garbled", "another UiAutomation is connected"};
    QElapsedTimer timer;
    timer.start();
    const Snapshot reading = dumpScreen(transport);
    removeDump(transport);
    return QString("$ uiautomator dump\n  %1, %2 nodes, %3 ms\n")
        .arg(results.at(static_cast<std::size_t>(reading.result)))
        .arg(reading.tree.nodes.size())
        .arg(timer.elapsed());
}

} // namespace

QString deviceReport(Transport& transport)
{
    QString report = "adb features: " + transport.features().join(',') + '\n';
    for (const Question& question : questions) {
        report += ask(transport, question);
    }
    const PackageInfo resident = readPackage(transport, residentPackage);
    return report + describeDump(transport) +
           QString("resident server: %1\n").arg(resident.installed ? resident.versionName : "not installed");
}

} // namespace atlas
