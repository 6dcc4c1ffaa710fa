#include "model/Model.h"

#include "base/Text.h"
#include "model/Classes.h"
#include "model/FormBuilder.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr std::size_t mostVariants = 24;

/// "com.shop.OrderListActivity" gives "Order list".
QString nameFromActivity(const QString& activity)
{
    QString name;
    const QString words = activity.section('.', -1).section('$', -1).remove("Activity");
    for (const QChar character : words) {
        const bool startsWord = character.isUpper() && !name.isEmpty() && name.back().isLower();
        name += startsWord ? ' ' + QString(character.toLower()) : QString(character);
    }
    return name.isEmpty() ? "Screen" : name;
}

std::vector<Verdict> regroupings(const Setup& setup)
{
    std::vector<Verdict> verdicts = setup.verdicts;
    std::erase_if(verdicts, [](const Verdict& verdict) {
        return verdict.kind != Verdict::Kind::Merge && verdict.kind != Verdict::Kind::Split;
    });
    return verdicts;
}

/// A form that sends the user different ways has used its inputs, and is not likely to keep them for later.
bool looksLikeSettings(const ScreenRecord& record, bool returns)
{
    const auto& inputs = record.screen.inputs;
    const auto isSwitch = [](const ScreenInput& input) { return input.widget.control == Control::Switch; };
    const auto isText = [](const ScreenInput& input) { return input.widget.kind == InputKind::Text; };
    return !inputs.empty() && record.branches <= 1 &&
           (std::ranges::any_of(inputs, isSwitch) ||
            (std::ranges::none_of(inputs, isText) && (returns || record.branches == 0)));
}

} // namespace

Model::Model(Setup setup, ViewSource& views)
    : m_setup(std::move(setup)), m_matcher(m_setup.dictionary), m_sorter(m_setup, views)
{
}

bool Model::canChangeTo(const Setup& setup) const
{
    return setup.identity == m_setup.identity && setup.similarity == m_setup.similarity &&
           regroupings(setup) == regroupings(m_setup);
}

void Model::change(Setup setup)
{
    m_setup = std::move(setup);
    m_matcher = DomainMatcher(m_setup.dictionary);
    for (ScreenRecord& record : m_screens) {
        record.classesStale = true;
        m_stale.insert(record.index);
    }
}

Learner Model::learner() const
{
    return m_setup.strategy == Strategy::Adaptive ? Learner::Adaptive : Learner::DecisionTree;
}

