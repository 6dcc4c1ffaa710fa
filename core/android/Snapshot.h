#pragma once

#include "adb/Transport.h"
#include "screen/Tree.h"

namespace atlas {

/// One attempt to read the screen.
struct Snapshot {
    enum class Result {
        Whole,
        NeverIdle,
        NoWindow, ///< As in a transition, with the screen off, or while the app hangs.
        Garbled,
        Killed, ///< As when another tool holds the device's only UiAutomation, or the dump itself crashes.
    };

    Result result = Result::Garbled;
    Tree tree;
    QString toast;
    QString complaint; ///< The last line that a dump printed in place of a hierarchy.

    /// The hierarchy in `text`, whatever is printed around it. A toast is taken out of the tree.
    static Snapshot of(const QByteArray& text);

    bool isWhole() const { return result == Result::Whole; }
};

/// Runs `uiautomator dump` once.
Snapshot dumpScreen(Transport& transport);

/// Deletes the last dump from the phone, since it holds what was on the screen.
void removeDump(Transport& transport);

/// The package that owns the window; empty for an empty tree.
QString packageOf(const Tree& tree);

} // namespace atlas
