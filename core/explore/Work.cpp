#include "explore/Work.h"

#include "base/Hash.h"
#include "base/Text.h"
#include "domains/Values.h"
#include "model/Classes.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

QString usualValue(const InputClass& inputClass, InputKind kind)
{
    // Within a range, the value that has been used is the one whose behaviour is known.
    const bool isRange =
        kind == InputKind::Text && !inputClass.values.isEmpty() && parseRange(inputClass.values.front());
    return isRange && !inputClass.usedValues.isEmpty() ? inputClass.usedValues.front()
                                                       : valuesToTry(inputClass, kind).value(0);
}

std::optional<Wish> wishFor(const Model& model, const Work& work, int input, int inputClass)
{
    const ScreenInput& known = model.input({work.screen, input});
    const InputClass* chosen = inputClass == noValue ? nullptr : &known.classes[inputClass];
    if (const auto value = work.values.find(input); value != work.values.end()) {
        return Wish{{value->second}, chosen != nullptr ? chosen->name : QString()};
    }
    const bool overruled = (input < std::ssize(work.classes) && work.classes[input] != noValue) ||
                           work.needs.contains({work.screen, input});
    if (overruled && chosen != nullptr) {
        return Wish{{usualValue(*chosen, known.widget.kind), chosen->secret}, chosen->name};
    }
    const int index = work.like < 0 ? -1 : model.attempt(work.like).settings[input];
    if (index < 0 || model.steps()[work.like].settings[index]->state == Setting::State::Untouched) {
        return std::nullopt;
    }
    const Setting& setting = model.steps()[work.like].settings[index];
    return Wish{{chosen != nullptr ? listedValue(*chosen, valueOf(setting)) : valueOf(setting), setting.secret},
                setting.className};
}

/// An app that answers late looks at first like one that does not answer. Until a form has been seen to lead
/// anywhere, its first silences are therefore waited out; after that, only as long as it has been late before.
Duration patienceFor(const ScreenRecord& record, const Form& form)
{
    const int silent = form.evidence.silentOutcome;
    const int silences = silent < 0 ? 0 : form.outcomes[silent].count;
    const bool hasLeft =
        std::ranges::any_of(form.outcomes, [&](const Outcome& each) { return each.to != record.index; });
    const Duration untested = !hasLeft && silences < (form.factors.empty() ? 1 : 2) ? 2s : 0s;
    return std::max(untested, form.lateness * 3 / 2);
}

} // namespace

std::uint64_t Work::key() const
{
    Hash hash;
    hash.add(screen).add(action).add(like).add(survey);
    for (std::size_t input = 0; input < classes.size(); ++input) {
        if (classes[input] != noValue) {
            hash.add(input).add(classes[input]);
        }
    }
    for (const auto& [input, value] : values) {
        hash.add(input).add(value);
    }
    for (const auto& [input, inputClass] : needs) {
        hash.add(input.screen).add(input.input).add(inputClass);
    }
    return hash.value();
}

Work repeatOf(const Model& model, int step)
{
    return {.screen = model.passage(step).from, .action = model.attempt(step).action, .like = step};
}

Work rowWork(const ScreenRecord& record, int action, const Row& row)
{
    const Form& form = record.forms[action];
    Work work{.screen = record.index, .action = action, .classes = Row(record.inputs.size(), noValue)};
    for (int factor = 0; factor < std::ssize(row); ++factor) {
        if (factor < form.ownFactors) {
            work.classes[form.factors[factor].input] = row[factor];
        } else if (row[factor] != noValue) {
            work.needs[form.factors[factor]] = row[factor];
        }
    }
    return work;
}

Row classesOf(const Model& model, const Work& work)
{
    const std::vector<ScreenInput>& inputs = model.screen(work.screen).screen.inputs;
    Row classes = work.like >= 0 ? model.attempt(work.like).classes : Row(inputs.size(), noValue);
    for (int input = 0; input < std::ssize(inputs); ++input) {
        if (input < std::ssize(work.classes) && work.classes[input] != noValue) {
            classes[input] = work.classes[input];
        } else if (const auto value = work.values.find(input); value != work.values.end()) {
            classes[input] = classOf(inputs[input].classes, inputs[input].widget.kind, value->second);
        }
        if (const auto need = work.needs.find({work.screen, input}); need != work.needs.end()) {
            classes[input] = need->second;
        }
        // Classes may have been edited since the work was planned.
        if (classes[input] >= std::ssize(inputs[input].classes)) {
            classes[input] = noValue;
        }
    }
    return classes;
}

Task taskOn(const Model& model, const ScreenRecord& record)
{
    Task task{.screen = record.index,
              .place = record.place(),
              .wishes = std::vector<std::optional<Wish>>(record.inputs.size()),
              .firstPage = record.firstPage,
              .limits = model.setup().limits,
              .rules = model.setup().profile.rules};
    for (const ScreenInput& input : record.screen.inputs) {
        task.inputs.push_back(input.widget);
    }
    for (const ScreenAction& action : record.screen.actions) {
        task.actions.push_back(action.widget);
    }
    return task;
}

std::vector<std::optional<Wish>> wishesFor(const Model& model, const Work& work, std::uint64_t serial)
{
    const Row classes = classesOf(model, work);
    std::vector<std::optional<Wish>> wishes(classes.size());
    for (int input = 0; input < std::ssize(classes); ++input) {
        const ScreenInput& known = model.input({work.screen, input});
        std::optional<Wish>& wish = wishes[input];
        if (known.heldBack || work.untouched.contains(input)) {
            continue;
        }
        wish = input == work.survey ? Wish{.survey = true} : wishFor(model, work, input, classes[input]);
        if (wish && known.widget.kind == InputKind::Text) {
            wish->entry.value = makeFresh(wish->entry.value, Hash().add(serial).add(input).value());
        }
        const int original = classes[input] == noValue ? -1 : known.classes[classes[input]].sameAs;
        if (wish && original >= 0 && wishes[original]) {
            wish->entry = wishes[original]->entry;
        }
    }
    return wishes;
}

Task taskFor(const Model& model, const Work& work, std::uint64_t serial)
{
    const ScreenRecord& record = model.screen(work.screen);
    Task task = taskOn(model, record);
    task.activity = tr("Exploring %1").arg(record.screen.name);
    if (work.action >= 0) {
        task.action = work.action;
        task.kind = task.actions[work.action].kind;
        task.submits = record.screen.actions[work.action].readsInputs;
        const Evidence& evidence = record.forms[work.action].evidence;
        task.mayBeInert = evidence.outcomes == (evidence.silentOutcome >= 0 ? 1 : 0);
        task.patience = patienceFor(record, record.forms[work.action]);
    } else {
        task.kind = ActionKind::Set;
        task.tag = setActionKey.toString();
    }
    task.wishes = wishesFor(model, work, serial);
    return task;
}

Task launchTask(const Setup& setup)
{
    return {.kind = ActionKind::Launch,
            .origin = Origin::Navigation,
            .activity = tr("Launching %1").arg(setup.package),
            .reset = setup.reset,
            .resetCommand = setup.profile.resetCommand,
            .limits = setup.limits};
}

} // namespace atlas
