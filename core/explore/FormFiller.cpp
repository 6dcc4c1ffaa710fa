#include "explore/FormFiller.h"

#include "model/ScreenRecord.h"
#include "model/ScreenSorter.h"
#include "screen/Locate.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr int mostTries = 3;

/// The field's text, or nothing where that is only its placeholder.
QString typedText(const Input& shown, const Input& known)
{
    const bool isPlaceholder = shown.value == known.value || shown.value == known.clues.placeholder;
    return isPlaceholder ? QString("") : shown.value;
}

/// Whether typing `wanted` explains what the field shows. It cannot tell "-1" from "1", so ask only after typing.
bool showsTyped(const QString& shown, const QString& wanted)
{
    // Some toolkits read out the hint after the value.
    if (shown == wanted || shown.startsWith(wanted + ", ")) {
        return true;
    }
    // A formatter adds punctuation, as to a phone number; one that removes it has changed the value.
    const QString bare = withoutFormatting(wanted);
    return !bare.isEmpty() && shown.size() >= wanted.size() && withoutFormatting(shown) == bare;
}

std::optional<QRect> optionBounds(const std::vector<Option>& options, const QString& name)
{
    const qsizetype index = optionNames(options).indexOf(name);
    return index < 0 ? std::nullopt : std::optional(options[index].bounds);
}

std::optional<QRect> dialogButton(const Tree& tree, QStringView id)
{
    const auto button = std::ranges::find(tree.nodes, id, &Node::resourceId);
    return button == tree.nodes.end() ? std::nullopt : std::optional(button->bounds);
}

bool sameLayout(const Page& first, const Page& second)
{
    const auto placeOf = [](const Input& input) { return std::pair(input.locator.bounds, input.enabled); };
    return std::ranges::equal(first.inputs, second.inputs, {}, placeOf, placeOf);
}

} // namespace

FormFiller::FormFiller(const Task& task, Lookout& lookout, Scroller& scroller, const Secrets& secrets,
                       FormMemory& memory)
    : m_task(task),
      m_lookout(lookout),
      m_scroller(scroller),
      m_secrets(secrets),
      m_memory(memory),
      m_progress(task.inputs.size())
{
    for (int input = 0; input < std::ssize(m_progress); ++input) {
        Setting& setting = m_progress[input].setting;
        setting.input = key(input);
        if (task.wishes[input] && !wish(input).survey) {
            setting.state = Setting::State::Hidden;
            setting.wanted = wish(input).entry.value;
            setting.secret = wish(input).entry.secret;
            setting.className = wish(input).className;
        }
    }
}

bool FormFiller::fill()
{
    read();
    while (m_onForm && (setNext() || scrollTowardsTheRest())) {
        if (m_onForm) {
            read();
        }
    }
    return m_onForm && !m_lookout.crash();
}

std::vector<Shared<Setting>> FormFiller::settings() const
{
    std::vector<Shared<Setting>> settings;
    for (const Progress& progress : m_progress) {
        Setting setting = progress.setting;
        if (!m_onForm && setting.state != Setting::State::Untouched && !progress.settled) {
            setting.state = Setting::State::Unknown;
        } else if (setting.state == Setting::State::Unknown && progress.now < 0 && progress.tries < mostTries) {
            setting.state = Setting::State::Hidden; // Another input has taken it away.
        }
        if (setting.state != Setting::State::Untouched || !setting.held.isEmpty() || !setting.options.isEmpty()) {
            settings.emplace_back(std::move(setting));
        }
    }
    return settings;
}

void FormFiller::read()
{
    const std::vector<int> located = locateInputs(m_task.inputs, m_lookout.page());
    for (int input = 0; input < std::ssize(m_progress); ++input) {
        m_progress[input].now = located[input];
        if (located[input] >= 0) {
            judge(input, shown(input));
        }
    }
}

