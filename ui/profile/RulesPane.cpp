#include "profile/RulesPane.h"

#include "common/Controls.h"
#include "common/Dialogs.h"
#include "profile/SelectorFields.h"
#include "workbench/UserFiles.h"
#include "workbench/WidgetRules.h"
#include "workbench/Workbench.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>

namespace atlas {

RulesPane::RulesPane(Workbench& bench)
    : m_bench(bench), m_table({tr("Rule"), tr("For")}, this), m_view(new TableView("rulesTable", tr("Rules"), &m_table))
{
    m_view->setHint(tr("Click a widget on the live screen to pin its value, change its domain or keep the explorer off "
                       "it. Rules are kept for this app."));
    m_view->stretchColumn(1);
    QAction* remove = makeAction(this, {"removeRule", tr("Remove"), tr("Remove the selected rule"), Qt::Key_Delete},
                                 [this] { m_bench.editProfile(std::function(m_removals.at(m_view->selectedRow()))); });
    remove->setEnabled(false);
    m_view->onSelection(this, [this, remove] { remove->setEnabled(m_view->selectedRow() >= 0); });

    const QString filter = tr("Profiles (*.json)");
    const auto save = [this](const QString& path) {
        if (m_bench.attempt([&] { writeProfile(m_bench.profile(), path); })) {
            emit m_bench.succeeded(tr("Saved the profile to %1.").arg(path));
        }
    };
    m_fileActions = {
        makeAction(this, {"openProfile", tr("Open a profile…"), tr("Take the login and rules from a file")},
                   [this, filter] {
                       askFileToOpen(this, tr("Open a profile"), filter,
                                     [this](const QString& path) { openProfile(path); });
                   }),
        makeAction(this,
                   {"saveProfile", tr("Save the profile…"), tr("Write the login and rules to a file, for --profile")},
                   [this, filter, save] {
                       askFileToSave(this, tr("Save the profile"), filter,
                                     user::shortName(m_bench.app()) + "-profile.json", save);
                   }),
    };
    auto* menu = new QMenu(this);
    menu->addActions(m_fileActions);
    menu->addAction(makeAction(this,
                               {"resetCommand", tr("Reset command…"), tr("Run a program before each clean start")},
                               [this] { askResetCommand(); }));
    setLayout(withFooter(
        m_view, rowOf({makeButton(this, {"addRule", tr("+ Rule"), tr("Allow or deny widgets or whole activities")},
                                  [this] { askRule(); }),
                       buttonFor(remove), Stretch{},
                       menuButton("profileMenu", tr("Profile"), tr("Open or save the profile"), menu)})));
    connect(&bench, &Workbench::profileChanged, this, &RulesPane::refresh);
    refresh();
}

void RulesPane::refresh()
{
    const Profile& profile = m_bench.profile();
    CellTable::Rows rows;
    m_removals.clear();
    const auto list = [&](auto member, const auto& cellsOf) {
        for (const auto& item : profile.*member) {
            rows.push_back(cellsOf(item));
            m_removals.emplace_back([member, item](Profile& edited) { std::erase(edited.*member, item); });
        }
    };
    using Cells = std::vector<Cell>;
    list(&Profile::rules, [](const Rule& rule) {
        return Cells{rule.allow ? Cell{tr("Allow"), Tone::Success} : Cell{tr("Never touch"), Tone::Warning},
                     {describe(rule.target)}};
    });
    list(&Profile::pins, [](const Pin& pin) {
        return Cells{{tr("Pin"), Tone::Accent},
                     {tr("%1 in %2", "a value in a field").arg(describe(pin.entry), describe(pin.target))}};
    });
    list(&Profile::domains, [](const DomainChoice& choice) {
        return Cells{{tr("Domain"), Tone::Accent}, {tr("%1 for %2").arg(choice.domain, describe(choice.target))}};
    });
    list(&Profile::screens, [](const ScreenSampling& each) {
        const QString strength = each.strength > 0 ? tr("strength %1").arg(each.strength) : QString();
        return Cells{{tr("Sampling"), Tone::Accent},
                     {(each.screen + ": " + strength + ' ' + each.constraints).simplified()}};
    });
    if (!profile.resetCommand.isEmpty()) {
        rows.push_back({{tr("Reset by"), Tone::Warning}, {profile.resetCommand.join(' ')}});
        m_removals.emplace_back([](Profile& edited) { edited.resetCommand.clear(); });
    }
    m_view->clearSelection();
    m_table.setRows(std::move(rows));
}

void RulesPane::askRule()
{
    auto* dialog = new FormDialog(this, "ruleDialog", tr("Add a rule"),
                                  tr("Every field that you fill in must match. With only a screen or an activity, the "
                                     "rule covers all of its widgets. Never touch wins over Allow."));
    QComboBox* kind = dialog->addChoice("kind", tr("Rule"), {tr("Never touch"), tr("Allow")});
    const SelectorFields fields(dialog);
    dialog->setCheck([fields] { fields.selector(); });
    dialog->ask(tr("Add"), [this, kind, fields] {
        const Rule rule{.allow = kind->currentIndex() == 1, .target = fields.selector()};
        m_bench.editProfile([rule](Profile& profile) { profile.rules.push_back(rule); });
    });
}

void RulesPane::askResetCommand()
{
    QStringList words = m_bench.profile().resetCommand;
    for (QString& word : words) {
        word.replace('"', R"(""")");
        word = word.contains(' ') ? '"' + word + '"' : word;
    }
    auto* dialog =
        new FormDialog(this, "resetDialog", tr("Reset command"),
                       tr("A program on this computer that puts the app's back end as it was. It runs before "
                          "each launch from a clean start, and not through a shell."));
    QLineEdit* line = dialog->addLine("command", tr("Command"), words.join(' '));
    dialog->ask(tr("Apply"), [this, line] {
        m_bench.editProfile(
            [command = QProcess::splitCommand(line->text())](Profile& profile) { profile.resetCommand = command; });
    });
}

void RulesPane::openProfile(const QString& path)
{
    m_bench.attempt([&] {
        const Profile read = readProfile(path);
        const auto adopt = [this, read] { m_bench.editProfile([read](Profile& profile) { profile = read; }); };
        QStringList warnings;
        if (m_bench.profile() != Profile()) {
            warnings << tr("It replaces the login and the rules that are kept for this app.");
        }
        if (!read.resetCommand.isEmpty()) {
            warnings << tr("It runs this program on your computer: %1").arg(read.resetCommand.join(' '));
        }
        if (warnings.isEmpty()) {
            adopt();
        } else {
            (new FormDialog(this, "profileDialog", tr("Use %1?").arg(QFileInfo(path).fileName()),
                            warnings.join("\n\n")))
                ->ask(tr("Use it"), adopt);
        }
    });
}

} // namespace atlas
