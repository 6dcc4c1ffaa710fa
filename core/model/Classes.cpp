#include "model/Classes.h"

#include "base/Text.h"
#include "domains/Values.h"
#include "model/Splits.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype mostOptions = 10;

bool holds(const InputClass& inputClass, InputKind kind, const QString& value)
{
    return kind == InputKind::Text ? contains({.values = inputClass.values}, value) : inputClass.values.contains(value);
}

bool isAscii(const QString& text)
{
    return std::ranges::all_of(text, [](QChar character) { return character >= u' ' && character <= u'~'; });
}

template <typename Item>
const Item* lastMatch(const std::vector<Item>& items, const Locator& widget, const Place& place)
{
    const auto found = std::find_if(items.rbegin(), items.rend(),
                                    [&](const Item& item) { return matches(item.target, widget, place); });
    return found == items.rend() ? nullptr : &*found;
}

std::vector<InputClass> toggleClasses(const Input& widget)
{
    std::vector<InputClass> classes{{.name = "on", .values = {"true"}}, {.name = "off", .values = {"false"}}};
    // A checkbox is often a consent that must be given; a switch is best left as it is.
    if (widget.control == Control::Switch && widget.value != "true") {
        std::swap(classes[0], classes[1]);
    }
    return classes;
}

std::vector<InputClass> choiceClasses(const Input& widget, const InputRecord& record)
{
    QStringList names = optionNames(widget.options);
    if (names.size() > mostOptions) {
        names.remove(mostOptions - 1, names.size() - mostOptions);
    }
    std::vector<InputClass> classes;
    for (const QString& name : names) {
        classes.push_back({.name = name, .values = {name}});
    }
    if (record.complainsWhenUnset) {
        classes.push_back({.name = "not chosen", .valid = false, .values = {QString("")}});
    }
    return classes;
}

std::vector<InputClass> domainClasses(const Domain* domain, bool typesUnicode)
{
    std::vector<InputClass> classes;
    for (const ValueClass& valueClass : domain != nullptr ? domain->classes : std::vector<ValueClass>()) {
        QStringList values = valueClass.values;
        values.removeIf([&](const QString& value) { return !typesUnicode && !isAscii(value); });
        if (!values.isEmpty()) {
            classes.push_back({.name = valueClass.name, .valid = valueClass.valid, .values = values});
        }
    }
    return classes;
}

/// The other value has the original's format, so that the mismatch is the only thing wrong with it.
std::vector<InputClass> repeatClasses(int original, const std::vector<InputClass>& originalClasses)
{
    QString other =
        originalClasses.empty() ? QString() : valuesToTry(originalClasses.front(), InputKind::Text).value(0);
    other = other.isEmpty() || !other[0].isDigit() ? "zq" + other : (other[0] == '7' ? "3" : "7") + other.mid(1);
    return {{.name = "same", .sameAs = original}, {.name = "different", .valid = false, .values = {other}}};
}

/// A class is of no use where the input turns its value into nothing, or into a value of another class.
void dropRefusedClasses(InputRecord& record, InputKind kind)
{
    const std::vector<InputClass> all = record.wholeClasses;
    std::erase_if(record.wholeClasses, [&](const InputClass& candidate) {
        const auto became = record.filtered.constFind(valuesToTry(candidate, kind).value(0));
        return !candidate.values.isEmpty() && became != record.filtered.cend() && !holds(candidate, kind, *became) &&
               (kind != InputKind::Text || became->isEmpty() || classOf(all, kind, *became) != noValue);
    });
}

void chooseDomain(ScreenInput& input, const Setup& setup, const Place& place, const DomainMatcher& matcher)
{
    DomainMatch match =
        setup.strategy == Strategy::Adaptive ? matcher.match(input.widget) : matcher.matchFirstKeyword(input.widget);
    const DomainChoice* choice = lastMatch(setup.profile.domains, input.widget.locator, place);
    if (choice != nullptr && setup.dictionary.find(choice->domain) != nullptr) {
        match = {.domain = choice->domain, .reason = tr("the profile says so")};
    }
    input.domain = match.domain;
    input.reason = match.reason;
    input.fellBack = match.fellBack;
}

std::vector<InputClass> classesFor(const ScreenRecord& record, int index, const Setup& setup, int repeated)
{
    const ScreenInput& input = record.screen.inputs[index];
    switch (input.widget.kind) {
    case InputKind::Toggle:
        return toggleClasses(input.widget);
    case InputKind::Choice:
        return choiceClasses(input.widget, record.inputs[index]);
    case InputKind::Slider:
        return {{.name = "middle", .values = {"50"}},
                {.name = "low", .values = {"0"}},
                {.name = "high", .values = {"100"}}};
    case InputKind::Text:
        break;
    }
    if (repeated >= 0) {
        return repeatClasses(repeated, record.inputs[repeated].wholeClasses);
    }
    return domainClasses(setup.dictionary.find(input.domain), setup.typesUnicode);
}

