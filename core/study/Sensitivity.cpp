#include "study/Sensitivity.h"

#include "base/Failure.h"
#include "base/Language.h"
#include "base/Text.h"
#include "study/Crawl.h"
#include "study/Race.h"
#include "virtual/Apps.h"

#include <algorithm>
#include <atomic>

namespace atlas::study {
namespace {

constexpr int mostRuns = 1'000'000;

/// One model at one strength, and what each strategy made of it.
struct Specimen {
    QStringList levels; ///< One for each variable, then the strength.
    std::uint64_t seed = 0;
    std::vector<Trial> trials;
};

struct Totals {
    Score score;
    int runs = 0;
    qint64 steps = 0;
    Duration deviceTime{};
};

using Selection = std::function<bool(const Specimen&)>;

std::vector<Variable> variablesWithStrength(const Sensitivity& study)
{
    std::vector<Variable> variables = study.variables;
    Variable& strength = variables.emplace_back(Variable{.name = "strength"});
    for (const int each : study.strengths) {
        strength.levels << QString::number(each);
    }
    return variables;
}

QString appOf(const Sensitivity& study, const Specimen& specimen)
{
    QString app = "generated:" + QString::number(specimen.seed);
    for (int index = 0; index < std::ssize(study.variables); ++index) {
        app += ',' + study.variables[index].key + '=' + specimen.levels[index];
    }
    return app;
}

std::vector<Specimen> specimensOf(const Sensitivity& study)
{
    std::vector<QStringList> cells{{}};
    for (const Variable& variable : variablesWithStrength(study)) {
        if (cells.size() * variable.levels.size() * study.models * study.strategies.size() > mostRuns) {
            throw badInput(tr("The study would have more than %1 runs.").arg(mostRuns), tr("Give fewer values."));
        }
        for (const QStringList& cell : std::exchange(cells, {})) {
            for (const QString& level : variable.levels) {
                cells.push_back(cell + QStringList{level});
            }
        }
    }
    std::vector<Specimen> specimens;
    for (const QStringList& cell : cells) {
        for (int model = 0; model < study.models; ++model) {
            specimens.push_back({cell, study.seed + model, std::vector<Trial>(study.strategies.size())});
        }
        virt::loadApp(appOf(study, specimens.back()));
    }
    return specimens;
}

Totals totalsOf(const std::vector<Specimen>& specimens, const Selection& selected, std::size_t strategy)
{
    Totals totals;
    for (const Specimen& specimen : specimens) {
        if (selected(specimen)) {
            const Trial& trial = specimen.trials[strategy];
            totals.score += trial.score;
            ++totals.runs;
            totals.steps += trial.steps;
            totals.deviceTime += trial.deviceTime;
        }
    }
    return totals;
}

QStringList totalCells(const Totals& totals)
{
    const Score& score = totals.score;
    return {QString::number(totals.runs),
            percentage(score.screensFound, score.screens),
            percentage(score.transitionsFound, score.transitions),
            percentage(score.guardsExact, score.guards),
            percentage(score.guardsConfirmed, score.guards),
            QString::number(score.guardsConfirmedWrongly),
            QString::number(totals.steps / totals.runs),
            QString::number(totals.deviceTime.count() / 1000 / totals.runs)};
}

/// Adds a row to the table for each strategy, and a group to the chart.
void addGroup(const QString& label, const std::vector<Totals>& byStrategy, Table& table, BarChart& chart)
{
    for (BarChart::Panel& panel : chart.panels) {
        panel.values.emplace_back();
    }
    for (int strategy = 0; strategy < std::ssize(byStrategy); ++strategy) {
        const Totals& totals = byStrategy[strategy];
        const Score& score = totals.score;
        table.push_back(QStringList{strategy == 0 ? label : "", chart.series[strategy]} + totalCells(totals));
        const std::array values{100.0 * score.screensFound / std::max(1, score.screens),
                                100.0 * score.transitionsFound / std::max(1, score.transitions),
                                100.0 * score.guardsExact / std::max(1, score.guards),
                                totals.deviceTime / std::chrono::duration<double>(60) / totals.runs};
        for (std::size_t panel = 0; panel < values.size(); ++panel) {
            chart.panels[panel].values.back().push_back(values[panel]);
        }
    }
}

/// The totals of all runs, and then those at each level of each variable that varies.
Results summaryOf(const Sensitivity& study, const std::vector<Specimen>& specimens)
{
    Results results;
    Table table{{"", tr("Strategy"), tr("Runs"), tr("States"), tr("Transitions"), tr("Exact"), tr("Confirmed"),
                 tr("Wrongly"), tr("Steps"), tr("Seconds")}};
    const auto addChart = [&](const QString& name, const QString& title, const QStringList& groups) {
        BarChart& chart = results.charts.emplace_back(BarChart{name, title, groups});
        chart.panels = {{tr("States found"), true},
                        {tr("Transitions found"), true},
                        {tr("Exact guards"), true},
                        {tr("Simulated minutes a run")}};
        for (const Strategy strategy : study.strategies) {
            chart.series << nameOf(strategy);
        }
    };
    const auto addSelection = [&](const QString& label, const Selection& selected) {
        std::vector<Totals> byStrategy;
        while (byStrategy.size() < study.strategies.size()) {
            byStrategy.push_back(totalsOf(specimens, selected, byStrategy.size()));
        }
        addGroup(label, byStrategy, table, results.charts.back());
    };

    addChart("all", tr("All models"), {QString()});
    addSelection(tr("all"), [](const Specimen&) { return true; });
    const std::vector<Variable> variables = variablesWithStrength(study);
    for (int index = 0; index < std::ssize(variables); ++index) {
        const Variable& variable = variables[index];
        if (variable.levels.size() > 1) {
            addChart(variable.name, tr("By %1").arg(variable.name), variable.levels);
            for (const QString& level : variable.levels) {
                addSelection(variable.name + ' ' + level,
                             [&](const Specimen& specimen) { return specimen.levels[index] == level; });
            }
        }
    }
    results.text =
        alignedText(table, 2) +
        tr("\nExact and Confirmed are shares of the true guards; Wrongly counts those that are confirmed but "
           "not exact.\nSteps and seconds are means for a run. Device time is simulated.\n");
    return results;
}

QString raceOf(const Sensitivity& study, const std::vector<Specimen>& specimens)
{
    const auto& strategies = study.strategies;
    const auto adaptive = std::ranges::find(strategies, Strategy::Adaptive) - strategies.begin();
    const auto thesis = std::ranges::find(strategies, Strategy::Thesis) - strategies.begin();
    if (std::max(adaptive, thesis) == std::ssize(strategies)) {
        return {};
    }
    Race race;
    for (const Specimen& specimen : specimens) {
        race.add(specimen.trials[adaptive], specimen.trials[thesis]);
    }
    return '\n' + race.text();
}

QString csvOf(const Sensitivity& study, const std::vector<Specimen>& specimens)
{
    QStringList header;
    for (const Variable& variable : study.variables) {
        header << variable.name;
    }
    Table table{header + QStringList{"app"} + trialColumns()};
    for (const Specimen& specimen : specimens) {
        for (const Trial& trial : specimen.trials) {
            table.push_back(specimen.levels.first(header.size()) + QStringList{appOf(study, specimen)} +
                            trialCells(trial));
        }
    }
    return csvText(table);
}

} // namespace

Results runSensitivity(const Sensitivity& study, const std::stop_token& stop,
                       const std::function<void(int, int)>& progress)
{
    std::vector<Specimen> specimens = specimensOf(study);
    const auto strategies = static_cast<int>(study.strategies.size());
    const int total = static_cast<int>(specimens.size()) * strategies;
    std::atomic<int> done = 0;
    inParallel(total, study.jobs, [&](int run) {
        Specimen& specimen = specimens[run / strategies];
        TrialPlan plan{.contender = {study.strategies[run % strategies], specimen.levels.last().toInt()},
                       .setup = virtualSetup(),
                       .stop = stop};
        plan.setup.seed = specimen.seed;
        Trial& trial = specimen.trials[run % strategies] = runSimulated(plan, appOf(study, specimen), study.resident);
        // The whole grid's would not fit in memory.
        trial.score.faults = {};
        trial.actionsAt = std::vector<Duration>();
        progress(++done, total);
    });
    const EnglishScope english;
    Results results = summaryOf(study, specimens);
    results.text += raceOf(study, specimens);
    results.csv = csvOf(study, specimens);
    return results;
}

} // namespace atlas::study
