#include "report/HtmlReport.h"

#include "base/Files.h"
#include "base/Text.h"
#include "report/CodeReport.h"
#include "report/Curves.h"
#include "report/ModelJson.h"
#include "report/Wording.h"

namespace atlas {
namespace {

/// Markup. A QString converts to one only by being escaped, so an app's text cannot become markup by an oversight.
class Html {
public:
    Html() = default;
    Html(const QString& text) : m_markup(printable(text).toHtmlEscaped()) {}

    /// Fills %1, %2... of a pattern. Attribute values in it must have double quotes.
    template <typename... Parts>
    static Html of(const char* pattern, const Parts&... parts)
    {
        Html html;
        html.m_markup = QString(pattern).arg(Html(parts).m_markup...);
        return html;
    }

    Html& operator+=(const Html& more)
    {
        m_markup += more.m_markup;
        return *this;
    }

    bool isEmpty() const { return m_markup.isEmpty(); }
    QByteArray toUtf8() const { return m_markup.toUtf8(); }

private:
    QString m_markup;
};

QString decimal(double number)
{
    return QString::number(number, 'g', 6);
}

QString dataUrl(const char* type, const QByteArray& bytes)
{
    return QString("data:%1;base64,%2").arg(type, bytes.toBase64());
}

Html htmlRow(std::initializer_list<Html> cells)
{
    Html row;
    for (const Html& cell : cells) {
        row += Html::of("<td>%1</td>", cell);
    }
    return Html::of("<tr>%1</tr>\n", row);
}

Html htmlTable(const QStringList& headers, const Html& rows)
{
    Html head;
    for (const QString& header : headers) {
        head += Html::of("<th>%1</th>", header);
    }
    return rows.isEmpty() ? Html()
                          : Html::of("<table><thead><tr>%1</tr></thead><tbody>\n%2</tbody></table>", head, rows);
}

Html remark(const QString& text)
{
    return Html::of(R"(<p class="muted">%1</p>)", text);
}

Html screenLink(const Atlas& atlas, int index)
{
    return index < 0 ? Html()
                     : Html::of(R"(<a href="#%1">%2</a>)", atlas.screens[index]->id, atlas.screens[index]->name);
}

Html graphSection(const Atlas& atlas, const ReportPictures& pictures)
{
    const QSizeF& size = pictures.graphSize;
    Html links;
    for (int index = 0; const QRectF& box : pictures.boxes) {
        const Screen& screen = *atlas.screens[index++];
        links += Html::of(R"(<a href="#%1"><title>%2</title><rect x="%3" y="%4" width="%5" height="%6" rx="6"/></a>)",
                          screen.id, screen.name, decimal(box.x()), decimal(box.y()), decimal(box.width()),
                          decimal(box.height()));
    }
    return Html::of(
        R"(%1<input type="checkbox" id="actual"> <label for="actual">%2</label>
<div class="card graph"><svg viewBox="0 0 %3 %4" width="%3" height="%4"><image href="%5" width="%3" height="%4"/>%6</svg></div>)",
        remark(tr("The graph shows the main ways between screens. Click a screen for all of its transitions.")),
        tr("Actual size"), decimal(size.width()), decimal(size.height()), dataUrl("image/svg+xml", pictures.graph),
        links);
}

Html crashSection(const Atlas& atlas)
{
    Html cards;
    for (const CrashGroup& group : atlas.crashes) {
        Html steps;
        for (const Instruction& step : group.steps) {
            steps += Html::of("<li>%1</li>", describe(step));
        }
        cards += Html::of(R"(<article class="card"><h3 class="danger">%1</h3><p>%2</p><p class="muted">%3 · %4 %5</p>
<ol>%6</ol><details><summary>%7</summary><pre>%8</pre></details></article>)",
                          group.crash.exception, group.crash.message,
                          group.screen < 0 ? Html(tr("At launch")) : screenLink(atlas, group.screen),
                          tr("Seen %n time(s).", nullptr, group.count), describeReplays(group), steps, tr("Stack"),
                          group.crash.stack);
    }
    return cards.isEmpty() ? remark(tr("No crash or hang was seen.")) : cards;
}

/// A small chart for each measure, over device time.
Html coverageSection(const Atlas& atlas)
{
    Html charts;
    const Tally present = presentTally(atlas);
    for (const Measure measure : measuresOf(atlas)) {
        const std::vector<QPointF> curve = curveOf(atlas, measure, ChartKind::Time);
        const bool share = isPercentage(measure);
        const double top = share ? 100 : std::max(1.0, std::ranges::max(curve, {}, &QPointF::y).y());
        QStringList points;
        for (const QPointF& point : curve) {
            points << decimal(100 * point.x() / std::max(1.0, curve.back().x())) + ',' +
                          decimal(100 - 100 * point.y() / top);
        }
        charts += Html::of(R"(<figure class="card"><figcaption><b>%1</b> %2</figcaption>
<svg viewBox="0 -2 100 104" preserveAspectRatio="none" role="img" aria-label="%2"><polyline points="%3"/></svg>
<div class="muted"><span>0</span><span>%4</span></div></figure>)",
                           QString::number(qint64(valueOf(measure, present))) + (share ? "%" : ""), titleOf(measure),
                           points.join(' '), describeSeconds(curve.back().x()));
    }
    return Html::of(R"(%1<div class="charts">%2</div>)",
                    remark(atlas.simulated ? tr("Over simulated device time.") : tr("Over device time.")), charts);
}

