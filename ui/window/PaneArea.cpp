#include "window/PaneArea.h"

#include "array/ArrayPane.h"
#include "common/Controls.h"
#include "common/PlainText.h"
#include "coverage/CodePane.h"
#include "coverage/CoveragePane.h"
#include "dictionary/DictionaryPane.h"
#include "findings/FindingsPane.h"
#include "guards/GuardsPane.h"
#include "live/LivePane.h"
#include "live/WidgetTreePane.h"
#include "model/ModelPane.h"
#include "profile/LoginPane.h"
#include "profile/RulesPane.h"
#include "tests/ChangesPane.h"
#include "tests/DataFlowPane.h"
#include "tests/TestsPane.h"
#include "workbench/Workbench.h"

#include <QDockWidget>
#include <QEvent>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTime>

namespace atlas {

namespace {

/// A line in a card's corner, which takes only room that the tabs leave.
class CornerLabel final : public LineLabel {
public:
    explicit CornerLabel(QTabWidget* card) : LineLabel(Emphasis::Strong), m_card(card)
    {
        setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setFixedWidth(0);
        static_cast<QBoxLayout*>(card->cornerWidget()->layout())->insertWidget(0, this);
        card->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            // What the button takes, and a count in a tab's title.
            const int spare = 5 * fontMetrics().height();
            setFixedWidth(std::clamp(m_card->width() - m_card->tabBar()->sizeHint().width() - spare, 0, 3 * spare));
        }
        return false;
    }

private:
    QTabWidget* m_card;
};

} // namespace

PaneArea::PaneArea(Workbench& bench, const std::shared_ptr<Devices>& devices)
    : m_bench(bench),
      m_feed(bench, this),
      m_panes{.live = new LivePane(bench, m_feed),
              .model = new ModelPane(bench.workspace()),
              .findings = new FindingsPane(bench),
              .dictionary = new DictionaryPane(bench),
              .rules = new RulesPane(bench),
              .login = new LoginPane(bench),
              .coverage = new CoveragePane(bench.workspace())},
      m_log(named(new QPlainTextEdit, "log", tr("Log")))
{
    setObjectName("paneArea");
    setWindowFlags(Qt::Widget);
    setContentsMargins(7, 7, 7, 0);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(5000);
    m_log->setPlaceholderText(tr("What the explorer has to say during a run is written here."));

    auto* array = new ArrayPane(bench);
    auto* guards = new GuardsPane(bench);
    auto* changes = new ChangesPane(bench);
    connect(changes, &ChangesPane::differencesFound, m_panes.model, &ModelPane::markChanges);
    setCentralWidget(cardOfTabs("model", {{tr("Model"), m_panes.model},
                                          {tr("Tests"), new TestsPane(bench, devices)},
                                          {tr("Data flow"), new DataFlowPane(bench, devices)}}));
    addDock("screen", tr("Live screen"),
            {{tr("Live screen"), m_panes.live}, {tr("Widgets"), new WidgetTreePane(m_feed)}});
    addDock("results", tr("Results"),
            {{tr("Covering array"), array},
             {tr("Guards"), guards},
             {tr("Findings"), m_panes.findings},
             {tr("Changes"), changes},
             {tr("Log"), m_log}});
    addDock("editors", tr("Dictionary, rules and login"),
            {{tr("Dictionary"), m_panes.dictionary}, {tr("Rules"), m_panes.rules}, {tr("Login"), m_panes.login}});
    addDock("coverage", tr("Coverage"),
            {{tr("Coverage"), m_panes.coverage}, {tr("Code"), new CodePane(bench.workspace())}});
    // On a small display and in a wordy language, the middle's buttons give way, and the window still fits.
    for (QWidget* pane : {static_cast<QWidget*>(m_panes.model), static_cast<QWidget*>(array)}) {
        m_cards.value(pane)->setMinimumWidth(30 * fontMetrics().height());
    }
    makeLayoutActions();
    arrangeByDefault();
    shareSelection();

    connect(m_panes.model, &ModelPane::transitionSelected, this, [this, guards] {
        if (m_enlarged == nullptr) {
            reveal(guards);
        }
    });
    connect(m_panes.model, &ModelPane::deviceNeeded, &bench, &Workbench::sendToDevice);
    connect(m_panes.findings, &FindingsPane::loginWanted, this, [this] { reveal(m_panes.login); });
    connect(m_panes.findings, &FindingsPane::rulesWanted, this, [this] { reveal(m_panes.rules); });
    connect(&bench, &Workbench::takeOverChanged, this, [this] {
        if (m_bench.takenOver()) {
            reveal(m_panes.live);
        }
    });
    addScreenName(array, guards);
    connect(&bench, &Workbench::atlasChanged, this, [this] {
        const std::size_t crashes = m_bench.atlas()->crashes.size();
        QTabWidget* card = m_cards.value(m_panes.findings);
        card->setTabText(card->indexOf(m_panes.findings),
                         crashes == 0 ? tr("Findings") : tr("Findings (%1)").arg(crashes));
    });
}

// In a tab's title, or with a width of its own, the name would move the tabs about as the run goes on.
void PaneArea::addScreenName(QWidget* array, QWidget* guards)
{
    QTabWidget* card = m_cards.value(array);
    auto* name = named(new CornerLabel(card), "arrayScreen", tr("Screen"));
    const auto showName = [=, this] {
        const bool aboutOneScreen = card->currentWidget() == array || card->currentWidget() == guards;
        name->setText(aboutOneScreen && m_bench.array() ? m_bench.array()->screen->name : QString());
    };
    connect(&m_bench, &Workbench::arrayChanged, this, showName);
    connect(card, &QTabWidget::currentChanged, name, showName);
}

