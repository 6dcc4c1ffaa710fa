#include "common/PlainText.h"

#include "base/Failure.h"

#include <QPainter>

namespace atlas {
namespace {

void makePlain(QLabel* label, Emphasis emphasis)
{
    constexpr std::array names{"normal", "muted", "strong", "title"};
    label->setTextFormat(Qt::PlainText);
    label->setProperty("emphasis", names.at(static_cast<std::size_t>(emphasis)));
}

} // namespace

QLabel* plainLabel(const QString& text, Emphasis emphasis)
{
    auto* label = new QLabel;
    makePlain(label, emphasis);
    label->setText(text);
    label->setWordWrap(true);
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

QString sentencesOf(const Failure& failure)
{
    return (failure.message() + ' ' + failure.remedy()).trimmed();
}

LineLabel::LineLabel(Emphasis emphasis)
{
    makePlain(this, emphasis);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize LineLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void LineLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect area = contentsRect();
    painter.drawText(area, static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

Note::Note(const QString& name)
{
    makePlain(this, Emphasis::Normal);
    setObjectName(name);
    setWordWrap(true);
    setProperty("note", nameOf(Tone::Accent));
    hide();
}

void Note::say(const QString& text, Tone tone)
{
    setText(text);
    setStyleProperty(this, "note", nameOf(tone));
    setVisible(!text.isEmpty());
}

} // namespace atlas
