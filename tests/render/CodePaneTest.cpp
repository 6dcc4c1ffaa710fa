#include "coverage/CodePane.h"
#include "apk/Inventory.h"
#include "base/Files.h"
#include "devices/AllDevices.h"
#include "dictionary/SuggestionDialog.h"
#include "support/Test.h"
#include "workspace/Workspace.h"

#include <QDialog>
#include <QListWidget>

using namespace atlas;

class CodePaneTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheRunAndKeepsWhatIsOpen()
    {
        Workspace workspace(allDevices());
        CodePane pane(workspace);
        pane.show();
        const Inventory inventory{{{"com.shop.Home"}},
                                  {{"com.shop.Cart", "add", "()V"}, {"com.shop.Cart", "pay", "()V"}}};
        Atlas atlas{.history = {{}}, .code = {std::make_shared<const Inventory>(inventory), {false}, {true, false}}};
        emit workspace.atlasChanged(std::make_shared<const Atlas>(atlas));
        auto* tree = pane.findChild<QTreeView*>();
        const auto* model = pane.findChild<QStandardItemModel*>();
        QTRY_COMPARE(model->rowCount(), 2);
        QCOMPARE(model->item(0)->child(0, 1)->text(), "not reached");
        const QStandardItem* cart = model->item(1)->child(0)->child(0);
        QCOMPARE(cart->text() + ' ' + cart->parent()->child(0, 1)->text(), "Cart 1 of 2 (50%)");
        tree->expand(cart->index());

        atlas.code.methods[1] = true;
        emit workspace.atlasChanged(std::make_shared<const Atlas>(atlas));
        QTRY_VERIFY(tree->isExpanded(cart->index()) && cart->child(1, 1)->text() == "reached");
        emit workspace.atlasChanged(nullptr);
        QTRY_COMPARE(model->rowCount(), 0);
    }

    void addsOnlyTheTickedSuggestions()
    {
        QWidget window;
        Dictionary accepted;
        askSuggestions(&window, {.offered = {{"airport", true, {"airport"}}, {"amount", false, {"fare"}}}},
                       [&](Dictionary ticked) { accepted = std::move(ticked); });
        window.findChild<QListWidget*>()->item(1)->setCheckState(Qt::Checked);
        window.findChild<QDialog*>()->accept();
        QVERIFY(accepted == Dictionary({{{"amount", {"fare"}}}}));
    }

    void exportsTheCoverageOfAnInstrumentedApp()
    {
        const Scratch folder;
        const QString session = folder.file("album.atlas");
        test::runDroidatlas({"explore", "--demo", test::fixture("apk/apps/album.json"), "--session", session});
        const auto exported = [&](const QString& format, const QString& name) {
            test::runDroidatlas({"export", session, "--format", format, "--output", folder.file(name)});
            return readTextFile(folder.file(name));
        };
        QVERIFY(exported("jacoco", "code.xml").contains(R"(<counter type="METHOD" missed="1" covered="7"/>)"));
        QVERIFY(exported("html", "report.html").contains(R"(AdminActivity <span class="pill warning">not reached)"));
        QVERIFY(exported("chart", "chart.svg").contains("Methods"));
    }
};

ATLAS_TEST(CodePaneTest)
#include "CodePaneTest.moc"
