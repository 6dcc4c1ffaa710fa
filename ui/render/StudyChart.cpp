#include "render/StudyChart.h"

#include "model/Setup.h"
#include "render/Colours.h"
#include "render/Lettering.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

/// Each bar carries its figure, so there is no axis to read.
class BarPainter {
public:
    explicit BarPainter(const study::BarChart& chart) : m_chart(chart) {}

    QSizeF size() const
    {
        const double columns = std::min<double>(panelsAcross, m_chart.panels.size());
        const double rows = std::ceil(static_cast<double>(m_chart.panels.size()) / panelsAcross);
        return {margin + columns * (panelWidth() + margin) + legendWidth,
                std::max(rows * panelHeight, m_chart.series.size() * line) + 2 * margin + line};
    }

    void paint(QPainter& painter) const
    {
        write(painter, m_chart.title, sceneFont(16, true), {margin, margin / 2, size().width(), line}, Qt::AlignLeft);
        for (int index = 0; index < std::ssize(m_chart.panels); ++index) {
            const int row = index / panelsAcross;
            paintPanel(painter, m_chart.panels[index],
                       {margin + index % panelsAcross * (panelWidth() + margin), margin + line + row * panelHeight});
        }
        for (int series = 0; series < m_chart.series.size(); ++series) {
            const QPointF corner(size().width() - legendWidth, margin + line + series * line);
            painter.fillRect(QRectF(corner + QPointF(0, 2), QSizeF(11, 11)), colourOf(series));
            write(painter, m_chart.series[series], sceneFont(12),
                  {corner + QPointF(18, 0), QSizeF(legendWidth - 18, line)}, Qt::AlignLeft);
        }
    }

private:
    static constexpr int panelsAcross = 2;
    static constexpr double margin = 28;
    static constexpr double line = 22;
    static constexpr double barPitch = 32;
    static constexpr double tallestBar = 140;
    static constexpr double panelHeight = tallestBar + 4 * line;
    static constexpr double legendWidth = 140;

    double groupWidth() const { return barPitch * (static_cast<double>(m_chart.series.size()) + 1); }
    double panelWidth() const { return std::max(200.0, groupWidth() * static_cast<double>(m_chart.groups.size())); }

    /// A strategy has one hue in every chart, and its strengths are shades of it.
    QColor colourOf(int series) const
    {
        const auto strategyOf = [](const QString& name) { return fromName<Strategy>(name.section(" t=", 0, 0)); };
        const auto strategy = strategyOf(m_chart.series[series]);
        const auto earlier = std::ranges::count(m_chart.series.first(series), strategy, strategyOf);
        const std::array hues{m_colours.accent, m_colours.warning, m_colours.violet};
        return m_colours.tint(strategy ? hues[static_cast<int>(*strategy)] : m_colours.success, std::pow(0.6, earlier));
    }

    void write(QPainter& painter, const QString& text, const QFont& font, const QRectF& box,
               Qt::Alignment across = Qt::AlignHCenter) const
    {
        painter.setPen(m_colours.text);
        Lettering(text, font, box.width()).paint(painter, box, across);
    }

    void paintPanel(QPainter& painter, const study::BarChart::Panel& panel, const QPointF& corner) const
    {
        write(painter, panel.percent ? panel.title + " (%)" : panel.title, sceneFont(12, true),
              {corner, QSizeF(panelWidth(), line)}, Qt::AlignLeft);
        double most = panel.percent ? 100 : 1;
        for (const std::vector<double>& group : panel.values) {
            most = std::max(most, std::ranges::max(group));
        }
        const double floor = corner.y() + 2 * line + tallestBar;
        for (int group = 0; group < m_chart.groups.size(); ++group) {
            const double left = corner.x() + group * groupWidth();
            for (int series = 0; series < m_chart.series.size(); ++series) {
                const double value = panel.values[group][series];
                const double height = tallestBar * value / most;
                const QRectF bar(left + barPitch * (series + 0.5) + 1, floor - height, barPitch - 2, height);
                painter.fillRect(bar, colourOf(series));
                write(painter, QString::number(static_cast<qint64>(value)), sceneFont(10),
                      {bar.left() - barPitch / 2, bar.top() - 15, bar.width() + barPitch, line});
            }
            write(painter, m_chart.groups[group], sceneFont(12), {left, floor + 5, groupWidth(), line});
        }
        painter.setPen(m_colours.muted);
        painter.drawLine(QLineF(corner.x(), floor, corner.x() + panelWidth(), floor));
    }

    const study::BarChart& m_chart;
    Colours m_colours = Colours::paper();
};

} // namespace

QByteArray chartFile(const study::BarChart& chart, PictureKind kind)
{
    const BarPainter bars(chart);
    return pictureFile(kind, chart.title, {{bars.size(), [&](QPainter& painter) { bars.paint(painter); }}});
}

} // namespace atlas
