#include "android/Hands.h"

#include "android/Typing.h"
#include "base/Hash.h"
#include "base/Overloaded.h"
#include "base/Text.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr int longPressMilliseconds = 800;

/// About a pixel a millisecond, at which a list hardly moves on after the finger lifts.
int swipeMilliseconds(const gesture::Swipe& swipe)
{
    return std::clamp((swipe.to - swipe.from).manhattanLength(), 300, 1500);
}

} // namespace

const Node* targetAt(const Tree& tree, QPoint at)
{
    const auto found = std::find_if(tree.nodes.rbegin(), tree.nodes.rend(), [&](const Node& node) {
        return node.bounds.contains(at) && (node.clickable || node.checkable || isTextField(node));
    });
    return found == tree.nodes.rend() ? nullptr : &*found;
}

void Hands::perform(const Gesture& gesture, const Tree& screen, const QString& owner)
{
    m_keyboard.hideIfShown();
    std::visit(Overloaded{
                   [&](const gesture::Tap& each) { tap(each.at, targetAt(screen, each.at)); },
                   [&](const gesture::LongPress& each) { swipe(each.at, each.at, longPressMilliseconds); },
                   [&](const gesture::Swipe& each) { swipe(each.from, each.to, swipeMilliseconds(each)); },
                   [&](const gesture::Type& each) { type(each, screen, owner); },
                   [&](const gesture::Enter& each) {
                       focusField(each.at, targetAt(screen, each.at));
                       m_handset.press(Key::Enter);
                       m_keyboard.letClose();
                   },
                   [&](const gesture::Back&) {
                       m_handset.press(Key::Back);
                       m_keyboard.mayShow();
                   },
               },
               gesture);
}

bool Hands::hasFocus(const QString& owner)
{
    Clock& clock = m_handset.clock();
    const Duration deadline = clock.now() + 1s;
    Focus focus = m_handset.focus();
    while (focus.window.isEmpty() && clock.now() < deadline) {
        clock.wait(100ms);
        focus = m_handset.focus();
    }
    return focus.belongsTo(owner);
}

void Hands::tap(QPoint at, const Node* target)
{
    if (target != nullptr && isTextField(*target)) {
        focusField(at, target);
        return;
    }
    m_handset.tap(at);
    if (target == nullptr || !target->checkable) {
        m_keyboard.mayShow();
    }
}

/// The keyboard is also the sign that the field is ready: web and Flutter fields drop keys that come before it.
void Hands::focusField(QPoint at, const Node* field)
{
    m_handset.tap(at);
    const Hash place = Hash().add(field != nullptr ? field->resourceId : QString()).add(at.x()).add(at.y());
    m_keyboard.awaitShown(place.value(), m_handset.clock().now());
    m_keyboard.mayShow();
}

void Hands::swipe(QPoint from, QPoint to, int milliseconds)
{
    m_handset.input(
        QString("swipe %1 %2 %3 %4 %5").arg(from.x()).arg(from.y()).arg(to.x()).arg(to.y()).arg(milliseconds));
    m_keyboard.mayShow();
}

void Hands::type(const gesture::Type& typing, const Tree& screen, const QString& owner)
{
    const Node* field = targetAt(screen, typing.at);
    Resident* resident = mayUseResident(typing) ? m_handset.resident() : nullptr;
    const bool canBeSet = resident != nullptr && !typing.secret && field != nullptr && isTextField(*field) &&
                          field->focusable && !isSecondAttempt(typing, *field);
    if (canBeSet && m_handset.isDealtWith(resident->setText(screen, *field, typing.text))) {
        return;
    }
    focusField(typing.at, field);
    if (typing.secret && !hasFocus(owner)) {
        m_handset.disturb();
        return;
    }
    if (resident != nullptr && m_handset.isDealtWith(resident->setFocusedText(typing.text))) {
        return;
    }
    clearField(typing.oldLength, field);
    if (isTypable(typing.text)) {
        runInputs(typingInputs(typing.text), typing.secret);
    } else {
        m_handset.note(tr("The stock driver types only ASCII, so a field that should hold other text was left empty."));
    }
}

/// The server takes a final backslash and n for Enter, and copies what it types to the phone's log.
bool Hands::mayUseResident(const gesture::Type& typing)
{
    if (m_handset.resident() == nullptr || typing.text.endsWith("\\n") || (typing.secret && isTypable(typing.text))) {
        return false;
    }
    if (typing.secret) {
        m_handset.note(tr("A secret that is not ASCII had to be typed by the resident driver, which copies it to the "
                          "phone's log. 'adb logcat -c' erases that."));
    }
    return true;
}

/// A Flutter field without the focus accepts its text and drops it, so the second attempt taps the field first.
bool Hands::isSecondAttempt(const gesture::Type& typing, const Node& field)
{
    const std::uint64_t setting = Hash().add(typing.at.x()).add(typing.at.y()).add(field.text).add(typing.text).value();
    const bool isKnown = m_settings.contains(setting);
    m_settings << setting;
    return isKnown;
}

void Hands::clearField(int length, const Node* field)
{
    // Before API 33 the combination types an "a".
    if (length > 8 && m_selectsAll && m_handset.info().apiLevel >= 33) {
        // Silence means success. Even after a mere warning, deleting key by key is the safe way.
        m_selectsAll = m_handset.input("keycombination 113 29").isEmpty();
        if (m_selectsAll) {
            m_handset.press(Key::Delete);
            return;
        }
    }
    const bool mayWrap = length > 24 || (field != nullptr && field->text.contains('\n'));
    runInputs(deletingInputs(length, mayWrap));
}

void Hands::runInputs(const QStringList& inputs, bool secret)
{
    for (const QString& arguments : inputs) {
        if (m_handset.withholdsInput()) {
            return;
        }
        m_handset.input(arguments, secret);
    }
}

} // namespace atlas
