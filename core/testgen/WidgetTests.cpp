#include "testgen/WidgetTests.h"

#include "base/Failure.h"
#include "base/Random.h"
#include "base/Text.h"
#include "domains/Values.h"
#include "model/Classes.h"

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

QStringList boundaryValues(const ScreenInput& input)
{
    constexpr int longText = 256;
    constexpr int longestTried = 2000;
    QStringList values{"", " "};
    for (const InputClass& inputClass : input.classes) {
        for (const QString& listed : inputClass.values) {
            if (const std::optional<NumberRange> range = parseRange(listed)) {
                const double unit = std::pow(10.0, -range->decimals);
                for (const double number : {range->low - unit, range->low, range->high, range->high + unit}) {
                    values << formatNumber(number, range->decimals);
                }
            }
        }
    }
    const int limit = input.widget.maxLength;
    const QChar filler = values.size() > 2 ? '9' : 'a';
    for (const int length :
         limit > 0 && limit < longestTried ? std::vector{1, limit, limit + 1} : std::vector{1, longText}) {
        values << QString(length, filler);
    }
    return values;
}

QStringList fuzzValues(const QString& specialCharacters, Random& random)
{
    const QList<uint> special = specialCharacters.toUcs4();
    const QList<uint> alphabet = QString("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789").toUcs4();
    QStringList values;
    for (const int length : {4, 12, 40}) {
        QString& value = values.emplace_back();
        for (int count = 0; count < length; ++count) {
            value += QStringView(
                QChar::fromUcs4(random.pick(!special.isEmpty() && random.chance(0.25) ? special : alphabet)));
        }
    }
    if (!specialCharacters.isEmpty()) {
        values << specialCharacters << 'a' + specialCharacters + 'z';
    }
    return values;
}

class WidgetTests {
public:
    WidgetTests(Draft& draft, InputRef input)
        : m_draft(draft),
          m_input(input),
          m_screen(draft.knowledge().screen(input.screen)),
          m_known(m_screen.inputs[input.input]),
          m_name(m_screen.name + ' ' + displayName(m_known.widget.locator))
    {
        for (int transition = 0; transition < std::ssize(m_screen.transitions); ++transition) {
            for (const int move : draft.machine().rowsOf({input.screen, transition})) {
                if (settingOf(move) != nullptr && settingOf(move)->secret.isEmpty()) {
                    m_rows.push_back(move);
                }
            }
        }
        // In a row that the form accepts, no other field's error hides what this one does.
        std::ranges::stable_sort(m_rows, {}, [&](int index) {
            const Move& move = draft.machine().move(index);
            return std::tuple(move.risky, !m_screen.actions[move.action].readsInputs, move.to == move.from,
                              draft.knowledge().screen(move.to).dialog);
        });
    }

    void tryValues(QStringList values)
    {
        const std::optional<Walk> base = m_draft.planAlone({m_input.screen, {m_rows}});
        if (!base) {
            m_draft.leaveOut(m_name,
                             m_known.heldBack ? m_known.heldBack->reason : tr("no row that sets it can be repeated"));
            return;
        }
        values.removeDuplicates();
        for (const QString& value : values) {
            const QString what =
                tr("%1 with “%2”").arg(m_name, value.size() > 24 ? value.left(24) + QString("…") : value);
            std::vector<int> recorded = m_rows;
            std::erase_if(recorded, [&](int move) { return settingOf(move)->wanted != value; });
            if (const auto walk = recorded.empty() ? std::nullopt : m_draft.planAlone({m_input.screen, {recorded}})) {
                m_draft.add(m_draft.stepsOf(*walk), m_name, tr("Tries %1.").arg(what));
            } else if (mayCrash(value)) {
                m_draft.leaveOut(what, tr("it may raise a known crash; see the crashes goal"));
            } else {
                std::vector<TestStep> steps = m_draft.stepsOf(*base);
                std::ranges::find(steps.back().values, m_input.input, &TestValue::input)->entry = {value};
                steps.back().expected = {};
                m_draft.add(std::move(steps), m_name, tr("Tries %1, which the app must survive.").arg(what));
            }
        }
    }

private:
    const Setting* settingOf(int move) const
    {
        return m_draft.knowledge().settingMade(m_draft.machine().move(move).step, m_input.input);
    }

    /// Where a known crash depends on the input, only a class that it spares, or a number between two that the app has
    /// taken, is safe.
    bool mayCrash(const QString& value) const
    {
        std::set<int> crashing;
        for (const Transition& transition : m_screen.transitions) {
            const bool crashes = m_draft.knowledge().screen(transition.to).kind == ScreenKind::Crash;
            for (const auto& term : crashes ? transition.guard.anyOf : std::vector<std::vector<Condition>>()) {
                if (const auto condition = std::ranges::find(term, m_input, &Condition::input);
                    condition != term.end()) {
                    crashing.insert(condition->classes.begin(), condition->classes.end());
                }
            }
        }
        const std::optional<double> number = parseNumber(value);
        const auto took = [&](auto compare) {
            return std::ranges::any_of(m_rows, [&](int move) {
                const std::optional<double> other = parseNumber(settingOf(move)->held);
                return number && other && compare(*other, *number);
            });
        };
        const int inputClass = classOf(m_known.classes, m_known.widget.kind, value);
        const bool safe = number ? took(std::less_equal()) && took(std::greater_equal()) : inputClass != noValue;
        return !crashing.empty() && (!safe || crashing.contains(inputClass));
    }

    Draft& m_draft;
    InputRef m_input;
    const Screen& m_screen;
    const ScreenInput& m_known;
    QString m_name;
    std::vector<int> m_rows;
};

} // namespace

void addWidgetTests(Draft& draft, const QString& className, const QString& specialCharacters, std::uint64_t seed)
{
    QStringList known;
    bool found = false;
    const auto isWanted = [&](const QString& name) {
        known << name.section('.', -1);
        const bool wanted = name == className || name.endsWith('.' + className, Qt::CaseInsensitive);
        found |= wanted;
        return wanted;
    };
    Random random(seed);
    std::vector<TransitionRef> transitions;
    for (int index = 0; index < std::ssize(draft.knowledge().atlas.screens); ++index) {
        const Screen& screen = draft.knowledge().screen(index);
        for (int input = 0; input < std::ssize(screen.inputs); ++input) {
            const ScreenInput& each = screen.inputs[input];
            const bool isRadio = each.widget.control == Control::RadioGroup && isWanted("android.widget.RadioButton");
            if (!isWanted(each.widget.locator.className) && !isRadio) {
                continue;
            }
            QStringList values;
            for (const InputClass& inputClass : each.classes) {
                values << valuesToTry(inputClass, each.widget.kind).mid(0, 1);
            }
            WidgetTests(draft, {index, input})
                .tryValues(each.widget.control == Control::TextField
                               ? boundaryValues(each) + fuzzValues(specialCharacters, random)
                               : values);
        }
        for (int transition = 0; transition < std::ssize(screen.transitions); ++transition) {
            const Action& action = screen.actions[screen.transitions[transition].action].widget;
            if (action.kind != ActionKind::Enter && isWanted(action.locator.className)) {
                transitions.push_back({index, transition});
            }
        }
    }
    if (!found) {
        known.removeAll(QString());
        known.removeDuplicates();
        throw badInput(tr("The session has used no widget of the class %1.").arg(className),
                       tr("It has: %1.").arg(known.join(", ")));
    }
    draft.cover(transitions);
    draft.suite().lowerBound = 0;
}

} // namespace atlas
