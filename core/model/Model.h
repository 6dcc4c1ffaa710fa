#pragma once

#include "domains/Matcher.h"
#include "model/CodeRecord.h"
#include "model/ScreenRecord.h"
#include "model/ScreenSorter.h"

#include <deque>

namespace atlas {

/// A step's place in the model.
struct Passage {
    int from = -1; ///< -1 for a launch.
    int to = -1;
    int attempt = -1; ///< Among those of `from`; -1 where that is not a screen of the app.
    int device = 0;
    int previous = -1; ///< The device's step before it; -1 for a launch.
    int launch = -1;   ///< The launch that began its run.
    int length = 0;    ///< Steps since then.
    int opener = -1;   ///< The screen from which `from` had been opened.
    int erased = -1;   ///< The latest launch that erased the app's data.
};

/// Where a device is.
struct Position {
    int screen = -1;
    int step = -1;
    std::vector<int> trail; ///< The screens that Back is expected to go through; `screen` is the last.
};

/// The crashes of one cause.
struct CrashRecord {
    int screen = 0; ///< Of kind Crash.
    std::vector<int> steps;
};

/// Screens, forms and coverage, derived from a setup and the steps and from nothing else.
class Model {
public:
    Model(Setup setup, ViewSource& views);

    /// Whether `change` can follow this setup; if not, the screens differ, and a new model must be derived.
    bool canChangeTo(const Setup& setup) const;
    void change(Setup setup);

    /// Call `refresh` before reading what it changed.
    void add(Step step);
    void refresh();

    const Setup& setup() const { return m_setup; }
    Learner learner() const;
    const std::vector<Step>& steps() const { return m_steps; }
    const std::deque<ScreenRecord>& screens() const { return m_screens; }
    const ScreenRecord& screen(int index) const { return m_screens[index]; }
    const ScreenInput& input(InputRef ref) const { return m_screens[ref.screen].screen.inputs[ref.input]; }
    const Passage& passage(int step) const { return m_passages[step]; }
    const Attempt& attempt(int step) const { return m_screens[passage(step).from].attempts[passage(step).attempt]; }
    const std::vector<CrashRecord>& crashes() const { return m_crashes; }
    const CodeRecord& code() const { return m_code; }
    const Position& position(const QString& device) const;
    const QStringList& devices() const { return m_devices; }
    int screenOf(ViewId view) const { return m_sorter.screenOf(view); }
    int findScreen(const QString& id) const;

    /// The first screen of the app that a launch led to, or -1.
    int start() const { return m_start; }

    const std::vector<int>& commits(InputRef ref) const { return m_screens[ref.screen].inputs[ref.input].commits; }

    /// The class that the input was left with on the device of `step`, once that step was done.
    int classAfter(int step, InputRef input) const;

    /// Whether the step stayed on its screen and said nothing, but changed what it shows, as a Next button may.
    bool changedInPlace(int step) const;

    /// Whether the screen is a form that goes back to where it was opened from, as one that saves does.
    bool returnsWhenDone(int screen) const;

    /// Screens whose inputs may be settings for the whole app.
    const std::set<int>& settingsScreens() const { return m_settingsScreens; }

    /// The switches that steps have flipped.
    const std::set<InputRef>& switches() const { return m_switches; }

    /// The screens that `refresh` has changed, in order and with repeats. A reader remembers how many it has seen.
    const std::vector<int>& changes() const { return m_changes; }

    /// The totals that do not need guards to be learned.
    Tally tally() const;

private:
    int place(ViewId view, int from, int knownScreen = -1);
    int placeCrash(const Step& step, int from);
    ScreenRecord& openScreen(const QString& id, ScreenKind kind, ViewId view, int parent);
    void name(ScreenRecord& record, const QString& name);
    void applyVerdicts();
    void noteCommits(const Step& step, const Passage& passage);
    void advance(Position& position, const Step& step, int to);
    void refreshClasses(ScreenRecord& record);
    void refreshForms(ScreenRecord& record);

    Setup m_setup;
    DomainMatcher m_matcher;
    ScreenSorter m_sorter;

    std::vector<Step> m_steps;
    std::vector<Passage> m_passages;
    std::deque<ScreenRecord> m_screens;
    std::vector<QString> m_givenNames;
    QHash<QString, int> m_nameCounts;
    std::vector<CrashRecord> m_crashes;
    CodeRecord m_code;
    QStringList m_devices;
    std::vector<Position> m_positions;
    std::set<int> m_settingsScreens;
    std::set<InputRef> m_switches;
    int m_start = -1;

    std::set<int> m_stale;
    std::set<int> m_readingOtherScreens;
    std::vector<int> m_changes;
    std::vector<Tally> m_screenTallies;
    Tally m_totals;
};

} // namespace atlas