void FormFiller::judge(int input, const Input& shown)
{
    Progress& progress = m_progress[input];
    Setting& setting = progress.setting;
    const bool showsValue = shown.kind == InputKind::Toggle || shown.kind == InputKind::Choice;
    if (!std::exchange(progress.seen, true) && showsValue) {
        setting.found = shown.value;
    }
    if (setting.state == Setting::State::Untouched) {
        setting.held = showsValue ? shown.value : QString();
        return;
    }
    const bool holds = holdsWish(input, shown);
    if (!shown.enabled && !holds) {
        setting.state = Setting::State::Hidden;
        return;
    }
    const QString held = holds                           ? setting.wanted
                         : shown.kind == InputKind::Text ? typedText(shown, m_task.inputs[input])
                                                         : shown.value;
    // The same wrong value twice is the field's doing; different ones are lost keys.
    const bool repeats = progress.tries > 1 && held == setting.held;
    const bool cannotBeUndone = shown.kind == InputKind::Choice && setting.wanted.isEmpty();
    progress.settled = holds || repeats || cannotBeUndone;
    setting.state = progress.settled ? Setting::State::Held : Setting::State::Unknown;
    setting.held = held;
    if (!holds && !setting.secret.isEmpty()) {
        setting.state = Setting::State::Unknown;
        setting.held.clear();
    } else if (!holds && shown.password && progress.settled) {
        // Bullets tell only how much of the value arrived.
        setting.held = setting.wanted.left(held.size());
    }
}

bool FormFiller::holdsWish(int input, const Input& shown) const
{
    const Entry& entry = wish(input).entry;
    const auto remembered = m_memory.entered.constFind(key(input));
    const bool entered = remembered != m_memory.entered.cend() && *remembered == entry;
    if (shown.control == Control::Slider || shown.control == Control::Keypad) {
        return entered;
    }
    if (shown.kind == InputKind::Choice && entry.value.isEmpty()) {
        return isUnchosen(m_task.inputs[input], shown.value);
    }
    if (shown.kind == InputKind::Choice) {
        // A drop-down may show its choice in other words than its list does, and unlabelled options show nothing.
        const QStringList names = optionNames(m_task.inputs[input].options);
        return shown.value == entry.value ||
               (entered && !names.contains(shown.value) &&
                (shown.control == Control::DropDown || entry.value.startsWith("option ")));
    }
    if (shown.kind == InputKind::Toggle) {
        return shown.value == entry.value;
    }
    const QString text = entry.secret.isEmpty() ? entry.value : m_secrets.value(entry.secret);
    if (text.isEmpty()) {
        return shown.value.isEmpty() ||
               (entered && (m_progress[input].tries > 0 || typedText(shown, m_task.inputs[input]).isEmpty()));
    }
    const QString wanted = entry.secret.isEmpty() ? text : Secrets::marker(entry.secret);
    // A stock dump gives a placeholder as text, so a value that equals it counts only once typed.
    if (entered ? showsTyped(shown.value, wanted) : shown.value == wanted && wanted != m_task.inputs[input].value) {
        return true;
    }
    return shown.password && entered && shown.value.size() == text.size() && shown.value != m_task.inputs[input].value;
}

bool FormFiller::canSet(int input) const
{
    const Progress& progress = m_progress[input];
    if (!m_task.wishes[input] || progress.now < 0 || progress.settled || progress.tries >= mostTries ||
        !shown(input).enabled) {
        return false;
    }
    return shown(input).control != Control::RadioGroup || optionBounds(shown(input).options, wish(input).entry.value);
}

bool FormFiller::mayShiftThings(int input) const
{
    const Page& page = m_lookout.page();
    const Input& widget = shown(input);
    // A dialog is centred, so everything in it moves when an error goes.
    if ((page.dialog && !page.notices.empty()) || widget.control == Control::Keypad) {
        return true;
    }
    // A toggle may open a dialog. The keyboard scrolls a low field into view, and it stays scrolled.
    const bool lowInLongForm = widget.kind == InputKind::Text && !page.scrollArea.isEmpty() &&
                               widget.locator.bounds.bottom() > page.bounds.center().y();
    return (widget.kind == InputKind::Toggle || lowInLongForm) &&
           !m_memory.steady.contains({m_task.screen, key(input)});
}

