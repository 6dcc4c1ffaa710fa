#include "base/Files.h"
#include "base/Language.h"
#include "base/Names.h"
#include "base/Text.h"
#include "support/Test.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QXmlStreamReader>

#include <future>

namespace atlas::nested {

class WithOwnContext : public QObject {
    Q_OBJECT
};

class WithQtsContext : public QWidget {};

} // namespace atlas::nested

using namespace atlas;

class CatalogueTest : public QObject {
    Q_OBJECT

    struct Entry {
        QByteArray source;
        QByteArray comment;
        QString translation;
        bool plural = false;
    };

    /// The finished ones; for English, the form for many.
    static std::vector<Entry> entriesOf(Language language)
    {
        std::vector<Entry> entries;
        QXmlStreamReader xml(readFile(test::fixture("../translations/" + nameOf(language) + ".ts")));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"message") {
                entries.push_back({.plural = xml.attributes().hasAttribute("numerus")});
            } else if (xml.name() == u"source") {
                entries.back().source = xml.readElementText().toUtf8();
            } else if (xml.name() == u"comment") {
                entries.back().comment = xml.readElementText().toUtf8();
            } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
                entries.pop_back();
                xml.skipCurrentElement();
            } else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !entries.back().plural)) {
                entries.back().translation = xml.readElementText();
            }
        }
        return entries;
    }

private slots:
    void cleanup() { useLanguage(Language::English); }

    void everyEntryIsFoundWhoeverAsks()
    {
        for (const Language language : {Language::English, Language::Chinese, Language::Turkish}) {
            useLanguage(language);
            const std::vector<Entry> entries = entriesOf(language);
            QVERIFY(entries.size() > 40);
            for (Entry entry : entries) {
                const int count = entry.plural ? 7 : -1;
                const QString wanted = entry.translation.replace("%Ln", "7").replace("%n", "7");
                QCOMPARE(atlas::tr(entry.source, entry.comment, count), wanted);
                QCOMPARE(nested::WithOwnContext::tr(entry.source, entry.comment, count), wanted);
                QCOMPARE(nested::WithQtsContext::tr(entry.source, entry.comment, count), wanted);
            }
        }
    }

    void pluralsFollowTheLanguage()
    {
        const auto counted = [] {
            return QStringList{tr("%n screen(s)", nullptr, 1), tr("%n screen(s)", nullptr, 0),
                               tr("%n screen(s)", nullptr, 2)}
                .join('|');
        };
        useLanguage(Language::English);
        QCOMPARE(counted(), "1 screen|0 screens|2 screens");
        QCOMPARE(tr("There are %n more warning(s).", nullptr, 1), "There is 1 more warning.");
        useLanguage(Language::Turkish);
        QCOMPARE(counted(), "1 ekran|0 ekran|2 ekran");
        QCOMPARE(inEnglish(counted), "1 screen|0 screens|2 screens");
        useLanguage(Language::Chinese);
        QCOMPARE(counted(), "1 个界面|0 个界面|2 个界面");
    }

    void qtsOwnStringsAreTranslated()
    {
        useLanguage(Language::Turkish);
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(), "İptal");
    }

    void aScopeNestsAndKeepsToItsThread()
    {
        useLanguage(Language::Turkish);
        const auto word = [] { return tr("always"); };
        {
            const EnglishScope outer;
            QCOMPARE(inEnglish(word), "always");
            const EnglishScope unwanted(false);
            QCOMPARE(word(), "always");
            QCOMPARE(std::async(std::launch::async, word).get(), "her zaman");
        }
        QCOMPARE(word(), "her zaman");
    }

    void aFailureWhileMakingAFileIsTranslated()
    {
        useLanguage(Language::Chinese);
        const auto failure = test::failureOf([] { inEnglish([] { return decodeText("\xff", "a.csv"); }); });
        QCOMPARE(failure.value_or(badInput({})).remedy(), "请将其保存为 UTF-8。");
    }
};

ATLAS_TEST(CatalogueTest)
#include "CatalogueTest.moc"
