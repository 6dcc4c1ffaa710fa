#pragma once

#include "testgen/Suite.h"

namespace atlas {

/// Checks what a step expects of lists, inputs and the row that it tapped. These look back at earlier screens, so that
/// they hold whatever the app's content is today.
class ContentCheck {
public:
    explicit ContentCheck(const Suite& suite) : m_suite(suite) {}

    /// Between tests.
    void forget() { m_rows.clear(); }

    /// `acted` is the page on which the step's action was done. The step must outlive the calls below.
    void begin(const TestStep& step, const Page& acted);

    /// What is found in place of what is expected: "with 2 more rows". What is out of sight is no fault.
    QStringList faults(const Tree& tree) const;

    /// The step has passed with this screen.
    void accept(const Tree& tree);

private:
    const Suite& m_suite;
    const Expectation* m_expected = nullptr;
    QString m_rowLabel;
    std::map<QString, int> m_rows; ///< At each list's last count.
};

} // namespace atlas