bool FormFiller::setNext()
{
    std::vector<int> waiting;
    for (int input = 0; input < std::ssize(m_progress); ++input) {
        if (canSet(input)) {
            waiting.push_back(input);
        }
    }
    if (waiting.empty()) {
        return false;
    }
    const Page before = m_lookout.page();
    const QString activity = m_lookout.view().activity;
    const auto dropDown =
        std::ranges::find(waiting, Control::DropDown, [&](int input) { return shown(input).control; });
    if (dropDown != waiting.end()) {
        chooseFromDropDown(*dropDown);
    } else {
        // From the bottom up: an error that goes or a field that appears moves only what is below it.
        std::ranges::sort(waiting, std::greater(), [&](int input) { return m_progress[input].now; });
        const auto unsure = std::ranges::find_if(waiting, [&](int input) { return mayShiftThings(input); });
        const bool endsUnsure = unsure != waiting.end();
        waiting.erase(endsUnsure ? unsure + 1 : unsure, waiting.end());
        setBatch(waiting);
        if (endsUnsure && m_lookout.inApp() && sameLayout(before, m_lookout.page())) {
            m_memory.steady.insert({m_task.screen, key(waiting.back())});
        }
    }
    m_onForm = stillOnForm(before, activity);
    if (m_onForm && widgetsHash(before) != widgetsHash(m_lookout.page())) {
        m_lookout.glimpse();
        m_scroller.forgetEnds();
    }
    return true;
}

void FormFiller::setBatch(const std::vector<int>& batch)
{
    std::vector<Gesture> gestures;
    for (const int input : batch) {
        appendGestures(input, gestures);
        ++m_progress[input].tries;
        m_memory.entered[key(input)] = wish(input).entry;
    }
    m_lastTouchedAToggle = shown(batch.back()).kind == InputKind::Toggle;
    m_lookout.perform(gestures);
}

void FormFiller::appendGestures(int input, std::vector<Gesture>& gestures) const
{
    const Input& widget = shown(input);
    const Entry& entry = wish(input).entry;
    const QString text = entry.secret.isEmpty() ? entry.value : m_secrets.value(entry.secret);
    const QRect bounds = widget.locator.bounds;
    const auto tap = [&](const std::optional<QRect>& target) {
        if (target) {
            gestures.emplace_back(gesture::Tap{target->center()});
        }
    };
    switch (widget.control) {
    case Control::TextField: {
        // A secret's marker may be shorter than the secret that the field holds.
        constexpr int longestSecret = 128;
        const int oldLength = widget.value.contains("${") ? longestSecret : static_cast<int>(widget.value.size());
        gestures.emplace_back(gesture::Type{bounds.center(), text, oldLength, !entry.secret.isEmpty()});
        break;
    }
    case Control::Keypad:
        for (auto count = m_memory.entered.value(key(input)).value.size(); count > 0; --count) {
            tap(optionBounds(widget.options, eraseKey.toString()));
        }
        for (const QChar character : text) {
            tap(optionBounds(widget.options, character));
        }
        break;
    case Control::Checkbox:
    case Control::Switch:
        // At the box, because the label of a consent often has a link in it.
        gestures.emplace_back(gesture::Tap{widget.control == Control::Checkbox && bounds.width() > 3 * bounds.height()
                                               ? QPoint(bounds.left() + bounds.height() / 2, bounds.center().y())
                                               : bounds.center()});
        break;
    case Control::RadioGroup:
    case Control::DropDown:
        tap(optionBounds(widget.options, text));
        break;
    case Control::Wheel: {
        const QStringList order = optionNames(m_task.inputs[input].options);
        const bool earlier = order.indexOf(text) < order.indexOf(widget.value);
        const int edge = earlier ? bounds.top() + bounds.height() / 6 : bounds.bottom() - bounds.height() / 6;
        tap(optionBounds(widget.options, text).value_or(QRect(bounds.center().x(), edge, 1, 1)));
        break;
    }
    case Control::Slider:
        gestures.emplace_back(gesture::Tap{
            {bounds.left() + 1 + (bounds.width() - 3) * std::clamp(text.toInt(), 0, 100) / 100, bounds.center().y()}});
        break;
    }
}

