#include "coverage/CoveragePane.h"

#include "common/Controls.h"
#include "common/Dialogs.h"
#include "common/PlainText.h"
#include "report/Wording.h"
#include "session/Archive.h"
#include "workspace/Workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHelpEvent>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolTip>

namespace atlas {

CoveragePane::CoveragePane(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_chart(named(new CoverageChart, "coverageChart", tr("Coverage chart"))),
      m_pages(new QStackedWidget),
      m_kind(
          comboBox("chartKind", tr("What the chart shows"), {tr("Over time"), tr("Over actions"), tr("Per screen")})),
      m_note(new Note("coverageNote"))
{
    setObjectName("coveragePane");
    QLabel* hint = plainLabel(tr("Start a run or open a session, and its coverage is charted here."), Emphasis::Muted);
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(2 * paneMargin);
    m_pages->addWidget(hint);
    m_pages->addWidget(m_chart);
    m_chart->installEventFilter(this);
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QMenu* menu = makeMenu();
    QBoxLayout* bar =
        rowOf({m_kind, Stretch{}, menuButton("chartMenuButton", tr("Chart"), tr("Compare or export"), menu)});
    bar->setContentsMargins(paneMargin, 7, paneMargin, 0);
    QBoxLayout* column = columnOf({bar, m_note, m_pages}, 1);
    column->setSpacing(2);
    setLayout(column);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &CoveragePane::refresh);
    connect(m_chart, &CoverageChart::screenClicked, this, [this](const QString& id) {
        selectScreen(id);
        emit screenSelected(id);
    });
    connect(&workspace, &Workspace::atlasChanged, this, [this](const std::shared_ptr<const Atlas>& atlas) {
        m_content.atlas = atlas ? atlas : std::make_shared<Atlas>();
        refresh();
    });
    refresh();
}

QMenu* CoveragePane::makeMenu()
{
    auto* menu = named(new QMenu(this), "chartMenu", tr("Chart"));
    menu->addAction(makeAction(
        this, {"compareSession", tr("Compare with a session…"), tr("Lay another session over this one")}, [this] {
            askFileToOpen(this, tr("Compare with a session"), tr("Sessions (*.atlas)"),
                          [this](const QString& path) { compareWith(path); });
        }));
    m_stopComparing = makeAction(this, {"stopComparing", tr("Stop comparing"), tr("Show this session alone")},
                                 [this] { compareWith({}); });
    menu->addAction(m_stopComparing);
    menu->addSeparator();
    menu->addAction(makeAction(this, {"exportShownChart", tr("Export the chart…"), tr("As PNG, SVG or PDF")},
                               [this] { emit exportRequested(ExportFormat::Chart); }));
    menu->addAction(makeAction(this, {"exportShownFigures", tr("Export its figures…"), tr("As CSV")},
                               [this] { emit exportRequested(ExportFormat::Csv); }));
    return menu;
}

ExportOptions CoveragePane::exportOptions() const
{
    return {.chart = m_content.kind, .comparedSession = m_comparedPath};
}

void CoveragePane::selectScreen(const QString& id)
{
    m_content.marked = id;
    refresh();
}

void CoveragePane::compareWith(const QString& sessionPath)
{
    const auto show = [this, sessionPath](const std::shared_ptr<const Atlas>& atlas) {
        m_comparedPath = sessionPath;
        m_content.compared = atlas;
        m_content.comparedName = QFileInfo(sessionPath).fileName();
        m_note->say({});
        refresh();
    };
    if (sessionPath.isEmpty()) {
        m_loader.cancel();
        show(nullptr);
        return;
    }
    m_note->say(tr("Reading %1…").arg(QFileInfo(sessionPath).fileName()));
    m_loader.run(
        [sessionPath](const std::stop_token&) { return std::make_shared<const Atlas>(Archive(sessionPath).atlas()); },
        show,
        [this](const Failure& failure) {
            m_note->say(sentencesOf(failure), Tone::Danger);
            m_stopComparing->setEnabled(true);
        });
}

void CoveragePane::refresh()
{
    m_content.kind = static_cast<ChartKind>(m_kind->currentIndex());
    m_chart->setContent(m_content);
    m_chart->setAccessibleDescription(summaryOf(*m_content.atlas));
    m_pages->setCurrentIndex(m_content.atlas->history.empty() ? 0 : 1);
    m_stopComparing->setEnabled(m_content.compared || !m_note->isHidden());
}

bool CoveragePane::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return false;
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = m_chart->textAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainTip(text), m_chart);
    return true;
}

} // namespace atlas