void Model::add(Step step)
{
    if (!m_devices.contains(step.device)) {
        m_devices << step.device;
        m_positions.emplace_back();
    }
    const int index = static_cast<int>(m_steps.size());
    Passage passage{.device = static_cast<int>(m_devices.indexOf(step.device))};
    Position& position = m_positions[passage.device];
    const Passage last = position.step >= 0 ? m_passages[position.step] : Passage{};
    passage.erased = step.kind == ActionKind::Launch && step.reset == Reset::Clear ? index : last.erased;
    if (step.kind == ActionKind::Launch) {
        passage.launch = index;
    } else {
        const bool carriesOn = position.step >= 0 && m_steps[position.step].after == step.before;
        passage.from = carriesOn ? position.screen : place(step.before, -1);
        passage.previous = position.step;
        passage.opener = position.trail.size() > 1 ? position.trail[position.trail.size() - 2] : -1;
        passage.launch = last.launch;
        passage.length = last.length + 1;
    }

    const bool fromApp = passage.from >= 0 && m_screens[passage.from].screen.kind == ScreenKind::App;
    const bool trustsSteps = fromApp && m_setup.identity == IdentityRule::Adaptive;
    for (const ViewId glimpse : step.glimpses) {
        if (trustsSteps) {
            place(glimpse, passage.from, passage.from);
        }
    }
    const bool stayed = trustsSteps && !step.glimpses.empty() && step.glimpses.back() == step.after;
    passage.to =
        step.crash ? placeCrash(step, passage.from) : place(step.after, passage.from, stayed ? passage.from : -1);

    if (fromApp) {
        ScreenRecord& source = m_screens[passage.from];
        passage.attempt = static_cast<int>(source.attempts.size());
        source.addAttempt(step, index, passage.to);
        noteCommits(step, passage);
        const Action& action = source.screen.actions[source.attempts.back().action].widget;
        if (action.role == ActionRole::Row && action.kind == ActionKind::Tap && passage.to != passage.from &&
            m_screens[passage.to].screen.kind == ScreenKind::App) {
            source.noteRowTarget(passage.to, passage.previous);
        }
        m_stale.insert(passage.from);
    }
    ScreenRecord& target = m_screens[passage.to];
    if (target.arrival < 0 || passage.length < m_passages[target.arrival].length) {
        target.arrival = index;
    }
    if (m_start < 0 && target.screen.kind == ScreenKind::App) {
        m_start = passage.to;
    }
    advance(position, step, passage.to);
    m_code.add(step);
    // Transitions name methods by their place in the inventory, so another one has them all drawn again.
    for (int screen = 0; step.inventory && screen < std::ssize(m_screens); ++screen) {
        m_stale.insert(screen);
    }
    const bool onlyLooked = step.kind == ActionKind::Wait && step.result == Step::Result::Discarded;
    m_totals.actions += onlyLooked ? 0 : 1;
    m_totals.deviceTime += step.cost;
    m_passages.push_back(passage);
    m_steps.push_back(std::move(step));
}

int Model::place(ViewId view, int from, int knownScreen)
{
    const ScreenSorter::Placement placement = m_sorter.place(view, knownScreen);
    if (placement.view) {
        m_code.see(placement.view->activity);
    }
    if (!placement.newId.isEmpty()) {
        const Foreground foreground = placement.view->foreground;
        const bool ours = foreground == Foreground::App || foreground == Foreground::Unreadable;
        ScreenRecord& record = openScreen(placement.newId, ours ? ScreenKind::App : ScreenKind::External, view, from);
        Screen& screen = record.screen;
        screen.activity = placement.view->activity;
        screen.unreadable = foreground == Foreground::Unreadable;
        if (placement.page) {
            screen.title = placement.page->title;
            screen.dialog = placement.page->dialog;
            screen.gate = gateOf(*placement.page);
        }
        // Profiles refer to screens by name, so no name is translated.
        const QString ownName = !screen.title.isEmpty()      ? screen.title
                                : screen.dialog && from >= 0 ? m_givenNames[from] + " pop-up"
                                                             : nameFromActivity(screen.activity);
        name(record, ours ? ownName : placement.view->package);
    }
    if (placement.page) {
        ScreenRecord& record = m_screens[placement.screen];
        record.learnWidgets(placement.page, static_cast<int>(m_steps.size()));
        if (record.screen.variants.size() < mostVariants) {
            record.screen.variants.push_back(view);
        }
        m_stale.insert(placement.screen);
    }
    return placement.screen;
}

int Model::placeCrash(const Step& step, int from)
{
    const Crash& crash = *step.crash;
    // With no frame of the app to go by, the place is the best sign of the cause.
    const QString where = !crash.appFrame.isEmpty() ? crash.appFrame : QString::number(from);
    const auto placement =
        m_sorter.placeNamed(QStringList{"crash", nameOf(crash.kind), crash.rootCause, where}.join(' '));
    if (!placement.newId.isEmpty()) {
        ScreenRecord& record = openScreen(placement.newId, ScreenKind::Crash, ViewId::None, from);
        const QString cause = (crash.rootCause.isEmpty() ? crash.exception : crash.rootCause).section('.', -1);
        name(record, crash.kind == CrashKind::Hang ? tr("Hang") : tr("Crash: %1").arg(cause));
        m_crashes.push_back({.screen = placement.screen});
    }
    std::ranges::find(m_crashes, placement.screen, &CrashRecord::screen)->steps.push_back(int(m_steps.size()));
    return placement.screen;
}

