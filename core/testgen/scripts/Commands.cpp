#include "testgen/scripts/Commands.h"

#include "base/Files.h"
#include "base/Text.h"
#include "domains/Values.h"
#include "rules/Safety.h"
#include "testgen/Rows.h"

#include <algorithm>

namespace atlas {
namespace {

using Verb = ScriptCommand::Kind;

class Scribe {
public:
    explicit Scribe(const Suite& suite) : m_suite(suite), m_handles(suite), m_marker(secretMarkerOf(suite, true)) {}

    std::vector<ScriptCommand> commandsOf(const TestCase& test)
    {
        for (bool signingIn = false; const TestStep& step : test.steps) {
            const bool isFirst = m_commands.empty();
            add(Verb::Comment, tr("%1 → %2").arg(describe(m_suite, step), describe(m_suite, step.expected)));
            if (step.login && !std::exchange(signingIn, true)) {
                m_commands.push_back({Verb::Login});
            }
            if (std::ranges::any_of(step.values, [](const TestValue& value) { return isFresh(value.entry.value); })) {
                m_commands.push_back({Verb::Renew});
            }
            for (const TestValue& value : step.values) {
                set(step.screen, value);
            }
            act(step, isFirst);
            check(step.expected);
            checkContent(step);
            if (signingIn && (&step == &test.steps.back() || !std::next(&step)->login)) {
                m_commands.push_back({Verb::Inside});
                signingIn = false;
            }
        }
        return std::exchange(m_commands, {});
    }

private:
    void add(Verb verb, QString text)
    {
        m_commands.push_back({verb, std::nullopt, Entry{text.replace(m_marker, ".*")}});
    }

    void set(int screen, const TestValue& value)
    {
        const Control control = m_suite.screens[screen].inputs[value.input].widget.control;
        if (control == Control::RadioGroup || control == Control::Wheel) {
            m_commands.push_back({Verb::Tap, m_handles.ofOption(screen, value.input, value.entry.value)});
        } else if (control == Control::Keypad) {
            m_commands.push_back({Verb::Dial, std::nullopt, value.entry});
        } else {
            const Verb verb = control == Control::TextField  ? Verb::Type
                              : control == Control::DropDown ? Verb::Choose
                              : control == Control::Slider   ? Verb::Slide
                                                             : Verb::Toggle;
            m_commands.push_back({verb, m_handles.ofInput(screen, value.input), value.entry});
        }
    }

    void act(const TestStep& step, bool isFirst)
    {
        static const std::map<ActionKind, Verb> onWidget{{ActionKind::Tap, Verb::Tap},
                                                         {ActionKind::LongPress, Verb::Hold},
                                                         {ActionKind::Enter, Verb::Submit},
                                                         {ActionKind::Swipe, Verb::Swipe}};
        if (onWidget.contains(step.kind)) {
            m_commands.push_back({step.expected.disabled ? Verb::Disabled : onWidget.at(step.kind),
                                  m_handles.ofAction(step.screen, step.action)});
        } else if (step.kind == ActionKind::Launch) {
            m_commands.push_back({isFirst ? Verb::Launch : Verb::Restart});
        } else if (step.kind == ActionKind::Back || step.kind == ActionKind::Scroll) {
            m_commands.push_back({step.kind == ActionKind::Back ? Verb::Back : Verb::Scroll});
        }
    }

    void check(const Expectation& expected)
    {
        // A toast does not wait.
        if (!expected.message.isEmpty() && expected.messageKind == MessageKind::Toast) {
            add(Verb::Toasts, messagePattern(expected.message));
        }
        if (expected.screen >= 0 && m_suite.screens[expected.screen].kind == ScreenKind::External) {
            m_commands.push_back({Verb::Left});
            return;
        }
        if (expected.screen >= 0 && !m_landmarks.contains(expected.screen)) {
            m_landmarks[expected.screen] = m_handles.landmarks(expected.screen);
        }
        for (const Handle& landmark : m_landmarks[expected.screen]) {
            m_commands.push_back({Verb::Sees, landmark});
        }
        if (m_landmarks[expected.screen].empty()) {
            m_commands.push_back({Verb::Alive});
        }
        if (!expected.message.isEmpty() && expected.messageKind == MessageKind::Text) {
            add(Verb::Shows, messagePattern(expected.message));
        } else if (expected.messageKind == MessageKind::FieldError) {
            add(Verb::Comment, tr("The message is a field's own error, which this tool cannot read."));
        }
        for (const QString& text : expected.shows) {
            add(Verb::Shows, shownPattern(text));
        }
    }

