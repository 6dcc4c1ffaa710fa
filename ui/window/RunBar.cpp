#include "window/RunBar.h"

#include "base/Text.h"
#include "common/Controls.h"
#include "common/PlainText.h"
#include "common/Tables.h"
#include "start/RunPlan.h"
#include "start/RunStarter.h"
#include "workbench/Workbench.h"

#include <QComboBox>
#include <QProgressBar>

namespace atlas {
namespace {

QString timeLeftText(Duration left)
{
    const int minutes = static_cast<int>(std::chrono::round<std::chrono::minutes>(left).count());
    if (minutes < 1) {
        return tr("under a minute left");
    }
    return minutes < 120 ? tr("about %1 min left").arg(minutes) : tr("about %1 h left").arg((minutes + 30) / 60);
}

} // namespace

RunBar::RunBar(Workbench& bench, RunPlan& plan, RunStarter& starter, QWidget* window)
    : m_bench(bench),
      m_plan(plan),
      m_starter(starter),
      m_device(comboBox("device", tr("Device"))),
      m_app(comboBox("app", tr("App"))),
      m_strength(comboBox("strength", tr("Strength"))),
      m_progress(named(new QProgressBar, "progress", tr("Progress"))),
      m_progressText(named(new LineLabel, "progressText", tr("Progress")))
{
    setObjectName("runBar");
    m_device->setModel(plan.deviceList());
    m_device->setToolTip(plainTip(tr("The device to explore on")));
    m_device->setMinimumContentsLength(15);
    m_app->setModel(plan.appList());
    m_app->setToolTip(plainTip(tr("The app to explore")));
    m_app->setPlaceholderText(tr("Choose an app"));
    m_app->setMinimumContentsLength(18);
    for (int strength = 1; strength <= 6; ++strength) {
        m_strength->addItem(tr("Strength %1").arg(strength));
    }
    m_strength->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_strength->setToolTip(
        plainTip(tr("Every combination of this many inputs' classes is tried. It can change during a run.")));
    connect(m_device, &QComboBox::activated, this,
            [this] { m_plan.chooseDevice(m_device->currentData(KeyRole).toString()); });
    connect(m_app, &QComboBox::activated, this, [this] { m_plan.chooseApp(m_app->currentData(KeyRole).toString()); });
    connect(m_strength, &QComboBox::activated, this, [this](int index) {
        RunChoices choices = m_plan.choices();
        choices.options.strength = index + 1;
        m_plan.setChoices(choices);
        m_bench.send(command::SetStrength{index + 1});
    });

    makeRunActions(window);
    m_progress->setTextVisible(false);
    m_progress->setMinimumWidth(40);
    m_progress->setMaximumWidth(300);
    QPushButton* go = primary(buttonFor(m_go));
    go->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Continue")) + 32);
    QBoxLayout* progress = rowOf({m_progress, m_progressText, Stretch{}});
    progress->setContentsMargins(12, 0, 8, 0);
    progress->setStretch(0, 100);
    QBoxLayout* row =
        rowOf({m_device, m_app, m_strength, go, buttonFor(m_step), buttonFor(m_stop), buttonFor(m_takeOver), progress});
    row->setStretchFactor(progress, 1);
    row->insertSpacing(3, 8);
    row->setContentsMargins(8, 4, 8, 8);
    setLayout(row);

    connect(&plan, &RunPlan::changed, this, &RunBar::showChoices);
    connect(&bench, &Workbench::stateChanged, this, &RunBar::showState);
    connect(&bench, &Workbench::takeOverChanged, this, &RunBar::showState);
    connect(&starter.installer(), &ApkInstaller::activityChanged, this, &RunBar::showState);
    connect(&bench.workspace(), &Workspace::progressChanged, this, &RunBar::showProgress);
    showChoices();
    showState();
}

void RunBar::addAtEnds(QWidget* first, QWidget* last)
{
    auto* row = static_cast<QBoxLayout*>(layout());
    row->insertWidget(0, first);
    row->addWidget(last);
}

void RunBar::makeRunActions(QWidget* window)
{
    m_go = makeAction(window, {"go", {}, tr("Start, pause or carry on exploring"), Qt::Key_F5}, [this] { go(); });
    m_step = makeAction(window, {"step", tr("Step", "verb"), tr("Run one row, then pause"), Qt::Key_F10, "step"},
                        [this] { m_bench.sendToDevice(command::StepOnce{}); });
    m_stop = makeAction(
        window, {"stop", tr("Stop"), tr("End the run. Its session can be resumed"), Qt::SHIFT | Qt::Key_F5, "stop"},
        [this] { m_bench.inRun() ? m_bench.send(command::Stop{}) : m_starter.installer().cancel(); });
    m_takeOver = makeAction(
        window,
        {"takeOver", tr("Take over"), tr("Pause, and drive the phone by clicking its screen"), Qt::Key_F6, "pointer"},
        [this] {
            m_bench.takenOver() ? m_bench.takeOver(false) : takeOver();
            showState();
        });
    m_takeOver->setCheckable(true);
}

void RunBar::go()
{
    if (m_bench.state() == RunState::Running) {
        m_bench.send(command::Pause{});
    } else if (m_bench.state() == RunState::Paused) {
        m_bench.takeOver(false);
        m_bench.send(command::Continue{});
    } else {
        m_starter.carryOn();
    }
}

void RunBar::takeOver()
{
    if (m_bench.inRun()) {
        m_bench.takeOver(true);
        return;
    }
    m_starter.carryOnPaused([this] { m_bench.takeOver(true); });
}

void RunBar::showChoices()
{
    m_device->setCurrentIndex(m_device->findData(m_plan.serial(), KeyRole));
    m_app->setCurrentIndex(m_app->findData(m_plan.app(), KeyRole));
    m_strength->setCurrentIndex(m_plan.choices().options.strength.value_or(2) - 1);
}

void RunBar::showState()
{
    const RunState state = m_bench.state();
    const QString installing = m_starter.installer().activity();
    const bool waiting = state == RunState::Connecting || state == RunState::Stopping || !installing.isEmpty();
    const std::array captions{tr("Start"), tr("Resume"), tr("Pause"), tr("Pause"), tr("Continue"), tr("Pause")};
    m_go->setText(captions.at(static_cast<std::size_t>(state)));
    m_go->setIcon(tintedIcon(state == RunState::Running ? "pause" : "play"));
    m_go->setEnabled(!waiting);
    m_step->setEnabled(!waiting && state != RunState::Running);
    m_stop->setEnabled(m_bench.inRun() || !installing.isEmpty());
    m_takeOver->setEnabled(!waiting);
    m_takeOver->setChecked(m_bench.takenOver());
    m_device->setEnabled(!m_bench.inRun() && !waiting);
    m_app->setEnabled(m_device->isEnabled());

    m_progress->setVisible(m_bench.inRun());
    if (!installing.isEmpty()) {
        m_progressText->setText(installing);
    } else if (waiting) {
        m_progressText->setText(state == RunState::Stopping ? tr("Putting the phone back…") : tr("Connecting…"));
    } else if (!m_bench.inRun()) {
        m_progress->reset();
        m_progressText->clear();
    }
}

void RunBar::showProgress(const Progress& progress)
{
    if (m_bench.state() != RunState::Running && m_bench.state() != RunState::Paused) {
        return;
    }
    m_progress->setMaximum(std::max(1, progress.rowsKnown));
    m_progress->setValue(progress.rowsDone);
    const QString rows = tr("%L1 of %Ln row(s)", nullptr, progress.rowsKnown).arg(progress.rowsDone);
    const QString outlook = progress.loss ? tr("waiting for the device") : timeLeftText(progress.timeLeft);
    m_progressText->setText(rows + " · " + (m_bench.state() == RunState::Paused ? tr("paused") : outlook));
}

} // namespace atlas
