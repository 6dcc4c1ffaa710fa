#include "explore/Exploration.h"

#include "explore/Secrets.h"
#include "model/Classes.h"
#include "model/FormSpace.h"

#include <algorithm>

namespace atlas {
namespace {

ArrayRow finishedRow(const Model& model, const ScreenRecord& record, const Screen& screen, const Attempt& attempt)
{
    const Step& step = model.steps()[attempt.step];
    ArrayRow row{.status = ArrayRow::Status::Done,
                 .action = attempt.action,
                 .classes = attempt.classes,
                 .step = attempt.step,
                 .before = step.before,
                 .after = step.after};
    for (const int index : attempt.settings) {
        const Setting setting = index < 0 ? Setting() : *step.settings[index];
        row.values << (setting.secret.isEmpty() ? valueOf(setting) : Secrets::marker(setting.secret));
    }
    const int action = step.result == Step::Result::Diverted ? record.actionIndex(setActionKey) : attempt.action;
    const Form& form = record.forms[action];
    const auto trial = std::ranges::lower_bound(form.trialSteps, attempt.step);
    if (trial != form.trialSteps.end() && *trial == attempt.step) {
        const auto first = std::ranges::find(screen.transitions, action, &Transition::action);
        row.transition = static_cast<int>(first - screen.transitions.begin()) +
                         form.evidence.trials[trial - form.trialSteps.begin()].outcome;
    }
    return row;
}

ArrayRow plannedRow(const Model& model, const Work& work, ArrayRow::Status status)
{
    ArrayRow row{.status = status, .action = work.action, .classes = classesOf(model, work)};
    for (const std::optional<Wish>& wish : wishesFor(model, work, 0)) {
        row.values << (!wish                          ? QString()
                       : wish->entry.secret.isEmpty() ? wish->entry.value
                                                      : Secrets::marker(wish->entry.secret));
    }
    return row;
}

} // namespace

ArrayTable arrayTable(Exploration& exploration, int screen)
{
    const Model& model = exploration.model();
    const ScreenRecord& record = model.screen(screen);
    Planner& planner = exploration.planner();
    ArrayTable table{
        .screenIndex = screen, .screen = exploration.screen(screen), .strength = strengthOf(record, model.setup())};
    for (const Attempt& attempt : record.attempts) {
        const Step::Result result = model.steps()[attempt.step].result;
        if (result != Step::Result::Missing && result != Step::Result::Discarded) {
            table.rows.push_back(finishedRow(model, record, *table.screen, attempt));
        }
    }
    std::set<std::uint64_t> listed;
    const auto add = [&](const std::vector<Work>& all, ArrayRow::Status status) {
        for (const Work& work : all) {
            if (work.screen == screen && work.action >= 0 && listed.insert(work.key()).second) {
                table.rows.push_back(plannedRow(model, work, status));
            }
        }
    };
    add(planner.running(), ArrayRow::Status::Running);
    add(planner.agenda().workOn(screen),
        planner.gaveUpOn(screen) ? ArrayRow::Status::Blocked : ArrayRow::Status::Planned);
    add(planner.agenda().skipped(), ArrayRow::Status::Skipped);
    return table;
}

} // namespace atlas
