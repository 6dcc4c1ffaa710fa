#include "ui/Tester.h"

#include "base/Files.h"
#include "dictionary/ValueList.h"
#include "domains/DictionaryFile.h"
#include "workbench/DictionaryEdits.h"
#include "workbench/UserFiles.h"

#include <QJsonObject>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeView>

using namespace atlas;
using namespace atlas::test;

class DictionaryPaneTest : public QObject {
    Q_OBJECT

    static QModelIndex domain(const Tester& user, const QString& name)
    {
        const QAbstractItemModel* model = user.find<QTreeView>("dictionaryTree")->model();
        return model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
    }

    static void startEditing(const Tester& user, const QModelIndex& index, const QString& text)
    {
        auto* tree = user.find<QTreeView>("dictionaryTree");
        tree->scrollTo(index);
        tree->setCurrentIndex(index);
        QTest::keyClick(tree, Qt::Key_F2);
        user.type("cellEditor", text);
    }

    static void pressEnter(const Tester& user)
    {
        QTest::keyClick(user.find("cellEditor"), Qt::Key_Return);
        EVENTUALLY(user.window().findChild<QWidget*>("cellEditor") == nullptr);
    }

    static QModelIndex firstClass(const Tester& user, const QString& name, int column)
    {
        return domain(user, name).model()->index(0, column, domain(user, name));
    }

private slots:
    void keepsEveryValueThroughItsLine()
    {
        for (const QStringList& values : {QStringList{""}, {"a", "b c"}, {" a ", "", "x,y", "\"q\"", "it\"s", "\n"}}) {
            QCOMPARE(splitValues(joinValues(values)), values);
        }
        for (const Domain& each : builtInDictionary().domains) {
            for (const ValueClass& valueClass : each.classes) {
                QCOMPARE(splitValues(joinValues(valueClass.values)), valueClass.values);
            }
        }
        QCOMPARE(splitValues(" a ,, b,"), (QStringList{"a", "b"}));
        QVERIFY(failureOf([] { splitValues("a, \"b"); }));
    }

    void carriesEditsOverToAnotherDictionary()
    {
        const Dictionary before{{{"age", {"age", "years"}, {{"adult", true, {"30"}}, {"minor", true, {"9"}}}},
                                 {"pin", {}, {{"valid", true, {"1"}}}}}};
        const Dictionary after{{{"age", {"age", "alter"}, {{"grown", true, {"30"}}, {"minor", true, {"9"}}}}}};
        QCOMPARE(withEdits(before, editsBetween(before, after)), after);

        Dictionary nextRelease = before;
        nextRelease.domains[0].classes[1].values << "17";
        Dictionary expected = after;
        expected.domains[0].classes[1].values << "17";
        QCOMPARE(withEdits(nextRelease, editsBetween(before, after)), expected);
    }

    void validatesInPlaceAndUndoes()
    {
        const Tester user;
        user.reveal("dictionaryTree");
        const auto values = [&] { return user.bench().dictionary().find(u"age")->classes.at(0).values; };
        const QStringList original = values();
        startEditing(user, firstClass(user, "age", 1), "90..18");
        QVERIFY(user.text("dictionaryNote").contains("90..18"));
        QTest::keyClick(user.find("cellEditor"), Qt::Key_Return);
        QCoreApplication::processEvents();
        QCOMPARE(user.text("cellEditor"), "90..18");
        QCOMPARE(values(), original);

        user.type("cellEditor", R"(18..90, " 7")");
        pressEnter(user);
        QCOMPARE(values(), (QStringList{"18..90", " 7"}));
        user.click("undoButton");
        QCOMPARE(values(), original);
        user.click("redoButton");
        QCOMPARE(values().size(), 2);

        startEditing(user, domain(user, "age"), "Email");
        QVERIFY(user.text("dictionaryNote").contains("used twice"));
        QTest::keyClick(user.find("cellEditor"), Qt::Key_Escape);
        user.find<QTreeView>("dictionaryTree")->setCurrentIndex(domain(user, "free-text"));
        user.click("deleteEntryButton");
        QVERIFY(user.text("dictionaryNote").contains("must stay"));
    }

    void keepsOnlyTheUsersEditsForTheNextRun()
    {
        Tester user;
        user.reveal("dictionaryTree");
        user.click("addDomainButton");
        user.type("name", "zork");
        user.type("keywords", "zork, grue");
        user.type("values", "xyzzy");
        user.click("accept");
        startEditing(user, firstClass(user, "age", 0), "typical");
        pressEnter(user);
        user.type("dictionaryFilter", "url");
        user.find<QTreeView>("dictionaryTree")->setCurrentIndex(domain(user, "url"));
        QVERIFY(user.find<QTreeView>("dictionaryTree")->isRowHidden(domain(user, "age").row(), {}));
        user.click("deleteEntryButton");
        const Dictionary edited = user.bench().dictionary();
        QVERIFY(edited.find(u"url") == nullptr);
        QVERIFY(!readFile(user::dataFolder() + "/dictionary-edits.json").contains("password"));

        user.reopen();
        user.pauseInShop();
        QCOMPARE(user.bench().setup().dictionary, edited);
        QCOMPARE(user.screen("Shop")->inputs.at(0).domain, "zork");
    }

    void keepsAnEditorOpenWhileTheRunGoesOn()
    {
        const Tester user;
        user.pauseInShop();
        auto* tree = user.find<QTreeView>("dictionaryTree");
        const QPersistentModelIndex cell = domain(user, "url").siblingAtColumn(1);
        startEditing(user, cell, "zork");
        EVENTUALLY(user.text("dictionaryNote").startsWith("Adds "));
        const int scrolled = tree->verticalScrollBar()->value();
        user.bench().send(command::SetStrength{1});
        user.bench().send(command::Continue{});
        EVENTUALLY(user.screen("Parcel") && user.bench().setup().strength == 1);
        QCOMPARE(user.text("cellEditor"), "zork");
        QCOMPARE(tree->currentIndex(), QModelIndex(cell));
        QCOMPARE(tree->verticalScrollBar()->value(), scrolled);
    }

    void importsAndExports()
    {
        const Tester user;
        user.reveal("dictionaryTree");
        writeFile(user.file("bad.csv"), "domain,keywords,class,valid,value\nsku,sku,known,perhaps,A1\n");
        user.click("importDictionaryButton");
        user.chooseFile(user.file("bad.csv"));
        EVENTUALLY(user.text("bannerMessage").contains("line 2"));

        writeFile(user.file("good.csv"), "domain;keywords;class;valid;value\r\nsku;sku;known;yes;=A1\r\n");
        user.click("importDictionaryButton");
        user.chooseFile(user.file("good.csv"));
        EVENTUALLY(domain(user, "sku").isValid());
        user.click("exportDictionaryButton");
        user.chooseFile(user.file("all"));
        QCOMPARE(readDictionary(user.file("all.csv")), user.bench().dictionary());
        user.click("undoButton");
        QCOMPARE(user::dictionary(), builtInDictionary());
    }
};

ATLAS_TEST(DictionaryPaneTest)
#include "DictionaryPaneTest.moc"
