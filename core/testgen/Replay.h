#pragma once

#include "explore/Runner.h"
#include "testgen/ContentCheck.h"
#include "testgen/Recogniser.h"

namespace atlas {

struct ReplayOptions {
    std::optional<Mode> mode; ///< By default browse on a physical phone, otherwise test.
    Reset reset = Reset::Keep;
    bool allowRisky = false;
    bool expectCrashes = false; ///< A step with a known crash passes when it crashes that way, and only then.
    Profile profile;            ///< For its rules and its reset command.
    /// Hears of every step that is run.
    std::function<void(const Task&, const Report&)> witness;
};

struct TestResult {
    enum class Status {
        Passed,
        Failed,  ///< The app did something else, or crashed.
        Skipped, ///< The limits do not allow the test.
        Broken,  ///< The device or the tool was in trouble.
    };

    QString name;
    Status status = Status::Passed;
    int step = -1;   ///< Where it failed.
    QString summary; ///< One sentence, unless it passed.
    QString expected;
    QString actual;
    std::optional<Crash> crash;
    QStringList log; ///< The steps that were run.
    Duration time{}; ///< On the device's clock.
};

/// Runs a suite's tests on one device, on the thread that made it.
class Replayer {
public:
    Replayer(const Suite& suite, Device& device, const Secrets& secrets, ReplayOptions options);

    /// Throws only Interrupted; other trouble is a Broken result.
    TestResult run(const TestCase& test);

private:
    QString whySkipped(const TestCase& test) const;
    void runSteps(const TestCase& test, TestResult& result);
    bool runStep(const TestStep& step, Reset reset, TestResult& result);
    Task taskFor(const TestStep& step);
    Report perform(const Task& task);
    Report lookAgain(const TestStep& step);
    bool findsByScrolling(const TestStep& step, const Report& report);
    bool isOn(int screen, const TestStep& step, const Report& report);
    bool meets(const TestStep& step, const Report& report, const Page& before);
    QString describeActual(const Report& report);

    const Suite& m_suite;
    Device& m_device;
    ReplayOptions m_options;
    Limits m_limits;
    Runner m_runner;
    Recogniser m_recogniser;
    ContentCheck m_content;
    std::map<int, std::shared_ptr<const Page>> m_firstPages;
    View m_view;
    bool m_loginFailed = false;
};

/// Runs every test, telling `finished` of each. Once the device is in trouble, the rest are not tried.
std::vector<TestResult> replay(const Suite& suite, Device& device, const Secrets& secrets, const ReplayOptions& options,
                               const std::function<void(const TestResult&)>& finished = {});

/// Takes each secret that the suite names from the environment, or else from `ask`. A missing one is BadInput.
void loadSecrets(const Suite& suite, Secrets& secrets, const std::function<QString(const QString& name)>& ask);

QString describe(TestResult::Status status);

/// "12 passed, 1 failed, 2 skipped".
QString describe(const std::vector<TestResult>& results);

} // namespace atlas
