#pragma once

#include "study/Crawl.h"
#include "testgen/Generate.h"
#include "testgen/Replay.h"

#include <QTemporaryDir>

namespace atlas::test {

/// A virtual app, explored to the end.
class Explored {
public:
    explicit Explored(const QString& app, const Setup& setup = study::virtualSetup(), int mostActions = 3000);

    /// Adds the steps of `dataflow --probe`.
    void probe();

    Knowledge knowledge();
    Suite suite(const QString& goal, const GenerateOptions& options = {});

private:
    QString m_app;
    study::Crawl m_crawl;
    std::shared_ptr<const Atlas> m_atlas;
};

/// The small app that most tests here use, explored once, risky controls included.
Explored& exploredShop();
QString shopPath();

/// The path of a copy of the app with one piece of its description replaced.
QString editedApp(const QString& app, const QString& from, const QString& to);
QString editedShop(const QString& from, const QString& to);

std::vector<TestResult> replayOn(const QString& app, const Suite& suite,
                                 const ReplayOptions& options = {.reset = Reset::Clear, .allowRisky = true});

/// A line for each test that did not pass.
QString complaintsOf(const std::vector<TestResult>& results);

} // namespace atlas::test
