#pragma once

#include "common/Tables.h"
#include "screen/Tree.h"

#include <QTreeView>

class QPlainTextEdit;

namespace atlas {

class ScreenFeed;

/// An accessibility hierarchy as an item model. An index's internal id is its node.
class NodeModel final : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// A tree of the same shape changes in place. Returns whether the model was reset.
    bool setTree(const Tree& tree);
    const Tree& tree() const { return m_tree; }
    QModelIndex indexOf(int node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    const std::vector<int>& childrenOf(int node) const { return node < 0 ? m_roots : m_tree.nodes[node].children; }

    Tree m_tree;
    std::vector<int> m_roots;
};

/// The widgets of the picture in the live pane, with the properties of the chosen one.
class WidgetTreePane : public QWidget {
    Q_OBJECT

public:
    explicit WidgetTreePane(ScreenFeed& feed);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void selectLast(const std::function<bool(const Node&)>& wanted);
    void describeCurrent();

    ScreenFeed& m_feed;
    NodeModel m_model;
    Hinted<QTreeView>* m_view;
    QPlainTextEdit* m_properties;
};

} // namespace atlas
