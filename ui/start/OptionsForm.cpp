#include "start/OptionsForm.h"

#include "base/Text.h"
#include "common/Controls.h"
#include "common/Dialogs.h"
#include "common/PlainText.h"
#include "start/RunPlan.h"
#include "start/RunStarter.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>

#include <cmath>

namespace atlas {
namespace {

using namespace std::chrono_literals;

QFormLayout* optionsLayout()
{
    auto* form = new QFormLayout;
    form->setContentsMargins(0, 0, 0, 0);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addOption(QFormLayout* form, const QString& label, const QString& tip, QWidget* field)
{
    field->setAccessibleName(label);
    field->setToolTip(plainTip(tip));
    form->addRow(label, field);
    form->labelForField(field)->setMinimumWidth(8 * field->fontMetrics().height());
}

/// Nothing is known of the app yet, so the estimate is for a form of five fields with two valid and two invalid
/// classes.
QString timeEstimate(const RunPlan& plan)
{
    const RunChoices& choices = plan.choices();
    const int strength = std::min(choices.options.strength.value_or(2), 5);
    const int validRows = 1 << strength;
    const int rows = validRows + 5 * 2 * (validRows / 2);
    const bool stock = !driverAdvice(plan).isEmpty();
    const Duration form = rows * (stock ? 6000ms : 1500ms) / (1 + choices.moreSerials.size());
    QString text = tr("At this strength a form of five fields takes about %n row(s), or roughly %1 min on the device.",
                      nullptr, rows)
                       .arg(std::max(1L, std::lround(form / 60.0s)));
    if (const auto budget = choices.options.budget.time) {
        text += ' ' + tr("The budget covers about %n such form(s).", nullptr, static_cast<int>(*budget / form));
    }
    return text;
}

QString modeAdvice(const RunPlan& plan)
{
    const auto mode = plan.choices().options.mode;
    if (!mode && !plan.physicalSerials().isEmpty()) {
        return tr("You are asked once whether this app's data and account are disposable. If not, it only browses.");
    }
    return mode == Mode::Browse ? tr("Browsing navigates and searches. It submits nothing and changes no switch.")
                                : tr("Testing fills and submits forms, flips switches and grants permissions.");
}

} // namespace

OptionsForm::OptionsForm(RunPlan& plan, RunStarter& starter) : m_plan(plan), m_starter(starter)
{
    QLabel* estimate = named(plainLabel({}, Emphasis::Muted), "estimate", tr("Estimate"));
    auto* driverNote = new Note("driverAdvice");
    follow([=, this](const RunChoices&) {
        estimate->setText(modeAdvice(m_plan) + "\n\n" + timeEstimate(m_plan));
        const QString limits = driverAdvice(m_plan);
        driverNote->say(limits.isEmpty() ? limits : limits + ' ' + tr("Advanced offers a driver that can."),
                        Tone::Warning);
    });

    QFormLayout* basics = basicFields();
    auto* toggle = named(new QCheckBox(tr("Advanced")), "advanced", tr("Advanced"));
    toggle->setToolTip(plainTip(tr("Show every other option of the explore command")));
    QFormLayout* form = safetyFields();
    addDeviceFields(form);
    addMethodFields(form);
    addSessionField(form);
    QWidget* advanced = widgetOf(form);
    connect(toggle, &QCheckBox::toggled, advanced, &QWidget::setVisible);
    setLayout(columnOf({basics, estimate, driverNote, toggle, advanced, Stretch{}}));
    layout()->setSpacing(10);
    layout()->setContentsMargins(0, 0, 3, 0);
    advanced->hide();
}

void OptionsForm::edit(const std::function<void(RunChoices&)>& change)
{
    RunChoices choices = m_plan.choices();
    change(choices);
    m_plan.setChoices(choices);
}

void OptionsForm::follow(const std::function<void(const RunChoices&)>& show)
{
    show(m_plan.choices());
    connect(&m_plan, &RunPlan::changed, this, [this, show] { show(m_plan.choices()); });
}

QComboBox* OptionsForm::choice(const QString& name, const QStringList& items, const Read& read, const Write& write)
{
    QComboBox* box = comboBox(name, {}, items);
    follow([box, read](const RunChoices& choices) { box->setCurrentIndex(read(choices)); });
    connect(box, &QComboBox::activated, this,
            [this, write](int index) { edit([&](RunChoices& choices) { write(choices, index); }); });
    return box;
}

QSpinBox* OptionsForm::number(const QString& name, int most, const QString& zeroText, const Read& read,
                              const Write& write)
{
    auto* box = named(new WheelProof<QSpinBox>, name, {});
    box->setMaximum(most);
    box->setSpecialValueText(zeroText);
    follow([box, read](const RunChoices& choices) {
        if (box->value() != read(choices)) {
            const QSignalBlocker quiet(box);
            box->setValue(read(choices));
        }
    });
    connect(box, &QSpinBox::valueChanged, this,
            [this, write](int value) { edit([&](RunChoices& choices) { write(choices, value); }); });
    return box;
}

template <typename Member>
QComboBox* OptionsForm::optionalChoice(const QString& name, const QStringList& items, Member member)
{
    using Enum = typename std::remove_cvref_t<decltype(RunOptions{}.*member)>::value_type;
    return choice(
        name, items,
        [member](const RunChoices& choices) {
            return choices.options.*member ? static_cast<int>(*(choices.options.*member)) + 1 : 0;
        },
        [member](RunChoices& choices, int index) {
            choices.options.*member = index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1));
        });
}

