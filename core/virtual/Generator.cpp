#include "base/Failure.h"
#include "base/Random.h"
#include "base/Text.h"
#include "virtual/Apps.h"
#include "virtual/described/DescribedApp.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <numeric>

namespace atlas::virt {
namespace {

constexpr int mostScreens = 5000;
constexpr int mostInputs = 26;
constexpr int mostOptions = 24;

/// For some of a screen's inputs, the options that are accepted.
using Conjunction = std::map<int, std::vector<int>>;

std::vector<int> shuffledNumbers(int count, Random& random)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    random.shuffle(numbers);
    return numbers;
}

/// Draws the guards of one screen.
class GuardDrawer {
public:
    GuardDrawer(const GeneratedSpec& spec, const std::vector<int>& optionCounts, Random& random)
        : m_spec(spec), m_optionCounts(optionCounts), m_inputs(static_cast<int>(optionCounts.size())), m_random(random)
    {
    }

    /// Small guards use the space up quickly, so later attempts draw only the largest.
    std::vector<Conjunction> draw(int count)
    {
        constexpr int attempts = 60;
        std::vector<Conjunction> best;
        for (int attempt = 0; attempt < attempts && std::ssize(best) < count; ++attempt) {
            const bool largest = attempt >= attempts / 2;
            auto guards = m_spec.firstMatch ? chain(count, largest) : partition(count, largest);
            if (guards.size() > best.size()) {
                best = std::move(guards);
            }
        }
        return best;
    }

private:
    /// Tests that may overlap, each of which can be the first to hold.
    std::vector<Conjunction> chain(int count, bool largest)
    {
        std::vector<Conjunction> guards;
        for (int attempt = 0; attempt < count * 5 && std::ssize(guards) < count; ++attempt) {
            Conjunction guard;
            for (const int size = drawSize(largest); std::ssize(guard) < size;) {
                guard = m_random.pick(split(guard));
            }
            if (hasWitness(guard, guards)) {
                guards.push_back(std::move(guard));
            }
        }
        return guards;
    }

    int drawSize(bool largest)
    {
        return std::min(m_inputs, largest ? m_spec.guardSize.high
                                          : m_random.between(m_spec.guardSize.low, m_spec.guardSize.high));
    }

    /// The cells into which one more input divides `cell`.
    std::vector<Conjunction> split(const Conjunction& cell)
    {
        int input = m_random.below(m_inputs);
        while (cell.contains(input)) {
            input = m_random.below(m_inputs);
        }
        const int total = m_optionCounts[input];
        const std::vector<int> options = shuffledNumbers(total, m_random);
        std::vector<Conjunction> cells;
        for (int first = 0; first < total;) {
            const int taken =
                std::min({m_random.between(m_spec.accepted.low, m_spec.accepted.high), total - 1, total - first});
            cells.push_back(cell);
            cells.back()[input].assign(options.begin() + first, options.begin() + first + taken);
            first += taken;
        }
        return cells;
    }

    /// Leaves of a random decision tree, which exclude each other by construction.
    std::vector<Conjunction> partition(int count, bool largest)
    {
        std::vector<Conjunction> guards;
        std::vector<Conjunction> free{{}};
        while (std::ssize(guards) < count) {
            const int size = drawSize(largest);
            m_random.shuffle(free);
            const auto fits =
                std::ranges::find_if(free, [&](const Conjunction& cell) { return std::ssize(cell) <= size; });
            if (fits == free.end()) {
                break;
            }
            Conjunction guard = *fits;
            free.erase(fits);
            while (std::ssize(guard) < size) {
                const std::vector<Conjunction> cells = split(guard);
                guard = cells.front();
                free.insert(free.end(), cells.begin() + 1, cells.end());
            }
            guards.push_back(std::move(guard));
        }
        return guards;
    }

