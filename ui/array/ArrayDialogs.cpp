#include "array/ArrayDialogs.h"

#include "base/Text.h"
#include "common/Dialogs.h"
#include "sampling/Constraints.h"
#include "workbench/Workbench.h"

#include <QComboBox>
#include <QPlainTextEdit>

#include <algorithm>

namespace atlas {
namespace {

std::vector<NamedFactor> factorsOf(const Screen& screen)
{
    std::vector<NamedFactor> factors;
    for (const ScreenInput& input : screen.inputs) {
        factors.push_back({.name = displayName(input.widget.locator)});
        for (const InputClass& each : input.classes) {
            factors.back().values << each.name;
        }
    }
    return factors;
}

QString exampleConstraint(const std::vector<NamedFactor>& factors)
{
    if (factors.size() < 2) {
        return {};
    }
    return QString(R"(IF [%1] = "%2" THEN [%3] <> "%4";)")
        .arg(factors[0].name, factors[0].values.value(0), factors[1].name, factors[1].values.value(1));
}

} // namespace

void askRow(QWidget* parent, Workbench& bench, const std::shared_ptr<const Screen>& screen, const ArrayRow& like)
{
    auto* dialog = new FormDialog(parent, "rowDialog", tr("Add a row on %1").arg(screen->name),
                                  tr("It runs next, and its outcome joins the model."));
    std::vector<QComboBox*> classes;
    for (std::size_t input = 0; const NamedFactor& factor : factorsOf(*screen)) {
        const bool usable = !screen->inputs[input].heldBack;
        const int current = input < like.classes.size() ? like.classes[input] : 0;
        classes.push_back(dialog->addChoice(screen->inputs[input++].id, factor.name,
                                            usable ? factor.values : QStringList(), current));
        classes.back()->setEnabled(usable);
    }
    QComboBox* action = dialog->addChoice("action", tr("Then"), {});
    for (int index = 0; index < std::ssize(screen->actions); ++index) {
        const ScreenAction& each = screen->actions[index];
        if (!each.heldBack && each.widget.kind != ActionKind::Wait && each.widget.kind != ActionKind::Set) {
            action->addItem(describe(each.widget), index);
        }
    }
    action->setCurrentIndex(std::max(0, action->findData(like.action)));
    dialog->ask(tr("Run"), [&bench, id = screen->id, classes, action] {
        command::RunRow row{.screen = id, .action = action->currentData().toInt()};
        std::ranges::transform(classes, std::back_inserter(row.classes), &QComboBox::currentIndex);
        bench.sendToDevice(row);
    });
}

void askSampling(QWidget* parent, Workbench& bench, const std::shared_ptr<const Screen>& screen)
{
    const QString title = screen->title.isEmpty() ? screen->name : screen->title;
    const auto& all = bench.profile().screens;
    const auto found = std::ranges::find(all, title, &ScreenSampling::screen);
    const ScreenSampling old = found == all.end() ? ScreenSampling{} : *found;
    const std::vector<NamedFactor> factors = factorsOf(*screen);

    auto* dialog = new FormDialog(parent, "samplingDialog", tr("Strength and constraints of %1").arg(screen->name),
                                  tr("Constraints are in PICT's language, over this screen's labels and class names. "
                                     "Rows that break them are not run."));
    QComboBox* strength =
        dialog->addChoice("strength", tr("Strength"), {tr("As the run's"), "1", "2", "3", "4", "5", "6"}, old.strength);
    QPlainTextEdit* constraints = dialog->addText("constraints", tr("Constraints"), old.constraints);
    constraints->setPlaceholderText(exampleConstraint(factors));
    dialog->setCheck(
        [factors, constraints] { parseConstraints(constraints->toPlainText(), factors, tr("Constraints")); });
    dialog->ask(tr("Apply"), [&bench, title, strength, constraints] {
        const ScreenSampling sampling{title, strength->currentIndex(), constraints->toPlainText().trimmed()};
        bench.editProfile([sampling](Profile& profile) {
            std::erase_if(profile.screens, [&](const ScreenSampling& each) { return each.screen == sampling.screen; });
            if (sampling.strength > 0 || !sampling.constraints.isEmpty()) {
                profile.screens.push_back(sampling);
            }
        });
    });
}

} // namespace atlas
