#include "model/Gaps.h"

#include "base/Text.h"
#include "model/Classes.h"

#include <algorithm>

namespace atlas {
namespace {

void addWidgetGaps(const ScreenRecord& record, std::vector<Gap>& gaps)
{
    const Screen& screen = record.screen;
    const auto addHeldBack = [&](const std::optional<HeldBack>& held, const Locator& widget, const QString& name) {
        if (held && !held->byRule) {
            const QString text = tr("%1 on %2 was held back because %3.").arg(name, screen.name, held->reason);
            gaps.push_back({Gap::Kind::HeldBack, record.index, widget, text, held->remedy});
        }
    };
    for (const ScreenInput& input : screen.inputs) {
        const Locator& widget = input.widget.locator;
        addHeldBack(input.heldBack, widget, displayName(widget));
        if (input.fellBack && !input.heldBack && !input.pinned) {
            gaps.push_back(
                {Gap::Kind::FreeText, record.index, widget,
                 tr("No domain fits %1 on %2, so it was filled with free text.").arg(displayName(widget), screen.name),
                 tr("Choose its domain, pin a value, or add a keyword to the dictionary.")});
        }
    }
    if (record.crowded) {
        gaps.push_back({.kind = Gap::Kind::Crowded,
                        .screen = record.index,
                        .text = tr("%1 has shown more widgets than one screen may keep, so the latest were not tried.")
                                    .arg(screen.name),
                        .remedy = tr("Split it if it stands for several screens, or take over to try them.")});
    }
    for (const ScreenAction& action : screen.actions) {
        const Locator& widget = action.widget.locator;
        addHeldBack(action.heldBack, widget,
                    action.widget.kind == ActionKind::Tap ? displayName(widget) : describe(action.widget));
    }
}

void addWorkGaps(const ScreenRecord& record, bool unreachable, std::vector<Gap>& gaps)
{
    const Screen& screen = record.screen;
    qint64 left = 0;
    for (int action = 0; action < std::ssize(record.forms); ++action) {
        const Form& form = record.forms[action];
        const Action& widget = screen.actions[action].widget;
        if (!record.planned(action) || form.covered() == form.required()) {
            continue;
        }
        if (!form.problem.isEmpty()) {
            gaps.push_back({Gap::Kind::Blocked, record.index, widget.locator, form.problem,
                            tr("Change the screen's strength or constraints.")});
        } else if (form.gone()) {
            gaps.push_back({Gap::Kind::Blocked, record.index, widget.locator,
                            tr("%1 was no longer on %2.").arg(displayName(widget.locator), screen.name),
                            tr("It may need data or a state that a restart does not bring back.")});
        } else {
            left += form.required() - form.covered();
        }
    }
    const int count = static_cast<int>(left);
    if (left > 0 && unreachable) {
        gaps.push_back({Gap::Kind::Blocked,
                        record.index,
                        {},
                        tr("%1 could not be reached again, so %n combination(s) there did not run.", nullptr, count)
                            .arg(screen.name),
                        tr("If it shows only once, explore with --reset clear or give the profile a reset command.")});
    } else if (left > 0) {
        gaps.push_back({Gap::Kind::Unfinished,
                        record.index,
                        {},
                        tr("%n combination(s) on %1 did not run.", nullptr, count).arg(screen.name),
                        tr("Resume the session.")});
    }
}

bool matchesAnything(const Model& model, const Selector& selector)
{
    return std::ranges::any_of(model.screens(), [&](const ScreenRecord& record) {
        const auto named = [&](const auto& item) { return matches(selector, item.widget.locator, record.place()); };
        return std::ranges::any_of(record.screen.inputs, named) || std::ranges::any_of(record.screen.actions, named);
    });
}

void addUnusedRules(const Model& model, std::vector<Gap>& gaps)
{
    const auto check = [&](const auto& items, const QString& pattern) {
        for (const auto& item : items) {
            if (!matchesAnything(model, item.target)) {
                gaps.push_back({.kind = Gap::Kind::UnusedRule,
                                .text = pattern.arg(describe(item.target)),
                                .remedy = tr("Compare it with the labels and ids on its screen.")});
            }
        }
    };
    const Profile& profile = model.setup().profile;
    check(profile.rules, tr("The profile's rule for %1 never matched."));
    check(profile.pins, tr("The profile's pinned value for %1 never matched."));
    check(profile.domains, tr("The profile's domain for %1 never matched."));
    // Later steps of a login may be in a browser, of which the model keeps nothing.
    check(std::span(profile.login).first(profile.login.empty() ? 0 : 1),
          tr("The profile's login step for %1 never matched."));
}

bool wasPassed(const Model& model, const ScreenRecord& gate)
{
    return std::ranges::any_of(gate.attempts, [&](const Attempt& attempt) {
        const Step& step = model.steps()[attempt.step];
        const Screen& target = model.screen(attempt.to).screen;
        const auto filled = [](const Setting& setting) { return setting.state != Setting::State::Untouched; };
        return (step.origin == Origin::User || std::ranges::any_of(step.settings, filled)) &&
               attempt.to != gate.index && target.kind == ScreenKind::App && !target.dialog &&
               target.gate != Gate::Lockout && step.kind != ActionKind::Back && attempt.to != gate.screen.parent;
    });
}

/// A screen with plenty to do, unlike the few round a login: welcome, sign up, forgotten password, terms.
bool isInside(const ScreenRecord& record)
{
    const Screen& screen = record.screen;
    const auto isTap = [](const ScreenAction& action) { return action.widget.kind == ActionKind::Tap; };
    const auto isPassword = [](const ScreenInput& input) { return input.widget.password; };
    const int plenty = record.depth == 0 ? 5 : 4;
    return screen.gate == Gate::None && !screen.dialog && std::ranges::none_of(screen.inputs, isPassword) &&
           std::ranges::count_if(screen.actions, isTap) >= plenty;
}

} // namespace

int gateInTheWay(const Model& model)
{
    if (std::ranges::any_of(model.screens(), isInside)) {
        return -1;
    }
    int deepest = -1;
    for (const ScreenRecord& record : model.screens()) {
        if (record.screen.gate != Gate::None && !wasPassed(model, record)) {
            deepest = record.index;
        }
    }
    return deepest;
}

std::map<InputRef, QString> changedSwitches(const Model& model, const QString& device)
{
    std::map<InputRef, QString> changed;
    const int now = model.position(device).step;
    for (const InputRef ref : model.switches()) {
        const Setting* first = nullptr;
        for (const int commit : model.commits(ref)) {
            const Step& step = model.steps()[commit];
            const Setting& setting = step.settings[model.attempt(commit).settings[ref.input]];
            if (step.device != device || commit < model.passage(now).erased) {
                continue;
            }
            // What the user flips by hand is meant to stay.
            const bool byUser = step.origin == Origin::User;
            first = byUser ? nullptr : first == nullptr && !setting.found.isEmpty() ? &setting : first;
            // Once it is back, a later change of the user's is theirs to keep.
            if (first != nullptr && setting.state != Setting::State::Unknown && valueOf(setting) == first->found) {
                first = nullptr;
            }
        }
        if (first != nullptr) {
            changed[ref] = first->found;
        }
    }
    return changed;
}

std::vector<Gap> findGaps(const Model& model, const Obstacles& obstacles)
{
    std::vector<Gap> gaps;
    if (!obstacles.login.isEmpty()) {
        gaps.push_back({.kind = Gap::Kind::Login,
                        .text = obstacles.login,
                        .remedy = tr("Check the profile's login and its secrets, then resume.")});
    } else if (const int gate = gateInTheWay(model); gate >= 0) {
        gaps.push_back({.kind = Gap::Kind::Login,
                        .screen = gate,
                        .text = tr("The run did not get past %1.").arg(model.screen(gate).screen.name),
                        .remedy = tr("Give the profile login steps, or take over in the window and sign in.")});
    }
    std::set<int> unreachable;
    for (const ViewId view : obstacles.unreachable) {
        unreachable.insert(model.screenOf(view));
    }
    for (const ScreenRecord& record : model.screens()) {
        if (record.screen.unreadable) {
            gaps.push_back({.kind = Gap::Kind::Unreadable,
                            .screen = record.index,
                            .text = tr("%1 never went idle, so it could not be read.").arg(record.screen.name),
                            .remedy = tr("The resident driver can read screens that keep moving.")});
        }
        if (!record.screen.leftOut) {
            addWorkGaps(record, unreachable.contains(record.index), gaps);
            addWidgetGaps(record, gaps);
        }
    }
    addUnusedRules(model, gaps);
    for (const QString& device : model.devices()) {
        for (const auto& [ref, original] : changedSwitches(model, device)) {
            const Locator& widget = model.input(ref).widget.locator;
            const QString text = tr("%1 on %2 is left changed on %3.")
                                     .arg(displayName(widget), model.screen(ref.screen).screen.name, device);
            gaps.push_back({Gap::Kind::LeftChanged, ref.screen, widget, text,
                            original == "true" ? tr("Resume the session with --mode test, or turn it back on.")
                                               : tr("Resume the session with --mode test, or turn it back off.")});
        }
    }
    return gaps;
}

} // namespace atlas
