#include "domains/Matcher.h"

#include "base/Text.h"
#include "domains/Meaning.h"
#include "domains/Phrases.h"
#include "domains/Samples.h"
#include "domains/Values.h"

#include <QCache>
#include <QSet>

#include <algorithm>
#include <future>
#include <mutex>

namespace atlas {
namespace {

// What each clue's vote weighs. What the user sees outranks what the programmer wrote, since ids mislead.
namespace weight {
constexpr double placeholder = 10.1;
constexpr double label = 10;
constexpr double description = 8;
constexpr double sample = 7;
constexpr double inputType = 7.5;
constexpr double id = 6;
constexpr double neighbour = 3;
constexpr double title = 2;
/// "It is a number" leaves open which kind, so nearly any word outranks it.
constexpr double number = 1.5;

constexpr double wholeTextFactor = 1.2;
constexpr double sentenceFactor = 0.5;
constexpr double weakFactor = 0.3;
constexpr double agreementFactor = 0.15;
} // namespace weight

constexpr int longestCaption = 7;
constexpr int longestPrompt = 25;

enum class ClueKind { Label, Placeholder, Description, Id, Neighbour, Title };

struct Clue {
    ClueKind kind;
    QString text;
    double weight;

    PhraseBook::Fit fit() const { return kind == ClueKind::Id ? PhraseBook::Fit::Loose : PhraseBook::Fit::Words; }

    bool isContext() const { return kind == ClueKind::Neighbour || kind == ClueKind::Title; }

    QString reason() const
    {
        const QString shown = text.simplified().left(60);
        switch (kind) {
        case ClueKind::Label:
            return tr("its label says \"%1\"").arg(shown);
        case ClueKind::Placeholder:
            return tr("it shows \"%1\"").arg(shown);
        case ClueKind::Description:
            return tr("its description says \"%1\"").arg(shown);
        case ClueKind::Id:
            return tr("its id is \"%1\"").arg(shown);
        case ClueKind::Neighbour:
            return tr("a text near it says \"%1\"").arg(shown);
        case ClueKind::Title:
            break;
        }
        return tr("the screen's title says \"%1\"").arg(shown);
    }
};

std::vector<Clue> ownClues(const Input& input)
{
    return {{ClueKind::Label, input.clues.label, weight::label},
            {ClueKind::Placeholder, input.clues.placeholder, weight::placeholder},
            {ClueKind::Description, input.clues.description, weight::description},
            {ClueKind::Id, idName(input.locator.resourceId), weight::id}};
}

bool showsWords(const Input& input)
{
    return wordCount(input.clues.placeholder) > 0 && domainOfSample(input.clues.placeholder).isEmpty();
}

/// Texts round a field that has a caption of its own are about other fields.
std::vector<Clue> allClues(const Input& input)
{
    std::vector<Clue> clues = ownClues(input);
    if (wordCount(input.clues.label) > 0) {
        return clues;
    }
    const QStringList& neighbours = input.clues.neighbours;
    if (!showsWords(input)) {
        clues.push_back({ClueKind::Neighbour, neighbours.value(0), weight::neighbour});
        clues.push_back({ClueKind::Neighbour, neighbours.value(1), weight::neighbour / 2});
    }
    // A dialog's title captions the field just under it, whatever that holds.
    if (!showsWords(input) || neighbours.value(0) == input.clues.title) {
        clues.push_back({ClueKind::Title, input.clues.title, weight::title});
    }
    return clues;
}

/// Whether a keyword is too little to go on, given where it was found.
bool isFarFetched(const PhraseBook::Hit& hit, const Clue& clue, const Input& input)
{
    if (clue.isContext()) {
        return wordCount(clue.text) > 2 * longestCaption;
    }
    return hit.weak && clue.kind == ClueKind::Id && showsWords(input);
}

/// A mask or a prefix such as "+86" or "$" speaks of the field beside it. A date or a number there is just content.
bool isOwnSample(const Clue& clue, const QString& domain)
{
    const bool prefix = (domain == "phone" || domain == "amount") && clue.text.trimmed().size() <= 4;
    const bool mask = clue.kind == ClueKind::Label && wordCount(clue.text) > 0;
    return clue.kind == ClueKind::Placeholder || prefix || mask;
}

struct Vote {
    QString domain;
    double weight = 0;
    QString reason;
};

/// The heaviest vote wins, helped a little by those that agree with it.
std::optional<DomainMatch> countVotes(const std::vector<Vote>& votes)
{
    std::optional<DomainMatch> winner;
    double best = 0;
    for (const Vote& vote : votes) {
        double score = vote.weight;
        for (const Vote& other : votes) {
            score += &other != &vote && other.domain == vote.domain ? other.weight * weight::agreementFactor : 0;
        }
        if (score > best) {
            best = score;
            winner = DomainMatch{vote.domain, vote.reason};
        }
    }
    return winner;
}

DomainMatch fallbackMatch()
{
    return {fallbackDomain.toString(), tr("nothing says what it is for"), true};
}

/// All that a match depends on.
QStringList evidenceOf(const Input& input)
{
    const auto& [label, placeholder, description, neighbours, title, labelInside] = input.clues;
    return QStringList{label,
                       placeholder,
                       description,
                       title,
                       input.locator.resourceId,
                       nameOf(input.control),
                       QString::number(input.inputType),
                       QString::number(int{input.password})} +
           neighbours;
}

bool takesNumbers(const Domain& domain)
{
    const auto valid = std::ranges::find_if(domain.classes, &ValueClass::valid);
    return valid != domain.classes.end() && parseNumber(makeFresh(representatives(*valid).value(0), 0));
}

} // namespace

struct DomainMatcher::Index {
    QStringList names;                            ///< A hit's tag is an index into these.
    std::shared_future<KeywordMeanings> meanings; ///< Worked out on first use, which most apps never come to.
    QSet<QString> numeric;
    PhraseBook builtInKeywords;
    PhraseBook usersKeywords;
    PhraseBook repeatWords;

