#include "study/Trial.h"

#include "base/Failure.h"
#include "explore/Simulation.h"
#include "study/Crawl.h"
#include "study/Monkey.h"
#include "study/Relay.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace atlas::study {
namespace {

class ActionLog final : public Relay {
public:
    ActionLog(Device& device, std::vector<Duration>& times) : Relay(device), m_start(clock().now()), m_times(times) {}

    Duration elapsed() { return clock().now() - m_start; }

    void restart(Reset reset) override
    {
        m_times.push_back(elapsed());
        Relay::restart(reset);
    }

    void perform(std::span<const Gesture> gestures) override
    {
        m_times.insert(m_times.end(), gestures.size(), elapsed());
        Relay::perform(gestures);
    }

private:
    Duration m_start;
    std::vector<Duration>& m_times;
};

Setup setupOf(const TrialPlan& plan)
{
    Setup setup = plan.setup;
    setup.strategy = plan.contender.strategy.value_or(Strategy::Adaptive);
    setup.identity = virtualSetup(setup.strategy).identity;
    setup.strength = plan.contender.strength;
    return setup;
}

std::optional<double> meanAccuracy(Exploration& exploration)
{
    double sum = 0;
    int guards = 0;
    const Atlas atlas = withAccuracy(*exploration.atlas(), exploration.model());
    for (const auto& screen : atlas.screens) {
        for (const Transition& transition : screen->transitions) {
            if (transition.guard.accuracy && !transition.guard.always()) {
                sum += *transition.guard.accuracy;
                ++guards;
            }
        }
    }
    return guards == 0 ? std::nullopt : std::optional(sum / guards);
}

/// Everything but the score. `afterStep` is given the device time so far.
Trial drive(const TrialPlan& plan, Exploration& exploration, Device& device, const Secrets& secrets,
            const std::function<void(Duration)>& afterStep)
{
    Trial trial{.contender = plan.contender};
    ActionLog log(device, trial.actionsAt);
    const auto goOn = [&] {
        throwIfStopped(plan.stop);
        afterStep(log.elapsed());
        trial.steps = static_cast<int>(exploration.model().steps().size());
        trial.actions = static_cast<int>(trial.actionsAt.size());
        // A step may take no action, so steps are bounded too.
        trial.finished = trial.actions < plan.mostActions && trial.steps / 2 < plan.mostActions;
        return trial.finished;
    };
    if (plan.contender.strategy) {
        simulate(exploration, std::array<Device*, 1>{&log}, secrets, goOn);
    } else {
        tapAtRandom(exploration, log, secrets, goOn);
    }
    trial.deviceTime = log.elapsed();
    trial.crashes = exploration.model().tally().crashes;
    trial.crossValidated = plan.crossValidate && plan.contender.strategy ? meanAccuracy(exploration) : std::nullopt;
    return trial;
}

Score findingsOf(const Model& model, const std::vector<Duration>& stepTimes)
{
    Score score{.screensFound = model.tally().screens};
    std::set<std::tuple<int, int, std::uint64_t>> outcomes;
    for (int step = 0; step < std::ssize(stepTimes); ++step) {
        const Passage& passage = model.passage(step);
        if (passage.attempt < 0 || model.steps()[step].result != Step::Result::Done) {
            continue;
        }
        const Attempt& attempt = model.attempt(step);
        const bool didSomething = passage.to != passage.from || !attempt.message.isEmpty();
        if (didSomething && outcomes.emplace(passage.from, attempt.action, attempt.outcomeKey).second) {
            score.foundAt.push_back(stepTimes[step]);
        }
    }
    score.transitionsFound = static_cast<int>(score.foundAt.size());
    return score;
}

} // namespace

QString Contender::name() const
{
    return strategy ? nameOf(*strategy) : "tapping";
}

int Trial::transitionsAfter(int actionCount) const
{
    const Duration time = actionCount < std::ssize(actionsAt) ? actionsAt[actionCount] : Duration::max();
    return static_cast<int>(std::ranges::upper_bound(score.foundAt, time) - score.foundAt.begin());
}

Trial runSimulated(const TrialPlan& plan, const QString& app, bool resident)
{
    Crawl crawl(app, setupOf(plan), resident);
    Trial trial =
        drive(plan, crawl.exploration(), crawl.device(), crawl.secrets(), [&](Duration) { crawl.noteScreen(); });
    trial.score = crawl.score();
    return trial;
}

Trial runOn(const TrialPlan& plan, Device& device, const Secrets& secrets)
{
    Setup setup = setupOf(plan);
    setup.typesUnicode = device.info().typesUnicode;
    Exploration exploration(std::make_unique<Journal>(QString(), setup));
    std::vector<Duration> stepTimes;
    Trial trial = drive(plan, exploration, device, secrets,
                        [&](Duration time) { stepTimes.resize(exploration.model().steps().size(), time); });
    setup.identity = IdentityRule::Adaptive;
    exploration.change(setup);
    trial.score = findingsOf(exploration.model(), stepTimes);
    return trial;
}

void inParallel(int count, int jobs, const std::function<void(int)>& work)
{
    std::atomic<int> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    std::vector<std::jthread> threads;
    while (std::ssize(threads) < std::min(jobs, count)) {
        threads.emplace_back([&] {
            try {
                for (int index = next++; index < count; index = next++) {
                    work(index);
                }
            } catch (const Failure&) {
                next = count;
                std::call_once(failed, [&] { failure = std::current_exception(); });
            }
        });
    }
    threads.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

QStringList trialColumns()
{
    return QString("strategy strength screens screens_found transitions transitions_found guards guards_exact "
                   "guards_confirmed guards_confirmed_wrongly crashes steps actions device_seconds finished "
                   "cross_validated_accuracy")
        .split(' ');
}

QStringList trialCells(const Trial& trial)
{
    const Score& score = trial.score;
    QStringList cells{trial.contender.name(),
                      trial.contender.strategy ? QString::number(trial.contender.strength) : QString()};
    for (const int count :
         {score.screens, score.screensFound, score.transitions, score.transitionsFound, score.guards, score.guardsExact,
          score.guardsConfirmed, score.guardsConfirmedWrongly, trial.crashes, trial.steps, trial.actions}) {
        cells << QString::number(count);
    }
    cells << decimal(std::chrono::duration<double>(trial.deviceTime).count(), 1) << (trial.finished ? "yes" : "no")
          << (trial.crossValidated ? decimal(*trial.crossValidated, 3) : QString());
    return cells;
}

} // namespace atlas::study
