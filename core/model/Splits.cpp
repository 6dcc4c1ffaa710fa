#include "model/Splits.h"

#include "base/Hash.h"
#include "model/Classes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace atlas {
namespace {

/// How one value behaved, with all else equal.
struct Behaviour {
    std::uint64_t outcome = 0;
    int count = 0;
    int step = 0;
    bool silent = false;
    bool erratic = false;

    void add(const Attempt& attempt, bool isSilent)
    {
        // Silence may be a lost tap, so any other outcome overrules it.
        if (count == 0 || (silent && !isSilent)) {
            *this = {.outcome = attempt.outcomeKey, .count = 1, .step = attempt.step, .silent = isSilent};
        } else if (attempt.outcomeKey == outcome) {
            ++count;
        } else if (!isSilent) {
            erratic = true;
        }
    }
};

/// Attempts that differ only in which value of one class they gave one input.
using Series = std::map<QString, Behaviour>;

struct Divisions {
    std::set<double> thresholds; ///< The lowest number of each part of a range but the first.
    QStringList exceptions;      ///< Values that stand apart from the rest.
};

bool hasSeveralValues(const InputClass& inputClass)
{
    return inputClass.values.size() > 1 || (!inputClass.values.isEmpty() && parseRange(inputClass.values.front()));
}

/// A lone number is a range of one.
std::optional<NumberRange> extentOf(const QString& value)
{
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        return parseRange(value);
    }
    return NumberRange{number, number, value.contains('.') ? static_cast<int>(value.section('.', 1).size()) : 0};
}

/// The hull of a class that has numbers between those it lists.
std::optional<NumberRange> continuumOf(const InputClass& inputClass)
{
    const auto isRange = [](const QString& value) { return parseRange(value).has_value(); };
    return std::ranges::any_of(inputClass.values, isRange) ? hullOf(inputClass) : std::nullopt;
}

QString rangeText(double low, double high, int decimals)
{
    return low == high ? formatNumber(low, decimals)
                       : formatNumber(low, decimals) + ".." + formatNumber(high, decimals);
}

InputClass partBetween(const InputClass& whole, double low, double high, int decimals)
{
    InputClass part{.name = whole.name + ' ' + rangeText(low, high, decimals), .valid = whole.valid};
    for (const QString& value : whole.values) {
        const NumberRange extent = *extentOf(value);
        if (extent.low >= low && extent.high <= high) {
            part.values << value;
        } else if (extent.low <= high && extent.high >= low) {
            part.values << rangeText(std::max(low, extent.low), std::min(high, extent.high), decimals);
        }
    }
    return part;
}

double stepOf(const NumberRange& range)
{
    return std::pow(10.0, -range.decimals);
}

using SeriesByInputAndClass = std::map<std::pair<int, int>, std::map<std::uint64_t, Series>>;

SeriesByInputAndClass collectSeries(const ScreenRecord& record, std::span<const Step> steps)
{
    SeriesByInputAndClass all;
    std::vector<std::pair<int, QString>> varying;
    for (const Attempt& attempt : record.attempts) {
        const Step& step = steps[attempt.step];
        if (step.result == Step::Result::Missing || step.result == Step::Result::Discarded) {
            continue;
        }
        Hash row;
        row.add(attempt.action);
        varying.clear();
        for (int input = 0; input < std::ssize(record.inputs); ++input) {
            const int whole = attempt.wholeClasses[input];
            row.add(whole);
            if (whole != noValue && record.screen.inputs[input].widget.kind == InputKind::Text &&
                hasSeveralValues(record.inputs[input].wholeClasses[whole])) {
                const Setting& setting = step.settings[attempt.settings[input]];
                varying.emplace_back(input, listedValue(record.inputs[input].wholeClasses[whole], valueOf(setting)));
            }
        }
        for (const auto& [input, value] : varying) {
            Hash rest = row;
            for (const auto& [other, otherValue] : varying) {
                rest.add(other == input ? QStringView() : otherValue);
            }
            const bool silent = attempt.to == record.index && attempt.message.isEmpty();
            all[{input, attempt.wholeClasses[input]}][rest.value()][value].add(attempt, silent);
        }
    }
    return all;
}

/// One odd result is not enough: the app may be flaky, or something else may have changed.
bool showsADifference(const Series& series)
{
    std::map<std::uint64_t, int> counts;
    for (const auto& [value, behaviour] : series) {
        if (behaviour.erratic) {
            return false;
        }
        counts[behaviour.outcome] += behaviour.count;
    }
    return std::ranges::count_if(counts, [](const auto& entry) { return entry.second > 1; }) > 1;
}

