#include "dictionary/SuggestionDialog.h"

#include "base/Text.h"
#include "common/Dialogs.h"

#include <QListWidget>

namespace atlas {

void askSuggestions(QWidget* parent, const Suggestions& suggestions, const std::function<void(Dictionary)>& accepted)
{
    const QString title = tr("Suggested domains");
    if (suggestions.offered.empty()) {
        (new FormDialog(parent, "suggestionDialog", title, tr("The app's English strings suggest nothing new.")))
            ->inform();
        return;
    }
    auto* dialog = new FormDialog(parent, "suggestionDialog", title,
                                  tr("These are the app's strings, clustered by meaning. Tick those that are about "
                                     "fields. A new domain starts with the values of free text."));
    auto* list = new QListWidget;
    for (const Suggestion& each : suggestions.offered) {
        const QString pattern = each.isNew ? tr("New domain %1: %2") : tr("Keywords for %1: %2");
        auto* item = new QListWidgetItem(pattern.arg(each.domain, each.keywords.join(", ")), list);
        item->setCheckState(Qt::Unchecked);
    }
    dialog->addField("suggestions", tr("Clusters"), list);
    dialog->ask(tr("Add"), [list, accepted, offered = suggestions.offered] {
        std::vector<Suggestion> ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                ticked.push_back(offered[row]);
            }
        }
        accepted(dictionaryOf(ticked));
    });
}

} // namespace atlas
