#pragma once

#include "base/Clock.h"
#include "render/Graph.h"

#include <QHash>
#include <QPointF>
#include <QSizeF>

#include <map>

namespace atlas {

// Screens stand in columns, with room between the columns for curves and guards.

inline constexpr QSizeF thumbnailSize(68, 112);
inline constexpr double slotHeight = 164; ///< A thumbnail, with its badge above and its bar and name below.
inline constexpr double columnPitch = 232;

struct Spot {
    int column = 0;
    double y = 0;

    QPointF centre() const { return {column * columnPitch, y}; }
    bool operator==(const Spot&) const = default;
};

/// By screen id, which outlives a change of the model's indexes.
using Spots = QHash<QString, Spot>;

/// Where the columns are taken.
class Columns {
public:
    void take(const Spot& spot);

    /// The height nearest to `y` that is at least `clearance` from the centre of every screen of the column.
    double nearestFree(int column, double y, double clearance) const;

private:
    std::map<int, std::vector<double>> m_taken; ///< Sorted.
};

/// Puts each screen that has no spot beside its parent, moving no other, and forgets screens that have gone.
void placeNewScreens(const Graph& graph, Spots& spots);

struct LayoutOptions {
    bool byActivity = false;
    Duration limit = std::chrono::seconds(5);
    std::stop_token stop;
};

/// Has droidatlas-layout arrange the graph. Blocks, on any thread; throws Failure.
Spots layOut(const Graph& graph, const LayoutOptions& options = {});

} // namespace atlas
