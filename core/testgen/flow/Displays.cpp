#include "testgen/flow/Displays.h"

#include "base/Failure.h"
#include "base/Hash.h"
#include "base/Text.h"
#include "domains/Values.h"
#include "model/Classes.h"
#include "testgen/Dates.h"

#include <algorithm>

namespace atlas {
namespace {

using Frame = std::pair<QString, QString>;

constexpr std::size_t mostVisits = 150;

/// What has been written since the app last had no data, whatever the values.
struct History {
    Hash writes;
    std::map<InputRef, int> entries; ///< How often each input was submitted.
};

struct Visit {
    InputValues values;
    ViewId view = ViewId::None;
    History history;
    std::map<QString, QString> texts; ///< By where they stand.

    QString valueOf(InputRef input) const { return values.contains(input) ? values.at(input) : QString(); }
    QStringList valuesOf(const std::vector<InputRef>& inputs) const
    {
        QStringList all;
        for (const InputRef input : inputs) {
            all << valueOf(input);
        }
        return all;
    }
    bool shows(const QString& text) const
    {
        return std::ranges::any_of(texts, [&](const auto& each) { return each.second == text; });
    }
};

std::set<Frame> framesAround(const QString& value, const Visit& visit)
{
    std::set<Frame> frames;
    for (const auto& [place, text] : visit.texts) {
        for (qsizetype at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
            frames.emplace(text.left(at), text.mid(at + value.size()));
        }
    }
    return frames;
}

/// The wording in which the input's value always shows. A list of all the options shows every value, and so none.
std::optional<Frame> frameOf(InputRef input, const std::vector<Visit>& visits, bool isText)
{
    constexpr qsizetype unmistakable = 6;
    std::vector<const Visit*> telling;
    for (const Visit& visit : visits) {
        if (!visit.valueOf(input).trimmed().isEmpty()) {
            telling.push_back(&visit);
        }
    }
    if (telling.empty()) {
        return std::nullopt;
    }
    const QString sample = telling.front()->valueOf(input);
    for (const Frame& frame : framesAround(sample, *telling.front())) {
        const auto showsOwn = [&](const Visit* visit) {
            return visit->shows(frame.first + visit->valueOf(input) + frame.second);
        };
        const auto lacksSample = [&](const Visit* visit) { return !visit->shows(frame.first + sample + frame.second); };
        const auto hasSample = [&](const Visit* visit) { return visit->valueOf(input) == sample; };
        const bool noCoincidence = isText && sample.size() >= unmistakable && std::ranges::all_of(telling, hasSample);
        if (!tellsTheTime(frame.first + ' ' + frame.second) && std::ranges::all_of(telling, showsOwn) &&
            (noCoincidence || std::ranges::any_of(telling, lacksSample))) {
            return frame;
        }
    }
    return std::nullopt;
}

/// Nothing if equal values came with different texts.
std::optional<std::map<QStringList, QString>> tableOf(const std::vector<const Visit*>& visits, const QString& place,
                                                      const std::vector<InputRef>& inputs)
{
    std::map<QStringList, QString> table;
    for (const Visit* visit : visits) {
        if (table.try_emplace(visit->valuesOf(inputs), visit->texts.at(place)).first->second !=
            visit->texts.at(place)) {
            return std::nullopt;
        }
    }
    return table;
}

/// Whether the text may merely count how often a form was submitted. It does not if the same writes gave another text,
/// or if the same values gave the same text after more of them.
bool mayBeATally(const std::vector<const Visit*>& visits, const QString& place, const std::vector<InputRef>& inputs)
{
    std::map<std::uint64_t, QString> textOfWrites;
    std::map<QStringList, int> entriesOfValues;
    return std::ranges::all_of(visits, [&](const Visit* visit) {
        const QString& text = visit->texts.at(place);
        int entries = 0;
        for (const InputRef input : inputs) {
            entries += visit->history.entries.contains(input) ? visit->history.entries.at(input) : 0;
        }
        return textOfWrites.try_emplace(visit->history.writes.value(), text).first->second == text &&
               entriesOfValues.try_emplace(visit->valuesOf(inputs), entries).first->second == entries;
    });
}

/// The fewest inputs that settle the text at a place. `suspects` has the likeliest last.
std::optional<Display> calculationAt(const QString& place, const std::vector<Visit>& all,
                                     std::vector<InputRef> suspects)
{
    constexpr std::size_t mostInputs = 4;
    std::vector<const Visit*> visits;
    for (const Visit& visit : all) {
        if (visit.texts.contains(place)) {
            visits.push_back(&visit);
        }
    }
    if (tableOf(visits, place, {}) || !tableOf(visits, place, suspects)) {
        return std::nullopt;
    }
    for (const InputRef suspect : std::vector(suspects)) {
        std::vector<InputRef> others = suspects;
        std::erase(others, suspect);
        suspects = tableOf(visits, place, others) ? others : suspects;
    }
    // A clock or a counter is settled by whatever never repeats, or by whether anything has been entered yet.
    const auto table = *tableOf(visits, place, suspects);
    std::set<QString> texts;
    for (const auto& [key, text] : table) {
        if (std::ranges::none_of(key, &QString::isNull)) {
            texts.insert(text);
        }
    }
    const bool repeated = table.size() + (suspects.size() > 1 ? 2 : 1) <= visits.size();
    // What changed once, and for good, fits any input that changed about then. Only arithmetic is believed without a
    // return.
    std::set<QString> left;
    bool cameBack = false;
    bool isArithmetic = true;
    for (std::size_t index = 1; index < visits.size(); ++index) {
        const QString& earlier = visits[index - 1]->texts.at(place);
        const QString& text = visits[index]->texts.at(place);
        cameBack |= text != earlier && left.contains(text);
        left.insert(earlier);
        isArithmetic &= outcomeKey(0, text) == outcomeKey(0, earlier);
    }
    isArithmetic &= std::ranges::any_of(
        suspects, [&](InputRef input) { return parseNumber(visits.back()->valueOf(input)).has_value(); });
    if (!repeated || !(cameBack || isArithmetic) || texts.size() < 2 || suspects.size() > mostInputs ||
        std::ranges::any_of(texts, tellsTheTime) || mayBeATally(visits, place, suspects)) {
        return std::nullopt;
    }
    return Display{.use = Access::Calculation, .inputs = suspects, .texts = table};
}

std::vector<Display> displaysAt(const Knowledge& knowledge, Site site, const std::vector<Visit>& visits)
{
    std::map<InputRef, int> timesDefined;
    for (const Visit& visit : visits) {
        for (const auto& [input, value] : visit.values) {
            timesDefined[input] += site.action >= 0 || input.screen != site.screen ? 1 : 0;
        }
    }
    std::vector<Display> displays;
    std::vector<InputRef> suspects;
    for (const auto& [input, times] : timesDefined) {
        const InputKind kind = knowledge.model.input(input).widget.kind;
        if (times > 0) {
            suspects.push_back(input);
        }
        if (const auto frame = times == 0 || kind == InputKind::Toggle
                                   ? std::nullopt
                                   : frameOf(input, visits, kind == InputKind::Text)) {
            displays.push_back({site, Access::Use, {input}, frame});
        }
    }
    // Likeliest is a number that is always entered first, and on a screen that is near.
    std::ranges::stable_sort(suspects, {}, [&](InputRef input) {
        return std::tuple(timesDefined[input], parseNumber(visits.back().valueOf(input)).has_value(),
                          knowledge.model.screen(input.screen).depth);
    });
    const std::vector<Display> uses = displays;
    for (const auto& each : visits.back().texts) {
        const QString& place = each.first;
        const auto explains = [&](const Display& use) {
            return std::ranges::all_of(visits, [&](const Visit& visit) {
                const std::optional<QString> text = use.textFor(visit.values);
                return !text || !visit.texts.contains(place) || visit.texts.at(place) == *text;
            });
        };
        if (auto display =
                std::ranges::any_of(uses, explains) ? std::nullopt : calculationAt(place, visits, suspects)) {
            display->site = site;
            displays.push_back(std::move(*display));
        }
    }
    return displays;
}

void noteWrite(const Knowledge& knowledge, int step, History& history)
{
    const Passage& passage = knowledge.model.passage(step);
    if (passage.attempt < 0 || !siteOf(knowledge, step)) {
        return;
    }
    if (const int action = knowledge.model.attempt(step).action; knowledge.mayWrite(passage.from, action)) {
        history.writes.add(passage.from).add(action).add(passage.to);
    }
    for (int input = 0; input < std::ssize(knowledge.screen(passage.from).inputs); ++input) {
        history.entries[{passage.from, input}] += knowledge.settingMade(step, input) != nullptr ? 1 : 0;
    }
}

std::map<Site, std::vector<Visit>> visitsOf(const Knowledge& knowledge)
{
    const Model& model = knowledge.model;
    std::map<Site, std::vector<Visit>> visits;
    std::map<int, std::pair<InputValues, History>> pastOfDevice;
    std::map<std::tuple<Site, ViewId, InputValues>, int> repeats;
    for (int step = 0; step < std::ssize(model.steps()); ++step) {
        auto& [values, history] = pastOfDevice[model.passage(step).device];
        if (model.passage(step).erased == step) {
            values.clear();
            history = {};
        }
        noteWrite(knowledge, step, history);
        const InputValues shown = enterValues(knowledge, step, values);
        const std::optional<Site> site = siteOf(knowledge, step);
        if (site && !shown.empty() && ++repeats[{*site, model.steps()[step].after, shown}] <= 2) {
            std::vector<Visit>& list = visits[*site];
            list.erase(list.begin(), list.begin() + (list.size() < mostVisits ? 0 : 1));
            list.push_back({shown, model.steps()[step].after, history});
        }
    }
    std::map<ViewId, std::map<QString, QString>> texts;
    for (auto& [site, list] : visits) {
        for (Visit& visit : list) {
            if (!texts.contains(visit.view)) {
                const Tree tree = knowledge.view(visit.view).tree;
                texts[visit.view] = textsByPlace(tree, readPage(tree));
            }
            visit.texts = texts[visit.view];
        }
    }
    return visits;
}

/// Its screen is -1 where there is none.
InputRef inputWithId(const Knowledge& knowledge, const QString& id)
{
    for (const ScreenRecord& record : knowledge.model.screens()) {
        for (InputRef each{record.index, 0}; each.input < std::ssize(record.inputs); ++each.input) {
            if (idOf(knowledge, each) == id) {
                return each;
            }
        }
    }
    return {};
}

void correct(std::vector<Display>& displays, const Knowledge& knowledge, const FlowCorrection& correction)
{
    const int screen = knowledge.model.findScreen(correction.screen);
    const InputRef input = inputWithId(knowledge, correction.input);
    if (screen < 0 || input.screen < 0) {
        throw badInput(tr("A data-flow correction names %1, which the session does not have.")
                           .arg(screen < 0 ? correction.screen : correction.input),
                       tr("Change or remove it in the session's .dataflow.json file."));
    }
    const auto isNamed = [&](const Display& display) {
        return display.site.screen == screen && std::ranges::count(display.inputs, input) > 0;
    };
    std::erase_if(displays, [&](const Display& display) { return isNamed(display) && display.use != correction.use; });
    if (correction.use && std::ranges::none_of(displays, isNamed)) {
        displays.push_back({{screen}, *correction.use, {input}});
    }
}

} // namespace

std::vector<FlowCorrection> stillApplying(std::vector<FlowCorrection> corrections, const Knowledge& knowledge)
{
    std::erase_if(corrections, [&](const FlowCorrection& each) {
        return knowledge.model.findScreen(each.screen) < 0 || inputWithId(knowledge, each.input).screen < 0;
    });
    return corrections;
}

std::map<QString, QString> textsByPlace(const Tree& tree, const Page& page)
{
    std::vector<QString> paths;
    std::map<QString, QString> texts;
    for (int index = 0; index < std::ssize(tree.nodes); ++index) {
        const Node& node = tree.nodes[index];
        const auto* siblings = node.parent < 0 ? nullptr : &tree.nodes[node.parent].children;
        paths.push_back(siblings ? paths[node.parent] + '/' +
                                       QString::number(std::ranges::find(*siblings, index) - siblings->begin())
                                 : QString());
        const bool hasOwnId =
            !node.resourceId.isEmpty() && std::ranges::count(tree.nodes, node.resourceId, &Node::resourceId) == 1;
        const auto holdsIt = [&](const Input& input) { return input.locator.bounds.contains(node.bounds); };
        if (!node.text.isEmpty() && std::ranges::none_of(page.inputs, holdsIt) &&
            std::ranges::count(page.notices, node.text, &Notice::text) == 0) {
            texts[hasOwnId ? node.resourceId : paths.back()] = node.text;
        }
    }
    return texts;
}

InputValues enterValues(const Knowledge& knowledge, int step, InputValues& values)
{
    const Passage& passage = knowledge.model.passage(step);
    InputValues shown = values;
    for (int input = 0; passage.attempt >= 0 && input < std::ssize(knowledge.screen(passage.from).inputs); ++input) {
        const InputRef ref{passage.from, input};
        if (const Setting* setting = knowledge.settingMade(step, input);
            setting != nullptr && setting->secret.isEmpty()) {
            shown[ref] = valueOf(*setting).isNull() ? QString("") : valueOf(*setting);
            if (std::ranges::binary_search(knowledge.model.commits(ref), step)) {
                values[ref] = shown[ref];
            }
        }
    }
    return shown;
}

std::optional<Site> siteOf(const Knowledge& knowledge, int step)
{
    const Passage& passage = knowledge.model.passage(step);
    const Screen& screen = knowledge.screen(passage.to);
    if (screen.kind != ScreenKind::App || screen.unreadable ||
        knowledge.model.steps()[step].result != Step::Result::Done) {
        return std::nullopt;
    }
    if (passage.to != passage.from) {
        return Site{passage.to};
    }
    const Attempt& attempt = knowledge.model.attempt(step);
    const bool answers = screen.actions[attempt.action].readsInputs && attempt.noticeInput < 0;
    return answers ? std::optional(Site{passage.to, attempt.action}) : std::nullopt;
}

std::optional<QString> Display::textFor(const InputValues& values) const
{
    QStringList key;
    for (const InputRef input : inputs) {
        if (!values.contains(input)) {
            return std::nullopt;
        }
        key << values.at(input);
    }
    if (frame) {
        return key.front().trimmed().isEmpty() ? std::nullopt
                                               : std::optional(frame->first + key.front() + frame->second);
    }
    return texts.contains(key) ? std::optional(texts.at(key)) : std::nullopt;
}

std::vector<Display> inferDisplays(const Knowledge& knowledge, const std::vector<FlowCorrection>& corrections)
{
    std::vector<Display> displays;
    for (const auto& [site, visits] : visitsOf(knowledge)) {
        std::ranges::move(displaysAt(knowledge, site, visits), std::back_inserter(displays));
    }
    for (const FlowCorrection& correction : corrections) {
        correct(displays, knowledge, correction);
    }
    return displays;
}

QString idOf(const Knowledge& knowledge, InputRef input)
{
    return knowledge.screen(input.screen).id + '.' + knowledge.model.input(input).id;
}

} // namespace atlas