    // Judging each control of a page asks about all of the page's fields again.
    mutable std::mutex mutex;
    mutable QCache<QStringList, DomainMatch> recent{1000};

    /// Of several domains in one text, the dictionary's order decides: "Search by e-mail" is a search.
    std::optional<Vote> voteOf(const Clue& clue, std::vector<PhraseBook::Hit> hits) const
    {
        const int words = wordCount(clue.text);
        if (hits.empty() || words > longestPrompt) {
            return std::nullopt;
        }
        const auto rank = [](const PhraseBook::Hit& hit) { return std::tuple(hit.weak, !hit.anchored, hit.tag); };
        const PhraseBook::Hit best = std::ranges::min(hits, {}, rank);
        Vote vote{names[best.tag], clue.weight, clue.reason()};
        vote.weight *= best.weak ? weight::weakFactor : 1;
        vote.weight *= best.opens && best.closes ? weight::wholeTextFactor : 1;
        vote.weight *= words > longestCaption ? weight::sentenceFactor : 1;

        static const QStringList identities{"email", "phone", "username", "id-number"};
        const auto isOffered = [&](const QString& name) {
            return std::ranges::any_of(hits, [&](const PhraseBook::Hit& hit) { return names[hit.tag] == name; });
        };
        if (identities.contains(vote.domain) && std::ranges::count_if(identities, isOffered) > 1) {
            vote.domain = "login-id";
        }
        return vote;
    }

    std::vector<Vote> usersVotes(const Input& input) const
    {
        std::vector<Vote> votes;
        for (const Clue& clue : ownClues(input)) {
            if (const auto vote = voteOf(clue, usersKeywords.find(clue.text, clue.fit()))) {
                votes.push_back(*vote);
            }
        }
        return votes;
    }

    DomainMatch matchByMeaning(const Input& input) const
    {
        const Clue caption = ownClues(input)[wordCount(input.clues.label) > 0 ? 0 : 1];
        const auto meaning = meaningOf(caption.text);
        const auto near = meaning ? meanings.get().nearest(*meaning) : std::nullopt;
        if (!near || near->domain == fallbackDomain) {
            return fallbackMatch();
        }
        return {near->domain, tr("%1, which is close in meaning to \"%2\"").arg(caption.reason(), near->keyword)};
    }

