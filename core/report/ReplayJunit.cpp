#include "report/ReplayJunit.h"

#include "base/Text.h"
#include "report/Curves.h"
#include "report/Xml.h"

#include <algorithm>

namespace atlas {

QByteArray junitOf(const Suite& suite, const std::vector<TestResult>& results)
{
    using Status = TestResult::Status;
    const auto count = [&](Status status) {
        return QString::number(std::ranges::count(results, status, &TestResult::status));
    };
    const auto secondsText = [](Duration span) { return QString::number(secondsOf(span), 'f', 3); };
    Duration time{};
    for (const TestResult& result : results) {
        time += result.time;
    }
    const Xml::Attributes totals{{"name", suite.package + ' ' + suite.goal}, {"tests", QString::number(results.size())},
                                 {"failures", count(Status::Failed)},        {"errors", count(Status::Broken)},
                                 {"skipped", count(Status::Skipped)},        {"time", secondsText(time)}};
    Xml xml;
    xml.open("testsuites", totals);
    xml.open("testsuite", totals);
    for (const TestResult& result : results) {
        xml.open("testcase", {{"classname", suite.package + '.' + suite.goal.section(':', 0, 0)},
                              {"name", result.name},
                              {"time", secondsText(result.time)}});
        if (result.status == Status::Failed) {
            xml.leaf("failure",
                     {{"message", result.summary}, {"type", result.crash ? result.crash->exception : "mismatch"}},
                     tr("Expected: %1\nActual: %2\n%3")
                         .arg(result.expected, result.actual, result.crash ? result.crash->stack : QString()));
        } else if (result.status != Status::Passed) {
            xml.leaf(result.status == Status::Skipped ? "skipped" : "error", {{"message", result.summary}});
        }
        xml.leaf("system-out", {}, result.log.join('\n'));
        xml.close();
    }
    return xml.finish();
}

} // namespace atlas
