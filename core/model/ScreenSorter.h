#pragma once

#include "model/Setup.h"

#include <QHash>

#include <map>
#include <set>
#include <unordered_map>

namespace atlas {

/// Equal for pages that offer the same widgets.
std::uint64_t widgetsHash(const Page& page);

/// Decides which screen each view shows, by the identity rule and the user's merges and splits.
class ScreenSorter {
public:
    struct Placement {
        int screen = 0;
        QString newId; ///< Set when the view is the first of its screen, which then has the next index.
        /// Set when the view may show the screen something new.
        std::optional<View> view;
        std::shared_ptr<const Page> page;
    };

    ScreenSorter(const Setup& setup, ViewSource& views);

    /// `knownScreen` is given where the steps prove which screen it is, as after a scroll.
    Placement place(ViewId id, int knownScreen = -1);

    /// For a screen that is known by a name, not by a tree.
    Placement placeNamed(const QString& name);

    /// -1 for a view that has not been placed.
    int screenOf(ViewId id) const;

private:
    Placement placeApp(ViewId id, View view, int knownScreen);
    int screenOfCluster(int cluster, ViewId id, int knownScreen, Placement& placement);
    int open(Placement& placement, QString id);
    QString nextId();

    ViewSource& m_views;
    std::unique_ptr<ScreenIdentifier> m_identifier;
    std::set<ViewId> m_splits;
    std::map<ViewId, ViewId> m_mergeGroups; ///< Each merged view, and the one that names its group.
    std::map<ViewId, int> m_screenOfGroup;

    std::unordered_map<ViewId, int> m_screenOfView;
    std::unordered_map<std::uint64_t, int> m_screenOfShape;
    std::set<std::pair<std::uint64_t, int>> m_shapesRead;
    std::vector<int> m_screenOfCluster;
    QHash<QString, int> m_screenOfName;
    QStringList m_ids;
    int m_lastNumber = 0;
};

} // namespace atlas
