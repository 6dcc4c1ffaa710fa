#include "ui/Tester.h"

#include "common/PlainText.h"
#include "render/Colours.h"

#include <QAbstractButton>
#include <QAction>
#include <QDockWidget>
#include <QTextDocument>

using namespace atlas;
using namespace atlas::test;

class AppearanceTest : public QObject {
    Q_OBJECT

private slots:
    void remembersTheThemeAndTheDocks()
    {
        Tester user;
        user.reveal("log");
        user.trigger("theme-dark");
        QVERIFY(Colours::of(user.find("arrayTable")->palette()).dark);
        user.find<QDockWidget>("coverageDock")->toggleViewAction()->trigger();
        user.reopen();
        user.reveal("log");
        QVERIFY(Colours::of(user.find("phone")->palette()).dark);
        QVERIFY(user.find("coverageDock")->isHidden());

        user.trigger("resetLayout");
        QVERIFY(user.find("coverageDock")->isVisible());
        user.trigger("theme-light");
        QVERIFY(!Colours::of(user.find("phone")->palette()).dark);
    }

    void fitsASmallDisplayAndShowsTheAppsTextAsItIs()
    {
        const Tester user;
        user.exploreShop();
        user.select("Shop");
        user.clickOnPhone("Shop", "<b>Zork</b>");
        const QSize least = user.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 700, QTest::toString(least));
        for (const auto* label : user.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("Zork") || label->textFormat() == Qt::PlainText);
        }
        QTextDocument tip;
        tip.setHtml(user.find<QAbstractItemView>("arrayTable")
                        ->model()
                        ->headerData(1, Qt::Horizontal, Qt::ToolTipRole)
                        .toString());
        QCOMPARE(tip.toPlainText(), "<b>Zork</b>");
    }

    void namesItsControlsAndGivesNoKeyTwice()
    {
        const Tester user;
        for (const auto* widget : user.window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool ours = !widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_");
            if (ours && !widget->isHidden() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                !widget->inherits("QTabWidget") && (button == nullptr || button->text().isEmpty())) {
                QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(widget->objectName()));
            }
        }
        QSet<QKeySequence> keys;
        for (const auto* action : user.window().findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && action->shortcutContext() == Qt::WindowShortcut) {
                QVERIFY2(!keys.contains(action->shortcut()), qPrintable(action->text()));
                keys << action->shortcut();
            }
        }
        QTest::keyClick(&user.window(), Qt::Key_F5);
        EVENTUALLY(user.bench().inRun());
    }
};

ATLAS_TEST(AppearanceTest)
#include "AppearanceTest.moc"
