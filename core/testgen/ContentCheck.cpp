#include "testgen/ContentCheck.h"

#include "base/Text.h"
#include "screen/Locate.h"
#include "testgen/Rows.h"

#include <algorithm>

namespace atlas {

void ContentCheck::begin(const TestStep& step, const Page& acted)
{
    m_expected = &step.expected;
    m_rowLabel = step.expected.showsRow && step.action >= 0
                     ? labelOn(acted, widgetsOf(m_suite.screens[step.screen].actions), step.action)
                     : QString();
}

QStringList ContentCheck::faults(const Tree& tree) const
{
    QStringList found;
    if (!m_rowLabel.isEmpty() && std::ranges::count(tree.nodes, m_rowLabel, &Node::text) == 0) {
        found << tr("not showing “%1”").arg(m_rowLabel);
    }
    if (m_expected->holds.empty() && m_expected->rows.empty()) {
        return found;
    }
    const Page page = readPage(tree);
    for (const auto& [input, value] : m_expected->holds) {
        const std::vector<Input> known = widgetsOf(m_suite.screens[m_expected->screen].inputs);
        if (const int index = locateInputs(known, page)[input]; index >= 0 && page.inputs[index].value != value) {
            found << tr("with %1 as “%2”").arg(displayName(known[input].locator), page.inputs[index].value);
        }
    }
    for (const auto& [list, gain] : m_expected->rows) {

        const std::optional<int> now = countRows(tree, page, list);
        if (gain && now && m_rows.contains(list) && *now - m_rows.at(list) != *gain) {
            found << describeGain(*now - m_rows.at(list));
        }
    }
    return found;
}

void ContentCheck::accept(const Tree& tree)
{
    for (const auto& [list, gain] : m_expected->rows) {
        m_rows.erase(list);
        if (const std::optional<int> count = countRows(tree, readPage(tree), list)) {
            m_rows[list] = *count;
        }
    }
}

} // namespace atlas
