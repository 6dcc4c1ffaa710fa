#include "model/ScreenSorter.h"

#include "base/Hash.h"

namespace atlas {

std::uint64_t widgetsHash(const Page& page)
{
    Hash hash;
    for (const Input& input : page.inputs) {
        hash.add(input.locator.key).add(input.options.size());
    }
    for (const Action& action : page.actions) {
        hash.add(action.locator.key).add(action.enabled ? 1 : 0);
    }
    return hash.value();
}

ScreenSorter::ScreenSorter(const Setup& setup, ViewSource& views)
    : m_views(views), m_identifier(makeIdentifier(setup.identity, setup.similarity))
{
    for (const Verdict& verdict : setup.verdicts) {
        if (verdict.kind == Verdict::Kind::Split) {
            m_splits.insert(verdict.view);
        } else if (verdict.kind == Verdict::Kind::Merge) {
            const ViewId kept = m_mergeGroups.try_emplace(verdict.other, verdict.other).first->second;
            const ViewId replaced = m_mergeGroups.try_emplace(verdict.view, verdict.view).first->second;
            for (auto& [view, group] : m_mergeGroups) {
                group = group == replaced ? kept : group;
            }
        }
    }
}

ScreenSorter::Placement ScreenSorter::place(ViewId id, int knownScreen)
{
    if (const auto sameShape = m_screenOfShape.find(m_views.shape(id)); sameShape != m_screenOfShape.end()) {
        const int screen = knownScreen >= 0 ? knownScreen : sameShape->second;
        if (m_shapesRead.contains({sameShape->first, screen})) {
            m_screenOfView.try_emplace(id, screen);
            return {.screen = screen};
        }
    }
    View view = m_views.view(id);
    Placement placement;
    if (view.foreground == Foreground::App) {
        placement = placeApp(id, std::move(view), knownScreen);
    } else {
        const bool unreadable = view.foreground == Foreground::Unreadable;
        placement = placeNamed(unreadable ? "unreadable " + view.activity : "app " + view.package);
        placement.view = std::move(view);
    }
    m_screenOfView.try_emplace(id, placement.screen);
    return placement;
}

ScreenSorter::Placement ScreenSorter::placeNamed(const QString& name)
{
    Placement placement{.screen = m_screenOfName.value(name, -1)};
    if (placement.screen < 0) {
        placement.screen = m_screenOfName[name] = open(placement, nextId());
    }
    return placement;
}

int ScreenSorter::screenOf(ViewId id) const
{
    const auto found = m_screenOfView.find(id);
    return found == m_screenOfView.end() ? -1 : found->second;
}

ScreenSorter::Placement ScreenSorter::placeApp(ViewId id, View view, int knownScreen)
{
    auto page = std::make_shared<const Page>(readPage(view.tree));
    const Sighting sighting{view.tree, *page, view.activity, view.backStack};
    const std::uint64_t shape =
        Hash().add(m_identifier->fingerprint(sighting)).add(widgetsHash(*page)).add(page->title).value() | 1U;
    m_views.rememberShape(id, shape);

    Placement placement;
    const auto [sameShape, isNewShape] = m_screenOfShape.try_emplace(shape, 0);
    if (isNewShape) {
        sameShape->second = screenOfCluster(m_identifier->identify(sighting), id, knownScreen, placement);
    }
    placement.screen = knownScreen >= 0 && placement.newId.isEmpty() ? knownScreen : sameShape->second;
    if (m_shapesRead.emplace(shape, placement.screen).second) {
        placement.view = std::move(view);
        placement.page = std::move(page);
    }
    return placement;
}

int ScreenSorter::screenOfCluster(int cluster, ViewId id, int knownScreen, Placement& placement)
{
    const auto group = m_mergeGroups.find(id);
    const auto merged = group == m_mergeGroups.end() ? m_screenOfGroup.end() : m_screenOfGroup.find(group->second);
    const bool isNew = cluster == std::ssize(m_screenOfCluster);
    int screen = isNew ? knownScreen : m_screenOfCluster[cluster];
    // A merged screen uses up its number and a split one takes none, so that the others keep their ids.
    QString ownId = screen < 0 ? nextId() : QString();
    if (ownId.isEmpty() && m_splits.contains(id)) {
        ownId = m_ids[screen] + '.' + QString::number(static_cast<qint64>(id));
    }
    if (merged != m_screenOfGroup.end()) {
        screen = merged->second;
    } else if (!ownId.isEmpty()) {
        screen = open(placement, ownId);
    }
    if (group != m_mergeGroups.end()) {
        m_screenOfGroup.try_emplace(group->second, screen);
    }
    if (isNew) {
        m_screenOfCluster.push_back(screen);
    }
    return screen;
}

int ScreenSorter::open(Placement& placement, QString id)
{
    m_ids << id;
    placement.newId = std::move(id);
    return static_cast<int>(m_ids.size()) - 1;
}

QString ScreenSorter::nextId()
{
    return 's' + QString::number(++m_lastNumber);
}

} // namespace atlas
