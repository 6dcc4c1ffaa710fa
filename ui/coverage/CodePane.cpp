#include "coverage/CodePane.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "report/CodeReport.h"
#include "workspace/Workspace.h"

#include <QHeaderView>

namespace atlas {
namespace {

/// Changes the items in place, so that what the user has opened stays open.
void showCodeNode(const CodeNode& node, QStandardItem* parent, int row)
{
    if (row == parent->rowCount()) {
        parent->appendRow({new QStandardItem(node.name), new QStandardItem});
    }
    const QString state = node.covered > 0 ? CodePane::tr("reached") : CodePane::tr("not reached");
    const Tone tone = node.covered == node.total ? Tone::Success : node.covered > 0 ? Tone::Plain : Tone::Danger;
    parent->child(row, 1)->setText(node.children.empty() ? state : describeShare(node));
    parent->child(row, 1)->setData(static_cast<int>(tone), ToneRole);
    for (int child = 0; child < std::ssize(node.children); ++child) {
        showCodeNode(node.children[child], parent->child(row), child);
    }
}

} // namespace

CodePane::CodePane(Workspace& workspace)
    : m_latest(std::make_shared<Atlas>()),
      m_shown(m_latest),
      m_summary(new Note("codeSummary")),
      m_model(new QStandardItemModel(0, 2, this))
{
    auto* tree = named(new Hinted<QTreeView>, "codeTree", tr("Activities and methods"));
    tree->setModel(m_model);
    tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    tree->setIndentation(15);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->setItemDelegate(new ToneDelegate(this));
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree->setHint(tr("A run lists the app's activities here, and an instrumented app's methods."));
    setLayout(columnOf({m_summary, tree}, paneMargin));

    connect(&workspace, &Workspace::atlasChanged, this, [this](const std::shared_ptr<const Atlas>& atlas) {
        m_latest = atlas ? atlas : std::make_shared<Atlas>();
        if (isVisible()) {
            refresh();
        }
    });
}

void CodePane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void CodePane::refresh()
{
    const auto before = std::exchange(m_shown, m_latest);
    const AppCoverage& code = m_shown->code;
    if (code == before->code) {
        return;
    }
    if (code.inventory != before->code.inventory) {
        m_model->setRowCount(0);
    }
    m_summary->say(describeAppCoverage(*m_shown));
    if (code.inventory) {
        showCodeNode(activitiesOf(*m_shown), m_model->invisibleRootItem(), 0);
    }
    if (!code.methods.empty()) {
        showCodeNode(codeTreeOf(*m_shown), m_model->invisibleRootItem(), 1);
    }
}

} // namespace atlas
