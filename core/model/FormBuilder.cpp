#include "model/FormBuilder.h"

#include "base/Failure.h"
#include "base/Hash.h"
#include "base/Text.h"
#include "sampling/Constraints.h"

#include <algorithm>

namespace atlas {
namespace {

const ScreenSampling* samplingOf(const ScreenRecord& record, const Setup& setup)
{
    const auto& screens = setup.profile.screens;
    const auto found = std::ranges::find_if(screens, [&](const ScreenSampling& each) {
        return each.screen == record.screen.title || each.screen == record.screen.name;
    });
    return found == screens.end() ? nullptr : &*found;
}

/// A screen from which many ways go, and which so ends a sequence of forms.
bool isHub(const ScreenRecord& record)
{
    constexpr int manyWays = 5;
    const auto isTap = [](const ScreenAction& action) { return action.widget.kind == ActionKind::Tap; };
    return record.branches == 0 && std::ranges::count_if(record.screen.actions, isTap) >= manyWays;
}

class FormBuilder {
public:
    FormBuilder(const Model& model, const ScreenRecord& record, int action)
        : m_model(model),
          m_record(record),
          m_action(action),
          m_kind(record.screen.actions[action].widget.kind),
          m_adaptive(model.setup().strategy == Strategy::Adaptive),
          m_silence(outcomeKey(record.index, {}))
    {
    }

    Form build(Form previous)
    {
        chooseFactors();
        collectSamples();
        setAsideBlindSamples();
        if (m_adaptive && m_kind != ActionKind::Back) {
            explainContradictions();
        }
        if (m_adaptive) {
            setAsideUnprompted();
        }
        countOutcomes();
        try {
            describeSpace();
            cover(std::move(previous));
        } catch (const Failure& failure) {
            m_form.problem = failure.message();
        }
        return std::move(m_form);
    }

private:
    struct Sample {
        const Attempt* attempt = nullptr;
        Row row;
        std::uint64_t outcome = 0;
    };
    using Groups = std::map<Row, std::vector<const Sample*>>;

    const Step& stepOf(const Attempt& attempt) const { return m_model.steps()[attempt.step]; }

    void chooseFactors()
    {
        const bool reads = m_record.screen.actions[m_action].readsInputs || m_kind == ActionKind::Set;
        for (int input = 0; reads && input < std::ssize(m_record.inputs); ++input) {
            if (m_record.sampled(input)) {
                m_form.factors.push_back({m_record.index, input});
            }
        }
        m_form.ownFactors = static_cast<int>(m_form.factors.size());
    }

    Row rowOf(const Attempt& attempt) const
    {
        Row row;
        row.reserve(m_form.factors.size() + 1);
        for (const InputRef factor : m_form.factors) {
            row.push_back(attempt.classes[factor.input]);
        }
        return row;
    }

    /// A value that did not arrive, or that belongs to no class, makes a row unfit to learn from.
    bool teaches(const Attempt& attempt) const
    {
        return std::ranges::none_of(m_form.factors, [&](InputRef factor) {
            const int setting = attempt.settings[factor.input];
            if (setting < 0) {
                // It appeared while the row was being filled, and was submitted with no value of ours.
                return m_record.inputs[factor.input].revealedBy == attempt.step && attempt.to == m_record.index;
            }
            const Setting::State state = stepOf(attempt).settings[setting]->state;
            return state == Setting::State::Unknown ||
                   (state == Setting::State::Held && attempt.classes[factor.input] == noValue);
        });
    }

