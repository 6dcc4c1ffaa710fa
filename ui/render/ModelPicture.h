#pragma once

#include "render/GraphScene.h"
#include "render/PictureFile.h"
#include "report/HtmlReport.h"

#include <QImage>

#include <map>

namespace atlas {

class Archive;

/// The model for export, on any thread. Making one runs Graphviz, so it blocks and may throw Failure.
class ModelPicture {
public:
    /// With no `content`, screens are wireframes without their words.
    ModelPicture(std::shared_ptr<const Atlas> atlas, const Archive& archive, bool content);

    /// The graph, and after it every transition with its whole guard.
    QByteArray file(PictureKind kind) const;

    ReportPictures forReport() const;

private:
    struct Portrait {
        QImage thumbnail;
        QByteArray jpeg; ///< Larger, for a report.
    };

    void drawPortraits(const Archive& archive, bool content);
    const Portrait& portraitOf(const Screen& screen) const { return m_portraits.at(screen.view); }
    Sheet graphSheet() const;
    Sheet headedSheet() const;

    GraphScene m_scene;
    std::map<ViewId, Portrait> m_portraits;
};

} // namespace atlas
