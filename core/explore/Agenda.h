#pragma once

#include "explore/Work.h"

#include <unordered_map>

namespace atlas {

/// The work that is left on each screen. A strategy says what that is.
class Agenda {
public:
    explicit Agenda(const Model& model) : m_model(model) {}
    virtual ~Agenda() = default;

    /// The most promising first.
    const std::vector<Work>& workOn(int screen);

    /// Plans the screens that have changed. Returns the most that any work promises.
    double update();

    /// The most that any work on the screen promises. Call `update` first.
    double topGain(int screen) const { return m_topGains[screen]; }

    /// The work has been handed out, or has been given up.
    void take(const Work& work);
    void skip(const Work& work);

    /// The work was handed out to a device that was lost.
    void giveBack(const Work& work);

    bool exhausted(const Work& work) const;
    const std::vector<Work>& skipped() const { return m_skipped; }

protected:
    virtual std::vector<Work> plan(const ScreenRecord& record) = 0;
    virtual void taken(const Work& /*work*/) {}

    const Model& model() const { return m_model; }

private:
    struct Planned {
        int revision = -1;
        std::vector<Work> work;
    };

    void planAgain(int screen);
    void noteTopGain(int screen);

    const Model& m_model;
    std::vector<Planned> m_planned;
    std::vector<double> m_topGains; ///< By screen.
    std::size_t m_changesSeen = 0;
    std::vector<int> m_outdated; ///< Screens to plan again though the model has not changed them.
    std::unordered_map<std::uint64_t, int> m_handedOut;
    std::vector<Work> m_skipped;
};

/// The agenda of the model's strategy.
std::unique_ptr<Agenda> makeAgenda(const Model& model);

/// Probes that open the drop-downs whose options are not known yet.
std::vector<Work> surveysOf(const ScreenRecord& record);

} // namespace atlas
