#include "explore/ThesisAgenda.h"

#include "base/Hash.h"
#include "base/Random.h"
#include "model/Classes.h"
#include "model/FormSpace.h"
#include "sampling/CoveringArray.h"

#include <algorithm>

namespace atlas {

std::vector<Work> ThesisAgenda::plan(const ScreenRecord& record)
{
    std::vector<Work> work = surveysOf(record);
    std::erase_if(work, [&](const Work& survey) { return exhausted(survey); });
    if (!work.empty()) {
        return work;
    }
    Array& array = m_arrays[record.index];
    build(array, record);
    for (const Row& row : array.rows) {
        work.push_back(workFor(array, record, row));
    }
    // Algorithm 6 runs each predicted guard once.
    if (work.empty() && !std::exchange(array.checked, true)) {
        for (const int action : array.actions) {
            for (const Question& question : record.forms[action].questions(model().learner())) {
                array.checks.push_back(rowWork(record, action, question.row));
                drawValues(array.checks.back());
            }
        }
    }
    work.insert(work.end(), array.checks.begin(), array.checks.end());
    for (Work& each : work) {
        each.gain = 1;
        each.tries = std::numeric_limits<int>::max() / 2;
    }
    return work;
}

void ThesisAgenda::taken(const Work& work)
{
    Array& array = m_arrays[work.screen];
    const ScreenRecord& record = model().screen(work.screen);
    const auto row = std::ranges::find_if(
        array.rows, [&](const Row& each) { return workFor(array, record, each).key() == work.key(); });
    if (row != array.rows.end()) {
        array.rows.erase(row);
    } else if (const auto check = std::ranges::find(array.checks, work.key(), &Work::key);
               check != array.checks.end()) {
        array.checks.erase(check);
    }
}

void ThesisAgenda::build(Array& array, const ScreenRecord& record) const
{
    Array wanted{.space = {.strength = strengthOf(record, model().setup())}};
    for (int input = 0; input < std::ssize(record.inputs); ++input) {
        if (record.sampled(input)) {
            wanted.inputs.push_back(input);
            wanted.space.factors.push_back({.size = static_cast<int>(record.screen.inputs[input].classes.size())});
        }
    }
    for (int action = 0; action < std::ssize(record.forms); ++action) {
        if (record.planned(action) && record.forms[action].problem.isEmpty()) {
            wanted.actions.push_back(action);
        }
    }
    wanted.space.factors.push_back({.size = static_cast<int>(wanted.actions.size())});
    if (wanted.space == array.space && wanted.actions == array.actions) {
        return;
    }
    array = std::move(wanted);
    if (array.actions.empty()) {
        return;
    }
    Random random(Hash().add(model().setup().seed).add(record.index).value());
    array.rows = coveringArray(array.space, {.seed = random.next()}, rowsRun(array, record));
    if (model().setup().strategy == Strategy::Random) {
        for (Row& row : array.rows) {
            std::ranges::transform(array.space.factors, row.begin(),
                                   [&](const Factor& each) { return random.below(each.size); });
        }
    }
}

std::vector<Row> ThesisAgenda::rowsRun(const Array& array, const ScreenRecord& record) const
{
    std::vector<Row> rows;
    for (const Attempt& attempt : record.attempts) {
        const auto action = std::ranges::find(array.actions, attempt.action);
        if (action != array.actions.end() && model().steps()[attempt.step].result != Step::Result::Discarded) {
            Row& row = rows.emplace_back();
            for (const int input : array.inputs) {
                row.push_back(attempt.classes[input]);
            }
            row.push_back(static_cast<int>(action - array.actions.begin()));
        }
    }
    return rows;
}

Work ThesisAgenda::workFor(const Array& array, const ScreenRecord& record, const Row& row) const
{
    Work work{
        .screen = record.index, .action = array.actions[row.back()], .classes = Row(record.inputs.size(), noValue)};
    for (std::size_t factor = 0; factor < array.inputs.size(); ++factor) {
        work.classes[array.inputs[factor]] = row[factor];
    }
    drawValues(work);
    return work;
}

void ThesisAgenda::drawValues(Work& work) const
{
    for (int input = 0; input < std::ssize(work.classes); ++input) {
        const ScreenInput& known = model().input({work.screen, input});
        if (known.widget.kind != InputKind::Text || work.classes[input] == noValue ||
            work.classes[input] >= std::ssize(known.classes)) {
            continue;
        }
        const QStringList values = valuesToTry(known.classes[work.classes[input]], InputKind::Text);
        if (!values.isEmpty()) {
            Random random(
                Hash().add(model().setup().seed).add(work.screen).add(input).add(work.classes[input]).value());
            work.values[input] = random.pick(values);
        }
    }
}

} // namespace atlas