QFormLayout* OptionsForm::basicFields()
{
    QFormLayout* form = optionsLayout();
    addOption(form, tr("Mode"), tr("How far the explorer may go"),
              optionalChoice("mode", {tr("Suit the device"), tr("Browse"), tr("Test", "mode")}, &RunOptions::mode));

    QSpinBox* minutes = number(
        "minutes", 6000, tr("No limit"),
        [](const RunChoices& choices) { return static_cast<int>(choices.options.budget.time.value_or(0min) / 1min); },
        [](RunChoices& choices, int value) {
            choices.options.budget.time = value == 0 ? std::nullopt : std::optional<Duration>(value * 1min);
        });
    minutes->setSuffix(tr(" min"));
    minutes->setSingleStep(5);
    addOption(form, tr("Time budget"), tr("A run stops after this long, and can be resumed"), minutes);

    const QStringList strengths{tr("1: each class"), tr("2: each pair"), tr("3: each triple"), "4", "5", "6"};
    addOption(form, tr("Strength"), tr("Every combination of this many inputs' classes is tried"),
              choice(
                  "startStrength", strengths,
                  [](const RunChoices& choices) { return choices.options.strength.value_or(2) - 1; },
                  [](RunChoices& choices, int index) { choices.options.strength = index + 1; }));
    return form;
}

QFormLayout* OptionsForm::safetyFields()
{
    QFormLayout* form = optionsLayout();
    addOption(form, tr("Risky controls"), tr("Those that sign out, delete, pay, call, send or change security"),
              choice(
                  "risky", {tr("Hold back"), tr("Use them too")},
                  [](const RunChoices& choices) { return choices.options.allowRisky ? 1 : 0; },
                  [](RunChoices& choices, int index) { choices.options.allowRisky = index == 1; }));
    addOption(form, tr("App's data"), tr("Erasing it brings back screens that show only once, and signs the app out"),
              optionalChoice("reset", {tr("Erase only a demo's"), tr("Keep"), tr("Erase at each restart")},
                             &RunOptions::reset));
    addOption(form, tr("Action budget"), tr("A run stops after this many actions"),
              number(
                  "actions", 10'000'000, tr("No limit"),
                  [](const RunChoices& choices) { return choices.options.budget.actions.value_or(0); },
                  [](RunChoices& choices, int value) {
                      choices.options.budget.actions = value == 0 ? std::nullopt : std::optional(value);
                  }));
    return form;
}

