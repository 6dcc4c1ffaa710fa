#include "ui/Tester.h"

#include "base/Files.h"
#include "live/PhoneView.h"
#include "live/ScreenFeed.h"
#include "study/Crawl.h"
#include "window/Application.h"
#include "workbench/UserFiles.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <algorithm>

namespace atlas::test {

Tester::Tester(const std::vector<DeviceEntry>& attached, std::shared_ptr<Devices> devices)
    : m_devices(devices ? std::move(devices) : m_phones)
{
    prepareApplication();
    // The settings are in this folder too, so it goes first.
    QDir(user::dataFolder()).removeRecursively();
    QSettings().clear();
    QSettings().setValue("run/pace", 0);
    m_phones->plugIn(attached);
    reopen();
}

void Tester::reopen()
{
    if (m_window) {
        m_window->close();
        EVENTUALLY(m_window->isHidden());
        m_window.reset();
    }
    prepareApplication();
    m_window = std::make_unique<MainWindow>(m_devices);
    for (const auto* view : m_window->findChildren<QAbstractItemView*>()) {
        if (!view->objectName().isEmpty()) {
            new QAbstractItemModelTester(view->model(), view->model());
        }
    }
    // A live picture of every step would take most of the tests' time. A screen's first sighting still gets one.
    QObject::connect(&bench(), &Workbench::stateChanged, m_window.get(),
                     [this] { bench().send(command::Watch{bench().state() == RunState::Paused}); });
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 730);
    m_window->show();
    EVENTUALLY(m_window->isActiveWindow());
}

QWidget* Tester::dialog() const
{
    const auto dialogs = m_window->findChildren<QDialog*>();
    const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
    return open == dialogs.end() ? nullptr : *open;
}

QString Tester::dialogName() const
{
    return dialog() == nullptr ? QString() : dialog()->objectName();
}

QString Tester::text(const QString& name) const
{
    const QWidget* widget = find(name);
    for (const char* property : {"text", "currentText", "plainText"}) {
        if (widget->isVisible() && widget->property(property).isValid()) {
            return widget->property(property).toString();
        }
    }
    return {};
}

void Tester::click(const QString& button) const
{
    auto* found = find<QAbstractButton>(button);
    EVENTUALLY(found->isEnabled() && found->isVisible());
    QTest::mouseClick(found, Qt::LeftButton, {}, QPoint(8, found->height() / 2));
}

void Tester::trigger(const QString& action) const
{
    auto* found = find<QAction>(action);
    EVENTUALLY(found->isEnabled());
    found->trigger();
}

void Tester::type(const QString& name, const QString& text) const
{
    QWidget* field = find(name);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
}

void Tester::choose(const QString& comboBox, const QString& item) const
{
    auto* box = find<QComboBox>(comboBox);
    EVENTUALLY(box->isEnabled() && box->findText(item, Qt::MatchStartsWith) >= 0);
    box->setCurrentIndex(box->findText(item, Qt::MatchStartsWith));
    emit box->activated(box->currentIndex());
}

void Tester::chooseFile(const QString& path) const
{
    EVENTUALLY(dialogName() == "fileDialog");
    find<QLineEdit>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog())->accept();
}

void Tester::drop(const QStringList& paths) const
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QVERIFY(enter.isAccepted());
    QCoreApplication::sendEvent(m_window.get(), &drop);
}

void Tester::reveal(const QString& name) const
{
    if (find("startPage")->isVisible()) {
        trigger("toggleStartPage");
    }
    const QWidget* widget = find(name);
    for (auto* tabs : m_window->findChildren<QTabWidget*>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->widget(index) == widget || tabs->widget(index)->isAncestorOf(widget)) {
                tabs->setCurrentIndex(index);
            }
        }
    }
}

QStringList Tester::rows(const QString& view, const QModelIndex& parent) const
{
    const QAbstractItemModel* model = find<QAbstractItemView>(view)->model();
    QStringList lines;
    for (int row = 0; row < model->rowCount(parent); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(parent); ++column) {
            cells << model->index(row, column, parent).data().toString();
        }
        lines << cells.join('|');
    }
    return lines;
}

QModelIndex Tester::row(const QString& view, const QString& containing, const QModelIndex& parent) const
{
    const QStringList lines = rows(view, parent);
    const int found = static_cast<int>(lines.indexOf(lines.filter(containing).value(0)));
    return found < 0 ? QModelIndex() : find<QAbstractItemView>(view)->model()->index(found, 0, parent);
}

void Tester::clickRow(const QString& view, const QString& containing, const QModelIndex& parent) const
{
    EVENTUALLY(row(view, containing, parent).isValid());
    auto* list = find<QAbstractItemView>(view);
    list->doItemsLayout();
    list->scrollTo(row(view, containing, parent));
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(row(view, containing, parent)).center());
}

std::shared_ptr<const Screen> Tester::screen(const QString& name) const
{
    const auto& screens = bench().atlas()->screens;
    const auto found = std::ranges::find(screens, name, &Screen::name);
    return found == screens.end() ? nullptr : *found;
}

bool Tester::isOn(const QString& screenName) const
{
    return bench().live() && bench().live()->screen && bench().live()->screen->name == screenName;
}

void Tester::select(const QString& screenName) const
{
    EVENTUALLY(screen(screenName));
    bench().select({screen(screenName)->id});
    EVENTUALLY(bench().array() && bench().array()->screen->name == screenName);
}

void Tester::clickOnPhone(const QString& screenName, const QString& label) const
{
    const auto* feed = find<ScreenFeed>("feed");
    const auto bounds = [&] {
        QRect found;
        const auto search = [&](const auto& widgets, const std::vector<QRect>& places) {
            for (std::size_t index = 0; index < std::min(widgets.size(), places.size()); ++index) {
                found = widgets[index].widget.locator.label == label && found.isNull() ? places[index] : found;
            }
        };
        if (feed->screen() && feed->screen()->name == screenName) {
            search(feed->screen()->inputs, feed->frame().inputBounds);
            search(feed->screen()->actions, feed->frame().actionBounds);
        }
        return found;
    };
    EVENTUALLY(!bounds().isNull());
    auto* phone = find<PhoneView>("phone");
    QTest::mouseClick(phone, Qt::LeftButton, {}, phone->toView(bounds()).center().toPoint());
}

void Tester::exploreShop() const
{
    drop(fixture("ui/shop.json"));
    finishRun();
}

void Tester::pauseInShop() const
{
    drop(fixture("ui/shop.json"));
    click("takeOverButton");
    EVENTUALLY(bench().takenOver() && isOn("Shop"));
    click("takeOverButton");
}

void Tester::finishRun() const
{
    bool ended = false;
    const QObject listening;
    QObject::connect(&bench().workspace(), &Workspace::ended, &listening, [&] { ended = true; });
    click("goButton");
    // Painting every step would take longer than the run.
    m_window->setUpdatesEnabled(false);
    EVENTUALLY(ended);
    m_window->setUpdatesEnabled(true);
}

void Tester::openShop() const
{
    static const QByteArray session = [this] {
        Setup setup = study::virtualSetup();
        setup.demo = fixture("ui/shop.json");
        study::Crawl(setup.demo, setup, true, file("explored.atlas")).run();
        return readFile(file("explored.atlas"));
    }();
    writeFile(file("shop.atlas"), session);
    m_window->openSession(file("shop.atlas"));
    EVENTUALLY(screen("Thanks"));
}

} // namespace atlas::test
