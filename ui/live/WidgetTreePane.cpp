#include "live/WidgetTreePane.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "live/PhoneView.h"
#include "live/ScreenFeed.h"

#include <QHeaderView>
#include <QPlainTextEdit>

#include <algorithm>

namespace atlas {

bool NodeModel::setTree(const Tree& tree)
{
    if (std::ranges::equal(tree.nodes, m_tree.nodes, {}, &Node::parent, &Node::parent)) {
        const Tree old = std::exchange(m_tree, tree);
        for (int node = 0; node < std::ssize(tree.nodes); ++node) {
            if (tree.nodes[node] != old.nodes[node]) {
                emit dataChanged(indexOf(node), indexOf(node));
            }
        }
        return false;
    }
    beginResetModel();
    m_tree = tree;
    m_roots.clear();
    for (int node = 0; node < std::ssize(tree.nodes); ++node) {
        if (tree.nodes[node].parent < 0) {
            m_roots.push_back(node);
        }
    }
    endResetModel();
    return true;
}

QModelIndex NodeModel::indexOf(int node) const
{
    if (node < 0) {
        return {};
    }
    const std::vector<int>& siblings = childrenOf(m_tree.nodes[node].parent);
    return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, node) - siblings.begin()), 0, node);
}

QModelIndex NodeModel::index(int row, int column, const QModelIndex& parent) const
{
    const int node = parent.isValid() ? static_cast<int>(parent.internalId()) : -1;
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(node)[row]) : QModelIndex();
}

QModelIndex NodeModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(m_tree.nodes[child.internalId()].parent) : QModelIndex();
}

int NodeModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(childrenOf(parent.isValid() ? static_cast<int>(parent.internalId()) : -1).size());
}

QVariant NodeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Node& node = m_tree.nodes[index.internalId()];
    const QString words = node.text.isEmpty() ? node.description : node.text;
    if (role == ToneRole) {
        return static_cast<int>(node.clickable ? Tone::Accent : words.isEmpty() ? Tone::Muted : Tone::Plain);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const QString name = words.isEmpty() ? idName(node.resourceId) : "“" + words.left(60) + "”";
    return (node.className.section('.', -1) + ' ' + name).simplified();
}

WidgetTreePane::WidgetTreePane(ScreenFeed& feed)
    : m_feed(feed),
      m_view(named(new Hinted<QTreeView>, "widgetTree", tr("Widget tree"))),
      m_properties(named(new QPlainTextEdit, "widgetProperties", tr("Properties")))
{
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new ToneDelegate(this));
    m_view->setHint(tr("The widgets of the phone's screen are listed here during a run."));
    m_view->setHeaderHidden(true);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(11);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_properties->setReadOnly(true);
    m_properties->setPlaceholderText(tr("Choose a widget to see its properties."));

    auto* phone = new PhoneView(feed);
    phone->setObjectName("smallPhone");
    phone->setMarked(false);
    phone->setFixedSize(92, 184);
    m_properties->setFixedHeight(phone->height());
    setLayout(withFooter(m_view, rowOf({phone, m_properties})));

    connect(&feed, &ScreenFeed::frameChanged, this, &WidgetTreePane::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            m_feed.pointAt(m_model.tree().nodes[index.internalId()].bounds);
        }
        describeCurrent();
    });
    connect(phone, &PhoneView::pressed, this,
            [this](QPoint at) { selectLast([at](const Node& node) { return node.bounds.contains(at); }); });
}

void WidgetTreePane::showEvent(QShowEvent* /*event*/)
{
    refresh();
    selectLast([this](const Node& node) { return node.bounds == m_feed.pointed(); });
}

void WidgetTreePane::refresh()
{
    if (!isVisible()) {
        return;
    }
    if (m_model.setTree(m_feed.frame().picture.tree)) {
        m_view->expandAll();
    }
    describeCurrent();
}

void WidgetTreePane::selectLast(const std::function<bool(const Node&)>& wanted)
{
    const auto& nodes = m_model.tree().nodes;
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(), wanted);
    m_view->setCurrentIndex(m_model.indexOf(static_cast<int>(nodes.rend() - found) - 1));
}

void WidgetTreePane::describeCurrent()
{
    QStringList lines;
    if (const QModelIndex current = m_view->currentIndex(); current.isValid()) {
        const Node& node = m_model.tree().nodes[current.internalId()];
        QStringList flags;
        for (const auto& [set, name] : {std::pair{node.clickable, tr("clickable")},
                                        {node.checked, tr("checked")},
                                        {node.selected, tr("selected")},
                                        {node.scrollable, tr("scrollable")},
                                        {node.password, tr("password")},
                                        {!node.enabled, tr("disabled")}}) {
            flags << (set ? name : QString());
        }
        flags.removeAll(QString());
        const QRect& at = node.bounds;
        lines << node.className
              << QString("[%1,%2][%3,%4]").arg(at.x()).arg(at.y()).arg(at.right() + 1).arg(at.bottom() + 1);
        for (const auto& [pattern, value] : {std::pair{tr("Id: %1"), node.resourceId},
                                             {tr("Text: %1"), node.text},
                                             {tr("Description: %1"), node.description},
                                             {tr("Hint: %1"), node.hint},
                                             {tr("Error: %1"), node.error},
                                             {QString("%1"), flags.join(", ")}}) {
            if (!value.isEmpty()) {
                lines << pattern.arg(value);
            }
        }
    }
    if (const QString text = lines.join('\n'); text != m_properties->toPlainText()) {
        m_properties->setPlainText(text);
    }
}

} // namespace atlas
