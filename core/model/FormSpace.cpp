#include "model/FormSpace.h"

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

/// Tells from a form's trials which classes the app refuses.
class Validity {
public:
    Validity(const Form& form, std::span<const Sample> samples, const Model& model, const ScreenRecord& record)
        : m_form(form), m_samples(samples), m_model(model), m_record(record), m_successes(successes())
    {
    }

    /// The dictionary's word on which classes are invalid, corrected by what the app accepts and refuses.
    std::vector<int> invalidClasses(int factor) const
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
                accepted[value] += m_successes[trial.outcome] ? 1 : 0;
                blamed[value] += attempt.noticeInput == m_form.factors[factor].input ? 1 : 0;
                refused[value] += complains || m_model.steps()[attempt.step].result == Step::Result::Disabled ? 1 : 0;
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

private:
    bool wasHidden(const Sample& sample, int factor) const
    {
        const int setting = sample.attempt->settings[m_form.factors[factor].input];
        return setting < 0 || m_model.steps()[sample.attempt->step].settings[setting]->state == Setting::State::Hidden;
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

    const Form& m_form;
    std::span<const Sample> m_samples;
    const Model& m_model;
    const ScreenRecord& m_record;
    std::vector<bool> m_successes;
};

} // namespace

void describeSpace(Form& form, std::span<const Sample> samples, const Model& model, const ScreenRecord& record,
                   int action)
{
    const bool adaptive = model.setup().strategy == Strategy::Adaptive;
    Space& space = form.evidence.space;
    space.strength = strengthOf(record, model.setup());
    // The thesis makes the action one of the t factors.
    if (!adaptive && std::ranges::count_if(record.screen.actions, &ScreenAction::readsInputs) > 1) {
        space.strength = std::max(1, space.strength - 1);
    }
    if (adaptive && record.isSecondSubmit(action)) {
        space.strength = 1;
    }
    const Validity validity(form, samples, model, record);
    std::vector<NamedFactor> named;
    for (int factor = 0; factor < std::ssize(form.factors); ++factor) {
        const ScreenInput& input = model.input(form.factors[factor]);
        space.factors.push_back({.size = static_cast<int>(input.classes.size())});
        if (adaptive && factor < form.ownFactors) {
            space.factors.back().invalid = validity.invalidClasses(factor);
        }
        named.push_back({.name = displayName(input.widget.locator)});
        for (const InputClass& inputClass : input.classes) {
            named.back().values << inputClass.name;
        }
    }
    const ScreenSampling* sampling = samplingOf(record, model.setup());
    if (sampling != nullptr && !sampling->constraints.isEmpty() && form.ownFactors > 0) {
        named.resize(form.ownFactors);
        space.forbidden =
            parseConstraints(sampling->constraints, named, tr("The constraints of %1").arg(record.screen.name));
    }
}

int strengthOf(const ScreenRecord& record, const Setup& setup)
{
    const ScreenSampling* sampling = samplingOf(record, setup);
    return sampling != nullptr && sampling->strength > 0 ? sampling->strength : setup.strength;
}

} // namespace atlas
