#pragma once

#include "testgen/Suite.h"

#include <QRegularExpression>

namespace atlas {

/// How another tool finds a widget.
struct Handle {
    enum class By { Id, Text, Description, Class };

    By by = By::Text;
    QString value;
    int index = 0;    ///< Among the widgets that match.
    bool only = true; ///< Nothing else matches.
    QString caption;  ///< By class: the text that it is the first of its class under or beside.
    bool beside = false;
    QString above; ///< The nearest texts over and under its row.
    QString below;
    bool scrolls = false; ///< It may have to be scrolled to.
    QPoint percent;       ///< Its centre on the screen, for a tool that cannot ask for a class.
    int widthPercent = 0;

    bool operator==(const Handle&) const = default;
};

/// Matches what stands for one of the suite's secrets in a recorded text, or in a pattern made from one.
QRegularExpression secretMarkerOf(const Suite& suite, bool inPattern);

/// Finds handles in the recorded looks of a suite's screens.
class Handles {
public:
    explicit Handles(const Suite& suite);

    Handle ofInput(int screen, int input) const;
    Handle ofAction(int screen, int action) const;
    Handle ofOption(int screen, int input, const QString& name) const;

    /// A few things that the screen always has, and that no other has all of.
    std::vector<Handle> landmarks(int screen) const;

private:
    std::vector<SuiteScreen> m_screens;
    std::vector<std::vector<Page>> m_pages;
};

} // namespace atlas
