#include "start/InstrumentForm.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "start/RunPlan.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace atlas {
namespace {

QLineEdit* addWordsField(QFormLayout* form, const QString& name, const QString& label, const QString& example,
                         const QString& tip)
{
    auto* line = named(new QLineEdit, name, label);
    line->setPlaceholderText(example);
    line->setToolTip(plainTip(tip));
    form->addRow(label, line);
    return line;
}

QStringList wordsOfField(const QLineEdit* line)
{
    QStringList words = line->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    words.removeDuplicates();
    return words;
}

} // namespace

InstrumentForm::InstrumentForm(RunPlan& plan)
{
    auto* wanted = named(new QCheckBox(tr("Measure code coverage")), "instrument", tr("Measure code coverage"));
    wanted->setToolTip(plainTip(tr("Install a copy of the app that reports which of its methods run")));

    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(plainLabel(tr("A copy that reports its methods is installed, signed with your own key. If that means "
                               "erasing the installed app, you are asked first."),
                            Emphasis::Muted));
    QLineEdit* packages = addWordsField(form, "instrumentPackages", tr("More packages"), "com.example.library, *",
                                        tr("Only the app's own code is measured, and these packages; * is all"));
    QLineEdit* labels =
        addWordsField(form, "instrumentLabels", tr("Labels"), "Camera, SQLite",
                      tr("Methods that mention one of these words get it as a label, which tests can aim at"));
    QWidget* details = widgetOf(form);
    setLayout(columnOf({wanted, details}));

    const auto choose = [=, &plan] {
        RunChoices choices = plan.choices();
        choices.instrumenting.reset();
        if (wanted->isChecked()) {
            choices.instrumenting = InstrumentOptions{wordsOfField(packages), wordsOfField(labels)};
        }
        plan.setChoices(choices);
    };
    connect(wanted, &QCheckBox::clicked, this, choose);
    connect(packages, &QLineEdit::textEdited, this, choose);
    connect(labels, &QLineEdit::textEdited, this, choose);
    connect(&plan, &RunPlan::changed, this, [=, this, &plan] {
        wanted->setChecked(plan.choices().instrumenting.has_value());
        details->setVisible(wanted->isChecked());
        setVisible(plan.appIsApk());
    });
    hide();
}

} // namespace atlas
