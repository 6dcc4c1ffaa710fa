#include "screen/Reading.h"

#include <QHash>

#include <algorithm>

namespace atlas {
namespace {

constexpr int togglesForADataList = 2;

/// The small controls at a field's ends: show password, clear, the arrow of a drop-down.
std::vector<const Part*> accessoriesOf(const Reading& reading, const Part& field)
{
    std::vector<const Part*> accessories;
    const Part* around = field.parent != nullptr && field.parent->parent != nullptr ? field.parent->parent : &field;
    const QRect reach = field.bounds.adjusted(0, 0, field.bounds.height(), 0);
    for (const Part& part : around->subtree()) {
        const bool isControl = part.tappable || part.node->checkable;
        if (!isControl || part.is(Widget::Field) || !reach.intersects(part.bounds) || part.holds(field) ||
            part.bounds.width() > field.bounds.width() / 3 || !onOneLine(part.bounds, field.bounds) ||
            reading.of(part).use == Use::Tab) {
            continue;
        }
        const Meanings says(captionWithin(part));
        const bool unnamed = !hasLetter(captionWithin(part));
        // A tap that shows a password would put it in the next dump.
        const bool reveals = field.node->password && (unnamed || part.node->checkable);
        const bool isEndIcon = part.idSays.has(Meaning::Accessory) && (unnamed || part.node->checkable);
        if (reveals || isEndIcon || says.has(Meaning::Accessory, Meaning::DropDown, Meaning::Error)) {
            accessories.push_back(&part);
        }
    }
    return accessories;
}

void addDropDown(Reading& reading, const Part& part)
{
    Input& input = addInput(reading, part, InputKind::Choice, Control::DropDown);
    input.value = tidied(part.node->text);
    if (input.value.isEmpty()) {
        input.value = part.size > 1 ? captionWithin(*part.children.back()) : QString();
    } else if (part.size > 1) {
        input.clues.label = captionWithin(*part.children.front());
    }
    if (input.value.isEmpty()) {
        input.value = std::exchange(input.clues.description, {});
    }
    input.clues.placeholder = tidied(part.node->hint);
}

void addField(Reading& reading, const Part& part, bool focusIsReported)
{
    const Node& node = *part.node;
    bool hasArrow = false;
    for (const Part* accessory : accessoriesOf(reading, part)) {
        hasArrow |= accessory->says.has(Meaning::DropDown);
        reading.claim(*accessory, Use::Input);
    }
    // React Native's pickers are a disabled field inside the control that opens them.
    const bool inOpener = !node.enabled && part.owner != nullptr && part.owner->node->enabled &&
                          part.owner->bounds.height() < part.bounds.height() * 3 / 2;
    if (part.is(Widget::Spinner) || hasArrow || inOpener) {
        addDropDown(reading, part);
        if (inOpener) {
            reading.inputs.back().input.enabled = true;
            reading.claim(*part.owner, Use::Input);
        }
        return;
    }
    Input& input = addInput(reading, part, InputKind::Text, Control::TextField);
    // A field that cannot take the focus cannot be typed in. It is also a button, which usually opens a picker.
    if (focusIsReported && node.clickable && node.enabled && !node.focusable) {
        input.enabled = false;
        reading.of(part).use = Use::Opener;
    }
    input.password = node.password;
    input.inputType = node.inputType;
    input.maxLength = node.maxLength;
    input.value = node.text;
    const bool masked = node.password && !hasLetter(QStringView(node.text).chopped(node.text.isEmpty() ? 0 : 1));
    input.clues.placeholder = tidied(!node.hint.isEmpty() ? node.hint : masked ? QString() : node.text);
}

void addWheel(Reading& reading, const Part& part)
{
    Input& input = addInput(reading, part, InputKind::Choice, Control::Wheel);
    reading.hasPicker = true;
    for (const Part* child : part.children) {
        if (!child->caption.isEmpty()) {
            input.options.push_back({child->caption, child->bounds});
        }
        input.value = child->bounds.contains(part.bounds.center()) ? child->caption : input.value;
    }
}

void addSlider(Reading& reading, const Part& part)
{
    Input& input = addInput(reading, part, InputKind::Slider, Control::Slider);
    input.value = tidied(part.node->text);
    if (hasDigit(input.clues.description)) {
        input.value = std::exchange(input.clues.description, {});
    }
}

/// The name that keys an input. Typed text, hints (which one driver lacks) and a slider's reading stay out of it.
QString steadyNameOf(const Input& input)
{
    QString name = input.clues.label.isEmpty() ? input.clues.description : input.clues.label;
    if (input.kind == InputKind::Slider) {
        name.removeIf([](QChar character) { return character.isDigit(); });
    }
    return keyWords(name);
}

QString keyOf(const Reading& reading, const FoundInput& found, bool idIsUnique)
{
    const Input& input = found.input;
    QString id = idName(input.locator.resourceId);
    if (input.kind == InputKind::Toggle && reading.inData(*found.part) &&
        reading.lists[reading.of(*found.part).list].kind == ListKind::Data) {
        return "row/" + (id.isEmpty() ? nameOf(input.kind) : id);
    }
    if (!id.isEmpty() && idIsUnique && !input.locator.resourceId.startsWith(u"android:") &&
        reading.of(*found.part).list < 0) {
        return id;
    }
    const QString name = steadyNameOf(input);
    return !name.isEmpty() ? name : !id.isEmpty() ? id : input.password ? "password" : nameOf(input.kind);
}

std::array<int, namesOf(InputKind{}).size()> tallestOfEachKind(const Reading& reading)
{
    std::array<int, namesOf(InputKind{}).size()> tallest{};
    for (const FoundInput& found : reading.inputs) {
        int& height = tallest[static_cast<std::size_t>(found.input.kind)];
        height = std::max(height, found.extent.height());
    }
    return tallest;
}

/// An input that the edge of the scroll area has cut, along with its label, is better met after the next scroll.
bool isNamelessStub(const Reading& reading, const FoundInput& found, int fullHeight)
{
    const Input& input = found.input;
    const QRect& area = reading.page.scrollArea;
    const bool atEdge = !area.isEmpty() && (found.extent.top() <= area.top() || found.extent.bottom() >= area.bottom());
    const bool nameless =
        input.clues.label.isEmpty() && input.clues.placeholder.isEmpty() && input.clues.description.isEmpty();
    return atEdge && nameless && input.kind != InputKind::Choice && found.extent.height() * 5 < fullHeight * 4;
}

QString labelOf(const Reading& reading, const Input& input)
{
    const Clues& clues = input.clues;
    // A page that asks for one thing says what in its title.
    const bool titled = reading.inputs.size() == 1 && (reading.layout.isPopUp() || clues.title.endsWith(u'?') ||
                                                       Meanings(clues.title).has(Meaning::FieldName));
    for (const QString& name : {clues.label, clues.placeholder, clues.description, titled ? clues.title : QString()}) {
        if (hasLetter(name)) {
            return name.left(120);
        }
    }
    return wordsOfId(idName(input.locator.resourceId));
}

} // namespace

Input& addInput(Reading& reading, const Part& part, InputKind kind, Control control)
{
    const Node& node = *part.node;
    Input input{.locator = {.resourceId = node.resourceId, .className = node.className, .bounds = part.bounds},
                .kind = kind,
                .control = control,
                .node = part.index,
                .enabled = node.enabled,
                .clues = {.description = tidied(node.description)}};
    reading.claim(part, Use::Input);
    return reading.inputs.emplace_back(std::move(input), &part, part.bounds).input;
}

void addToggle(Reading& reading, const Part& part)
{
    const Part& row = rowAround(part, reading.layout.window());
    // Compose gives its switches no class, but puts them at the end of the line, where a checkbox leads it.
    const bool trails = shortClassName(*part.node) == u"View" && part.caption.isEmpty() && part.size == 1 &&
                        part.bounds.left() > reading.layout.window().center().x();
    const bool savesItself =
        part.is(Widget::Switch) || trails || (part.parent != nullptr && part.parent->idSays.has(Meaning::MenuId));
    Input& input = addInput(reading, part, InputKind::Toggle, savesItself ? Control::Switch : Control::Checkbox);
    input.value = part.node->checked ? QStringLiteral("true") : QStringLiteral("false");
    if (!part.says.has(Meaning::SwitchState) && hasLetter(captionWithin(part))) {
        input.clues.label = captionWithin(part);
        // Up to Android 10 a switch's text ends in its state.
        const qsizetype space = input.clues.label.lastIndexOf(u' ');
        const QString last = input.clues.label.sliced(space + 1);
        if (part.is(Widget::Switch) && space > 0 && last.isUpper() && Meanings(last).has(Meaning::SwitchState)) {
            input.clues.label.truncate(space);
        }
    }
    // A tap on the row only flips the toggle, unless the toggle takes taps of its own.
    if (part.owner != nullptr && row.holds(*part.owner) && !part.node->clickable) {
        reading.of(*part.owner).use = Use::Input;
    }
}

const Part& rowAround(const Part& input, const QRect& window)
{
    const Part* row = &input;
    while (row->parent != nullptr && !row->parent->is(Widget::List, Widget::RadioGroup, Widget::Scroller) &&
           row->parent->bounds.height() < std::max(window.width(), window.height()) / 4 &&
           std::ranges::none_of(row->parent->subtree(),
                                [&](const Part& part) { return part.isInput() && !input.holds(part); })) {
        row = row->parent;
    }
    return *row;
}

void findInputs(Reading& reading)
{
    const auto parts = reading.layout.parts();
    const bool focusIsReported = std::ranges::any_of(parts, [](const Part& part) { return part.node->focusable; });
    const auto isNew = [&](const Part& part) {
        return reading.of(part).use == Use::None && reading.inputs.size() < maxPageInputs;
    };
    // Fields come first, so that they claim their own show-password toggles.
    for (const Part& part : parts) {
        if (part.is(Widget::NumberPicker) && isNew(part)) {
            addWheel(reading, part);
        } else if (part.is(Widget::Field, Widget::Spinner) && isNew(part)) {
            addField(reading, part, focusIsReported);
        }
    }
    QHash<int, int> togglesByList;
    for (const Part& part : parts) {
        if (part.is(Widget::Slider) && isNew(part)) {
            addSlider(reading, part);
        } else if (part.is(Widget::Checkbox, Widget::Switch) && isNew(part)) {
            const int list = reading.of(part).list;
            addToggle(reading, part);
            if (list >= 0 && reading.lists[list].kind == ListKind::Data &&
                ++togglesByList[list] > togglesForADataList) {
                reading.inputs.pop_back();
            }
        }
    }
    std::ranges::stable_sort(reading.inputs, readsBefore, &FoundInput::extent);
    reading.inputs.resize(std::min(reading.inputs.size(), maxPageInputs));
}

void finishInputs(Reading& reading)
{
    std::erase_if(reading.inputs, [&, tallest = tallestOfEachKind(reading)](const FoundInput& found) {
        return isNamelessStub(reading, found, tallest[static_cast<std::size_t>(found.input.kind)]);
    });
    std::vector<Locator*> locators;
    for (FoundInput& found : reading.inputs) {
        Input& input = found.input;
        const auto sharesId = [&](const FoundInput& other) {
            return other.input.locator.resourceId == input.locator.resourceId;
        };
        input.clues.title = reading.page.title;
        input.locator.label = labelOf(reading, input);
        if (input.locator.key.isEmpty()) {
            input.locator.key = keyOf(reading, found, std::ranges::count_if(reading.inputs, sharesId) == 1);
        }
        locators.push_back(&input.locator);
    }
    numberRepeatedKeys(locators);
}

bool isSearchField(const FoundInput& found)
{
    const Clues& clues = found.input.clues;
    return found.input.control == Control::TextField &&
           (found.part->idSays.has(Meaning::Search) || found.part->bar != nullptr ||
            Meanings(clues.label + u' ' + clues.placeholder + u' ' + clues.description).has(Meaning::Search));
}

QString keyWords(const QString& label)
{
    return gistOf(label).left(48).replace(u' ', u'-');
}

void numberRepeatedKeys(const std::vector<Locator*>& locators)
{
    QHash<QString, int> uses;
    for (Locator* locator : locators) {
        locator->key.remove(u'#');
        if (const int use = ++uses[locator->key]; use > 1) {
            locator->key += u'#' + QString::number(use);
        }
    }
}

} // namespace atlas
