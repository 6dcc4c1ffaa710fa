#include "rules/Forms.h"

#include "domains/Matcher.h"
#include "rules/Wording.h"

#include <algorithm>

namespace atlas {
namespace {

/// A page's text fields and what they ask for.
struct TextFields {
    explicit TextFields(const Page& page)
    {
        for (const Input& input : page.inputs) {
            if (input.kind != InputKind::Text) {
                continue;
            }
            const QString domain = builtInDomain(input);
            if (domain == "search") {
                ++searches;
                continue;
            }
            domains << domain;
            last = &input;
            if (domain == "password" || domain == "pin") {
                ++secrets;
                repeats = repeats || domains.count(domain) > 1;
                secretWording += Wording::ofProse(input.clues.label);
                secretWording += Wording::ofProse(input.clues.placeholder);
                secretWording += Wording::ofId(input.locator.resourceId);
            }
        }
    }

    int identities() const
    {
        return domains.count("email") + domains.count("phone") + domains.count("username") + domains.count("login-id");
    }

    int searches = 0;
    bool repeats = false; ///< Two fields want a password, or two a PIN.
    int secrets = 0;
    QStringList domains; ///< Searches apart.
    Wording secretWording;
    const Input* last = nullptr;
};

enum class Purpose { Unstated, SignIn, SignUp };

/// In doubt it is signing in, where a wrong guess does harm.
Purpose statedPurpose(const Input& lastField, const Page& page)
{
    const Action* submit = submitButtonAfter(lastField, page);
    const Wording button = Wording::ofProse(submit != nullptr ? submit->locator.label : QString());
    const Wording title = Wording::ofProse(page.title);
    if (button.has(Sense::SignIn) || (title.has(Sense::SignIn) && !title.has(Sense::SignUp))) {
        return Purpose::SignIn;
    }
    if (button.has(Sense::SignUp)) {
        return Purpose::SignUp;
    }
    if (title.has(Sense::SignUp)) {
        return title.has(Sense::SignIn) ? Purpose::SignIn : Purpose::SignUp;
    }
    return Purpose::Unstated;
}

FormKind kindOfFormWithSecret(const TextFields& fields, Purpose purpose, const Page& page)
{
    const bool choosesOne = fields.repeats || fields.secretWording.has(Sense::NewSecret);
    if (purpose == Purpose::SignIn && !fields.repeats) {
        return FormKind::SignIn;
    }
    if (fields.secretWording.has(Sense::OldSecret)) {
        return choosesOne ? FormKind::ChangeSecret : FormKind::SignIn;
    }
    if (purpose == Purpose::SignUp) {
        return FormKind::SignUp;
    }
    const auto others = fields.domains.size() - fields.secrets;
    if (choosesOne) {
        const bool changes = others == 0 || Wording::ofProse(page.title).has(Sense::Security);
        return changes ? FormKind::ChangeSecret : FormKind::SignUp;
    }
    // Nobody needs their name to sign in.
    return purpose == Purpose::Unstated && fields.domains.contains("person-name") && fields.identities() > 0
               ? FormKind::SignUp
               : FormKind::SignIn;
}

bool mentions(Sense sense, const Page& page)
{
    const auto says = [&](const QString& text) { return Wording::ofProse(text).has(sense); };
    return std::ranges::any_of(page.texts, says) || std::ranges::any_of(page.inputs, [&](const Input& input) {
               return says(input.clues.label) || says(input.clues.placeholder) || says(input.locator.resourceId);
           });
}

} // namespace

QString builtInDomain(const Input& field)
{
    static const DomainMatcher matcher(builtInDictionary());
    return matcher.match(field).domain;
}

bool isCredential(const QString& domain)
{
    static const QStringList credentials{"password", "pin", "otp", "card-number", "card-code", "card-expiry"};
    return credentials.contains(domain);
}

FormKind formKindOf(const Page& page)
{
    const TextFields fields(page);
    if (fields.last == nullptr) {
        if (fields.searches > 0) {
            return FormKind::Search;
        }
        const auto waitsForSubmit = [](const Input& input) { return input.control != Control::Switch; };
        return std::ranges::any_of(page.inputs, waitsForSubmit) ? FormKind::Choices : FormKind::None;
    }
    if (fields.domains.contains("card-number") || fields.domains.contains("card-code")) {
        return FormKind::Card;
    }
    if (fields.domains.contains("otp") && mentions(Sense::CodePage, page)) {
        return FormKind::Code;
    }
    const Purpose purpose = statedPurpose(*fields.last, page);
    if (fields.secrets > 0) {
        return kindOfFormWithSecret(fields, purpose, page);
    }
    if (fields.identities() == fields.domains.size() && purpose == Purpose::SignIn) {
        return FormKind::SignIn;
    }
    if (fields.domains.contains("phone") && fields.domains.size() <= 2 && mentions(Sense::RequestCode, page)) {
        return FormKind::PhoneCheck;
    }
    return purpose == Purpose::SignUp ? FormKind::SignUp : FormKind::Ordinary;
}

const Action* submitButtonAfter(const Input& input, const Page& page)
{
    for (const Action& action : page.actions) {
        if (action.kind != ActionKind::Tap || action.role != ActionRole::Button || action.locator.label.isEmpty() ||
            action.locator.bounds.bottom() < input.locator.bounds.top()) {
            continue;
        }
        const Wording wording = Wording::ofLabel(action.locator.label);
        constexpr std::array sidelines{Sense::Navigate,  Sense::Dismiss,    Sense::Harmless, Sense::Clear,
                                       Sense::PickFiles, Sense::OwnAccount, Sense::Language};
        if (wording.has(Sense::Change) ||
            std::ranges::none_of(sidelines, [&](Sense sense) { return wording.has(sense); })) {
            return &action;
        }
    }
    return nullptr;
}

bool isActionLabel(const QString& text, const Page& page)
{
    return std::ranges::any_of(page.actions, [&](const Action& each) { return each.locator.label.contains(text); });
}

} // namespace atlas
