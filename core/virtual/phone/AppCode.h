#pragma once

#include "virtual/App.h"

namespace atlas::virt {

/// Plays the runtime of an instrumented app. Each true screen is a class; it and each true transition are methods.
class AppCode {
public:
    explicit AppCode(const App& app);

    /// Stands for the installed APK. It holds only the inventory, with no methods unless the app is instrumented.
    const QByteArray& apk() const { return m_apk; }

    /// The log message for these methods of the process; 0 is the one that has just ended.
    QString report(int pid, const std::vector<int>& methods);
    int pid() const { return m_pid; }

private:
    QByteArray m_apk;
    int m_build = 0;
    int m_pid = 0;
    int m_lines = 0;
};

} // namespace atlas::virt
