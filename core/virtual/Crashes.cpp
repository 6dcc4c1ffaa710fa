#include "virtual/Crashes.h"

namespace atlas::virt {

Crash javaCrash(const QString& package, const QString& thrown, const QString& activity, const QString& method, int line)
{
    const QString looper = "\tat android.os.Looper.loop(Looper.java:288)\n"
                           "\tat android.app.ActivityThread.main(ActivityThread.java:7872)\n"
                           "\tat java.lang.reflect.Method.invoke(Native Method)\n"
                           "\tat com.android.internal.os.RuntimeInit$MethodAndArgsCaller.run(RuntimeInit.java:548)\n"
                           "\tat com.android.internal.os.ZygoteInit.main(ZygoteInit.java:936)";
    Crash crash{.process = package, .exception = thrown.section(": ", 0, 0), .message = thrown.section(": ", 1)};
    crash.rootCause = crash.exception;
    crash.appFrame =
        QString("%1.%2(%3.java:%4)").arg(activity, method, activity.section('.', -1), QString::number(line));
    const QString cause = thrown + "\n\tat " + crash.appFrame + '\n';
    if (method == u"onCreate") {
        crash.exception = "java.lang.RuntimeException";
        crash.message = QString("Unable to start activity ComponentInfo{%1/%2}: %3").arg(package, activity, thrown);
        crash.stack = crash.exception + ": " + crash.message +
                      "\n\tat android.app.ActivityThread.performLaunchActivity(ActivityThread.java:3645)\n" + looper +
                      "\nCaused by: " + cause +
                      "\tat android.app.Activity.performCreate(Activity.java:8305)\n\t... 6 more";
    } else {
        const QString caller = method == u"onClick" ? "android.view.View.performClick(View.java:7506)"
                                                    : "android.os.Handler.handleCallback(Handler.java:942)";
        crash.stack = cause + "\tat " + caller + '\n' + looper;
    }
    return crash;
}

Crash nativeCrash(const QString& package, const QString& signal, const QString& function)
{
    const QString library = "/data/app/" + package + "-1/lib/arm64/libnative.so (" + function + "_process+52)";
    return {.kind = CrashKind::Native,
            .process = package,
            .exception = signal,
            .rootCause = signal,
            .appFrame = library,
            .stack = "      #00 pc 000000000000f6a4  " + library +
                     "\n      #01 pc 0000000000222244  /apex/com.android.art/lib64/libart.so "
                     "(art_quick_generic_jni_trampoline+148)"};
}

Crash hangOf(const QString& package, const QString& activity)
{
    return {
        .kind = CrashKind::Hang,
        .process = package,
        .exception = "ANR",
        .rootCause = "Input dispatching timed out",
        .message =
            QString(
                "Input dispatching timed out (7c1e5f2 %1/%2 (server) is not responding. Waited 5001ms for MotionEvent)")
                .arg(package, activity)};
}

} // namespace atlas::virt