    std::vector<Vote> builtInVotes(const Input& input) const
    {
        const InputTypeMeaning type = meaningOfInputType(input.inputType);
        const bool hidden = input.password || type.hidden;
        const bool digitsOnly = type.numeric || input.control == Control::Keypad;
        const auto fits = [&](const QString& domain) {
            static const QStringList secrets{"password", "pin", "otp", "card-number", "card-code", "id-number"};
            return names.contains(domain) && (!hidden || secrets.contains(domain)) &&
                   (!digitsOnly || numeric.contains(domain));
        };
        const auto weightOf = [](const QString& domain, double usual) {
            return domain == "integer" || domain == "decimal" ? weight::number : usual;
        };

        std::vector<Vote> votes;
        for (const Clue& clue : allClues(input)) {
            if (const QString sampled = domainOfSample(clue.text); !sampled.isEmpty() && clue.kind != ClueKind::Id) {
                if (isOwnSample(clue, sampled)) {
                    votes.push_back({sampled, weightOf(sampled, std::min(clue.weight, weight::sample)), clue.reason()});
                }
                continue;
            }
            auto hits = builtInKeywords.find(clue.text, clue.fit());
            std::erase_if(hits, [&](const PhraseBook::Hit& hit) {
                // Under "Reset your password", a field that shows its text wants something else.
                const bool misled = names[hit.tag] == "password" && !hidden && clue.isContext();
                return misled || !fits(names[hit.tag]) || isFarFetched(hit, clue, input);
            });
            if (const auto vote = voteOf(clue, std::move(hits))) {
                votes.push_back(*vote);
            }
        }
        votes.push_back({type.domain, weightOf(type.domain, weight::inputType), tr("its input type says so")});
        if (hidden) {
            votes.push_back({digitsOnly ? "pin" : "password", weight::title, tr("it hides what is typed")});
        } else if (input.control == Control::Keypad) {
            votes.push_back({"integer", weight::number, tr("it is a keypad")});
        }
        std::erase_if(votes, [&](const Vote& vote) { return !fits(vote.domain); });
        return votes;
    }

    DomainMatch match(const Input& input) const
    {
        if (const auto users = countVotes(usersVotes(input))) {
            return *users;
        }
        const auto voted = countVotes(builtInVotes(input));
        return voted ? *voted : matchByMeaning(input);
    }
};

DomainMatcher::DomainMatcher(const Dictionary& dictionary)
{
    static const auto wordLists = readWordLists(":/domains/words.json");
    auto index = std::make_shared<Index>();
    Dictionary usable;
    for (const Domain& domain : dictionary.domains) {
        if (domain.classes.empty()) {
            continue;
        }
        const int tag = static_cast<int>(index->names.size());
        index->names << domain.name;
        usable.domains.push_back(domain);
        if (takesNumbers(domain)) {
            index->numeric << domain.name;
        }
        const Domain* builtIn = builtInDictionary().find(domain.name);
        for (const QString& keyword : domain.keywords) {
            const bool isBuiltIn = builtIn != nullptr && builtIn->keywords.contains(keyword);
            (isBuiltIn ? index->builtInKeywords : index->usersKeywords).add({keyword}, tag);
        }
    }
    index->builtInKeywords.add(wordLists["filler"], PhraseBook::filler);
    index->usersKeywords.add(wordLists["filler"], PhraseBook::filler);
    index->repeatWords.add(wordLists["repeat"], 0);
    index->meanings = std::async(std::launch::deferred, [usable] { return KeywordMeanings(usable); });
    m_index = std::move(index);
}

DomainMatch DomainMatcher::match(const Input& input) const
{
    const QStringList evidence = evidenceOf(input);
    const std::scoped_lock lock(m_index->mutex);
    if (const DomainMatch* known = m_index->recent.object(evidence)) {
        return *known;
    }
    DomainMatch found = m_index->match(input);
    m_index->recent.insert(evidence, new DomainMatch(found));
    return found;
}

DomainMatch DomainMatcher::matchFirstKeyword(const Input& input) const
{
    DomainMatch first = fallbackMatch();
    int firstTag = static_cast<int>(m_index->names.size());
    for (const Clue& clue : ownClues(input)) {
        if (clue.kind == ClueKind::Label) {
            continue;
        }
        for (const PhraseBook* keywords : {&m_index->usersKeywords, &m_index->builtInKeywords}) {
            for (const PhraseBook::Hit& hit : keywords->find(clue.text, clue.fit())) {
                if (hit.tag < firstTag) {
                    firstTag = hit.tag;
                    first = {m_index->names[hit.tag], clue.reason()};
                }
            }
        }
    }
    return first;
}

int DomainMatcher::repeatedField(const std::vector<Input>& inputs, int index) const
{
    const Input& field = inputs[index];
    const auto asksAgain = [&](const Clue& clue) {
        return wordCount(clue.text) <= longestCaption && !m_index->repeatWords.find(clue.text).empty();
    };
    if (field.kind != InputKind::Text || std::ranges::none_of(ownClues(field), asksAgain)) {
        return -1;
    }
    const DomainMatch own = match(field);
    for (int earlier = index - 1; earlier >= 0; --earlier) {
        // A bare "Confirm" names no domain, and repeats the field before it.
        if (inputs[earlier].kind == InputKind::Text && (own.fellBack || match(inputs[earlier]).domain == own.domain ||
                                                        (field.password && inputs[earlier].password))) {
            return earlier;
        }
    }
    return -1;
}

} // namespace atlas
