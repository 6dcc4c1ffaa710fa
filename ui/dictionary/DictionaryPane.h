#pragma once

#include "common/Background.h"
#include "common/Tables.h"
#include "dictionary/DictionaryModel.h"

#include <QPointer>
#include <QTimer>
#include <QTreeView>
#include <QUndoStack>

class QLineEdit;

namespace atlas {

class FormDialog;
class Note;
class Workbench;

/// Edits the dictionary, before a run or during one.
class DictionaryPane : public QWidget {
    Q_OBJECT

public:
    explicit DictionaryPane(Workbench& bench);
    ~DictionaryPane() override;

    /// Undo and redo, for a menu.
    const QList<QAction*>& historyActions() const { return m_historyActions; }

private:
    using Edit = std::function<Dictionary()>;

    void buildTree();
    QLayout* toolRow();
    QLayout* buttonRow();
    void follow();
    void filter();
    void reveal(const QModelIndex& index);

    /// Throws BadInput when a domain that is still needed would go.
    void checkRemovals(const Dictionary& edited) const;
    void preview(const Dictionary& edited, Note* note);
    bool commit(const Edit& edit, const QString& description);
    void askThenCommit(FormDialog* dialog, const Edit& edit, const std::function<QModelIndex()>& added);

    void askDomain();
    void askClass();
    void importFile(const QString& path);
    void suggestFrom(const QString& apk);

    Workbench& m_bench;
    DictionaryModel m_model;
    Hinted<QTreeView>* m_tree;
    QLineEdit* m_filter;
    Note* m_note;
    QUndoStack m_history;
    QList<QAction*> m_historyActions;
    bool m_applying = false;
    Dictionary m_previewed;
    QPointer<Note> m_previewNote;
    QTimer m_previewDelay;
    Background m_importer;
};

} // namespace atlas
