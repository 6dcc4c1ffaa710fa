#include "workspace/TakeOver.h"

#include "base/Failure.h"
#include "base/Overloaded.h"
#include "base/Text.h"
#include "screen/Locate.h"

#include <algorithm>

namespace atlas {
namespace {

/// The known widget whose place on the page is the smallest that holds the point, or -1.
template <typename Widget>
int widgetAt(QPoint point, const std::vector<int>& located, const std::vector<Widget>& shown, const auto& suits)
{
    int best = -1;
    const auto area = [&](int known) {
        const QSize size = shown[located[known]].locator.bounds.size();
        return qint64{size.width()} * size.height();
    };
    for (int known = 0; known < std::ssize(located); ++known) {
        if (located[known] >= 0 && shown[located[known]].locator.bounds.contains(point) &&
            suits(shown[located[known]]) && (best < 0 || area(known) < area(best))) {
            best = known;
        }
    }
    return best;
}

Selector selectorFor(const Locator& widget)
{
    if (widget.resourceId.isEmpty() && widget.label.isEmpty()) {
        return {.key = widget.key};
    }
    return {.resourceId = widget.resourceId, .label = widget.label};
}

/// A name that can be an environment variable's.
QString secretNameFor(const Input& input, int index)
{
    QString name;
    for (const QChar character : displayName(input.locator).toUpper()) {
        name += character.unicode() < 128 && character.isLetterOrNumber() ? character : QChar(' ');
    }
    name = name.simplified().replace(' ', '_');
    return "APP_" + (name.isEmpty() ? QString("SECRET_%1").arg(index + 1) : name);
}

void useAction(Task& task, ActionKind kind, const QRect& bounds = {})
{
    task.kind = kind;
    const auto known = std::ranges::find(task.actions, kind, &Action::kind);
    task.action = static_cast<int>(known - task.actions.begin());
    if (known == task.actions.end() || !bounds.isNull()) {
        task.action = static_cast<int>(task.actions.size());
        const QString key =
            bounds.isNull() ? nameOf(kind) : QString("%1 at %2,%3").arg(nameOf(kind)).arg(bounds.x()).arg(bounds.y());
        task.actions.push_back({.locator = {.key = key, .bounds = bounds}, .kind = kind});
        task.atBounds = true;
    }
}

} // namespace

Task TakeOver::taskFor(const Move& move, const Model& model, int screen, const Tree& tree)
{
    const Page page = readPage(tree);
    Task task = taskOn(model, model.screen(screen));
    if (model.screen(screen).screen.kind != ScreenKind::App) {
        task.inputs = page.inputs;
        task.actions = page.actions;
        task.wishes.resize(task.inputs.size());
        task.elsewhere = true;
    }
    std::visit(Overloaded{[&](const command::Touch& each) { touch(task, page, each); },
                          [&](const command::TypeAt& each) { type(task, page, each); },
                          [&](const command::PressBack&) { useAction(task, ActionKind::Back); },
                          [&](const command::ScrollDown&) { useAction(task, ActionKind::Scroll); },
                          [&](const command::Relaunch&) { task = launchTask(model.setup()); }},
               move);
    task.origin = Origin::User;
    task.activity = tr("Following you");
    return task;
}

void TakeOver::touch(Task& task, const Page& page, const command::Touch& move)
{
    const std::vector<int> inputs = locateInputs(task.inputs, page);
    const int input = widgetAt(move.at, inputs, page.inputs, [](const Input& each) {
        return each.kind == InputKind::Toggle || each.control == Control::RadioGroup;
    });
    if (input >= 0 && !move.longPress) {
        const Input& shown = page.inputs[inputs[input]];
        const auto option =
            std::ranges::find_if(shown.options, [&](const Option& each) { return each.bounds.contains(move.at); });
        if (shown.kind == InputKind::Toggle) {
            return set(task, input, {.value = shown.value == "true" ? "false" : "true"});
        }
        if (option != shown.options.end()) {
            return set(task, input, {.value = optionNames(shown.options)[option - shown.options.begin()]});
        }
    }
    task.kind = move.longPress ? ActionKind::LongPress : ActionKind::Tap;
    task.action = widgetAt(move.at, locateActions(task.actions, page), page.actions,
                           [&](const Action& each) { return each.kind == task.kind; });
    if (task.action < 0) {
        useAction(task, task.kind, QRect(move.at, QSize(1, 1)));
    } else if (!move.longPress) {
        m_recording.push_back({.kind = LoginStep::Kind::Tap, .target = selectorFor(task.actions[task.action].locator)});
    }
}

void TakeOver::type(Task& task, const Page& page, const command::TypeAt& move)
{
    const int input = widgetAt(move.at, locateInputs(task.inputs, page), page.inputs,
                               [](const Input& each) { return each.kind == InputKind::Text; });
    if (input < 0) {
        throw badInput(tr("There is no text field there."), tr("Click a field, then type."));
    }
    if (move.text.isEmpty() || (!move.secret && !task.inputs[input].password)) {
        return set(task, input, {.value = move.text});
    }
    const Selector field = selectorFor(task.inputs[input].locator);
    const QString name = unusedName(secretNameFor(task.inputs[input], input), '_', [&](const QString& candidate) {
        return m_fieldsOfSecrets.value(candidate, field) != field;
    });
    m_fieldsOfSecrets[name] = field;
    m_secrets.add(name, move.text);
    set(task, input, {.secret = name});
}

void TakeOver::set(Task& task, int input, const Entry& entry)
{
    task.kind = ActionKind::Set;
    task.tag = setActionKey.toString();
    task.wishes[input] = Wish{.entry = entry};
    const Selector target = selectorFor(task.inputs[input].locator);
    if (!m_recording.empty() && m_recording.back().target == target) {
        m_recording.pop_back();
    }
    m_recording.push_back({.kind = LoginStep::Kind::Set, .target = target, .entry = entry});
}

} // namespace atlas
