#include "common/Controls.h"

#include "base/Overloaded.h"
#include "common/PlainText.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStylePainter>

namespace atlas {
namespace {

QBoxLayout* boxOf(QBoxLayout* box, std::initializer_list<LayoutItem> items, int margin)
{
    box->setContentsMargins(margin, margin, margin, margin);
    box->setSpacing(7);
    for (const LayoutItem& item : items) {
        std::visit(Overloaded{[box](QWidget* widget) { box->addWidget(widget); },
                              [box](QLayout* layout) { box->addLayout(layout); },
                              [box](Stretch) { box->addStretch(1); }},
                   item);
    }
    return box;
}

/// Ends its text in "…" when it is squeezed.
class ElidingButton final : public QPushButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionButton option;
        initStyleOption(&option);
        if (const int lack = sizeHint().width() - width(); lack > 0) {
            const int room = fontMetrics().horizontalAdvance(text()) - lack;
            option.text = fontMetrics().elidedText(text(), Qt::ElideRight, room, Qt::TextShowMnemonic);
        }
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

/// Gives way when room is short, and then ends its text in "…".
class ElidingComboBox final : public WheelProof<QComboBox> {
public:
    QSize minimumSizeHint() const override
    {
        return sizeHint().boundedTo({6 * fontMetrics().height(), QWIDGETSIZE_MAX});
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
        option.currentText =
            fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(), Qt::ElideRight, room);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace

QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& perform)
{
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.name);
    action->setShortcut(spec.keys);
    action->setShortcutContext(owner->inherits("QMainWindow") ? Qt::WindowShortcut : Qt::WidgetWithChildrenShortcut);
    const QString keys = spec.keys.toString(QKeySequence::NativeText);
    action->setToolTip(plainTip(keys.isEmpty() ? spec.tip : QString("%1 (%2)").arg(spec.tip, keys)));
    if (!spec.icon.isEmpty()) {
        action->setIcon(tintedIcon(spec.icon));
    }
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, perform);
    return action;
}

QPushButton* buttonFor(QAction* action, Face face)
{
    auto* button = new ElidingButton;
    button->setObjectName(action->objectName() + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    if (face == Face::Icon) {
        button->setIcon(action->icon());
        button->setProperty("quiet", true);
    }
    const auto mirror = [button, action, face] {
        button->setText(face == Face::Text ? action->text() : QString());
        button->setAccessibleName(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        // Showing a button that has no parent yet would make a window of it.
        if (button->parentWidget() != nullptr || !action->isVisible()) {
            button->setVisible(action->isVisible());
        }
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    mirror();
    QObject::connect(action, &QAction::changed, button, mirror);
    QObject::connect(button, &QPushButton::clicked, action, [action, mirror] {
        action->trigger();
        mirror();
    });
    return button;
}

QPushButton* makeButton(QWidget* owner, const ActionSpec& spec, const std::function<void()>& perform)
{
    return buttonFor(makeAction(owner, spec, perform));
}

QPushButton* menuButton(const QString& name, const QString& text, const QString& tip, QMenu* menu)
{
    auto* button = named(new QPushButton(text), name, text);
    button->setToolTip(plainTip(tip));
    button->setProperty("menu", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(menu);
    menu->setToolTipsVisible(true);
    return button;
}

QPushButton* primary(QPushButton* button)
{
    button->setProperty("primary", true);
    return button;
}

QLineEdit* filterBox(const QString& name, const QString& placeholder)
{
    auto* box = named(new QLineEdit, name, placeholder);
    box->setPlaceholderText(placeholder);
    box->setClearButtonEnabled(true);
    return box;
}

QComboBox* comboBox(const QString& name, const QString& spoken, const QStringList& items)
{
    auto* box = named(new ElidingComboBox, name, spoken);
    // A long list is of the app's own names, which may be of any length.
    const bool fixedChoice = !items.isEmpty() && items.size() < 10;
    box->setSizeAdjustPolicy(fixedChoice ? QComboBox::AdjustToContents
                                         : QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    box->addItems(items);
    return box;
}

void setContextMenu(QWidget* widget, const QList<QAction*>& actions)
{
    auto* menu = new QMenu(widget);
    for (QAction* action : actions) {
        if (action == nullptr) {
            menu->addSeparator();
        } else {
            menu->addAction(action);
        }
    }
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, menu, [menu] { menu->popup(QCursor::pos()); });
}

QBoxLayout* rowOf(std::initializer_list<LayoutItem> items, int margin)
{
    return boxOf(new QHBoxLayout, items, margin);
}

QBoxLayout* columnOf(std::initializer_list<LayoutItem> items, int margin)
{
    return boxOf(new QVBoxLayout, items, margin);
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QBoxLayout* withFooter(QWidget* view, QLayout* footer)
{
    footer->setContentsMargins(paneMargin, 0, paneMargin, paneMargin - 3);
    QBoxLayout* column = columnOf({view, footer});
    column->setStretch(0, 1);
    return column;
}

QWidget* sideBySide(QWidget* left, QWidget* right, int leftPercent)
{
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({leftPercent * 100, (100 - leftPercent) * 100});
    return splitter;
}

QWidget* cardOf(QLayout* layout)
{
    auto* card = new QFrame;
    card->setProperty("card", true);
    card->setLayout(layout);
    return card;
}

} // namespace atlas
