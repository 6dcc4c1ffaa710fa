#include "explore/NoticeReader.h"

#include "screen/Locate.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype shortestEcho = 3;

QString withoutDigits(QString text)
{
    text.resize(std::remove_if(text.begin(), text.end(), [](QChar each) { return each.isDigit(); }) - text.begin());
    return text;
}

/// "ada@ is not an address" is one message, whatever was typed.
QString withoutEchoes(QString text, const Step& step, const Task& task)
{
    for (const Setting& setting : step.settings) {
        const auto input =
            std::ranges::find(task.inputs, setting.input, [](const Input& each) { return each.locator.key; });
        const qsizetype at = setting.held.size() >= shortestEcho ? text.indexOf(setting.held) : -1;
        const qsizetype end = at + setting.held.size();
        const bool wholeWord = at >= 0 && (at == 0 || !text[at - 1].isLetterOrNumber()) &&
                               (end == text.size() || !text[end].isLetterOrNumber());
        // A number in a message is more likely to be a limit than an echo.
        if (wholeWord && input->kind == InputKind::Text && !withoutDigits(setting.held).isEmpty()) {
            text.replace(at, setting.held.size(), QString("…"));
        }
    }
    return text;
}

bool hasNotice(const Page& page, const QString& text)
{
    return std::ranges::find(page.notices, text, &Notice::text) != page.notices.end();
}

} // namespace

void NoticeReader::read(const Task& task, const Page& before, const Page& after, Step& step)
{
    const std::vector<int> located = after.notices.empty() ? std::vector<int>() : locateInputs(task.inputs, after);
    QHash<QString, QString> causes;
    int bestRank = 0;
    for (const Notice& notice : after.notices) {
        const bool isNew = !hasNotice(before, notice.text);
        if ((task.firstPage && hasNotice(*task.firstPage, notice.text)) || (!isNew && !task.submits)) {
            continue;
        }
        const auto owner = notice.input < 0 ? located.end() : std::ranges::find(located, notice.input);
        const QString input = owner == located.end() ? QString() : task.inputs[owner - located.begin()].locator.key;
        const auto setting = std::ranges::find(step.settings, input, &Setting::input);
        const QString value = setting == step.settings.end() ? QString() : (*setting)->held;
        const QString key = input + '\n' + notice.text;
        causes[key] = isNew ? value : m_causes.value(key, value);
        if (!isNew && task.mayBeInert && std::ranges::find(m_found, notice.text, &Notice::text) != m_found.end()) {
            continue;
        }

        // Some apps never clear an error, so one whose input has changed since is believed last.
        const int rank = causes[key] == value && (isNew || !input.isEmpty()) ? 3 : notice.text == m_last ? 2 : 1;
        if (rank > bestRank) {
            bestRank = rank;
            step.notice = notice.text;
            step.noticeInput = input;
        }
    }
    m_causes = causes;
    if (step.notice.isEmpty() && task.submits) {
        step.notice = plainAnswer(task, before, after, step);
    }
    m_last = step.notice;
    step.notice = withoutEchoes(step.notice, step, task);
    step.toast = withoutEchoes(step.toast, step, task);
}

/// A line of text that the action brought up, though nothing marks it as an error.
QString NoticeReader::plainAnswer(const Task& task, const Page& before, const Page& after, const Step& step) const
{
    // The text of a picker follows its choice, and answers nothing.
    const bool isPicker = after.dialog && std::ranges::count(task.inputs, InputKind::Text, &Input::kind) == 0;
    if (!task.firstPage || task.kind == ActionKind::Set || isPicker) {
        return {};
    }
    QStringList fresh;
    for (const QString& text : after.texts) {
        if (!before.texts.contains(text) || (text == m_last && !task.mayBeInert)) {
            fresh << text;
        }
    }
    const auto isAnswer = [&](const QString& text) {
        const QString wording = withoutDigits(text);
        const auto sameWording = [&](const QString& known) { return withoutDigits(known) == wording; };
        const auto labelled = [&](const auto& widget) { return widget.locator.label.contains(text); };
        const auto echoed = [&](const Setting& setting) { return !setting.held.isEmpty() && setting.held == text; };
        return std::ranges::any_of(wording, [](QChar each) { return each.isLetter(); }) &&
               std::ranges::none_of(task.firstPage->texts, sameWording) &&
               std::ranges::none_of(after.actions, labelled) && std::ranges::none_of(after.inputs, labelled) &&
               std::ranges::none_of(step.settings, echoed);
    };
    // More than that is content, such as the results of a search.
    return fresh.size() == 1 && isAnswer(fresh.front()) ? fresh.front() : QString();
}

} // namespace atlas
