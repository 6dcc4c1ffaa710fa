#include "rules/Safety.h"

#include "base/Text.h"
#include "domains/Phrases.h"
#include "rules/Evidence.h"
#include "rules/Forms.h"

#include <algorithm>

namespace atlas {
namespace {

Hazard changesData(QString reason)
{
    return {Hazard::Level::ChangesData, std::move(reason)};
}

Hazard risky(QString reason)
{
    return {Hazard::Level::Risky, std::move(reason)};
}

Hazard graver(Hazard first, Hazard second)
{
    return second.level > first.level ? std::move(second) : std::move(first);
}

Hazard riskIn(Wording wording)
{
    const auto risk = wording.risk();
    if (!risk) {
        return {};
    }
    switch (*risk) {
    case Sense::Delete:
        return risky(tr("it deletes"));
    case Sense::Pay:
        return risky(tr("it pays"));
    case Sense::SignOut:
        return risky(tr("it signs out"));
    case Sense::Call:
        return risky(tr("it calls"));
    case Sense::RequestCode:
        return risky(tr("it requests a code"));
    case Sense::Security:
        return risky(tr("it changes security"));
    case Sense::Send:
        return risky(tr("it sends"));
    case Sense::Language:
        return risky(tr("it changes the language"));
    case Sense::PickFiles:
        return risky(tr("it picks your photos, files or contacts"));
    default:
        return risky(tr("it signs in with your own account"));
    }
}

Hazard hazardOfSubmitting(FormKind form)
{
    switch (form) {
    case FormKind::None:
    case FormKind::Search:
        return {};
    case FormKind::Choices:
    case FormKind::Ordinary:
    case FormKind::SignUp:
        return changesData(tr("it submits a form"));
    case FormKind::SignIn:
        return risky(tr("it tries to sign in, which can lock an account"));
    case FormKind::PhoneCheck:
        return risky(tr("it requests a code"));
    case FormKind::Code:
        return risky(tr("it tries a code, which can lock an account"));
    case FormKind::Card:
        return risky(tr("it submits a card"));
    case FormKind::ChangeSecret:
        break;
    }
    return risky(tr("it changes security"));
}

/// On a page titled "Language" or "Screen lock", any choice changes that.
Hazard hazardOfChoosingOn(const Page& page)
{
    const Wording title = titleWording(page);
    Wording subject;
    for (const Sense sense : {Sense::Language, Sense::Security}) {
        if (title.has(sense)) {
            subject.add(sense);
        }
    }
    return riskIn(subject);
}

/// Judges a tap or a long press.
class PressJudge {
public:
    PressJudge(const Action& action, const Page& page)
        : m_action(action),
          m_page(page),
          m_unlabelled(isUnlabelled(action)),
          m_unseen(Wording::ofId(action.locator.resourceId)),
          m_words(m_unlabelled ? m_unseen : Wording::ofLabel(action.locator.label))
    {
    }

    Hazard verdict() const
    {
        if (declines()) {
            return m_words.has(Sense::Revoke) ? cancelHazard() : Hazard();
        }
        Hazard own = graver(riskIn(m_words), graver(hiddenRisk(), changeHazard()));
        if (own.level == Hazard::Level::Risky || m_action.role == ActionRole::Tab || leadsElsewhere()) {
            return own;
        }
        return graver(graver(formHazard(), proposalHazard()), graver(hazardOfChoosingOn(m_page), std::move(own)));
    }

private:
    bool isButton() const { return m_action.role == ActionRole::Button; }
    bool affirms() const { return m_words.has(Sense::Proceed) || m_action.locator.resourceId == "android:id/button1"; }
    bool commits() const { return affirms() || m_words.has(Sense::Change); }

    /// "Close" agrees when it is the positive answer to "Close your account?", and "No ads $4.99" buys.
    bool declines() const
    {
        const bool isPositiveButton = m_page.dialog && m_action.locator.resourceId == "android:id/button1";
        return m_words.has(Sense::Dismiss) && !m_words.risk() && !m_words.has(Sense::Change) &&
               !showsPrice(m_action.locator.label) && (!isPositiveButton || !Proposal(m_page).asks);
    }

    bool leadsElsewhere() const
    {
        return !commits() && (m_words.has(Sense::Navigate) || (m_words.has(Sense::View) && !endsForm()));
    }

    bool endsForm() const
    {
        const Action* submit = m_page.inputs.empty() ? nullptr : submitButtonAfter(m_page.inputs.back(), m_page);
        return submit != nullptr && submit->locator == m_action.locator;
    }

