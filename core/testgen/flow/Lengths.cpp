#include "testgen/flow/Lengths.h"

#include "base/Text.h"
#include "domains/Values.h"
#include "model/Classes.h"

#include <algorithm>

namespace atlas {
namespace {

/// The lengths between which a form changes its answer, in a row that it otherwise accepts.
struct LengthLimit {
    InputRef input;
    int row = 0;    ///< A move.
    QString sample; ///< The values that are tried are its beginnings.
    qsizetype taken = 0;
    qsizetype refused = 0;
    std::map<qsizetype, int> steps; ///< That tried a beginning, by its length.

    bool isFound() const { return std::abs(taken - refused) == 1; }
};

/// Numbers have their own boundaries. Part of a made-up address or phone number may be somebody's real one.
bool hasLengthToFind(const ScreenInput& input)
{
    const auto isUnfit = [](const InputClass& each) {
        return each.sameAs >= 0 || !each.secret.isEmpty() || std::ranges::any_of(each.values, [](const QString& value) {
                   return parseRange(value) || isFresh(value);
               });
    };
    return input.widget.control == Control::TextField && !input.heldBack && !input.pinned &&
           !QStringList{"email", "login-id", "phone", "url", "card-number", "otp"}.contains(input.domain) &&
           std::ranges::none_of(input.classes, isUnfit);
}

class LimitFinder {
public:
    LimitFinder(const Machine& machine, InputRef input)
        : m_machine(machine), m_model(machine.knowledge().model), m_input(input)
    {
    }

    std::vector<LengthLimit> find() const
    {
        const std::optional<int> row = acceptedRow();
        if (!row) {
            return {};
        }
        const Move& move = m_machine.move(*row);
        const QString taken = typedIn(move.step);
        QString shortest = taken;
        QString longest = taken;
        for (const int step : m_model.screen(m_input.screen).forms[move.action].trialSteps) {
            if (const QString value = typedIn(step); !value.trimmed().isEmpty() && isBlamed(m_model.attempt(step))) {
                shortest = value.size() < shortest.size() ? value : shortest;
                longest = value.size() > longest.size() ? value : longest;
            }
        }
        std::vector<LengthLimit> limits;
        for (const QString& refused : {shortest, longest}) {
            LengthLimit limit{m_input, *row, refused.size() > taken.size() ? refused : taken, taken.size(),
                              refused.size()};
            if (refused != taken && narrow(limit)) {
                limits.push_back(std::move(limit));
            }
        }
        return limits;
    }

private:
    QString typedIn(int step) const
    {
        const Setting* setting = m_machine.knowledge().settingMade(step, m_input.input);
        return setting == nullptr ? QString() : setting->wanted;
    }

    /// The earliest that leads on, so that every round has the same.
    std::optional<int> acceptedRow() const
    {
        const Knowledge& knowledge = m_machine.knowledge();
        const Screen& screen = knowledge.screen(m_input.screen);
        std::vector<int> rows;
        for (int index = 0; index < std::ssize(screen.transitions); ++index) {
            const Transition& transition = screen.transitions[index];
            if (screen.actions[transition.action].readsInputs && transition.to != m_input.screen &&
                !transition.byLogin) {
                std::ranges::copy_if(m_machine.rowsOf({m_input.screen, index}), std::back_inserter(rows),
                                     [&](int row) { return !typedIn(m_machine.move(row).step).trimmed().isEmpty(); });
            }
        }
        const auto best = std::ranges::min_element(rows, {}, [&](int row) {
            const Move& move = m_machine.move(row);
            return std::tuple(knowledge.screen(move.to).dialog, move.risky, move.step);
        });
        return best == rows.end() ? std::nullopt : std::optional(*best);
    }

    /// A row has at most one invalid value, so a refusal that names no field is due to that.
    bool isBlamed(const Attempt& attempt) const
    {
        const int inputClass = attempt.classes[m_input.input];
        const bool invalid = inputClass != noValue && !m_model.input(m_input).classes[inputClass].valid;
        return attempt.to == m_input.screen &&
               (attempt.noticeInput == m_input.input || (attempt.noticeInput < 0 && invalid));
    }

