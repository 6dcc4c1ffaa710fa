#include "screen/Reading.h"

#include <algorithm>

namespace atlas {
namespace {

bool onlyNavigates(const Reading& reading, const FoundAction& found)
{
    const Part& part = *found.part;
    const Meanings says(found.action.locator.label);
    if (says.has(Meaning::Leave, Meaning::Link) || part.idSays.has(Meaning::Leave)) {
        return true;
    }
    if (says.has(Meaning::Submit) || part.idSays.has(Meaning::Submit)) {
        return false;
    }
    const QRect& window = reading.layout.window();
    const bool isUpArrow = part.bounds.right() < window.left() + window.width() / 5 && !part.isText &&
                           !reading.layout.isPopUp() &&
                           part.bounds.center().y() < window.top() + std::min(window.width(), window.height()) / 4;
    const bool isEntry = reading.of(part).list >= 0 && !part.is(Widget::Button, Widget::CheckedText, Widget::Radio);
    const bool isWebLink = part.web != nullptr && !part.is(Widget::Button) && !part.node->description.isEmpty() &&
                           !says.has(Meaning::SignIn, Meaning::SignUp);
    const bool aboveForm = !reading.inputs.empty() && part.bounds.bottom() < reading.inputs.front().extent.top() &&
                           !part.is(Widget::Button) && !part.isText && part.bar == nullptr;
    const bool outsideWebForm =
        part.web == nullptr && !reading.inputs.empty() &&
        std::ranges::all_of(reading.inputs, [](const FoundInput& input) { return input.part->web != nullptr; });
    return outsideWebForm || isUpArrow || isEntry || isWebLink || aboveForm ||
           (part.bar != nullptr && says.has(Meaning::MenuEntry));
}

/// A sign-in form links to signing up and the other way round, in the words that submit the other form.
void demoteOtherAccountForm(Reading& reading)
{
    const auto firstSaying = [&](Meaning meaning) -> Action* {
        for (FoundAction& found : reading.actions) {
            Action& action = found.action;
            if (action.kind == ActionKind::Tap && action.role == ActionRole::Button &&
                Meanings(action.locator.label).has(meaning)) {
                return &action;
            }
        }
        return nullptr;
    };
    Action* signIn = firstSaying(Meaning::SignIn);
    Action* signUp = firstSaying(Meaning::SignUp);
    const Meanings title(reading.page.title);
    if (signIn == nullptr || signUp == nullptr || signIn == signUp ||
        (title.has(Meaning::SignIn) && title.has(Meaning::SignUp))) {
        return;
    }
    if (title.has(Meaning::SignIn, Meaning::SignUp)) {
        (title.has(Meaning::SignIn) ? signUp : signIn)->role = ActionRole::Navigation;
    } else if (!onOneLine(signIn->locator.bounds, signUp->locator.bounds) &&
               std::min(signIn, signUp)->locator.bounds.top() > reading.inputs.back().extent.top()) {
        std::max(signIn, signUp)->role = ActionRole::Navigation;
    }
}

/// A form is there to be read by something, so with no other candidate the first button after it is, whatever it says.
void promoteOnlySubmit(Reading& reading)
{
    FoundAction* candidate = nullptr;
    for (FoundAction& found : reading.actions) {
        const Action& action = found.action;
        if (action.kind == ActionKind::Tap && action.role == ActionRole::Button) {
            return;
        }
        const bool follows = action.kind == ActionKind::Tap && action.role == ActionRole::Navigation &&
                             found.part->is(Widget::Button) && !reading.page.leaf &&
                             found.part->bounds.top() > reading.inputs.back().extent.bottom();
        if (candidate == nullptr && follows && !found.part->idSays.has(Meaning::Leave) &&
            !Meanings(action.locator.label).has(Meaning::Leave)) {
            candidate = &found;
        }
    }
    if (candidate != nullptr) {
        candidate->action.role = ActionRole::Button;
    }
}

/// Beside a submit button, the action key at most does the same, which is not worth a second covering array.
void demoteEnterBesideButton(Reading& reading)
{
    for (FoundAction& enter : reading.actions) {
        const auto submits = [&](const FoundAction& other) {
            const Action& action = other.action;
            return action.kind == ActionKind::Tap && action.role == ActionRole::Button &&
                   (reading.inputs.size() > 1 || other.part->is(Widget::Button) ||
                    Meanings(action.locator.label).has(Meaning::Submit, Meaning::SignIn, Meaning::SignUp));
        };
        const auto isItsSearchField = [&](const FoundInput& found) {
            return found.part == enter.part && isSearchField(found);
        };
        if (enter.action.kind == ActionKind::Enter && std::ranges::any_of(reading.actions, submits) &&
            std::ranges::none_of(reading.inputs, isItsSearchField)) {
            enter.action.role = ActionRole::Navigation;
        }
    }
}

} // namespace

void assignRoles(Reading& reading)
{
    for (FoundAction& found : reading.actions) {
        if (found.action.kind == ActionKind::Tap && found.action.role == ActionRole::Button &&
            onlyNavigates(reading, found)) {
            found.action.role = ActionRole::Navigation;
        }
    }
    if (!reading.inputs.empty()) {
        demoteOtherAccountForm(reading);
        promoteOnlySubmit(reading);
        demoteEnterBesideButton(reading);
    }
}

} // namespace atlas