Html codeOutline(const CodeNode& node)
{
    if (node.children.empty()) {
        const Html mark =
            Html::of(R"(<span class="pill %1">%2</span>)", QString(node.covered > 0 ? "confirmed" : "warning"),
                     node.covered > 0 ? tr("reached") : tr("not reached"));
        return Html::of("<li>%1 %2</li>\n", node.name, mark);
    }
    Html children;
    for (const CodeNode& child : node.children) {
        children += codeOutline(child);
    }
    return Html::of(R"(<li><details><summary>%1 <span class="muted">%2</span></summary><ul>%3</ul></details></li>)",
                    node.name, describeShare(node), children);
}

Html codeSection(const Atlas& atlas)
{
    return Html::of(R"(%1<div class="card"><ul class="outline">%2%3</ul></div>)", remark(describeAppCoverage(atlas)),
                    codeOutline(activitiesOf(atlas)),
                    atlas.code.methods.empty() ? Html() : codeOutline(codeTreeOf(atlas)));
}

Html gapSection(const Atlas& atlas)
{
    Html rows;
    for (const Gap& gap : atlas.gaps) {
        rows += htmlRow({screenLink(atlas, gap.screen), gap.text, gap.remedy});
    }
    return rows.isEmpty()
               ? remark(tr("Nothing was held back or left undone."))
               : Html::of(R"(<div class="card">%1</div>)", htmlTable({tr("Screen"), tr("What"), tr("Remedy")}, rows));
}

Html inputTable(const Screen& screen)
{
    Html rows;
    for (const ScreenInput& input : screen.inputs) {
        Html classes;
        for (const InputClass& each : input.classes) {
            classes += Html::of(R"(<span class="pill %1" title="%2">%3</span> )", QString(each.valid ? "" : "warning"),
                                shownValues(each).mid(0, 10).join('\n'), each.name);
        }
        rows += htmlRow({displayName(input.widget.locator),
                         input.domain.isEmpty() ? nameOf(input.widget.kind) : input.domain,
                         input.heldBack ? Html(tr("held back")) : classes});
    }
    return htmlTable({tr("Input"), tr("Domain"), tr("Classes")}, rows);
}

Html transitionTable(const Atlas& atlas, const Screen& screen)
{
    Html rows;
    for (const Transition& transition : screen.transitions) {
        const TransitionGuard& guard = transition.guard;
        const Html status = guard.always() && guard.status != GuardStatus::Unexplained
                                ? Html()
                                : Html::of(R"(<span class="pill %1" title="%2">%3</span>)", nameOf(guard.status),
                                           describeEvidence(guard), describeStatus(guard));
        const Screen& to = *atlas.screens[transition.to];
        const Html outcome = describeOutcome(atlas, screen, transition);
        rows += htmlRow({describe(screen.actions[transition.action].widget), Html::of("%1 %2", guard.text, status),
                         &to == &screen ? outcome : Html::of(R"(<a href="#%1">%2</a>)", to.id, outcome)});
    }
    return htmlTable({tr("Action"), tr("Guard"), tr("Outcome")}, rows);
}

Html screenSection(const Atlas& atlas, const ReportPictures& pictures)
{
    Html cards;
    for (int index = 0; const auto& screen : atlas.screens) {
        const QByteArray& jpeg = pictures.screens[index++];
        const Html picture =
            jpeg.isEmpty() ? Html() : Html::of(R"(<img src="%1" alt="">)", dataUrl("image/jpeg", jpeg));
        Html detail = screen->kind == ScreenKind::Crash ? tr("A crash.") : tr("Outside the app.");
        if (screen->kind == ScreenKind::App) {
            detail = Html::of(R"(<progress value="%1"></progress> %2 · %3)",
                              decimal(shareOf(screen->covered, screen->required)),
                              describeCoverage(screen->covered, screen->required), screen->activity);
        }
        cards +=
            Html::of(R"(<article class="card screen" id="%1">%2<div><h3>%3 <span class="muted">%1</span></h3>
<p class="muted">%4</p>%5%6</div></article>)",
                     screen->id, picture, screen->name, detail, inputTable(*screen), transitionTable(atlas, *screen));
    }
    return cards;
}

} // namespace

QByteArray htmlReportOf(const Atlas& atlas, const ReportPictures& pictures, bool withContent)
{
    Html navigation;
    Html sections;
    const auto add = [&](const QString& id, const QString& title, const Html& body) {
        navigation += Html::of(R"(<a href="#%1">%2</a>)", id, title);
        sections += Html::of("<section id=\"%1\"><h2>%2</h2>\n%3</section>\n", id, title, body);
    };
    add("graph", tr("Graph"), graphSection(atlas, pictures));
    add("crashes", tr("Crashes (%1)").arg(atlas.crashes.size()), crashSection(atlas));
    add("coverage", tr("Coverage"), coverageSection(atlas));
    if (atlas.code.inventory) {
        add("code", tr("Activities and code"), codeSection(atlas));
    }
    add("gaps", tr("Not reached (%1)").arg(atlas.gaps.size()), gapSection(atlas));
    add("screens", tr("Screens and guards"), screenSection(atlas, pictures));

    const QString origin = withContent ? tr("From a physical phone. It may show personal content.")
                                       : tr("From a physical phone. Screenshots and on-screen content are left out.");
    const Html notice = atlas.physical ? Html::of(R"(<p class="pill warning">%1</p>)", origin) : Html();
    return R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>)" + readFile(":/report/report.css") +
           Html::of(R"(</style><title>%1 · droidatlas</title></head>
<body><header><h1>%1</h1>%2%3</header><nav>%4</nav><main>
%5</main></body></html>
)",
                    atlas.package, remark(summaryOf(atlas)), notice, navigation, sections)
               .toUtf8();
}

} // namespace atlas
