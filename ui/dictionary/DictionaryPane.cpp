#include "dictionary/DictionaryPane.h"

#include "common/Controls.h"
#include "common/Dialogs.h"
#include "common/PlainText.h"
#include "dictionary/CheckingDelegate.h"
#include "dictionary/SuggestionDialog.h"
#include "dictionary/ValueList.h"
#include "domains/DictionaryFile.h"
#include "workbench/Workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace atlas {
namespace {

class DictionaryChange final : public QUndoCommand {
public:
    using Apply = std::function<void(const Dictionary&)>;

    DictionaryChange(Apply apply, Dictionary before, Dictionary after, const QString& description)
        : QUndoCommand(description), m_apply(std::move(apply)), m_before(std::move(before)), m_after(std::move(after))
    {
    }

    void undo() override { m_apply(m_before); }
    void redo() override { m_apply(m_after); }

private:
    Apply m_apply;
    Dictionary m_before;
    Dictionary m_after;
};

QLineEdit* addValuesLine(FormDialog* dialog, const QString& label)
{
    QLineEdit* line = dialog->addLine("values", label);
    line->setPlaceholderText(R"(SPRING-24, 18..120, user{unique}, "a, b")");
    return line;
}

} // namespace

DictionaryPane::DictionaryPane(Workbench& bench)
    : m_bench(bench),
      m_tree(named(new Hinted<QTreeView>, "dictionaryTree", tr("Dictionary"))),
      m_filter(filterBox("dictionaryFilter", tr("Filter domains"))),
      m_note(new Note("dictionaryNote"))
{
    buildTree();
    setLayout(columnOf({toolRow(), m_tree, m_note, buttonRow()}, paneMargin));
    m_history.setUndoLimit(200);

    connect(&bench, &Workbench::dictionaryChanged, this, &DictionaryPane::follow);
    connect(&bench, &Workbench::sessionChanged, this, [this] { m_note->say({}); });
    connect(&bench, &Workbench::domainPointedAt, this, [this](const QString& domain) {
        for (const QStandardItem* item : m_model.findItems(domain)) {
            reveal(item->index());
            m_tree->expand(item->index());
            m_tree->scrollTo(item->index(), QAbstractItemView::PositionAtTop);
        }
    });
    connect(m_filter, &QLineEdit::textChanged, this, &DictionaryPane::filter);
    connect(&m_model, &DictionaryModel::refused, this, [this](const QString& why) { m_note->say(why, Tone::Danger); });
    connect(&m_model, &DictionaryModel::proposed, this, [this](const Dictionary& edited, const QString& description) {
        commit([&] { return edited; }, description);
    });

    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(150);
    connect(&m_previewDelay, &QTimer::timeout, this, [this] { m_bench.send(command::PreviewDictionary{m_previewed}); });
    connect(&bench.workspace(), &Workspace::previewReady, this, [this](const EditPreview& added) {
        if (m_previewNote) {
            const QString screens = tr("%n screen(s)", nullptr, added.screens);
            m_previewNote->say(
                added.rows == 0
                    ? tr("Adds no row on the screens found so far.")
                    : tr("Adds %n row(s) on %1. Finished rows are kept.", nullptr, added.rows).arg(screens));
        }
    });
    follow();
}

// The history announces that it is being emptied, by when the actions that listen have lost their pane.
DictionaryPane::~DictionaryPane()
{
    m_history.disconnect();
}

void DictionaryPane::buildTree()
{
    const auto check = [this](const QModelIndex& index, const QString& text) {
        try {
            m_note->say({});
            preview(m_model.withText(index, text), m_note);
            return true;
        } catch (const Failure& failure) {
            m_previewNote = nullptr;
            m_note->say(sentencesOf(failure), Tone::Danger);
            return false;
        }
    };
    auto* delegate = new CheckingDelegate(check, this);
    connect(delegate, &QAbstractItemDelegate::closeEditor, this, [this](QWidget*, auto hint) {
        if (hint == QAbstractItemDelegate::RevertModelCache) {
            m_previewNote = nullptr;
            m_note->say({});
        }
    });
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(delegate);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(15);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_tree->setColumnWidth(0, 9 * fontMetrics().height());
    connect(m_tree, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { m_tree->expand(index.siblingAtColumn(0)); });
}

