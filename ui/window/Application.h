#pragma once

#include "base/Language.h"
#include "common/Theme.h"

namespace atlas {

/// Gives the application its settings, icon, language and theme. Call it before making the window.
void prepareApplication();

Theme rememberedTheme();
void chooseTheme(Theme theme);

/// For the next start. None stands for the desktop's language.
std::optional<Language> rememberedLanguage();
void rememberLanguage(std::optional<Language> language);

} // namespace atlas
