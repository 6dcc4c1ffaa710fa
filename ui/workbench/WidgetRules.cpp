#include "workbench/WidgetRules.h"

#include "base/Text.h"
#include "common/Dialogs.h"
#include "workbench/Workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>

namespace atlas {

namespace {

/// In place of whatever the list said of the same target.
template <typename Item>
void putFirst(std::vector<Item>& items, const Item& item)
{
    std::erase_if(items, [&](const Item& old) { return old.target == item.target; });
    items.insert(items.begin(), item);
}

} // namespace

WidgetRules::WidgetRules(Workbench& bench, std::shared_ptr<const Screen> screen, Locator widget)
    : m_bench(&bench), m_screen(std::move(screen)), m_widget(std::move(widget))
{
}

Selector WidgetRules::selector() const
{
    const auto sharesId = [this](const auto& other) {
        const Locator& widget = other.widget.locator;
        return widget.resourceId == m_widget.resourceId && widget.label != m_widget.label;
    };
    // Android's own ids are on every dialog's buttons, whatever those do.
    const bool idIsEnough = !m_widget.resourceId.isEmpty() && !m_widget.resourceId.startsWith("android:") &&
                            std::ranges::none_of(m_screen->inputs, sharesId) &&
                            std::ranges::none_of(m_screen->actions, sharesId);
    const bool nameless = m_widget.resourceId.isEmpty() && m_widget.label.isEmpty();
    return {.resourceId = m_widget.resourceId,
            .label = idIsEnough ? QString() : m_widget.label,
            .key = nameless ? m_widget.key : QString(),
            .activity = m_screen->title.isEmpty() ? m_screen->activity : QString(),
            .screen = m_screen->title};
}

const ScreenInput* WidgetRules::input() const
{
    const auto found = std::ranges::find(m_screen->inputs, m_widget.key,
                                         [](const ScreenInput& each) { return each.widget.locator.key; });
    return found == m_screen->inputs.end() ? nullptr : &*found;
}

bool WidgetRules::isNamedBy(const Selector& target) const
{
    return matches(target, m_widget, {.activity = m_screen->activity, .screen = m_screen->title});
}

void WidgetRules::askDomain(QWidget* parent) const
{
    QStringList names;
    for (const Domain& domain : m_bench->dictionary().domains) {
        names << domain.name;
    }
    names.sort(Qt::CaseInsensitive);
    auto* dialog = new FormDialog(parent, "domainDialog", tr("Change the domain of %1").arg(displayName(m_widget)),
                                  tr("The field is filled from this domain's classes. Finished rows are kept."));
    const int current = input() == nullptr ? 0 : names.indexOf(input()->domain);
    QComboBox* domain = dialog->addChoice("domain", tr("Domain"), names, current);
    dialog->ask(tr("Change", "verb"), [rules = *this, domain] {
        rules.m_bench->editProfile([choice = DomainChoice{rules.selector(), domain->currentText()}](Profile& profile) {
            putFirst(profile.domains, choice);
        });
    });
}

void WidgetRules::askPin(QWidget* parent) const
{
    const ScreenInput* field = input();
    if (field == nullptr) {
        return;
    }
    auto* dialog = new FormDialog(parent, "pinDialog", tr("Pin a value for %1").arg(displayName(m_widget)),
                                  tr("Every row from now on uses this value."));
    std::function<Entry()> entry;
    if (field->widget.kind == InputKind::Text) {
        entry = [fields = EntryFields(dialog, field->widget.password)] { return fields.entry(); };
    } else {
        QComboBox* choice = dialog->addChoice("value", tr("Value"), {});
        for (const InputClass& each : field->classes) {
            choice->addItem(each.name, each.values.value(0, each.name));
        }
        entry = [choice] { return Entry{.value = choice->currentData().toString()}; };
    }
    dialog->setCheck(entry);
    dialog->ask(tr("Pin"), [rules = *this, entry] {
        rules.m_bench->editProfile(
            [pin = Pin{rules.selector(), entry()}](Profile& profile) { putFirst(profile.pins, pin); });
    });
}

void WidgetRules::unpin() const
{
    m_bench->editProfile([rules = *this](Profile& profile) {
        std::erase_if(profile.pins, [&](const Pin& pin) { return rules.isNamedBy(pin.target); });
    });
}

void WidgetRules::neverTouch() const
{
    m_bench->editProfile(
        [rule = Rule{.allow = false, .target = selector()}](Profile& profile) { putFirst(profile.rules, rule); });
}

void WidgetRules::allow(QWidget* parent) const
{
    const auto& rules = m_bench->profile().rules;
    const auto denial =
        std::ranges::find_if(rules, [this](const Rule& rule) { return !rule.allow && isNamedBy(rule.target); });
    if (denial != rules.end() && denial->target == selector()) {
        m_bench->editProfile([rule = *denial](Profile& profile) { std::erase(profile.rules, rule); });
        return;
    }
    const QString title = tr("Allow %1?").arg(displayName(m_widget));
    if (denial != rules.end()) {
        const QString text = tr("This removes your rule never to touch %1.").arg(describe(denial->target));
        (new FormDialog(parent, "allowDialog", title, text))->ask(tr("Allow"), [bench = m_bench, rule = *denial] {
            bench->editProfile([rule](Profile& profile) { std::erase(profile.rules, rule); });
        });
        return;
    }
    const QString text = tr("It will be used, perhaps many times, in this run and in later runs of this app. What it "
                            "does to the app's data or account cannot be undone from here.");
    (new FormDialog(parent, "allowDialog", title, text))
        ->askConsent(tr("Allow"), [bench = m_bench, target = selector()] {
            bench->editProfile(
                [target](Profile& profile) { putFirst(profile.rules, {.allow = true, .target = target}); });
        });
}

EntryFields::EntryFields(FormDialog* dialog, bool secretFirst)
    : text(dialog->addLine("value", tr("Value"))),
      secret(dialog->addCheck("secret", tr("This is a secret's name; ask for its value when a run starts")))
{
    QObject::connect(secret, &QCheckBox::toggled, text, [line = text](bool on) {
        line->setPlaceholderText(on ? tr("A name such as APP_PASSWORD, not the secret itself") : QString());
    });
    secret->setChecked(secretFirst);
}

Entry EntryFields::entry() const
{
    if (!secret->isChecked()) {
        return {.value = text->text()};
    }
    // Capitals only, so that a password typed here by mistake is not stored as a name.
    static const QRegularExpression variable("^[A-Z_][A-Z0-9_]*$");
    if (!variable.match(text->text()).hasMatch()) {
        throw badInput(tr("Give the secret's name, in capitals, digits and underscores, and not its value."));
    }
    return {.secret = text->text()};
}

QString describe(const Entry& entry)
{
    return entry.secret.isEmpty() ? tr("“%1”").arg(entry.value) : tr("the secret %1").arg(entry.secret);
}

} // namespace atlas
