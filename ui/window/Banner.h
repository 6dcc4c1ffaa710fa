#pragma once

#include "common/Theme.h"

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace atlas {

/// A strip across the window for an error and its remedy, or for news. A new message replaces the last.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// A button that acts on the message.
    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    Banner();

    void say(Tone tone, const QString& message, const QString& remedy = {}, const Offer& offer = {});

private:
    QLabel* m_message;
    QLabel* m_remedy;
    QPushButton* m_button;
    Offer m_offer;
};

} // namespace atlas
