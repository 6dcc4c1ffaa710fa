#include "explore/AdaptiveAgenda.h"

#include "base/Hash.h"
#include "explore/ContextProbes.h"
#include "explore/Probes.h"
#include "sampling/CoveringArray.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr int rowTries = 3;
constexpr int mostRepairs = 16;

double gainOfProbe(const ScreenRecord& record, const Action& action)
{
    switch (action.kind) {
    case ActionKind::Scroll:
        // The rest of a form must be known before its rows are planned.
        return record.inputs.empty() ? 0.8 : 3;
    case ActionKind::Back:
        return 0.35;
    case ActionKind::Wait:
    case ActionKind::LongPress:
    case ActionKind::Swipe:
        return 0.3;
    default:
        return action.role == ActionRole::Row ? 0.8 : 1;
    }
}

/// How likely one more row is to show a new outcome, going by how many have been seen only once.
double novelty(const Form& form)
{
    const auto seenOnce = std::ranges::count(form.outcomes, 1, &Outcome::count);
    return std::clamp((static_cast<double>(seenOnce) + 1) / (static_cast<double>(form.evidence.trials.size()) + 2),
                      0.16, 0.6);
}

/// Signing up or finishing an introduction cannot be undone by a restart.
bool mayBeOneWay(const ScreenRecord& record, const Setup& setup)
{
    const auto isPassword = [](const ScreenInput& input) { return input.widget.password; };
    return setup.reset == Reset::Keep && setup.profile.resetCommand.isEmpty() &&
           (record.depth <= 1 || std::ranges::any_of(record.screen.inputs, isPassword));
}

bool isAllowed(const Space& space, const Row& row)
{
    return std::ranges::none_of(space.forbidden, [&](const Term& term) { return satisfies(row, term); });
}

Row firstValidRow(const Space& space)
{
    Row row;
    for (const Factor& factor : space.factors) {
        int value = 0;
        while (std::ranges::find(factor.invalid, value) != factor.invalid.end()) {
            ++value;
        }
        row.push_back(value);
    }
    return row;
}

Row formRow(const Model& model, const Form& form, const Work& work)
{
    const Row classes = classesOf(model, work);
    Row row;
    for (int factor = 0; factor < form.ownFactors; ++factor) {
        row.push_back(classes[form.factors[factor].input]);
    }
    return row;
}

bool hasTried(const Form& form, int factor, int value)
{
    return std::ranges::any_of(form.tried, [&](const Row& row) { return row[factor] == value; });
}

void append(std::vector<Work>& work, std::vector<Work> more)
{
    std::ranges::move(more, std::back_inserter(work));
}

} // namespace

std::vector<Work> AdaptiveAgenda::plan(const ScreenRecord& record)
{
    std::vector<Work> work = surveysOf(record);
    int mainForm = -1;
    for (int action = 0; action < std::ssize(record.forms); ++action) {
        const Form& form = record.forms[action];
        if (!record.planned(action) || form.gone() || !form.problem.isEmpty()) {
            continue;
        }
        if (form.coverage) {
            planForm(record, action, work);
            mainForm =
                mainForm < 0 || form.outcomes.size() > record.forms[mainForm].outcomes.size() ? action : mainForm;
        } else if (form.tried.empty()) {
            const double gain = gainOfProbe(record, record.screen.actions[action].widget) / (1 + form.attempts);
            work.push_back({.screen = record.index, .action = action, .gain = gain, .tries = Form::mostMisses + 2});
        } else if (form.outcomes.size() > 1 && record.screen.actions[action].widget.kind != ActionKind::Back) {
            planQuestions(record, action, m_plans[{record.index, action}], work);
        }
        if (!form.coverage && !form.tried.empty()) {
            append(work, secondTapsOf(model(), record, action));
        }
        append(work, doubtsOf(model(), record, action));
        append(work, contextChecksOf(model(), form));
    }
    if (mainForm >= 0) {
        append(work, valueProbesOf(model(), record, mainForm));
        append(work, unchosenProbesOf(model(), record, mainForm));
        append(work, thresholdProbesOf(model(), record));
    }
    std::erase_if(work, [&](const Work& each) {
        const Form* form = each.action < 0 ? nullptr : &record.forms[each.action];
        return form != nullptr && !form->evidence.space.forbidden.empty() &&
               !isAllowed(form->evidence.space, formRow(model(), *form, each));
    });
    return work;
}

void AdaptiveAgenda::planForm(const ScreenRecord& record, int action, std::vector<Work>& work)
{
    const Form& form = record.forms[action];
    FormPlan& plan = m_plans[{record.index, action}];
    std::vector<Work> own = openingRows(record, action);
    planArray(record, action, plan, own);
    if (own.empty()) {
        planQuestions(record, action, plan, own);
    }
    const auto isText = [&](InputRef factor) { return model().input(factor).widget.kind == InputKind::Text; };
    const bool complains =
        std::ranges::any_of(form.outcomes, [](const Outcome& each) { return !each.message.isEmpty(); });
    if (!hasPassed(model(), record, action) && plan.repairs < mostRepairs &&
        record.screen.actions[action].widget.kind != ActionKind::Set &&
        (complains || std::ranges::any_of(form.factors, isText))) {
        append(own, repairsOf(model(), record, action));
    }
    for (Work& each : record.isSecondSubmit(action) ? std::span(own) : std::span<Work>()) {
        each.gain /= 4;
    }
    append(work, std::move(own));
}

