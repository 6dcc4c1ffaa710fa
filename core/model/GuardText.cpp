#include "model/GuardText.h"

#include "base/Text.h"
#include "model/Splits.h"

#include <algorithm>

namespace atlas {
namespace {

/// Empty unless the classes are ranges that lie side by side.
QString comparison(const QString& name, const ScreenInput& input, const std::vector<int>& chosen)
{
    InputClass together;
    for (const int index : chosen) {
        if (!hullOf(input.classes[index])) {
            return {};
        }
        together.values += input.classes[index].values;
    }
    const auto hull = hullOf(together);
    const bool hasRange =
        std::ranges::any_of(together.values, [](const QString& value) { return bool(parseRange(value)); });
    if (input.widget.kind != InputKind::Text || !hull || !hasRange) {
        return {};
    }
    bool othersBelow = false;
    bool othersAbove = false;
    for (int index = 0; index < std::ssize(input.classes); ++index) {
        if (std::ranges::binary_search(chosen, index)) {
            continue;
        }
        for (const QString& value : input.classes[index].values) {
            const auto other = hullOf({.values = {value}});
            if (other && other->high >= hull->low && other->low <= hull->high) {
                return {};
            }
            othersBelow |= other && other->high < hull->low;
            othersAbove |= other && other->low > hull->high;
        }
    }
    const QString low = formatNumber(hull->low, hull->decimals);
    const QString high = formatNumber(hull->high, hull->decimals);
    if (othersBelow && othersAbove) {
        return tr("%1 ≥ %2 and ≤ %3").arg(name, low, high);
    }
    return othersBelow ? tr("%1 ≥ %2").arg(name, low) : othersAbove ? tr("%1 ≤ %2").arg(name, high) : QString();
}

QString conditionText(const Condition& condition, int screen, const Model& model)
{
    const ScreenInput& input = model.input(condition.input);
    QString name = displayName(input.widget.locator);
    if (condition.input.screen != screen) {
        name = tr("%1 (on %2)").arg(name, model.screen(condition.input.screen).screen.name);
    }
    if (QString text = comparison(name, input, condition.classes); !text.isEmpty()) {
        return text;
    }
    if (input.widget.kind == InputKind::Toggle && condition.classes.size() == 1) {
        const QString& state = input.classes[condition.classes.front()].name;
        if (state == "on" || state == "off") {
            return (state == "on" ? tr("%1 is on") : tr("%1 is off")).arg(name);
        }
    }
    QStringList chosen;
    QStringList others;
    bool allValid = true;
    for (int index = 0; index < std::ssize(input.classes); ++index) {
        const InputClass& inputClass = input.classes[index];
        const bool isChosen = std::ranges::binary_search(condition.classes, index);
        (isChosen ? chosen : others) << (inputClass.sameAs >= 0 ? tr("the same") : inputClass.name);
        allValid &= isChosen == inputClass.valid;
    }
    if (allValid && chosen.size() > 1) {
        return tr("%1 is valid").arg(name);
    }
    return others.size() < chosen.size() ? tr("%1 is not %2").arg(name, others.join(tr(" or ")))
                                         : tr("%1 is %2").arg(name, chosen.join(tr(" or ")));
}

} // namespace

QString guardText(const std::vector<std::vector<Condition>>& anyOf, int screen, const Model& model)
{
    QStringList alternatives;
    for (const std::vector<Condition>& allOf : anyOf) {
        QStringList conditions;
        for (const Condition& condition : allOf) {
            conditions << conditionText(condition, screen, model);
        }
        const QString text = conditions.isEmpty() ? tr("always") : conditions.join(tr(" and "));
        alternatives << (anyOf.size() > 1 && conditions.size() > 1 ? '(' + text + ')' : text);
    }
    return alternatives.join(tr(" or "));
}

} // namespace atlas