void FormFiller::chooseFromDropDown(int input)
{
    Progress& progress = m_progress[input];
    const Page form = m_lookout.page();
    const Tree closed = m_lookout.view().tree;
    const QString current = shown(input).value;
    const bool survey = wish(input).survey;
    ++progress.tries;
    progress.settled = survey;
    m_lastTouchedAToggle = false;
    if (!m_lookout.perform(gesture::Tap{shown(input).locator.bounds.center()}) || !m_lookout.inApp()) {
        return;
    }

    const std::vector<Option> options = readOptions(m_lookout.view().tree, closed);
    if (survey) {
        progress.setting.options = optionNames(options);
    }
    const QString wanted = survey ? current : wish(input).entry.value;
    std::optional<QRect> target = optionBounds(options, wanted);
    // A long list opens at its present choice, so the wanted one may be out of sight.
    for (const bool up : {true, false}) {
        for (int count = 0; !survey && !target && count < 3 && !m_lookout.page().scrollArea.isEmpty(); ++count) {
            const QRect area = m_lookout.page().scrollArea;
            const QPoint reach(0, (up ? 1 : -1) * area.height() / 3);
            if (!m_lookout.perform(gesture::Swipe{area.center() - reach, area.center() + reach})) {
                break;
            }
            target = optionBounds(readOptions(m_lookout.view().tree, closed), wanted);
        }
    }
    if (target) {
        m_memory.entered[key(input)] = {.value = wanted};
        m_lookout.perform(gesture::Tap{target->center()});
    }
    closeDropDown(form);
}

void FormFiller::closeDropDown(const Page& form)
{
    if (m_lookout.inApp() && !stillOnForm(form, m_lookout.view().activity) && m_lookout.page().dialog) {
        const auto confirm = dialogButton(m_lookout.view().tree, u"android:id/button1");
        const bool harmless = std::ranges::none_of(m_lookout.page().actions, [&](const Action& action) {
            return hazardOf(action, m_lookout.page()).level == Hazard::Level::Risky;
        });
        m_lookout.perform(confirm && harmless ? Gesture(gesture::Tap{confirm->center()}) : Gesture(gesture::Back{}));
    }
}

bool FormFiller::isOutOfReach(int input) const
{
    const Progress& progress = m_progress[input];
    if (!m_task.wishes[input] || progress.settled || progress.tries >= mostTries) {
        return false;
    }
    // One that is in sight and was not set is disabled, or is a radio group cut off above the wanted option.
    return progress.now >= 0 ? shown(input).enabled && progress.tries == 0
                             : !progress.seen || progress.setting.state != Setting::State::Hidden;
}

bool FormFiller::scrollTowardsTheRest()
{
    // Inputs are known in the order that they were met, which is from the top down but for those that appear later.
    int firstInSight = static_cast<int>(m_progress.size());
    int firstMissing = -1;
    bool lostSight = false;
    for (int input = firstInSight - 1; input >= 0; --input) {
        firstInSight = m_progress[input].now >= 0 ? input : firstInSight;
        if (isOutOfReach(input)) {
            firstMissing = input;
            lostSight |= m_progress[input].seen;
        }
    }
    if (firstMissing < 0) {
        return false;
    }
    bool moved = m_sweep == Sweep::ToTop && firstMissing <= firstInSight && m_scroller.scroll(Scroller::Direction::Up);
    if (!moved && m_sweep != Sweep::BackUp) {
        moved = m_scroller.scroll(Scroller::Direction::Down);
        m_sweep = moved ? Sweep::Down : Sweep::BackUp;
    }
    moved = moved || (lostSight && m_scroller.scroll(Scroller::Direction::Up));
    m_onForm = m_lookout.inApp() || m_task.elsewhere;
    return moved;
}

bool FormFiller::stillOnForm(const Page& before, const QString& activity) const
{
    const Page& page = m_lookout.page();
    const bool ours = m_lookout.inApp() || (m_task.elsewhere && !m_lookout.crash());
    if (!ours || m_lookout.view().activity != activity || page.dialog != before.dialog) {
        return false;
    }
    const auto missing = [](const std::vector<int>& located) { return std::ranges::count(located, -1); };
    const bool sameActions = 2 * missing(locateActions(before.actions, page)) < std::ssize(before.actions);
    return missing(locateInputs(before.inputs, page)) < std::ssize(before.inputs) &&
           (page.title == before.title || sameActions);
}

} // namespace atlas
