#include "base/Files.h"
#include "base/Names.h"
#include "render/Export.h"
#include "session/Database.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace atlas;

/// Runs the real program as users of several locales would.
class LocaleTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_app = test::fixture("translations/kiosk.json");
    QMap<QString, QByteArray> m_english;

    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// When a run counts a guard as confirmed depends on the wall clock, so no two sessions agree on it.
    static void forgetTimesOfConfirmation(const QString& session)
    {
        const QString old = session + ".old";
        QVERIFY(QFile::rename(session, old));
        {
            Database database(old, true);
            database.run("UPDATE steps SET confirmed = 0");
            database.run("VACUUM INTO ?", {session});
        }
        QVERIFY(QFile::remove(old));
    }

    /// Files under "made/", and what is printed for programs to read.
    QMap<QString, QByteArray> everythingMade(const QStringList& environment) const
    {
        QDir(path("made")).removeRecursively();
        QDir().mkdir(path("made"));
        QMap<QString, QByteArray> made;
        // Qt writes a PDF's fonts in the order of a hash table.
        const QStringList fixed{"QT_HASH_SEED=0", "PW=wrong-one"};
        const auto run = [&](const QStringList& arguments) {
            const test::Finished finished = test::runDroidatlas(arguments, environment + fixed);
            made["exit code of " + arguments.join(' ')] = QByteArray::number(finished.exitCode);
            return finished.out.toUtf8();
        };
        const QString session = path("made/kiosk.atlas");
        run({"explore", "--demo", m_app, "--session", session, "--profile",
             test::fixture("translations/profile.json")});
        run({"explore", "--demo", m_app, "--session", path("made/short.atlas"), "--max-actions", "4"});
        forgetTimesOfConfirmation(session);
        forgetTimesOfConfirmation(path("made/short.atlas"));
        for (const FormatInfo& each : exportFormats()) {
            const QString format = nameOf(each.format);
            run({"export", session, "--format", format, "--output", path("made/" + format + '.' + each.extensions[0])});
        }
        for (const QString format : {"json", "maestro", "appium", "uiautomator"}) {
            run({"generate", session, "--goal", "transitions", "--format", format, "--output", path("made/" + format)});
        }
        run({"generate", session, "--goal", "crashes", "--output", path("made/crashes")});
        run({"replay", path("made/crashes"), "--junit", path("made/results.xml")});
        run({"dataflow", session, "--output", path("made/flow.puml")});
        made["diff"] = run({"diff", path("made/short.atlas"), session, "--json"});
        made["inspect"] = run({"inspect", path("dump.xml")});
        made["array"] = run({"array", path("model.txt"), "--time", "0"});
        made["manual"] = run({"reference", "man"});
        made["dictionary"] = run({"dictionary", "show"});

        for (QDirIterator files(path("made"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString name = QDir(path("made")).relativeFilePath(files.next());
            static const QRegularExpression pdfDate(R"(/CreationDate \([^)]*\))");
            made[name] = QString::fromLatin1(readFile(files.filePath())).remove(pdfDate).toLatin1();
        }
        return made;
    }

private slots:
    void initTestCase()
    {
        writeFile(path("model.txt"),
                  "TITLE: I, İ, ı\nLimit: 0.5, 1.5, 1000\nIF [title] = \"ı\" THEN [LIMIT] < 1.25;\n");
        writeFile(path("dump.xml"), R"(<hierarchy><node class="android.widget.FrameLayout" package="a.b"
            bounds="[0,0][1080,2000]"><node class="android.widget.EditText" package="a.b" text="E-MAIL" enabled="true"
            clickable="true" bounds="[0,400][1080,520]"/><node class="android.widget.Button" package="a.b"
            text="SIGN OUT" enabled="true" clickable="true" bounds="[0,800][1080,920]"/></node></hierarchy>)");
        m_english = everythingMade({});

        const QMultiMap<QString, QByteArray> worded{{"json.json", "pop-up"},
                                                    {"json.json", "Gift is on"},
                                                    {"json.json", "The login did not work"},
                                                    {"html.html", "it deletes"},
                                                    {"chart.png", "PNG"},
                                                    {"pdf.pdf", "%PDF"},
                                                    {"results.xml", "Expected: "},
                                                    {"flow.puml", "Fill in"},
                                                    {"json/suite.json", "Takes "},
                                                    {"diff", "Tap "},
                                                    {"inspect", "it signs out"},
                                                    {"array", "0.5"},
                                                    {"dictionary", "email"},
                                                    {"kiosk.atlas", "did not work"}};
        for (const auto& [name, words] : worded.asKeyValueRange()) {
            QVERIFY2(m_english.value(name).contains(words), qPrintable(name + ": " + words));
        }
    }

    void filesAreTheSameInEveryLocale_data()
    {
        QTest::addColumn<QString>("locale");
        for (const char* locale : {"tr_TR", "zh_CN", "de_DE"}) {
            QTest::newRow(locale) << locale;
        }
    }

    void filesAreTheSameInEveryLocale()
    {
        QFETCH(const QString, locale);
        // The C library ignores a locale that it does not have.
        QCOMPARE(QProcess::execute("localedef", {"-i", locale, "-f", "UTF-8", path(locale + ".UTF-8")}), 0);
        const auto made = everythingMade({"LOCPATH=" + m_folder.path(), "LC_ALL=" + locale + ".UTF-8"});
        QCOMPARE(made.keys(), m_english.keys());
        QStringList differing = made.keys();
        differing.removeIf([&](const QString& name) { return made[name] == m_english[name]; });
        QCOMPARE(differing.join(", "), "");
    }

    void messagesFollowTheLocale_data()
    {
        QTest::addColumn<QStringList>("environment");
        QTest::addColumn<QString>("message");
        QTest::newRow("Turkish") << QStringList{"LC_ALL=tr_TR.UTF-8"} << "none.atlas yok.";
        QTest::newRow("Chinese") << QStringList{"LC_ALL=", "LC_MESSAGES=", "LANG=zh_CN.UTF-8"} << "不存在";
        QTest::newRow("Singapore") << QStringList{"LC_ALL=zh_SG.UTF-8"} << "不存在";
        QTest::newRow("Traditional") << QStringList{"LC_ALL=zh_TW.UTF-8"} << "does not exist";
        QTest::newRow("German") << QStringList{"LC_ALL=de_DE.UTF-8"} << "does not exist";
        QTest::newRow("second choice") << QStringList{"LC_ALL=de_DE.UTF-8", "LANGUAGE=de:tr:en"} << "yok.";
        QTest::newRow("English first") << QStringList{"LC_ALL=tr_TR.UTF-8", "LANGUAGE=en_GB:tr"} << "does not exist";
    }

    void messagesFollowTheLocale()
    {
        QFETCH(const QStringList, environment);
        QFETCH(const QString, message);
        const QString said =
            test::runDroidatlas({"export", path("none.atlas"), "--output", path("none.json")}, environment).err;
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void summariesAreTranslated()
    {
        const QString session = path("told.atlas");
        const QStringList turkish{"LANGUAGE=tr"};
        QVERIFY(test::runDroidatlas({"explore", "--demo", m_app, "--session", session}, turkish).out.contains("çünkü"));
        QVERIFY(test::runDroidatlas({"generate", session, "--goal", "transitions", "--output", path("told")}, turkish)
                    .out.contains("tanesini kapsar"));
    }
};

ATLAS_TEST(LocaleTest)
#include "LocaleTest.moc"