/// Whether a login step of the kind that fills or submits names the widget.
bool namedByLogin(const Profile& profile, const Locator& widget, const Place& place, bool filling)
{
    return std::ranges::any_of(profile.login, [&](const LoginStep& step) {
        const bool fills = step.kind == LoginStep::Kind::Set || step.kind == LoginStep::Kind::Ask;
        return fills == filling && matches(step.target, widget, place);
    });
}

HeldBack heldForLogin()
{
    return {.reason = tr("it belongs to the profile's login"), .byRule = true};
}

void setUpInputs(ScreenRecord& record, const Setup& setup, const DomainMatcher& matcher)
{
    const Place place = record.place();
    std::vector<Input> widgets;
    for (int index = 0; index < std::ssize(record.inputs); ++index) {
        ScreenInput& input = record.screen.inputs[index];
        InputRecord& known = record.inputs[index];
        const Locator& locator = input.widget.locator;
        widgets.push_back(input.widget);

        int repeated = -1;
        if (input.widget.kind == InputKind::Text) {
            chooseDomain(input, setup, place, matcher);
            repeated = setup.strategy == Strategy::Adaptive ? matcher.repeatedField(widgets, index) : -1;
        }
        known.wholeClasses = classesFor(record, index, setup, repeated);
        dropRefusedClasses(known, input.widget.kind);

        Hazard hazard = hazardOf(input.widget, input.domain, *known.page);
        const Pin* pin = lastMatch(setup.profile.pins, locator, place);
        input.pinned = pin != nullptr;
        if (pin != nullptr) {
            const Entry& entry = pin->entry;
            const QStringList values = entry.secret.isEmpty() ? QStringList{entry.value} : QStringList();
            known.wholeClasses = {{.name = "pinned", .values = values, .secret = entry.secret}};
            // The risk of a field lies in guessing its value, and this one is the user's own.
            hazard.level = std::min(hazard.level, Hazard::Level::ChangesData);
        }
        known.byLogin = namedByLogin(setup.profile, locator, place, true);
        input.heldBack =
            known.byLogin ? heldForLogin() : holdBack(hazard, locator, place, setup.limits, setup.profile.rules);
    }
}

void setUpActions(ScreenRecord& record, const Setup& setup)
{
    const Screen& screen = record.screen;
    const auto usable = [](const ScreenInput& input) { return !input.heldBack; };
    const bool hasInputs = std::ranges::any_of(screen.inputs, usable);
    const bool isLogin = std::ranges::any_of(record.inputs, &InputRecord::byLogin);
    bool submits = false;
    bool offersAnything = !screen.inputs.empty();
    for (int index = 0; index < std::ssize(screen.actions); ++index) {
        ScreenAction& action = record.screen.actions[index];
        const Action& widget = action.widget;
        if (widget.kind == ActionKind::Set || widget.kind == ActionKind::Wait) {
            continue;
        }
        // Back only leaves, and a place that is denied is to be left.
        const bool leaves = widget.kind == ActionKind::Back;
        const bool signsIn = isLogin && (widget.kind == ActionKind::Enter ||
                                         namedByLogin(setup.profile, widget.locator, record.place(), false));
        action.heldBack = leaves    ? std::nullopt
                          : signsIn ? heldForLogin()
                                    : holdBack(record.actions[index].hazard, widget.locator, record.place(),
                                               setup.limits, setup.profile.rules);
        const bool isFactorOfThesis = setup.strategy != Strategy::Adaptive && widget.kind != ActionKind::Back;
        action.readsInputs = hasInputs && !action.heldBack && (mayReadInputs(widget) || isFactorOfThesis);
        submits |= action.readsInputs;
        offersAnything |= widget.kind != ActionKind::Back;
    }

    // With nothing to submit, the inputs act by themselves, as a setting or a live search does.
    const bool selfActing = hasInputs && !submits && screen.gate == Gate::None;
    if (selfActing || record.actionIndex(setActionKey) >= 0) {
        const int filling = record.ensureAction(ActionKind::Set, setActionKey.toString());
        record.screen.actions[filling].readsInputs = selfActing;
    }
    if (!offersAnything && screen.kind == ScreenKind::App) {
        const int waiting = record.ensureAction(ActionKind::Wait, waitActionKey.toString());
        record.screen.actions[waiting].widget.enabled = true;
    }
}

