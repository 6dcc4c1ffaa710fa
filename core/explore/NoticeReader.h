#pragma once

#include "explore/Task.h"

#include <QHash>

namespace atlas {

/// Picks out what a screen says in answer to an action, among its ordinary text and the errors of earlier rows.
class NoticeReader {
public:
    /// `found` is the page as the step found it.
    void beginStep(const Page& found) { m_found = found.notices; }

    /// Sets the step's notice. `before` is the page just before the action.
    void read(const Task& task, const Page& before, const Page& after, Step& step);

    /// The form has been left.
    void forget() { *this = {}; }

private:
    QString plainAnswer(const Task& task, const Page& before, const Page& after, const Step& step) const;

    /// The errors on show, each with what its input held when it appeared.
    QHash<QString, QString> m_causes;
    QString m_last;
    std::vector<Notice> m_found;
};

} // namespace atlas
