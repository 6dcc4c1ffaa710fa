#include "tests/TestsPane.h"

#include "base/Files.h"
#include "base/Language.h"
#include "base/Threads.h"
#include "common/Controls.h"
#include "common/Dialogs.h"
#include "common/PlainText.h"
#include "report/ReplayJunit.h"
#include "session/Archive.h"
#include "testgen/Generate.h"
#include "testgen/flow/Displays.h"
#include "workbench/Workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace atlas {

TestsPane::TestsPane(Workbench& bench, std::shared_ptr<Devices> devices)
    : m_bench(bench),
      m_devices(std::move(devices)),
      m_table({tr("Test"), tr("Steps"), tr("Result")}, this),
      m_view(new TableView("testTable", tr("Tests"), &m_table)),
      m_goal(comboBox("testGoal", tr("Goal"),
                      {tr("Every transition"), tr("As recorded"), tr("Crashes"), tr("Data flow"), tr("An activity"),
                       tr("A widget class"), tr("A code label")})),
      m_subject(named(new QLineEdit, "testSubject", tr("Name"))),
      m_details(named(new QPlainTextEdit, "testDetails", tr("Details"))),
      m_generate(makeAction(this, {"generateTests", tr("Generate"), tr("Write a suite for the goal")},
                            [this] { generate(); })),
      m_run(makeAction(this, {"runTests", tr("Run…"), tr("Run the suite on a device")}, [this] { askToRun(); })),
      m_stop(makeAction(this, {"stopTests", tr("Stop"), tr("Stop generating or running")},
                        [this] {
                            m_worker.cancel();
                            ++m_runs;
                            refresh();
                        })),
      m_export(makeAction(this, {"exportTests", tr("Export…"), tr("Write the suite as scripts or JSON")},
                          [this] { askToExport(); })),
      m_saveResults(
          makeAction(this, {"saveTestResults", tr("Save results…"), tr("Write the results as JUnit XML")}, [this] {
              askFileToSave(this, tr("Save the results"), tr("JUnit XML (*.xml)"), "results.xml",
                            [this, xml = inEnglish([this] { return junitOf(*m_suite, m_results); })](
                                const QString& path) { m_bench.attempt([&] { writeFile(path, xml); }); });
          }))
{
    m_view->setHint(tr("Choose a goal, and generate tests from the model."));
    m_view->stretchColumn(0);
    m_subject->setPlaceholderText(tr("Name"));
    m_details->setReadOnly(true);
    QPushButton* options =
        makeButton(this, {"testOptions", tr("Options…"), tr("Special characters, the seed, and the most paths")},
                   [this] { askForOptions(); });
    setLayout(withFooter(sideBySide(m_view, m_details, 50),
                         rowOf({m_goal, m_subject, options, buttonFor(m_generate), Stretch(), buttonFor(m_run),
                                buttonFor(m_stop), buttonFor(m_export), buttonFor(m_saveResults)})));

    m_view->onSelection(this, [this] { showDetails(); });
    connect(m_goal, &QComboBox::currentIndexChanged, this, &TestsPane::refresh);
    connect(&bench, &Workbench::stateChanged, this, &TestsPane::refresh);
    connect(&bench, &Workbench::sessionChanged, this, [this] {
        m_suite.reset();
        m_results.clear();
        m_worker.cancel();
        ++m_runs;
        refresh();
    });
    refresh();
}

void TestsPane::generate()
{
    const auto kind = static_cast<TestGoal::Kind>(m_goal->currentIndex());
    const QString goal =
        nameOf(kind) + (kind >= TestGoal::Kind::Activity ? ':' + m_subject->text().trimmed() : QString());
    m_worker.run(
        [goal, chosen = m_options, session = m_bench.sessionPath()](const std::stop_token&) {
            const Archive archive = inEnglish([&] { return Archive(session); });
            GenerateOptions options = chosen;
            options.corrections = stillApplying(readCorrections(correctionsPathOf(session)), knowledgeOf(archive));
            const auto makeSuite = [&] {
                return std::make_shared<const Suite>(generateSuite(knowledgeOf(archive), parseGoal(goal), options));
            };
            const auto suite = inEnglish(makeSuite);
            return std::pair(suite, isTranslating() ? makeSuite() : suite);
        },
        [this](const auto& suites) {
            std::tie(m_suite, m_translated) = suites;
            m_results.clear();
            m_view->clearSelection();
            refresh();
        },
        [this](const Failure& failure) { reportFailure(failure); });
    refresh();
}

void TestsPane::askForOptions()
{
    auto* dialog =
        new FormDialog(this, "testOptionsDialog", tr("Options for generating"),
                       tr("A widget goal types the special characters and seeded random strings into text fields."));
    QLineEdit* special = dialog->addLine("specialCharacters", tr("Special characters"), m_options.specialCharacters);
    const auto addNumber = [dialog](const QString& name, const QString& label, int most, int value) {
        auto* box = new QSpinBox;
        box->setRange(1, most);
        box->setValue(value);
        dialog->addField(name, label, box);
        return box;
    };
    QSpinBox* seed =
        addNumber("testSeed", tr("Seed"), std::numeric_limits<int>::max(), static_cast<int>(m_options.seed));
    QSpinBox* paths = addNumber("mostPaths", tr("Most def-use paths"), mostPathsAllowed, m_options.mostPaths);
    dialog->ask(tr("Apply"), [=, this] {
        m_options = {.seed = static_cast<std::uint64_t>(seed->value()),
                     .specialCharacters = special->text(),
                     .mostPaths = paths->value()};
    });
}

