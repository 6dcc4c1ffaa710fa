#include "rules/Safety.h"

#include "base/Text.h"
#include "rules/Forms.h"
#include "rules/Wording.h"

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

bool isQuestion(const QString& text)
{
    return text.contains(u'?') || text.contains(u'？');
}

bool isActionLabel(const QString& text, const Page& page)
{
    return std::ranges::any_of(page.actions, [&](const Action& each) { return each.locator.label.contains(text); });
}

/// What a page proposes: its title and questions, and in a dialog all that it says besides its buttons.
struct Proposal {
    explicit Proposal(const Page& page)
    {
        // A menu has no title, and may be named after its first item.
        if (!page.dialog || !isActionLabel(page.title, page)) {
            wording = Wording::ofProse(page.title);
        }
        for (const QString& text : page.texts) {
            if ((page.dialog || isQuestion(text)) && !isActionLabel(text, page)) {
                wording += Wording::ofProse(text);
                asks = asks || isQuestion(text);
            }
        }
    }

    Wording wording;
    bool asks = false;
};

/// On a page about security or language, any choice is a change of it.
Hazard hazardOfSettingsPage(const Page& page, bool includeSecurity)
{
    const Wording title = Wording::ofLabel(page.title);
    if (page.dialog && isActionLabel(page.title, page)) {
        return {};
    }
    if (title.has(Sense::Language)) {
        return risky(tr("it changes the language"));
    }
    return includeSecurity && title.has(Sense::SecurityPage) ? risky(tr("it changes security")) : Hazard();
}

/// Judges a tap or a long press.
class PressJudge {
public:
    PressJudge(const Action& action, const Page& page)
        : m_action(action),
          m_page(page),
          m_label(Wording::ofLabel(action.locator.label)),
          m_id(Wording::ofId(action.locator.resourceId))
    {
        // An id speaks in full only where the label does not.
        m_words = action.locator.label.isEmpty() ? m_id : m_label;
    }

    Hazard verdict() const
    {
        if (m_words.has(Sense::Dismiss) && !m_words.risk()) {
            return {};
        }
        Hazard hazard = ownHazard();
        if (hazard.level == Hazard::Level::Risky || m_action.role == ActionRole::Tab || leadsElsewhere()) {
            return hazard;
        }
        hazard = graver(std::move(hazard), hazardOfSettingsPage(m_page, false));
        if (m_action.role != ActionRole::Button && !affirms()) {
            return hazard;
        }
        return graver(graver(formHazard(), proposalHazard()), std::move(hazard));
    }

private:
    bool leadsElsewhere() const { return m_words.has(Sense::Navigate) && !affirms() && !m_words.has(Sense::Change); }

    bool affirms() const { return m_words.has(Sense::Proceed) || m_action.locator.resourceId == "android:id/button1"; }

    Hazard ownHazard() const
    {
        // A tab shows a page, whatever the page is called: "Pay", "Call".
        if (m_action.role == ActionRole::Tab && !m_words.has(Sense::SignOut) && !m_action.locator.label.isEmpty()) {
            return {};
        }
        if (m_words.risk()) {
            return riskIn(m_words);
        }
        if (!m_label.has(Sense::Harmless) && !m_label.has(Sense::Topic) && !leadsElsewhere()) {
            if (const Hazard byId = riskIn(m_id); byId.level != Hazard::Level::None) {
                return byId;
            }
        }
        if (m_words.has(Sense::Clear)) {
            const FormKind form = formKindOf(m_page);
            if (form == FormKind::None) {
                return risky(tr("it deletes"));
            }
            return form == FormKind::Search ? Hazard() : changesData(tr("it may change data"));
        }
        if (m_words.has(Sense::Change)) {
            return changesData(tr("it may change data"));
        }
        if (m_action.locator.label.isEmpty() && !leadsElsewhere() && !m_words.has(Sense::Search)) {
            return changesData(tr("nothing says what it does"));
        }
        return {};
    }

    Hazard formHazard() const
    {
        const FormKind form = formKindOf(m_page);
        if (form == FormKind::None || form == FormKind::Search) {
            return {};
        }
        const bool crossesOver = form == FormKind::SignIn ? m_words.has(Sense::SignUp) && !m_words.has(Sense::SignIn)
                                                          : form == FormKind::SignUp && m_words.has(Sense::SignIn);
        if (crossesOver) {
            // Some forms sign in and sign up with the same fields.
            return changesData(tr("it may submit a form"));
        }
        const Input& first = m_page.inputs.front();
        const bool above = m_action.locator.bounds.bottom() < first.locator.bounds.top();
        const bool commits = affirms() || m_words.has(Sense::Change) || m_words.has(Sense::SignIn) ||
                             m_words.has(Sense::SignUp) || m_action.locator.label.isEmpty();
        if (!commits && (above || m_words.has(Sense::Search))) {
            return {};
        }
        return hazardOfSubmitting(form);
    }

    Hazard proposalHazard() const
    {
        if (!m_page.dialog && !affirms()) {
            return {};
        }
        const Proposal proposal(m_page);
        const auto isTap = [](const Action& each) { return each.kind == ActionKind::Tap; };
        const bool onlyInforms = !proposal.asks && m_page.inputs.empty() && affirms() && !m_words.has(Sense::Change) &&
                                 std::ranges::count_if(m_page.actions, isTap) == 1;
        if (onlyInforms && m_page.dialog) {
            return {};
        }
        if (proposal.wording.risk()) {
            return riskIn(proposal.wording);
        }
        if (proposal.asks && proposal.wording.has(Sense::Clear)) {
            return risky(tr("it deletes"));
        }
        return m_page.dialog && (proposal.asks || affirms()) ? changesData(tr("it confirms something")) : Hazard();
    }

    const Action& m_action;
    const Page& m_page;
    Wording m_label;
    Wording m_id;
    Wording m_words;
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
    if (input.kind == InputKind::Text) {
        const QString builtIn = builtInDomain(input);
        if (isCredential(builtIn) || isCredential(domain)) {
            const bool choosesOne = formKindOf(page) == FormKind::SignUp;
            return choosesOne ? changesData(tr("it fills in a form"))
                              : risky(tr("it takes a password, PIN, code or card of your own"));
        }
        return domain == "search" || builtIn == "search" ? Hazard() : changesData(tr("it fills in a form"));
    }
    // "Send me offers" and "Pay by card" only state a wish, which some button carries out.
    Wording wording = Wording::ofLabel(input.locator.label);
    wording += Wording::ofId(input.locator.resourceId);
    for (const Sense wish : {Sense::Pay, Sense::Send, Sense::Call, Sense::RequestCode, Sense::PickFiles}) {
        wording.drop(wish);
    }
    return graver(graver(riskIn(wording), hazardOfSettingsPage(page, true)), changesData(tr("it changes a setting")));
}

} // namespace atlas
