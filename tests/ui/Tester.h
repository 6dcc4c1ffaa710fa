#pragma once

#include "support/Test.h"
#include "ui/TestPhones.h"
#include "window/MainWindow.h"

#include <QAbstractItemView>
#include <QTemporaryDir>

/// Waits for a condition, for as long as a loaded machine may need.
#define EVENTUALLY(condition) QVERIFY(QTest::qWaitFor([&] { return static_cast<bool>(condition); }, 120'000))

namespace atlas::test {

/// A user at the real window, who finds things by their object names. The settings and files start empty, demos run at
/// full speed, and every item model is under QAbstractItemModelTester.
class Tester {
public:
    /// `devices` stand in for the test phones.
    explicit Tester(const std::vector<DeviceEntry>& attached = {}, std::shared_ptr<Devices> devices = nullptr);

    /// Closes the window and opens another, as the next run of the program would.
    void reopen();

    MainWindow& window() const { return *m_window; }
    Workbench& bench() const { return m_window->bench(); }
    TestPhones& phones() const { return *m_phones; }
    QString file(const QString& name) const { return m_folder.filePath(name); }

    /// Searches the open dialog first. Ends the test program if there is no such object.
    template <typename Object = QWidget>
    Object* find(const QString& name) const
    {
        const QWidget* top = dialog();
        auto* found = top == nullptr ? nullptr : top->findChild<Object*>(name);
        found = found == nullptr ? m_window->findChild<Object*>(name) : found;
        if (found == nullptr) {
            qFatal("There is no %s", qPrintable(name));
        }
        return found;
    }

    /// The open dialog, or null.
    QWidget* dialog() const;
    QString dialogName() const;

    /// Of a label, button, combo box or editor; empty while it is hidden.
    QString text(const QString& name) const;

    /// These wait until the control is enabled.
    void click(const QString& button) const;
    void trigger(const QString& action) const;
    void type(const QString& name, const QString& text) const;
    void choose(const QString& comboBox, const QString& item) const;
    void chooseFile(const QString& path) const;
    void drop(const QString& path) const { drop(QStringList{path}); }
    void drop(const QStringList& paths) const;

    /// Brings forward the tab that holds the widget.
    void reveal(const QString& name) const;

    /// A view's rows, each with its cells joined by "|".
    QStringList rows(const QString& view, const QModelIndex& parent = {}) const;
    QModelIndex row(const QString& view, const QString& containing, const QModelIndex& parent = {}) const;
    void clickRow(const QString& view, const QString& containing, const QModelIndex& parent = {}) const;

    /// Null while the model has no screen of that name.
    std::shared_ptr<const Screen> screen(const QString& name) const;
    bool isOn(const QString& screenName) const;
    void select(const QString& screenName) const;

    /// Clicks the widget of that label in the picture of the phone, once the picture is of that screen.
    void clickOnPhone(const QString& screenName, const QString& label) const;

    /// These choose the shop app, and return once the run has ended, or is paused on the first screen.
    void exploreShop() const;
    void pauseInShop() const;
    void finishRun() const;
    /// Opens a session of the shop app, which is explored only once for all tests.
    void openShop() const;

private:
    QTemporaryDir m_folder;
    std::shared_ptr<TestPhones> m_phones = std::make_shared<TestPhones>();
    std::shared_ptr<Devices> m_devices;
    std::unique_ptr<MainWindow> m_window;
};

inline const DeviceEntry readyPhone{.serial = "R58M", .model = "Pixel 7", .apiLevel = 34};

} // namespace atlas::test