    bool hasWitness(const Conjunction& guard, const std::vector<Conjunction>& earlier)
    {
        std::vector<int> row(m_inputs);
        const auto passes = [&](const auto& test) { return std::ranges::count(test.second, row[test.first]) > 0; };
        for (int attempt = 0; attempt < 200; ++attempt) {
            for (int input = 0; input < m_inputs; ++input) {
                row[input] =
                    guard.contains(input) ? m_random.pick(guard.at(input)) : m_random.below(m_optionCounts[input]);
            }
            if (std::ranges::none_of(earlier,
                                     [&](const Conjunction& other) { return std::ranges::all_of(other, passes); })) {
                return true;
            }
        }
        return false;
    }

    const GeneratedSpec& m_spec;
    const std::vector<int>& m_optionCounts;
    int m_inputs;
    Random& m_random;
};

/// Made of words, since a title that differs only in a number may rightly be taken for the same screen.
QString generatedTitle(int screen)
{
    static const QStringList first = QString("Amber Birch Coral Dusty Eastern Fair Golden High Ivory Jade Kings Lower "
                                             "Misty North Old Pale Quiet Royal Silver Twin")
                                         .split(' ');
    static const QStringList second =
        QString("Ash Brook Clay Deer Elm Fern Glen Hazel Iron Lark Maple Oak Pine Rose Stone Thorn Willow").split(' ');
    static const QStringList third =
        QString("field ford gate haven hill holm land mere mont mouth ridge stead ton vale view wick wood worth bury")
            .split(' ');
    // The three lengths are coprime, so titles repeat only after their product.
    return first[screen % first.size()] + ' ' + second[screen % second.size()] + third[screen % third.size()];
}

QString generatedLabel(int input)
{
    static const QStringList labels =
        QString("Angle Border Colour Depth Edge Finish Grain Hue Inlay Joint Knot Layer Motif Notch Outline Pattern "
                "Quality Rim Shape Texture Underlay Veneer Weave Xylem Yarn Zone")
            .split(' ');
    return labels[input];
}

QString generatedId(int screen)
{
    return generatedTitle(screen).remove(' ');
}

QString generatedInputId(int screen, int input)
{
    return (generatedId(screen) + '_' + generatedLabel(input)).toLower();
}

QString generatedOption(int input, int option)
{
    return QChar('A' + input) + QString::number(option + 1);
}

QString guardSource(int screen, const Conjunction& guard)
{
    QStringList tests;
    for (const auto& [input, options] : guard) {
        QStringList quoted;
        for (const int option : options) {
            quoted << '\'' + generatedOption(input, option) + '\'';
        }
        tests << generatedInputId(screen, input) + " in [" + quoted.join(", ") + ']';
    }
    return tests.join(" and ");
}

QJsonObject generateScreen(const GeneratedSpec& spec, int screen, int successor, Random& random)
{
    std::vector<int> optionCounts(random.between(spec.inputs.low, spec.inputs.high));
    QJsonArray widgets;
    for (int input = 0; input < std::ssize(optionCounts); ++input) {
        optionCounts[input] = random.between(spec.options.low, spec.options.high);
        QJsonArray options;
        for (int option = 0; option < optionCounts[input]; ++option) {
            options << generatedOption(input, option);
        }
        widgets << QJsonObject{{"type", "radio"},
                               {"id", generatedInputId(screen, input)},
                               {"label", generatedLabel(input)},
                               {"style", "inline"},
                               {"options", options},
                               {"value", options.first()}};
    }
    const int wanted =
        std::clamp(spec.density > 0 ? qRound(spec.density * spec.screens) : spec.branches, 1, spec.screens - 1);
    const std::vector<Conjunction> guards = GuardDrawer(spec, optionCounts, random).draw(wanted);
    std::vector<int> targets{successor};
    while (targets.size() < guards.size()) {
        if (const int target = random.below(spec.screens);
            target != screen && std::ranges::count(targets, target) == 0) {
            targets.push_back(target);
        }
    }
    random.shuffle(targets);
    QJsonArray branches;
    for (std::size_t index = 0; index < guards.size(); ++index) {
        branches << QJsonObject{{"if", guardSource(screen, guards[index])},
                                {"replace", generatedId(targets[index])},
                                {"chance", 1 - spec.noise}};
    }
    widgets << QJsonObject{
        {"type", "button"}, {"id", generatedId(screen).toLower() + "_submit"}, {"label", "Submit"}, {"do", branches}};
    return {
        {"id", generatedId(screen)}, {"title", generatedTitle(screen)}, {"onBack", QJsonArray()}, {"widgets", widgets}};
}

void checkSetting(const char* name, double low, double high, double least, double most)
{
    if (const bool ordered = least <= low && low <= high && high <= most; !ordered) {
        throw badInput(tr("For a generated app, “%1” must lie between %2 and %3, with the lower end of a range first.")
                           .arg(name)
                           .arg(least)
                           .arg(most));
    }
}

} // namespace

