#pragma once

#include <QString>

#include <optional>

namespace atlas {

// The engine's remedies name options as the command line does, in every language.

/// What only the user can allow, and a remedy may ask for.
enum class Leave { TestMode, Erasing, ResidentDriver };

/// The same words, with each option named as the window has it.
QString inWindowTerms(QString remedy);

/// The leave that would carry the remedy out, if one is enough.
std::optional<Leave> leaveAskedBy(const QString& remedy);

/// For the button that asks for it.
QString captionOf(Leave leave);

} // namespace atlas