QLayout* DictionaryPane::toolRow()
{
    QAction* undo =
        makeAction(this, {"undo", tr("Undo"), tr("Undo the last edit of the dictionary"), QKeySequence::Undo, "undo"},
                   [this] { m_history.undo(); });
    QAction* redo =
        makeAction(this, {"redo", tr("Redo"), tr("Redo it"), QKeySequence::Redo, "redo"}, [this] { m_history.redo(); });
    m_historyActions = {undo, redo};
    for (QAction* action : std::as_const(m_historyActions)) {
        action->setShortcutContext(Qt::WindowShortcut);
    }
    QAction* remove = makeAction(
        this, {"deleteEntry", tr("Delete"), tr("Delete the selected domain or class"), Qt::Key_Delete, "delete"},
        [this] {
            const QModelIndex index = m_tree->currentIndex().siblingAtColumn(0);
            commit([&] { return m_model.without(index); }, tr("delete %1").arg(index.data().toString()));
        });
    QAction* rename = makeAction(this, {"renameEntry", tr("Rename")},
                                 [this] { m_tree->edit(m_tree->currentIndex().siblingAtColumn(0)); });
    QAction* values = makeAction(this, {"editEntry", tr("Edit the keywords or values")},
                                 [this] { m_tree->edit(m_tree->currentIndex().siblingAtColumn(1)); });
    QAction* restore = makeAction(this, {"restoreDictionary", tr("Restore the built-in dictionary")},
                                  [this] { commit([] { return builtInDictionary(); }, tr("restore the dictionary")); });
    setContextMenu(m_tree, {rename, values, remove, nullptr, undo, redo, nullptr, restore});

    const auto enable = [=, this] {
        undo->setEnabled(m_history.canUndo());
        redo->setEnabled(m_history.canRedo());
        undo->setText(plainCaption(tr("Undo %1").arg(m_history.undoText()).trimmed()));
        redo->setText(plainCaption(tr("Redo %1").arg(m_history.redoText()).trimmed()));
        for (QAction* action : {remove, rename, values}) {
            action->setEnabled(m_tree->currentIndex().isValid());
        }
    };
    enable();
    connect(&m_history, &QUndoStack::indexChanged, this, enable);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, enable);
    QPushButton* suggest =
        makeButton(this, {"suggestDomains", tr("Suggest…"), tr("Find new domains in an app's strings")}, [this] {
            askFileToOpen(this, tr("Suggest domains from an app"), tr("Android apps (*.apk *.apks *.xapk)"),
                          [this](const QString& path) { suggestFrom(path); });
        });
    QBoxLayout* row = rowOf(
        {m_filter, suggest, buttonFor(undo, Face::Icon), buttonFor(redo, Face::Icon), buttonFor(remove, Face::Icon)});
    row->setSpacing(2);
    return row;
}

QLayout* DictionaryPane::buttonRow()
{
    const auto exportFile = [this](const QString& path) {
        if (m_bench.attempt([&] { writeDictionary(m_bench.dictionary(), path); })) {
            emit m_bench.succeeded(tr("Exported the dictionary to %1.").arg(path));
        }
    };
    QBoxLayout* row = rowOf({
        makeButton(this, {"addDomain", tr("+ Domain"), tr("Add a kind of field")}, [this] { askDomain(); }),
        makeButton(this, {"addClass", tr("+ Class"), tr("Add values that the app should treat alike")},
                   [this] { askClass(); }),
        Stretch{},
        makeButton(this, {"importDictionary", tr("Import…"), tr("Lay a CSV or JSON file over this dictionary")},
                   [this] {
                       askFileToOpen(this, tr("Import a dictionary"), tr("Dictionaries (*.csv *.json)"),
                                     [this](const QString& path) { importFile(path); });
                   }),
        makeButton(this, {"exportDictionary", tr("Export…"), tr("Save this dictionary as CSV or JSON")},
                   [this, exportFile] {
                       askFileToSave(this, tr("Export the dictionary"), tr("CSV (*.csv);;JSON (*.json)"), "dictionary",
                                     exportFile);
                   }),
    });
    row->setSpacing(5);
    return row;
}

void DictionaryPane::follow()
{
    if (!m_applying) {
        m_history.clear();
    }
    const bool first = m_model.rowCount() == 0;
    m_model.setDictionary(m_bench.dictionary());
    filter();
    if (first) {
        m_tree->expand(m_model.index(0, 0));
    }
}

void DictionaryPane::filter()
{
    const QString wanted = m_filter->text().trimmed();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const auto has = [&](int column) {
            return m_model.item(row, column)->text().contains(wanted, Qt::CaseInsensitive);
        };
        m_tree->setRowHidden(row, {}, !has(0) && !has(1));
    }
}

void DictionaryPane::reveal(const QModelIndex& index)
{
    if (m_tree->isRowHidden(domainRowOf(index), {})) {
        m_filter->clear();
    }
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
}

void DictionaryPane::checkRemovals(const Dictionary& edited) const
{
    if (edited.find(fallbackDomain) == nullptr) {
        throw badInput(tr("%1 must stay: it serves the fields that no other domain fits.").arg(fallbackDomain));
    }
    for (const DomainChoice& choice : m_bench.profile().domains) {
        if (edited.find(choice.domain) == nullptr && m_bench.dictionary().find(choice.domain) != nullptr) {
            throw badInput(tr("A rule gives %1 the domain %2.").arg(describe(choice.target), choice.domain),
                           tr("Remove it in the Rules tab first."));
        }
    }
}

