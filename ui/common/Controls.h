#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QWheelEvent>

#include <functional>
#include <variant>

class QComboBox;
class QLineEdit;

namespace atlas {

/// Gives a widget the name that tests find it by, and the one that a screen reader says.
template <typename Widget>
Widget* named(Widget* widget, const QString& name, const QString& spoken)
{
    widget->setObjectName(name);
    widget->setAccessibleName(spoken);
    return widget;
}

struct ActionSpec {
    QString name;
    QString text;
    QString tip;
    QKeySequence keys;
    QString icon;
};

/// The keys work while the focus is inside `owner`, or anywhere if that is a window.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& perform);

enum class Face { Text, Icon };

/// A button that mirrors its action, and is named after it with "Button" added.
QPushButton* buttonFor(QAction* action, Face face = Face::Text);
QPushButton* makeButton(QWidget* owner, const ActionSpec& spec, const std::function<void()>& perform);
QPushButton* menuButton(const QString& name, const QString& text, const QString& tip, QMenu* menu);
QPushButton* primary(QPushButton* button);

/// A field that leaves the wheel to the page, so that scrolling past it cannot change it.
template <typename Field>
class WheelProof : public Field {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QLineEdit* filterBox(const QString& name, const QString& placeholder);
QComboBox* comboBox(const QString& name, const QString& spoken, const QStringList& items = {});

/// Offers the actions on a right click; null is a separator.
void setContextMenu(QWidget* widget, const QList<QAction*>& actions);

/// Stretch takes up the room that is left.
struct Stretch {};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch>;

inline constexpr int paneMargin = 10;

QBoxLayout* rowOf(std::initializer_list<LayoutItem> items, int margin = 0);
QBoxLayout* columnOf(std::initializer_list<LayoutItem> items, int margin = 0);
QWidget* widgetOf(QLayout* layout);

/// Puts a pane's main view above a row of its controls.
QBoxLayout* withFooter(QWidget* view, QLayout* footer);

/// Two views side by side, with a handle between them.
QWidget* sideBySide(QWidget* left, QWidget* right, int leftPercent);

/// A rounded sheet on the window's ground.
QWidget* cardOf(QLayout* layout);

} // namespace atlas
