#include "base/Files.h"
#include "support/Test.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace atlas;

class ReferenceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QStringList captures(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    static QStringList commands() { return captures("^  ([a-z]+) ", test::runDroidatlas({"--help"}).out); }

    static QStringList optionsOf(const QString& command)
    {
        return captures("^  (--[a-z-]+)", test::runDroidatlas({command, "--help"}).out);
    }

    /// What bash offers for the last of `words`.
    QStringList completions(const QStringList& words) const
    {
        const QString script = R"(source "$0"; COMP_WORDS=(droidatlas "$@"); COMP_CWORD=$#; _droidatlas
                                  printf '%s\n' "${COMPREPLY[@]}")";
        QProcess bash;
        bash.start("bash", QStringList{"-c", script, m_folder.filePath("completion")} + words);
        bash.waitForFinished();
        return QString(bash.readAllStandardOutput() + bash.readAllStandardError()).split('\n', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("completion"), test::runDroidatlas({"reference", "bash"}).out.toUtf8());
    }

    void everyOptionIsInTheManualPageAndIsCompleted()
    {
        const QStringList sections = test::runDroidatlas({"reference", "man"}).out.remove("\\&").split(".SS \"");
        const QStringList names = commands();
        QVERIFY(names.contains("explore"));
        QCOMPARE(completions({""}), names);
        QCOMPARE(sections.size(), names.size() + 1);
        for (qsizetype index = 0; index < names.size(); ++index) {
            const QStringList options = optionsOf(names[index]);
            const QString section = QString(sections[index + 1]).replace("\\-", "-");
            QVERIFY(section.startsWith(names[index]));
            QCOMPARE(captures(R"(^\\fB(--[a-z-]+))", section), options);
            QCOMPARE(completions({names[index], "--"}), QStringList("--help") + options);
        }
    }

    void completesValuesAndVerbsAndLeavesFilesToTheShell()
    {
        QCOMPARE(completions({"ex"}), QStringList({"explore", "export"}));
        QCOMPARE(completions({"explore", "--mode", ""}), QStringList({"browse", "test"}));
        QCOMPARE(completions({"explore", "--mode", "="}), QStringList({"browse", "test"}));
        QCOMPARE(completions({"export", "a.atlas", "--format", "=", "ju"}), QStringList("junit"));
        QCOMPARE(completions({"explore", "--resume", "--all"}), QStringList("--allow-risky"));
        QCOMPARE(completions({"dictionary", "s"}), QStringList({"show", "suggest"}));
        QCOMPARE(completions({"dictionary", "show", "s"}), QStringList());
        QCOMPARE(completions({"explore", "--session", ""}), QStringList());
        QCOMPARE(completions({"export", ""}), QStringList());
    }

    void theManualsCommandTableNamesEveryCommand()
    {
        const QString page = readTextFile(test::fixture("../docs/command-line.md"));
        for (const QString& command : commands()) {
            QVERIFY2(page.contains('`' + command + '`'), qPrintable(command));
        }
    }
};

ATLAS_TEST(ReferenceTest)
#include "ReferenceTest.moc"
