#pragma once

#include "base/Files.h"

#include <QStringList>

#include <optional>

namespace atlas {

QStringList linesOf(QString text, const QString& source);

/// Reads the text of constraints from left to right, passing over white space and comments.
class Scanner {
public:
    Scanner(QStringView text, QString source);

    bool atEnd() const { return m_rest.isEmpty(); }

    /// The line of what comes next.
    int line() const { return m_line; }

    /// Takes a symbol or a keyword, in any case, if it comes next.
    bool take(QStringView token);

    void expect(QStringView token);

    /// Takes the text between two delimiters if the first comes next. A backslash escapes a delimiter. Only
    /// parentheses may span lines.
    std::optional<QString> takeBetween(QChar open, QChar close);

    std::optional<double> takeNumber();

    /// Both name the line of the last thing taken.
    Failure fault(const QString& cause, const QString& remedy = {}) const;
    Failure expected(const QString& what) const;

private:
    void pass(qsizetype count);

    QStringView m_rest;
    QString m_source;
    int m_line = 1;
    int m_lastLine = 0;
};

} // namespace atlas
