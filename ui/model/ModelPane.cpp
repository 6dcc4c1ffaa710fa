#include "model/ModelPane.h"

#include "common/Assign.h"
#include "common/Controls.h"
#include "common/PlainText.h"
#include "model/GraphView.h"
#include "model/ScreenEdits.h"
#include "report/Wording.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMetaMethod>
#include <QPushButton>

namespace atlas {
namespace {

bool mentions(const Screen& screen, const QString& text)
{
    const auto has = [&](const QString& words) { return words.contains(text, Qt::CaseInsensitive); };
    const auto labelled = [&](const auto& each) { return has(each.widget.locator.label); };
    return has(screen.name) || has(screen.activity.section('.', -1)) || screen.id == text ||
           std::ranges::any_of(screen.inputs, labelled) || std::ranges::any_of(screen.actions, labelled);
}

} // namespace

ModelPane::ModelPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_arranger(this),
      m_thumbnails(workspace),
      m_view(named(new GraphView, "graphView", tr("Graph of screens"))),
      m_edits(new ScreenEdits(workspace, this)),
      m_search(filterBox("screenSearch", tr("Find a screen…"))),
      m_status(named(new LineLabel, "graphStatus", tr("Graph status"))),
      m_trouble(new Note("graphTrouble"))
{
    setObjectName("modelPane");
    setFocusProxy(m_view);
    m_search->setMaximumWidth(std::max(190, fontMetrics().horizontalAdvance(m_search->placeholderText()) + 24));
    m_thumbnails.restart(Colours::of(palette()));
    m_view->look().thumbnail = [this](const Screen& screen) {
        return m_thumbnails.at(screen.view, thumbnailSize.width() * m_view->look().zoom * devicePixelRatioF());
    };

    QAction* tidyAction =
        makeAction(m_view, {"tidyGraph", tr("Tidy"), tr("Arrange the screens afresh"), Qt::Key_T}, [this] { tidy(); });
    QAction* fitAction =
        makeAction(m_view, {"fitGraph", tr("Fit"), tr("Show the whole graph"), Qt::Key_0}, [this] { fit(); });
    QMenu* viewMenu = makeViewMenu();
    QMenu* screenMenu = makeScreenMenu();
    QBoxLayout* bar = rowOf(
        {m_status, m_search,
         menuButton("screenMenuButton", tr("Screen"), tr("What can be done with the selected screen"), screenMenu),
         menuButton("graphMenuButton", tr("Show"), tr("How the graph is shown"), viewMenu), buttonFor(tidyAction),
         buttonFor(fitAction)});
    bar->setStretch(0, 1);
    bar->setContentsMargins(paneMargin, 7, paneMargin, 0);
    setLayout(columnOf({bar, m_trouble, m_view}, 1));

    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [=, this](const QPoint& point) {
        (selectedScreen() ? screenMenu : viewMenu)->popup(m_view->mapToGlobal(point));
    });
    connect(m_view, &GraphView::picked, this, &ModelPane::pick);
    connect(m_view, &GraphView::activated, m_neighbourhood, &QAction::trigger);
    connect(m_view, &GraphView::moved, this, &ModelPane::stopFollowing);
    connect(&m_thumbnails, &ThumbnailStore::arrived, m_view, qOverload<>(&QWidget::update));
    connect(&m_arranger, &Arranger::changed, this, &ModelPane::showScene);
    connect(&m_arranger, &Arranger::troubled, this,
            [this](const QString& text) { m_trouble->say(text, Tone::Warning); });
    connect(m_search, &QLineEdit::returnPressed, this, &ModelPane::findNext);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        if (const std::vector<int> found = matches(); !found.empty()) {
            stopFollowing();
            m_view->reveal(found.front());
        }
        refresh();
    });
    makeAction(this, {"focusScreenSearch", tr("Find a screen"), {}, QKeySequence::Find}, [this] { focusSearch(); });
    makeAction(m_search, {"endScreenSearch", tr("End the search"), {}, Qt::Key_Escape}, [this] {
        m_search->clear();
        m_view->setFocus();
    });
    followWorkspace();
    m_follow->setChecked(true);
}