void divideRange(const Series& series, const NumberRange& range, int input, Divisions& divisions,
                 std::vector<OpenThreshold>& open)
{
    std::map<double, Behaviour> byNumber;
    for (const auto& [value, behaviour] : series) {
        if (const auto number = parseNumber(value); number && *number >= range.low && *number <= range.high) {
            byNumber[*number] = behaviour;
        }
    }
    for (auto upper = byNumber.begin(); upper != byNumber.end(); ++upper) {
        if (upper == byNumber.begin() || std::prev(upper)->second.outcome == upper->second.outcome) {
            continue;
        }
        divisions.thresholds.insert(upper->first);
        const double lower = std::prev(upper)->first;
        const double gap = std::round((upper->first - lower) / stepOf(range));
        if (gap > 1) {
            const double middle = lower + std::floor(gap / 2) * stepOf(range);
            open.push_back(
                {.input = input, .step = upper->second.step, .between = formatNumber(middle, range.decimals)});
        }
    }
}

void divideList(const Series& series, const InputClass& whole, Divisions& divisions)
{
    const auto usual = series.find(valuesToTry(whole, InputKind::Text).value(0));
    const std::uint64_t usualOutcome = (usual != series.end() ? usual : series.begin())->second.outcome;
    for (const auto& [value, behaviour] : series) {
        if (behaviour.outcome != usualOutcome && !divisions.exceptions.contains(value)) {
            divisions.exceptions << value;
        }
    }
}

void appendParts(const InputClass& whole, const Divisions& divisions, std::vector<InputClass>& classes)
{
    if (!divisions.thresholds.empty()) {
        const NumberRange range = *continuumOf(whole);
        std::vector<double> starts{range.low};
        starts.insert(starts.end(), divisions.thresholds.begin(), divisions.thresholds.end());
        for (std::size_t part = 0; part < starts.size(); ++part) {
            const double high = part + 1 < starts.size() ? starts[part + 1] - stepOf(range) : range.high;
            classes.push_back(partBetween(whole, starts[part], high, range.decimals));
        }
        return;
    }
    classes.push_back(whole);
    classes.back().values.removeIf([&](const QString& value) { return divisions.exceptions.contains(value); });
    for (const QString& value : divisions.exceptions) {
        classes.push_back({.name = whole.name + " “" + value + "”", .valid = whole.valid, .values = {value}});
    }
}

} // namespace

std::optional<NumberRange> hullOf(const InputClass& inputClass)
{
    std::optional<NumberRange> hull;
    for (const QString& value : inputClass.values) {
        const std::optional<NumberRange> extent = extentOf(value);
        if (!extent) {
            return std::nullopt;
        }
        const NumberRange known = hull.value_or(*extent);
        hull = {std::min(known.low, extent->low), std::max(known.high, extent->high),
                std::max(known.decimals, extent->decimals)};
    }
    return hull;
}

int Partition::partOf(int wholeClass, const QString& value) const
{
    const int end = wholeClass + 1 < std::ssize(firstPart) ? firstPart[wholeClass + 1] : int(classes.size());
    // Exceptions come after the rest, whose ranges may still hold them.
    for (int part = end - 1; part > firstPart[wholeClass]; --part) {
        if (contains({.values = classes[part].values}, value)) {
            return part;
        }
    }
    return firstPart[wholeClass];
}

std::vector<Partition> partitionClasses(ScreenRecord& record, std::span<const Step> steps)
{
    record.openThresholds.clear();
    SeriesByInputAndClass all = collectSeries(record, steps);
    std::vector<Partition> partitions(record.inputs.size());
    for (int input = 0; input < std::ssize(record.inputs); ++input) {
        const std::vector<InputClass>& wholeClasses = record.inputs[input].wholeClasses;
        for (int whole = 0; whole < std::ssize(wholeClasses); ++whole) {
            Divisions divisions;
            for (const auto& [rest, series] : all[{input, whole}]) {
                if (series.size() < 2 || !showsADifference(series)) {
                    continue;
                }
                if (const auto range = continuumOf(wholeClasses[whole])) {
                    divideRange(series, *range, input, divisions, record.openThresholds);
                } else {
                    divideList(series, wholeClasses[whole], divisions);
                }
            }
            partitions[input].firstPart.push_back(static_cast<int>(partitions[input].classes.size()));
            appendParts(wholeClasses[whole], divisions, partitions[input].classes);
        }
    }
    return partitions;
}

} // namespace atlas
