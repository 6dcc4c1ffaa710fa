#include "screen/Page.h"

#include "screen/Reading.h"

#include <QSet>

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype shortestParagraph = 120;
constexpr qsizetype shortestArticle = 700;

/// The length of the paragraphs from `top` down, counting those scrolled out of sight, which a web view lists.
qsizetype proseWithin(const Tree& tree, int top)
{
    const Node& node = tree.nodes[top];
    qsizetype length = node.text.size() >= shortestParagraph && !isTextField(node) ? node.text.size() : 0;
    for (const int child : node.children) {
        length += proseWithin(tree, child);
    }
    return length;
}

bool isWebLeaf(const Reading& reading, const Part& web)
{
    bool hasField = false;
    for (const FoundInput& found : reading.inputs) {
        if (web.holds(*found.part) && found.input.password) {
            return false;
        }
        hasField |= web.holds(*found.part) && found.input.kind != InputKind::Toggle && !isSearchField(found);
    }
    const qsizetype prose = proseWithin(reading.tree, web.index);
    // A web view with no native control around it is the app itself, and its links are the only way on.
    const bool framed = std::ranges::any_of(reading.layout.parts(), [&](const Part& part) {
        return !web.holds(part) && !part.holds(web) && (part.tappable || &part == reading.title);
    });
    return hasField ? prose > 3 * shortestArticle : framed || prose > shortestArticle;
}

bool isLoading(const Reading& reading)
{
    const auto isUseful = [](const FoundAction& found) {
        return found.action.kind == ActionKind::Tap && found.part->bar == nullptr &&
               found.action.role != ActionRole::Tab &&
               !(found.action.role == ActionRole::Navigation &&
                 Meanings(found.action.locator.label).has(Meaning::Leave));
    };
    if (!reading.inputs.empty() || std::ranges::any_of(reading.actions, isUseful)) {
        return false;
    }
    const auto& texts = reading.layout.texts();
    const auto inBody = std::ranges::count_if(
        texts, [&](const Part* text) { return text->bar == nullptr && reading.of(*text).use != Use::Tab; });
    const bool busy = std::ranges::any_of(reading.layout.parts(), [](const Part& part) {
        return part.is(Widget::Progress) || part.says.has(Meaning::Loading) || part.idSays.has(Meaning::Loading);
    });
    return (busy && inBody <= 2) || (texts.empty() && reading.actions.size() == 1);
}

/// The rows of the longest list, or else every labelled control.
std::vector<const Part*> entriesOf(const Layout& layout)
{
    std::vector<const Part*> rows;
    std::vector<const Part*> controls;
    for (const Part& part : layout.parts()) {
        if (part.is(Widget::List) && part.children.size() > rows.size()) {
            rows = part.children;
        }
        const bool holdsOthers = std::ranges::any_of(
            part.subtree().subspan(1), [](const Part& inner) { return inner.tappable && !inner.isInput(); });
        if ((part.tappable || part.node->checkable) && !holdsOthers && !part.is(Widget::Field) &&
            (controls.empty() || !controls.back()->holds(part)) &&
            !(part.is(Widget::Button) && part.says.has(Meaning::Leave, Meaning::Submit))) {
            controls.push_back(&part);
        }
    }
    return layout.isPopUp() && !rows.empty() ? rows : controls;
}

} // namespace

void findLeaf(Reading& reading)
{
    const auto parts = reading.layout.parts();
    const auto web = std::ranges::find_if(parts, [&](const Part& part) {
        return part.is(Widget::Web) && areaOf(part.bounds) * 3 > areaOf(reading.layout.window());
    });
    if (web != parts.end()) {
        reading.page.leaf = isWebLeaf(reading, *web);
    } else if (!parts.empty() && reading.inputs.empty() && reading.lists.empty() && !reading.layout.isPopUp()) {
        reading.page.leaf = proseWithin(reading.tree, parts.front().index) > shortestArticle;
    }
}

Page readPage(const Tree& tree)
{
    Reading reading(tree);
    for (const auto pass : {findNumberPads, findTabs, findBarTitle, findLists, findScrollArea, findRadioGroups,
                            findInputs, findErrors, captionInputs, findHeading, findDemands, finishInputs,
                            collectNotices, findLeaf, findActions, assignRoles, drawOutline}) {
        pass(reading);
    }
    Page page = std::move(reading.page);
    page.bounds = reading.layout.window();
    page.dialog = reading.layout.isPopUp();
    page.loading = isLoading(reading);
    for (const Part* text : reading.layout.texts()) {
        if (reading.of(*text).use != Use::Input) {
            page.texts << text->caption;
        }
    }
    for (FoundInput& found : reading.inputs) {
        page.inputs.push_back(std::move(found.input));
    }
    for (FoundAction& found : reading.actions) {
        page.actions.push_back(std::move(found.action));
    }
    return page;
}

std::vector<Option> readOptions(const Tree& opened, const Tree& closed)
{
    const Layout before(closed);
    const Layout after(opened);
    // A menu that opens within the window is dumped together with the page under it.
    QSet<QString> under;
    const auto signature = [](const Part& part) {
        return captionWithin(part) + u'\n' + part.node->className + QString::number(part.bounds.left());
    };
    for (const Part* entry : after.window() == before.window() ? entriesOf(before) : std::vector<const Part*>()) {
        under.insert(signature(*entry));
    }
    std::vector<Option> options;
    for (const Part* entry : entriesOf(after)) {
        const QString label = captionWithin(*entry);
        if (!label.isEmpty() && entry->node->enabled && !entry->is(Widget::Spinner) &&
            !under.contains(signature(*entry))) {
            options.push_back({label, entry->bounds});
        }
    }
    return options;
}

} // namespace atlas
