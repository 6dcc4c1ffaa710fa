#include "virtual/phone/Commands.h"

#include <algorithm>

namespace atlas::virt {
namespace {

int keyCodeOf(QString name)
{
    static const QMap<QString, int> codes{
        {"HOME", 3},     {"BACK", 4},          {"DPAD_LEFT", 21},  {"DPAD_RIGHT", 22}, {"POWER", 26},
        {"TAB", 61},     {"SPACE", 62},        {"ENTER", 66},      {"DEL", 67},        {"MENU", 82},
        {"ESCAPE", 111}, {"FORWARD_DEL", 112}, {"CTRL_LEFT", 113}, {"MOVE_HOME", 122}, {"MOVE_END", 123},
        {"SLEEP", 223},  {"WAKEUP", 224}};
    if (const int number = name.toInt()) {
        return number;
    }
    name.remove("KEYCODE_");
    if (name.size() == 1) {
        return name[0].isDigit() ? 7 + name[0].digitValue() : 29 + name[0].unicode() - 'A';
    }
    return codes.value(name);
}

int inputException(const Call& call, const QString& verb, const QString& exception)
{
    const bool inServer = call.machine.api() >= 31;
    const QString heading = inServer ? "\nException occurred while executing '" + verb + "':\n" : QString();
    return call.fail(
        heading + exception +
            (inServer ? "\n\tat com.android.server.input.InputShellCommand.onCommand(InputShellCommand.java:174)"
                      : "\nKilled"),
        inServer ? 255 : 137);
}

int touchCommand(Call& call, const QString& verb)
{
    std::vector<int> numbers;
    for (const QString& argument : call.arguments) {
        bool valid = false;
        const double number = argument.toDouble(&valid);
        if (!valid || !(std::abs(number) < 1e6)) {
            return inputException(call, verb, "java.lang.NumberFormatException: For input string: \"" + argument + '"');
        }
        numbers.push_back(static_cast<int>(number));
    }
    if (numbers.size() < (verb == u"tap" ? 2U : 4U)) {
        return inputException(call, verb, "java.lang.IllegalArgumentException: Invalid arguments for command: " + verb);
    }
    const QPoint from(numbers[0], numbers[1]);
    if (verb == u"tap") {
        stroke(call.machine, from, from, {});
    } else {
        stroke(call.machine, from, {numbers[2], numbers[3]},
               Duration(numbers.size() > 4 && numbers[4] >= 0 ? numbers[4] : 300));
    }
    return 0;
}

int textCommand(Call& call)
{
    QString text = call.arguments.value(0).replace("%s", " ");
    const auto onKeyMap = [](QChar character) {
        return (character >= u' ' && character <= u'~') || character == u'\n' || character == u'\t';
    };
    if (!std::ranges::all_of(text, onKeyMap)) {
        return inputException(call, "text", "java.lang.NullPointerException: Attempt to get length of null array");
    }
    Machine& machine = call.machine;
    machine.spend(machine.costs().character * text.size());
    const qsizetype stride = machine.strikes(Fault::DroppedKeystrokes) ? 2 : 1;
    for (qsizetype at = stride - 1; at < text.size(); at += stride) {
        if (text[at] == u'\n' || text[at] == u'\t') {
            machine.pressKey(keyCodeOf(text[at] == u'\n' ? "ENTER" : "TAB"));
        } else {
            machine.system.type(text[at]);
        }
    }
    return 0;
}

} // namespace

void stroke(Machine& machine, QPoint from, QPoint to, Duration length)
{
    constexpr int slop = 21;
    const Duration longPress{machine.api() >= 31 ? 400 : 500};
    machine.spend(length);
    if (machine.system.locked && (machine.asleep || machine.options.quirks.pinLock)) {
        return;
    }
    if ((to - from).manhattanLength() > slop) {
        machine.system.swipe(from, to);
    } else if (length > longPress) {
        machine.system.longPress(from);
    } else if (from.y() >= navigationBarTop && displayArea.contains(from)) {
        machine.pressKey(keyCodeOf(from.x() < displayWidth / 3 ? "BACK" : "HOME"));
    } else {
        machine.system.tap(from);
    }
}

int inputCommand(Call& call)
{
    Machine& machine = call.machine;
    machine.spend(machine.costs().input);
    if (QStringList{"touchscreen", "keyboard"}.contains(call.arguments.value(0))) {
        call.shift();
    }
    if (machine.api() >= 29 && call.arguments.value(0) == u"-d") {
        call.takeOption("-d");
    }
    const QString verb = call.shift();
    if (machine.options.quirks.refusesInput) {
        return inputException(
            call, verb,
            "java.lang.SecurityException: Injecting input events requires the caller (or the source of the "
            "instrumentation, if any) to have the INJECT_EVENTS permission.");
    }
    if (verb == u"tap" || verb == u"swipe" || verb == u"draganddrop") {
        return touchCommand(call, verb);
    }
    if (verb == u"text") {
        return textCommand(call);
    }
    const bool combination = verb == u"keycombination" && machine.api() >= 31;
    if (verb != u"keyevent" && !combination) {
        return call.fail((machine.api() >= 31 ? "Unknown command: " : "Error: Unknown command: ") + verb, 0);
    }
    call.takeFlag("--longpress");
    call.takeOption("-t");
    const bool modifies = combination && (machine.api() >= 33 || !machine.options.quirks.ctrlNeeds33);
    const bool control = modifies && keyCodeOf(call.arguments.value(0)) == keyCodeOf("CTRL_LEFT");
    for (const QString& key : call.arguments) {
        machine.pressKey(keyCodeOf(key), control);
    }
    return 0;
}

} // namespace atlas::virt
