#include "testgen/flow/Effects.h"

#include "base/Hash.h"
#include "base/Text.h"
#include "screen/Locate.h"
#include "testgen/Dates.h"
#include "testgen/Rows.h"
#include "testgen/Trails.h"
#include "testgen/flow/Displays.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr int longestRun = 80;
constexpr qsizetype mostCauses = 3;

struct Sight {
    Tree tree;
    Page page;
    std::map<QString, QString> texts; ///< By place, rows aside.
    QStringList lists;
};

/// Two visits to a screen, with what was done between them.
struct Interval {
    Effect effect;
    int length = 0;
    std::map<QString, QString> placeOfText;

    bool isEmpty() const { return effect.gains.empty() && effect.texts.empty() && effect.heldValues.empty(); }
};

class EffectFinder {
public:
    explicit EffectFinder(const Knowledge& knowledge)
        : m_knowledge(knowledge),
          m_model(knowledge.model),
          m_trails(recordedTrails(m_model)),
          m_displays(inferDisplays(knowledge, {}))
    {
    }

    std::vector<Effect> find()
    {
        std::map<int, Run> runOfDevice;
        for (int step = 0; step < std::ssize(m_model.steps()); ++step) {
            follow(runOfDevice[m_model.passage(step).device], step);
        }
        std::map<std::pair<int, QStringList>, Interval> best;
        for (auto& [deeds, repeats] : m_intervals) {
            Interval agreed = agreementOf(repeats);
            const auto rank = [](const Interval& each) { return std::pair(!each.effect.confirmed, each.length); };
            if (!agreed.isEmpty() && agreed.effect.causes.size() <= mostCauses) {
                const auto [known, isNew] = best.try_emplace({agreed.effect.screen, keyOf(agreed.effect)}, agreed);
                if (rank(agreed) < rank(known->second)) {
                    known->second = std::move(agreed);
                }
            }
        }
        std::vector<Effect> effects;
        for (const auto& entry : best) {
            const bool hasSimplerCause = std::ranges::any_of(best, [&](const auto& other) {
                return other.first.first == entry.first.first && &other != &entry &&
                       other.second.effect.confirmed >= entry.second.effect.confirmed &&
                       std::ranges::includes(entry.first.second, other.first.second);
            });
            if (!hasSimplerCause) {
                effects.push_back(entry.second.effect);
            }
        }
        return effects;
    }

private:
    struct Run {
        std::vector<int> steps; ///< Empty once it can no longer be repeated.
        Hash deeds;
        InputValues values;
        std::map<int, int> visits;   ///< By screen: the latest step that ended there,
        std::map<int, int> openings; ///< and the latest that opened it.
    };

    void follow(Run& run, int index)
    {
        const Step& step = m_model.steps()[index];
        const Passage& passage = m_model.passage(index);
        if (passage.erased == index) {
            run = {};
        } else if (run.steps.empty() || std::ssize(run.steps) >= longestRun || step.crash ||
                   !isRepeatable(m_knowledge, index)) {
            run = {};
            return;
        } else if (step.result == Step::Result::Discarded) {
            return;
        }
        run.steps.push_back(index);
        const TestStep done = repeatStep(m_knowledge, index);
        run.deeds.add(int(done.kind)).add(done.action).add(passage.to);
        for (const auto& [input, entry] : done.values) {
            run.deeds.add(input).add(entry.value).add(entry.secret);
        }
        const InputValues shown = enterValues(m_knowledge, index, run.values);
        const Screen& screen = m_knowledge.screen(passage.to);
        if (screen.kind != ScreenKind::App || screen.unreadable) {
            return;
        }
        if (run.visits.contains(passage.to)) {
            compareContent(run, run.visits[passage.to], index, shown);
        }
        run.visits[passage.to] = index;
        if (opensAnew(index)) {
            if (run.openings.contains(passage.to)) {
                compareInputs(run, run.openings[passage.to], index);
            }
            run.openings[passage.to] = index;
        }
    }

