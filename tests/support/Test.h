#pragma once

#include "base/Failure.h"

#include <QtTest/qtest.h>

#include <functional>
#include <memory>
#include <optional>

namespace atlas::test {

bool addTestClass(const char* name, std::unique_ptr<QObject> (*create)()) noexcept;

/// The path of a file under tests/.
QString fixture(const QString& relativePath);

/// The path of one of our built programs.
QString program(const QString& name);

/// The folder of real recordings that DROIDATLAS_CORPUS names; empty when it is unset.
QString corpus();

/// What the action threw, if anything.
std::optional<Failure> failureOf(const std::function<void()>& action);

struct Finished {
    int exitCode = -1;
    QString out;
    QString err;
};

/// Runs droidatlas to its end with no display. `environment` holds extra NAME=value entries.
Finished runDroidatlas(const QStringList& arguments, const QStringList& environment = {});

} // namespace atlas::test

/// Put after a test class whose file has its name.
#define ATLAS_TEST(Class)                                                                                              \
    [[maybe_unused]] static const bool added##Class =                                                                  \
        atlas::test::addTestClass(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define ATLAS_NEEDS_CORPUS()                                                                                           \
    if (atlas::test::corpus().isEmpty())                                                                               \
    QSKIP("DROIDATLAS_CORPUS is not set")