    void collectSamples()
    {
        std::map<Row, int> diversions;
        for (const Attempt& attempt : m_record.attempts) {
            const Step& step = stepOf(attempt);
            const bool ours = attempt.action == m_action;
            const bool diverted = step.result == Step::Result::Diverted;
            const bool finished = step.result == Step::Result::Done || step.result == Step::Result::Disabled;
            if (ours) {
                ++m_form.attempts;
                m_form.misses = step.result == Step::Result::Missing ? m_form.misses + 1 : 0;
                m_form.lateness = std::max(m_form.lateness, step.lateness);
            }
            if ((ours && finished && teaches(attempt)) || (m_kind == ActionKind::Set && diverted)) {
                m_samples.push_back({&attempt, rowOf(attempt), attempt.outcomeKey});
            } else if (m_kind == ActionKind::Set && finished && m_record.screen.actions[attempt.action].readsInputs) {
                // The form stayed while it was being filled for another action.
                m_samples.push_back({&attempt, rowOf(attempt), m_silence});
            } else if (ours && diverted && (step.crash || ++diversions[rowOf(attempt)] > 1)) {
                m_dead.push_back({&attempt, rowOf(attempt)});
            }
        }
        // That nothing came of filling a form, or of waiting, is not a transition.
        const bool isPassive =
            m_kind == ActionKind::Wait || (m_kind == ActionKind::Set && !m_record.screen.actions[m_action].readsInputs);
        if (isPassive && std::ranges::count(m_samples, m_silence, &Sample::outcome) == std::ssize(m_samples)) {
            m_dead = std::exchange(m_samples, {});
        }
    }

    /// Where one driver saw a message that another cannot, the other's silence says nothing.
    void setAsideBlindSamples()
    {
        std::set<std::uint64_t> seenBlind;
        for (const Sample& sample : m_samples) {
            if (stepOf(*sample.attempt).blind) {
                seenBlind.insert(sample.outcome);
            }
        }
        std::set<int> unsure;
        for (const Sample& sample : m_samples) {
            if (!sample.attempt->message.isEmpty() && !seenBlind.contains(sample.outcome)) {
                unsure.insert(sample.attempt->to);
            }
        }
        const auto unknown = std::ranges::stable_partition(m_samples, [&](const Sample& sample) {
            return !stepOf(*sample.attempt).blind || !sample.attempt->message.isEmpty() ||
                   !unsure.contains(sample.attempt->to);
        });
        m_dead.insert(m_dead.end(), unknown.begin(), unknown.end());
        m_samples.erase(unknown.begin(), unknown.end());
    }

    Groups groupByRow() const
    {
        Groups groups;
        for (const Sample& sample : m_samples) {
            groups[sample.row].push_back(&sample);
        }
        return groups;
    }

    /// Rows that ended in more than one way. A single silence is put down to a lost tap.
    std::vector<std::vector<const Sample*>> contradictions() const
    {
        std::vector<std::vector<const Sample*>> found;
        for (auto& [row, group] : groupByRow()) {
            if (std::ranges::count(group, m_silence, &Sample::outcome) == 1) {
                std::erase_if(group, [&](const Sample* sample) { return sample->outcome == m_silence; });
            }
            if (std::ranges::adjacent_find(group, std::ranges::not_equal_to(), &Sample::outcome) != group.end()) {
                found.push_back(std::move(group));
            }
        }
        return found;
    }

    /// 0 when the input does not settle the contradictions, 1 when it does, and 2 when an outcome also came back with
    /// the input's value, which a mere change over time would not do.
    int explanatoryPower(InputRef input, const std::vector<std::vector<const Sample*>>& groups) const
    {
        int power = 1;
        for (const auto& group : groups) {
            std::map<int, std::uint64_t> outcomeByClass;
            std::set<std::uint64_t> seen;
            std::uint64_t last = group.front()->outcome;
            for (const Sample* sample : group) {
                const int value = m_model.classAfter(sample->attempt->step, input);
                if (value == noValue) {
                    continue;
                }
                if (outcomeByClass.try_emplace(value, sample->outcome).first->second != sample->outcome) {
                    return 0;
                }
                if (!seen.insert(sample->outcome).second && sample->outcome != last) {
                    power = 2;
                }
                last = sample->outcome;
            }
            if (seen.size() < 2) {
                return 0;
            }
        }
        return power;
    }

