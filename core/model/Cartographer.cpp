#include "model/Cartographer.h"

#include "base/Text.h"
#include "model/Gaps.h"
#include "model/GuardText.h"
#include "model/Runs.h"

#include <algorithm>

namespace atlas {
namespace {

TransitionGuard translate(const Guard& guard, const Form& form, const ScreenRecord& record, const Model& model)
{
    TransitionGuard result{.status = guard.status, .strength = guard.strength};
    bool readsContext = false;
    for (const Term& term : guard.anyOf) {
        std::vector<Condition>& allOf = result.anyOf.emplace_back();
        for (const Literal& literal : term) {
            allOf.push_back({form.factors[literal.factor], literal.values});
            readsContext |= literal.factor >= form.ownFactors;
        }
    }
    if (readsContext && (form.contextUnproven || !form.rivalCauses.empty())) {
        result.status = form.contextUnproven ? GuardStatus::Unexplained : GuardStatus::Likely;
    }
    // A few rows against it are lost taps; more are a sign that something else decides.
    if (form.factors.empty() && 5 * guard.counterExamples.size() > guard.support.size()) {
        result.status = guard.counterExamples.size() > 1 || guard.status == GuardStatus::Unexplained
                            ? GuardStatus::Unexplained
                            : GuardStatus::Likely;
    }
    for (const int trial : guard.support) {
        result.support.push_back(form.trialSteps[trial]);
    }
    for (const int trial : guard.counterExamples) {
        result.counterExamples.push_back(form.trialSteps[trial]);
    }
    result.text = guardText(result.anyOf, record.index, model);
    if (result.status == GuardStatus::Unexplained) {
        const bool bare = result.anyOf.empty() || result.always();
        result.text = bare ? tr("sometimes") : tr("sometimes, when %1").arg(result.text);
    }
    return result;
}

std::vector<int> methodsRunBy(const Form& form, int outcome, const Model& model)
{
    std::set<int> methods;
    for (std::size_t trial = 0; trial < form.trialSteps.size(); ++trial) {
        if (form.evidence.trials[trial].outcome == outcome) {
            const std::vector<int> ran = model.code().methodsOf(model.steps()[form.trialSteps[trial]]);
            methods.insert(ran.begin(), ran.end());
        }
    }
    return {methods.begin(), methods.end()};
}

void addTransitions(Screen& screen, const ScreenRecord& record, int action, const Model& model)
{
    const Form& form = record.forms[action];
    for (std::size_t index = 0; index < form.outcomes.size(); ++index) {
        const Outcome& outcome = form.outcomes[index];
        const bool goesBack = screen.actions[action].widget.kind == ActionKind::Back;
        screen.transitions.push_back({.action = action,
                                      .to = outcome.to,
                                      .message = outcome.message,
                                      .guard = translate(form.guards(model.learner())[index], form, record, model),
                                      .count = outcome.count,
                                      .example = outcome.example,
                                      .onceOnly = outcome.broken() && !goesBack,
                                      .byLogin = outcome.byLogin,
                                      .methods = methodsRunBy(form, static_cast<int>(index), model)});
        if (form.returnsToOpener) {
            screen.transitions.back().guard.text =
                tr("it was opened from %1").arg(model.screen(outcome.to).screen.name);
        }
    }
    // Staying put in silence is mostly what is left over, and no clearer for being spelled out.
    if (const int silent = form.evidence.silentOutcome; silent >= 0) {
        TransitionGuard& guard = screen.transitions[screen.transitions.size() - form.outcomes.size() + silent].guard;
        if (guard.anyOf.size() > 2 && guard.status != GuardStatus::Unexplained) {
            guard.text = tr("otherwise");
        }
    }
    for (const Outcome& outcome : form.unprompted) {
        if (screen.actions.back().widget.kind != ActionKind::Wait) {
            screen.actions.push_back({.widget = {.kind = ActionKind::Wait, .enabled = false}});
        }
        screen.transitions.push_back(
            {.action = static_cast<int>(screen.actions.size()) - 1,
             .to = outcome.to,
             .guard = {.text = tr("by itself"), .anyOf = {{}}, .status = GuardStatus::Unexplained},
             .count = outcome.count,
             .example = outcome.example});
    }
}

std::vector<Tally> thinned(const std::vector<Tally>& history)
{
    constexpr std::size_t mostPoints = 1000;
    std::vector<Tally> points;
    for (std::size_t index = 0; index < history.size(); index += history.size() / mostPoints + 1) {
        points.push_back(history[index]);
    }
    return points;
}

} // namespace

std::shared_ptr<const Screen> Cartographer::screen(int index)
{
    m_drawn.resize(m_model.screens().size());
    const ScreenRecord& record = m_model.screen(index);
    Drawn& drawn = m_drawn[index];
    if (drawn.revision != record.revision) {
        Screen screen = record.screen;
        for (int action = 0; action < std::ssize(record.forms); ++action) {
            addTransitions(screen, record, action, m_model);
        }
        const auto confirmed = static_cast<int>(std::ranges::count_if(screen.transitions, [](const Transition& each) {
            return each.guard.status == GuardStatus::Confirmed && !each.guard.always();
        }));
        m_confirmedGuards += confirmed - drawn.confirmedGuards;
        drawn = {record.revision, confirmed, std::make_shared<const Screen>(std::move(screen))};
    }
    return drawn.screen;
}

std::shared_ptr<const Atlas> Cartographer::draw(const Obstacles& obstacles, const std::vector<Tally>& history)
{
    const Setup& setup = m_model.setup();
    Atlas atlas{.package = setup.package,
                .physical = setup.physical,
                .simulated = setup.simulated,
                .start = m_model.start(),
                .generation = m_generation,
                .gaps = findGaps(m_model, obstacles),
                .history = thinned(history),
                .code = m_model.code().coverage()};
    for (const ScreenRecord& record : m_model.screens()) {
        atlas.screens.push_back(screen(record.index));
    }
    for (const CrashRecord& crash : m_model.crashes()) {
        atlas.crashes.push_back(describeCrash(m_model, crash));
    }
    atlas.history.push_back(m_model.tally());
    atlas.history.back().confirmedGuards = m_confirmedGuards;
    atlas.complete = atlas.start >= 0 && std::ranges::none_of(atlas.gaps, [](const Gap& gap) {
                         return gap.kind == Gap::Kind::Unfinished || gap.kind == Gap::Kind::Blocked ||
                                gap.kind == Gap::Kind::Login || gap.kind == Gap::Kind::Unreadable;
                     });
    return std::make_shared<const Atlas>(std::move(atlas));
}

Atlas withAccuracy(Atlas atlas, const Model& model)
{
    for (const ScreenRecord& record : model.screens()) {
        Screen screen = *atlas.screens[record.index];
        std::vector<double> accuracies;
        std::size_t outcome = 0;
        int action = -1;
        for (Transition& transition : screen.transitions) {
            if (transition.action >= std::ssize(record.forms) || record.forms[transition.action].factors.empty()) {
                continue;
            }
            if (std::exchange(action, transition.action) != transition.action) {
                accuracies = crossValidate(record.forms[action].evidence, model.learner());
                outcome = 0;
            }
            transition.guard.accuracy = accuracies[outcome++];
        }
        atlas.screens[record.index] = std::make_shared<const Screen>(std::move(screen));
    }
    return atlas;
}

} // namespace atlas
