#pragma once

#include "study/Trial.h"

namespace atlas::study {

/// How soon adaptive has as many transitions as thesis ends with, over any number of apps.
class Race {
public:
    void add(const Trial& adaptive, const Trial& thesis);

    /// Empty when nothing was added.
    QString text() const;

private:
    int m_apps = 0;
    int m_behind = 0; ///< Apps on which adaptive never had as many. They are left out of the times.
    Duration m_adaptive{};
    Duration m_thesis{};
    Duration m_thesisLastFind{};
    double m_worst = 0;
};

} // namespace atlas::study
