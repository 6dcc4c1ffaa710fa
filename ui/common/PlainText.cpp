#include "common/PlainText.h"

#include <QLabel>

namespace atlas {

QLabel* plainLabel(const QString& text, Emphasis emphasis)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    constexpr std::array names{"normal", "muted", "strong", "title"};
    label->setProperty("emphasis", names.at(static_cast<std::size_t>(emphasis)));
    return label;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

} // namespace atlas
