#pragma once

#include "explore/Scroller.h"

#include <QHash>
#include <QSet>

namespace atlas {

/// What a runner remembers of forms from one row to the next.
struct FormMemory {
    int screen = -1;
    /// What was put into the inputs of the form now showing, for those that do not show it: passwords, sliders, and
    /// emptied fields, which show their placeholder.
    QHash<QString, Entry> entered;
    /// Screen and input, for those that were once set without anything else moving, and so can be set in a batch.
    QSet<std::pair<int, QString>> steady;
};

/// Gives the inputs of one task their values and reads them back.
class FormFiller {
public:
    FormFiller(const Task& task, Lookout& lookout, Scroller& scroller, const Secrets& secrets, FormMemory& memory);

    /// False when the form went away first.
    bool fill();

    /// One for each input that was seen or wished.
    std::vector<Shared<Setting>> settings() const;

    /// Whether the last thing done could itself have opened another app, as a switch can.
    bool lastTouchedAToggle() const { return m_lastTouchedAToggle; }

private:
    enum class Sweep { ToTop, Down, BackUp };

    struct Progress {
        Setting setting;
        int now = -1; ///< Its index on the page; -1 when it is out of sight.
        int tries = 0;
        bool seen = false;
        bool settled = false; ///< It holds what was wished, or as near as it will come.
    };

    void read();
    void judge(int input, const Input& shown);
    bool holdsWish(int input, const Input& shown) const;
    bool canSet(int input) const;
    bool mayShiftThings(int input) const;
    bool setNext();
    void setBatch(const std::vector<int>& batch);
    void chooseFromDropDown(int input);
    void closeDropDown(const Page& form);
    void appendGestures(int input, std::vector<Gesture>& gestures) const;
    bool isOutOfReach(int input) const;
    bool scrollTowardsTheRest();
    bool stillOnForm(const Page& before, const QString& activity) const;
    const Input& shown(int input) const { return m_lookout.page().inputs[m_progress[input].now]; }
    const Wish& wish(int input) const { return *m_task.wishes[input]; }
    const QString& key(int input) const { return m_task.inputs[input].locator.key; }

    const Task& m_task;
    Lookout& m_lookout;
    Scroller& m_scroller;
    const Secrets& m_secrets;
    FormMemory& m_memory;
    std::vector<Progress> m_progress;
    bool m_onForm = true;
    bool m_lastTouchedAToggle = false;
    Sweep m_sweep = Sweep::ToTop;
};

} // namespace atlas