    void explainContradictions()
    {
        const auto groups = contradictions();
        if (groups.empty()) {
            return;
        }
        std::vector<InputRef> candidates = contextCandidates(m_model, m_record);
        for (int input = 0; m_form.ownFactors == 0 && input < std::ssize(m_record.inputs); ++input) {
            candidates.insert(candidates.begin(), {m_record.index, input});
        }
        std::vector<int> powers;
        powers.reserve(candidates.size());
        for (const InputRef candidate : candidates) {
            powers.push_back(m_model.input(candidate).heldBack ? 0 : explanatoryPower(candidate, groups));
        }
        const auto best = std::ranges::max_element(powers);
        if (best == powers.end() || *best == 0) {
            return;
        }
        m_form.factors.push_back(candidates[best - powers.begin()]);
        m_form.contextUnproven = *best < 2;
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            if (powers[index] >= *best && candidates[index] != m_form.factors.back()) {
                m_form.rivalCauses.push_back(candidates[index]);
            }
        }
        for (Sample& sample : m_samples) {
            sample.row.push_back(m_model.classAfter(sample.attempt->step, m_form.factors.back()));
        }
    }

    /// A pop-up or another app that followed a row once, and never again, came by itself.
    void setAsideUnprompted()
    {
        std::map<std::uint64_t, int> counts;
        for (const Sample& sample : m_samples) {
            ++counts[sample.outcome];
        }
        std::set<const Attempt*> unprompted;
        for (const auto& [row, group] : groupByRow()) {
            for (std::size_t index = 0; index + 2 < group.size(); ++index) {
                const Attempt& attempt = *group[index]->attempt;
                const bool intrudes = mayIntrude(m_model.screen(attempt.to).screen, m_kind);
                if (intrudes && counts[group[index]->outcome] == 1 && group[index]->outcome != m_silence &&
                    attempt.to != m_record.index) {
                    unprompted.insert(&attempt);
                    m_form.unprompted.push_back({.to = attempt.to, .count = 1, .example = attempt.step});
                }
            }
        }
        std::erase_if(m_samples, [&](const Sample& sample) { return unprompted.contains(sample.attempt); });
    }

    void countOutcomes()
    {
        std::map<std::uint64_t, int> numbers;
        Evidence& evidence = m_form.evidence;
        for (const Sample& sample : m_samples) {
            const Attempt& attempt = *sample.attempt;
            const auto [entry, isNew] = numbers.try_emplace(sample.outcome, int(m_form.outcomes.size()));
            if (isNew && sample.outcome == m_silence) {
                evidence.silentOutcome = entry->second;
                m_form.outcomes.push_back({.to = m_record.index});
            } else if (isNew) {
                m_form.outcomes.push_back({.to = attempt.to, .message = attempt.message});
            }
            Outcome& outcome = m_form.outcomes[entry->second];
            ++outcome.count;
            outcome.example = attempt.step;
            outcome.byLogin = stepOf(attempt).origin == Origin::Login;
            evidence.trials.push_back({sample.row, entry->second});
            m_form.trialSteps.push_back(attempt.step);
            m_form.tried.emplace_back(sample.row.begin(), sample.row.begin() + m_form.ownFactors);
        }
        for (const auto& [row, group] : groupByRow()) {
            std::set<std::uint64_t> outcomes;
            for (const Sample* sample : group) {
                outcomes.insert(sample->outcome);
            }
            for (const std::uint64_t key : outcomes) {
                Outcome& outcome = m_form.outcomes[numbers[key]];
                for (const Sample* rival : group) {
                    if (m_model.changedInPlace(rival->attempt->step)) {
                        continue;
                    }
                    outcome.rivals += rival->outcome != key ? 1 : 0;
                    outcome.failures += rival->outcome != key && rival->attempt->step > outcome.example ? 1 : 0;
                }
            }
        }
        for (const Sample& sample : m_dead) {
            m_form.tried.emplace_back(sample.row.begin(), sample.row.begin() + m_form.ownFactors);
        }
        evidence.outcomes = static_cast<int>(m_form.outcomes.size());
        evidence.seed = Hash().add(m_model.setup().seed).add(m_record.index).add(m_action).value();
    }

