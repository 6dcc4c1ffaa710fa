#include "window/Application.h"

#include "base/Names.h"

#include <QApplication>
#include <QIcon>
#include <QSettings>

namespace atlas {
void prepareApplication()
{
    QApplication::setOrganizationName("droidatlas");
    useLanguage(rememberedLanguage().value_or(systemLanguage()));
    QApplication::setWindowIcon(QIcon(":/ui/droidatlas.svg"));
    applyTheme(rememberedTheme());
}

Theme rememberedTheme()
{
    return fromName<Theme>(QSettings().value("window/theme").toString()).value_or(Theme::System);
}

void chooseTheme(Theme theme)
{
    QSettings().setValue("window/theme", nameOf(theme));
    applyTheme(theme);
}

std::optional<Language> rememberedLanguage()
{
    return fromName<Language>(QSettings().value("window/language").toString());
}

void rememberLanguage(std::optional<Language> language)
{
    QSettings().setValue("window/language", language ? nameOf(*language) : QString());
}

} // namespace atlas
