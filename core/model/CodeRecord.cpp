#include "model/CodeRecord.h"

#include "apk/Inventory.h"

#include <algorithm>

namespace atlas {

void CodeRecord::add(const Step& step)
{
    if (step.inventory && (inventory() == nullptr || *step.inventory != *inventory())) {
        m_coverage = {.inventory = step.inventory, .methods = std::vector<bool>(step.inventory->methods.size())};
        m_build = step.inventory->build();
        m_coveredMethods = 0;
    }
    const int before = m_coveredMethods;
    for (const int method : methodsOf(step)) {
        if (!m_coverage.methods[method]) {
            m_coverage.methods[method] = true;
            ++m_coveredMethods;
            // An activity that only passes the user on is never seen, but its onCreate runs.
            if (const AppMethod& ran = inventory()->methods[method]; ran.name == u"onCreate") {
                see(ran.className);
            }
        }
    }
    m_coverage.lostLines += step.hits.lostLines;
    m_ranNewCode.push_back(m_coveredMethods > before);
}

int CodeRecord::allMethods() const
{
    return inventory() == nullptr ? 0 : static_cast<int>(inventory()->methods.size()) + inventory()->unwatchedMethods;
}

std::vector<int> CodeRecord::methodsOf(const Step& step) const
{
    std::vector<int> methods;
    std::ranges::copy_if(step.hits.methods, std::back_inserter(methods), [&](int method) {
        return step.hits.build == m_build && method >= 0 && method < std::ssize(m_coverage.methods);
    });
    return methods;
}

double CodeRecord::promise(std::span<const int> steps) const
{
    constexpr std::size_t mostRecent = 4;
    const auto recent = steps.last(m_coverage.methods.empty() ? 0 : std::min(steps.size(), mostRecent));
    const auto fruitful = std::ranges::count_if(recent, [&](int step) -> bool { return m_ranNewCode[step]; });
    return static_cast<double>(1 + fruitful) / static_cast<double>(1 + recent.size());
}

AppCoverage CodeRecord::coverage() const
{
    AppCoverage coverage = m_coverage;
    if (inventory() != nullptr) {
        const auto wasSeen = [&](const QString& name) { return m_activities.contains(name); };
        for (const DeclaredActivity& activity : inventory()->activities) {
            coverage.activities.push_back(wasSeen(activity.name) || std::ranges::any_of(activity.aliases, wasSeen));
        }
    }
    return coverage;
}

} // namespace atlas
