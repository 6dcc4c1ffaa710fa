#include "testgen/scripts/Commands.h"
#include "testgen/scripts/Scripts.h"

#include <QRegularExpression>

namespace atlas {
namespace {

using Deed = ScriptCommand::Kind;

QString yamlString(const QString& text)
{
    return codeString(text, true);
}

/// Selectors are regular expressions.
QString yamlPattern(const QString& text)
{
    return yamlString(literalPattern(text));
}

/// A JavaScript expression for a secret. Maestro takes from the environment only what begins with MAESTRO_.
QString secretVariable(QString name)
{
    static const QRegularExpression unfit("[^A-Za-z0-9_]");
    return "MAESTRO_" + name.replace(unfit, "_");
}

QString typedString(const Entry& entry)
{
    static const QRegularExpression script(R"((\$\{[^$]*\}))");
    if (!entry.secret.isEmpty()) {
        return yamlString("${" + secretVariable(entry.secret) + '}');
    }
    return yamlString(QString(entry.value).replace(script, R"(\\1)").replace("{unique}", "${output.unique}"));
}

/// There is no selector for a class, so such a widget is found by its caption or by its place.
QString selectorOf(const Handle& handle, const QString& more = {})
{
    QStringList parts;
    if (handle.by != Handle::By::Class) {
        parts << (handle.by == Handle::By::Id ? "id: " : "text: ") + yamlPattern(handle.value);
        if (!handle.only) {
            parts << QString("index: %1").arg(handle.index);
        }
    } else if (!handle.caption.isEmpty() && !handle.beside) {
        parts << "below: " + yamlPattern(handle.caption);
    } else {
        return QString("{point: \"%1%,%2%\"}").arg(handle.percent.x()).arg(handle.percent.y());
    }
    return '{' + (more.isEmpty() ? parts : parts << more).join(", ") + '}';
}

/// Matches only while the toggle is on.
QString checkedSelectorOf(const Handle& handle)
{
    if (handle.by != Handle::By::Class) {
        return selectorOf(handle, "checked: true");
    }
    return "{checked: true" + (handle.above.isEmpty() ? QString() : ", below: " + yamlPattern(handle.above)) +
           (handle.below.isEmpty() ? QString() : ", above: " + yamlPattern(handle.below)) + '}';
}

QStringList reach(const Handle& handle)
{
    if (handle.by == Handle::By::Class && (handle.caption.isEmpty() || handle.beside)) {
        return {};
    }
    const QString sign = selectorOf(handle.caption.isEmpty() ? handle : Handle{Handle::By::Text, handle.caption});
    const QString scroll = "scrollUntilVisible: {element: " + sign + ", direction: ";
    return {scroll + "DOWN, timeout: 5000, optional: true}", scroll + "UP}"};
}

QStringList dialled(const Entry& entry)
{
    if (!entry.secret.isEmpty()) {
        const QString variable = secretVariable(entry.secret);
        return {
            "evalScript: ${output.key = 0}",
            QString(
                R"(repeat: {times: "${%1.length}", commands: [tapOn: "${%1[output.key]}", evalScript: "${output.key++}"]})")
                .arg(variable)};
    }
    QStringList commands;
    for (const QChar key : entry.value) {
        commands << "tapOn: " + yamlPattern(key);
    }
    return commands;
}

QStringList onWidget(const ScriptCommand& command)
{
    const Handle& handle = *command.widget;
    const QString selector = selectorOf(handle);
    const QString tap = "tapOn: " + selector;
    const Entry entry = command.entry.value_or(Entry());
    // hideKeyboard is Back, whether or not a keyboard is there to take it.
    const QString hideKeyboard =
        R"(runFlow: {when: {visible: {id: ".*(inputmethod|keyboard|honeyboard|swiftkey).*:id/.*"}}, commands: [hideKeyboard]})";
    switch (command.kind) {
    case Deed::Type:
        return entry == Entry() ? QStringList{tap, "eraseText: 100", hideKeyboard}
                                : QStringList{tap, "eraseText: 100", "inputText: " + typedString(entry), hideKeyboard};
    case Deed::Toggle:
        return {QString("runFlow: {when: {%1: %2}, commands: [%3]}")
                    .arg(entry.value == "true" ? "notVisible" : "visible", checkedSelectorOf(handle), tap)};
    case Deed::Checked:
        return {(entry.value == "true" ? "assertVisible: " : "assertNotVisible: ") + checkedSelectorOf(handle)};
    case Deed::Choose:
        return {tap, "tapOn: " + yamlPattern(entry.value)};
    case Deed::Slide:
        return {"tapOn: " +
                selectorOf(handle, QString("point: \"%1%,50%\"").arg(std::clamp(entry.value.toInt(), 1, 99)))};
    case Deed::Hold:
        return {"longPressOn: " + selector};
    case Deed::Submit:
        return {tap, "pressKey: Enter", hideKeyboard};
    case Deed::Swipe:
        return {handle.by == Handle::By::Class
                    ? QString(R"(swipe: {start: "80%, %1%", end: "20%, %1%"})").arg(handle.percent.y())
                    : "swipe: {direction: LEFT, from: " + selector + '}'};
    case Deed::Disabled:
        // Its label may be a child that is itself enabled; then a tap that changes nothing is the proof.
        return {handle.by == Handle::By::Id ? "assertVisible: " + selectorOf(handle, "enabled: false") : tap};
    default:
        return {tap};
    }
}

QStringList maestroCommands(const ScriptCommand& command, const Suite& suite)
{
    const QString ownWidget = "{id: " + yamlString(literalPattern(suite.package) + ":id/.*") + '}';
    const QString launch = QString("launchApp: {clearState: %1, permissions: {all: %2}}");
    const QString permissions = suite.grantsPermissions ? "allow" : "deny";
    switch (command.kind) {
    case Deed::Launch:
    case Deed::Restart:
        return {
            launch.arg(command.kind == Deed::Launch && suite.reset == Reset::Clear ? "true" : "false", permissions)};
    case Deed::Renew:
        return {"evalScript: ${output.unique = String(100000 + Math.floor(Math.random() * 900000))}"};
    case Deed::Dial:
        return dialled(*command.entry);
    case Deed::Back:
    case Deed::Scroll:
        return {nameOf(command.kind)};
    case Deed::Sees:
        return {"assertVisible: " + selectorOf(*command.widget)};
    case Deed::Shows:
        return {"assertVisible: " + yamlString(command.entry->value)};
    case Deed::Toasts:
        // Maestro sees toasts only on some versions of Android.
        return {"assertVisible: {text: " + yamlString(command.entry->value) + ", optional: true}"};
    case Deed::Count:
    case Deed::Gained:
        return {}; // Maestro cannot count.
    case Deed::Left:
        return {"assertNotVisible: " + ownWidget};
    case Deed::Alive:
        return {"waitForAnimationToEnd", R"(assertNotVisible: {id: "android:id/aerr_.*|.*launcher.*:id/workspace"})"};
    default:
        return (command.widget->scrolls ? reach(*command.widget) : QStringList()) + onWidget(command);
    }
}

} // namespace

SuiteFiles maestroFiles(const Suite& suite)
{
    const QString header = "appId: " + yamlString(suite.package) + '\n';
    SuiteFiles files;
    for (const auto& [test, commands] : scriptTests(suite)) {
        QString flow = "# " + commentText(test.purpose) + '\n' + header + "name: " + yamlString(test.name) + '\n' +
                       (test.risky ? "tags: [risky]\n" : "") + "---";
        for (const ScriptCommand& command : commands) {
            if (command.kind == Deed::Comment) {
                flow += "\n# " + commentText(command.entry->value) + '\n';
                continue;
            }
            for (const QString& line : maestroCommands(command, suite)) {
                flow += "- " + line + '\n';
            }
        }
        // Maestro does not look into a folder's folders unless it is told to.
        files[(test.risky ? "risky/" : "") + test.name + ".yaml"] = flow.toUtf8();
    }
    return files;
}

} // namespace atlas