    /// Coming back to a form finds it as it was, whether or not the app has kept anything.
    bool opensAnew(int step) const
    {
        const Passage& passage = m_model.passage(step);
        if (passage.from < 0) {
            return true;
        }
        const Trail& trail = m_trails[step];
        const bool returns = std::ranges::mismatch(trail, m_trails[passage.previous]).in1 == trail.end();
        return !returns && m_knowledge.screen(passage.from).parent != passage.to;
    }

    Interval& addInterval(const Run& run, int before, int after, bool ofInputs)
    {
        const std::uint64_t deeds = Hash(run.deeds).add(int(ofInputs)).value();
        return m_intervals[deeds].emplace_back(Effect{m_model.passage(after).to, before, after},
                                               static_cast<int>(run.steps.size()));
    }

    QString nameOfStep(int step) const
    {
        const Screen& screen = m_knowledge.screen(m_model.passage(step).from);
        return tr("%1: %2").arg(screen.name, describe(screen.actions[m_model.attempt(step).action].widget));
    }

    bool fills(int step) const
    {
        return std::ranges::any_of(m_model.steps()[step].settings,
                                   [](const Setting& setting) { return setting.state != Setting::State::Untouched; });
    }

    /// Nothing where a search or a switch, which no cause would stand for, may have changed what shows.
    std::optional<QStringList> writesSince(const Run& run, int before) const
    {
        QStringList writes;
        for (auto step = std::ranges::upper_bound(run.steps, before); step != run.steps.end(); ++step) {
            const Passage& passage = m_model.passage(*step);
            if (passage.attempt < 0) {
                continue;
            }
            const Attempt& attempt = m_model.attempt(*step);
            if (!m_knowledge.mayWrite(passage.from, attempt.action)) {
                if (fills(*step)) {
                    return std::nullopt;
                }
            } else if (attempt.noticeInput < 0 && m_model.steps()[*step].result == Step::Result::Done) {
                writes << nameOfStep(*step);
            }
        }
        writes.removeDuplicates();
        return writes;
    }

    const Sight& sightAfter(int step)
    {
        const ViewId view = m_model.steps()[step].after;
        const auto [known, isNew] = m_sights.try_emplace(view);
        if (Sight& sight = known->second; isNew) {
            sight.tree = m_knowledge.view(view).tree;
            sight.page = readPage(sight.tree);
            sight.lists = listsOf(sight.tree, sight.page);
            sight.texts = textsByPlace(withoutRowTexts(sight), sight.page);
        }
        return known->second;
    }

    /// What rows say is the app's content, which may come from anywhere.
    static Tree withoutRowTexts(const Sight& sight)
    {
        Tree tree = sight.tree;
        std::vector<bool> inRow;
        for (Node& node : tree.nodes) {
            const auto isIn = [&](const QString& list) { return isRowOf(tree, node, list); };
            inRow.push_back(node.parent >= 0 && (inRow[node.parent] || std::ranges::any_of(sight.lists, isIn)));
            node.text = inRow.back() ? QString() : node.text;
        }
        return tree;
    }

    void compareContent(const Run& run, int before, int after, const InputValues& shown)
    {
        const std::optional<QStringList> writes = writesSince(run, before);
        if (!writes) {
            return;
        }
        Interval& interval = addInterval(run, before, after, false);
        Effect& effect = interval.effect;
        effect.causes = *writes;
        if (m_model.steps()[before].after != m_model.steps()[after].after) {
            const Sight& earlier = sightAfter(before);
            const Sight& later = sightAfter(after);
            for (const QString& list : earlier.lists + later.lists) {
                const std::optional<int> first = countRows(earlier.tree, earlier.page, list);
                const std::optional<int> second = countRows(later.tree, later.page, list);
                if (first && second && first != second) {
                    effect.gains[list] = *second - *first;
                }
            }
            compareTexts(earlier, later, interval);
            // What follows from the inputs is the def-use paths' to test.
            for (const Display& display : m_displays) {
                effect.texts.erase(display.site.screen == effect.screen ? display.textFor(shown).value_or("") : "");
            }
        }
        if (writes->isEmpty()) {
            for (const auto& [list, gain] : effect.gains) {
                m_restless.emplace(effect.screen, list);
            }
            for (const auto& [text, place] : interval.placeOfText) {
                m_restless.emplace(effect.screen, place);
            }
        }
        for (const QString& write : interval.isEmpty() ? *writes : QStringList()) {
            m_harmless.emplace(effect.screen, write);
        }
    }

