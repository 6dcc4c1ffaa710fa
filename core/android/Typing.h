#pragma once

#include <QStringList>

namespace atlas {

/// Whether `input text` can type it. One character that is not on its keyboard, and it types nothing.
bool isTypable(const QString& text);

/// The arguments of the `input` commands that type exactly `text`, quoted for the shell.
QStringList typingInputs(const QString& text);

/// Those that delete `length` characters, from the end of the cursor's line and, if `multiLine`, from later lines.
QStringList deletingInputs(int length, bool multiLine);

} // namespace atlas
