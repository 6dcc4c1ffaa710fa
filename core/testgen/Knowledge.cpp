#include "testgen/Knowledge.h"

#include "domains/Values.h"
#include "model/Classes.h"
#include "model/Runs.h"
#include "session/Archive.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

/// The pattern that a fresh value was made from. A field that repeats another has the other's.
QString unfreshened(const Screen& screen, const QString& value)
{
    for (const ScreenInput& input : screen.inputs) {
        for (const InputClass& inputClass : input.classes) {
            if (QString listed = listedValue(inputClass, value); listed != value) {
                return listed;
            }
        }
    }
    return value;
}

bool showsMessage(const View& view, const QString& message)
{
    const QRegularExpression form(messagePattern(message));
    return std::ranges::any_of(view.tree.nodes, [&](const Node& node) {
        return form.match(node.text).hasMatch() || form.match(node.description).hasMatch();
    });
}

/// Whether the step's message was the answer to an earlier one: a toast stays up for seconds, and a control that cannot
/// be used says nothing new.
bool isLeftOver(const Knowledge& knowledge, int index, const QString& message)
{
    const std::vector<Step>& steps = knowledge.model.steps();
    if (message == steps[index].notice) {
        return steps[index].result == Step::Result::Disabled &&
               showsMessage(knowledge.view(steps[index].before), message);
    }
    // A driver may miss the toast in one look and catch it in the next.
    constexpr int reach = 12;
    const auto first =
        std::ranges::find(steps.begin() + std::max(0, index - reach), steps.begin() + index, message, &Step::toast);
    return first->action != steps[index].action;
}

MessageKind kindOfMessage(const Knowledge& knowledge, const Step& step, const QString& message)
{
    if (message != step.notice) {
        return MessageKind::Toast;
    }
    return showsMessage(knowledge.view(step.after), message) ? MessageKind::Text : MessageKind::FieldError;
}

} // namespace

bool Knowledge::mayWrite(int screen, int action) const
{
    return model.screen(screen).actions[action].hazard.level != Hazard::Level::None;
}

const Setting* Knowledge::settingMade(int step, int input) const
{
    return atlas::settingMade(model, step, input);
}

Knowledge knowledgeOf(const Archive& archive)
{
    return {archive.model(), archive.atlas(), [&archive](ViewId id) { return archive.view(id); }};
}

std::vector<SuiteScreen> suiteScreens(const Knowledge& knowledge)
{
    std::vector<SuiteScreen> screens;
    for (const ScreenRecord& record : knowledge.model.screens()) {
        const Screen& known = record.screen;
        SuiteScreen screen{known.id, known.name, known.title, known.kind, known.activity, known.unreadable};
        for (std::size_t index = 0; index < known.inputs.size(); ++index) {
            const ScreenInput& input = known.inputs[index];
            screen.inputs.push_back({input.widget, hazardOf(input.widget, input.domain, *record.inputs[index].page)});
        }
        for (std::size_t index = 0; index < known.actions.size(); ++index) {
            const ScreenAction& action = known.actions[index];
            screen.actions.push_back({action.widget, record.actions[index].hazard, action.readsInputs});
        }
        std::ranges::transform(known.variants, std::back_inserter(screen.looks), knowledge.view);
        screens.push_back(std::move(screen));
    }
    return screens;
}

TestStep repeatStep(const Knowledge& knowledge, int index)
{
    const Step& step = knowledge.model.steps()[index];
    const Passage& passage = knowledge.model.passage(index);
    TestStep test{.kind = step.kind,
                  .screen = passage.from,
                  .login = step.origin == Origin::Login,
                  .lateness = step.lateness,
                  .expected = {.screen = step.crash ? -1 : passage.to,
                               .disabled = step.result == Step::Result::Disabled,
                               .knownCrash = step.crash ? step.crash->exception : QString()}};
    if (passage.attempt < 0) {
        return test;
    }
    const Screen& screen = knowledge.screen(passage.from);
    for (int input = 0; input < std::ssize(screen.inputs); ++input) {
        if (const Setting* setting = knowledge.settingMade(index, input)) {
            test.values.push_back({input, {unfreshened(screen, setting->wanted), setting->secret}});
        }
    }
    const Attempt& attempt = knowledge.model.attempt(index);
    if (step.result != Step::Result::Done && step.result != Step::Result::Disabled) {
        test.kind = ActionKind::Set;
    }
    if (test.kind != ActionKind::Set && test.kind != ActionKind::Wait) {
        test.action = attempt.action;
    }
    if (!attempt.message.isEmpty() && !isLeftOver(knowledge, index, attempt.message)) {
        test.expected.message = attempt.message;
        test.expected.messageKind = kindOfMessage(knowledge, step, attempt.message);
    }
    return test;
}

std::vector<TestStep> repeatSteps(const Knowledge& knowledge, const std::vector<int>& steps)
{
    std::vector<TestStep> repeats(steps.size());
    std::ranges::transform(steps, repeats.begin(), [&](int step) { return repeatStep(knowledge, step); });
    return repeats;
}

bool isRepeatable(const Knowledge& knowledge, int index)
{
    const Step& step = knowledge.model.steps()[index];
    const Passage& passage = knowledge.model.passage(index);
    if (step.kind == ActionKind::Launch) {
        return true;
    }
    if (passage.launch < 0 || (step.result == Step::Result::Discarded && passage.to != passage.from)) {
        return false;
    }
    if (passage.attempt < 0) {
        return step.kind == ActionKind::Back;
    }
    const ScreenRecord& record = knowledge.model.screen(passage.from);
    const int action = knowledge.model.attempt(index).action;
    const std::optional<HeldBack>& heldBack = record.screen.actions[action].heldBack;
    // A tap of the user's that hit no known widget has only a place.
    const bool located = !record.screen.actions[action].widget.locator.bounds.isEmpty() ||
                         (step.kind != ActionKind::Tap && step.kind != ActionKind::LongPress);
    const bool denied = heldBack && heldBack->byRule && step.origin != Origin::Login;
    return located && !denied && std::ranges::count(record.forms[action].unprompted, index, &Outcome::example) == 0;
}

std::vector<int> historyUpTo(const Model& model, int step)
{
    const Passage& last = model.passage(step);
    std::vector<int> history;
    for (int each = std::max(last.erased, 0); each <= step; ++each) {
        if (model.passage(each).device == last.device) {
            history.push_back(each);
        }
    }
    return history;
}

} // namespace atlas
