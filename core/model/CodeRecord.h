#pragma once

#include "model/Atlas.h"

#include <QSet>

namespace atlas {

/// What the steps say about the app's activities and methods.
class CodeRecord {
public:
    /// A step that brings another inventory, as after an update of the app, starts the count of methods afresh.
    void add(const Step& step);
    void see(const QString& activity) { m_activities << activity; }

    /// Null until a step has brought one.
    const Inventory* inventory() const { return m_coverage.inventory.get(); }
    int coveredMethods() const { return m_coveredMethods; }
    int allMethods() const;

    /// Those of the present inventory that ran in the step.
    std::vector<int> methodsOf(const Step& step) const;

    /// From 0.2 to 1: how likely an action is to reach new code, given the steps that took it. 1 without probes.
    double promise(std::span<const int> steps) const;

    AppCoverage coverage() const;

private:
    AppCoverage m_coverage;
    int m_build = 0;
    int m_coveredMethods = 0;
    std::vector<bool> m_ranNewCode; ///< By step.
    QSet<QString> m_activities;
};

} // namespace atlas
