#include "testgen/Recogniser.h"

#include <algorithm>

namespace atlas {

Recogniser::Recogniser(const std::vector<SuiteScreen>& screens)
{
    for (int index = 0; index < std::ssize(screens); ++index) {
        for (const View& look : screens[index].looks) {
            std::vector<int>& known = m_screensOfCluster[clusterOf(look)];
            if (std::ranges::count(known, index) == 0) {
                known.push_back(index);
            }
        }
        if (screens[index].unreadable) {
            m_unreadableOfActivity[screens[index].activity].push_back(index);
        }
    }
}

std::vector<int> Recogniser::screensOf(const View& view)
{
    if (view.foreground != Foreground::App && view.foreground != Foreground::Unreadable) {
        return {};
    }
    // What one driver cannot read, another may.
    std::vector<int> screens =
        view.foreground == Foreground::App ? m_screensOfCluster[clusterOf(view)] : std::vector<int>();
    return screens.empty() ? m_unreadableOfActivity[view.activity] : screens;
}

int Recogniser::clusterOf(const View& view)
{
    const Page page = readPage(view.tree);
    return m_identifier->identify({view.tree, page, view.activity});
}

} // namespace atlas
