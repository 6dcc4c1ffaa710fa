#include "base/Hash.h"
#include "screen/Reading.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace atlas {
namespace {

constexpr int alikeRowsKept = 2;
constexpr int distinctRowsKept = 4;
constexpr int actionsForADataList = 12;
constexpr int namesakesKept = 4;
constexpr int swipesKept = 2;

/// A container that takes taps only to keep them from what lies beneath, or that shares them with a child.
bool onlyPassesTapsOn(const Part& part, const QRect& window)
{
    const bool large =
        areaOf(part.bounds) * 2 > areaOf(window) && (part.scroller == nullptr || part.scroller->is(Widget::Pager));
    if (part.is(Widget::List, Widget::Web, Widget::Pager, Widget::Scroller)) {
        return true;
    }
    return std::ranges::any_of(part.subtree().subspan(1), [&](const Part& inner) {
        const bool wrapsField =
            inner.is(Widget::Field, Widget::Spinner) && inner.bounds.height() * 3 > part.bounds.height();
        return wrapsField ||
               ((inner.tappable || inner.isInput()) && (large || areaOf(inner.bounds) * 10 > areaOf(part.bounds) * 9));
    });
}

QString labelOfControl(const Part& part)
{
    QString label = captionWithin(part);
    const Part* wrapper = part.parent;
    if (label.isEmpty() && wrapper != nullptr && areaOf(wrapper->bounds) < areaOf(part.bounds) * 3 / 2) {
        label = captionWithin(*wrapper);
    }
    if (!hasLetter(label) && hasLetter(part.node->description)) {
        label = tidied(part.node->description);
    }
    return (label.isEmpty() && part.id.size() > 3 ? wordsOfId(part.id) : label).left(120);
}

bool showsDateOrNothing(const Part& button)
{
    const QString shown = captionWithin(button);
    const auto digits = std::ranges::count_if(shown, [](QChar character) { return character.isDigit(); });
    const auto letters = std::ranges::count_if(shown, [](QChar character) { return character.isLetter(); });
    const bool priced =
        std::ranges::any_of(shown, [](QChar character) { return character.category() == QChar::Symbol_Currency; });
    return shown.isEmpty() ||
           (digits >= 3 && letters <= 2 * digits && !priced && !Meanings(shown).has(Meaning::Submit));
}

/// For a control that nothing names: its class and the ninth of the window that it is in.
QString placeName(const Part& part, const QRect& window)
{
    const QPoint offset = part.bounds.center() - window.topLeft();
    const int column = std::clamp(offset.x() * 3 / std::max(1, window.width()), 0, 2);
    const int line = std::clamp(offset.y() * 3 / std::max(1, window.height()), 0, 2);
    const QString vertical = part.scroller != nullptr ? "body" : std::array{"top", "middle", "bottom"}[line];
    return shortClassName(*part.node).toString().toLower() + u'@' + vertical + u'-' +
           std::array{"left", "centre", "right"}[column];
}

std::uint64_t shapeOf(const Part& control)
{
    std::vector<std::uint64_t> kinds;
    for (const Part& part : control.subtree()) {
        kinds.push_back(Hash().add(part.id).add(static_cast<std::uint64_t>(part.widget)).value());
    }
    std::ranges::sort(kinds);
    Hash shape;
    std::for_each(kinds.begin(), std::unique(kinds.begin(), kinds.end()), [&](std::uint64_t kind) { shape.add(kind); });
    return shape.value();
}

Action actionOn(const Part& part, ActionKind kind, ActionRole role, const QString& name, const QString& label)
{
    const Node& node = *part.node;
    return {{nameOf(kind) + u':' + name, node.resourceId, node.className, label, part.bounds},
            kind,
            role,
            part.index,
            node.enabled};
}

class ActionFinder {
public:
    explicit ActionFinder(Reading& reading) : m_reading(reading), m_window(reading.layout.window()) {}