void TestsPane::askToRun()
{
    askHowToRun(this, tr("Run the tests"), tr("A test that needs more than you allow here is skipped."), m_suite,
                m_bench, [this](const RunRequest& request) {
                    if (request.suite == m_suite) {
                        run(request);
                    }
                });
}

void TestsPane::run(const RunRequest& request)
{
    m_results.clear();
    const auto show = [this, run = ++m_runs](const TestResult& result) {
        postTo(this, [this, run, result] {
            if (run == m_runs) {
                m_results.push_back(result);
                refresh();
            }
        });
    };
    m_worker.run(
        [request, show, devices = m_devices](const std::stop_token& stop) {
            return describe(request.carryOut(*devices, stop, [&](Device& device, const Secrets& secrets) {
                // The results can be saved as a file.
                return inEnglish([&] { return replay(*request.suite, device, secrets, request.options, show); });
            }));
        },
        [this](const QString& totals) {
            refresh();
            emit m_bench.succeeded(totals);
        },
        [this](const Failure& failure) { reportFailure(failure); });
    refresh();
}

void TestsPane::askToExport()
{
    auto* dialog = new FormDialog(this, "exportTestsDialog", tr("Export the tests"),
                                  m_bench.atlas()->physical
                                      ? personalTestsNotice()
                                      : tr("droidatlas replay runs the JSON; the others run in their own tools."));
    QComboBox* format = dialog->addChoice("testFormat", tr("Format"), {"JSON", "Maestro", "Appium", "UI Automator"});
    const QFileInfo session(m_bench.sessionPath());
    QLineEdit* folder =
        dialog->addLine("testFolder", tr("Folder"), session.path() + '/' + session.completeBaseName() + "-tests");
    dialog->setCheck([folder] {
        if (!QFileInfo(folder->text()).isAbsolute()) {
            throw badInput(tr("Give the folder's whole path."));
        }
    });
    QCheckBox* erases = dialog->addCheck("scriptsErase", tr("Scripts erase the app's data before each test"),
                                         m_suite->reset == Reset::Clear);
    QCheckBox* content =
        m_suite->withholdsContent ? dialog->addCheck("testsContent", tr("Keep the on-screen content")) : nullptr;
    dialog->ask(tr("Export"), [this, generated = m_suite, format, folder, erases, content] {
        Suite suite = *generated;
        suite.reset = erases->isChecked() ? Reset::Clear : Reset::Keep;
        suite.withholdsContent = content != nullptr && !content->isChecked();
        m_worker.run(
            [suite, chosen = static_cast<SuiteFormat>(format->currentIndex()),
             path = folder->text()](const std::stop_token&) {
                writeSuiteFiles(inEnglish([&] { return filesOf(suite, chosen); }), path);
                return (QStringList(tr("The tests are in %1.").arg(path)) + caveatsOf(suite, chosen).mid(0, 3))
                    .join(' ');
            },
            [this](const QString& outcome) {
                refresh();
                emit m_bench.succeeded(outcome);
            },
            [this](const Failure& failure) { reportFailure(failure); });
        refresh();
    });
}

void TestsPane::reportFailure(const Failure& failure)
{
    refresh();
    emit m_bench.failed(failure);
}

void TestsPane::refresh()
{
    const bool idle = !m_worker.busy();
    const bool hasTests = m_suite && !m_suite->tests.empty();
    m_subject->setVisible(m_goal->currentIndex() >= static_cast<int>(TestGoal::Kind::Activity));
    m_generate->setEnabled(idle && !m_bench.sessionPath().isEmpty());
    // An exploration has the device to itself.
    m_run->setEnabled(idle && hasTests && !m_bench.inRun());
    m_run->setVisible(idle);
    m_stop->setVisible(!idle);
    m_export->setEnabled(idle && hasTests);
    m_saveResults->setVisible(idle && !m_results.empty());

    CellTable::Rows rows;
    for (std::size_t index = 0; m_suite && index < m_suite->tests.size(); ++index) {
        constexpr std::array tones{Tone::Success, Tone::Danger, Tone::Muted, Tone::Warning};
        const TestCase& test = m_suite->tests[index];
        const TestResult* result = index < m_results.size() ? &m_results[index] : nullptr;
        rows.push_back(
            {{test.name, Tone::Plain, m_translated->tests[index].purpose},
             {QString::number(test.steps.size())},
             result ? Cell{describe(result->status), tones[static_cast<std::size_t>(result->status)], result->summary}
                    : Cell{test.risky ? tr("risky") : QString(), Tone::Warning}});
    }
    m_table.setRows(std::move(rows));
    showDetails();
}

void TestsPane::showDetails()
{
    const int row = m_view->selectedRow();
    QStringList lines;
    if (m_suite && row >= 0 && row < std::ssize(m_suite->tests)) {
        lines << (row < std::ssize(m_results) && !m_results[row].summary.isEmpty() ? m_results[row].summary
                                                                                   : m_translated->tests[row].purpose)
              << QString();
        for (int number = 1; const TestStep& step : m_suite->tests[row].steps) {
            lines << tr("%1. %2 → %3")
                         .arg(QString::number(number++), describe(*m_suite, step), describe(*m_suite, step.expected));
        }
    } else if (m_suite) {
        lines = summaryOf(*m_translated, SuiteFormat::Json);
    }
    if (m_details->toPlainText() != lines.join('\n')) {
        m_details->setPlainText(lines.join('\n'));
    }
}

} // namespace atlas
