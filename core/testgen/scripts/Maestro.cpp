#include "testgen/scripts/Commands.h"
#include "testgen/scripts/Scripts.h"

#include <QRegularExpression>

namespace atlas {
namespace {

using Deed = ScriptCommand::Kind;

// hideKeyboard is Back, whether or not a keyboard is there to take it.
constexpr auto hideKeyboard =
    R"(runFlow: {when: {visible: {id: ".*(inputmethod|keyboard|honeyboard|swiftkey).*:id/.*"}}, commands: [hideKeyboard]})";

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

/// Fails unless the element is somewhere on the page.
QStringList scrollTo(const QString& element)
{
    const QString scroll = "scrollUntilVisible: {element: " + element + ", direction: ";
    return {scroll + "DOWN, timeout: 5000, optional: true}", scroll + "UP}"};
}

QStringList reach(const Handle& handle)
{
    if (handle.by == Handle::By::Class && (handle.caption.isEmpty() || handle.beside)) {
        return {};
    }
    return scrollTo(selectorOf(handle.caption.isEmpty() ? handle : Handle{Handle::By::Text, handle.caption}));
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

QString slid(Handle slider, int percent)
{
    slider.percent.rx() += slider.widthPercent * (percent - 50) / 100;
    return "tapOn: " + selectorOf(slider, QString("point: \"%1%,50%\"").arg(percent));
}

QStringList onWidget(const ScriptCommand& command)
{
    const Handle& handle = *command.widget;
    const QString selector = selectorOf(handle);
    const QString tap = "tapOn: " + selector;
    const Entry entry = command.entry.value_or(Entry());
    switch (command.kind) {
    case Deed::Type:
        // eraseText deletes only to the left of the cursor, which a tap puts in the middle of a long text.
        return QStringList{QString("repeat: {times: 2, commands: [%1, eraseText: 200]}").arg(tap)} +
               (entry == Entry() ? QStringList() : QStringList{"inputText: " + typedString(entry)}) +
               QStringList{hideKeyboard};
    case Deed::Toggle:
        return {QString("runFlow: {when: {%1: %2}, commands: [%3]}")
                    .arg(entry.value == "true" ? "notVisible" : "visible", checkedSelectorOf(handle), tap)};
    case Deed::Checked:
        return {(entry.value == "true" ? "assertVisible: " : "assertNotVisible: ") + checkedSelectorOf(handle)};
    case Deed::Choose:
        return {tap, "tapOn: " + yamlPattern(entry.value)};
    case Deed::Slide:
        return {slid(handle, std::clamp(entry.value.toInt(), 1, 99))};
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
    const QString launch = QString("launchApp: {clearState: %1, permissions: {%2}}");
    // With no permissions named Maestro would grant them all, and "deny" would revoke the user's.
    const QString permissions = suite.grantsPermissions ? "all: allow" : "";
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
        return {hideKeyboard, "back"};
    case Deed::Scroll:
        return {"scroll"};
    case Deed::Sees:
        return {"assertVisible: " + selectorOf(*command.widget)};
    case Deed::Shows:
        return scrollTo(yamlString(command.entry->value));
    case Deed::Toasts:
        // Maestro sees toasts only on some versions of Android.
        return {"assertVisible: {text: " + yamlString(command.entry->value) + ", optional: true}"};
    case Deed::Comment:
    case Deed::Count:
    case Deed::Gained:
    case Deed::Login:
    case Deed::Inside:
        return {}; // Maestro cannot count, and its flows share nothing.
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
    const QString refusal = "{id: " + yamlString(permissionButtonPattern(false)) + '}';
    SuiteFiles files;
    QStringList order;
    for (const auto& [test, commands] : scriptTests(suite)) {
        QString flow = "# " + commentText(test.purpose) + '\n' + header + "name: " + yamlString(test.name) + '\n' +
                       (test.risky ? "tags: [risky]\n" : "") + "---";
        // An unset variable would be typed as "undefined".
        for (const QString& name : secretNames(test)) {
            flow += QString("\n- assertTrue: \"${typeof %1 !== 'undefined'}\"").arg(secretVariable(name));
        }
        for (Deed previous = Deed::Comment; const ScriptCommand& command : commands) {
            if (command.kind == Deed::Comment) {
                flow += "\n# " + commentText(command.entry->value) + '\n';
            }
            if (command.kind == Deed::Sees && previous != Deed::Sees && !suite.grantsPermissions) {
                flow += QString("- runFlow: {when: {visible: %1}, commands: [tapOn: %1]}\n").arg(refusal);
            }
            for (const QString& line : maestroCommands(command, suite)) {
                flow += "- " + line + '\n';
            }
            previous = command.kind;
        }
        order << (test.risky ? QStringList() : QStringList(yamlString(test.name)));
        // Maestro does not look into a folder's folders unless it is told to.
        files[(test.risky ? "risky/" : "") + test.name + ".yaml"] = flow.toUtf8();
    }
    if (!secretNames(suite).isEmpty()) {
        files["config.yaml"] = ("# A wrong password must not be tried by every flow.\nexecutionOrder:\n  "
                                "continueOnFailure: false\n  flowsOrder: [" +
                                order.join(", ") + "]\n")
                                   .toUtf8();
    }
    return files;
}

} // namespace atlas
