#include "render/ModelPicture.h"

#include "base/Text.h"
#include "base/Threads.h"
#include "render/GraphPainter.h"
#include "render/Lettering.h"
#include "render/Thumbnail.h"
#include "report/Wording.h"

#include <QBuffer>
#include <QPainter>

namespace atlas {
namespace {

constexpr double pageMargin = 32;
constexpr double listWidth = 350;
constexpr double listGap = 20;
constexpr QSizeF landscapeA4(1123, 794);

/// Lines of the list that stay together.
struct Paragraph {
    struct Run {
        Lettering lettering;
        QColor colour;
        double indent = 0;
    };

    void add(const QString& text, const QFont& font, const QColor& colour, double indent = 0)
    {
        constexpr int mostLines = 40; // What fits on a page.
        runs.push_back({Lettering(text, font, listWidth - indent, mostLines), colour, indent});
        height += runs.back().lettering.size.height();
    }

    void paint(QPainter& painter, QPointF at) const
    {
        for (const Run& run : runs) {
            painter.setPen(run.colour);
            run.lettering.paint(painter, QRectF(at + QPointF(run.indent, 0), run.lettering.size), Qt::AlignLeft);
            at.ry() += run.lettering.size.height();
        }
    }

    std::vector<Run> runs;
    double height = 0;
    QString screen; ///< To repeat at the top of a column.
    bool heading = false;
};

Paragraph headingOf(const QString& text)
{
    Paragraph paragraph{.heading = true};
    paragraph.add(text.left(200), sceneFont(13, true), Colours::paper().text);
    paragraph.height += 4;
    return paragraph;
}

std::vector<Paragraph> transitionList(const Atlas& atlas)
{
    const Colours colours = Colours::paper();
    std::vector<Paragraph> list;
    for (const auto& screen : atlas.screens) {
        if (!screen->transitions.empty()) {
            list.push_back(headingOf(screen->name));
        }
        for (const Transition& transition : screen->transitions) {
            Paragraph paragraph{.height = 4, .screen = screen->name};
            paragraph.add(describe(screen->actions[transition.action].widget) + " → " +
                              describeOutcome(atlas, *screen, transition),
                          sceneFont(11), colours.text);
            if (!transition.guard.always() || transition.guard.status == GuardStatus::Unexplained) {
                paragraph.add(describeGuard(transition.guard), sceneFont(11), guardColour(atlas, transition, colours),
                              14);
            }
            list.push_back(std::move(paragraph));
        }
    }
    return list;
}

/// Flows the paragraphs into columns, and the columns into as many sheets as they need.
std::vector<Sheet> flow(const std::vector<Paragraph>& list, const QSizeF& size)
{
    constexpr double headingGap = 12;
    std::vector<std::vector<std::pair<QPointF, Paragraph>>> pages;
    QPointF at(size.width(), size.height());
    for (const Paragraph& paragraph : list) {
        at.ry() += paragraph.heading ? headingGap : 0;
        const double needed = paragraph.height + (paragraph.heading ? (&paragraph + 1)->height : 0);
        if (at.y() + needed > size.height() - pageMargin) {
            at = {at.x() + listWidth + listGap, pageMargin};
            if (at.x() + listWidth > size.width()) {
                pages.emplace_back();
                at.setX(pageMargin / 2);
            }
            if (!paragraph.heading) {
                at.ry() +=
                    pages.back().emplace_back(at, headingOf(tr("%1, continued").arg(paragraph.screen))).second.height;
            }
        }
        pages.back().emplace_back(at, paragraph);
        at.ry() += paragraph.height;
    }
    std::vector<Sheet> sheets;
    sheets.reserve(pages.size());
    for (auto& page : pages) {
        sheets.push_back({size, [page = std::move(page)](QPainter& painter) {
                              for (const auto& [corner, paragraph] : page) {
                                  paragraph.paint(painter, corner);
                              }
                          }});
    }
    return sheets;
}

/// One sheet about as wide as `width`, and no taller than it need be.
std::vector<Sheet> flowUnder(const std::vector<Paragraph>& list, double width)
{
    double total = 0;
    for (const Paragraph& paragraph : list) {
        total += paragraph.height;
    }
    const double pitch = listWidth + listGap;
    const double columns = std::max({3.0, std::floor(width / pitch), std::floor(std::sqrt(total / pitch))});
    QSizeF size(pageMargin + columns * pitch, total / columns + 2 * pageMargin);
    std::vector<Sheet> sheets;
    do {
        size.rheight() *= 1.06;
        sheets = flow(list, size);
    } while (sheets.size() > 1);
    return sheets;
}

} // namespace

ModelPicture::ModelPicture(std::shared_ptr<const Atlas> atlas, const Looks& looks, WireframeText text)
{
    Graph graph = wholeGraph(std::move(atlas));
    const Spots spots = layOut(graph, {.limit = std::chrono::minutes(2)});
    m_scene = GraphScene(std::move(graph), spots);
    drawPortraits(looks, text);
}

// Decoding the screenshots is most of an export's work, so each is decoded once, on every core.
void ModelPicture::drawPortraits(const Looks& looks, WireframeText text)
{
    Workers painters;
    for (const auto& screen : m_scene.atlas().screens) {
        const auto [entry, isNew] = m_portraits.try_emplace(screen->view);
        if (!isNew || screen->kind != ScreenKind::App || screen->view == ViewId::None) {
            continue;
        }
        const auto paint = [&portrait = entry->second, text, look = looks(screen->view)] {
            const QImage photo = QImage::fromData(look.screenshot, "PNG");
            portrait.thumbnail = makeThumbnail(photo, look.tree, thumbnailSize.toSize() * 2, Colours::paper(), text);
            QBuffer jpeg(&portrait.jpeg);
            makeThumbnail(photo, look.tree, {270, 540}, Colours::paper(), text).save(&jpeg, "JPEG", 85);
        };
        // Nothing is queued, so that the screenshots are never all in memory.
        painters.share(paint);
    }
}

Sheet ModelPicture::graphSheet() const
{
    const QRectF bounds = m_scene.bounds();
    return {bounds.size(), [this, bounds](QPainter& painter) {
                const auto thumbnail = [this](const Screen& screen) { return portraitOf(screen).thumbnail; };
                painter.translate(-bounds.topLeft());
                paintGraph(painter, m_scene, {.guardLines = 5, .thumbnail = thumbnail}, bounds);
            }};
}

Sheet ModelPicture::headedSheet() const
{
    const Sheet graph = graphSheet();
    const double width = std::max(graph.size.width(), landscapeA4.width());
    const double textWidth = width - pageMargin;
    const Lettering title(m_scene.atlas().package, sceneFont(20, true), textWidth);
    const Lettering summary(summaryOf(m_scene.atlas()), sceneFont(12), textWidth);
    const Lettering note(
        tr("The graph shows the main ways between screens. Every transition and guard is in the list after it."),
        sceneFont(12), textWidth);
    constexpr double headHeight = 88;
    return {{width, graph.size.height() + headHeight}, [=](QPainter& painter) {
                painter.setPen(Colours::paper().text);
                title.paint(painter, {pageMargin / 2, 16, 0, 0}, Qt::AlignLeft);
                painter.setPen(Colours::paper().muted);
                summary.paint(painter, {pageMargin / 2, 46, 0, 0}, Qt::AlignLeft);
                note.paint(painter, {pageMargin / 2, 64, 0, 0}, Qt::AlignLeft);
                painter.translate(0, headHeight);
                graph.paint(painter);
            }};
}

QByteArray ModelPicture::file(PictureKind kind) const
{
    const std::vector<Paragraph> list = transitionList(m_scene.atlas());
    const Sheet graph = headedSheet();
    std::vector<Sheet> sheets =
        kind == PictureKind::Pdf ? flow(list, landscapeA4) : flowUnder(list, graph.size.width());
    sheets.insert(sheets.begin(), graph);
    return pictureFile(kind, m_scene.atlas().package, sheets);
}

ReportPictures ModelPicture::forReport() const
{
    const QRectF bounds = m_scene.bounds();
    ReportPictures pictures{.graph = pictureFile(PictureKind::Svg, m_scene.atlas().package, {graphSheet()}),
                            .graphSize = bounds.size()};
    for (const int screen : m_scene.graph().screens) {
        pictures.boxes.push_back(m_scene.box(screen).translated(-bounds.topLeft()));
        pictures.screens.push_back(portraitOf(m_scene.graph().screen(screen)).jpeg);
    }
    return pictures;
}

} // namespace atlas
