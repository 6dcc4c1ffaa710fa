#pragma once

#include "render/Colours.h"
#include "render/PictureFile.h"
#include "report/Curves.h"

#include <QWidget>

class QCustomPlot;

namespace atlas {

struct ChartContent {
    ChartKind kind = ChartKind::Time;
    std::shared_ptr<const Atlas> atlas = std::make_shared<Atlas>();
    std::shared_ptr<const Atlas> compared; ///< May be null.
    QString comparedName;
    QString marked; ///< A screen's id.
};

/// Coverage as curves over a run, or as a bar for each screen, which the wheel scrolls. UI thread only.
class CoverageChart : public QWidget {
    Q_OBJECT

public:
    explicit CoverageChart(QWidget* parent = nullptr);

    /// Cheap: the chart is redrawn when next it can be seen.
    void setContent(ChartContent content);
    const ChartContent& content() const { return m_content; }

    /// The figures under the point, as plain text; empty where there are none.
    QString textAt(const QPoint& point) const;

    /// Of more than `mostBarsInFile` screens, the least covered are drawn.
    static QByteArray file(const ChartContent& content, PictureKind kind);
    static constexpr int mostBarsInFile = 200;

signals:
    void screenClicked(const QString& id);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redrawSoon();
    void plot(const Colours& colours, const QSize& size);
    void plotCurves(const Colours& colours, const QSize& size);
    void plotBars(const Colours& colours, const QSize& size);
    const Screen* screenAt(const QPoint& point) const;

    ChartContent m_content;
    std::vector<const Screen*> m_bars;
    double m_firstBar = 0;
    bool m_revealMarked = false;
    bool m_redrawPending = false;
    QCustomPlot* m_plot;
};

} // namespace atlas
