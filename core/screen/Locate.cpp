#include "screen/Locate.h"

#include "screen/Vocabulary.h"

#include <algorithm>

namespace atlas {
namespace {

/// What two widgets have in common. `name` is evidence that holds wherever they are; `look` only helps to align them.
struct Evidence {
    bool possible = false;
    int name = 0;
    int look = 0;
};

/// Evidence for each known widget (a row) being each widget of the page (a column).
class Alignment {
public:
    template <typename Widget, typename Compare>
    Alignment(std::span<const Widget> known, const std::vector<Widget>& shown, Compare compare)
        : m_rows(static_cast<int>(known.size())),
          m_columns(static_cast<int>(shown.size())),
          m_columnOf(m_rows, -1),
          m_rowOf(m_columns, -1)
    {
        m_evidence.reserve(known.size() * shown.size());
        for (const Widget& old : known) {
            for (const Widget& now : shown) {
                m_evidence.push_back(compare(old, now));
            }
        }
    }

    std::vector<int> solve()
    {
        while (pairByName()) {
        }
        if (std::ranges::count(m_columnOf, -1) > 0 && std::ranges::count(m_rowOf, -1) > 0) {
            pairByOrder();
            pairLeftovers();
        }
        return m_columnOf;
    }

    static constexpr int samePlace = 6;

private:
    const Evidence& at(int row, int column) const { return m_evidence[row * m_columns + column]; }
    bool isOpen(int row, int column) const
    {
        return m_columnOf[row] < 0 && m_rowOf[column] < 0 && at(row, column).possible;
    }

    void pair(int row, int column)
    {
        m_columnOf[row] = column;
        m_rowOf[column] = row;
    }

    bool isBestNamed(int row, int column) const
    {
        const auto rivals = [&](int otherRow, int otherColumn) {
            return (otherRow != row || otherColumn != column) && isOpen(otherRow, otherColumn) &&
                   at(otherRow, otherColumn).name >= at(row, column).name;
        };
        for (int other = 0; other < std::max(m_rows, m_columns); ++other) {
            if ((other < m_rows && rivals(other, column)) || (other < m_columns && rivals(row, other))) {
                return false;
            }
        }
        return true;
    }

    /// Pairs the widgets that are each other's one best match by name, in whatever order they come.
    bool pairByName()
    {
        bool paired = false;
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) {
                if (at(row, column).name > 0 && isOpen(row, column) && isBestNamed(row, column)) {
                    pair(row, column);
                    paired = true;
                }
            }
        }
        return paired;
    }

    /// Aligns the rest in reading order around those pairs. The page is a window on the known widgets, so skipping at
    /// either end is free, while a run without gaps earns a little.
    void pairByOrder()
    {
        constexpr int anchor = 1000;
        constexpr int unbroken = 2;
        struct Cell {
            int best = 0;
            int paired = -1; ///< The best score that ends by pairing this row and column.
        };
        std::vector<Cell> cells((m_rows + 1) * (m_columns + 1));
        const auto cell = [&](int row, int column) -> Cell& { return cells[(row + 1) * (m_columns + 1) + column + 1]; };
        const auto extendsRun = [&](const Cell& before) {
            return before.paired >= 0 && before.paired + unbroken >= before.best;
        };
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) {
                Cell& here = cell(row, column);
                const Cell& before = cell(row - 1, column - 1);
                if (m_columnOf[row] == column || isOpen(row, column)) {
                    const int gain =
                        m_columnOf[row] == column ? anchor : 1 + at(row, column).look + 4 * at(row, column).name;
                    here.paired = gain + (extendsRun(before) ? before.paired + unbroken : before.best);
                }
                here.best = std::max({here.paired, cell(row - 1, column).best, cell(row, column - 1).best});
            }
        }
        // Ties go to the later known widgets: a page whose widgets are not where they were has been scrolled down.
        bool inRun = false;
        for (int row = m_rows - 1, column = m_columns - 1; row >= 0 && column >= 0;) {
            if (inRun || cell(row, column).paired == cell(row, column).best) {
                pair(row--, column--);
                inRun = extendsRun(cell(row, column));
            } else if (cell(row, column - 1).best == cell(row, column).best) {
                --column;
            } else {
                --row;
            }
        }
    }

    /// A widget that appeared late is known out of order. It is taken to be the one that looks most like it, unless it
    /// follows all the others, where a scroll brings new ones into sight.
    void pairLeftovers()
    {
        for (int column = 0; column < m_columns; ++column) {
            const bool amongKnown =
                std::any_of(m_rowOf.begin() + column, m_rowOf.end(), [](int row) { return row >= 0; });
            int best = -1;
            for (int row = 0; row < m_rows; ++row) {
                if (isOpen(row, column) && at(row, column).look >= (amongKnown ? 1 : samePlace) && followsAPair(row) &&
                    (best < 0 || at(row, column).look > at(best, column).look)) {
                    best = row;
                }
            }
            if (best >= 0) {
                pair(best, column);
            }
        }
    }

    /// Those known before every widget in sight have been scrolled away.
    bool followsAPair(int row) const
    {
        return std::any_of(m_columnOf.begin(), m_columnOf.begin() + row, [](int column) { return column >= 0; });
    }

    int m_rows;
    int m_columns;
    std::vector<int> m_columnOf;
    std::vector<int> m_rowOf;
    std::vector<Evidence> m_evidence;
};

