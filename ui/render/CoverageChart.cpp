#include "render/CoverageChart.h"

#include "render/Lettering.h"
#include "report/CodeReport.h"
#include "report/Wording.h"

#include <qcustomplot.h>

namespace atlas {
namespace {

constexpr int barPitch = 22;
constexpr int barMargins = 52; ///< What the axis and its title take.

QColor colourOf(Measure measure, const Colours& colours)
{
    return std::array{colours.accent, colours.violet, colours.warning, colours.success, colours.danger}[int(measure)];
}

QString figureOf(Measure measure, const Tally& tally)
{
    if (measure == Measure::Methods) {
        return QString("%1: %2").arg(titleOf(measure),
                                     describeShare({.covered = tally.methods, .total = tally.allMethods}));
    }
    return measure == Measure::Combinations ? describeCoverage(tally.covered, tally.required)
                                            : QString("%1: %2").arg(titleOf(measure)).arg(valueOf(measure, tally));
}

/// The least round step of which `steps` reach `extent`.
double roundStep(double extent, int steps)
{
    for (double power = 1;; power *= 10) {
        for (const double digit : {1, 2, 3, 5}) {
            if (digit * power * steps >= extent) {
                return digit * power;
            }
        }
    }
}

double timeStep(double seconds, int steps)
{
    for (const double step : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (step * steps >= seconds) {
            return step;
        }
    }
    return 3600 * roundStep(seconds / 3600, steps);
}

void setTicks(QCPAxis* axis, double step, double end, const std::function<QString(double)>& label)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int tick = 0; tick * step <= end; ++tick) {
        ticker->addTick(tick * step, label(tick * step));
    }
    axis->setTicker(ticker);
}

QString countLabel(double value)
{
    return QString::number(qint64(value));
}

QString percentLabel(double value)
{
    return countLabel(value) + '%';
}

void styleAxis(QCPAxis* axis, const Colours& colours)
{
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setNumberFormat("f"); // Or a name like "1e9" is typeset as a power.
    axis->setTickLabelColor(colours.muted);
    axis->setTickLabelFont(sceneFont(11));
    axis->setLabelColor(colours.muted);
    axis->setLabelFont(sceneFont(11));
    axis->setLabelPadding(2);
    axis->grid()->setPen(QPen(colours.tint(colours.line, 0.7), 0));
    axis->grid()->setZeroLinePen(QPen(colours.line, 0));
}

void addCurve(QCustomPlot& plot, const std::vector<QPointF>& points, Measure measure, const QPen& pen)
{
    QCPGraph* graph = plot.addGraph(plot.xAxis, isPercentage(measure) ? plot.yAxis2 : plot.yAxis);
    for (const QPointF& point : points) {
        graph->addData(point.x(), point.y());
    }
    graph->setName(titleOf(measure));
    graph->setPen(pen);
}

const Screen* namesakeIn(const Atlas& atlas, const Screen& screen)
{
    const auto found = std::ranges::find_if(atlas.screens, [&](const auto& other) {
        return other->name == screen.name && other->activity == screen.activity;
    });
    return found == atlas.screens.end() ? nullptr : found->get();
}

std::vector<const Screen*> appScreensOf(const Atlas& atlas)
{
    std::vector<const Screen*> screens;
    for (const auto& screen : atlas.screens) {
        if (screen->kind == ScreenKind::App) {
            screens.push_back(screen.get());
        }
    }
    return screens;
}

double percentCovered(const Screen* screen)
{
    return 100 * shareOf(screen->covered, screen->required);
}

QStringList figuresAt(const Atlas& atlas, ChartKind kind, double position)
{
    const auto after = std::ranges::upper_bound(atlas.history, position, {},
                                                [&](const Tally& tally) { return positionOf(kind, tally); });
    const Tally tally = after == atlas.history.begin() ? Tally{} : *std::prev(after);
    const QString time = describeSeconds(secondsOf(tally.deviceTime));
    QStringList lines{CoverageChart::tr("After %n action(s), %1", nullptr, tally.actions)
                          .arg(atlas.simulated ? CoverageChart::tr("%1 (simulated)").arg(time) : time)};
    for (const Measure measure : measuresOf(atlas)) {
        lines << figureOf(measure, tally);
    }
    return lines;
}

} // namespace

CoverageChart::CoverageChart(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->installEventFilter(this);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHints(QCP::phFastPolylines);
    m_plot->axisRect()->setMinimumMargins({8, 10, 22, 4});

    QCPLegend* legend = m_plot->legend;
    m_plot->plotLayout()->addElement(1, 0, legend);
    m_plot->plotLayout()->setRowStretchFactor(1, 0.001);
    m_plot->plotLayout()->setRowSpacing(0);
    legend->setFillOrder(QCPLegend::foColumnsFirst);
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setIconSize(16, 16);
    legend->setRowSpacing(0);
    legend->setMaximumSize(32000, 100); // Or, while empty, it would hold the plot to no width.
    legend->setMargins({10, 2, 4, 6});
    legend->setFont(sceneFont(11));
}

