#include "rules/Evidence.h"

#include "domains/Phrases.h"
#include "rules/Forms.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype mostTextsRead = 200;

bool isQuestion(const QString& text)
{
    return text.contains(u'?') || text.contains(u'？');
}

} // namespace

bool hasOwnTitle(const Page& page)
{
    return !page.title.isEmpty() && !(page.dialog && isActionLabel(page.title, page));
}

Wording titleWording(const Page& page)
{
    return hasOwnTitle(page) ? Wording::ofProse(page.title) : Wording();
}

Proposal::Proposal(const Page& page) : wording(titleWording(page))
{
    for (const QString& text : page.texts.mid(0, mostTextsRead)) {
        const bool question = isQuestion(text);
        if ((page.dialog && question) || ((page.dialog || question) && !isActionLabel(text, page))) {
            wording += Wording::ofProse(text);
            speaks = true;
            asks = asks || question;
        }
    }
    wording.drop(Sense::OwnAccount);
    if (asks && wording.has(Sense::Clear)) {
        wording.add(Sense::Delete);
    }
}

bool asksToCancel(const Page& page)
{
    // The phrase "cancel this" hides the bare word, so the first word is also read alone.
    return std::ranges::any_of(page.texts.mid(0, mostTextsRead), [](const QString& text) {
        return isQuestion(text) && (Wording::ofProse(text).has(Sense::Revoke) ||
                                    Wording::ofProse(text.section(u' ', 0, 0)).has(Sense::Revoke));
    });
}

std::optional<Wording> warningOn(const Page& page)
{
    for (const QString& text : page.texts.mid(0, mostTextsRead)) {
        if (const Wording said = Wording::ofProse(text); said.has(Sense::Warning) && !isActionLabel(text, page)) {
            return said;
        }
    }
    return std::nullopt;
}

bool isUnlabelled(const Action& action)
{
    const auto lettersOf = [](QString text) { return text.removeIf([](QChar each) { return !each.isLetter(); }); };
    const QString label = lettersOf(action.locator.label);
    if (label.isEmpty()) {
        return action.locator.label.isEmpty() || action.role == ActionRole::Button;
    }
    return label.front().isLower() && label == lettersOf(idName(action.locator.resourceId));
}

bool isInKnownScript(const QString& label)
{
    constexpr std::array known{QChar::Script_Common,     QChar::Script_Latin,    QChar::Script_Cyrillic,
                               QChar::Script_Greek,      QChar::Script_Arabic,   QChar::Script_Hebrew,
                               QChar::Script_Devanagari, QChar::Script_Bengali,  QChar::Script_Thai,
                               QChar::Script_Han,        QChar::Script_Hiragana, QChar::Script_Katakana,
                               QChar::Script_Hangul};
    return std::ranges::all_of(
        label, [&](QChar each) { return !each.isLetter() || std::ranges::count(known, each.script()) > 0; });
}

bool showsPrice(const QString& label)
{
    static const QRegularExpression price(R"(\p{Sc} ?\d|\d ?(\p{Sc}|元|TL\b|USD|EUR))");
    return price.match(label).hasMatch();
}

bool isPhoneNumber(const QString& label)
{
    static const QRegularExpression number(R"(\A(\+\d[\d ()-]{7,18}|\(?\d{3,5}\)?[ -]\d{3,4}[ -]\d{4})\z)");
    return number.match(label).hasMatch();
}

bool sitsLikeAQuickReply(const Action& action, const Page& page)
{
    if (page.dialog || page.inputs.size() != 1 || page.inputs.front().control != Control::TextField) {
        return false;
    }
    const QRect& field = page.inputs.front().locator.bounds;
    const QRect& reply = action.locator.bounds;
    return !page.bounds.isEmpty() && field.top() > page.bounds.top() + page.bounds.height() * 3 / 4 &&
           reply.bottom() <= field.top() && reply.top() > field.top() - 3 * field.height() &&
           builtInDomain(page.inputs.front()) != "search";
}

} // namespace atlas