    void find()
    {
        const std::vector<const Part*> controls = findControls();
        for (const Part* part : controls) {
            ++m_idUses[part->id];
        }
        for (const Part* part : controls) {
            if (m_found.size() < maxPageActions) {
                addControl(*part);
            }
        }
        addEnter();
        addGestures();
        std::ranges::stable_sort(m_found, readsBefore,
                                 [](const FoundAction& found) { return found.action.locator.bounds; });
        m_found.push_back({{.locator = {.key = "back"}, .kind = ActionKind::Back, .role = ActionRole::Navigation}});
        std::vector<Locator*> locators;
        locators.reserve(m_found.size());
        for (FoundAction& found : m_found) {
            locators.push_back(&found.action.locator);
        }
        for (Action& row : m_reading.page.otherRows) {
            locators.push_back(&row.locator);
        }
        numberRepeatedKeys(locators);
        m_reading.actions = std::move(m_found);
    }

private:
    struct RowsTaken {
        QHash<QString, int> byName;
        QSet<std::uint64_t> shapes;
        int count = 0;
        bool pressed = false;
    };

    std::vector<const Part*> findControls() const
    {
        std::vector<const Part*> controls;
        for (const TabStrip& strip : m_reading.tabStrips) {
            std::ranges::copy_if(strip.tabs, std::back_inserter(controls),
                                 [&](const Part* tab) { return !isLinkOfLeaf(*tab); });
        }
        for (const Part& part : m_reading.layout.parts()) {
            const Finding& finding = m_reading.of(part);
            const bool isControl = part.tappable || (part.node->longClickable && finding.row == &part);
            if (isControl && (finding.use == Use::None || finding.use == Use::Opener) &&
                !onlyPassesTapsOn(part, m_window) && !isLinkOfLeaf(part) && !isSliver(part)) {
                controls.push_back(&part);
            }
        }
        return controls;
    }

    bool isLinkOfLeaf(const Part& part) const
    {
        const bool inProse = part.is(Widget::Text) && part.scroller != nullptr && part.caption.size() > 80;
        // A consent page has no field either, and its button is the only way on.
        const bool accepts =
            part.is(Widget::Button) && part.says.has(Meaning::Submit) && !part.says.has(Meaning::Search);
        return m_reading.page.leaf && (part.web != nullptr || inProse) && !accepts;
    }

    /// A control that is all but scrolled out of sight has lost its label, and is hard to hit.
    static bool isSliver(const Part& part)
    {
        const Part* area = part.scroller;
        const bool atEdge = area != nullptr &&
                            (part.bounds.top() <= area->bounds.top() || part.bounds.bottom() >= area->bounds.bottom());
        return atEdge && part.bounds.height() * 12 < part.bounds.width() && captionWithin(part).isEmpty();
    }

    void add(const Part& part, ActionKind kind, ActionRole role, const QString& name, const QString& label)
    {
        m_found.push_back({actionOn(part, kind, role, name, label), &part});
    }

    void addControl(const Part& part)
    {
        const bool isTab = m_reading.of(part).use == Use::Tab;
        if (m_reading.inData(part) && !isTab) {
            addRowControl(part);
            return;
        }
        if (const auto field = std::ranges::find(m_reading.inputs, &part, &FoundInput::part);
            field != m_reading.inputs.end()) {
            add(part, ActionKind::Tap, ActionRole::Navigation, field->input.locator.key, field->input.locator.label);
            return;
        }
        // The button of a date or time picker shows its value or nothing, and is named by its caption.
        const bool mayPick = !isTab && part.is(Widget::Button) && part.bounds.width() > 2 * part.bounds.height() &&
                             showsDateOrNothing(part);
        const QString caption = mayPick ? captionOfControl(m_reading, part) : QString();
        const QString label = caption.isEmpty() ? labelOfControl(part) : caption;
        const bool byId =
            !part.id.isEmpty() && m_idUses[part.id] == 1 && (m_reading.of(part).list < 0 || part.is(Widget::Button));
        QString name = byId ? part.id.toString() : keyWords(label);
        if (name.isEmpty()) {
            name = placeName(part, m_window);
        }
        if (!isTab && ++m_nameUses[name] > namesakesKept) {
            return;
        }
        add(part, ActionKind::Tap,
            isTab               ? ActionRole::Tab
            : caption.isEmpty() ? ActionRole::Button
                                : ActionRole::Navigation,
            name, label);
        // On a toolbar's items, tabs and icons, a long press only shows a tooltip.
        const bool showsTooltip = part.bar != nullptr || isTab || !part.node->description.isEmpty();
        if (part.node->longClickable && !showsTooltip) {
            add(part, ActionKind::LongPress, ActionRole::Navigation, name, label);
        }
    }

