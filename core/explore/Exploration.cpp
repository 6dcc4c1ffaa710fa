#include "explore/Exploration.h"

#include "apk/Inventory.h"
#include "base/Failure.h"
#include "base/Hash.h"
#include "base/Language.h"
#include "base/Text.h"

#include <algorithm>
#include <atomic>

namespace atlas {
namespace {

/// Of another app, only its name is kept.
View storable(View view)
{
    if (view.foreground == Foreground::OtherApp || view.foreground == Foreground::PermissionDialog) {
        return {.foreground = Foreground::OtherApp, .package = view.package};
    }
    return view;
}

/// What is known of a step that never reported back.
Step unfinishedStep(const Task& task)
{
    Step step{.origin = task.origin, .kind = task.kind, .result = Step::Result::Discarded};
    step.action = task.action >= 0 ? task.actions[task.action].locator.key : task.tag;
    for (std::size_t input = 0; input < task.wishes.size(); ++input) {
        if (const auto& wish = task.wishes[input]; wish && !wish->survey) {
            const Input& widget = task.inputs[input];
            step.settings.emplace_back(Setting{.input = widget.locator.key,
                                               .state = Setting::State::Unknown,
                                               .wanted = wish->entry.value,
                                               .found = widget.kind == InputKind::Toggle ? widget.value : QString(),
                                               .secret = wish->entry.secret});
        }
    }
    return step;
}

/// For each screen with a text field, the rows that a fresh agenda plans, each as a hash of its action and values.
std::vector<std::set<std::uint64_t>> textRowsOf(const Model& model)
{
    const auto agenda = makeAgenda(model);
    const auto isText = [](const ScreenInput& input) { return input.widget.kind == InputKind::Text; };
    std::vector<std::set<std::uint64_t>> rows(model.screens().size());
    for (const ScreenRecord& record : model.screens()) {
        if (std::ranges::none_of(record.screen.inputs, isText)) {
            continue;
        }
        for (const Work& work : agenda->workOn(record.index)) {
            Hash hash;
            for (const std::optional<Wish>& wish : wishesFor(model, work, 0)) {
                hash.add(wish ? wish->entry.value : QString());
            }
            rows[record.index].insert(hash.add(work.action).value());
        }
    }
    return rows;
}

} // namespace

Exploration::Exploration(std::unique_ptr<Journal> journal)
    : m_journal(std::move(journal)), m_history(m_journal->history()), m_obstacles(m_journal->obstacles())
{
    derive();
}

void Exploration::derive()
{
    static std::atomic<int> generations = 0;
    const auto earlierModel = std::exchange(m_model, deriveModel(*m_journal));
    if (const auto earlier = std::exchange(m_planner, std::make_unique<Planner>(*m_model))) {
        m_planner->takeOverFrom(*earlier);
    }
    m_cartographer = std::make_unique<Cartographer>(*m_model, ++generations);
}

void Exploration::beginRun()
{
    m_planner = std::make_unique<Planner>(*m_model);
    m_unphotographed.clear();
    m_running = true;
}

std::optional<Task> Exploration::next(const QString& device)
{
    if (owesPhotograph(device)) {
        return Task{.photograph = true};
    }
    std::optional<Task> task = m_planner->next(device);
    if (task) {
        intend(device, *task);
    }
    return task;
}

void Exploration::intend(const QString& device, const Task& task)
{
    const Position& position = m_model->position(device);
    if (task.kind == ActionKind::Launch || task.screen < 0 ||
        m_model->screen(task.screen).screen.kind != ScreenKind::App) {
        return;
    }
    Step intent = unfinishedStep(task);
    intent.device = device;
    intent.before = intent.after = m_model->steps()[position.step].after;
    m_journal->setIntent(intent, tally());
    m_intents[device] = std::move(intent);
}

ViewId Exploration::record(const QString& device, const Task& task, Report report)
{
    if (task.photograph) {
        const ViewId view = m_unphotographed.extract(device).mapped();
        if (!report.screenshot.isEmpty()) {
            m_journal->addScreenshot(view, report.screenshot);
        }
        return view;
    }
    Step& step = report.step;
    step.device = device;
    if (step.kind != ActionKind::Launch) {
        const Position& position = m_model->position(device);
        step.before = m_model->steps()[position.step].after;
        if (m_model->screen(position.screen).screen.kind != ScreenKind::App) {
            step = {.device = device,
                    .origin = step.origin,
                    .kind = step.kind,
                    .before = step.before,
                    .result = step.result,
                    .crash = step.crash,
                    .cost = step.cost,
                    .hits = step.hits};
            report.glimpses.clear();
        }
    }
    if (const Inventory* known = m_model->code().inventory(); known && step.inventory && *step.inventory == *known) {
        step.inventory.reset();
    }
    if (storable(report.after).foreground == Foreground::OtherApp) {
        step.toast.clear();
    }
    m_journal->transaction([&] {
        for (const View& glimpse : report.glimpses) {
            step.glimpses.push_back(m_journal->addView(glimpse));
        }
        step.after = m_journal->addView(storable(std::move(report.after)));
        m_journal->addStep(step, tally());
    });

    const std::size_t screensBefore = m_model->screens().size();
    const ViewId after = step.after;
    add(std::move(step));
    const Screen& reached = m_model->screen(m_model->position(device).screen).screen;
    if (m_model->screens().size() > screensBefore && reached.kind == ScreenKind::App && reached.view == after) {
        m_unphotographed[device] = after;
    }
    m_planner->finished(device, report.gate);
    return ViewId::None;
}

void Exploration::add(Step step)
{
    m_intents.erase(step.device);
    m_history.push_back(tally());
    m_model->add(std::move(step));
    m_model->refresh();
    // Guards are confirmed only once a form is covered, and by then the planner needs them learned anyway.
    const int from = m_model->passage(static_cast<int>(m_model->steps().size()) - 1).from;
    if (from >= 0 && m_model->screen(from).screen.covered == m_model->screen(from).screen.required &&
        m_planner->agenda().workOn(from).size() <= 1) {
        m_cartographer->screen(from);
    }
}

void Exploration::lost(const QString& device)
{
    m_unphotographed.erase(device);
    m_planner->lost(device);
    if (const auto intent = m_intents.find(device); intent != m_intents.end()) {
        m_journal->transaction([&] { m_journal->addStep(intent->second, tally()); });
        add(intent->second);
    }
}

void Exploration::endRun()
{
    m_running = false;
    m_obstacles = m_planner->obstacles();
    m_journal->setObstacles(inEnglish([&] { return m_planner->obstacles(); }));
}

void Exploration::change(const Setup& setup)
{
    const Setup before = m_model->setup();
    if (setup == before) {
        return;
    }
    if (!m_journal->writable()) {
        throw badInput(tr("%1 is open for reading only, so it cannot be changed.").arg(m_journal->path()));
    }
    m_journal->addSetup(setup);
    if (!m_model->canChangeTo(setup)) {
        derive();
        return;
    }
    m_model->change(setup);
    m_model->refresh();
    m_planner->reconsider(setup.profile.login != before.profile.login);
}

Tally Exploration::tally() const
{
    Tally tally = m_model->tally();
    tally.confirmedGuards = m_cartographer->confirmedGuards();
    return tally;
}

std::shared_ptr<const Atlas> Exploration::atlas()
{
    return m_cartographer->draw(m_running ? m_planner->obstacles() : m_obstacles, m_history);
}

std::vector<int> Exploration::rowsAddedBy(const Dictionary& dictionary)
{
    const Setup current = m_model->setup();
    Setup edited = current;
    edited.dictionary = dictionary;
    m_model->change(edited);
    m_model->refresh();
    const std::vector<std::set<std::uint64_t>> after = textRowsOf(*m_model);
    m_model->change(current);
    m_model->refresh();
    const std::vector<std::set<std::uint64_t>> before = textRowsOf(*m_model);

    std::vector<int> added;
    for (std::size_t screen = 0; screen < after.size(); ++screen) {
        const auto isNew = [&](std::uint64_t row) { return !before[screen].contains(row); };
        added.push_back(static_cast<int>(std::ranges::count_if(after[screen], isNew)));
    }
    return added;
}

} // namespace atlas
