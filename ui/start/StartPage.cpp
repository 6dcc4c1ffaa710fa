#include "start/StartPage.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "start/ChoiceList.h"
#include "start/InstrumentForm.h"
#include "start/OptionsForm.h"
#include "start/RunPlan.h"
#include "start/RunStarter.h"
#include "workbench/UserFiles.h"
#include "workbench/Workbench.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLineEdit>
#include <QScrollArea>
#include <QSortFilterProxyModel>

namespace atlas {
namespace {

constexpr int cardMargin = 14;

QWidget* titledCard(const QString& title, std::initializer_list<LayoutItem> items)
{
    QBoxLayout* column = columnOf(items, cardMargin);
    column->insertWidget(0, plainLabel(title, Emphasis::Strong));
    column->setSpacing(10);
    return cardOf(column);
}

} // namespace

StartPage::StartPage(Workbench& bench, RunPlan& plan, RunStarter& starter, const Actions& actions)
    : m_bench(bench), m_plan(plan)
{
    setObjectName("startPage");
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/ui/droidatlas.svg").pixmap(QSize(52, 52), devicePixelRatioF()));
    QBoxLayout* words = columnOf(
        {plainLabel(tr("Map an Android app"), Emphasis::Title),
         plainLabel(tr("droidatlas finds an app's screens, fills in their forms and learns what leads where. With no "
                       "phone at hand, press Start to watch it explore a demo."),
                    Emphasis::Muted)});
    words->setSpacing(1);
    QBoxLayout* heading = rowOf({logo, words});
    heading->setSpacing(14);
    heading->setStretch(1, 1);

    QBoxLayout* left = columnOf({deviceCard(), recentCard(actions.openSession)});
    left->setSpacing(12);
    QBoxLayout* cards = rowOf({left, appCard(actions), runCard(starter, actions.showWorkbench)});
    cards->setSpacing(12);
    for (int column = 0; column < 3; ++column) {
        cards->setStretch(column, column == 2 ? 6 : 5);
    }

    QWidget* sheet = widgetOf(columnOf({heading, cards}));
    sheet->layout()->setSpacing(18);
    sheet->setMaximumSize(1240, 680);
    auto* page = new QGridLayout(this);
    page->setContentsMargins(24, 18, 24, 12);
    page->addWidget(sheet);
}

QWidget* StartPage::deviceCard()
{
    auto* list = new ChoiceList("deviceList", tr("Devices"), m_plan.deviceList());
    list->onChoice(this, [this](const QString& serial) { m_plan.chooseDevice(serial); });
    QLabel* advice = named(plainLabel({}, Emphasis::Muted), "deviceAdvice", tr("Advice"));
    connect(&m_plan, &RunPlan::changed, this, [this, list, advice] {
        list->mark(m_plan.serial());
        advice->setText(m_plan.deviceAdvice());
        advice->setVisible(!advice->text().isEmpty());
    });
    connect(&m_bench, &Workbench::stateChanged, list, [this, list] { list->setDisabled(m_bench.inRun()); });
    return titledCard(tr("1  Device"), {list, advice});
}

QWidget* StartPage::appCard(const Actions& actions)
{
    auto* filtered = new QSortFilterProxyModel(this);
    filtered->setSourceModel(m_plan.appList());
    filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* list = new ChoiceList("appList", tr("Apps"), filtered);
    list->onChoice(this, [this](const QString& app) { m_plan.chooseApp(app); });
    QLineEdit* filter = filterBox("appFilter", tr("Filter apps"));
    QLabel* dropHint =
        plainLabel(tr("Or drop an APK on this window. With one, code coverage can be measured too."), Emphasis::Muted);
    const auto refresh = [=, this] {
        dropHint->setHidden(m_plan.appIsApk());
        filtered->setFilterFixedString(filter->text());
        list->mark(m_plan.app());
        list->setHint(m_plan.appList()->rowCount() > 0 ? tr("No app has that in its name.") : m_plan.appAdvice());
    };
    connect(filter, &QLineEdit::textChanged, this, refresh);
    connect(&m_plan, &RunPlan::changed, this, refresh);
    connect(&m_bench, &Workbench::stateChanged, list, [this, list] { list->setDisabled(m_bench.inRun()); });
    return titledCard(tr("2  App"), {filter, list, new InstrumentForm(m_plan), dropHint,
                                     rowOf({buttonFor(actions.openApk), buttonFor(actions.openVirtualApp)})});
}

QWidget* StartPage::runCard(RunStarter& starter, QAction* showWorkbench)
{
    auto* options = new QScrollArea;
    options->setWidgetResizable(true);
    options->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    options->setFocusPolicy(Qt::NoFocus);
    options->setWidget(new OptionsForm(m_plan, starter));

    QAction* start = makeAction(this, {"startNew", tr("Start exploring"), tr("Explore the app in a new session")},
                                [&starter] { starter.startNew(); });
    connect(&m_bench, &Workbench::stateChanged, start, [this, start] {
        start->setEnabled(!m_bench.inRun());
        start->setText(m_bench.state() == RunState::Closed ? tr("Start exploring") : tr("Start a new session"));
    });
    QPushButton* prepare = makeButton(
        this,
        {"prepare", tr("Dictionary, rules, login…"), tr("Edit these before the run; they can also change during it")},
        [showWorkbench] { showWorkbench->trigger(); });
    return titledCard(tr("3  Run"), {options, rowOf({prepare, primary(buttonFor(start))})});
}

QWidget* StartPage::recentCard(QAction* openSession)
{
    auto* list = new ChoiceList("recentList", tr("Recent sessions"), &m_recent);
    list->setHint(tr("Every run is saved as it goes, and is listed here."));
    list->onChoice(this, [this](const QString& path) { emit sessionChosen(path); });
    return titledCard(tr("Recent sessions"), {list, buttonFor(openSession)});
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    m_recent.setRowCount(0);
    for (const QString& path : user::recentSessions()) {
        const QFileInfo file(path);
        auto* item = new QStandardItem(file.completeBaseName());
        item->setData(path, KeyRole);
        item->setData(locale().toString(file.lastModified(), QLocale::ShortFormat), DetailRole);
        item->setData(static_cast<int>(Tone::Muted), ToneRole);
        item->setToolTip(plainTip(path));
        m_recent.appendRow(item);
    }
}

} // namespace atlas
