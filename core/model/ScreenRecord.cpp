#include "model/ScreenRecord.h"

#include "base/Hash.h"
#include "base/Text.h"
#include "screen/Locate.h"

#include <algorithm>

namespace atlas {
namespace {

// A screen whose content keeps changing would otherwise gather widgets without end.
constexpr std::size_t mostInputs = 40;
constexpr std::size_t mostActionsLearnedLater = 48;
constexpr std::ptrdiff_t mostRows = 6;

template <typename Items>
int indexByKey(const Items& items, QStringView key)
{
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.widget.locator.key == key; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

QString idFor(const Input& input, const std::vector<ScreenInput>& others)
{
    QString id = idName(input.locator.resourceId);
    if (id.isEmpty()) {
        for (const QChar character : input.locator.label.left(24).toLower()) {
            id += character.isLetterOrNumber() ? character : QChar(' ');
        }
        id = id.simplified().replace(' ', '-');
    }
    return unusedName(id.isEmpty() ? nameOf(input.kind) : id, '-', [&](const QString& candidate) {
        return std::ranges::find(others, candidate, &ScreenInput::id) != others.end();
    });
}

} // namespace

std::uint64_t outcomeKey(int to, const QString& message)
{
    Hash hash;
    hash.add(to);
    for (const QChar character : message) {
        if (!character.isDigit()) {
            hash.add(character.unicode());
        }
    }
    return hash.value();
}

Page withEveryRow(Page page)
{
    for (Action& row : std::exchange(page.otherRows, {})) {
        row.role = ActionRole::Navigation;
        page.actions.push_back(std::move(row));
    }
    return page;
}

bool mayReadInputs(const Action& action)
{
    return action.kind == ActionKind::Enter || (action.kind == ActionKind::Tap && action.role == ActionRole::Button);
}

bool isUnchosen(const Input& known, const QString& value)
{
    if (known.control == Control::DropDown) {
        return value == known.value && !known.options.empty() && !optionNames(known.options).contains(value);
    }
    return known.control == Control::RadioGroup && value.isEmpty();
}

QStringList optionNames(const std::vector<Option>& options)
{
    QStringList names;
    for (const Option& option : options) {
        const QString name = option.label.isEmpty() ? QString("option %1").arg(names.size() + 1) : option.label;
        names << unusedName(name, ' ', [&](const QString& candidate) { return names.contains(candidate); });
    }
    return names;
}

int ScreenRecord::inputIndex(QStringView key) const
{
    return indexByKey(screen.inputs, key);
}

int ScreenRecord::actionIndex(QStringView key) const
{
    return indexByKey(screen.actions, key);
}

bool ScreenRecord::planned(int action) const
{
    const ScreenAction& candidate = screen.actions[action];
    if (screen.kind != ScreenKind::App || screen.leftOut || candidate.heldBack) {
        return false;
    }
    if (candidate.widget.role == ActionRole::Row && forms[action].gone()) {
        return false; // The list has moved on.
    }
    const Evidence& evidence = forms[action].evidence;
    if (evidence.outcomes == 1 && evidence.silentOutcome == 0 && evidence.trials.size() > 1 && isSecondSubmit(action)) {
        return false; // The key does nothing here.
    }
    return candidate.readsInputs || candidate.widget.enabled;
}

bool ScreenRecord::isSecondSubmit(int action) const
{
    return screen.actions[action].widget.kind == ActionKind::Enter &&
           std::ranges::any_of(screen.actions, [](const ScreenAction& other) {
               return other.readsInputs && other.widget.kind == ActionKind::Tap;
           });
}

void ScreenRecord::learnInputs(const std::shared_ptr<const Page>& page, int step)
{
    const std::vector<int> found = locateInputs(widgetsOf(screen.inputs), *page);
    for (int index = 0; index < std::ssize(page->inputs); ++index) {
        Input widget = page->inputs[index];
        if (const auto known = std::ranges::find(found, index); known != found.end()) {
            // A radio group may first have been seen cut off by the edge of the screen.
            std::vector<Option>& options = screen.inputs[known - found.begin()].widget.options;
            for (const Option& option :
                 widget.control == Control::RadioGroup ? widget.options : std::vector<Option>()) {
                if (!option.label.isEmpty() &&
                    std::ranges::find(options, option.label, &Option::label) == options.end()) {
                    options.push_back(option);
                    classesStale = true;
                }
            }
        } else if (inputs.size() < mostInputs) {
            widget.locator.key =
                unusedName(widget.locator.key, '#', [&](const QString& key) { return inputIndex(key) >= 0; });
            screen.inputs.push_back({.id = idFor(widget, screen.inputs), .widget = widget});
            inputs.push_back({.page = page, .revealedBy = step});
            classesStale = true;
        } else {
            crowded = true;
        }
    }
}

void ScreenRecord::learnWidgets(const std::shared_ptr<const Page>& page, int step)
{
    if (!firstPage) {
        firstPage = page;
    }
    learnInputs(page, step);
    if (!page->otherRows.empty() && pagesWithRows.size() < mostRows) {
        pagesWithRows.push_back(page);
    }
    const std::vector<int> foundActions = locateActions(widgetsOf(screen.actions), *page);
    const std::size_t mostActions = firstPage->actions.size() + mostActionsLearnedLater;
    const auto isRow = [](const ScreenAction& action) { return action.widget.role == ActionRole::Row; };
    for (int index = 0; index < std::ssize(page->actions); ++index) {
        Action widget = page->actions[index];
        if (const auto known = std::ranges::find(foundActions, index); known != foundActions.end()) {
            bool& enabled = screen.actions[known - foundActions.begin()].widget.enabled;
            classesStale |= widget.enabled && !enabled;
            enabled |= widget.enabled;
            continue;
        }
        const bool enoughRows = page != firstPage && widget.role == ActionRole::Row &&
                                std::ranges::count_if(screen.actions, isRow) >= mostRows;
        crowded |= screen.actions.size() >= mostActions && !enoughRows;
        if (screen.actions.size() < mostActions && !enoughRows) {
            const Hazard hazard = hazardOf(widget, *page);
            widget.locator.key =
                unusedName(widget.locator.key, '#', [&](const QString& key) { return actionIndex(key) >= 0; });
            addAction(widget, {hazard, step});
        }
    }
}

void ScreenRecord::noteRowTarget(int to, int step)
{
    rowTargets.insert(to);
    if (rowTargets.size() > 1) {
        for (const auto& page : std::exchange(pagesWithRows, {})) {
            learnWidgets(std::make_shared<const Page>(withEveryRow(*page)), step);
        }
    }
}

int ScreenRecord::ensureAction(ActionKind kind, const QString& key)
{
    if (const int known = actionIndex(key); known >= 0) {
        return known;
    }
    addAction({.locator = {.key = key}, .kind = kind, .role = ActionRole::Navigation, .enabled = false}, {});
    return static_cast<int>(forms.size()) - 1;
}

void ScreenRecord::addAction(const Action& action, ActionRecord record)
{
    screen.actions.push_back({.widget = action, .risky = record.hazard.level == Hazard::Level::Risky});
    actions.push_back(std::move(record));
    forms.emplace_back();
    classesStale = true;
}

void ScreenRecord::addAttempt(const Step& step, int stepIndex, int to)
{
    Attempt attempt{.step = stepIndex, .action = ensureAction(step.kind, step.action), .to = to};
    // On another screen, what looks like an error is as likely to be part of that screen.
    if (to == index && !step.notice.isEmpty()) {
        attempt.message = step.notice;
        attempt.noticeInput = inputIndex(step.noticeInput);
    } else if (!step.crash) {
        attempt.message = step.toast;
    }
    attempt.outcomeKey = outcomeKey(to, attempt.message);

    const auto endedAlike = [&](const Attempt& earlier) { return earlier.outcomeKey == attempt.outcomeKey; };
    const bool drewNewMessage = to == index && !attempt.message.isEmpty() && std::ranges::none_of(attempts, endedAlike);
    attempt.settings.assign(inputs.size(), -1);
    for (int setting = 0; setting < std::ssize(step.settings); ++setting) {
        const QString& key = step.settings[setting]->input;
        const bool inPlace = setting < std::ssize(inputs) && screen.inputs[setting].widget.locator.key == key;
        if (const int input = inPlace ? setting : inputIndex(key); input >= 0) {
            attempt.settings[input] = setting;
            noteSetting(step.settings[setting], input, drewNewMessage);
        }
    }

    staleForms.insert(attempt.action);
    if (step.result == Step::Result::Diverted) {
        ensureAction(ActionKind::Set, setActionKey.toString());
    }
    if (const int filling = actionIndex(setActionKey); filling >= 0) {
        staleForms.insert(filling);
    }
    spent += step.cost;
    attempts.push_back(std::move(attempt));
}

void ScreenRecord::noteSetting(const Setting& setting, int input, bool drewMessage)
{
    InputRecord& record = inputs[input];
    Input& widget = screen.inputs[input].widget;
    if (!setting.options.isEmpty() && !record.surveyed) {
        record.surveyed = true;
        widget.options.clear();
        for (const QString& label : setting.options) {
            widget.options.push_back({.label = label});
        }
        classesStale = true;
    }
    if (setting.state != Setting::State::Held || !setting.secret.isEmpty()) {
        return;
    }
    if (setting.held == setting.wanted) {
        classesStale |= record.filtered.remove(setting.wanted);
        record.arrived.insert(setting.wanted);
    } else if (!record.arrived.contains(setting.wanted) && !record.filtered.contains(setting.wanted)) {
        record.filtered.insert(setting.wanted, setting.held);
        classesStale = true;
    }
    if (isUnchosen(widget, widget.value) && setting.held.isEmpty() && drewMessage && !record.complainsWhenUnset) {
        record.complainsWhenUnset = true;
        classesStale = true;
    }
}

} // namespace atlas
