#include "testgen/Scrubbing.h"

#include "screen/Identity.h"

#include <algorithm>
#include <set>

namespace atlas {
namespace {

/// Blanks what a person's phone shows, as far as the screen is recognised and operated without it.
class Scrubber {
public:
    explicit Scrubber(View& view) : m_view(view), m_essence(essence()) {}

    void scrub(std::span<Node> nodes)
    {
        const std::vector<Node> kept(nodes.begin(), nodes.end());
        for (Node& node : nodes) {
            for (QString* text : {&node.text, &node.description, &node.hint, &node.error}) {
                *text = text->isEmpty() ? *text : QString("0");
            }
        }
        if (std::ranges::equal(nodes, kept) || essence() == m_essence) {
            return;
        }
        std::ranges::copy(kept, nodes.begin());
        if (nodes.size() > 1) {
            scrub(nodes.first(nodes.size() / 2));
            scrub(nodes.subspan(nodes.size() / 2));
        }
    }

private:
    std::pair<std::uint64_t, std::uint64_t> essence() const
    {
        const Page page = readPage(m_view.tree);
        return {makeIdentifier(IdentityRule::Adaptive)->fingerprint({m_view.tree, page, m_view.activity}),
                widgetsHash(page)};
    }

    View& m_view;
    std::pair<std::uint64_t, std::uint64_t> m_essence;
};

/// Screens, each with an action.
std::set<std::pair<int, int>> actionsUsedBy(const Suite& suite)
{
    std::set<std::pair<int, int>> used;
    for (const TestCase& test : suite.tests) {
        for (const TestStep& step : test.steps) {
            used.emplace(step.screen, step.action);
        }
    }
    return used;
}

void forgetPrefilledText(Input& field)
{
    field.clues.placeholder = field.clues.placeholder == field.value ? QString() : field.clues.placeholder;
    field.clues.neighbours.clear();
    field.value.clear();
}

} // namespace

Suite withoutContent(Suite suite)
{
    const auto used = actionsUsedBy(suite);
    for (int index = 0; index < std::ssize(suite.screens); ++index) {
        SuiteScreen& screen = suite.screens[index];
        for (View& look : screen.looks) {
            Scrubber(look).scrub(look.tree.nodes);
        }
        for (SuiteInput& input : screen.inputs) {
            if (input.widget.kind == InputKind::Text) {
                forgetPrefilledText(input.widget);
            }
        }
        for (int action = 0; action < std::ssize(screen.actions); ++action) {
            if (Action& row = screen.actions[action].widget;
                row.role == ActionRole::Row && !used.contains({index, action})) {
                row.locator.label.clear();
            }
        }
    }
    return suite;
}

} // namespace atlas
