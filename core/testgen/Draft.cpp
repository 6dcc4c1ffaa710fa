#include "testgen/Draft.h"

#include "base/Text.h"
#include "explore/Routes.h"

#include <algorithm>

namespace atlas {
namespace {

QString slugOf(const QString& text)
{
    QString slug;
    for (const QChar character : text.normalized(QString::NormalizationForm_D).toLower()) {
        if (!character.isMark()) {
            slug += character.unicode() < 0x7f && character.isLetterOrNumber() ? character : QChar(' ');
        }
    }
    return slug.simplified().left(48).trimmed().replace(' ', '_');
}

bool isRiskyStep(const Suite& suite, const TestStep& step)
{
    if (step.screen < 0 || step.login) {
        return false;
    }
    const SuiteScreen& screen = suite.screens[step.screen];
    const auto setsRisky = [&](const TestValue& value) {
        return screen.inputs[value.input].hazard.level == Hazard::Level::Risky;
    };
    return std::ranges::any_of(step.values, setsRisky) ||
           (step.action >= 0 && screen.actions[step.action].hazard.level == Hazard::Level::Risky);
}

} // namespace

Draft::Draft(const Knowledge& knowledge, const QString& goal)
    : m_machine(knowledge),
      m_suite{.package = knowledge.atlas.package,
              .demo = knowledge.model.setup().demo,
              .goal = goal,
              .reset = knowledge.model.setup().reset,
              .grantsPermissions = knowledge.model.setup().limits.mode == Mode::Test,
              .withholdsContent = knowledge.atlas.physical,
              .screens = suiteScreens(knowledge)}
{
    const int latest = launchTarget(knowledge.model);
    if (m_suite.reset == Reset::Keep && !m_machine.openings().empty() &&
        latest != m_machine.screenOf(m_machine.openings().front().state)) {
        m_suite.resumeScreen = latest;
    }
}

Draft::Plan Draft::planTogether(const std::vector<Errand>& errands)
{
    Plan plan;
    for (int index = 0; index < std::ssize(errands); ++index) {
        plan.impossible.push_back(index);
    }
    // A recorded run leaves the app in a state that the model does not explain, so only what needs one follows one.
    plan.lowerBound = Tour(m_machine, errands, false).lowerBound();
    for (const auto& [risky, repeatsRuns] : {std::pair(false, false), {false, true}, {true, true}}) {
        const std::vector<int> numbers = std::exchange(plan.impossible, {});
        std::vector<Errand> left;
        left.reserve(numbers.size());
        for (const int number : numbers) {
            left.push_back(errands[number]);
        }
        Tour tour(m_machine, std::move(left), risky, repeatsRuns);
        for (int index = 0; index < std::ssize(numbers); ++index) {
            if (!tour.alone(index)) {
                plan.impossible.push_back(numbers[index]);
            }
        }
        for (Walk& walk : tour.together()) {
            for (int& errand : walk.errands) {
                errand = numbers[errand];
            }
            plan.walks.push_back(std::move(walk));
        }
        plan.lowerBound += risky ? tour.lowerBound() : 0;
    }
    return plan;
}

std::optional<Walk> Draft::planAlone(const Errand& errand)
{
    const std::optional<Walk> safe = Tour(m_machine, {errand}, false).alone(0);
    return safe ? safe : Tour(m_machine, {errand}, true).alone(0);
}

bool Draft::extend(Walk& walk, const Errand& errand, bool mayBeRisky)
{
    return Tour(m_machine, {}, false).extend(walk, errand) ||
           (mayBeRisky && Tour(m_machine, {}, true).extend(walk, errand));
}

std::optional<Errand> Draft::errandFor(TransitionRef transition)
{
    const std::vector<Opening>& openings = m_machine.openings();
    if (const auto witness = std::ranges::find(openings, transition, &Opening::witnessed); witness != openings.end()) {
        return Errand{.screen = transition.screen, .opening = static_cast<int>(witness - openings.begin())};
    }
    if (const QString obstacle = m_machine.whyUnplanned(transition); !obstacle.isEmpty()) {
        leaveOut(nameOf(transition), obstacle);
        return std::nullopt;
    }
    return Errand{transition.screen, {m_machine.exitsOf(transition)}};
}

int Draft::cover(const std::vector<TransitionRef>& transitions)
{
    std::vector<Errand> errands;
    std::vector<TransitionRef> wanted;
    for (const TransitionRef transition : transitions) {
        if (auto errand = errandFor(transition)) {
            errands.push_back(std::move(*errand));
            wanted.push_back(transition);
        }
    }
    const Plan plan = planTogether(errands);
    for (const int errand : plan.impossible) {
        leaveOut(nameOf(wanted[errand]), tr("no path that can be counted on leads to it"));
    }
    for (const Walk& walk : plan.walks) {
        QStringList screens;
        for (const int errand : walk.errands) {
            screens << knowledge().screen(wanted[errand].screen).name;
        }
        const QString last = screens.back();
        screens.removeDuplicates();
        QString purpose =
            tr("Takes %n transition(s) of %1.", nullptr, int(walk.errands.size())).arg(screens.join(", "));
        if (const Opening& opening = m_machine.openings()[walk.opening]; opening.witnessed.screen >= 0) {
            purpose += ' ' + tr("It begins with a recorded run, because the model does not explain %1.")
                                 .arg(nameOf(opening.witnessed));
        }
        add(stepsOf(walk), last, purpose);
    }
    m_suite.lowerBound = plan.lowerBound;
    return static_cast<int>(errands.size() - plan.impossible.size());
}

std::vector<TestStep> Draft::stepsOf(const Walk& walk) const
{
    std::vector<TestStep> steps = repeatSteps(knowledge(), m_machine.openings()[walk.opening].steps);
    for (const int move : walk.moves) {
        steps.push_back(m_machine.stepOf(move));
    }
    return steps;
}

TestCase& Draft::add(std::vector<TestStep> steps, const QString& subject, const QString& purpose)
{
    const QString number = QString::number(m_suite.tests.size() + 1).rightJustified(3, '0');
    const bool risky = std::ranges::any_of(steps, [&](const TestStep& step) { return isRiskyStep(m_suite, step); });
    const QString name = slugOf(m_suite.goal.section(':', 0, 0) + ' ' + number + ' ' + subject);
    return m_suite.tests.emplace_back(name, purpose, risky, std::move(steps));
}

QString Draft::nameOf(TransitionRef ref) const
{
    const Screen& screen = knowledge().screen(ref.screen);
    const Transition& transition = screen.transitions[ref.transition];
    const QString outcome =
        transition.message.isEmpty() ? knowledge().screen(transition.to).name : tr("“%1”").arg(transition.message);
    return tr("%1: %2 → %3").arg(screen.name, describe(screen.actions[transition.action].widget), outcome);
}

void Draft::leaveOut(const QString& what, const QString& because)
{
    m_suite.leftOut << tr("%1, because %2.").arg(what, because);
}

} // namespace atlas
