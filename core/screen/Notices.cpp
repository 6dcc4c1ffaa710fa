#include "screen/Reading.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype longestNotice = 160;

bool hasErrorId(const Part& text)
{
    const Part* wrapper = text.parent != nullptr && text.parent->size <= 3 ? text.parent : &text;
    return text.idSays.has(Meaning::ErrorId) || wrapper->idSays.has(Meaning::ErrorId);
}

/// Whether its wording may make it a notice: it is short, and neither a control, data nor standing advice.
bool mayWarn(const Reading& reading, const Part& text)
{
    // Compose puts a field's supporting text inside the field, under its label.
    const bool supportsField =
        text.owner != nullptr && text.owner->is(Widget::Field) && text.bounds.top() > text.owner->bounds.center().y();
    const bool isFree = reading.of(text).use == Use::None && text.isFreeText() && !reading.inData(text);
    return (isFree || supportsField) && text.caption.size() <= longestNotice && !text.says.has(Meaning::Remark) &&
           !text.idSays.has(Meaning::HelperId) && !text.caption.startsWith(u'*') && !text.caption.endsWith(u'?');
}

int inputNamedBy(const Reading& reading, const QString& notice)
{
    const QString words = foldedWords(notice);
    int named = -1;
    qsizetype longest = 1;
    for (int index = 0; index < std::ssize(reading.inputs); ++index) {
        const QString name = foldedWords(reading.inputs[index].input.locator.label);
        const bool found =
            !name.isEmpty() &&
            (isIdeograph(name[0]) ? words.contains(name) : QString(u' ' + words + u' ').contains(u' ' + name + u' '));
        if (found && name.size() > longest) {
            named = index;
            longest = name.size();
        }
    }
    return named;
}

} // namespace

void findErrors(Reading& reading)
{
    const auto isFirstText = [&](const Part* text) {
        return reading.title == nullptr && text == reading.layout.texts().front();
    };
    for (const Part* text : reading.layout.texts()) {
        const bool byId = hasErrorId(*text) && !text->idSays.has(Meaning::HelperId) && hasLetter(text->caption) &&
                          !text->is(Widget::Button) && text != reading.title && !reading.inData(*text);
        // With no form on the page, "Payment failed" at its top is what the page is about.
        const bool byWording =
            text->says.has(Meaning::Error) && mayWarn(reading, *text) && !(reading.inputs.empty() && isFirstText(text));
        if (byId || byWording) {
            reading.of(*text).use = Use::Notice;
        }
    }
}

void findDemands(Reading& reading)
{
    const auto first =
        std::ranges::find(reading.inputs, nullptr, [](const FoundInput& found) { return found.part->bar; });
    for (const Part* text : reading.layout.texts()) {
        if (first != reading.inputs.end() && text->says.has(Meaning::Demand) && mayWarn(reading, *text) &&
            reading.of(*text).list < 0 && text->bounds.top() > first->extent.center().y()) {
            reading.of(*text).use = Use::Notice;
        }
    }
}

void collectNotices(Reading& reading)
{
    std::vector<Notice>& notices = reading.page.notices;
    for (int index = 0; index < std::ssize(reading.inputs); ++index) {
        if (const QString error = tidied(reading.inputs[index].part->node->error); !error.isEmpty()) {
            notices.push_back({error, index});
        }
    }
    for (const Part* text : reading.layout.texts()) {
        if (reading.of(*text).use != Use::Notice) {
            continue;
        }
        const int above = inputAbove(reading, *text);
        const int named = inputNamedBy(reading, text->caption);
        // An error for the whole form sits under its last input, whichever one it is about.
        const bool underLast = above + 1 == std::ssize(reading.inputs);
        const Notice notice{text->caption, above < 0 || (underLast && named >= 0) ? named : above};
        const auto repeats = [&](const Notice& other) {
            return other.text == notice.text && other.input == notice.input;
        };
        if (std::ranges::none_of(notices, repeats) && notices.size() < maxPageInputs) {
            notices.push_back(notice);
        }
    }
}

} // namespace atlas
