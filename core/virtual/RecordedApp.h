#pragma once

#include "virtual/App.h"

#include <memory>

class QJsonObject;

namespace atlas::virt {

/// Replays a recorded crawl: `graph` is the graph.json at `path`. An action that was never recorded changes nothing.
std::unique_ptr<App> readRecordedApp(const QJsonObject& graph, const QString& path);

} // namespace atlas::virt