QMenu* ModelPane::makeViewMenu()
{
    auto* menu = named(new QMenu(this), "graphMenu", tr("Show"));
    const auto addSwitch = [&](const ActionSpec& spec, const std::function<void(bool)>& apply) {
        QAction* action = makeAction(m_view, spec, [] {});
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, apply](bool on) {
            apply(on);
            refresh();
        });
        menu->addAction(action);
        return action;
    };
    m_follow = addSwitch({"followScreen", tr("Follow the phone"), tr("Keep the current screen in sight"), Qt::Key_F},
                         [](bool) {});
    m_neighbourhood = addSwitch(
        {"neighbourhood", tr("Neighbours only"), tr("Show the selected screen and those next to it"), Qt::Key_N},
        [this](bool on) {
            m_arranger.setCentre(on ? m_selected : QString());
            m_view->fit();
        });
    addSwitch({"groupByActivity", tr("Group by activity"), tr("Put the screens of each activity in a box"), Qt::Key_A},
              [this](bool on) {
                  m_view->look().byActivity = on;
                  m_arranger.setByActivity(on);
              });
    addSwitch({"allLinks", tr("All links"), tr("Also draw the ways back, and the links to shared screens"), Qt::Key_L},
              [this](bool on) { m_view->look().allLinks = on; });
    menu->addSeparator();
    QAction* zoomIn =
        makeAction(m_view, {"zoomIn", tr("Zoom in"), tr("Zoom in"), Qt::Key_Plus}, [this] { m_view->zoomBy(1.25); });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu->addAction(zoomIn);
    menu->addAction(makeAction(m_view, {"zoomOut", tr("Zoom out"), tr("Zoom out"), Qt::Key_Minus},
                               [this] { m_view->zoomBy(0.8); }));
    return menu;
}

QMenu* ModelPane::makeScreenMenu()
{
    auto* menu = named(new QMenu(this), "screenMenu", tr("Screen"));
    const auto always = [](const Screen&) { return true; };
    const auto add = [&](const ActionSpec& spec, const std::function<bool(const Screen&)>& applies,
                         const std::function<void(const Screen&)>& perform) {
        QAction* action = makeAction(m_view, spec, [this, perform] { perform(*selectedScreen()); });
        m_commands.push_back({action, applies});
        menu->addAction(action);
        return action;
    };
    const auto reachable = [](const Screen& screen) { return !screen.leftOut; };
    add({"goToScreen", tr("Take the phone here"), tr("Go to this screen and pause"), Qt::Key_G}, reachable,
        [this](const Screen& screen) { sendToDevice(command::GoTo{screen.id}); });
    m_exploreFrom = add({"exploreFromScreen", tr("Explore from here"),
                         tr("Put this screen, and those it leads to, before all others"), Qt::Key_E},
                        reachable, [this](const Screen& screen) {
                            m_exploringFrom = m_exploringFrom == screen.id ? QString() : screen.id;
                            sendToDevice(command::ExploreFrom{m_exploringFrom});
                            refresh();
                        });
    menu->addAction(m_neighbourhood);
    menu->addSeparator();
    add({"renameScreen", tr("Rename…"), tr("Give the screen a name of your own"), Qt::Key_F2}, always,
        [this](const Screen& screen) { m_edits->rename(screen); });
    add(
        {"mergeScreen", tr("Merge with…"), tr("Treat two screens as one"), Qt::Key_M},
        [this](const Screen&) {
            return std::ranges::count(m_view->scene().atlas().screens, ScreenKind::App, &Screen::kind) > 1;
        },
        [this](const Screen& screen) { m_edits->merge(screen, m_view->scene().atlas()); });
    add(
        {"splitScreen", tr("Split…"), tr("Make one of this screen's looks a screen of its own"), Qt::Key_S},
        [](const Screen& screen) { return screen.variants.size() > 1; },
        [this](const Screen& screen) { m_edits->split(screen); });
    m_leaveOut = add({"leaveOutScreen", tr("Leave out"), tr("Do not explore this screen"), Qt::Key_Delete}, always,
                     [this](const Screen& screen) { m_edits->toggleLeftOut(screen); });
    add(
        {"revertScreen", tr("Undo my changes"), tr("Take back this screen's name, merges and splits"), Qt::Key_U},
        [this](const Screen& screen) { return m_edits->isEdited(screen); },
        [this](const Screen& screen) { m_edits->revert(screen); });
    m_exploreFrom->setCheckable(true);
    m_leaveOut->setCheckable(true);
    return menu;
}

