#pragma once

#include "rules/Profile.h"

class QLineEdit;

namespace atlas {

class FormDialog;

/// The fields of a dialog that name widgets.
class SelectorFields {
public:
    explicit SelectorFields(FormDialog* dialog);

    /// BadInput when all are empty.
    Selector selector() const;

private:
    QLineEdit* m_label;
    QLineEdit* m_id;
    QLineEdit* m_screen;
    QLineEdit* m_activity;
};

} // namespace atlas
