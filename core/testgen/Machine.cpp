#include "testgen/Machine.h"

#include "base/Text.h"
#include "testgen/Trails.h"
#include "testgen/Witness.h"

#include <algorithm>

namespace atlas {
namespace {

/// Whether the control is there only after something else has happened, as a list's newest row is.
bool comesAndGoes(const Model& model, const ScreenRecord& record, int action)
{
    const bool wasMissing = std::ranges::any_of(record.attempts, [&](const Attempt& attempt) {
        return attempt.action == action && model.steps()[attempt.step].result == Step::Result::Missing;
    });
    const int revealedBy = record.actions[action].revealedBy;
    const bool cameLater =
        revealedBy >= 0 && revealedBy != record.actions.front().revealedBy &&
        (model.passage(revealedBy).from != record.index || model.steps()[revealedBy].glimpses.empty());
    return wasMissing || cameLater;
}

/// A screen that says new things for no known reason, as a calendar does, has a state of its own. A guard that happens
/// to fit what is or is not said there is not to be believed.
bool wordingDrifts(const Model& model, int screen, const std::vector<Transition>& all, const Transition& transition)
{
    const auto staysWithoutError = [&](const Transition& each) {
        return each.to == screen && model.attempt(each.example).noticeInput < 0;
    };
    return staysWithoutError(transition) && std::ranges::any_of(all, [&](const Transition& each) {
               return staysWithoutError(each) && !model.steps()[each.example].notice.isEmpty() &&
                      each.guard.status == GuardStatus::Unexplained;
           });
}

bool wasEverDisabled(const Model& model, int screen, int action)
{
    return std::ranges::any_of(model.screen(screen).attempts, [&](const Attempt& attempt) {
        return attempt.action == action && model.steps()[attempt.step].result == Step::Result::Disabled;
    });
}

/// Whether the transition is a form's question on being left, such as "Discard the changes?". It comes by what the form
/// holds, which the model does not follow for an action that reads no input.
bool asksBeforeLeaving(const Knowledge& knowledge, int index, const Transition& transition)
{
    const Screen& screen = knowledge.screen(index);
    const Screen& target = knowledge.screen(transition.to);
    const bool leaves = screen.actions[transition.action].widget.kind == ActionKind::Back ||
                        std::ranges::count(screen.transitions, transition.action, &Transition::action) > 1;
    return leaves && !screen.inputs.empty() && !screen.actions[transition.action].readsInputs && target.dialog &&
           target.parent == index;
}

/// Whether a row that had the outcome has since failed on an app that had not had it after its data was erased.
bool outlivesErasure(const Model& model, const Form& form, int example)
{
    const auto trialOf = [&](int step) {
        return form.evidence.trials[std::ranges::find(form.trialSteps, step) - form.trialSteps.begin()];
    };
    const Trial success = trialOf(example);
    return std::ranges::any_of(form.trialSteps, [&](int step) {
        return model.passage(step).erased > example && trialOf(step).row == success.row;
    });
}

} // namespace

Machine::Machine(const Knowledge& knowledge)
    : m_knowledge(knowledge),
      m_model(knowledge.model),
      m_trails(recordedTrails(m_model)),
      m_exits(m_model.screens().size())
{
    findContext();
    std::vector<std::pair<TransitionRef, int>> toWitness;
    for (const ScreenRecord& record : m_model.screens()) {
        const std::vector<Transition>& transitions = knowledge.screen(record.index).transitions;
        for (int index = 0; index < std::ssize(transitions); ++index) {
            const Transition& transition = transitions[index];
            const std::vector<Outcome> outcomes = transition.action < std::ssize(record.forms)
                                                      ? record.forms[transition.action].outcomes
                                                      : std::vector<Outcome>();
            const auto outcome = std::ranges::find(outcomes, transition.example, &Outcome::example);
            if (outcome == outcomes.end()) {
                m_plans[{record.index, index}].obstacle = tr("it came by itself");
            } else {
                planTransition({record.index, index}, static_cast<int>(outcome - outcomes.begin()), toWitness);
            }
        }
        addFlips(record);
    }
    addLaunch();
    for (const auto& [ref, outcome] : toWitness) {
        addWitness(ref, outcome);
    }
}

void Machine::findContext()
{
    std::set<InputRef> inputs;
    for (const ScreenRecord& record : m_model.screens()) {
        for (const Form& form : record.forms) {
            inputs.insert(form.factors.begin() + form.ownFactors, form.factors.end());
            inputs.insert(form.rivalCauses.begin(), form.rivalCauses.end());
        }
    }
    m_context.assign(inputs.begin(), inputs.end());
}

void Machine::planTransition(TransitionRef ref, int outcome, std::vector<std::pair<TransitionRef, int>>& toWitness)
{
    const ScreenRecord& record = m_model.screen(ref.screen);
    const std::vector<Transition>& transitions = m_knowledge.screen(ref.screen).transitions;
    const Transition& transition = transitions[ref.transition];
    const Form& form = record.forms[transition.action];
    Plan& plan = m_plans[ref];
    plan.trails = trailsFor(m_model, m_trails, ref.screen, transition.action, outcome);
    const bool hasRivals =
        form.factors.empty() && std::ssize(form.outcomes) > (form.evidence.silentOutcome < 0 ? 1 : 2);
    // Some other screen's input will always fit a few throws of a coin.
    const bool fitsByLuck = transition.guard.status == GuardStatus::Likely && form.ownFactors == 0 &&
                            !form.factors.empty() && form.evidence.silentOutcome >= 0;
    // A tap can be lost, but no accident makes a silent control answer.
    const bool brokeSilence = outcome == form.evidence.silentOutcome && !transition.guard.counterExamples.empty();
    const bool puzzles = transition.guard.status == GuardStatus::Unexplained || fitsByLuck || brokeSilence;
    // The trail can explain a plain return, but not a form whose rows the learner could not sort.
    const bool unexplained = plan.trails
                                 ? plan.trails->empty() || (puzzles && form.ownFactors > 0)
                                 : puzzles || hasRivals || wordingDrifts(m_model, ref.screen, transitions, transition);
    const bool neverAgain = !plan.trails && std::ranges::any_of(transitions, [&](const Transition& each) {
        return each.action == transition.action && each.onceOnly && (unexplained || &each == &transition) &&
               outlivesErasure(m_model, form, each.example);
    });
    const bool changesAfterUse = transition.onceOnly || std::ranges::any_of(transitions, [&](const Transition& each) {
                                     return each.action == transition.action && each.onceOnly && form.factors.empty();
                                 });

    if (m_knowledge.screen(transition.to).kind == ScreenKind::Crash) {
        plan.obstacle = tr("it crashes; see the crashes goal");
    } else if (neverAgain) {
        plan.obstacle = tr("the action worked once, and erasing the app's data did not bring that back");
    } else if (unexplained && outcome == form.evidence.silentOutcome) {
        plan.obstacle = tr("the app only sometimes ignores the action");
    } else if ((changesAfterUse && !plan.trails) || unexplained || comesAndGoes(m_model, record, transition.action) ||
               asksBeforeLeaving(m_knowledge, ref.screen, transition)) {
        plan.obstacle = tr("it depends on something that the model does not explain, and no short run shows it");
        toWitness.emplace_back(ref, outcome);
    } else {
        for (std::size_t trial = 0; trial < form.trialSteps.size(); ++trial) {
            if (form.evidence.trials[trial].outcome == outcome && isRepeatable(m_knowledge, form.trialSteps[trial])) {
                addMove(ref, form.trialSteps[trial]);
            }
        }
        plan.obstacle = plan.moves.empty() ? tr("none of its rows can be repeated") : QString();
        chooseExits(plan);
        for (const Trail& trail : plan.trails.value_or(std::set<Trail>())) {
            for (std::size_t index = 1; index < trail.size(); ++index) {
                m_linksRead.emplace(trail[index - 1], trail[index]);
            }
        }
    }
}

void Machine::addMove(TransitionRef ref, int step)
{
    const Screen& screen = m_knowledge.screen(ref.screen);
    const Transition& transition = screen.transitions[ref.transition];
    const Form& form = m_model.screen(ref.screen).forms[transition.action];
    Plan& plan = m_plans[ref];
    Move move{.step = step,
              .from = ref.screen,
              .to = transition.to,
              .action = transition.action,
              .transition = ref.transition,
              .risky = isRisky(step),
              .writes = m_knowledge.mayWrite(ref.screen, transition.action),
              .sets = contextSetBy(step),
              .needs = needsOf(transition, form, step)};
    if (plan.trails && transition.guard.status == GuardStatus::Unexplained) {
        move.needs = {{}};
    }
    move.needsUntouchedForm = std::ranges::any_of(screen.transitions, [&](const Transition& each) {
        return each.action == move.action && asksBeforeLeaving(m_knowledge, ref.screen, each);
    });
    const bool isRow = screen.actions[move.action].widget.role == ActionRole::Row;
    for (int input = 0; input < std::ssize(screen.inputs); ++input) {
        const InputRef own{ref.screen, input};
        if (m_knowledge.settingMade(step, input) == nullptr) {
            // What was left alone must still be as the screen opened with it. A search changes a list's rows.
            const int setting =
                input < std::ssize(m_model.attempt(step).settings) ? m_model.attempt(step).settings[input] : -1;
            const bool hidden =
                setting >= 0 && m_model.steps()[step].settings[setting]->state == Setting::State::Hidden;
            move.needsUntouchedForm |= !hidden && (std::ranges::count(form.factors, own) > 0 ||
                                                   (isRow && screen.inputs[input].widget.kind == InputKind::Text));
            continue;
        }
        move.fills = true;
    }
    if (!move.fills && !screen.inputs.empty() && wasEverDisabled(m_model, ref.screen, move.action)) {
        // Whether it can be used may depend on the form, so only a form as it opens is to be trusted.
        const int previous = m_model.passage(step).previous;
        const bool justOpened =
            previous >= 0 && (m_model.passage(previous).from < 0 || m_model.passage(previous).from == screen.parent);
        move.needs.resize(justOpened ? move.needs.size() : 0);
        move.needsUntouchedForm = true;
    }
    if (move.needsUntouchedForm) {
        m_mindsFilling.insert(move.from);
    }
    if (!move.needs.empty()) {
        plan.moves.push_back(static_cast<int>(m_moves.size()));
        m_moves.push_back(std::move(move));
    }
}

/// A switch saves itself, so flipping it is a move even where the model has no transition for that.
void Machine::addFlips(const ScreenRecord& record)
{
    Plan& plan = m_plans[flipsOn(record.index)];
    std::set<Row> rows;
    for (const Attempt& attempt : record.attempts) {
        bool flips = false;
        for (int input = 0; input < std::ssize(record.inputs); ++input) {
            flips |= record.screen.inputs[input].widget.control == Control::Switch &&
                     m_knowledge.settingMade(attempt.step, input) != nullptr;
        }
        if (flips && m_model.steps()[attempt.step].result == Step::Result::Done &&
            rows.insert(attempt.classes).second) {
            plan.moves.push_back(static_cast<int>(m_moves.size()));
            m_moves.push_back({.step = attempt.step,
                               .from = record.index,
                               .to = record.index,
                               .action = -1,
                               .transition = -1,
                               .risky = isRisky(attempt.step),
                               .fills = true,
                               .writes = true,
                               .sets = contextSetBy(attempt.step),
                               .needs = {{}}});
        }
    }
    chooseExits(plan);
}

std::vector<std::pair<int, int>> Machine::contextSetBy(int step) const
{
    std::vector<std::pair<int, int>> sets;
    for (int variable = 0; variable < std::ssize(m_context); ++variable) {
        const InputRef input = m_context[variable];
        if (std::ranges::binary_search(m_model.commits(input), step) &&
            m_knowledge.settingMade(step, input.input) != nullptr) {
            sets.emplace_back(variable, m_model.attempt(step).classes[input.input]);
        }
    }
    return sets;
}

/// What is left of the guard once the step's own row is put in.
std::vector<std::vector<Move::Need>> Machine::needsOf(const Transition& transition, const Form& form, int step) const
{
    const auto variableOf = [&](InputRef input) {
        return int(std::ranges::find(m_context, input) - m_context.begin());
    };
    std::vector<std::vector<Move::Need>> needs;
    for (const std::vector<Condition>& term : transition.guard.anyOf) {
        std::vector<Move::Need> allOf;
        bool holds = true;
        for (const auto& [input, classes] : term) {
            if (std::ranges::find(form.factors, input) - form.factors.begin() < form.ownFactors) {
                holds &= std::ranges::count(classes, m_model.attempt(step).classes[input.input]) > 0;
            } else {
                allOf.emplace_back(variableOf(input), classes);
            }
        }
        for (const InputRef rival : allOf.empty() ? std::vector<InputRef>() : form.rivalCauses) {
            allOf.emplace_back(variableOf(rival), std::vector{m_model.classAfter(step, rival)});
        }
        if (holds) {
            needs.push_back(std::move(allOf));
        }
    }
    return needs;
}

void Machine::chooseExits(const Plan& plan)
{
    // Of moves that do the same, the one that sets least is least likely to change what the model does not know of.
    const auto valuesSet = [&](int index) {
        return std::ranges::count_if(m_model.steps()[m_moves[index].step].settings,
                                     [](const Setting& setting) { return setting.state != Setting::State::Untouched; });
    };
    std::vector<int> moves = plan.moves;
    std::ranges::stable_sort(moves, {},
                             [&](int index) { return std::pair(m_moves[index].needsUntouchedForm, valuesSet(index)); });
    std::vector<int> chosen;
    for (const int index : moves) {
        const Move& move = m_moves[index];
        const auto servesAsWell = [&](int other) {
            return m_moves[other].sets == move.sets && m_moves[other].needs == move.needs &&
                   m_moves[other].risky <= move.risky;
        };
        if (std::ranges::none_of(chosen, servesAsWell)) {
            chosen.push_back(index);
            m_exits[move.from].push_back(index);
        }
    }
}

void Machine::addLaunch()
{
    // With no launch that erased, the first is the nearest thing to one.
    std::map<int, std::vector<int>> launchesTo;
    for (int step = 0; step < std::ssize(m_model.steps()); ++step) {
        const Passage& passage = m_model.passage(step);
        if (passage.launch == step && m_knowledge.screen(passage.to).kind == ScreenKind::App &&
            (passage.erased == step || launchesTo.empty())) {
            launchesTo[passage.to].push_back(step);
        }
    }
    if (launchesTo.empty()) {
        return;
    }
    const int launch =
        std::ranges::max_element(launchesTo, {}, [](const auto& each) { return each.second.size(); })->second.front();
    State state{.trail = m_trails[launch]};
    for (const InputRef input : m_context) {
        // An app that keeps its data has whatever the last test left.
        state.context.push_back(m_model.setup().reset == Reset::Clear ? m_model.classAfter(launch, input) : noValue);
    }
    m_openings.push_back({{launch}, intern(state)});
}

void Machine::addWitness(TransitionRef ref, int outcome)
{
    const int action = m_knowledge.screen(ref.screen).transitions[ref.transition].action;
    const auto [run, erratic] = findWitness(m_knowledge, ref.screen, action, outcome);
    if (erratic) {
        m_plans[ref].obstacle = tr("the same steps have also ended otherwise");
        m_erratic.emplace(ref.screen, action);
    } else if (!run.empty()) {
        State state{.trail = m_trails[run.back()], .filled = true};
        for (const InputRef input : m_context) {
            state.context.push_back(m_model.classAfter(run.back(), input));
        }
        m_openings.push_back(
            {run, intern(state), std::ranges::any_of(run, [&](int step) { return isRisky(step); }), ref});
    }
}

bool Machine::isRisky(int step) const
{
    const Passage& passage = m_model.passage(step);
    if (passage.attempt < 0 || m_model.steps()[step].origin == Origin::Login) {
        return false;
    }
    const ScreenRecord& record = m_model.screen(passage.from);
    for (int index = 0; index < std::ssize(record.inputs); ++index) {
        const ScreenInput& input = record.screen.inputs[index];
        if (m_knowledge.settingMade(step, index) != nullptr &&
            hazardOf(input.widget, input.domain, *record.inputs[index].page).level == Hazard::Level::Risky) {
            return true;
        }
    }
    return record.screen.actions[m_model.attempt(step).action].risky;
}

} // namespace atlas
