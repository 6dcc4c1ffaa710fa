#include "android/Probe.h"

#include "android/Packages.h"
#include "android/Resident.h"
#include "android/Screenshot.h"

#include <QCoreApplication>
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
    Question{"getprop ro.build.version.security_patch", ".+"},
    Question{"getprop ro.build.type", ".+"},
    Question{"getprop ro.hardware", ".+"},
    Question{"wm size", R"(\w+ size: \w+)"},
    Question{"settings get global window_animation_scale", R"((?m)^(null|[\d.]+)$|\w+Exception)"},
    Question{"am get-current-user", R"((?m)^\d+$|Unknown command)"},
    Question{"cmd package resolve-activity --brief -a android.intent.action.MAIN -c android.intent.category.LAUNCHER "
             "com.android.settings",
             R"(priority=\d+|No activity found|Unknown command)"},
    Question{"dumpsys package com.android.settings", R"(Activity Resolver Table:|User \d+:|runtime permissions:)"},
    Question{"input keyevent 113", R"(\w+Exception|INJECT_EVENTS)"},
    Question{"dumpsys input_method", R"(m(InputShown|IsInputViewShown|ShowRequested)=\w+)"},
    Question{"dumpsys window windows", R"(m(CurrentFocus|FocusedApp)=\w+|isOnScreen=true)"},
    Question{"dumpsys window displays", R"(m(CurrentFocus|FocusedApp)=\w+|Display: mDisplayId=\d+)"},
    Question{"dumpsys window", R"(\w*(Lockscreen|KeyguardShowing)=\w+)"},
    Question{"dumpsys activity activities", R"(\* Hist +#0|\w*ResumedActivity[:=]|mKeyguardShowing=\w+)"},
    Question{"logcat -b main -b system -b crash -b events -v threadtime -t 1",
             R"((?m)^\d\d-\d\d [\d:.]{12} +\d+ +\d+ \w )"},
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
    constexpr std::array results{"whole", "never idle", "no window", "garbled", "killed"};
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
    QString report = QString("droidatlas %1\nadb features: %2\n")
                         .arg(QCoreApplication::applicationVersion(), transport.features().join(','));
    for (const Question& question : questions) {
        report += ask(transport, question);
    }
    const PackageInfo resident = readPackage(transport, {residentPackage});
    return report + describeDump(transport) +
           QString("$ screencap -p\n  %1\n").arg(takeScreenshot(transport).isEmpty() ? "none, or black" : "whole") +
           QString("resident server: %1\n").arg(resident.installed ? resident.versionName : "not installed");
}

} // namespace atlas
