#include "live/ScreenFeed.h"

#include "common/Assign.h"
#include "screen/Locate.h"
#include "workbench/Workbench.h"

#include <algorithm>

namespace atlas {
namespace {

Frame liveFrame(const Live& live)
{
    Frame frame{.live = true,
                .picture = Picture::decode(live.tree, live.screenshot),
                .screen = live.screen ? live.screen->id : QString(),
                .inputBounds = live.inputBounds,
                .actionBounds = live.actionBounds,
                .textFields = readPage(live.tree).inputs};
    std::erase_if(frame.textFields, [](const Input& input) { return input.control != Control::TextField; });
    return frame;
}

template <typename Widget, typename Known, typename Locate>
std::vector<QRect> boundsIn(const Page& page, const std::vector<Widget>& seen, const std::vector<Known>& known,
                            Locate locate)
{
    std::vector<QRect> bounds;
    for (const int index : locate(widgetsOf(known), page)) {
        bounds.push_back(index < 0 ? QRect() : seen[index].locator.bounds);
    }
    return bounds;
}

Frame savedFrame(const StoredView& view, const Screen& screen)
{
    const Page page = readPage(view.tree);
    return {.picture = Picture::decode(view.tree, view.screenshot),
            .screen = screen.id,
            .inputBounds = boundsIn(page, page.inputs, screen.inputs, locateInputs),
            .actionBounds = boundsIn(page, page.actions, screen.actions, locateActions)};
}

} // namespace

ScreenFeed::ScreenFeed(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench)
{
    setObjectName("feed");
    for (const auto signal : {&Workbench::liveChanged, &Workbench::selectionChanged, &Workbench::stateChanged,
                              &Workbench::arrayChanged, &Workbench::atlasChanged}) {
        connect(&bench, signal, this, &ScreenFeed::chooseSource);
    }
    connect(&bench, &Workbench::atlasChanged, this, [this] {
        const auto screen = m_bench.screen(m_frame.screen);
        if (assign(m_screen, screen)) {
            emit screenChanged();
        }
    });
    connect(&bench, &Workbench::sessionChanged, this, [this] {
        m_decoder.cancel();
        m_savedView = ViewId::None;
        show({});
    });
    connect(&bench.workspace(), &Workspace::viewReady, this, &ScreenFeed::showSaved);
}

std::shared_ptr<const Screen> ScreenFeed::savedScreenWanted() const
{
    const QString& selected = m_bench.selection().screen;
    if (!m_bench.inRun()) {
        return selected.isEmpty() ? m_bench.array() ? m_bench.array()->screen : nullptr : m_bench.screen(selected);
    }
    const auto& live = m_bench.live();
    const bool deviceIsThere = live && live->screen && live->screen->id == selected;
    return selected.isEmpty() || deviceIsThere ? nullptr : m_bench.screen(selected);
}

void ScreenFeed::chooseSource()
{
    const auto saved = savedScreenWanted();
    const ViewId view = saved ? saved->view : ViewId::None;
    if (assign(m_savedView, view)) {
        m_decoder.cancel();
        m_decoded = nullptr;
        if (view != ViewId::None) {
            m_bench.send(command::FetchView{view});
        }
    }
    if (!saved) {
        decodeLive();
    } else if (view == ViewId::None && m_frame.screen != saved->id) {
        m_decoder.cancel();
        m_decoded = nullptr;
        show({.screen = saved->id});
    }
}

void ScreenFeed::showSaved(const StoredView& view)
{
    if (const auto saved = savedScreenWanted(); saved && view.id == m_savedView) {
        m_decoder.run([view, saved](const std::stop_token&) { return savedFrame(view, *saved); },
                      [this](const Frame& frame) { show(frame); });
    }
}

void ScreenFeed::decodeLive()
{
    const auto& live = m_bench.live();
    if (!live || live == m_decoded || m_decoder.busy()) {
        return;
    }
    m_decoded = live;
    m_decoder.run([live](const std::stop_token&) { return liveFrame(*live); },
                  [this](const Frame& frame) {
                      show(frame);
                      chooseSource();
                  });
}

void ScreenFeed::show(const Frame& frame)
{
    if (frame.screen != m_frame.screen) {
        m_pointed = {};
    }
    m_frame = frame;
    m_screen = m_bench.screen(frame.screen);
    emit frameChanged();
}

void ScreenFeed::pointAt(const QRect& bounds)
{
    m_pointed = bounds;
    emit pointedChanged();
}

} // namespace atlas