    static void compareTexts(const Sight& earlier, const Sight& later, Interval& interval)
    {
        for (const auto& [place, text] : later.texts) {
            const auto old = earlier.texts.find(place);
            if (old == earlier.texts.end() || earlier.page.texts.contains(text) || tellsTheTime(text)) {
                continue;
            }
            const bool isCount = outcomeKey(0, text) == outcomeKey(0, old->second);
            if (isCount || std::ranges::none_of(text, [](QChar each) { return each.isDigit(); })) {
                interval.effect.texts[text] = isCount ? old->second : QString();
                interval.placeOfText[text] = place;
            }
        }
    }

    void compareInputs(const Run& run, int before, int after)
    {
        const int index = m_model.passage(after).to;
        const Screen& screen = m_knowledge.screen(index);
        std::map<int, QString> entered;
        for (auto step = std::ranges::upper_bound(run.steps, before); step != run.steps.end(); ++step) {
            for (int input = 0; m_model.passage(*step).from == index && input < std::ssize(screen.inputs); ++input) {
                const Setting* setting = m_knowledge.settingMade(*step, input);
                if (setting != nullptr && setting->secret.isEmpty() && !screen.inputs[input].widget.password) {
                    entered[input] = setting->wanted;
                }
            }
        }
        if (entered.empty()) {
            return;
        }
        const std::vector<Input> known = widgetsOf(screen.inputs);
        const auto valueAfter = [&](int step, int input) {
            const Page& page = sightAfter(step).page;
            const int found = locateInputs(known, page)[input];
            return found < 0 ? QString() : page.inputs[found].value;
        };
        Effect& effect = addInterval(run, before, after, true).effect;
        for (const auto& [input, value] : entered) {
            if (!value.isEmpty() && valueAfter(after, input) == value && valueAfter(before, input) != value) {
                effect.heldValues[input] = value;
            }
        }
    }

    /// What every repeat of the same steps showed, less what has also changed by itself.
    Interval agreementOf(const std::vector<Interval>& repeats) const
    {
        Interval agreed = repeats.front();
        Effect& effect = agreed.effect;
        const auto keepCommon = [&](auto member) {
            std::erase_if(effect.*member, [&](const auto& entry) {
                return std::ranges::any_of(repeats, [&](const Interval& other) {
                    return std::ranges::count(other.effect.*member, entry) == 0;
                });
            });
        };
        keepCommon(&Effect::gains);
        keepCommon(&Effect::texts);
        keepCommon(&Effect::heldValues);
        const auto isRestless = [&](const QString& place) { return m_restless.contains({effect.screen, place}); };
        std::erase_if(effect.gains, [&](const auto& entry) { return isRestless(entry.first); });
        std::erase_if(effect.texts, [&](const auto& entry) { return isRestless(agreed.placeOfText.at(entry.first)); });
        effect.confirmed = repeats.size() > 1;

        const QStringList all = effect.causes;
        effect.causes.removeIf([&](const QString& write) { return m_harmless.contains({effect.screen, write}); });
        if (effect.causes.isEmpty() && !all.isEmpty()) {
            effect.causes << all.back();
        }
        return agreed;
    }

    static QStringList keyOf(const Effect& effect)
    {
        QStringList key = effect.causes;
        for (const auto& [input, value] : effect.heldValues) {
            key << QString::number(input) + (value == u"false" ? "-" : "+");
        }
        key.sort();
        return key;
    }

    const Knowledge& m_knowledge;
    const Model& m_model;
    std::vector<Trail> m_trails;
    std::vector<Display> m_displays;
    std::map<ViewId, Sight> m_sights;
    std::map<std::uint64_t, std::vector<Interval>> m_intervals; ///< By what their runs did.
    std::set<std::pair<int, QString>> m_restless; ///< A screen's places that changed with nothing written.
    std::set<std::pair<int, QString>> m_harmless; ///< Writes that have left a screen as it was.
};

} // namespace

std::vector<Effect> findEffects(const Knowledge& knowledge)
{
    return EffectFinder(knowledge).find();
}

} // namespace atlas
