#include "tests/RunRequest.h"

#include "base/Text.h"
#include "common/Dialogs.h"
#include "start/SecretsDialog.h"
#include "workbench/Workbench.h"

#include <QCheckBox>
#include <QLineEdit>

namespace atlas {

std::vector<TestResult> RunRequest::carryOut(Devices& devices, const std::stop_token& stop, const Runner& run) const
{
    Secrets loaded;
    loadSecrets(*suite, loaded, [&](const QString& name) { return secrets.value(name); });
    const OpenedDevice opened = devices.open({.package = suite->package, .demo = suite->demo, .driver = driver},
                                             {.serial = serial, .stop = stop, .note = [](const QString&) {}});
    return run(*opened.device, loaded);
}

void askHowToRun(QWidget* parent, const QString& title, const QString& explanation,
                 const std::shared_ptr<const Suite>& suite, Workbench& bench,
                 const std::function<void(const RunRequest&)>& then)
{
    const bool isDemo = !suite->demo.isEmpty();
    auto* dialog = new FormDialog(parent, "runTestsDialog", title, explanation);
    QLineEdit* serial = isDemo ? nullptr : dialog->addLine("testDevice", tr("Device"), bench.chosenSerial());
    QCheckBox* submits = dialog->addCheck("testsSubmit", tr("Fill and submit forms, on a physical phone too"), isDemo);
    QCheckBox* clears = dialog->addCheck("testsClear", tr("Erase the app's data before each test"), isDemo);
    QCheckBox* risky = dialog->addCheck("testsRisky", tr("Sign out, delete, pay, call and send"));
    QCheckBox* resident = isDemo
                              ? nullptr
                              : dialog->addCheck("testsResident", tr("Use the resident driver on a physical phone too, "
                                                                     "though anybody on its network could control it"));
    dialog->ask(tr("Run"), [=, &bench] {
        RunRequest request{suite, serial == nullptr ? QString() : serial->text().trimmed()};
        request.options.mode = submits->isChecked() ? std::optional(Mode::Test) : std::nullopt;
        request.options.reset = clears->isChecked() ? Reset::Clear : Reset::Keep;
        request.options.allowRisky = risky->isChecked();
        request.driver = resident != nullptr && resident->isChecked() ? DriverChoice::Resident : DriverChoice::Auto;
        request.options.profile = bench.trustedProfile();
        askSecrets(parent, secretNames(*suite), [request, then](const SecretValues& secrets) {
            RunRequest whole = request;
            whole.secrets = secrets;
            then(whole);
        });
    });
}

} // namespace atlas