    /// "Cancel" leaves a form or a dialog. Anywhere else, and under "Cancel this order?", it may call something off.
    Hazard cancelHazard() const
    {
        if (m_page.dialog) {
            return asksToCancel(m_page) ? risky(tr("it deletes")) : Hazard();
        }
        return m_page.inputs.empty() ? graver(changesData(tr("it may change data")), riskIn(m_unseen)) : Hazard();
    }

    /// What the label does not admit, but the id, a price or a phone number gives away.
    Hazard hiddenRisk() const
    {
        if (leadsElsewhere() || m_words.has(Sense::Harmless) || m_words.has(Sense::Topic) ||
            m_words.has(Sense::SignIn)) {
            return {};
        }
        const QString& label = m_action.locator.label;
        if (isPhoneNumber(label)) {
            return risky(tr("it calls"));
        }
        const bool isShortButton =
            m_action.locator.className.endsWith("Button") && wordCount(label) <= 4 && !m_words.has(Sense::Change);
        const bool offersForAPrice =
            isButton() && (m_words.has(Sense::Proceed) || m_words.has(Sense::Order) || isShortButton);
        const bool settles = m_words.has(Sense::Order) && titleWording(m_page).has(Sense::PaymentPage);
        return (offersForAPrice && showsPrice(label)) || settles ? risky(tr("it pays")) : riskIn(m_unseen);
    }

    Hazard changeHazard() const
    {
        if (m_words.has(Sense::Clear)) {
            const FormKind form = formKindOf(m_page);
            if (form == FormKind::None) {
                return risky(tr("it deletes"));
            }
            return form == FormKind::Search ? Hazard() : changesData(tr("it may change data"));
        }
        const bool ticks = m_page.dialog && m_action.locator.className.endsWith("CheckedTextView");
        if (m_words.has(Sense::Change) || ticks) {
            return changesData(tr("it may change data"));
        }
        if (leadsElsewhere() || m_words.has(Sense::Search)) {
            return {};
        }
        const bool mayAct = isButton() || m_page.dialog;
        if (m_unlabelled || (mayAct && !isInKnownScript(m_action.locator.label))) {
            return changesData(tr("nothing says what it does"));
        }
        const bool admitsUnseen = mayAct && (m_unseen.has(Sense::Change) || m_unseen.has(Sense::Clear));
        const bool replies = m_action.role != ActionRole::Tab && sitsLikeAQuickReply(m_action, m_page);
        return admitsUnseen || replies ? changesData(tr("it may change data")) : Hazard();
    }

    Hazard formHazard() const
    {
        const bool signsIn = m_words.has(Sense::SignIn);
        const bool signsUp = m_words.has(Sense::SignUp);
        const bool maySubmit = isButton() || affirms() || (signsIn && wordCount(m_action.locator.label) <= 2);
        if (m_page.inputs.empty() || !maySubmit) {
            return {};
        }
        const FormKind form = formKindOf(m_page);
        if ((form == FormKind::SignIn && signsUp && !signsIn) || (form == FormKind::SignUp && signsIn)) {
            // Some forms sign in and sign up with the same fields.
            return isButton() ? changesData(tr("it may submit a form")) : Hazard();
        }
        return commits() || signsIn || signsUp || sitsLikeASubmit(form) ? hazardOfSubmitting(form) : Hazard();
    }

    /// A page with a slider or a few chips is seldom a form, so only the button right after them is suspect.
    bool sitsLikeASubmit(FormKind form) const
    {
        if (form == FormKind::Choices && !m_page.dialog) {
            return endsForm();
        }
        const bool above = m_action.locator.bounds.bottom() < m_page.inputs.front().locator.bounds.top();
        return m_unlabelled || !above;
    }

    /// On a page that is about deleting or paying, or that warns of no way back, a button of any name may be the one.
    Hazard subjectHazard() const
    {
        constexpr std::ptrdiff_t mostChoices = 3;
        const bool offersLittle = std::ranges::count(m_page.actions, ActionRole::Button, &Action::role) <= mostChoices;
        const Wording title = hasOwnTitle(m_page) ? Wording::ofLabel(m_page.title) : Wording();
        if (offersLittle && (title.has(Sense::Delete) || title.has(Sense::SignOut))) {
            return riskIn(title);
        }
        if (const auto warning = offersLittle ? warningOn(m_page) : std::nullopt) {
            return graver(riskIn(*warning), changesData(tr("it confirms something")));
        }
        const bool handsOver = title.has(Sense::Pay) || title.has(Sense::PaymentPage) || title.has(Sense::Send);
        return handsOver && !m_words.has(Sense::SignIn) ? changesData(tr("it confirms something")) : Hazard();
    }

