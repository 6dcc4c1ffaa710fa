#include "live/WidgetPanel.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "live/ScreenFeed.h"
#include "workbench/WidgetRules.h"
#include "workbench/Workbench.h"

#include <algorithm>

namespace atlas {

WidgetPanel::WidgetPanel(Workbench& bench, ScreenFeed& feed)
    : m_bench(bench),
      m_feed(feed),
      m_title(named(new LineLabel(Emphasis::Strong), "widgetName", tr("Widget"))),
      m_explanation(named(plainLabel({}, Emphasis::Muted), "widgetExplanation", tr("Explanation"))),
      m_domain(makeAction(this, {"changeDomain", tr("Change domain…"), tr("Fill this field from another domain")},
                          [this] { rules().askDomain(this); })),
      m_pin(makeAction(this, {"pin", {}, tr("Give this input one value in every row")},
                       [this] { input()->pinned ? rules().unpin() : rules().askPin(this); })),
      m_permission(makeAction(this, {"permission", {}, tr("Decide whether the explorer may use this widget")},
                              [this] { heldBack() ? rules().allow(this) : rules().neverTouch(); })),
      m_exploreFrom(makeAction(
          this, {"exploreFromHere", tr("Explore from here"), tr("Put this screen, and those behind it, first")},
          [this] { m_bench.sendToDevice(command::ExploreFrom{m_screen->id}); }))
{
    // Most explanations fit in this, so the picture seldom jumps.
    m_explanation->setMinimumHeight(3 * m_explanation->fontMetrics().lineSpacing() + 2);
    m_explanation->setAlignment(Qt::AlignTop);
    auto* buttons = new QGridLayout;
    buttons->setSpacing(6);
    for (int place = 0; QAction * each : {m_domain, m_pin, m_permission, m_exploreFrom}) {
        buttons->addWidget(buttonFor(each), place / 2, place % 2);
        buttons->setColumnStretch(place++ % 2, 1);
    }
    setLayout(columnOf({m_title, m_explanation, buttons}));
    layout()->setSpacing(3);
    connect(&bench, &Workbench::sessionChanged, this, [this] { m_choice = {}; });
    connect(&bench, &Workbench::atlasChanged, this, &WidgetPanel::refresh);
    connect(&bench, &Workbench::selectionChanged, this, [this] { choose({}); });
    connect(&feed, &ScreenFeed::frameChanged, this, &WidgetPanel::refresh);
    refresh();
}

std::vector<WidgetPanel::Candidate> WidgetPanel::candidates() const
{
    std::vector<Candidate> found;
    const Frame& frame = m_feed.frame();
    const auto& screen = m_feed.screen();
    for (int index = 0; screen && index < std::min(std::ssize(screen->inputs), std::ssize(frame.inputBounds));
         ++index) {
        found.push_back({{.screen = screen->id, .input = index}, frame.inputBounds[index]});
    }
    for (int index = 0; screen && index < std::min(std::ssize(screen->actions), std::ssize(frame.actionBounds));
         ++index) {
        const ActionKind kind = screen->actions[index].widget.kind;
        if (kind == ActionKind::Tap || kind == ActionKind::LongPress) {
            found.push_back({{.screen = screen->id, .action = index}, frame.actionBounds[index]});
        }
    }
    std::erase_if(found, [](const Candidate& each) { return each.bounds.isEmpty(); });
    return found;
}

void WidgetPanel::chooseAt(QPoint at)
{
    std::vector<Candidate> hits = candidates();
    std::erase_if(hits, [at](const Candidate& each) { return !each.bounds.contains(at); });
    const auto area = [](const Candidate& each) { return each.bounds.width() * each.bounds.height(); };
    choose(hits.empty() ? Candidate{} : std::ranges::min(hits, {}, area));
}

void WidgetPanel::chooseNext(int by)
{
    const std::vector<Candidate> all = candidates();
    if (!all.empty()) {
        const auto current = std::ranges::find(all, m_choice, &Candidate::choice);
        choose(all[current == all.end() ? 0 : (current - all.begin() + by + std::ssize(all)) % std::ssize(all)]);
    }
}

void WidgetPanel::choose(const Candidate& candidate)
{
    m_choice = candidate.choice;
    m_feed.pointAt(candidate.bounds);
    refresh();
    if (input() != nullptr && !input()->domain.isEmpty()) {
        emit m_bench.domainPointedAt(input()->domain);
    }
}

const ScreenInput* WidgetPanel::input() const
{
    const bool there = m_screen && m_choice.input >= 0 && m_choice.input < std::ssize(m_screen->inputs);
    return there ? &m_screen->inputs[m_choice.input] : nullptr;
}

const ScreenAction* WidgetPanel::action() const
{
    const bool there = m_screen && m_choice.action >= 0 && m_choice.action < std::ssize(m_screen->actions);
    return there ? &m_screen->actions[m_choice.action] : nullptr;
}

std::optional<HeldBack> WidgetPanel::heldBack() const
{
    return input() != nullptr ? input()->heldBack : action() != nullptr ? action()->heldBack : std::nullopt;
}

WidgetRules WidgetPanel::rules() const
{
    return {m_bench, m_screen, input() != nullptr ? input()->widget.locator : action()->widget.locator};
}

QString WidgetPanel::explanation() const
{
    if (const auto held = heldBack()) {
        return tr("Held back, because %1.").arg(held->reason);
    }
    if (action() != nullptr) {
        return action()->readsInputs ? tr("Tried with each row of the covering array.")
                                     : tr("It reads no input, so it is only tried a few times.");
    }
    if (input() == nullptr) {
        return tr("Click a widget in the picture to see how it is treated, and why.");
    }
    if (input()->pinned) {
        return tr("Pinned to one value.");
    }
    QStringList classes;
    for (const InputClass& each : input()->classes) {
        classes << each.name;
    }
    return input()->domain.isEmpty() ? tr("Tried as: %1.").arg(classes.join(", "))
                                     : tr("Domain %1, because %2.").arg(input()->domain, input()->reason);
}

void WidgetPanel::refresh()
{
    m_screen = m_choice.screen.isEmpty() ? m_feed.screen() : m_bench.screen(m_choice.screen);
    const bool chosen = input() != nullptr || action() != nullptr;
    if (chosen) {
        const QString name = displayName(input() != nullptr ? input()->widget.locator : action()->widget.locator);
        m_title->setText(m_screen->id == m_feed.frame().screen ? name : tr("%1, on %2").arg(name, m_screen->name));
    } else {
        m_title->setText(m_screen ? m_screen->name : QString());
    }
    m_explanation->setText(explanation());
    m_explanation->setToolTip(plainTip(m_explanation->text()));
    m_domain->setEnabled(input() != nullptr && input()->widget.kind == InputKind::Text);
    m_pin->setEnabled(input() != nullptr);
    m_pin->setText(input() != nullptr && input()->pinned ? tr("Unpin") : tr("Pin a value…"));
    m_permission->setEnabled(chosen);
    m_permission->setText(heldBack() ? tr("Allow…") : tr("Never touch"));
    m_exploreFrom->setEnabled(m_screen && m_screen->kind == ScreenKind::App);
}

} // namespace atlas
