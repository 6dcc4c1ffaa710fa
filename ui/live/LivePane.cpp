#include "live/LivePane.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "live/PhoneView.h"
#include "live/ScreenFeed.h"
#include "live/WidgetPanel.h"
#include "workbench/Workbench.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QStackedWidget>

#include <algorithm>

namespace atlas {

LivePane::LivePane(Workbench& bench, ScreenFeed& feed)
    : m_bench(bench),
      m_feed(feed),
      m_phone(new PhoneView(feed)),
      m_widgetPanel(new WidgetPanel(bench, feed)),
      m_panels(new QStackedWidget),
      m_editor(named(new QLineEdit(m_phone), "typing", tr("Text for the phone"))),
      m_secret(named(new QCheckBox(tr("What I type is secret")), "typingIsSecret", tr("What I type is secret")))
{
    setObjectName("livePane");
    m_editor->hide();
    m_editor->setPlaceholderText(tr("Type, then Enter"));
    connect(m_editor, &QLineEdit::returnPressed, this, &LivePane::type);
    makeAction(m_editor, {.name = "cancelTyping", .keys = Qt::Key_Escape}, [this] { closeEditor(); });
    m_secret->setToolTip(plainTip(tr("A secret reaches no file, picture or log")));
    connect(m_secret, &QCheckBox::toggled, this,
            [this](bool secret) { m_editor->setEchoMode(secret ? QLineEdit::Password : QLineEdit::Normal); });
    m_secret->setChecked(true);

    m_panels->addWidget(m_widgetPanel);
    m_panels->addWidget(drivingPanel());

    QPushButton* follow = makeButton(this,
                                     {"followDevice", tr("Saved picture. Back to live"),
                                      tr("Clear the selection, so that every pane follows the phone")},
                                     [this] { m_bench.select({}); });
    QBoxLayout* column = columnOf({follow, m_phone, m_panels}, paneMargin);
    column->setStretchFactor(m_phone, 1);
    setLayout(column);
    follow->hide();

    const auto offerFollowing = [this, follow] {
        follow->setText(m_feed.frame().live ? tr("Follow the phone") : tr("Saved picture. Follow the phone"));
        follow->setVisible(m_bench.inRun() && !m_bench.selection().screen.isEmpty());
    };
    connect(&feed, &ScreenFeed::frameChanged, this, offerFollowing);
    connect(&bench, &Workbench::selectionChanged, this, offerFollowing);
    connect(&bench, &Workbench::stateChanged, this, offerFollowing);
    connect(m_phone, &PhoneView::pressed, this, &LivePane::press);
    connect(m_phone, &PhoneView::stepped, m_widgetPanel, &WidgetPanel::chooseNext);
    connect(&bench, &Workbench::takeOverChanged, this, [this] {
        m_phone->setDriving(m_bench.takenOver());
        m_panels->setCurrentIndex(m_bench.takenOver() ? 1 : 0);
        m_secret->setChecked(true);
        closeEditor();
    });
}

QWidget* LivePane::drivingPanel()
{
    const auto sender = [this](const ActionSpec& spec, const Command& command) {
        return makeButton(this, spec, [this, command] {
            closeEditor();
            m_bench.send(command);
        });
    };
    QAction* save = makeAction(
        this, {"saveAsLogin", tr("Save as the login"), tr("Repeat these steps whenever the app asks to sign in")},
        [this] { m_bench.saveRecordingAsLogin(); });
    save->setEnabled(false);
    connect(&m_bench, &Workbench::recordingChanged, save,
            [this, save] { save->setEnabled(!m_bench.recording().empty()); });
    QWidget* panel = widgetOf(columnOf({
        plainLabel(tr("Click to tap, right-click to long-press, and click a field to type."), Emphasis::Muted),
        m_secret,
        Stretch{},
        rowOf({sender({"pressBack", tr("Back"), tr("Press the phone's Back")}, command::PressBack{}),
               sender({"scrollDown", tr("Scroll"), tr("Scroll down")}, command::ScrollDown{}),
               sender({"relaunch", tr("Relaunch"), tr("Stop the app and launch it again")}, command::Relaunch{})}),
        buttonFor(save),
    }));
    panel->layout()->setSpacing(6);
    return panel;
}

void LivePane::press(QPoint at, bool held)
{
    if (!m_bench.takenOver() || !m_feed.frame().live) {
        m_widgetPanel->chooseAt(at);
        return;
    }
    // Moving on from a field keeps what was typed, as it would on the phone.
    if (m_editor->isVisible() && !m_editor->text().isEmpty()) {
        type();
    }
    closeEditor();
    const auto& fields = m_feed.frame().textFields;
    const auto field =
        std::ranges::find_if(fields, [at](const Input& each) { return each.locator.bounds.contains(at); });
    if (held || field == fields.end()) {
        m_bench.send(command::Touch{.at = at, .longPress = held});
        return;
    }
    m_typingAt = at;
    const QRect area = m_phone->toView(field->locator.bounds).toRect();
    QRect box(0, 0, std::max(area.width(), 120), std::max(area.height(), m_editor->sizeHint().height()));
    box.moveCenter(area.center());
    m_editor->setGeometry(box & m_phone->rect());
    m_editor->show();
    m_editor->setFocus();
}

void LivePane::type()
{
    m_bench.send(command::TypeAt{.at = m_typingAt, .text = m_editor->text(), .secret = m_secret->isChecked()});
    closeEditor();
}

void LivePane::closeEditor()
{
    if (m_editor->hasFocus()) {
        m_phone->setFocus();
    }
    // Unlike clear, this also empties the undo history.
    m_editor->setText({});
    m_editor->hide();
}

void LivePane::showEvent(QShowEvent* /*event*/)
{
    m_bench.send(command::Watch{true});
}

void LivePane::hideEvent(QHideEvent* /*event*/)
{
    m_bench.send(command::Watch{false});
}

} // namespace atlas
