#include "study/Comparison.h"

#include "base/Language.h"
#include "base/Text.h"
#include "study/Race.h"

#include <algorithm>
#include <atomic>

namespace atlas::study {
namespace {

/// The one that sets the pace comes first.
std::vector<Contender> contendersOf(const Comparison& study)
{
    std::vector<Strategy> strategies = study.strategies;
    if (const auto thesis = std::ranges::find(strategies, Strategy::Thesis); thesis != strategies.end()) {
        std::rotate(strategies.begin(), thesis, thesis + 1);
    }
    std::vector<Contender> contenders;
    for (const Strategy strategy : strategies) {
        for (const int strength : study.strengths) {
            contenders.push_back({strategy, strength});
        }
    }
    contenders.push_back({});
    return contenders;
}

QString labelOf(const Contender& contender)
{
    return contender.strategy ? QString("%1 t=%2").arg(contender.name()).arg(contender.strength) : tr("random tapping");
}

QString outOf(int found, int all)
{
    return all == 0 ? QString::number(found) : QString("%1/%2").arg(found).arg(all);
}

QString comparisonTable(const std::vector<Trial>& trials)
{
    Table table{{"", tr("Actions"), tr("Seconds"), tr("Screens"), tr("Transitions"), tr("Crashes"), tr("Exact"),
                 tr("Cross-validated"), tr("Finished")}};
    for (const Trial& trial : trials) {
        const Score& score = trial.score;
        table.push_back({labelOf(trial.contender), QString::number(trial.actions),
                         QString::number(trial.deviceTime.count() / 1000), outOf(score.screensFound, score.screens),
                         outOf(score.transitionsFound, score.transitions), QString::number(trial.crashes),
                         score.guards > 0 ? outOf(score.guardsExact, score.guards) : "-",
                         trial.crossValidated ? decimal(100 * *trial.crossValidated, 1) + '%' : "-",
                         trial.finished ? tr("yes") : tr("no")});
    }
    return alignedText(table);
}

BarChart growthChart(const std::vector<Trial>& trials, int actions)
{
    BarChart chart{.name = "transitions", .title = tr("After equal numbers of actions")};
    for (const Trial& trial : trials) {
        chart.series << labelOf(trial.contender);
    }
    BarChart::Panel panel{.title = tr("Transitions found")};
    for (const int share : {8, 4, 2, 1}) {
        chart.groups << QString::number(actions / share);
        std::vector<double>& values = panel.values.emplace_back();
        for (const Trial& trial : trials) {
            values.push_back(trial.transitionsAfter(actions / share));
        }
    }
    chart.panels.push_back(std::move(panel));
    return chart;
}

} // namespace

Results runComparison(const Comparison& study, const std::function<Trial(const TrialPlan&)>& run,
                      const std::function<void(int, int)>& progress)
{
    const std::vector<Contender> contenders = contendersOf(study);
    const auto total = static_cast<int>(contenders.size());
    std::vector<Trial> trials(total);
    std::atomic<int> done = 0;
    const auto compete = [&](int index, int actions) {
        trials[index] =
            run({.contender = contenders[index], .setup = study.setup, .mostActions = actions, .crossValidate = true});
        progress(++done, total);
    };
    compete(0, study.mostActions);
    const Trial& first = trials.front();
    inParallel(total - 1, study.jobs, [&](int index) { compete(index + 1, first.actions); });

    const EnglishScope english;
    Race race;
    Table records{trialColumns()};
    for (const Trial& trial : trials) {
        records.push_back(trialCells(trial));
        if (trial.contender.strategy == Strategy::Adaptive && first.contender.strategy == Strategy::Thesis &&
            trial.contender.strength == first.contender.strength) {
            race.add(trial, first);
        }
    }
    const QString legend =
        tr("\nAn action is a launch, a tap or the filling of one field. The first run sets their number; the others\n"
           "finish their row and put switches back.\n") +
        (study.setup.simulated ? tr("Device time is simulated.\n") : QString());
    return {.text = comparisonTable(trials) + legend + '\n' + race.text(),
            .csv = csvText(records),
            .charts = {growthChart(trials, first.actions)}};
}

} // namespace atlas::study