void OptionsForm::addDeviceFields(QFormLayout* form)
{
    QComboBox* driver = choice(
        "driver", {tr("Suit the device"), tr("Stock: installs nothing"), tr("Resident: faster, opens ports")},
        [](const RunChoices& choices) { return static_cast<int>(choices.driver); },
        [this](RunChoices& choices, int index) {
            if (const auto picked = static_cast<DriverChoice>(index); picked != DriverChoice::Resident) {
                choices.driver = picked;
            } else {
                QTimer::singleShot(0, this, [this] { m_starter.askLeave(Leave::ResidentDriver, [] {}); });
            }
        });
    addOption(form, tr("Driver"), tr("How screens are read and text is typed"), driver);

    auto* menu = new QMenu(this);
    QPushButton* more = menuButton("moreDevices", {}, {}, menu);
    addOption(form, tr("More devices"), tr("Several devices share one model and one plan"), more);
    follow([this, menu, more](const RunChoices& choices) {
        for (QAction* old : menu->actions()) {
            menu->removeAction(old);
            old->deleteLater();
        }
        for (const DeviceEntry& device : m_plan.attached()) {
            if (m_plan.serial().isEmpty() || device.serial == m_plan.serial() || !device.problem.isEmpty()) {
                continue;
            }
            QAction* action = menu->addAction(plainCaption(device.model + ' ' + device.serial));
            action->setCheckable(true);
            action->setChecked(choices.moreSerials.contains(device.serial));
            connect(action, &QAction::triggered, this, [this, serial = device.serial] {
                edit([&](RunChoices& edited) {
                    if (!edited.moreSerials.removeOne(serial)) {
                        edited.moreSerials << serial;
                    }
                });
            });
        }
        more->setEnabled(!menu->isEmpty());
        more->setText(choices.moreSerials.isEmpty() ? tr("None") : tr("%n more", nullptr, choices.moreSerials.size()));
    });

    addOption(form, tr("Demo speed"), tr("How fast the virtual phone runs"),
              choice(
                  "pace", {tr("Slow enough to watch"), tr("Full speed")},
                  [](const RunChoices& choices) { return choices.pace > 0 ? 0 : 1; },
                  [](RunChoices& choices, int index) { choices.pace = index == 0 ? watchablePace : 0; }));
}

void OptionsForm::addMethodFields(QFormLayout* form)
{
    addOption(
        form, tr("Strategy"), tr("The thesis's and the random one are baselines to compare with"),
        optionalChoice("strategy", {tr("Default"), tr("Adaptive"), tr("Thesis"), tr("Random")}, &RunOptions::strategy));
    addOption(form, tr("Order"), tr("Which screen is explored next"),
              optionalChoice("order", {tr("Default"), tr("Most gain first"), tr("Depth first"), tr("Breadth first")},
                             &RunOptions::order));
    addOption(form, tr("Screen identity"), tr("The rule that decides when two sightings are one screen"),
              optionalChoice("identity",
                             {tr("Default"), tr("Adaptive"), tr("The thesis's hash"), tr("LAND's similarity")},
                             &RunOptions::identity));

    QSpinBox* similarity = number(
        "similarity", 100, {},
        [](const RunChoices& choices) { return qRound(choices.options.similarity.value_or(Setup{}.similarity) * 100); },
        [](RunChoices& choices, int value) { choices.options.similarity = value / 100.0; });
    similarity->setSuffix(tr(" %"));
    follow([similarity](const RunChoices& choices) {
        similarity->setEnabled(choices.options.identity == IdentityRule::Land);
    });
    addOption(form, tr("Similarity"), tr("LAND's threshold"), similarity);

    addOption(form, tr("Seed"), tr("The same seed gives the same run"),
              number(
                  "seed", std::numeric_limits<int>::max(), {},
                  [](const RunChoices& choices) { return static_cast<int>(choices.options.seed.value_or(1)); },
                  [](RunChoices& choices, int value) { choices.options.seed = value; }));
}

void OptionsForm::addSessionField(QFormLayout* form)
{
    auto* button = named(new QPushButton, "sessionFile", {});
    addOption(form, tr("Session file"), tr("Where the next run is saved. An existing file is never overwritten."),
              button);
    follow([button](const RunChoices& choices) {
        const QString name = QFileInfo(choices.sessionPath).fileName();
        button->setText(name.isEmpty() ? tr("In my data folder…") : plainCaption(name));
    });
    connect(button, &QPushButton::clicked, this, [this] {
        askNewSessionFile(this, tr("Save the next run as"), {}, [this](const QString& path) {
            edit([&](RunChoices& choices) { choices.sessionPath = path; });
        });
    });
}

} // namespace atlas
