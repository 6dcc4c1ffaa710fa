#pragma once

#include "base/Clock.h"
#include "base/Failure.h"
#include "base/Names.h"
#include "base/Text.h"

#include <QCommandLineParser>

namespace atlas::cli {

enum class ExitCode { Clean = 0, Findings = 1, BadInput = 2, Unfinished = 3 };

/// What a subcommand takes. The manual page and the shell's completion are written from this.
struct Syntax {
    struct Operand {
        QString name;
        QString help;
        QString usage;
    };
    struct Option {
        QString name;
        QString valueName; ///< Empty for a flag.
        QString help;
        QStringList choices; ///< Empty when the value is free.
    };

    std::vector<Operand> operands;
    std::vector<Option> options;
};

/// A subcommand's arguments. Declare the options, call `parse`, then read them; whatever is wrong is BadInput.
class Arguments : QCommandLineParser {
public:
    explicit Arguments(QStringList words) : m_words(std::move(words)) {}

    /// What `command` declares. It is run only as far as its call of `parse`.
    static Syntax syntaxOf(ExitCode (*command)(Arguments&));

    using QCommandLineParser::setApplicationDescription;
    void operand(const QString& name, const QString& help, const QString& usage = {});

    void flag(const QString& name, const QString& help);
    void option(const QString& name, const QString& valueName, const QString& help, const QString& byDefault = {});

    /// An option whose value names one of the enum's.
    template <typename Enum>
    void option(const QString& name, const QString& valueName, const QString& help, const QString& byDefault = {})
    {
        option(name, valueName, help, byDefault);
        m_syntax.options.back().choices = allNames<Enum>();
    }

    /// Returns the operands, of which there must be `least` to `most`. Answers --help and exits.
    QStringList parse(int least = 0, int most = 0);

    using QCommandLineParser::isSet, QCommandLineParser::optionNames;
    using QCommandLineParser::value, QCommandLineParser::values;

    QString required(const QString& name) const;
    qint64 integer(const QString& name, qint64 least, qint64 most) const;
    std::uint64_t seed() const;
    double fraction(const QString& name) const;

    /// A file to write. It must be writable, and be neither a file that another argument names nor one of `inputs`.
    QString outputPath(const QString& name, QStringList inputs = {}) const;

    /// "0", "500ms", "90s", "30m" or "2h".
    Duration duration(const QString& name) const;

    template <typename Enum>
    Enum choice(const QString& name) const
    {
        if (const auto chosen = fromName<Enum>(value(name))) {
            return *chosen;
        }
        throw wrongValue(name, tr("one of %1").arg(allNames<Enum>().join(", ")));
    }

private:
    Failure wrongValue(const QString& name, const QString& expected) const;

    QStringList m_words;
    Syntax m_syntax;
};

/// Each subcommand's file defines one of these, which adds itself to `all`.
struct Subcommand {
    enum class Needs {
        Nothing,
        Painting, ///< Fonts and widgets, off screen.
    };

    /// Mark `summary` with QT_TR_NOOP.
    Subcommand(const char* commandName, const char* commandSummary, ExitCode (*function)(Arguments&),
               Needs commandNeeds = Needs::Nothing) noexcept;

    /// In alphabetical order.
    static std::vector<const Subcommand*>& all();

    const char* name;
    const char* summary;
    ExitCode (*run)(Arguments&);
    Needs needs;
};

/// Results go to standard output; progress and errors, a line at a time, to standard error.
void print(const QByteArray& result);
void tell(const QString& line);

/// Without the control characters by which an app's text could steer a terminal.
QString printable(QString text);

} // namespace atlas::cli