bool bothSay(const QString& first, const QString& second)
{
    return !first.isEmpty() && first == second;
}

bool contradict(const QString& first, const QString& second)
{
    return !first.isEmpty() && !second.isEmpty() && first != second;
}

int lookOf(const QRect& old, const QRect& now)
{
    const bool sameColumn = old.left() == now.left() && old.width() == now.width();
    return old == now ? Alignment::samePlace : sameColumn ? 2 + (old.height() == now.height() ? 1 : 0) : 0;
}

bool readsAsPlaceholder(const QString& text)
{
    return !text.contains(u'@') && !hasDigit(text) && Meanings(text).has(Meaning::FieldName);
}

bool sharesOptions(const Input& old, const Input& now)
{
    return std::ranges::any_of(now.options, [&](const Option& option) {
        return std::ranges::find(old.options, option.label, &Option::label) != old.options.end();
    });
}

/// Whether the key alone settles it: it is an id that the page has once, or a place among a list's rows.
bool isKeyedAlike(const Input& old, const Input& now)
{
    const Locator& was = old.locator;
    return was.key == now.locator.key &&
           (was.resourceId.endsWith(u'/' + was.key) || was.resourceId == was.key || was.key.startsWith(u"row/") ||
            old.control == Control::Keypad || was.key == u"number");
}

int sharedNames(const Input& old, const Input& now)
{
    const Clues& was = old.clues;
    const Clues& is = now.clues;
    const bool sameLabel = bothSay(was.label, is.label) || (!was.label.isEmpty() && old.locator.key == now.locator.key);
    return (sameLabel ? 8 : 0) + (bothSay(was.description, is.description) ? 4 : 0) +
           (bothSay(was.placeholder, is.placeholder) ? 4 : 0) +
           (old.control == Control::RadioGroup && sharesOptions(old, now) ? 2 : 0) +
           (old.kind == InputKind::Text && !old.password && bothSay(old.value, now.value) ? 1 : 0);
}

/// For two inputs that share no name: whether something shows that they differ. Typed text hides a placeholder, and a
/// label outside a field is lost only by scrolling, which takes it from the page's first input.
bool areUnlike(const Input& old, const Input& now, bool isFirst)
{
    const Clues& was = old.clues;
    const Clues& is = now.clues;
    const bool lostLabel = !was.label.isEmpty() && is.label.isEmpty() && !was.labelInside && !isFirst;
    return old.password != now.password || old.control == Control::RadioGroup || lostLabel ||
           contradict(was.description, is.description) ||
           (readsAsPlaceholder(is.placeholder) && readsAsPlaceholder(was.placeholder));
}

Evidence compareInputs(const Input& old, const Input& now, bool isFirst)
{
    // Web pages make their ids up anew on each load.
    const bool webTwins = !old.locator.resourceId.contains(u":id/") && bothSay(old.clues.label, now.clues.label);
    if (old.control != now.control || (old.locator.resourceId != now.locator.resourceId && !webTwins)) {
        return {};
    }
    if (isKeyedAlike(old, now)) {
        return {true, 32};
    }
    const int name = sharedNames(old, now);
    const bool relabelled = old.locator.key != now.locator.key && contradict(old.clues.label, now.clues.label) &&
                            !bothSay(old.clues.placeholder, now.clues.placeholder);
    if (relabelled || (name == 0 && areUnlike(old, now, isFirst))) {
        return {};
    }
    const bool sameNeighbour = bothSay(old.clues.neighbours.value(0), now.clues.neighbours.value(0)) &&
                               now.clues.neighbours[0] != now.clues.title;
    return {true, name, lookOf(old.locator.bounds, now.locator.bounds) + (sameNeighbour ? 1 : 0)};
}

QStringView keyWithoutNumber(const Locator& locator)
{
    return QStringView(locator.key).left(locator.key.indexOf(u'#'));
}

/// An action that says something else and has no id is another action, even in the same place: it may do harm.
Evidence compareActions(const Action& old, const Action& now)
{
    if (old.kind != now.kind || (old.role == ActionRole::Row) != (now.role == ActionRole::Row)) {
        return {};
    }
    const Locator& was = old.locator;
    const Locator& is = now.locator;
    if (old.role == ActionRole::Row) {
        return {was.key == is.key, 1};
    }
    const bool sameId = was.resourceId == is.resourceId;
    const int name = (keyWithoutNumber(was) == keyWithoutNumber(is) ? 2 : 0) +
                     (bothSay(was.label, is.label) && (sameId || !was.resourceId.contains(u":id/")) ? 3 : 0);
    const bool nameless = (was.label.isEmpty() && is.label.isEmpty() && was.bounds == is.bounds) ||
                          (old.kind == ActionKind::Enter && was.bounds == is.bounds);
    return {name > 0 || (nameless && sameId && was.className == is.className), name, lookOf(was.bounds, is.bounds)};
}

} // namespace

std::vector<int> locateInputs(std::span<const Input> known, const Page& page)
{
    const auto compare = [&](const Input& old, const Input& now) {
        return compareInputs(old, now, &now == page.inputs.data());
    };
    return Alignment(known, page.inputs, compare).solve();
}

std::vector<int> locateActions(std::span<const Action> known, const Page& page)
{
    return Alignment(known, page.actions, compareActions).solve();
}

} // namespace atlas
