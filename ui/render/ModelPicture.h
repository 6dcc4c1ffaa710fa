#pragma once

#include "render/GraphScene.h"
#include "render/PictureFile.h"
#include "render/Wireframe.h"
#include "report/HtmlReport.h"

#include <QImage>

#include <map>

namespace atlas {

/// The model for export, on any thread. Making one runs Graphviz, so it blocks and may throw Failure.
class ModelPicture {
public:
    struct Look {
        QByteArray screenshot; ///< Empty for a wireframe.
        Tree tree;
    };
    using Looks = std::function<Look(ViewId)>;

    ModelPicture(std::shared_ptr<const Atlas> atlas, const Looks& looks, WireframeText text);

    /// The graph, and after it every transition with its whole guard.
    QByteArray file(PictureKind kind) const;

    ReportPictures forReport() const;

private:
    struct Portrait {
        QImage thumbnail;
        QByteArray jpeg; ///< Larger, for a report.
    };

    void drawPortraits(const Looks& looks, WireframeText text);
    const Portrait& portraitOf(const Screen& screen) const { return m_portraits.at(screen.view); }
    Sheet graphSheet() const;
    Sheet headedSheet() const;

    GraphScene m_scene;
    std::map<ViewId, Portrait> m_portraits;
};

} // namespace atlas
