#include "coverage/CodePane.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "report/CodeReport.h"
#include "workspace/Workspace.h"

#include <QHeaderView>

namespace atlas {
namespace {

/// Changes the items in place, so that what the user has opened stays open. An app may have 50,000 methods, so a
/// branch whose count stands is passed over, and a new one is filled before the model hears of it.
void showCodeNode(const CodeNode& node, QStandardItem* parent, int row)
{
    const bool isNew = row == parent->rowCount();
    QStandardItem* name = isNew ? new QStandardItem(node.name) : parent->child(row);
    QStandardItem* share = isNew ? new QStandardItem : parent->child(row, 1);
    if (!isNew && share->data(KeyRole) == node.covered) {
        return;
    }
    static const QString reached = CodePane::tr("reached");
    static const QString notReached = CodePane::tr("not reached");
    const Tone tone = node.covered == node.total ? Tone::Success : node.covered > 0 ? Tone::Plain : Tone::Danger;
    share->setText(!node.children.empty() ? describeShare(node) : node.covered > 0 ? reached : notReached);
    share->setData(node.covered, KeyRole);
    share->setData(static_cast<int>(tone), ToneRole);
    for (int child = 0; child < std::ssize(node.children); ++child) {
        showCodeNode(node.children[child], name, child);
    }
    if (isNew) {
        parent->appendRow({name, share});
    }
}

std::vector<CodeNode> codeRootsOf(const Atlas& atlas)
{
    std::vector<CodeNode> roots;
    if (atlas.code.inventory) {
        roots.push_back(activitiesOf(atlas));
        for (CodeNode& activity : roots.back().children) {
            // The end of the name says most, and there is seldom room for all of it.
            activity.name = activity.name.section('.', -1);
        }
    }
    if (!atlas.code.methods.empty()) {
        roots.push_back(codeTreeOf(atlas));
    }
    return roots;
}

} // namespace

CodePane::CodePane(Workspace& workspace)
    : m_latest(std::make_shared<Atlas>()),
      m_shown(m_latest),
      m_summary(new Note("codeSummary")),
      m_model(new QStandardItemModel(0, 2, this)),
      m_tree(named(new Hinted<QTreeView>, "codeTree", tr("Activities and methods")))
{
    m_tree->setModel(m_model);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(15);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setItemDelegate(new ToneDelegate(this));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->setHint(tr("A run lists the app's activities here, and an instrumented app's methods."));
    setLayout(columnOf({m_tree, m_summary}, paneMargin));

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
    if (m_counter.busy() || m_latest->code == m_shown->code) {
        return;
    }
    m_counter.run(
        [atlas = m_latest](const std::stop_token&) {
            return std::make_shared<const std::vector<CodeNode>>(codeRootsOf(*atlas));
        },
        [this, atlas = m_latest](const auto& roots) {
            if (std::exchange(m_shown, atlas)->code.inventory != atlas->code.inventory) {
                m_model->setRowCount(0);
            }
            present(*roots);
            refresh();
        });
}

void CodePane::present(const std::vector<CodeNode>& roots)
{
    const bool first = m_model->rowCount() == 0;
    for (int row = 0; const CodeNode& root : roots) {
        showCodeNode(root, m_model->invisibleRootItem(), row++);
    }
    if (first) {
        m_tree->expand(m_model->index(m_model->rowCount() - 1, 0));
    }
    m_summary->say(roots.size() == 1 ? tr("For methods too, open the app's APK and tick “Measure code coverage”.")
                                     : describeAppCoverage(*m_shown));
}

} // namespace atlas
