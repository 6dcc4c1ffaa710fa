#pragma once

#include "model/Atlas.h"

#include <QRectF>

namespace atlas {

/// What the report cannot draw for itself. The lists have an entry for each screen.
struct ReportPictures {
    QByteArray graph; ///< SVG.
    QSizeF graphSize;
    std::vector<QRectF> boxes;       ///< Where each screen is in the graph.
    std::vector<QByteArray> screens; ///< JPEG; empty where there is none.
};

/// One page that loads nothing and runs no script. `withContent` only chooses what it says about a physical phone.
QByteArray htmlReportOf(const Atlas& atlas, const ReportPictures& pictures, bool withContent);

} // namespace atlas
