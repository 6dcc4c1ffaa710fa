#include "screen/Reading.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr std::size_t numbersOnAClock = 12;
constexpr std::size_t mostRadioButtons = 1000;

bool isSmallNumber(const QString& text)
{
    return !text.isEmpty() && text.size() <= 2 && std::ranges::all_of(text, [](QChar unit) { return unit.isDigit(); });
}

/// The days of a calendar and the hours of a clock face are one choice, for which the first, middle and last stand.
void readNumberGrid(Reading& reading, const Part& grid)
{
    std::vector<Option> numbers;
    QString chosen;
    for (const Part* cell : grid.children) {
        const QString caption = cell->size <= 3 ? captionWithin(*cell) : QString();
        if (isSmallNumber(caption) && cell->node->enabled &&
            (cell->tappable || cell->node->focusable || grid.tappable)) {
            numbers.push_back({caption, cell->bounds});
            chosen = cell->node->checked || cell->node->selected ? caption : chosen;
        }
    }
    const auto besideFirst = [&](const Option& cell) { return !inOneColumn(cell.bounds, numbers.front().bounds); };
    if (numbers.size() < numbersOnAClock || std::ranges::none_of(numbers, besideFirst)) {
        return;
    }
    Input& input = addInput(reading, grid, InputKind::Choice, Control::RadioGroup);
    input.options = {numbers.front(), numbers[numbers.size() / 2], numbers.back()};
    input.value = chosen;
    input.locator.key = "number";
    reading.hasPicker = true;
}

/// The digit on a key such as "7" or "7 PQRS", or -1.
int digitOf(const Part& key)
{
    if (!key.tappable || key.size > 6 || key.isInput()) {
        return -1;
    }
    const auto captioned =
        std::ranges::find_if(key.subtree(), [](const Part& part) { return !part.caption.isEmpty(); });
    if (captioned == key.subtree().end()) {
        return -1;
    }
    const QString& caption = captioned->caption;
    return caption.size() <= 7 && !hasDigit(QStringView(caption).sliced(1)) ? caption[0].digitValue() : -1;
}

void readKeypad(Reading& reading)
{
    std::array<const Part*, 10> keys{};
    for (const Part& part : reading.layout.parts()) {
        const int digit = reading.of(part).use == Use::Input ? -1 : digitOf(part);
        if (digit >= 0) {
            keys[digit] = &part;
        }
    }
    if (std::ranges::count(keys, nullptr) > 0 || inOneColumn(keys[1]->bounds, keys[3]->bounds)) {
        return;
    }
    std::vector<Option> options;
    QRect pad;
    for (const Part* key : keys) {
        options.push_back({QString::number(options.size()), key->bounds});
        pad |= key->bounds;
        reading.claim(*key, Use::Input);
    }
    QString shown;
    for (const Part& part : reading.layout.parts()) {
        const bool erases =
            part.idSays.has(Meaning::Erase) || part.says.has(Meaning::Erase) || part.caption == eraseKey;
        const bool near = part.bounds.width() <= keys[0]->bounds.width() * 3 / 2 && part.caption.size() < 12;
        if (erases && near && part.tappable && options.size() == keys.size()) {
            options.push_back({eraseKey.toString(), part.bounds});
            reading.claim(part, Use::Input);
        } else if (part.isFreeText() && part.bounds.bottom() <= pad.top() && !hasLetter(part.caption)) {
            shown = part.caption;
        }
    }
    // Beside a field that takes typing, the keys are only its keyboard.
    if (std::ranges::any_of(reading.layout.parts(), [](const Part& part) {
            return part.is(Widget::Field) && part.node->focusable && part.node->enabled;
        })) {
        return;
    }
    Input& input = addInput(reading, *keys[1], InputKind::Text, Control::Keypad);
    input.locator = {.key = "keypad", .className = keys[1]->node->className, .bounds = pad};
    input.options = std::move(options);
    input.value = shown;
}

struct RadioButton {
    const Part* part = nullptr;
    const Part* row = nullptr;
    const Part* group = nullptr;
    Option option;
    QRect extent; ///< With its label.
};

RadioButton readRadioButton(Reading& reading, const Part& part)
{
    const Part& row = rowAround(part, reading.layout.window());
    RadioButton button{&part, &row, row.parent, {captionWithin(part), part.bounds}, part.bounds};
    for (const Part* above = part.parent; above != nullptr; above = above->parent) {
        if (above->is(Widget::RadioGroup, Widget::List)) {
            button.group = above;
            break;
        }
    }
    const bool rowIsOption = row.tappable || onOneLine(row.bounds, part.bounds);
    if (button.option.label.isEmpty() && rowIsOption && !captionWithin(row).isEmpty()) {
        button.option.label = captionWithin(row);
        button.extent = row.bounds;
        reading.claim(row, Use::Input);
    }
    for (const Side side : {Side::Right, Side::Left}) {
        if (const Part* text = button.option.label.isEmpty() ? textBeside(reading, part, part.bounds, side) : nullptr) {
            button.option.label = text->caption;
            button.extent |= text->bounds;
            reading.claim(*text, Use::Input);
        }
    }
    reading.claim(row.tappable ? row : part, Use::Input);
    return button;
}