    /// Rows are keyed by their place among those kept, because their words change.
    void addRowControl(const Part& part)
    {
        const Finding& finding = m_reading.of(part);
        const RowList& list = m_reading.lists[finding.list];
        RowsTaken& taken = m_rowsTaken[finding.list];
        const bool isRow = areaOf(part.bounds) * 2 > areaOf(finding.row->bounds);
        const QString piece = isRow               ? "row"
                              : part.id.isEmpty() ? shortClassName(*part.node).toString().toLower()
                                                  : part.id.toString();
        const std::uint64_t shape = shapeOf(part);
        const bool cutOff = finding.row == list.rows.back() && list.container->node->scrollable;
        const bool eachCounts = isRow && list.kind == ListKind::Short;
        const int allowed = !taken.shapes.contains(shape) && !cutOff ? distinctRowsKept : isRow ? alikeRowsKept : 1;
        const QString prefix = (list.container->id.isEmpty() ? "list" : list.container->id.toString()) + u'/';
        const QString label = labelOfControl(part);
        if (!part.node->enabled) {
            return;
        }
        if (!eachCounts && (taken.byName[piece] >= allowed || taken.count >= actionsForADataList)) {
            if (isRow && part.tappable && hasLetter(label) && m_reading.page.otherRows.size() < maxPageActions) {
                m_reading.page.otherRows.push_back(
                    actionOn(part, ActionKind::Tap, ActionRole::Row, prefix + keyWords(label), label));
            }
            return;
        }
        ++taken.byName[piece];
        ++taken.count;
        taken.shapes.insert(shape);
        if (part.tappable) {
            const bool placeShifts = eachCounts && m_reading.scrollArea != nullptr && m_reading.scrollArea->holds(part);
            add(part, ActionKind::Tap, ActionRole::Row, prefix + (placeShifts ? keyWords(label) : piece), label);
        }
        if (isRow && (part.node->longClickable || list.container->node->longClickable) &&
            !std::exchange(taken.pressed, true)) {
            add(part, ActionKind::LongPress, ActionRole::Row, prefix + piece, label);
        }
    }

    /// The keyboard's action key searches or submits on a search field and on a form's last field.
    void addEnter()
    {
        const FoundInput* last = nullptr;
        for (const FoundInput& found : m_reading.inputs) {
            last = found.input.control == Control::TextField ? &found : last;
        }
        for (const FoundInput& found : m_reading.inputs) {
            const bool endsForm =
                &found == last && (m_reading.scrollArea == nullptr || found.extent.bottom() + found.extent.height() <
                                                                          m_reading.scrollArea->bounds.bottom());
            if ((endsForm || isSearchField(found)) && m_reading.of(*found.part).use != Use::Opener &&
                !isLinkOfLeaf(*found.part)) {
                const Locator& field = found.input.locator;
                add(*found.part, ActionKind::Enter, ActionRole::Button, endsForm ? "last-field" : field.key,
                    field.label);
            }
        }
    }

    void addGestures()
    {
        const Part* area = m_reading.scrollArea;
        if (area != nullptr && !(m_reading.page.leaf && (area->web != nullptr || area->is(Widget::Web)))) {
            add(*area, ActionKind::Scroll, ActionRole::Navigation, "page", {});
        }
        int swipes = 0;
        const Part* outer = nullptr;
        for (const Part& part : m_reading.layout.parts()) {
            const bool nested = outer != nullptr && outer->bounds == part.bounds;
            if (part.node->scrollable && scrollsSideways(part) && !nested && !part.isInput() &&
                !m_reading.inData(part) && !isLinkOfLeaf(part) && swipes++ < swipesKept) {
                add(part, ActionKind::Swipe, ActionRole::Navigation, part.id.isEmpty() ? "pager" : part.id.toString(),
                    {});
                outer = &part;
            }
        }
    }

    Reading& m_reading;
    QRect m_window;
    std::vector<FoundAction> m_found;
    QHash<QStringView, int> m_idUses;
    QHash<QString, int> m_nameUses;
    QHash<int, RowsTaken> m_rowsTaken;
};

} // namespace

void findActions(Reading& reading)
{
    ActionFinder(reading).find();
}

} // namespace atlas
