#include "window/LanguageMenu.h"

#include "base/Names.h"
#include "base/Text.h"
#include "common/Controls.h"
#include "common/Dialogs.h"
#include "window/Application.h"

#include <QActionGroup>
#include <QMenu>

namespace atlas {

QMenu* makeLanguageMenu(QWidget* window)
{
    auto* menu = new QMenu(tr("Lan&guage"), window);
    auto* group = new QActionGroup(menu);
    const auto add = [&](std::optional<Language> language, const QString& text) {
        const auto choose = [window, language] {
            rememberLanguage(language);
            (new FormDialog(
                 window, "languageDialog", tr("Language"),
                 tr("The language changes when droidatlas next starts. Exported files are always in English.")))
                ->inform();
        };
        QAction* action = makeAction(window, {"language-" + (language ? nameOf(*language) : "system"), text}, choose);
        action->setCheckable(true);
        action->setChecked(language == rememberedLanguage());
        menu->addAction(group->addAction(action));
    };
    add(std::nullopt, tr("The desktop's language"));
    // Each is named in itself, for the user who cannot read the present one.
    add(Language::English, "English");
    add(Language::Chinese, tr("%1 (model-translated)").arg("简体中文"));
    add(Language::Turkish, tr("%1 (model-translated)").arg("Türkçe"));
    return menu;
}

} // namespace atlas