void ModelPane::followWorkspace()
{
    connect(&m_workspace, &Workspace::atlasChanged, this, [this](const std::shared_ptr<const Atlas>& atlas) {
        m_arranger.setAtlas(atlas ? atlas : std::make_shared<Atlas>());
    });
    connect(&m_workspace, &Workspace::sessionChanged, this, [this](const QString& path) {
        if (assign(m_session, path)) {
            m_selected.clear();
            m_thumbnails.restart(Colours::of(palette()));
            m_arranger.clear();
            m_view->fit();
        }
    });
    connect(&m_workspace, &Workspace::liveChanged, this, [this](const std::shared_ptr<const Live>& live) {
        if (live && live->screen && std::exchange(m_current, live->screen->id) != live->screen->id) {
            refresh();
        }
    });
    connect(&m_workspace, &Workspace::stateChanged, this, [this](RunState state) {
        const bool wasInRun = std::exchange(m_inRun, state != RunState::Closed && state != RunState::Idle);
        if (wasInRun && !m_inRun) {
            m_current.clear();
            m_exploringFrom.clear();
            m_arranger.settle();
        }
        refresh();
    });
    connect(&m_workspace, &Workspace::setupChanged, this, &ModelPane::refresh);
}

void ModelPane::sendToDevice(const Command& command)
{
    if (!m_inRun && isSignalConnected(QMetaMethod::fromSignal(&ModelPane::deviceNeeded))) {
        emit deviceNeeded(command);
    } else {
        m_workspace.send(command);
    }
}

/// The user is looking elsewhere. Between runs there is nothing to follow, so the choice stands for the next one.
void ModelPane::stopFollowing()
{
    if (m_inRun) {
        m_follow->setChecked(false);
    }
}

void ModelPane::markChanges(const QMultiHash<QString, int>& changes)
{
    m_marked = changes;
    refresh();
    m_view->update();
}

void ModelPane::showScene()
{
    m_view->setScene(m_arranger.scene());
    refresh();
}

/// Turns ids into this model's indexes, and brings the controls up to date.
void ModelPane::refresh()
{
    const Atlas& atlas = m_view->scene().atlas();
    const Screen* selected = selectedScreen();
    GraphLook& look = m_view->look();
    look.selected = {indexOfScreen(atlas, m_selected),
                     selected && m_transition < std::ssize(selected->transitions) ? m_transition : -1};
    look.current = m_inRun ? indexOfScreen(atlas, m_current) : -1;
    const std::vector<int> found = matches();
    look.found = {found.begin(), found.end()};
    look.changed.clear();
    for (auto mark = m_marked.cbegin(); mark != m_marked.cend() && m_search->text().isEmpty(); ++mark) {
        look.changed.push_back({indexOfScreen(atlas, mark.key()), mark.value()});
        look.found << look.changed.back().screen;
    }

    const bool editable = selected && selected->kind == ScreenKind::App;
    for (const auto& [action, applies] : m_commands) {
        action->setEnabled(editable && applies(*selected));
    }
    m_exploreFrom->setChecked(editable && m_selected == m_exploringFrom);
    m_leaveOut->setChecked(editable && selected->leftOut);
    m_neighbourhood->setChecked(m_arranger.hasCentre());
    m_neighbourhood->setEnabled(selected || m_arranger.hasCentre());

    const QString status = statusText();
    m_status->setText(status);
    m_status->setToolTip(status.isEmpty() ? status : plainTip(status));
    m_view->setAccessibleDescription(status);
    m_view->setHint(m_inRun ? tr("Waiting for the first screen…")
                            : tr("Start a run or open a session, and the app's screens appear here."));
    m_view->follow(m_follow->isChecked() ? look.current : -1);
}