std::vector<Work> AdaptiveAgenda::openingRows(const ScreenRecord& record, int action) const
{
    const Form& form = record.forms[action];
    const Space space = form.ownSpace();
    const int best = bestTrial(model(), record, action);
    const Row valid = firstValidRow(space);
    const bool passed = hasPassed(model(), record, action);
    const bool faultsFirst = !passed && mayBeOneWay(record, model().setup());
    const bool submits = record.screen.actions[action].widget.kind != ActionKind::Set;

    std::vector<Work> rows;
    if (!passed && std::ranges::find(form.tried, valid) == form.tried.end()) {
        rows.push_back(rowWork(record, action, valid));
        rows.back().gain = submits ? 1.1 : 0.7;
        rows.back().tries = rowTries;
    }
    // A row that is refused for its own sake would mask the fault that is put into it.
    const bool sound = best >= 0 && (passed || rows.empty());
    for (int factor = 0; factor < form.ownFactors; ++factor) {
        for (const int value : space.factors[factor].invalid) {
            if (!hasTried(form, factor, value)) {
                Work fault = sound ? repeatOf(model(), form.trialSteps[best]) : rowWork(record, action, valid);
                fault.classes.resize(record.inputs.size(), noValue);
                fault.classes[form.factors[factor].input] = value;
                fault.gain = faultsFirst ? 1.2 : std::min(0.5, 1.5 * novelty(form));
                fault.tries = rowTries;
                rows.push_back(std::move(fault));
            }
        }
    }
    std::erase_if(rows,
                  [&](const Work& row) { return exhausted(row) || !isAllowed(space, formRow(model(), form, row)); });
    return rows;
}

void AdaptiveAgenda::planArray(const ScreenRecord& record, int action, FormPlan& plan, std::vector<Work>& work)
{
    const Form& form = record.forms[action];
    const auto workOf = [&](const Row& row) {
        Work each = rowWork(record, action, row);
        each.tries = rowTries;
        return each;
    };
    const Space space = form.ownSpace();
    const bool provisional = !work.empty();
    // Making an array small takes time, which a resumed or edited run must not spend on every screen at once.
    const int lastStep = record.attempts.empty() ? -1 : record.attempts.back().step;
    const bool polishes = !provisional && lastStep >= m_stepsBefore && lastStep + 1 == std::ssize(model().steps());
    const auto isSpent = [&](const Row& row) { return form.coverage->gain(row) == 0; };
    const auto isOpen = [&](const Row& row) { return !exhausted(workOf(row)); };
    if (plan.space == space) {
        std::erase_if(plan.array, isSpent);
    }
    // Rows that will not run stay in the array, so that it is not made again to ask for the same.
    constexpr int mostRebuilds = 8;
    const bool fellShort =
        plan.array.empty() && !provisional && form.covered() < form.required() && plan.rebuilds++ < mostRebuilds;
    if (plan.space != space || (plan.provisional && !provisional) || (polishes && !plan.polished) || fellShort) {
        std::vector<Row> done = form.tried;
        for (const Work& ahead : work) {
            done.push_back(formRow(model(), form, ahead));
        }
        const std::uint64_t seed = Hash().add(form.evidence.seed).add(plan.rebuilds).value();
        plan.array = coveringArray(space, {.seed = seed, .work = polishes ? 10 : 0}, done);
        plan.space = space;
        plan.provisional = provisional;
        plan.polished = polishes;
        plan.questions.clear();
    }

    const double usual = novelty(form) * (provisional ? 0.5 : 1);
    std::vector<std::vector<bool>> used;
    for (int factor = 0; factor < form.ownFactors; ++factor) {
        used.emplace_back(space.factors[factor].size);
        for (const Row& row : form.tried) {
            if (row[factor] != noValue) {
                used[factor][row[factor]] = true;
            }
        }
    }
    for (const Row& row : plan.array) {
        if (isOpen(row)) {
            work.push_back(workOf(row));
            work.back().gain = usual;
            for (int factor = 0; !provisional && factor < form.ownFactors; ++factor) {
                work.back().gain = used[factor][row[factor]] ? work.back().gain : std::max(usual, 0.5);
            }
        }
    }
}

void AdaptiveAgenda::planQuestions(const ScreenRecord& record, int action, FormPlan& plan, std::vector<Work>& work)
{
    const Form& form = record.forms[action];
    // The learner's questions end by themselves only if each row runs as asked, which a real form does not promise.
    const auto mostQuestions = form.ownFactors == 0 ? 6 : 60 + 4 * form.required() / std::max(1, form.ownFactors / 2);
    if (plan.questions.empty() && plan.asked < mostQuestions) {
        for (const Question& question : form.questions(model().learner())) {
            Work each = rowWork(record, action, question.row);
            each.gain = question.purpose == Question::Purpose::Uncover ? 0.07 : 0.05;
            each.tries = 12;
            if (!exhausted(each)) {
                plan.questions.push_back(std::move(each));
            }
        }
    }
    work.insert(work.end(), plan.questions.begin(), plan.questions.end());
}

void AdaptiveAgenda::taken(const Work& work)
{
    FormPlan& plan = m_plans[{work.screen, work.action}];
    if (const auto asked = std::ranges::find(plan.questions, work.key(), &Work::key); asked != plan.questions.end()) {
        plan.questions.erase(asked);
        ++plan.asked;
    } else if (work.action >= 0 && !work.values.empty() &&
               !hasPassed(model(), model().screen(work.screen), work.action)) {
        ++plan.repairs;
    }
}

} // namespace atlas
