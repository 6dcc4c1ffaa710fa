#include "render/GraphPainter.h"
#include "render/ModelPicture.h"
#include "report/SampleAtlas.h"
#include "support/Test.h"

#include <QPainter>

#include <pugixml.hpp>

using namespace atlas;

class GraphTest : public QObject {
    Q_OBJECT

    static Link::Role roleOf(const Graph& graph, int from, int to)
    {
        return std::ranges::find(graph.links, std::pair(from, to),
                                 [](const Link& link) { return std::pair(link.from, link.to); })
            ->role;
    }

    /// A menu of tabs that all lead to each other.
    static test::AtlasBuilder tabbedApp(int tabs)
    {
        test::AtlasBuilder app;
        app.screen("Menu");
        for (int tab = 1; tab <= tabs; ++tab) {
            app.child(0, QString("Tab %1").arg(tab));
        }
        for (int from = 1; from <= tabs; ++from) {
            for (int to = 0; to <= tabs; ++to) {
                app.link(from, to, QString::number(to));
            }
        }
        return app;
    }

    static bool isUncluttered(const GraphScene& scene)
    {
        const Graph& graph = scene.graph();
        return std::ranges::all_of(graph.screens, [&](int screen) {
            const QRectF inside = scene.box(screen).adjusted(1, 1, -1, -1);
            const auto overlaps = [&](int other) { return other != screen && scene.slot(other).intersects(inside); };
            const auto crosses = [&](const Link& link) {
                return QPainterPathStroker().createStroke(scene.route(link)).intersects(inside);
            };
            return std::ranges::none_of(graph.screens, overlaps) && std::ranges::none_of(graph.links, crosses);
        });
    }

private slots:
    void drawsTheWaysForward()
    {
        const Graph shop = wholeGraph(test::sampleShop().build());
        QCOMPARE(roleOf(shop, 2, 4), Link::Role::Trunk);
        QCOMPARE(roleOf(shop, 3, 4), Link::Role::Cross);
        QCOMPARE(roleOf(shop, 2, 1), Link::Role::Quiet);
        const Graph tabs = wholeGraph(tabbedApp(9).build());
        QCOMPARE(std::ranges::count(tabs.links, Link::Role::Quiet, &Link::role), std::ssize(tabs.links) - 9);
    }

    void neighbourhoodHasWaysInAndOut()
    {
        const Graph around = neighbourhood(test::sampleShop().build(), 4);
        const Spots spots = layOut(around);
        QCOMPARE(spots.size(), 4);
        QCOMPARE((QList{spots["s3"].column, spots["s4"].column, spots["s5"].column, spots["s6"].column}),
                 (QList{0, 0, 1, 2}));
    }

    void newScreensMoveNoOthers()
    {
        test::AtlasBuilder app = test::sampleShop();
        Spots spots = layOut(wholeGraph(app.build()));
        const Spots before = spots;
        for (int added = 0; added < 12; ++added) {
            app.child(added % 5, QString::number(added));
        }
        const Graph grown = wholeGraph(app.build());
        placeNewScreens(grown, spots);
        for (auto each = before.begin(); each != before.end(); ++each) {
            QCOMPARE(spots[each.key()], each.value());
        }
        QCOMPARE(spots.size(), 20);
        QVERIFY(isUncluttered({grown, spots}));
    }

    void linksGoRoundScreens()
    {
        const Graph graph = wholeGraph(tabbedApp(10).build());
        const GraphScene scene(graph, layOut(graph));
        QVERIFY(isUncluttered(scene));
        QVERIFY(scene.bounds().height() < 7 * slotHeight);
    }

    void activitiesDoNotOverlap()
    {
        test::AtlasBuilder app = tabbedApp(6);
        for (int index = 0; Screen & screen : app.screens) {
            screen.activity = QString::number(index++ % 3);
        }
        const Graph graph = wholeGraph(app.build());
        const auto boxes = GraphScene(graph, layOut(graph, {.byActivity = true})).activityBoxes();
        QCOMPARE(boxes.size(), 3U);
        for (int index = 0; index < 3; ++index) {
            QVERIFY(!boxes[index].box.intersects(boxes[(index + 1) % 3].box));
        }
    }

    void aLayoutCanBeStopped()
    {
        test::AtlasBuilder app;
        app.screen("0");
        for (int index = 1; index < 6000; ++index) {
            app.child(index / 6, QString::number(index));
        }
        const std::stop_source stop;
        stop.request_stop();
        const auto failure = test::failureOf([&] { layOut(wholeGraph(app.build()), {.stop = stop.get_token()}); });
        QVERIFY(failure && failure->kind() == Failure::Kind::Interrupted);
    }

    void aPillStandsForItsTransition()
    {
        const Graph graph = wholeGraph(test::sampleShop().build());
        const GraphScene scene(graph, layOut(graph));
        QImage image(8, 8, QImage::Format_RGB32);
        QPainter painter(&image);
        const std::vector<LinkMark> marks = paintGraph(painter, scene, {}, scene.bounds());
        const LinkMark* pill = markAt(marks, {scene.box(6).left() - 40, scene.box(6).center().y() + 7}, 1);
        QVERIFY(pill && pill->screen == 5 && pill->transitions == std::vector{1});
        const LinkMark* badge = markAt(marks, {scene.box(2).center().x(), scene.box(2).top() - 14}, 1);
        QVERIFY(badge && badge->screen == 2 && badge->transitions == std::vector{1});
    }

    void aPictureSpellsOutEveryGuard()
    {
        const auto atlas = test::sampleShop(test::awkwardText).build();
        const ModelPicture picture(atlas, [](ViewId) { return ModelPicture::Look(); }, WireframeText::Words);
        pugi::xml_document svg;
        QVERIFY(svg.load_string(picture.file(PictureKind::Svg)));
        QString text;
        for (const auto& node : svg.select_nodes("//text")) {
            text += node.node().child_value();
        }
        text.remove(' ');
        for (const auto& screen : atlas->screens) {
            for (const Transition& transition : screen->transitions) {
                QString guard = transition.guard.text.simplified().remove(' ').replace('\x01', "␁");
                QVERIFY2(transition.guard.always() || text.contains(guard), qPrintable(guard));
            }
        }
    }

    void refusesAnIllegiblePng()
    {
        QVERIFY(test::failureOf([] { pictureFile(PictureKind::Png, {}, {{{900, 40000}, [](QPainter&) {}}}); }));
    }
};

ATLAS_TEST(GraphTest)
#include "GraphTest.moc"
