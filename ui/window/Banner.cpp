#include "window/Banner.h"

#include "common/Controls.h"
#include "common/PlainText.h"

namespace atlas {

Banner::Banner()
    : m_message(named(plainLabel({}, Emphasis::Strong), "bannerMessage", {})),
      m_remedy(named(plainLabel(), "bannerRemedy", {})),
      m_button(new QPushButton)
{
    named(this, "banner", tr("Message"));
    m_button->setObjectName("bannerOffer");
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_remedy->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_offer, {}).accept();
    });
    QAction* dismiss =
        makeAction(this, {"dismiss", tr("Dismiss"), tr("Dismiss this message"), {}, "close"}, [this] { hide(); });
    QBoxLayout* words = columnOf({m_message, m_remedy});
    words->setSpacing(1);
    QBoxLayout* row = rowOf({words, m_button, buttonFor(dismiss, Face::Icon)});
    row->setContentsMargins(14, 5, 8, 5);
    row->setStretch(0, 1);
    setLayout(row);
    m_button->hide();
    hide();
}

void Banner::say(Tone tone, const QString& message, const QString& remedy, const Offer& offer)
{
    // An app or a device can put any amount of text into a message; the log has all of it.
    constexpr int longest = 600;
    m_message->setText(message.simplified().left(longest));
    m_remedy->setText(remedy);
    m_remedy->setHidden(remedy.isEmpty());
    m_offer = offer;
    m_button->setText(offer.text);
    m_button->setHidden(offer.text.isEmpty());
    setStyleProperty(this, "note", nameOf(tone));
    show();
}

} // namespace atlas
