#pragma once

#include <QStringList>

#include <functional>

namespace atlas::benchmark {

/// The CPU seconds that `work` takes, in this process and in the programs that it runs to their end.
double cpuSecondsOf(const std::function<void()>& work);

/// Runs a program to its end and returns its CPU seconds. Any exit code but 0 and 1, for findings, is thrown.
double timeProgram(const QString& program, const QStringList& arguments);

/// The CPU seconds that a program takes before it first falls idle. It is then killed.
double timeUntilIdle(const QString& program, const QStringList& arguments);

} // namespace atlas::benchmark
