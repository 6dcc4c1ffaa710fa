#pragma once

#include "Subcommand.h"

namespace atlas::cli {

/// Shows the window until the user closes it. `sessionPath` may be empty. Needs a QApplication.
ExitCode openWindow(const QString& sessionPath);

} // namespace atlas::cli
