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
    int secrets = 0;
    QStringList domains; ///< Searches apart.
    Wording secretWording;
    const Input* last = nullptr;
};

enum class Purpose { Unstated, SignIn, SignUp };

/// The submit button outranks the title, because a sign-in page often offers to sign up as well.
Purpose statedPurpose(const Input& lastField, const Page& page)
{
    const Action* submit = submitButtonAfter(lastField, page);
    for (const QString& text : {submit != nullptr ? submit->locator.label : QString(), page.title}) {
        const Wording wording = Wording::ofProse(text);
        if (wording.has(Sense::SignIn)) {
            return Purpose::SignIn;
        }
        if (wording.has(Sense::SignUp)) {
            return Purpose::SignUp;
        }
    }
    return Purpose::Unstated;
}

FormKind kindOfFormWithSecret(const TextFields& fields, Purpose purpose, const Page& page)
{
    const bool choosesOne = fields.secrets > 1 || fields.secretWording.has(Sense::NewSecret);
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

bool offersCode(const Page& page)
{
    return std::ranges::any_of(page.texts,
                               [](const QString& text) { return Wording::ofProse(text).has(Sense::RequestCode); });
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
    if (fields.domains.contains("otp")) {
        return FormKind::Code;
    }
    const Purpose purpose = statedPurpose(*fields.last, page);
    if (fields.secrets > 0) {
        return kindOfFormWithSecret(fields, purpose, page);
    }
    if (fields.identities() == fields.domains.size() && purpose == Purpose::SignIn) {
        return FormKind::SignIn;
    }
    if (fields.domains.contains("phone") && fields.domains.size() <= 2 && offersCode(page)) {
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
        if (!wording.has(Sense::Navigate) && !wording.has(Sense::Dismiss) && !wording.has(Sense::Harmless) &&
            !wording.has(Sense::Clear)) {
            return &action;
        }
    }
    return nullptr;
}

} // namespace atlas