    void checkContent(const TestStep& step)
    {
        const Expectation& expected = step.expected;
        if (expected.showsRow && step.action >= 0) {
            // A script knows what the row says only if it finds the row by that.
            const Handle row = m_handles.ofAction(step.screen, step.action);
            if (row.value == m_suite.screens[step.screen].actions[step.action].widget.locator.label) {
                add(Verb::Shows, literalPattern(row.value));
            }
        }
        for (const auto& [input, value] : expected.holds) {
            const Input& widget = m_suite.screens[expected.screen].inputs[input].widget;
            if (widget.kind == InputKind::Toggle) {
                m_commands.push_back({Verb::Checked, m_handles.ofInput(expected.screen, input), Entry{value}});
            } else if (widget.control == Control::TextField || widget.control == Control::DropDown) {
                add(Verb::Shows, literalPattern(value));
            }
        }
        for (const auto& [list, gain] : expected.rows) {
            // The scripts count every child.
            if (holdsOnlyRows(list)) {
                const Handle handle{list.contains('.') && !list.contains('/') ? Handle::By::Class : Handle::By::Id,
                                    list};
                m_commands.push_back({gain ? Verb::Gained : Verb::Count, handle,
                                      gain ? std::optional(Entry{QString::number(*gain)}) : std::nullopt});
            }
        }
    }

    const Suite& m_suite;
    Handles m_handles;
    QRegularExpression m_marker;
    std::map<int, std::vector<Handle>> m_landmarks;
    std::vector<ScriptCommand> m_commands;
};

QString finderOf(const Handle& handle)
{
    if (!handle.caption.isEmpty()) {
        return QString("after(%1, %2)").arg(codeString(handle.caption), codeString(handle.value));
    }
    const QString name = std::array{"res", "text", "desc", "widget"}[static_cast<std::size_t>(handle.by)];
    return name + '(' + codeString(handle.value) + ')' +
           (handle.index > 0 ? QString(".nth(%1)").arg(handle.index) : QString());
}

} // namespace

std::vector<ScriptTest> scriptTests(const Suite& suite)
{
    Scribe scribe(suite);
    std::vector<ScriptTest> tests;
    for (const TestCase& test : suite.tests) {
        if (const std::optional<TestCase> run = suite.reset == Reset::Clear ? test : resumed(suite, test)) {
            tests.push_back({*run, scribe.commandsOf(*run)});
        }
    }
    return tests;
}

QString codeString(const QString& text, bool yaml)
{
    QString quoted = "\"";
    for (const char32_t code : text.toUcs4()) {
        const bool breaksLine =
            QChar::category(code) == QChar::Separator_Line || QChar::category(code) == QChar::Separator_Paragraph;
        if (code == '"' || code == '\\') {
            quoted += '\\' + QString(QChar(code));
        } else if (code < ' ' && !yaml) {
            // Java would turn \u000a into a line break before it reads the string.
            quoted += '\\' + QString::number(code, 8).rightJustified(3, '0');
        } else if (code <= 0xffff && (breaksLine || !QChar::isPrint(code))) {
            quoted += "\\u" + QString::number(code, 16).rightJustified(4, '0');
        } else {
            quoted += QStringView(QChar::fromUcs4(code));
        }
    }
    return quoted + '"';
}

QString commentText(const QString& text)
{
    QString line;
    for (const char32_t code : text.simplified().toUcs4()) {
        line += QStringView(QChar::fromUcs4(code == '\\' ? U'∖' : QChar::isPrint(code) ? code : U'?'));
    }
    return line;
}

QString callOf(const ScriptCommand& command)
{
    QStringList arguments;
    if (command.widget) {
        arguments << finderOf(*command.widget);
    }
    if (const std::optional<Entry>& entry = command.entry) {
        arguments << (!entry->secret.isEmpty() ? "secret(" + codeString(entry->secret) + ')'
                      : command.kind == Verb::Type && isFresh(entry->value)
                          ? "app.fresh(" + codeString(entry->value) + ')'
                          : codeString(entry->value));
    }
    return "app." + nameOf(command.kind) + '(' + arguments.join(", ") + ')';
}

QString permissionButtonPattern(bool grant)
{
    return ".*:id/(" + permissionButtonIds(grant).join('|') + ')';
}

QByteArray fromTemplate(const QString& name, const std::map<QString, QString>& values)
{
    QString text = readTextFile(":/testgen/" + name);
    for (const auto& [key, value] : values) {
        text.replace('@' + key + '@', value);
    }
    return text.toUtf8();
}

} // namespace atlas
