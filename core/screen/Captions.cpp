#include "screen/Reading.h"

#include <algorithm>
#include <limits>

namespace atlas {
namespace {

constexpr qsizetype longestCaption = 80;
constexpr std::size_t neighboursKept = 3;

bool couldBeCaption(const Reading& reading, const Part& text, const Part& input)
{
    // A web page's <label> takes taps, and so does the row around a toggle.
    const bool inOtherControl =
        text.owner != nullptr && !text.owner->holds(input) && (text.web == nullptr || text.owner->is(Widget::Button));
    return reading.of(text).use == Use::None && hasLetter(text.caption) && !text.is(Widget::Button) &&
           !inOtherControl &&
           !(text.says.has(Meaning::Link) && (text.tappable || text.owner != nullptr) && text.web != nullptr) &&
           (text.bar == nullptr) == (input.bar == nullptr);
}

bool isSentence(const QString& text)
{
    return text.endsWith(u'。') || (text.endsWith(u'.') && text.count(u' ') > 3);
}

/// Compose draws a field's label within it, and web pages float one over it.
const Part* textWithin(const Reading& reading, const FoundInput& found)
{
    for (const Part* text : reading.layout.texts()) {
        const bool isChild =
            found.part->holds(*text) && reading.of(*text).use == Use::Input && text->owner == found.part;
        const bool floats =
            found.extent.contains(text->bounds.center()) && couldBeCaption(reading, *text, *found.part) &&
            text->bounds.left() < found.extent.center().x() && text->bounds.height() <= found.extent.height() * 3 / 2;
        if ((isChild && hasLetter(text->caption)) || floats) {
            return text;
        }
    }
    // The support library's TextInputLayout holds the hint itself.
    const Part* wrapper = found.part->parent;
    for (int level = 0; level < 2 && wrapper != nullptr; ++level, wrapper = wrapper->parent) {
        if (wrapper->isText && wrapper->bounds.height() < found.extent.height() * 3 &&
            couldBeCaption(reading, *wrapper, *found.part)) {
            return wrapper;
        }
    }
    return nullptr;
}

const Part* textAbove(const Reading& reading, const FoundInput& found)
{
    const QRect& input = found.extent;
    const Part* nearest = nullptr;
    for (const Part* text : reading.layout.texts()) {
        if (text->bounds.top() >= input.top()) {
            break;
        }
        if (text->bounds.center().y() < input.top() && inOneColumn(text->bounds, input) &&
            couldBeCaption(reading, *text, *found.part) &&
            (nearest == nullptr || !onOneLine(nearest->bounds, text->bounds))) {
            nearest = text;
        }
    }
    if (nearest == nullptr || nearest->caption.size() > longestCaption || nearest->idSays.has(Meaning::HelperId) ||
        isSentence(nearest->caption)) {
        return nullptr;
    }
    const int gap = gapBetween(nearest->bounds, input);
    const auto comesBetween = [&](const FoundInput& other) {
        return other.extent.top() > nearest->bounds.center().y() && other.extent.center().y() < input.top() &&
               inOneColumn(other.extent, input);
    };
    if (gap > nearest->bounds.height() * 3 / 2 || std::ranges::any_of(reading.inputs, comesBetween)) {
        return nullptr;
    }
    // Words that cling to the input above are its error or its advice.
    if (const int above = inputAbove(reading, *nearest); above >= 0) {
        const int upperGap = gapBetween(reading.inputs[above].extent, nearest->bounds);
        const bool demands = nearest->says.has(Meaning::Demand) && reading.inputs[above].input.clues.label.isEmpty();
        if (upperGap + nearest->bounds.height() / 8 < gap || demands) {
            return nullptr;
        }
    }
    return nearest;
}

const Part* textOfRow(const Reading& reading, const FoundInput& found)
{
    const Part& row = rowAround(*found.part, reading.layout.window());
    const bool isRow = row.tappable || reading.of(row).row == &row;
    for (const Part& part : isRow ? row.subtree() : std::span<const Part>()) {
        if (part.isText && couldBeCaption(reading, part, *found.part)) {
            return &part;
        }
    }
    return nullptr;
}

const Part* captionOf(const Reading& reading, const FoundInput& found)
{
    const auto beside = [&](Side side) { return textBeside(reading, *found.part, found.extent, side); };
    const Part* text = nullptr;
    if (found.input.kind == InputKind::Toggle) {
        // The caption of a line with a field and a toggle on it is the field's.
        if (std::ranges::any_of(reading.inputs, [&](const FoundInput& other) {
                return other.input.kind == InputKind::Text && onOneLine(other.extent, found.extent);
            })) {
            return nullptr;
        }
        const bool leads = found.extent.center().x() < reading.layout.window().center().x();
        text = textOfRow(reading, found);
        text = text != nullptr ? text : beside(leads ? Side::Right : Side::Left);
        text = text != nullptr ? text : beside(leads ? Side::Left : Side::Right);
    } else {
        text = found.input.control == Control::TextField ? textWithin(reading, found) : nullptr;
        text = text != nullptr ? text : beside(Side::Left);
    }
    return text != nullptr ? text : textAbove(reading, found);
}

QStringList neighboursOf(const Reading& reading, const FoundInput& found)
{
    const QRect& input = found.extent;
    std::vector<std::pair<int, const Part*>> near;
    for (const Part* text : reading.layout.texts()) {
        const Use use = reading.of(*text).use;
        const QRect& bounds = text->bounds;
        // What follows a field says less about it than what leads to it.
        const int vertical = std::max({0, gapBetween(bounds, input), 2 * gapBetween(input, bounds)});
        const int distance = vertical + std::max({0, input.left() - bounds.right(), bounds.left() - input.right()}) / 2;
        if ((use == Use::None || use == Use::Title) &&
            distance < std::min(input.height() * 3, reading.layout.window().height() / 4)) {
            near.emplace_back(distance, text);
        }
    }
    std::ranges::sort(near);
    QStringList neighbours;
    for (const auto& [distance, text] : std::span(near).first(std::min(near.size(), neighboursKept))) {
        neighbours << text->caption.left(2 * longestCaption);
    }
    return neighbours;
}

/// The first words of a page are its heading, unless the fields below have captions too.
bool isHeading(const Reading& reading, const Part& text, const std::vector<const Part*>& captions)
{
    const auto& texts = reading.layout.texts();
    const auto first = std::ranges::find_if(texts, &Part::isFreeText);
    const FoundInput& found = reading.inputs.front();
    return reading.title == nullptr && first != texts.end() && *first == &text &&
           text.bounds.center().y() < found.extent.top() && !reading.scrolled && !text.says.has(Meaning::FieldName) &&
           !text.caption.endsWith(u':') &&
           std::all_of(captions.begin() + 1, captions.end(), [](const Part* other) { return other == nullptr; });
}

} // namespace

const Part* textBeside(const Reading& reading, const Part& part, const QRect& bounds, Side side)
{
    const auto distanceTo = [&](const QRect& other) {
        const bool onSide =
            side == Side::Left ? other.center().x() < bounds.left() : other.center().x() > bounds.right();
        const int distance = side == Side::Left ? bounds.left() - other.right() : other.left() - bounds.right();
        return onSide && onOneLine(other, bounds) ? std::max(distance, 0) : std::numeric_limits<int>::max();
    };
    const Part* nearest = nullptr;
    for (const Part* text : reading.layout.texts()) {
        // Of a title and the summary under it, the title is wanted, and it comes first.
        if (distanceTo(text->bounds) < std::numeric_limits<int>::max() && couldBeCaption(reading, *text, part) &&
            (nearest == nullptr ||
             (distanceTo(text->bounds) < distanceTo(nearest->bounds) && !inOneColumn(text->bounds, nearest->bounds)))) {
            nearest = text;
        }
    }
    const auto comesBetween = [&](const FoundInput& other) {
        return other.part != &part && other.input.kind == InputKind::Text &&
               distanceTo(other.extent) < distanceTo(nearest->bounds);
    };
    return nearest == nullptr || std::ranges::any_of(reading.inputs, comesBetween) ? nullptr : nearest;
}

int inputAbove(const Reading& reading, const Part& text)
{
    int nearest = -1;
    int least = text.bounds.height() * 3 / 2;
    for (int index = 0; index < std::ssize(reading.inputs); ++index) {
        const FoundInput& found = reading.inputs[index];
        const int gap = std::max(0, gapBetween(found.extent, text.bounds));
        if (text.bounds.top() > found.extent.center().y() && inOneColumn(found.extent, text.bounds) && gap < least) {
            nearest = index;
            least = gap;
        }
    }
    return nearest;
}

QString captionOfControl(const Reading& reading, const Part& control)
{
    const FoundInput standIn{.part = &control, .extent = control.bounds};
    const Part* text = textBeside(reading, control, control.bounds, Side::Left);
    text = text != nullptr ? text : textAbove(reading, standIn);
    return text != nullptr && text->caption.size() <= longestCaption / 2 && !hasDigit(text->caption) ? text->caption
                                                                                                     : QString();
}

void captionInputs(Reading& reading)
{
    std::vector<const Part*> captions;
    for (FoundInput& found : reading.inputs) {
        const Part* text = found.input.clues.label.isEmpty() ? captionOf(reading, found) : nullptr;
        captions.push_back(text);
        if (text != nullptr) {
            found.input.clues.label = text->caption;
            found.input.clues.labelInside = found.extent.contains(text->bounds.center());
            reading.of(*text).use = Use::Label;
            if (text->web != nullptr && text->owner != nullptr && text->owner->size <= 2) {
                reading.claim(*text->owner, Use::Label);
            }
        }
    }
    if (!captions.empty() && captions.front() != nullptr && isHeading(reading, *captions.front(), captions)) {
        reading.inputs.front().input.clues.label.clear();
        reading.of(*captions.front()).use = Use::None;
    }
    for (FoundInput& found : reading.inputs) {
        found.input.clues.neighbours = neighboursOf(reading, found);
    }
}

} // namespace atlas