ScreenRecord& Model::openScreen(const QString& id, ScreenKind kind, ViewId view, int parent)
{
    ScreenRecord& record = m_screens.emplace_back();
    record.index = static_cast<int>(m_screens.size()) - 1;
    record.screen = {.id = id, .kind = kind, .view = view, .parent = parent};
    record.depth = parent < 0 ? 0 : m_screens[parent].depth + 1;
    if (parent >= 0) {
        m_screens[parent].children.push_back(record.index);
    }
    m_screenTallies.emplace_back();
    m_stale.insert(record.index);
    return record;
}

void Model::name(ScreenRecord& record, const QString& name)
{
    const int count = ++m_nameCounts[name];
    record.screen.name = count == 1 ? name : QString("%1 (%2)").arg(name, QString::number(count));
    m_givenNames.push_back(record.screen.name);
}

void Model::noteCommits(const Step& step, const Passage& passage)
{
    ScreenRecord& source = m_screens[passage.from];
    const Attempt& attempt = source.attempts.back();
    const Screen& target = m_screens[passage.to].screen;
    const bool submits = step.kind != ActionKind::Set && mayReadInputs(source.screen.actions[attempt.action].widget);
    const bool movedOn = passage.to != passage.from && target.kind == ScreenKind::App && !target.dialog;
    const bool finished = step.result == Step::Result::Done && !step.crash;
    if (finished && submits && movedOn && !step.settings.empty()) {
        std::set<int>& targets = source.actions[attempt.action].targets;
        targets.insert(passage.to);
        source.branches = std::max(source.branches, static_cast<int>(targets.size()));
    }
    // A form that is known to lead on has taken its values only when it did.
    const bool taken = finished && (source.branches > 0 ? submits && movedOn : step.notice.isEmpty());
    for (int input = 0; input < std::ssize(attempt.settings); ++input) {
        if (attempt.settings[input] < 0) {
            continue;
        }
        const Setting::State state = step.settings[attempt.settings[input]]->state;
        const bool savesItself = source.screen.inputs[input].widget.control == Control::Switch;
        if (savesItself ? state != Setting::State::Hidden : state == Setting::State::Held && taken) {
            source.inputs[input].commits.push_back(attempt.step);
        }
        if (savesItself && state != Setting::State::Untouched) {
            m_switches.insert({passage.from, input});
        }
    }
}

void Model::advance(Position& position, const Step& step, int to)
{
    std::vector<int>& trail = position.trail;
    if (step.kind == ActionKind::Launch) {
        trail.clear();
    }
    trail.erase(std::ranges::find(trail, to), trail.end());
    while (!trail.empty() && m_screens[trail.back()].screen.dialog) {
        trail.pop_back();
    }
    trail.push_back(to);
    position.screen = to;
    position.step = static_cast<int>(m_steps.size());
}

void Model::refresh()
{
    applyVerdicts();
    // Forms may read the classes of other screens, so all classes come first.
    for (const int index : std::vector(m_stale.begin(), m_stale.end())) {
        refreshClasses(m_screens[index]);
    }
    for (const int index : std::exchange(m_stale, {})) {
        refreshForms(m_screens[index]);
    }
}

void Model::applyVerdicts()
{
    for (const int index : m_stale) {
        m_screens[index].screen.name = m_givenNames[index];
        m_screens[index].screen.leftOut = false;
    }
    for (const Verdict& verdict : m_setup.verdicts) {
        const int index = screenOf(verdict.view);
        if (index >= 0 && verdict.kind == Verdict::Kind::Rename) {
            m_screens[index].screen.name = verdict.name;
        } else if (index >= 0 && verdict.kind == Verdict::Kind::LeaveOut) {
            m_screens[index].screen.leftOut = true;
        }
    }
}

