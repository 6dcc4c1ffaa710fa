#pragma once

#include "common/Tables.h"

namespace atlas {

/// Edits text in place, has it checked at every key, and stays open on Enter while it is faulty.
class CheckingDelegate final : public ToneDelegate {
public:
    using Check = std::function<bool(const QModelIndex&, const QString&)>;

    CheckingDelegate(Check check, QObject* parent) : ToneDelegate(parent), m_check(std::move(check)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    Check m_check;
};

} // namespace atlas
