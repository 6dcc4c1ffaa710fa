#include "model/FormBuilder.h"

#include "base/Failure.h"
#include "base/Hash.h"
#include "model/Context.h"
#include "model/FormSpace.h"

#include <algorithm>

namespace atlas {
namespace {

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
        m_form.returnsToOpener = returnsToOpener();
        if (m_adaptive && m_kind != ActionKind::Back && !m_form.returnsToOpener) {
            explainContradictions(m_form, m_samples, m_model, m_record);
        }
        if (m_adaptive) {
            setAsideUnprompted();
        }
        countOutcomes();
        try {
            describeSpace(m_form, m_samples, m_model, m_record, m_action);
            cover(std::move(previous));
        } catch (const Failure& failure) {
            m_form.problem = failure.message();
        }
        return std::move(m_form);
    }

private:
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

    bool returnsToOpener() const
    {
        const auto returns = [&](const Sample& sample) {
            return sample.attempt->to == m_model.passage(sample.attempt->step).opener;
        };
        const auto destination = [](const Sample& sample) { return sample.attempt->to; };
        return m_form.ownFactors == 0 && std::ranges::all_of(m_samples, returns) &&
               std::ranges::adjacent_find(m_samples, std::ranges::not_equal_to(), destination) != m_samples.end();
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

    /// A pop-up or another app that followed a row once, and never again, came by itself.
    void setAsideUnprompted()
    {
        std::map<std::uint64_t, int> counts;
        for (const Sample& sample : m_samples) {
            ++counts[sample.outcome];
        }
        std::set<const Attempt*> unprompted;
        for (const auto& [row, group] : groupByRow(m_samples)) {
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
        for (const auto& [row, group] : groupByRow(m_samples)) {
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

bool mayIntrude(const Screen& screen, ActionKind after)
{
    // Back rightly ends on a dialog that asks to confirm, or on the home screen.
    if (after == ActionKind::Back) {
        return screen.kind == ScreenKind::External && !screen.name.contains("launcher") &&
               !screen.name.endsWith(".home");
    }
    return screen.dialog || screen.kind == ScreenKind::External;
}

} // namespace atlas
