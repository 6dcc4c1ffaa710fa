#include "rules/Wording.h"

#include "domains/Phrases.h"

#include <array>

namespace atlas {
namespace {

constexpr int longestCommand = 6;

const PhraseBook& senseBook()
{
    static const PhraseBook book = [] {
        constexpr std::array names{"delete",     "pay",        "sign-out",      "call",       "request-code",
                                   "security",   "send",       "language",      "pick-files", "own-account",
                                   "change",     "clear",      "proceed",       "dismiss",    "navigate",
                                   "topic",      "harmless",   "search",        "sign-in",    "sign-up",
                                   "new-secret", "old-secret", "security-page", "person",     "lockout"};
        static_assert(names.size() == static_cast<std::size_t>(Sense::Lockout) + 1);
        auto lists = readWordLists(":/rules/risky.json");
        lists.insert(readWordLists(":/rules/ordinary.json"));
        lists.insert(readWordLists(":/rules/accounts.json"));
        PhraseBook phrases;
        phrases.add(lists["filler"], PhraseBook::filler);
        for (int sense = 0; sense < std::ssize(names); ++sense) {
            phrases.add(lists[names[sense]], sense);
        }
        return phrases;
    }();
    return book;
}

} // namespace

Wording Wording::of(const QString& text, bool endsOnly)
{
    Wording wording;
    for (const PhraseBook::Hit& hit : senseBook().find(text)) {
        if (!endsOnly || hit.opens || hit.closes) {
            wording.m_senses |= bit(static_cast<Sense>(hit.tag));
        }
    }
    // "Delete history" and "Send log" still delete and send, but nobody calls or pays a history.
    if (wording.has(Sense::Topic)) {
        for (const Sense sense : {Sense::Pay, Sense::Call, Sense::OwnAccount}) {
            wording.drop(sense);
        }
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
