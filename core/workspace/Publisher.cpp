#include "workspace/Publisher.h"

#include "screen/Locate.h"

#include <algorithm>

namespace atlas {
namespace {

template <typename Widget>
std::vector<QRect> boundsOf(const std::vector<int>& located, const std::vector<Widget>& shown)
{
    std::vector<QRect> bounds;
    bounds.reserve(located.size());
    for (const int index : located) {
        bounds.push_back(index < 0 ? QRect() : shown[index].locator.bounds);
    }
    return bounds;
}

std::shared_ptr<const Live> liveOf(const Sight& sight, Exploration& exploration)
{
    Live live{.device = sight.device, .tree = sight.tree, .screenshot = sight.screenshot};
    const Model& model = exploration.model();
    if (const int screen = model.position(sight.device).screen; screen >= 0) {
        const Page page = readPage(sight.tree);
        // In the middle of a step, the device may have moved on from the screen that the model has it on.
        if (sight.journalled || page.title == model.screen(screen).screen.title) {
            const Task known = taskOn(model, model.screen(screen));
            live.screenIndex = screen;
            live.screen = exploration.screen(screen);
            live.inputBounds = boundsOf(locateInputs(known.inputs, page), page.inputs);
            live.actionBounds = boundsOf(locateActions(known.actions, page), page.actions);
            live.actionBounds.resize(live.screen->actions.size());
        }
    }
    return std::make_shared<const Live>(std::move(live));
}

} // namespace

void Publisher::publish(Exploration& exploration, const Run* run, const QString& arrayScreen)
{
    const Model& model = exploration.model();
    Frame frame{.atlas = exploration.atlas()};
    std::erase_if(m_lent, [](const auto& atlas) { return atlas.use_count() == 1; });
    m_lent.push_back(frame.atlas);
    if (run != nullptr && run->hasBegun()) {
        frame.live = liveOf(run->sight(), exploration);
        frame.progress = run->progress();
        const int here = model.position(run->sight().device).screen;
        m_followed = here >= 0 && model.screen(here).screen.kind == ScreenKind::App ? here : m_followed;
    }
    const int chosen = arrayScreen.isEmpty() ? m_followed : model.findScreen(arrayScreen);
    const int shown = chosen >= 0 && chosen < std::ssize(model.screens()) ? chosen : model.start();
    frame.array = std::make_shared<const ArrayTable>(shown < 0 ? ArrayTable() : arrayTable(exploration, shown));

    const std::scoped_lock lock(m_slot->mutex);
    if (std::exchange(m_slot->frame, std::move(frame))) {
        return;
    }
    const auto deliver = [workspace = &m_workspace, slot = m_slot] {
        std::unique_lock taking(slot->mutex);
        const Frame newest = *std::exchange(slot->frame, std::nullopt);
        taking.unlock();
        emit workspace->atlasChanged(newest.atlas);
        if (newest.live) {
            emit workspace->liveChanged(newest.live);
            emit workspace->progressChanged(*newest.progress);
        }
        emit workspace->arrayChanged(newest.array);
    };
    postTo(&m_workspace, deliver);
}

} // namespace atlas
