#pragma once

#include "render/GraphScene.h"
#include "render/PictureFile.h"
#include "report/HtmlReport.h"

#include <QImage>

namespace atlas {

/// The model for export, on any thread. Making one runs Graphviz, so it blocks and may throw Failure.
class ModelPicture {
public:
    /// Returns null for a screen with no picture.
    using Thumbnails = std::function<QImage(const Screen&, const QSize&)>;

    ModelPicture(std::shared_ptr<const Atlas> atlas, Thumbnails thumbnails);

    /// The graph, and after it every transition with its whole guard.
    QByteArray file(PictureKind kind) const;

    ReportPictures forReport() const;

private:
    Sheet graphSheet() const;
    Sheet headedSheet() const;

    GraphScene m_scene;
    Thumbnails m_thumbnails;
};

} // namespace atlas
