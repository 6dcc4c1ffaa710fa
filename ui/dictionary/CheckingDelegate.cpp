#include "dictionary/CheckingDelegate.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace atlas {

QWidget* CheckingDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                        const QModelIndex& index) const
{
    auto* editor = new QLineEdit(parent);
    editor->setObjectName("cellEditor");
    editor->setMaxLength(std::numeric_limits<int>::max());
    connect(editor, &QLineEdit::textEdited, this,
            [this, editor, cell = QPersistentModelIndex(index)](const QString& text) {
                setStyleProperty(editor, "faulty", !m_check(cell, text));
            });
    return editor;
}

void CheckingDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (!static_cast<QLineEdit*>(editor)->isModified()) {
        ToneDelegate::setEditorData(editor, index);
    }
}

void CheckingDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                            const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect);
}

bool CheckingDelegate::eventFilter(QObject* editor, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && editor->property("faulty").toBool()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
            return true;
        }
    }
    return ToneDelegate::eventFilter(editor, event);
}

} // namespace atlas
