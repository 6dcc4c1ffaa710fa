#include "ui/Tester.h"

#include "common/PlainText.h"
#include "render/Colours.h"

#include <QAbstractButton>
#include <QAction>
#include <QDockWidget>
#include <QTextDocument>
#include <QTranslator>

using namespace atlas;
using namespace atlas::test;

namespace {

/// Makes every text two fifths longer, as Turkish or German may.
class WordyTranslator final : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override
    {
        const QString text = source;
        return text + QString(" ağaç").repeated(text.size()).left(text.size() * 2 / 5);
    }
};

} // namespace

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
        user.openShop();
        user.select("Shop");
        user.clickOnPhone("Shop", "<b>Zork</b>");
        const QSize least = user.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 700, qPrintable(QDebug::toString(least)));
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

    void fitsASmallDisplayInAWordierLanguage()
    {
        WordyTranslator wordy;
        QCoreApplication::installTranslator(&wordy);
        const Tester user;
        QVERIFY(user.text("stepButton").size() > 4);
        user.openShop();
        user.reveal("findingsTable");
        user.clickRow("findingsTable", "IllegalStateException");
        const QSize least = user.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 700, qPrintable(QDebug::toString(least)));
    }

    void enlargesOnePaneAndPutsItBack()
    {
        Tester user;
        user.reveal("arrayTable");
        const QWidget* table = user.find("arrayTable");
        QCoreApplication::processEvents();
        const QSize usual = table->size();
        user.click("resultsEnlargeButton");
        EVENTUALLY(table->width() > 1300 && table->height() > 450 && !user.find("graphView")->isVisible());
        user.trigger("fitModel");
        EVENTUALLY(table->size() == usual && user.find("graphView")->isVisible());

        user.click("modelEnlargeButton");
        user.reopen();
        user.reveal("arrayTable");
        QVERIFY(user.find("arrayTable")->isVisible());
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