void CoverageChart::setContent(ChartContent content)
{
    m_revealMarked = m_revealMarked || content.marked != m_content.marked;
    m_content = std::move(content);
    m_bars = appScreensOf(*m_content.atlas);
    redrawSoon();
}

void CoverageChart::redrawSoon()
{
    constexpr int mostOften = 120; // Milliseconds.
    if (isVisible() && !std::exchange(m_redrawPending, true)) {
        QTimer::singleShot(mostOften, this, [this] {
            m_redrawPending = false;
            plot(Colours::of(palette()), size());
            m_plot->replot();
        });
    }
}

bool CoverageChart::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) {
        plot(Colours::of(palette()), size());
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
    return QWidget::event(event);
}

bool CoverageChart::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Wheel && m_content.kind == ChartKind::Screens) {
        m_firstBar -= static_cast<QWheelEvent*>(event)->angleDelta().y() / 40.0;
        plot(Colours::of(palette()), size());
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        if (const Screen* screen = screenAt(static_cast<QMouseEvent*>(event)->pos())) {
            emit screenClicked(screen->id);
        }
    }
    return false;
}

void CoverageChart::plot(const Colours& colours, const QSize& size)
{
    const bool bars = m_content.kind == ChartKind::Screens;
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(colours.surface);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis, m_plot->yAxis2}) {
        styleAxis(axis, colours);
    }
    m_plot->xAxis->grid()->setVisible(bars);
    m_plot->yAxis->grid()->setVisible(!bars);
    m_plot->yAxis->setRangeReversed(bars);
    m_plot->yAxis2->setVisible(!bars);
    m_plot->legend->setVisible(!bars);
    m_plot->legend->setTextColor(colours.muted);

    if (bars) {
        plotBars(colours, size);
    } else {
        plotCurves(colours, size);
    }
}

void CoverageChart::plotCurves(const Colours& colours, const QSize& size)
{
    const auto& [kind, atlas, compared, comparedName, marked] = m_content;
    double end = 1;
    double top = 1;
    for (const Atlas* session : {compared.get(), atlas.get()}) {
        if (session == nullptr) {
            continue;
        }
        for (const Measure measure : measuresOf(*session)) {
            const std::vector<QPointF> curve = curveOf(*session, measure, kind);
            const bool own = session == atlas.get();
            addCurve(*m_plot, curve, measure,
                     QPen(colourOf(measure, colours), own ? 2 : 1, own ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap));
            if (own) {
                m_plot->graph()->addToLegend();
            }
            end = std::max(end, curve.back().x());
            if (!isPercentage(measure)) {
                top = std::max(top, std::ranges::max(curve, {}, &QPointF::y).y());
            }
        }
    }
    m_plot->legend->setWrap(size.width() < 540 ? 2 : 5);
    m_plot->legend->setFillOrder(QCPLegend::foColumnsFirst, true);

    const int steps = std::max(2, size.width() / 110);
    const bool overTime = kind == ChartKind::Time;
    setTicks(m_plot->xAxis, overTime ? timeStep(end, steps) : roundStep(end, steps), end,
             overTime ? describeSeconds : countLabel);
    m_plot->xAxis->setRange(0, end);
    const bool simulated = atlas->simulated || (compared && compared->simulated);
    const QString along = !overTime ? tr("Actions") : simulated ? tr("Device time (simulated)") : tr("Device time");
    m_plot->xAxis->setLabel(compared ? tr("%1 · dashed: %2").arg(along, oneLine(comparedName)) : along);

    // Both sides have four steps, so that they share the grid. The slack keeps a line at either end whole.
    const double step = roundStep(top, 4);
    setTicks(m_plot->yAxis, step, 4 * step, countLabel);
    m_plot->yAxis->setRange(-0.04 * step, 4.08 * step);
    setTicks(m_plot->yAxis2, 25, 100, percentLabel);
    m_plot->yAxis2->setRange(-1, 102);
    m_plot->yAxis2->setTickLabelColor(colourOf(Measure::Combinations, colours));
}

