#pragma once

#include "virtual/phone/Machine.h"

// The phone's programs. What they print is Android's own wording, so none of it is translated.

namespace atlas::virt {

/// Returns the exit status.
using Command = int (*)(Call&);
using Commands = std::map<QString, Command>;

Commands toyboxCommands();
Commands systemCommands();

int activityManager(Call& call);
int packageManager(Call& call);
int dumpsys(Call& call);
int inputCommand(Call& call);
int logcat(Call& call);
int writeLog(Call& call);

/// A stroke of one finger: a tap, a long press or a swipe, by its length and duration.
void stroke(Machine& machine, QPoint from, QPoint to, Duration length);

/// Empty when the window in front refuses it.
QByteArray captureScreen(Machine& machine);

} // namespace atlas::virt
