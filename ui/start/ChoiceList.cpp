#include "start/ChoiceList.h"

#include "common/Controls.h"
#include "render/Colours.h"

#include <QKeyEvent>
#include <QPainter>

namespace atlas {
namespace {

class ChoiceDelegate final : public QStyledItemDelegate {
public:
    explicit ChoiceDelegate(QListView* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString detail = index.data(DetailRole).toString();
        const QRect room(0, 0, m_view->viewport()->width() - 2 * padding.x(), 0);
        const int lines =
            detail.isEmpty() ? 0 : option.fontMetrics.boundingRect(room, Qt::TextWordWrap, detail).height();
        return {0, option.fontMetrics.height() + lines + 2 * padding.y() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours colours = Colours::of(option.palette);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || focused || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(focused ? QPen(colours.accent) : Qt::NoPen);
            painter->setBrush(colours.tint(colours.accent, selected ? 0.14 : 0.05));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6);
        }
        const QRect area = option.rect.adjusted(padding.x(), padding.y(), -padding.x(), 0);
        painter->setPen(colourOf(static_cast<Tone>(index.data(ToneRole).toInt()), option.palette));
        painter->drawText(area.adjusted(0, option.fontMetrics.height() + 1, 0, 0), Qt::TextWordWrap,
                          index.data(DetailRole).toString());
        QFont font = option.font;
        font.setWeight(selected ? QFont::DemiBold : QFont::Medium);
        painter->setFont(font);
        painter->setPen(selected ? colours.accent : colours.text);
        painter->drawText(area, Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideMiddle, area.width()));
        painter->restore();
    }

private:
    static constexpr QPoint padding{10, 7};
    QListView* m_view;
};

} // namespace

ChoiceList::ChoiceList(const QString& name, const QString& spoken, QAbstractItemModel* model)
{
    named(this, name, spoken);
    QListView::setModel(model);
    setItemDelegate(new ChoiceDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(model, &QAbstractItemModel::dataChanged, this, [this] { scheduleDelayedItemsLayout(); });
}

void ChoiceList::mark(const QString& key)
{
    setCurrentIndex(model()->match(model()->index(0, 0), KeyRole, key, 1, Qt::MatchExactly).value(0));
}

void ChoiceList::onChoice(QObject* context, const std::function<void(const QString&)>& chosen)
{
    connect(this, &QListView::clicked, context,
            [chosen](const QModelIndex& index) { chosen(index.data(KeyRole).toString()); });
}

void ChoiceList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        emit clicked(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace atlas
