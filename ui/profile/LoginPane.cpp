#include "profile/LoginPane.h"

#include "base/Text.h"
#include "common/Controls.h"
#include "common/Dialogs.h"
#include "common/PlainText.h"
#include "profile/SelectorFields.h"
#include "workbench/WidgetRules.h"
#include "workbench/Workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace atlas {
namespace {

QString describeStep(const LoginStep& step)
{
    const QString target = step.target.label.isEmpty() ? describe(step.target) : step.target.label;
    switch (step.kind) {
    case LoginStep::Kind::Set:
        return tr("Set %1 to %2").arg(target, describe(step.entry));
    case LoginStep::Kind::Enter:
        return tr("Press Enter in %1").arg(target);
    case LoginStep::Kind::Ask:
        return tr("Ask me when %1 shows").arg(target);
    case LoginStep::Kind::Tap:
        break;
    }
    return tr("Tap %1").arg(target);
}

} // namespace

LoginPane::LoginPane(Workbench& bench)
    : m_bench(bench),
      m_table({"#", tr("Step")}, this),
      m_view(new TableView("loginTable", tr("Login steps"), &m_table)),
      m_note(new Note("loginNote"))
{
    m_view->setHint(tr("Press Record and sign in on the live screen. The steps then run whenever the app asks again. "
                       "Secrets are kept by name only."));
    m_view->stretchColumn(1);
    m_record = makeAction(this, {"recordLogin", {}, tr("Take over, and keep what you do as the login")}, [this] {
        if (showsRecording()) {
            m_bench.saveRecordingAsLogin();
        } else {
            m_bench.send(command::ClearRecording{});
            emit takeOverWanted();
        }
    });
    m_try = makeAction(this, {"tryLogin", tr("Try"), tr("Launch the app and run these steps")}, [this] {
        m_trying = true;
        m_bench.takeOver(false);
        m_note->say(tr("Trying the login…"));
        m_bench.sendToDevice(command::TryLogin{});
    });
    m_remove = makeAction(this, {"removeStep", tr("Remove"), tr("Remove the selected step"), Qt::Key_Delete}, [this] {
        std::vector<LoginStep> steps = m_bench.profile().login;
        steps.erase(steps.begin() + m_view->selectedRow());
        m_bench.editProfile([steps](Profile& profile) { profile.login = steps; });
    });
    QPushButton* add =
        makeButton(this, {"addStep", tr("+ Step"), tr("Add a step after the selected one")}, [this] { askStep(); });
    setLayout(withFooter(m_view, columnOf({m_note, rowOf({add, buttonFor(m_remove), Stretch{}, buttonFor(m_record),
                                                          buttonFor(m_try)})})));

    for (const auto signal : {&Workbench::profileChanged, &Workbench::recordingChanged, &Workbench::takeOverChanged}) {
        connect(&bench, signal, this, &LoginPane::refresh);
    }
    connect(&bench.workspace(), &Workspace::noted, this, [this](const QString& text) {
        if (m_trying && m_bench.state() == RunState::Paused) {
            m_note->say(text);
        }
    });
    const auto endTrial = [this] {
        m_trying = false;
        refresh();
    };
    connect(&bench, &Workbench::failed, this, endTrial);
    connect(&bench, &Workbench::stateChanged, this, [this, endTrial] {
        if (m_bench.state() == RunState::Running || !m_bench.inRun()) {
            endTrial();
        }
    });
    m_view->onSelection(this, [this] { enableActions(); });
    refresh();
}

bool LoginPane::showsRecording() const
{
    return m_bench.takenOver() && !m_bench.recording().empty();
}

void LoginPane::refresh()
{
    CellTable::Rows rows;
    for (const LoginStep& step : showsRecording() ? m_bench.recording() : m_bench.profile().login) {
        rows.push_back({{QString::number(rows.size() + 1), Tone::Muted},
                        {describeStep(step), showsRecording() ? Tone::Accent : Tone::Plain, describe(step.target)}});
    }
    m_table.setRows(std::move(rows));
    m_note->say(showsRecording() ? tr("Recording. Save once you are signed in.") : QString());
    enableActions();
}

void LoginPane::enableActions()
{
    m_record->setText(showsRecording() ? tr("Save") : tr("Record"));
    m_try->setEnabled(!showsRecording() && m_table.rowCount() > 0);
    m_remove->setEnabled(!showsRecording() && m_view->selectedRow() >= 0);
}

void LoginPane::askStep()
{
    auto* dialog = new FormDialog(this, "stepDialog", tr("Add a login step"),
                                  tr("Name the widget by its label or its id. For a one-time code or a CAPTCHA, choose "
                                     "“Ask me”, and the run pauses there."));
    QComboBox* kind =
        dialog->addChoice("kind", tr("Step"), {tr("Set a value"), tr("Tap"), tr("Press Enter"), tr("Ask me")});
    const SelectorFields target(dialog);
    const EntryFields entry(dialog, true);
    const auto step = [kind, target, entry] {
        const auto chosen = static_cast<LoginStep::Kind>(kind->currentIndex());
        const bool sets = chosen == LoginStep::Kind::Set;
        entry.text->setEnabled(sets);
        entry.secret->setEnabled(sets);
        return LoginStep{.kind = chosen, .target = target.selector(), .entry = sets ? entry.entry() : Entry()};
    };
    dialog->setCheck(step);
    dialog->ask(tr("Add"), [this, step] {
        std::vector<LoginStep> steps = m_bench.profile().login;
        const int after = showsRecording() ? -1 : m_view->selectedRow();
        steps.insert(after < 0 ? steps.end() : steps.begin() + after + 1, step());
        m_bench.editProfile([steps](Profile& profile) { profile.login = steps; });
    });
}

} // namespace atlas