QWidget* PaneArea::cardOfTabs(const QString& name, Tabs tabs)
{
    auto* card = new QTabWidget;
    card->setObjectName(name + "Tabs");
    card->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const auto& [title, pane] : tabs) {
        card->addTab(pane, title);
        m_cards[pane] = card;
    }

    QAction* toggle = makeAction(card,
                                 {name + "Enlarge", tr("Enlarge"),
                                  tr("Give this pane the whole window, or put it back"), Qt::Key_F11, "enlarge"},
                                 [this, card] { enlarge(m_enlarged == card ? nullptr : card); });
    toggle->setCheckable(true);
    connect(this, &PaneArea::enlargedChanged, toggle, [=, this] { toggle->setChecked(m_enlarged == card); });
    connect(card, &QTabWidget::tabBarDoubleClicked, toggle, &QAction::trigger);
    QBoxLayout* corner = rowOf({buttonFor(toggle, Face::Icon)});
    corner->setContentsMargins(0, 2, 4, 2);
    card->setCornerWidget(widgetOf(corner));

    QBoxLayout* column = columnOf({card});
    column->setContentsMargins(0, 0, 0, 4);
    return cardOf(column);
}

void PaneArea::enlarge(QWidget* card)
{
    if (std::exchange(m_enlarged, card) != nullptr) {
        centralWidget()->show();
        restoreState(m_usualLayout);
    }
    if (card != nullptr) {
        m_usualLayout = saveState();
        centralWidget()->setVisible(centralWidget()->isAncestorOf(card));
        for (QDockWidget* dock : std::as_const(m_docks)) {
            dock->setVisible(dock->isAncestorOf(card));
        }
        card->setFocus();
    }
    for (QAction* action : std::as_const(m_layoutActions)) {
        action->setEnabled(card == nullptr);
    }
    emit enlargedChanged();
}

void PaneArea::addDock(const QString& name, const QString& title, Tabs tabs)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name + "Dock");
    dock->setWidget(cardOfTabs(name, tabs));
    m_docks << dock;
    m_layoutActions << dock->toggleViewAction();
}

void PaneArea::makeLayoutActions()
{
    QAction* movable = makeAction(
        this, {"movePanes", tr("Rearrange the panes"), tr("Give the panes title bars to drag them by")}, [] {});
    movable->setCheckable(true);
    connect(movable, &QAction::toggled, this, &PaneArea::setMovable);
    setMovable(false);
    m_layoutActions << movable
                    << makeAction(this, {"resetLayout", tr("Reset the layout"), tr("Put every pane back")},
                                  [this] { arrangeByDefault(); });
}

void PaneArea::setMovable(bool movable)
{
    for (QDockWidget* dock : std::as_const(m_docks)) {
        delete dock->titleBarWidget();
        dock->setTitleBarWidget(movable || dock->isFloating() ? nullptr : widgetOf(rowOf({})));
    }
}

void PaneArea::arrangeByDefault()
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    constexpr std::array areas{Qt::LeftDockWidgetArea, Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea,
                               Qt::RightDockWidgetArea};
    for (std::size_t index = 0; QDockWidget * dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        addDockWidget(areas.at(index++), dock);
        dock->show();
    }
    const int bottom = height() * 38 / 100;
    resizeDocks({m_docks[0], m_docks[2]}, {width() * 20 / 100, width() * 25 / 100}, Qt::Horizontal);
    resizeDocks({m_docks[1], m_docks[2], m_docks[3]}, {bottom, height() - bottom - 14, bottom}, Qt::Vertical);
}

// The sizes are shares of ours, which is not known before.
void PaneArea::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_arranged, true)) {
        return;
    }
    if (!restoreState(QSettings().value("window/panes").toByteArray())) {
        arrangeByDefault();
    }
    setMovable(false);
}

void PaneArea::saveLayout() const
{
    if (m_arranged) {
        QSettings().setValue("window/panes", m_enlarged == nullptr ? saveState() : m_usualLayout);
    }
}

void PaneArea::shareSelection()
{
    const auto selectScreen = [this](const QString& id) { m_bench.select({id}); };
    connect(m_panes.model, &ModelPane::screenSelected, this, selectScreen);
    connect(m_panes.coverage, &CoveragePane::screenSelected, this, selectScreen);
    connect(m_panes.model, &ModelPane::transitionSelected, this,
            [this](const QString& from, int transition) { m_bench.select({from, transition}); });
    connect(&m_bench, &Workbench::selectionChanged, this, [this] {
        const Selection& selection = m_bench.selection();
        if (selection.transition < 0) {
            m_panes.model->selectScreen(selection.screen);
        } else {
            m_panes.model->selectTransition(selection.screen, selection.transition);
        }
        m_panes.coverage->selectScreen(selection.screen);
    });
}

void PaneArea::reveal(QWidget* pane)
{
    emit revealed();
    if (m_enlarged != nullptr && m_enlarged != m_cards.value(pane)) {
        enlarge(nullptr);
    }
    m_cards.value(pane)->setCurrentWidget(pane);
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (dock->isAncestorOf(pane)) {
            dock->show();
            dock->raise();
        }
    }
}

void PaneArea::log(const QString& line)
{
    m_log->appendPlainText(QTime::currentTime().toString("HH:mm:ss  ") + line);
}

} // namespace atlas
