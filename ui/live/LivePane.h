#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QStackedWidget;

namespace atlas {

class PhoneView;
class ScreenFeed;
class WidgetPanel;
class Workbench;

/// The phone's screen. A click explains a widget or, once the user has taken over, drives the phone.
class LivePane : public QWidget {
    Q_OBJECT

public:
    LivePane(Workbench& bench, ScreenFeed& feed);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* drivingPanel();
    void press(QPoint at, bool held);
    void type();
    void closeEditor();

    Workbench& m_bench;
    ScreenFeed& m_feed;
    PhoneView* m_phone;
    WidgetPanel* m_widgetPanel;
    QStackedWidget* m_panels;
    QLineEdit* m_editor;
    QCheckBox* m_secret;
    QPoint m_typingAt;
};

} // namespace atlas
