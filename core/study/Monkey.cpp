#include "study/Monkey.h"

#include "base/Random.h"
#include "explore/Runner.h"

namespace atlas::study {
namespace {

/// A word, or a number too short to be anybody's phone.
QString randomKeys(Random& random)
{
    QString word;
    for (int length = random.between(1, 8); length > 0; --length) {
        word += QChar('a' + random.below(26));
    }
    return random.chance(0.5) ? word : QString::number(random.below(100));
}

std::vector<Work> singleMoves(const ScreenRecord& record, Random& random)
{
    std::vector<Work> moves = surveysOf(record);
    for (int action = 0; action < std::ssize(record.forms); ++action) {
        if (record.planned(action)) {
            moves.push_back({.screen = record.index, .action = action});
        }
    }
    for (int input = 0; input < std::ssize(record.inputs); ++input) {
        if (!record.sampled(input)) {
            continue;
        }
        const ScreenInput& known = record.screen.inputs[input];
        Work& move = moves.emplace_back(
            Work{.screen = record.index, .action = -1, .classes = Row(record.inputs.size(), noValue)});
        if (known.widget.kind == InputKind::Text && !known.pinned) {
            move.values[input] = randomKeys(random);
        } else {
            move.classes[input] = random.below(std::ssize(known.classes));
        }
    }
    return moves;
}

Task randomTask(const Model& model, const QString& device, Random& random)
{
    const int screen = model.position(device).screen;
    const bool inApp = screen >= 0 && model.screen(screen).screen.kind == ScreenKind::App;
    const std::vector<Work> moves = inApp ? singleMoves(model.screen(screen), random) : std::vector<Work>();
    return moves.empty() ? launchTask(model.setup()) : taskFor(model, random.pick(moves), model.steps().size());
}

} // namespace

void tapAtRandom(Exploration& exploration, Device& device, const Secrets& secrets, const std::function<bool()>& goOn)
{
    const QString name = device.info().serial;
    Random random(exploration.model().setup().seed);
    Runner runner(device, secrets);
    exploration.beginRun();
    do {
        const Task task = randomTask(exploration.model(), name, random);
        exploration.record(name, task, runner.run(task));
    } while (goOn());

    exploration.planner().windDown();
    while (const auto task = exploration.next(name)) {
        exploration.record(name, *task, runner.run(*task));
    }
    exploration.endRun();
}

} // namespace atlas::study