void DictionaryPane::preview(const Dictionary& edited, Note* note)
{
    checkRemovals(edited);
    if (!m_bench.sessionPath().isEmpty()) {
        m_previewed = edited;
        m_previewNote = note;
        m_previewDelay.start();
    }
}

bool DictionaryPane::commit(const Edit& edit, const QString& description)
{
    m_previewDelay.stop();
    try {
        const Dictionary edited = edit();
        checkRemovals(edited);
        m_note->say({});
        if (edited == m_bench.dictionary()) {
            return true;
        }
        const auto apply = [this](const Dictionary& dictionary) {
            const QScopedValueRollback applying(m_applying, true);
            if (!m_bench.sessionPath().isEmpty()) {
                m_previewNote = m_note;
                m_bench.send(command::PreviewDictionary{dictionary});
            }
            m_bench.setDictionary(dictionary);
        };
        m_history.push(new DictionaryChange(apply, m_bench.dictionary(), edited, description));
        return true;
    } catch (const Failure& failure) {
        m_previewNote = nullptr;
        m_note->say(sentencesOf(failure), Tone::Danger);
        return false;
    }
}

void DictionaryPane::askThenCommit(FormDialog* dialog, const Edit& edit, const std::function<QModelIndex()>& added)
{
    dialog->setCheck([this, dialog, edit] {
        m_previewNote = nullptr;
        preview(edit(), dialog->note());
    });
    dialog->ask(tr("Add"), [this, edit, added] {
        if (commit(edit, tr("the addition"))) {
            reveal(added());
        }
    });
}

void DictionaryPane::askDomain()
{
    auto* dialog =
        new FormDialog(this, "newDomainDialog", tr("Add a domain"),
                       tr("A text field gets this domain when its label, hint or id has one of the keywords. "
                          "Part keywords and values with commas."));
    QLineEdit* name = dialog->addLine("name", tr("Name"));
    QLineEdit* keywords = dialog->addLine("keywords", tr("Keywords"));
    QLineEdit* values = addValuesLine(dialog, tr("Valid values"));
    const auto edit = [=, this] {
        return m_model.withDomain(
            {name->text().trimmed(), splitKeywords(keywords->text()), {{"valid", true, splitValues(values->text())}}});
    };
    askThenCommit(dialog, edit, [this] { return m_model.index(0, 0, m_model.index(0, 0)); });
}

void DictionaryPane::askClass()
{
    QStringList names;
    for (const Domain& domain : m_bench.dictionary().domains) {
        names << domain.name;
    }
    auto* dialog =
        new FormDialog(this, "newClassDialog", tr("Add a class"),
                       tr("A class holds values that the app should treat alike, parted by commas. LOW..HIGH "
                          "is a range, and {unique} is new in every row."));
    QComboBox* domain = dialog->addChoice("domain", tr("Domain"), names, domainRowOf(m_tree->currentIndex()));
    QLineEdit* name = dialog->addLine("name", tr("Name"));
    QLineEdit* values = addValuesLine(dialog, tr("Values"));
    QCheckBox* valid = dialog->addCheck("valid", tr("The app should accept these"), true);
    const auto edit = [=, this] {
        return m_model.withClass(domain->currentIndex(),
                                 {name->text().trimmed(), valid->isChecked(), splitValues(values->text())});
    };
    askThenCommit(dialog, edit, [this, domain] {
        const QModelIndex parent = m_model.index(domain->currentIndex(), 0);
        return m_model.index(m_model.rowCount(parent) - 1, 0, parent);
    });
    name->setFocus();
}

void DictionaryPane::suggestFrom(const QString& apk)
{
    m_note->say(tr("Reading %1…").arg(QFileInfo(apk).fileName()));
    m_importer.run(
        [apk, known = m_bench.dictionary()](const std::stop_token&) { return suggestDomains(QStringList{apk}, known); },
        [this](const Suggestions& suggestions) {
            m_note->say({});
            askSuggestions(this, suggestions, [this](const Dictionary& accepted) {
                commit([&] { return overlay(m_bench.dictionary(), accepted); }, tr("the suggestions"));
            });
        },
        [this](const Failure& failure) {
            m_note->say({});
            emit m_bench.failed(failure);
        });
}

void DictionaryPane::importFile(const QString& path)
{
    m_importer.run([path](const std::stop_token&) { return readDictionary(path); },
                   [this, name = QFileInfo(path).fileName()](const Dictionary& read) {
                       if (commit([&] { return overlay(m_bench.dictionary(), read); }, tr("import %1").arg(name))) {
                           const int count = static_cast<int>(read.domains.size());
                           emit m_bench.succeeded(tr("Imported %n domain(s) from %1.", nullptr, count).arg(name));
                       }
                   },
                   [this](const Failure& failure) { emit m_bench.failed(failure); });
}

} // namespace atlas