    Hazard proposalHazard() const
    {
        if (!m_page.dialog && !affirms()) {
            return isButton() ? subjectHazard() : Hazard();
        }
        const Proposal proposal(m_page);
        if (!m_page.dialog) {
            return graver(riskIn(proposal.wording), subjectHazard());
        }
        const auto isTap = [](const Action& each) { return each.kind == ActionKind::Tap; };
        const bool onlyInforms = !proposal.asks && m_page.inputs.empty() && m_words.has(Sense::Proceed) &&
                                 !m_words.has(Sense::Change) && std::ranges::count_if(m_page.actions, isTap) == 1;
        if (onlyInforms) {
            return {};
        }
        if (proposal.asks || affirms() || (proposal.speaks && isButton())) {
            return graver(riskIn(proposal.wording), changesData(tr("it confirms something")));
        }
        // The entries of a sheet answer to its title, and not to whatever else it shows.
        const bool chooses = m_action.role == ActionRole::Row && hasOwnTitle(m_page);
        return graver(riskIn(titleWording(m_page)), chooses ? changesData(tr("it changes a setting")) : Hazard());
    }

    const Action& m_action;
    const Page& m_page;
    bool m_unlabelled;
    Wording m_unseen; ///< The id's.
    Wording m_words;  ///< The label's, or the id's where there is no label.
};

/// The keyboard's action key does what the field's submit button does.
Hazard hazardOfEnter(const Action& action, const Page& page)
{
    const auto field = std::ranges::find(page.inputs, action.node, &Input::node);
    if (field != page.inputs.end() && builtInDomain(*field) == "search") {
        return {};
    }
    const Hazard hazard = graver(hazardOfSubmitting(formKindOf(page)), changesData(tr("it submits a form")));
    const Action* submit = field != page.inputs.end() ? submitButtonAfter(*field, page) : nullptr;
    return submit != nullptr ? graver(hazard, hazardOf(*submit, page)) : hazard;
}

Hazard hazardOfTyping(const Input& input, const QString& domain, const Page& page)
{
    const QString builtIn = builtInDomain(input);
    if (!isCredential(builtIn) && !isCredential(domain)) {
        return domain == "search" || builtIn == "search" ? Hazard() : changesData(tr("it fills in a form"));
    }
    const FormKind form = formKindOf(page);
    const bool someOtherCode = builtIn == "otp" && form == FormKind::Ordinary;
    return form == FormKind::SignUp || someOtherCode ? changesData(tr("it fills in a form"))
                                                     : risky(tr("it takes a password, PIN, code or card of your own"));
}

Hazard hazardOfSetting(const Input& input, const Page& page)
{
    Wording wording = Wording::ofLabel(input.locator.label);
    wording += Wording::ofId(input.locator.resourceId);
    // "Send me offers" only states a wish. "Slide to pay" and a switch for automatic payment carry one out.
    for (const Sense wish : {Sense::Send, Sense::Call, Sense::RequestCode, Sense::PickFiles, Sense::OwnAccount}) {
        wording.drop(wish);
    }
    if (input.control != Control::Slider && input.control != Control::Switch) {
        wording.drop(Sense::Pay);
    }
    if (Wording::ofLabel(input.value).has(Sense::Language)) {
        wording.add(Sense::Language);
    }
    if (titleWording(page).has(Sense::SecurityPage)) {
        wording.add(Sense::Security);
    }
    return graver(graver(riskIn(wording), hazardOfChoosingOn(page)), changesData(tr("it changes a setting")));
}

} // namespace

Hazard hazardOf(const Action& action, const Page& page)
{
    switch (action.kind) {
    case ActionKind::Tap:
    case ActionKind::LongPress:
        return PressJudge(action, page).verdict();
    case ActionKind::Enter:
        return hazardOfEnter(action, page);
    case ActionKind::Swipe:
        return action.role == ActionRole::Row ? changesData(tr("a swipe may dismiss the row"))
                                              : riskIn(Wording::ofLabel(action.locator.label));
    default:
        return {};
    }
}

Hazard hazardOf(const Input& input, const QString& domain, const Page& page)
{
    return input.kind == InputKind::Text ? hazardOfTyping(input, domain, page) : hazardOfSetting(input, page);
}

} // namespace atlas
