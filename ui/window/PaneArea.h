#pragma once

#include "live/ScreenFeed.h"

#include <QMainWindow>

class QPlainTextEdit;
class QTabWidget;

namespace atlas {

class CoveragePane;
class Devices;
class DictionaryPane;
class FindingsPane;
class LivePane;
class LoginPane;
class ModelPane;
class RulesPane;

/// The panes, as tabs of five cards: the model in the middle and four docks round it. A new pane is one more entry in
/// the constructor's lists.
class PaneArea : public QMainWindow {
    Q_OBJECT

public:
    PaneArea(Workbench& bench, const std::shared_ptr<Devices>& devices);

    struct Panes {
        LivePane* live;
        ModelPane* model;
        FindingsPane* findings;
        DictionaryPane* dictionary;
        RulesPane* rules;
        LoginPane* login;
        CoveragePane* coverage;
    };
    const Panes& panes() const { return m_panes; }

    /// Brings a pane to the front of its card, and shows the card.
    void reveal(QWidget* pane);

    void log(const QString& line);

    /// For a menu: one for each dock, then those that rearrange them.
    const QList<QAction*>& layoutActions() const { return m_layoutActions; }

    void saveLayout() const;

signals:
    void revealed();
    void enlargedChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Tabs = std::initializer_list<std::pair<QString, QWidget*>>;

    QWidget* cardOfTabs(const QString& name, Tabs tabs);
    void addDock(const QString& name, const QString& title, Tabs tabs);
    void makeLayoutActions();
    void arrangeByDefault();
    void setMovable(bool movable);
    /// Gives one card the whole area; null gives the others their places back.
    void enlarge(QWidget* card);
    void addScreenName(QWidget* array, QWidget* guards);
    void shareSelection();

    Workbench& m_bench;
    ScreenFeed m_feed;
    Panes m_panes;
    QPlainTextEdit* m_log;
    QList<QDockWidget*> m_docks;
    QHash<QWidget*, QTabWidget*> m_cards;
    QList<QAction*> m_layoutActions;
    QWidget* m_enlarged = nullptr;
    QByteArray m_usualLayout; ///< While a card is enlarged.
    bool m_arranged = false;
};

} // namespace atlas