    /// Takes in what has been tried. False if that is not what one limit would give.
    bool narrow(LengthLimit& limit) const
    {
        const Attempt& base = m_model.attempt(m_machine.move(limit.row).step);
        const qsizetype low = std::min(limit.taken, limit.refused);
        const qsizetype high = std::max(limit.taken, limit.refused);
        const qsizetype towardsRefused = limit.refused == low ? -1 : 1;
        for (const Attempt& attempt : m_model.screen(m_input.screen).attempts) {
            const QString value = typedIn(attempt.step);
            const Step::Result result = m_model.steps()[attempt.step].result;
            Row classes = attempt.wholeClasses;
            classes[m_input.input] = base.wholeClasses[m_input.input];
            if (attempt.action != base.action || classes != base.wholeClasses || value.size() < low ||
                value.size() > high || !limit.sample.startsWith(value) ||
                (result != Step::Result::Done && result != Step::Result::Disabled)) {
                continue;
            }
            if (attempt.outcomeKey == base.outcomeKey) {
                limit.taken = (value.size() - limit.taken) * towardsRefused > 0 ? value.size() : limit.taken;
            } else if (attempt.to == m_input.screen) {
                limit.refused = (value.size() - limit.refused) * towardsRefused < 0 ? value.size() : limit.refused;
            } else {
                continue;
            }
            limit.steps[value.size()] = attempt.step;
        }
        return (limit.refused - limit.taken) * towardsRefused > 0;
    }

    const Machine& m_machine;
    const Model& m_model;
    InputRef m_input;
};

std::vector<LengthLimit> lengthLimits(const Machine& machine)
{
    std::vector<LengthLimit> limits;
    for (int screen = 0; screen < machine.screenCount(); ++screen) {
        const std::vector<ScreenInput>& inputs = machine.knowledge().screen(screen).inputs;
        for (int input = 0; input < std::ssize(inputs); ++input) {
            if (hasLengthToFind(inputs[input])) {
                std::ranges::move(LimitFinder(machine, {screen, input}).find(), std::back_inserter(limits));
            }
        }
    }
    return limits;
}

void addTestOfLength(Draft& draft, const LengthLimit& limit, qsizetype length, const Expectation& expected)
{
    const std::optional<Walk> walk = draft.planAlone({limit.input.screen, {{limit.row}}});
    if (!walk) {
        return;
    }
    const Screen& screen = draft.knowledge().screen(limit.input.screen);
    const Row& classes = draft.knowledge().model.attempt(draft.machine().move(limit.row).step).classes;
    std::vector<TestStep> steps = draft.stepsOf(*walk);
    for (auto& [input, entry] : steps.back().values) {
        if (input == limit.input.input ||
            (classes[input] != noValue && screen.inputs[input].classes[classes[input]].sameAs == limit.input.input)) {
            entry = {limit.sample.left(length)};
        }
    }
    steps.back().expected = expected;
    const QString name = screen.name + ' ' + displayName(screen.inputs[limit.input.input].widget.locator);
    draft.add(std::move(steps), name, tr("Tries %1 with %n character(s).", nullptr, int(length)).arg(name));
}

} // namespace

void addLengthProbes(Draft& draft)
{
    for (const LengthLimit& limit : lengthLimits(draft.machine())) {
        if (!limit.isFound()) {
            addTestOfLength(draft, limit, (limit.taken + limit.refused) / 2, {});
        }
    }
}

void addLengthTests(Draft& draft)
{
    for (const LengthLimit& limit : lengthLimits(draft.machine())) {
        for (const qsizetype length : {limit.refused, limit.taken}) {
            if (limit.isFound() && limit.steps.contains(length)) {
                addTestOfLength(draft, limit, length, repeatStep(draft.knowledge(), limit.steps.at(length)).expected);
            }
        }
    }
}

} // namespace atlas
