#pragma once

#include <QStringList>

#include <functional>
#include <vector>

// The part of mksh's language that programs send over adb. Failures are BadInput, in mksh's words.

namespace atlas::virt {

class Disk;

struct Redirection {
    int stream = 1;
    QString symbol; ///< "<", ">", ">>", ">&" or "&>".
    QString target;
};

struct Statement {
    enum class Kind { Simple, Sequence, Subshell, And, Or, Pipe, Not, If, While, For, Background };

    Kind kind = Kind::Sequence;
    std::vector<Statement> parts;
    QStringList words; ///< As written, quotes and all. Those of a For start with its variable.
    std::vector<Redirection> redirections;
};

/// Always a Sequence.
Statement parseScript(const QString& script);

/// The index just past the quotation, escape, substitution or plain character that starts at `at`.
qsizetype skipShellUnit(const QString& text, qsizetype at);

struct Expander {
    std::function<QString(const QString& name)> variable;
    std::function<QString(const QString& script)> output;
    const Disk& disk;

    /// Substitution, field splitting, braces, file names and quote removal.
    QStringList fields(const QString& word) const;

    /// Substitution and quote removal alone, as in an assignment.
    QString text(const QString& word) const;
};

} // namespace atlas::virt