int wholeClassOf(const ScreenRecord& record, const Attempt& attempt, int input, const Step& step)
{
    const std::vector<InputClass>& classes = record.inputs[input].wholeClasses;
    const InputKind kind = record.screen.inputs[input].widget.kind;
    if (attempt.settings[input] < 0 || classes.empty()) {
        return noValue;
    }
    const Setting& setting = step.settings[attempt.settings[input]];
    if (setting.state == Setting::State::Untouched && setting.held.isEmpty()) {
        return noValue;
    }
    if (const int original = classes.front().sameAs; original >= 0) {
        if (attempt.settings[original] < 0) {
            return noValue;
        }
        const Setting& first = step.settings[attempt.settings[original]];
        const bool same = valueOf(first) == valueOf(setting) && first.secret == setting.secret;
        return same ? 0 : classes.size() > 1 ? 1 : noValue;
    }
    if (!setting.secret.isEmpty()) {
        return classes.front().secret == setting.secret ? 0 : noValue;
    }
    for (const QString* value : {&valueOf(setting), &setting.wanted}) {
        const auto meant = std::ranges::find(classes, setting.className, &InputClass::name);
        if (meant != classes.end() && holds(*meant, kind, *value)) {
            return static_cast<int>(meant - classes.begin());
        }
        // A field that shortens or reformats a value has still been given that class.
        const int found = classOf(classes, kind, *value);
        if (found != noValue || kind != InputKind::Text || value->isEmpty()) {
            return found;
        }
    }
    return noValue;
}

} // namespace

const QString& valueOf(const Setting& setting)
{
    const bool seen = setting.state == Setting::State::Held || setting.state == Setting::State::Untouched;
    return seen ? setting.held : setting.wanted;
}

QString listedValue(const InputClass& inputClass, const QString& value)
{
    for (const QString& listed : inputClass.values) {
        if (isFresh(listed) && contains({.values = {listed}}, value)) {
            return listed;
        }
    }
    return value;
}

QStringList valuesToTry(const InputClass& inputClass, InputKind kind)
{
    return kind == InputKind::Text ? representatives({.values = inputClass.values}) : inputClass.values;
}

int classOf(std::span<const InputClass> classes, InputKind kind, const QString& value)
{
    const auto found = std::ranges::find_if(classes, [&](const InputClass& each) { return holds(each, kind, value); });
    return found == classes.end() ? noValue : static_cast<int>(found - classes.begin());
}

void applySetup(ScreenRecord& record, const Setup& setup, const DomainMatcher& matcher)
{
    setUpInputs(record, setup, matcher);
    setUpActions(record, setup);
    for (Attempt& attempt : record.attempts) {
        attempt.wholeClasses.clear();
        attempt.classes.clear();
    }
    for (ScreenInput& input : record.screen.inputs) {
        input.classes.clear();
    }
}

bool classifyAttempts(ScreenRecord& record, std::span<const Step> steps)
{
    const int inputs = static_cast<int>(record.inputs.size());
    for (Attempt& attempt : record.attempts) {
        attempt.settings.resize(inputs, -1);
        for (int input = static_cast<int>(attempt.wholeClasses.size()); input < inputs; ++input) {
            attempt.wholeClasses.push_back(wholeClassOf(record, attempt, input, steps[attempt.step]));
        }
    }

    const std::vector<Partition> partitions = partitionClasses(record, steps);
    bool changed = false;
    for (int input = 0; input < inputs; ++input) {
        changed |= !std::ranges::equal(record.screen.inputs[input].classes, partitions[input].classes, {},
                                       &InputClass::values, &InputClass::values);
    }
    for (int input = 0; changed && input < inputs; ++input) {
        record.screen.inputs[input].classes = partitions[input].classes;
    }
    for (Attempt& attempt : record.attempts) {
        if (!changed && std::ssize(attempt.classes) == inputs) {
            continue;
        }
        attempt.classes.assign(inputs, noValue);
        for (int input = 0; input < inputs; ++input) {
            if (attempt.wholeClasses[input] == noValue) {
                continue;
            }
            const Setting& setting = steps[attempt.step].settings[attempt.settings[input]];
            attempt.classes[input] = partitions[input].partOf(attempt.wholeClasses[input], valueOf(setting));
            InputClass& inputClass = record.screen.inputs[input].classes[attempt.classes[input]];
            constexpr qsizetype mostShown = 12;
            if (setting.state == Setting::State::Held && setting.secret.isEmpty() && inputClass.sameAs < 0 &&
                inputClass.usedValues.size() < mostShown && !inputClass.usedValues.contains(setting.held)) {
                inputClass.usedValues << setting.held;
            }
        }
    }
    return changed;
}

} // namespace atlas