void CoverageChart::plotBars(const Colours& colours, const QSize& size)
{
    const int count = int(m_bars.size());
    const int rows = std::max(1, (size.height() - barMargins) / barPitch);
    const auto marked = std::ranges::find(m_bars, m_content.marked, &Screen::id) - m_bars.begin();
    if (std::exchange(m_revealMarked, false) && marked < count) {
        m_firstBar = std::clamp(m_firstBar, double(marked - rows + 1), double(marked));
    }
    m_firstBar = std::clamp(m_firstBar, 0.0, double(std::max(0, count - rows)));
    const int first = qRound(m_firstBar);
    const int last = std::min(count, first + rows);

    const auto addBar = [&](int row, double from, double to, double half, const QColor& colour) {
        auto* bar = new QCPItemRect(m_plot);
        bar->topLeft->setCoords(from, row - half);
        bar->bottomRight->setCoords(to, row + half);
        bar->setPen(Qt::NoPen);
        bar->setBrush(colour);
    };
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (int row = first; row < last; ++row) {
        const double percent = percentCovered(m_bars[row]);
        names->addTick(row, Lettering(m_bars[row]->name, sceneFont(11), size.width() / 3.0).lines.value(0));
        if (row == marked) {
            addBar(row, -1, 101, 0.46, colours.tint(colours.accent, 0.3));
        }
        addBar(row, 0, 100, 0.24, colours.line);
        addBar(row, 0, percent, 0.24, percent < 100 ? colours.accent : colours.success);
        if (const Screen* other = m_content.compared ? namesakeIn(*m_content.compared, *m_bars[row]) : nullptr) {
            addBar(row, percentCovered(other) - 0.5, percentCovered(other) + 0.5, 0.42, colours.text);
        }
    }
    m_plot->yAxis->setTicker(names);
    m_plot->yAxis->setTickLabelColor(colours.text);
    m_plot->yAxis->setRange(first - 0.5, first + rows - 0.5);
    setTicks(m_plot->xAxis, size.width() < 420 ? 50 : 25, 100, percentLabel);
    m_plot->xAxis->setRange(-1, 101);

    QStringList title{tr("Combinations")};
    if (const auto all = std::ssize(appScreensOf(*m_content.atlas)); last - first < all) {
        title << (count < all ? tr("the %1 least covered of %2").arg(count).arg(all)
                              : tr("%1–%2 of %3").arg(first + 1).arg(last).arg(all));
    }
    if (m_content.compared) {
        title << tr("marks: %1").arg(oneLine(m_content.comparedName));
    }
    m_plot->xAxis->setLabel(title.join(" · "));
}

const Screen* CoverageChart::screenAt(const QPoint& point) const
{
    const double row = m_plot->yAxis->pixelToCoord(point.y());
    const bool onBar = m_content.kind == ChartKind::Screens && m_plot->yAxis->range().contains(row) && row > -0.5;
    return onBar && qRound(row) < std::ssize(m_bars) ? m_bars[qRound(row)] : nullptr;
}

QString CoverageChart::textAt(const QPoint& point) const
{
    const auto& [kind, atlas, compared, comparedName, marked] = m_content;
    QStringList lines;
    if (const Screen* screen = screenAt(point)) {
        lines << screen->name << describeCoverage(screen->covered, screen->required);
        if (const Screen* other = compared ? namesakeIn(*compared, *screen) : nullptr) {
            lines << comparedName + ": " + describeCoverage(other->covered, other->required);
        }
    } else if (kind != ChartKind::Screens && m_plot->axisRect()->rect().contains(point)) {
        const double position = m_plot->xAxis->pixelToCoord(point.x() + 2);
        lines = figuresAt(*atlas, kind, position);
        if (compared) {
            lines << QString() << comparedName << figuresAt(*compared, kind, position);
        }
    }
    return lines.join('\n');
}

QByteArray CoverageChart::file(const ChartContent& content, PictureKind kind)
{
    CoverageChart chart;
    chart.setContent(content);
    if (std::ssize(chart.m_bars) > mostBarsInFile) {
        std::ranges::sort(chart.m_bars, {},
                          [](const Screen* screen) { return std::pair(percentCovered(screen), screen->view); });
        chart.m_bars.resize(mostBarsInFile);
    }
    const int barsHeight = barMargins + barPitch * std::max(4, int(chart.m_bars.size()));
    const QSize size(800, content.kind == ChartKind::Screens ? barsHeight : 420);
    chart.m_plot->setLocale(QLocale::c());
    chart.plot(Colours::paper(), size);
    chart.m_plot->setPlottingHint(QCP::phFastPolylines, false);

    // QCustomPlot draws only with a painter of its own, so it is recorded and played into the file.
    QPicture recording;
    QCPPainter recorder(&recording);
    recorder.setMode(QCPPainter::pmVectorized);
    recorder.setMode(QCPPainter::pmNonCosmetic);
    chart.m_plot->toPainter(&recorder, size.width(), size.height());
    recorder.end();

    constexpr QPoint corner(12, 44);
    const Lettering title(tr("Coverage of %1").arg(content.atlas->package), sceneFont(15, true), size.width());
    const auto paint = [&](QPainter& painter) {
        painter.setPen(Colours::paper().text);
        title.paint(painter, {20, 16, 0, 0}, Qt::AlignLeft);
        painter.translate(corner);
        // Playing scales by the ratio of the two resolutions.
        const double scale = double(recording.logicalDpiX()) / painter.device()->logicalDpiX();
        painter.scale(scale, scale);
        painter.drawPicture(0, 0, recording);
    };
    return pictureFile(kind, title.lines.join(' '), {{size + QSize(2 * corner.x(), corner.y() + 8), paint}});
}

} // namespace atlas
