#include "virtual/phone/ShellSyntax.h"

#include "base/Failure.h"

#include <algorithm>

namespace atlas::virt {
namespace {

constexpr int deepestNesting = 64;

qsizetype skipUnit(const QString& text, qsizetype at, int depth)
{
    const QStringView rest = QStringView(text).mid(at);
    if (rest.startsWith(u'\\')) {
        return std::min(at + 2, text.size());
    }
    const bool bracket = rest.startsWith(u"$(") || rest.startsWith(u"${");
    if (!bracket && !QStringView(u"'\"`").contains(rest.front())) {
        return at + 1;
    }
    const QChar closer = bracket ? QChar(rest[1] == u'(' ? u')' : u'}') : rest.front();
    int open = 0;
    for (at += bracket ? 2 : 1; at < text.size() && depth < deepestNesting;) {
        if (text[at] == closer && open-- == 0) {
            return at + 1;
        }
        open += closer == u')' && text[at] == u'(' ? 1 : 0;
        const bool plain = closer == u'\'' || (!bracket && text[at] == u'\'') || (closer == u'`' && text[at] != u'\\');
        at = plain ? at + 1 : skipUnit(text, at, depth + 1);
    }
    throw badInput(bracket ? "syntax error: unmatched '('" : "no closing quote");
}

QStringList shellTokens(const QString& script)
{
    static const QStringList symbols{"&&", "||", ">>", ">&", "&>", ";;", ";", "&", "|", "(", ")", "<", ">", "\n"};
    const auto symbolAt = [&](qsizetype at) {
        const auto found = std::ranges::find_if(
            symbols, [&](const QString& symbol) { return QStringView(script).mid(at).startsWith(symbol); });
        return found == symbols.end() ? QString() : *found;
    };
    const auto blankAt = [&](qsizetype at) { return script[at] == u' ' || script[at] == u'\t'; };
    QStringList tokens;
    for (qsizetype at = 0; at < script.size();) {
        const qsizetype start = at;
        const bool numbered = script[at].isDigit() && (symbolAt(at + 1).startsWith('>') || symbolAt(at + 1) == u"<");
        if (blankAt(at) || QStringView(script).mid(at, 2) == u"\\\n") {
            at = skipShellUnit(script, at);
            continue;
        }
        if (script[at] == u'#') {
            at = script.indexOf('\n', at) < 0 ? script.size() : script.indexOf('\n', at);
            continue;
        }
        at += numbered ? 1 + symbolAt(at + 1).size() : symbolAt(at).size();
        for (const bool word = at == start; word && at < script.size() && !blankAt(at) && symbolAt(at).isEmpty();) {
            at = skipShellUnit(script, at);
        }
        tokens << script.mid(start, at - start);
    }
    return tokens;
}

class ScriptParser {
public:
    explicit ScriptParser(const QString& script) : m_tokens(shellTokens(script)) {}

    Statement whole()
    {
        constexpr qsizetype mostTokens = 4096;
        if (m_tokens.size() > mostTokens) {
            throw badInput("Argument list too long");
        }
        Statement all = sequence();
        if (m_next < m_tokens.size()) {
            throw unexpected();
        }
        return all;
    }

private:
    using Kind = Statement::Kind;

    QString peek() const { return m_tokens.value(m_next); }
    bool atWord() const
    {
        return !peek().isEmpty() && !QStringView(u"&|;()\n").contains(peek().front()) && !atRedirection();
    }
    Failure unexpected() const
    {
        return badInput("syntax error: unexpected " + (peek().isEmpty() ? "EOF" : '\'' + peek() + '\''));
    }

    bool atRedirection() const
    {
        const QString symbol = peek().mid(peek().size() > 1 && peek().front().isDigit() ? 1 : 0);
        return symbol.startsWith('<') || symbol.startsWith('>') || symbol == u"&>";
    }

    bool accept(QStringView token)
    {
        const bool found = peek() == token;
        m_next += found ? 1 : 0;
        return found;
    }

    void skipNewlines()
    {
        while (accept(u"\n")) {
        }
    }

    Statement until(QStringView closer)
    {
        Statement body = sequence();
        if (!accept(closer)) {
            throw unexpected();
        }
        return body;
    }

    Statement sequence()
    {
        static const QStringList closers{"", ")", "}", "then", "elif", "else", "fi", "do", "done"};
        if (++m_depth > deepestNesting) {
            throw unexpected();
        }
        Statement all;
        for (skipNewlines(); !closers.contains(peek()); skipNewlines()) {
            all.parts.push_back(alternatives());
            if (accept(u"&")) {
                all.parts.back() = {Kind::Background, {all.parts.back()}};
            } else if (!accept(u";") && peek() != u"\n") {
                break;
            }
        }
        --m_depth;
        return all;
    }

    Statement alternatives()
    {
        Statement left = pipeline();
        while (accept(u"&&") || accept(u"||")) {
            const Kind kind = m_tokens[m_next - 1] == u"&&" ? Kind::And : Kind::Or;
            skipNewlines();
            left = {kind, {left, pipeline()}};
        }
        return left;
    }

    Statement pipeline()
    {
        const bool negated = accept(u"!");
        Statement left = command();
        while (accept(u"|")) {
            skipNewlines();
            left = {Kind::Pipe, {left, command()}};
        }
        return negated ? Statement{Kind::Not, {left}} : left;
    }

    Statement conditional()
    {
        Statement choice{Kind::If, {until(u"then"), sequence()}};
        if (accept(u"elif")) {
            choice.parts.push_back(conditional());
        } else {
            accept(u"else");
            choice.parts.push_back(until(u"fi"));
        }
        return choice;
    }

    Statement forLoop()
    {
        Statement loop{Kind::For};
        while (atWord()) {
            loop.words << m_tokens[m_next++];
        }
        if (loop.words.value(1) != u"in" || !(accept(u";") || accept(u"\n")) || !until(u"do").parts.empty()) {
            throw unexpected();
        }
        loop.words.removeAt(1);
        loop.parts.push_back(until(u"done"));
        return loop;
    }

    Statement command()
    {
        Statement result{Kind::Simple};
        if (accept(u"(")) {
            result = {Kind::Subshell, {until(u")")}};
        } else if (accept(u"{")) {
            result = until(u"}");
        } else if (accept(u"if")) {
            result = conditional();
        } else if (accept(u"while")) {
            result = {Kind::While, {until(u"do"), until(u"done")}};
        } else if (accept(u"until")) {
            result = {Kind::While, {{Kind::Not, {until(u"do")}}, until(u"done")}};
        } else if (accept(u"for")) {
            result = forLoop();
        } else if (!atWord() && !atRedirection()) {
            throw unexpected();
        }
        while (atRedirection() || (result.kind == Kind::Simple && atWord())) {
            if (atWord()) {
                result.words << m_tokens[m_next++];
            } else {
                result.redirections.push_back(redirection());
            }
        }
        return result;
    }

    Redirection redirection()
    {
        const QString token = m_tokens[m_next++];
        if (!atWord()) {
            throw unexpected();
        }
        const bool numbered = token.front().isDigit();
        return {numbered ? token.front().digitValue() : int{token != u"<"}, token.mid(numbered ? 1 : 0),
                m_tokens[m_next++]};
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
    int m_depth = 0;
};

} // namespace

qsizetype skipShellUnit(const QString& text, qsizetype at)
{
    return skipUnit(text, at, 0);
}

Statement parseScript(const QString& script)
{
    return ScriptParser(script).whole();
}

} // namespace atlas::virt