std::unique_ptr<App> generateApp(const GeneratedSpec& spec)
{
    checkSetting("screens", spec.screens, spec.screens, 2, mostScreens);
    checkSetting("branches", spec.branches, spec.branches, 1, 100);
    checkSetting("density", spec.density, spec.density, 0, std::min(1.0, 100.0 / spec.screens));
    checkSetting("inputs", spec.inputs.low, spec.inputs.high, 1, mostInputs);
    checkSetting("options", spec.options.low, spec.options.high, 2, mostOptions);
    checkSetting("guard", spec.guardSize.low, spec.guardSize.high, 1, 8);
    checkSetting("accepted", spec.accepted.low, spec.accepted.high, 1, mostOptions);
    checkSetting("noise", spec.noise, spec.noise, 0, 1);

    // A ring through all the screens makes the app strongly connected.
    Random random(spec.seed);
    const std::vector<int> ring = shuffledNumbers(spec.screens, random);
    std::vector<int> successors(spec.screens);
    for (int place = 0; place < spec.screens; ++place) {
        successors[ring[place]] = ring[(place + 1) % spec.screens];
    }
    QJsonArray screens;
    for (int screen = 0; screen < spec.screens; ++screen) {
        screens << generateScreen(spec, screen, successors[screen], random);
    }
    const QJsonObject json{{"format", "droidatlas-app"}, {"package", "com.example.generated"},
                           {"name", "Generated"},        {"seed", random.below(1 << 30)},
                           {"start", generatedId(0)},    {"screens", screens}};
    return std::make_unique<DescribedApp>(readDescription(json, "generated"));
}

GeneratedSpec parseGeneratedSpec(const QString& text)
{
    GeneratedSpec spec;
    const std::map<QString, Range*> ranges{
        {"inputs", &spec.inputs}, {"options", &spec.options}, {"guard", &spec.guardSize}, {"accepted", &spec.accepted}};
    const std::map<QString, int*> counts{{"screens", &spec.screens}, {"branches", &spec.branches}};
    const std::map<QString, double*> fractions{{"density", &spec.density}, {"noise", &spec.noise}};
    for (const QString& setting : ("seed=" + text).split(',')) {
        const QString key = setting.section('=', 0, 0);
        const QString value = setting.section('=', 1);
        bool valid = false;
        if (key == u"seed") {
            spec.seed = value.toULongLong(&valid);
        } else if (key == u"match") {
            spec.firstMatch = value == u"first";
            valid = spec.firstMatch || value == u"exclusive";
        } else if (counts.contains(key)) {
            *counts.at(key) = value.toInt(&valid);
        } else if (fractions.contains(key)) {
            *fractions.at(key) = value.toDouble(&valid);
        } else if (ranges.contains(key)) {
            *ranges.at(key) = {value.section('-', 0, 0).toInt(),
                               value.section('-', value.contains('-') ? 1 : 0).toInt(&valid)};
        }
        if (!valid) {
            throw badInput(tr("“%1” is not a setting of a generated app.").arg(setting),
                           tr("Write generated:SEED, then any of: %1")
                               .arg(",screens=20,branches=8,density=0.4,inputs=5-10,options=3-6,guard=1-2,accepted=1,"
                                    "match=first,noise=0.05"));
        }
    }
    return spec;
}

} // namespace atlas::virt
