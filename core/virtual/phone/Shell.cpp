#include "base/Failure.h"
#include "virtual/phone/Commands.h"

#include <QRegularExpression>

namespace atlas::virt {
namespace {

const QString shellPrefix = QStringLiteral("/system/bin/sh: ");

Command findCommand(const QString& name)
{
    static const Commands all = [] {
        Commands merged = toyboxCommands();
        merged.merge(systemCommands());
        return merged;
    }();
    const auto found = all.find(name.startsWith("/system/bin/") ? name.section('/', -1) : name);
    return found == all.end() ? nullptr : found->second;
}

} // namespace

std::optional<QString> Call::takeOption(const QString& option)
{
    const qsizetype at = arguments.indexOf(option);
    if (at < 0 || at + 1 == arguments.size()) {
        return std::nullopt;
    }
    arguments.removeAt(at);
    return arguments.takeAt(at);
}

Shell::Shell(Machine& machine, const QString& script, Streams streams)
    : m_machine(machine), m_streams(std::move(streams))
{
    try {
        m_script = parseScript(script);
    } catch (const Failure& failure) {
        m_status = m_streams.fail(shellPrefix + failure.message());
    }
}

std::optional<int> Shell::run()
{
    std::erase_if(m_background, [](const Job& job) { return job().has_value(); });
    for (;;) {
        // A job may end by leaving another.
        while (Job job = std::exchange(m_job, nullptr)) {
            const auto status = job();
            if (!status) {
                m_job = std::move(job);
                return std::nullopt;
            }
            m_status = *status;
        }
        if (m_exited || m_next == m_script.parts.size()) {
            return m_background.empty() ? std::optional(m_status) : std::nullopt;
        }
        execute(m_script.parts[m_next++], m_streams);
    }
}

int Shell::execute(const Statement& statement, Streams streams)
{
    if (m_exited || m_breaking) {
        return m_status;
    }
    for (const Redirection& redirection : statement.redirections) {
        if (!redirect(redirection, streams)) {
            return m_status = 1;
        }
    }
    return m_status = compound(statement, streams);
}

int Shell::compound(const Statement& statement, const Streams& streams)
{
    const auto part = [&](std::size_t index) { return execute(statement.parts[index], streams); };
    switch (statement.kind) {
    case Statement::Kind::Simple:
        return simple(statement, streams);
    case Statement::Kind::Subshell:
        return subshell([&] { return part(0); });
    case Statement::Kind::And:
        return part(0) == 0 ? part(1) : m_status;
    case Statement::Kind::Or:
        return part(0) == 0 ? 0 : part(1);
    case Statement::Kind::Pipe:
        return pipe(statement, streams);
    case Statement::Kind::Not:
        return part(0) == 0 ? 1 : 0;
    case Statement::Kind::If:
        return part(part(0) == 0 ? 1 : 2);
    case Statement::Kind::While:
    case Statement::Kind::For:
        return loop(statement, streams);
    case Statement::Kind::Background:
        subshell([&] { return part(0); });
        if (m_job) {
            m_background.push_back(std::exchange(m_job, nullptr));
        }
        return 0;
    case Statement::Kind::Sequence:
        break;
    }
    int status = 0;
    for (const Statement& next : statement.parts) {
        status = execute(next, streams);
    }
    return status;
}

int Shell::loop(const Statement& statement, const Streams& streams)
{
    // Commands run on the caller's thread, so an endless loop has to end.
    constexpr int mostRounds = 1000;
    QStringList values;
    for (const QString& word : statement.words.mid(1)) {
        values << expander(streams).fields(word);
    }
    int status = 0;
    for (int round = 0; round < mostRounds && !m_exited && !m_breaking; ++round) {
        if (statement.kind == Statement::Kind::While ? execute(statement.parts[0], streams) != 0
                                                     : round == values.size()) {
            break;
        }
        if (statement.kind == Statement::Kind::For) {
            m_variables[statement.words[0]] = values[round];
        }
        status = execute(statement.parts.back(), streams);
    }
    m_breaking = false;
    return status;
}

int Shell::pipe(const Statement& statement, const Streams& streams)
{
    const auto between = std::make_shared<QByteArray>();
    const auto drain = [this, between, streams, reader = statement.parts[1]] {
        const auto input = std::make_shared<StandardInput>(StandardInput{std::exchange(*between, {}), true});
        return subshell([&] { return execute(reader, {input, streams.out, streams.err}); });
    };
    subshell([&] { return execute(statement.parts[0], {streams.in, between, streams.err}); });
    if (!m_job) {
        return drain();
    }
    // The reader of a command that goes on runs afresh on each batch, which suits line filters.
    m_job = [drain, writer = std::exchange(m_job, nullptr)]() -> std::optional<int> {
        const bool ended = writer().has_value();
        const int status = drain();
        return ended ? std::optional(status) : std::nullopt;
    };
    return 0;
}

int Shell::subshell(const std::function<int()>& body)
{
    const auto variables = m_variables;
    const int status = body();
    m_variables = variables;
    m_exited = false;
    m_breaking = false;
    return status;
}

int Shell::script(const QString& text, const Streams& streams)
{
    constexpr int deepest = 16;
    if (m_depth == deepest) {
        return streams.fail(shellPrefix + "can't fork - try again");
    }
    Statement parsed;
    try {
        parsed = parseScript(text);
    } catch (const Failure& failure) {
        return streams.fail(shellPrefix + failure.message());
    }
    ++m_depth;
    const int status = subshell([&] { return execute(parsed, streams); });
    --m_depth;
    return status;
}

Expander Shell::expander(const Streams& streams)
{
    return {[this](const QString& name) { return name == u"?" ? QString::number(m_status) : m_variables.value(name); },
            [this, streams](const QString& text) {
                const auto captured = std::make_shared<QByteArray>();
                m_status = script(text, {streams.in, captured, streams.err});
                while (captured->endsWith('\n')) {
                    captured->chop(1);
                }
                return QString::fromUtf8(*captured);
            },
            m_machine.disk};
}

bool Shell::redirect(const Redirection& redirection, Streams& streams)
{
    const QString target = expander(streams).text(redirection.target);
    if (redirection.symbol == u"<") {
        const Buffer file = m_machine.disk.find(target);
        streams.in = std::make_shared<StandardInput>(StandardInput{file ? *file : QByteArray(), true});
        return file || streams.fail(shellPrefix + "can't open " + target + ": No such file or directory", 0);
    }
    Buffer sink;
    if (redirection.symbol != u">&") {
        sink = m_machine.disk.create(target, redirection.symbol == u">>");
    } else if (target == u"1" || target == u"2") {
        sink = target == u"1" ? streams.out : streams.err;
    } else if (target == u"-") {
        sink = std::make_shared<QByteArray>();
    }
    if (!sink) {
        streams.fail(shellPrefix + "can't create " + target + ": " + m_machine.disk.whyNot(target));
        return false;
    }
    streams.out = redirection.stream == 1 ? sink : streams.out;
    streams.err = redirection.stream == 2 || redirection.symbol == u"&>" ? sink : streams.err;
    return true;
}

int Shell::simple(const Statement& statement, const Streams& streams)
{
    static const QRegularExpression assignment(R"(\A[A-Za-z_]\w*=)");
    const Expander expand = expander(streams);
    QStringList words;
    bool substitutes = false;
    for (const QString& word : statement.words) {
        if ((words.isEmpty() || words == QStringList{"export"}) && assignment.match(word).hasMatch()) {
            m_variables[word.section('=', 0, 0)] = expand.text(word.section('=', 1));
            substitutes = substitutes || word.contains("$(") || word.contains('`');
        } else {
            words << expand.fields(word);
        }
    }
    if (words.isEmpty()) {
        return substitutes ? m_status : 0;
    }
    return invoke(words, streams);
}

int Shell::invoke(QStringList words, const Streams& streams)
{
    const QString name = words.takeFirst();
    if (name == u"exit" || name == u"break") {
        m_exited = name == u"exit";
        m_breaking = !m_exited;
        return words.isEmpty() ? m_status * int{m_exited} : words[0].toInt() & 0xFF;
    }
    if ((name == u"sh" || name == u"/system/bin/sh") && words.value(0) == u"-c") {
        return script(words.value(1), streams);
    }
    if (name == u"sh" && words.isEmpty()) {
        m_job = [this, streams]() -> std::optional<int> {
            return streams.in->closed
                       ? std::optional(script(QString::fromUtf8(std::exchange(streams.in->bytes, {})), streams))
                       : std::nullopt;
        };
        return 0;
    }
    if (name == u"command" && words.value(0) == u"-v") {
        return invoke({"which", words.value(1)}, streams);
    }
    if (name == u"which") {
        *streams.out += findCommand(words.value(0)) ? "/system/bin/" + words[0].toUtf8() + '\n' : QByteArray();
        return findCommand(words.value(0)) ? 0 : 1;
    }
    if (QStringList{"exec", "nohup", "toybox", "timeout", "command"}.contains(name)) {
        words = words.mid(name == u"timeout" ? 1 : 0);
        return words.isEmpty() ? 0 : invoke(words, streams);
    }
    const Command command = findCommand(name);
    if (!command) {
        return streams.fail(
            shellPrefix + name + (m_machine.api() >= 29 ? ": inaccessible or not found" : ": not found"), 127);
    }
    Call call{streams, m_machine, name, words};
    const int status = command(call);
    m_machine.update();
    if (!call.job) {
        return status;
    }
    const auto finished = call.job();
    if (!finished) {
        m_job = std::move(call.job);
    }
    return finished.value_or(status);
}

} // namespace atlas::virt
