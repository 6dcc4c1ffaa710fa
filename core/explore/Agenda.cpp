#include "explore/Agenda.h"

#include "explore/AdaptiveAgenda.h"
#include "explore/ThesisAgenda.h"

#include <algorithm>

namespace atlas {

const std::vector<Work>& Agenda::workOn(int screen)
{
    m_planned.resize(m_model.screens().size());
    const ScreenRecord& record = m_model.screen(screen);
    Planned& planned = m_planned[screen];
    if (std::exchange(planned.revision, record.revision) != record.revision) {
        const bool open = record.screen.kind == ScreenKind::App && !record.screen.leftOut;
        planned.work = open ? plan(record) : std::vector<Work>();
        std::erase_if(planned.work, [&](const Work& work) { return exhausted(work); });
        std::ranges::stable_sort(planned.work, std::greater(), &Work::gain);
        noteTopGain(screen);
    }
    return planned.work;
}

double Agenda::update()
{
    for (; m_changesSeen < m_model.changes().size(); ++m_changesSeen) {
        workOn(m_model.changes()[m_changesSeen]);
    }
    for (const int screen : std::exchange(m_outdated, {})) {
        workOn(screen);
    }
    return m_topGains.empty() ? 0 : std::ranges::max(m_topGains);
}

void Agenda::planAgain(int screen)
{
    m_planned[screen].revision = -1;
    m_outdated.push_back(screen);
}

void Agenda::noteTopGain(int screen)
{
    const std::vector<Work>& work = m_planned[screen].work;
    m_topGains.resize(m_planned.size());
    m_topGains[screen] = work.empty() ? 0 : work.front().gain;
}

void Agenda::take(const Work& work)
{
    m_planned.resize(m_model.screens().size());
    ++m_handedOut[work.key()];
    taken(work);
    // The screen is planned again when the step comes in, not before, so that looking at a plan never changes it.
    std::vector<Work>& planned = m_planned[work.screen].work;
    if (const auto found = std::ranges::find(planned, work.key(), &Work::key); found != planned.end()) {
        planned.erase(found);
        noteTopGain(work.screen);
    }
}

void Agenda::skip(const Work& work)
{
    take(work);
    planAgain(work.screen);
    m_handedOut[work.key()] = std::numeric_limits<int>::max() / 2;
    m_skipped.push_back(work);
}

void Agenda::giveBack(const Work& work)
{
    --m_handedOut[work.key()];
    planAgain(work.screen);
}

bool Agenda::exhausted(const Work& work) const
{
    const auto found = m_handedOut.find(work.key());
    return found != m_handedOut.end() && found->second >= work.tries;
}

std::unique_ptr<Agenda> makeAgenda(const Model& model)
{
    if (model.setup().strategy == Strategy::Adaptive) {
        return std::make_unique<AdaptiveAgenda>(model);
    }
    return std::make_unique<ThesisAgenda>(model);
}

std::vector<Work> surveysOf(const ScreenRecord& record)
{
    std::vector<Work> surveys;
    for (int input = 0; input < std::ssize(record.inputs); ++input) {
        const ScreenInput& known = record.screen.inputs[input];
        if (known.widget.control == Control::DropDown && !record.inputs[input].surveyed && !known.heldBack &&
            !known.pinned) {
            surveys.push_back({.screen = record.index, .action = -1, .survey = input, .gain = 2, .tries = 2});
        }
    }
    return surveys;
}

} // namespace atlas