void Model::refreshClasses(ScreenRecord& record)
{
    const bool setUpAgain = record.classesStale;
    if (setUpAgain) {
        applySetup(record, m_setup, m_matcher);
        record.classesStale = false;
    }
    if (classifyAttempts(record, m_steps) || setUpAgain) {
        std::set<int> affected = m_readingOtherScreens;
        affected.insert(record.index);
        for (const int index : affected) {
            for (int action = 0; action < std::ssize(m_screens[index].forms); ++action) {
                m_screens[index].staleForms.insert(action);
            }
            m_stale.insert(index);
        }
    }
    if (looksLikeSettings(record, returnsWhenDone(record.index))) {
        m_settingsScreens.insert(record.index);
    } else {
        m_settingsScreens.erase(record.index);
    }
}

void Model::refreshForms(ScreenRecord& record)
{
    for (const int action : std::exchange(record.staleForms, {})) {
        rebuildForm(record.forms[action], *this, record, action);
    }
    Tally tally{.screens = record.screen.kind == ScreenKind::App ? 1 : 0};
    for (int action = 0; action < std::ssize(record.forms); ++action) {
        const Form& form = record.forms[action];
        tally.transitions += static_cast<int>(form.outcomes.size());
        if (record.planned(action)) {
            tally.covered += form.covered();
            tally.required += form.required();
        }
        if (form.ownFactors < std::ssize(form.factors)) {
            m_readingOtherScreens.insert(record.index);
        }
    }
    record.screen.covered = tally.covered;
    record.screen.required = tally.required;
    ++record.revision;
    m_changes.push_back(record.index);

    const Tally before = std::exchange(m_screenTallies[record.index], tally);
    m_totals.screens += tally.screens - before.screens;
    m_totals.transitions += tally.transitions - before.transitions;
    m_totals.covered += tally.covered - before.covered;
    m_totals.required += tally.required - before.required;
}

const Position& Model::position(const QString& device) const
{
    static const Position nowhere;
    const qsizetype index = m_devices.indexOf(device);
    return index < 0 ? nowhere : m_positions[index];
}

bool Model::changedInPlace(int step) const
{
    const Step& done = m_steps[step];
    const auto wasSet = [](const Setting& setting) { return setting.state != Setting::State::Untouched; };
    return passage(step).from == passage(step).to && done.before != done.after && done.result == Step::Result::Done &&
           done.toast.isEmpty() && std::ranges::none_of(done.settings, wasSet);
}

bool Model::returnsWhenDone(int screen) const
{
    const ScreenRecord& record = m_screens[screen];
    return record.branches == 1 && std::ranges::any_of(record.actions, [&](const ActionRecord& action) {
               return action.targets.contains(record.screen.parent);
           });
}

int Model::findScreen(const QString& id) const
{
    const auto found = std::ranges::find_if(m_screens, [&](const ScreenRecord& each) { return each.screen.id == id; });
    return found == m_screens.end() ? -1 : found->index;
}

int Model::classAfter(int step, InputRef ref) const
{
    const std::vector<int>& all = commits(ref);
    const Passage& now = m_passages[step];
    for (auto commit = std::make_reverse_iterator(std::ranges::upper_bound(all, step));
         commit != all.rend() && *commit > now.erased; ++commit) {
        if (m_passages[*commit].device == now.device) {
            return attempt(*commit).classes[ref.input];
        }
    }
    const ScreenInput& untouched = input(ref);
    const InputKind kind = untouched.widget.kind;
    return kind == InputKind::Text ? noValue : classOf(untouched.classes, kind, untouched.widget.value);
}

Tally Model::tally() const
{
    Tally total = m_totals;
    total.crashes = static_cast<int>(m_crashes.size());
    total.methods = m_code.coveredMethods();
    total.allMethods = m_code.allMethods();
    return total;
}

} // namespace atlas
