#pragma once

#include "model/Atlas.h"

#include <QWidget>

class QLabel;

namespace atlas {

class ScreenFeed;
class WidgetRules;
class Workbench;

/// Says what the explorer makes of the widget that was clicked, and lets the user overrule it. It stays with that
/// widget while the device moves on.
class WidgetPanel : public QWidget {
    Q_OBJECT

public:
    WidgetPanel(Workbench& bench, ScreenFeed& feed);

    /// Chooses the smallest widget at a point of the feed's picture, or none.
    void chooseAt(QPoint at);
    void chooseNext(int by);

private:
    struct Choice {
        QString screen;
        int input = -1;
        int action = -1;

        bool operator==(const Choice&) const = default;
    };
    struct Candidate {
        Choice choice;
        QRect bounds;
    };

    std::vector<Candidate> candidates() const;
    void choose(const Candidate& candidate);
    void refresh();
    const ScreenInput* input() const;
    const ScreenAction* action() const;
    std::optional<HeldBack> heldBack() const;
    QString explanation() const;
    WidgetRules rules() const;

    Workbench& m_bench;
    ScreenFeed& m_feed;
    Choice m_choice;
    std::shared_ptr<const Screen> m_screen;
    QLabel* m_title;
    QLabel* m_explanation;
    QAction* m_domain;
    QAction* m_pin;
    QAction* m_permission;
    QAction* m_exploreFrom;
};

} // namespace atlas
