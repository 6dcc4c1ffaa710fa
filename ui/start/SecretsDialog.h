#pragma once

#include <QHash>
#include <QStringList>

#include <functional>

class QWidget;

namespace atlas {

using SecretValues = QHash<QString, QString>;

/// Asks for those of the secrets that the environment does not supply; with none, `then` is called at once.
void askSecrets(QWidget* parent, QStringList names, const std::function<void(const SecretValues&)>& then);

} // namespace atlas