    bool wasHidden(const Sample& sample, int factor) const
    {
        const int setting = sample.attempt->settings[m_form.factors[factor].input];
        return setting < 0 || stepOf(*sample.attempt).settings[setting]->state == Setting::State::Hidden;
    }

    /// The outcomes that look like success: some all-valid row had them, and they are not complaints.
    std::vector<bool> successes() const
    {
        std::vector<bool> found(m_form.outcomes.size());
        for (std::size_t index = 0; index < m_samples.size(); ++index) {
            const Trial& trial = m_form.evidence.trials[index];
            const Attempt& attempt = *m_samples[index].attempt;
            bool allValid = true;
            for (int factor = 0; factor < m_form.ownFactors; ++factor) {
                const int value = trial.row[factor];
                allValid &= value == noValue || m_model.input(m_form.factors[factor]).classes[value].valid;
            }
            const bool left =
                attempt.to != m_record.index && m_model.screen(attempt.to).screen.kind != ScreenKind::Crash;
            found[trial.outcome] = found[trial.outcome] || (allValid && left);
        }
        return found;
    }

    /// The dictionary's word on which classes are invalid, corrected by what the app accepts and refuses.
    std::vector<int> invalidClasses(int factor, const std::vector<bool>& success) const
    {
        const ScreenInput& input = m_model.input(m_form.factors[factor]);
        std::vector<int> accepted(input.classes.size());
        std::vector<int> blamed(input.classes.size());
        std::vector<int> refused(input.classes.size());
        for (std::size_t index = 0; index < m_samples.size(); ++index) {
            const Trial& trial = m_form.evidence.trials[index];
            const Attempt& attempt = *m_samples[index].attempt;
            const int value = trial.row[factor];
            if (value != noValue && !wasHidden(m_samples[index], factor)) {
                const bool complains = attempt.to == m_record.index && !attempt.message.isEmpty();
                accepted[value] += success[trial.outcome] ? 1 : 0;
                blamed[value] += attempt.noticeInput == m_form.factors[factor].input ? 1 : 0;
                refused[value] += complains || stepOf(attempt).result == Step::Result::Disabled ? 1 : 0;
            }
        }
        const bool anyAccepted = std::ranges::any_of(accepted, [](int count) { return count > 0; });
        std::vector<int> invalid;
        for (int value = 0; value < std::ssize(input.classes); ++value) {
            const bool rejected = input.widget.kind == InputKind::Text     ? blamed[value] > 0
                                  : input.widget.kind == InputKind::Toggle ? refused[value] > 0
                                                                           : false;
            if (accepted[value] == 0 && (!input.classes[value].valid || (anyAccepted && rejected))) {
                invalid.push_back(value);
            }
        }
        return invalid.size() < input.classes.size() ? invalid : std::vector<int>();
    }

    void describeSpace()
    {
        Space& space = m_form.evidence.space;
        space.strength = strengthOf(m_record, m_model.setup());
        // The thesis makes the action one of the t factors.
        if (!m_adaptive && std::ranges::count_if(m_record.screen.actions, &ScreenAction::readsInputs) > 1) {
            space.strength = std::max(1, space.strength - 1);
        }
        if (m_adaptive && m_record.isSecondSubmit(m_action)) {
            space.strength = 1;
        }
        const std::vector<bool> success = successes();
        std::vector<NamedFactor> named;
        for (int factor = 0; factor < std::ssize(m_form.factors); ++factor) {
            const ScreenInput& input = m_model.input(m_form.factors[factor]);
            space.factors.push_back({.size = static_cast<int>(input.classes.size())});
            if (m_adaptive && factor < m_form.ownFactors) {
                space.factors.back().invalid = invalidClasses(factor, success);
            }
            named.push_back({.name = displayName(input.widget.locator)});
            for (const InputClass& inputClass : input.classes) {
                named.back().values << inputClass.name;
            }
        }
        const ScreenSampling* sampling = samplingOf(m_record, m_model.setup());
        if (sampling != nullptr && !sampling->constraints.isEmpty() && m_form.ownFactors > 0) {
            named.resize(m_form.ownFactors);
            space.forbidden =
                parseConstraints(sampling->constraints, named, tr("The constraints of %1").arg(m_record.screen.name));
        }
    }

