#include "window/Application.h"

#include "base/Plurals.h"

#include <QApplication>
#include <QIcon>
#include <QSettings>

namespace atlas {
void prepareApplication()
{
    installEnglishPlurals();
    QApplication::setOrganizationName("droidatlas");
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

} // namespace atlas
