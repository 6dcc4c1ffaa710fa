#include "start/SecretsDialog.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "common/Dialogs.h"

#include <QLineEdit>

namespace atlas {

void askSecrets(QWidget* parent, QStringList names, const std::function<void(const SecretValues&)>& then)
{
    names.removeIf([](const QString& name) { return !qEnvironmentVariableIsEmpty(name.toUtf8().constData()); });
    if (names.isEmpty()) {
        then({});
        return;
    }
    auto* dialog = new FormDialog(parent, "secretsDialog", tr("Enter the profile's secrets"),
                                  tr("They are written nowhere. To skip this question, set environment variables of "
                                     "these names."));
    QList<QLineEdit*> fields;
    for (const QString& name : std::as_const(names)) {
        fields << dialog->addLine(name, name);
        fields.last()->setEchoMode(QLineEdit::Password);
    }
    const auto values = [fields] {
        SecretValues secrets;
        for (const QLineEdit* field : fields) {
            if (field->text().isEmpty()) {
                throw badInput(tr("%1 is still empty.").arg(field->objectName()));
            }
            secrets[field->objectName()] = field->text();
        }
        return secrets;
    };
    dialog->setCheck(values);
    dialog->ask(tr("Continue"), [values, then] { then(values()); });
}

} // namespace atlas