    /// Counting starts again only when the space or an earlier row has changed.
    void cover(Form previous)
    {
        if (m_form.ownFactors == 0) {
            return;
        }
        // Another screen's input is dear to change, so no combinations with it are required.
        Space space = m_form.ownSpace();
        const bool carriesOn = previous.coverage && previous.ownSpace() == space &&
                               previous.tried.size() <= m_form.tried.size() &&
                               std::equal(previous.tried.begin(), previous.tried.end(), m_form.tried.begin());
        Coverage coverage = carriesOn ? std::move(*previous.coverage) : Coverage(space);
        for (std::size_t index = carriesOn ? previous.tried.size() : 0; index < m_form.tried.size(); ++index) {
            coverage.add(m_form.tried[index]);
        }
        m_form.coverage = std::move(coverage);
    }

    const Model& m_model;
    const ScreenRecord& m_record;
    int m_action;
    ActionKind m_kind;
    bool m_adaptive;
    std::uint64_t m_silence;
    Form m_form;
    std::vector<Sample> m_samples;
    std::vector<Sample> m_dead; ///< Rows that count as run, though they teach nothing.
};

} // namespace

void rebuildForm(Form& form, const Model& model, const ScreenRecord& record, int action)
{
    form = FormBuilder(model, record, action).build(std::move(form));
}

std::vector<InputRef> contextCandidates(const Model& model, const ScreenRecord& record)
{
    constexpr int mostScreensBack = 3;
    constexpr std::size_t mostCandidates = 24;
    std::vector<int> screens;
    int earlier = record.screen.parent;
    for (int back = 0; back < mostScreensBack && earlier >= 0 && !isHub(model.screen(earlier)); ++back) {
        if (model.screen(earlier).branches == 1 && !model.settingsScreens().contains(earlier)) {
            screens.push_back(earlier);
        }
        earlier = model.screen(earlier).screen.parent;
    }
    for (const int child : record.children) {
        if (model.returnsWhenDone(child) && !model.settingsScreens().contains(child)) {
            screens.push_back(child);
        }
    }
    screens.insert(screens.end(), model.settingsScreens().begin(), model.settingsScreens().end());

    std::vector<InputRef> candidates;
    for (const int screen : screens) {
        for (int input = 0; screen != record.index && input < std::ssize(model.screen(screen).inputs); ++input) {
            if (candidates.size() < mostCandidates && model.screen(screen).sampled(input) &&
                !model.commits({screen, input}).empty()) {
                candidates.push_back({screen, input});
            }
        }
    }
    std::ranges::stable_partition(candidates,
                                  [&](InputRef each) { return model.input(each).widget.kind != InputKind::Text; });
    return candidates;
}

bool mayIntrude(const Screen& screen, ActionKind after)
{
    // Back rightly ends on a dialog that asks to confirm, or on the home screen.
    if (after == ActionKind::Back) {
        return screen.kind == ScreenKind::External && !screen.name.contains("launcher") &&
               !screen.name.endsWith(".home");
    }
    return screen.dialog || screen.kind == ScreenKind::External;
}

int strengthOf(const ScreenRecord& record, const Setup& setup)
{
    const ScreenSampling* sampling = samplingOf(record, setup);
    return sampling != nullptr && sampling->strength > 0 ? sampling->strength : setup.strength;
}

} // namespace atlas