QString ModelPane::statusText() const
{
    const Graph& graph = m_view->scene().graph();
    if (!m_search->text().trimmed().isEmpty() && !m_view->hasFocus()) {
        const int count = int(m_view->look().found.size());
        return count == 0 ? tr("No screen matches") : tr("%n found; Enter selects the next", nullptr, count);
    }
    if (const Screen* screen = selectedScreen()) {
        if (const int index = m_view->look().selected.transition; index >= 0) {
            const Transition& transition = screen->transitions[index];
            return describe(*screen, transition) + " → " + oneLine(graph.screen(transition.to).name);
        }
        const bool counted = screen->kind == ScreenKind::App;
        return oneLine(screen->name) + (counted ? " · " + describeCoverage(screen->covered, screen->required) : "");
    }
    const bool hidesSome =
        !m_view->look().allLinks && std::ranges::count(graph.links, Link::Role::Quiet, &Link::role) > 0;
    return hidesSome ? tr("Select a screen to see all of its links") : QString();
}

const Screen* ModelPane::selectedScreen() const
{
    const Atlas& atlas = m_view->scene().atlas();
    const int index = indexOfScreen(atlas, m_selected);
    return index < 0 ? nullptr : atlas.screens[index].get();
}

std::vector<int> ModelPane::matches() const
{
    const QString text = m_search->text().trimmed();
    const Graph& graph = m_view->scene().graph();
    std::vector<int> found;
    if (!text.isEmpty()) {
        std::ranges::copy_if(graph.screens, std::back_inserter(found),
                             [&](int index) { return mentions(graph.screen(index), text); });
        std::ranges::sort(found, {}, [&](int index) {
            return std::pair(!graph.screen(index).name.contains(text, Qt::CaseInsensitive), index);
        });
    }
    return found;
}

void ModelPane::findNext()
{
    if (const std::vector<int> found = matches(); !found.empty()) {
        const auto selected = std::ranges::find(found, m_view->look().selected.screen);
        const int next = found.end() - selected > 1 ? *std::next(selected) : found.front();
        pick({next});
        m_view->reveal(next);
    }
}

void ModelPane::select(const QString& id, int transition)
{
    const bool otherScreen = assign(m_selected, id);
    m_transition = transition;
    if (otherScreen && m_arranger.hasCentre()) {
        m_arranger.setCentre(id);
        m_view->fit();
    }
    refresh();
}

void ModelPane::pick(const Pick& picked)
{
    const QString id = picked.screen < 0 ? QString() : m_view->scene().graph().screen(picked.screen).id;
    if (picked.transition < 0) {
        select(id, -1);
        emit screenSelected(id);
    } else {
        // Choosing a link into the centre of a neighbourhood does not move the centre.
        m_selected = id;
        select(id, picked.transition);
        emit transitionSelected(id, picked.transition);
    }
}

void ModelPane::selectScreen(const QString& id)
{
    selectTransition(id, -1);
}

void ModelPane::selectTransition(const QString& fromId, int transition)
{
    if (fromId != m_selected || transition != m_transition) {
        select(fromId, transition);
        m_view->reveal(m_view->look().selected.screen);
    }
}

void ModelPane::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ModelPane::fit()
{
    stopFollowing();
    m_view->fit();
}

void ModelPane::tidy()
{
    m_arranger.tidy();
}

void ModelPane::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_thumbnails.restart(Colours::of(palette()));
    }
}

} // namespace atlas
