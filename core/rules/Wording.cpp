#include "rules/Wording.h"

#include "domains/Phrases.h"
#include "screen/Tree.h"

#include <algorithm>
#include <array>

namespace atlas {
namespace {

constexpr int longestCommand = 6;

const PhraseBook& senseBook()
{
    static const PhraseBook book = [] {
        constexpr std::array names{"delete",  "pay",        "sign-out",   "call",          "request-code", "security",
                                   "send",    "language",   "pick-files", "own-account",   "change",       "order",
                                   "clear",   "proceed",    "dismiss",    "revoke",        "navigate",     "view",
                                   "topic",   "harmless",   "warning",    "search",        "provider",     "sign-in",
                                   "sign-up", "new-secret", "old-secret", "security-page", "payment-page", "code-page",
                                   "person",  "lockout"};
        static_assert(names.size() == static_cast<std::size_t>(Sense::Lockout) + 1);
        auto lists = readWordLists(":/rules/risky.json");
        lists.insert(readWordLists(":/rules/ordinary.json"));
        lists.insert(readWordLists(":/rules/accounts.json"));
        const auto moreLanguages = readWordLists(":/rules/languages.json");
        PhraseBook phrases;
        phrases.add(lists["filler"], PhraseBook::filler);
        for (int sense = 0; sense < std::ssize(names); ++sense) {
            phrases.add(lists[names[sense]] + moreLanguages[names[sense]], sense);
        }
        return phrases;
    }();
    return book;
}

/// "Delete history" and "Send log" still delete and send, but nobody calls a log or pays a history.
bool onlyNamesAPage(const PhraseBook::Hit& hit, const std::vector<PhraseBook::Hit>& hits)
{
    const auto sense = static_cast<Sense>(hit.tag);
    return (sense == Sense::Pay || sense == Sense::Call) &&
           std::ranges::any_of(hits, [&](const PhraseBook::Hit& other) {
               return static_cast<Sense>(other.tag) == Sense::Topic &&
                      (other.start == hit.end || (other.opens && other.end <= hit.start));
           });
}

} // namespace

Wording Wording::of(const QString& text, bool endsOnly)
{
    Wording wording;
    const std::vector<PhraseBook::Hit> hits = senseBook().find(text);
    for (const PhraseBook::Hit& hit : hits) {
        if ((!endsOnly || hit.opens || hit.closes) && !onlyNamesAPage(hit, hits)) {
            wording.add(static_cast<Sense>(hit.tag));
        }
    }
    if (wording.has(Sense::Revoke) && !wording.has(Sense::Dismiss)) {
        wording.add(Sense::Delete);
    }
    if (wording.has(Sense::Order)) {
        wording.add(Sense::Change);
    }
    if (wording.has(Sense::Provider) && (wording.has(Sense::SignIn) || wording.has(Sense::SignUp))) {
        wording.add(Sense::OwnAccount);
    }
    return wording;
}

Wording Wording::ofLabel(const QString& label)
{
    return of(label, wordCount(label) > longestCommand);
}

Wording Wording::ofId(const QString& resourceId)
{
    return of(idName(resourceId), false);
}

Wording Wording::ofProse(const QString& text)
{
    return of(text, false);
}

std::optional<Sense> Wording::risk() const
{
    for (int sense = 0; sense <= static_cast<int>(Sense::OwnAccount); ++sense) {
        if (has(static_cast<Sense>(sense))) {
            return static_cast<Sense>(sense);
        }
    }
    return std::nullopt;
}

Wording& Wording::operator+=(Wording other)
{
    m_senses |= other.m_senses;
    return *this;
}

} // namespace atlas