/// Where no RadioGroup says which buttons belong together, a caption or another input between two of them parts them.
bool startsNewGroup(const Reading& reading, const std::vector<RadioButton>& group, const RadioButton& next)
{
    const RadioButton& last = group.back();
    if (last.group != next.group) {
        return true;
    }
    if (next.group != nullptr && next.group->is(Widget::RadioGroup)) {
        return false;
    }
    const auto clashes = [&](const RadioButton& earlier) {
        return (earlier.part->node->checked && next.part->node->checked) ||
               (!next.option.label.isEmpty() && earlier.option.label == next.option.label);
    };
    const auto parts = [&](const Part& between) {
        const bool isCaption = between.isText && between.bounds.left() < std::max(last.part->bounds.center().x(),
                                                                                  next.part->bounds.center().x());
        return reading.of(between).use == Use::None && (isCaption || between.isInput());
    };
    return std::ranges::any_of(group, clashes) || std::any_of(last.part, next.part, parts);
}

void addRadioGroup(Reading& reading, const std::vector<RadioButton>& buttons)
{
    const Part* group = buttons.front().group;
    const bool whole = group != nullptr && group->is(Widget::RadioGroup, Widget::List);
    Input& input = addInput(reading, *buttons.front().part, InputKind::Choice, Control::RadioGroup);
    QRect extent;
    input.enabled = false;
    for (const RadioButton& button : buttons) {
        const Node& node = *button.part->node;
        input.options.push_back(button.option);
        if (button.option.label.isEmpty()) {
            input.options.back().label = QString::number(input.options.size());
        }
        input.value = node.checked || (node.selected && !node.checkable) ? input.options.back().label : input.value;
        input.enabled |= node.enabled;
        extent |= button.extent;
    }
    input.locator.resourceId = whole ? group->node->resourceId : QString();
    input.locator.className = whole ? group->node->className : input.locator.className;
    input.locator.bounds = whole ? group->bounds : extent;
    input.node = whole ? group->index : input.node;
    input.clues.description = whole ? tidied(group->node->description) : QString();
    reading.inputs.back().extent = extent;
}

/// In a dialog with nothing to confirm it, tapping a choice closes the dialog, so its choices are actions.
bool choosingCloses(const Reading& reading)
{
    return reading.layout.isPopUp() && std::ranges::none_of(reading.layout.parts(), [](const Part& part) {
               const bool listed = part.scroller != nullptr && part.scroller->is(Widget::List);
               const bool isPush = part.is(Widget::Button) || (part.tappable && part.says.has(Meaning::Submit));
               return isPush && !listed && !part.idSays.has(Meaning::Leave) &&
                      !Meanings(captionWithin(part)).has(Meaning::Leave);
           });
}

} // namespace

void findNumberPads(Reading& reading)
{
    for (const Part& part : reading.layout.parts()) {
        if (part.children.size() >= numbersOnAClock && reading.of(part).use != Use::Input) {
            readNumberGrid(reading, part);
        }
    }
    readKeypad(reading);
}

void findRadioGroups(Reading& reading)
{
    const auto parts = reading.layout.parts();
    const bool closes = choosingCloses(reading);
    // Single-choice and multiple-choice lists have the same class of row.
    const bool singleChoice = std::ranges::count_if(parts, [](const Part& part) {
                                  return part.is(Widget::CheckedText) && part.node->checked;
                              }) < 2;
    std::vector<RadioButton> buttons;
    for (const Part& part : parts) {
        if (!part.is(Widget::Radio, Widget::CheckedText) || reading.of(part).use != Use::None ||
            buttons.size() + reading.inputs.size() >= mostRadioButtons) {
            continue;
        }
        const bool inSpinner = part.owner != nullptr && part.owner->is(Widget::Spinner);
        const bool isEntry =
            part.is(Widget::CheckedText) && (!part.node->checkable || part.idSays.has(Meaning::MenuId));
        const bool listed = reading.of(part).list >= 0;
        if (inSpinner || isEntry || (closes && listed)) {
            continue;
        }
        if (part.is(Widget::Radio) || (singleChoice && listed)) {
            buttons.push_back(readRadioButton(reading, part));
        } else {
            addToggle(reading, part);
        }
    }
    std::vector<RadioButton> group;
    for (const RadioButton& button : buttons) {
        if (!group.empty() && startsNewGroup(reading, group, button)) {
            addRadioGroup(reading, std::exchange(group, {}));
        }
        group.push_back(button);
    }
    if (!group.empty()) {
        addRadioGroup(reading, group);
    }
}

} // namespace atlas
