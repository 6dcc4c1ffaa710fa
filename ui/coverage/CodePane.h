#pragma once

#include "common/Background.h"
#include "common/Tables.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace atlas {

struct Atlas;
struct CodeNode;
class Note;
class Workspace;

/// The activities and the methods that have been reached, as a tree. It follows the workspace.
class CodePane : public QWidget {
    Q_OBJECT

public:
    explicit CodePane(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void present(const std::vector<CodeNode>& roots);

    std::shared_ptr<const Atlas> m_latest;
    std::shared_ptr<const Atlas> m_shown;
    Note* m_summary;
    QStandardItemModel* m_model;
    Hinted<QTreeView>* m_tree;
    Background m_counter;
};

} // namespace atlas
