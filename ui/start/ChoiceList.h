#pragma once

#include "common/Tables.h"

#include <QListView>

namespace atlas {

/// A list whose items have a title, and under it their DetailRole in their tone.
class ChoiceList : public Hinted<QListView> {
public:
    ChoiceList(const QString& name, const QString& spoken, QAbstractItemModel* model);

    /// Selects the item whose KeyRole is `key`, if there is one.
    void mark(const QString& key);

    /// Called with the item's key on a click, Enter or Space.
    void onChoice(QObject* context, const std::function<void(const QString&)>& chosen);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace atlas
