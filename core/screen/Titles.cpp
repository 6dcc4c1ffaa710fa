#include "screen/Reading.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype longestTitle = 60;

bool couldBeTitle(const Reading& reading, const Part& text)
{
    return reading.of(text).use == Use::None && hasLetter(text.caption) &&
           !text.is(Widget::Button, Widget::CheckedText) && !text.idSays.has(Meaning::PassingId, Meaning::ErrorId) &&
           !text.says.has(Meaning::Loading);
}

const Part* titleOfToolbar(const Reading& reading)
{
    const Part* first = nullptr;
    for (const Part* text : reading.layout.texts()) {
        if (text->bar == nullptr || !couldBeTitle(reading, *text)) {
            continue;
        }
        if (text->idSays.has(Meaning::TitleId) && !text->tappable) {
            return text;
        }
        first = first == nullptr && text->isFreeText() ? text : first;
    }
    // A collapsing toolbar paints its title, and gives it only as its description.
    for (const Part& part : reading.layout.parts()) {
        if (first == nullptr && part.id.contains(u"collapsing") && hasLetter(part.caption)) {
            return &part;
        }
    }
    return first;
}

/// With no toolbar to go by, a title is words that stay at the very top and belong to no control.
const Part* titleAtTop(const Reading& reading)
{
    const QRect& window = reading.layout.window();
    const int barBottom = window.top() + std::min(window.width(), window.height()) / 4;
    for (const Part* text : reading.layout.texts()) {
        const bool fixed = text->scroller == nullptr || text->scroller->is(Widget::Pager);
        // Some bars take a tap as a whole, to scroll to the top.
        const bool inWholeBar = !text->tappable && text->owner != nullptr &&
                                text->owner->bounds.width() == window.width() && text->owner->children.size() > 1;
        if (text->bounds.center().y() < barBottom && fixed && (text->isFreeText() || inWholeBar) &&
            couldBeTitle(reading, *text) && text->web == nullptr && !text->says.has(Meaning::Error)) {
            return text;
        }
    }
    return nullptr;
}

const Part* titleOfPopUp(const Reading& reading)
{
    for (const Part* text : reading.layout.texts()) {
        const bool listed = text->scroller != nullptr && text->scroller->is(Widget::List);
        if (text->idSays.has(Meaning::TitleId) && text->isFreeText() && !listed && hasLetter(text->caption)) {
            return text;
        }
    }
    return nullptr;
}

QString shortened(const QString& text)
{
    if (text.size() <= longestTitle) {
        return text;
    }
    const qsizetype space = text.lastIndexOf(u' ', longestTitle);
    const qsizetype cut =
        space > longestTitle / 2 ? space : longestTitle - (text[longestTitle].isLowSurrogate() ? 1 : 0);
    return text.left(cut) + u'…';
}

QString nameOfPage(const Reading& reading)
{
    QString title = reading.title == nullptr ? QString() : shortened(reading.title->caption);
    const TabStrip* highest = nullptr;
    for (const TabStrip& strip : reading.tabStrips) {
        if (strip.selected != nullptr &&
            (highest == nullptr || strip.selected->bounds.top() < highest->selected->bounds.top())) {
            highest = &strip;
        }
    }
    QString tab = highest == nullptr ? QString() : shortened(captionWithin(*highest->selected));
    if (hasLetter(tab) && !reading.titleInBar) {
        return tab;
    }
    if (hasLetter(tab) && !title.contains(tab) &&
        highest->selected->bounds.top() < reading.layout.window().center().y()) {
        return title + ": " + tab;
    }
    for (const Part& part : reading.layout.parts()) {
        if (!reading.titleInBar && part.is(Widget::Web) && hasLetter(part.node->text) &&
            (title.isEmpty() || part.holds(*reading.title)) && reading.inputs.empty()) {
            return shortened(part.caption);
        }
    }
    return title;
}

} // namespace

void findBarTitle(Reading& reading)
{
    const bool popUp = reading.layout.isPopUp();
    reading.title = popUp ? titleOfPopUp(reading) : titleOfToolbar(reading);
    if (reading.title == nullptr && !popUp) {
        reading.title = titleAtTop(reading);
    }
    if (reading.title != nullptr) {
        reading.titleInBar = true;
        reading.of(*reading.title).use = Use::Title;
    }
}

void findHeading(Reading& reading)
{
    // What heads a picker without a title is the chosen date or time.
    if (reading.hasPicker && reading.layout.isPopUp() &&
        (reading.title == nullptr || hasDigit(reading.title->caption))) {
        reading.title = nullptr;
        reading.titleInBar = false;
        reading.page.title = "Picker";
        return;
    }
    for (const Part* text : reading.layout.texts()) {
        if (reading.title != nullptr) {
            break;
        }
        const bool afterInput =
            !reading.inputs.empty() && reading.inputs.front().input.locator.bounds.top() < text->bounds.top();
        if (afterInput || (reading.of(*text).list >= 0 && reading.of(*text).use == Use::None)) {
            break;
        }
        if (text->isFreeText() && couldBeTitle(reading, *text)) {
            reading.title = text;
            reading.of(*text).use = Use::Title;
        }
    }
    reading.page.title = nameOfPage(reading);
}

} // namespace atlas
