#include "testgen/Suite.h"

#include "base/Text.h"
#include "testgen/Dates.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {

int stepCount(const Suite& suite)
{
    int count = 0;
    for (const TestCase& test : suite.tests) {
        count += static_cast<int>(test.steps.size());
    }
    return count;
}

QStringList secretNames(const TestCase& test)
{
    QStringList names;
    for (const TestStep& step : test.steps) {
        for (const TestValue& value : step.values) {
            if (!value.entry.secret.isEmpty() && !names.contains(value.entry.secret)) {
                names << value.entry.secret;
            }
        }
    }
    return names;
}

QStringList secretNames(const Suite& suite)
{
    QStringList names;
    for (const TestCase& test : suite.tests) {
        names << secretNames(test);
    }
    names.removeDuplicates();
    return names;
}

QString describe(const Suite& suite, const TestStep& step)
{
    return describe(step.action < 0 ? Action{.kind = step.kind}
                                    : suite.screens[step.screen].actions[step.action].widget);
}

QString describe(const Suite& suite, const Expectation& expected)
{
    if (expected.screen < 0) {
        return tr("no crash");
    }
    const SuiteScreen& screen = suite.screens[expected.screen];
    QStringList parts{screen.kind == ScreenKind::External ? tr("another app") : screen.name};
    if (expected.disabled) {
        parts << tr("the control disabled");
    }
    if (!expected.message.isEmpty()) {
        parts << tr("saying “%1”").arg(expected.message);
    }
    for (const QString& text : expected.shows) {
        parts << tr("showing “%1”").arg(text);
    }
    if (expected.showsRow) {
        parts << tr("showing what the row said");
    }
    for (const auto& [input, value] : expected.holds) {
        parts << tr("with %1 as “%2”").arg(displayName(screen.inputs[input].widget.locator), value);
    }
    for (const auto& [list, gain] : expected.rows) {
        if (gain) {
            parts << describeGain(*gain);
        }
    }
    return parts.join(", ");
}

QString describeGain(int rows)
{
    return rows > 0   ? tr("with %n more row(s)", nullptr, rows)
           : rows < 0 ? tr("with %n fewer row(s)", nullptr, -rows)
                      : tr("with as many rows as before");
}

std::optional<TestCase> resumed(const Suite& suite, TestCase test)
{
    if (test.needsErasure) {
        return std::nullopt;
    }
    if (suite.resumeScreen < 0) {
        return test;
    }
    const auto arrival =
        std::ranges::find(test.steps, suite.resumeScreen, [](const TestStep& step) { return step.expected.screen; });
    if (arrival == test.steps.end()) {
        return std::nullopt;
    }
    test.steps.erase(test.steps.begin(), arrival);
    test.steps.front() = {.expected = {.screen = suite.resumeScreen}};
    return test;
}

QString literalPattern(const QString& text)
{
    QString pattern;
    for (const QChar character : text) {
        if (character.unicode() < ' ') {
            // Dumps differ in what they make of control characters.
            pattern += R"([\s\S]?)";
        } else if (character == '$') {
            pattern += "[$]"; // Maestro would evaluate "${".
        } else {
            pattern += QStringView(uR"(\^.|?*+()[]{})").contains(character) ? '\\' + QString(character) : character;
        }
    }
    return pattern;
}

QString messagePattern(const QString& message)
{
    static const QRegularExpression digits("[0-9]+");
    return literalPattern(withoutCalendarWords(message)).replace(digits, "[0-9]+").replace(QString("…"), ".*");
}

QString shownPattern(const QString& text)
{
    return literalPattern(text).replace(R"(\{unique\})", "[0-9]+");
}

} // namespace atlas
