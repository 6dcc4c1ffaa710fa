#pragma once

#include "base/Names.h"

namespace atlas {

enum class CrashKind { Java, Native, Hang };
constexpr auto namesOf(CrashKind)
{
    return std::array{"crash", "native", "hang"};
}

struct Crash {
    CrashKind kind = CrashKind::Java;
    QString process;
    QString exception; ///< A class name, a signal name, or "ANR".
    QString rootCause; ///< The innermost exception, or a hang's reason without its details.
    QString message;
    QString appFrame; ///< The top frame that is the app's own; empty when there is none.
    QString stack;
    QString activity; ///< The one that hung, where Android names it.

    bool operator==(const Crash&) const = default;
};

} // namespace atlas
