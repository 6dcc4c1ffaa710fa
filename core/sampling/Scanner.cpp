#include "sampling/Scanner.h"

#include "base/Numbers.h"
#include "base/Text.h"

#include <algorithm>

namespace atlas {

QStringList linesOf(QString text, const QString& source)
{
    constexpr int lineLimit = 2'000'000;
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.count(u'\n') > lineLimit) {
        throw badInput(tr("%1 has more than %2 lines.").arg(source, QString::number(lineLimit)));
    }
    return text.split(u'\n');
}

Scanner::Scanner(QStringView text, QString source) : m_rest(text), m_source(std::move(source))
{
    pass(0);
    m_lastLine = m_line;
}

bool Scanner::take(QStringView token)
{
    if (!m_rest.startsWith(token, Qt::CaseInsensitive)) {
        return false;
    }
    pass(token.size());
    return true;
}

void Scanner::expect(QStringView token)
{
    if (!take(token)) {
        throw expected(QString("'%1'").arg(token));
    }
}

std::optional<QString> Scanner::takeBetween(QChar open, QChar close)
{
    if (!m_rest.startsWith(open)) {
        return std::nullopt;
    }
    QString text;
    for (qsizetype index = 1; index < m_rest.size() && (m_rest[index] != u'\n' || open == u'('); ++index) {
        if (m_rest[index] == close) {
            pass(index + 1);
            return text;
        }
        const bool isEscape =
            m_rest[index] == u'\\' && index + 1 < m_rest.size() && QStringView(u"\\\"])").contains(m_rest[index + 1]);
        text += m_rest[isEscape ? ++index : index];
    }
    throw badLine(m_source, m_line, tr("The closing %1 is missing.").arg(close));
}

std::optional<double> Scanner::takeNumber()
{
    constexpr qsizetype longest = 64;
    const QStringView start = m_rest.left(longest);
    const auto isNumeric = [](QChar each) { return QStringView(u"0123456789+-.eE").contains(each); };
    // The longest prefix that is a number, because an ELSE may follow without a space.
    for (qsizetype length = std::ranges::find_if_not(start, isNumeric) - start.begin(); length > 0; --length) {
        if (const auto number = toNumber(start.first(length))) {
            pass(length);
            return number;
        }
    }
    return std::nullopt;
}

Failure Scanner::fault(const QString& cause, const QString& remedy) const
{
    return badLine(m_source, m_lastLine, cause, remedy);
}

Failure Scanner::expected(const QString& what) const
{
    constexpr qsizetype shown = 30;
    const QString next = m_rest.left(shown).toString().section(u'\n', 0, 0).trimmed();
    return fault(atEnd() ? tr("Expected %1 before the end.").arg(what)
                         : tr("Expected %1 before '%2'.").arg(what, next));
}

void Scanner::pass(qsizetype count)
{
    m_line += static_cast<int>(m_rest.first(count).count(u'\n'));
    m_lastLine = m_line;
    for (bool inComment = false; count < m_rest.size(); ++count) {
        const QChar next = m_rest[count];
        inComment = next == u'#' || (inComment && next != u'\n');
        if (!inComment && !next.isSpace()) {
            break;
        }
        m_line += next == u'\n' ? 1 : 0;
    }
    m_rest = m_rest.sliced(count);
}

} // namespace atlas
