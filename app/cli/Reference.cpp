#include "Subcommand.h"
#include "base/Files.h"
#include "base/Language.h"

#include <algorithm>

namespace atlas::cli {
namespace {

/// `describe` of each subcommand, in alphabetical order.
QStringList describeSubcommands(QString (*describe)(const Subcommand&))
{
    QStringList texts;
    for (const Subcommand* each : Subcommand::all()) {
        texts << describe(*each);
    }
    return texts;
}

QString roff(QString text)
{
    // "\&" keeps a leading dot or apostrophe from being read as a request.
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
}

QString manualSection(const Subcommand& subcommand)
{
    const Syntax syntax = Arguments::syntaxOf(subcommand.run);
    QStringList usage{subcommand.name};
    QString entries;
    for (const auto& [name, help, operandUsage] : syntax.operands) {
        usage << operandUsage;
        entries += QString(".TP\n\\fI%1\\fR\n%2\n").arg(roff(name), roff(help));
    }
    for (const auto& [name, valueName, help, choices] : syntax.options) {
        const QString value = valueName.isEmpty() ? QString() : QString(" \\fI%1\\fR").arg(roff(valueName));
        entries += QString(".TP\n\\fB%1\\fR%2\n%3\n").arg(roff("--" + name), value, roff(help));
    }
    return QString(".SS \"%1\"\n%2\n").arg(roff(usage.join(' ')), roff(tr(subcommand.summary))) + entries;
}

/// The branches of a `case` on "COMMAND OPTION", where the option is the one that waits for its value, if any.
QString completionCases(const Subcommand& subcommand)
{
    const auto branch = [&](const QString& option, const QStringList& words) {
        return QString("    '%1 %2') words='%3' ;;\n").arg(subcommand.name, option, words.join(' '));
    };
    const Syntax syntax = Arguments::syntaxOf(subcommand.run);
    QStringList words{"--help"};
    QString cases;
    for (const Syntax::Operand& operand : syntax.operands) {
        // An operand in lower case is a verb, to be typed as it stands.
        if (operand.name.isLower()) {
            words << operand.name;
        }
    }
    for (const Syntax::Option& option : syntax.options) {
        words << "--" + option.name;
        if (!option.valueName.isEmpty()) {
            cases += branch("--" + option.name, option.choices);
        }
    }
    return cases + QString("    '%1 '*) others='%2' ;;\n").arg(subcommand.name, words.join(' '));
}

ExitCode printReference(Arguments& arguments)
{
    arguments.operand("man", tr("The manual page, in roff."), "man |");
    arguments.operand("bash", tr("The script that completes commands and options in bash."));
    const QString kind = arguments.parse(1, 1).first();
    if (kind == "man") {
        const QString sections = inEnglish([] { return describeSubcommands(manualSection).join(QString()); });
        print(readTextFile(":/cli/droidatlas.1").replace("@SECTIONS@\n", sections).toUtf8());
    } else if (kind == "bash") {
        const QStringList names = describeSubcommands([](const Subcommand& each) { return QString(each.name); });
        const QString cases = describeSubcommands(completionCases).join(QString());
        print(readTextFile(":/cli/completion.bash")
                  .replace("@COMMANDS@", names.join(' '))
                  .replace("@CASES@\n", cases)
                  .toUtf8());
    } else {
        throw badInput(tr("Unexpected argument '%1'.").arg(kind), tr("See '%1 --help'.").arg("droidatlas reference"));
    }
    return ExitCode::Clean;
}

const Subcommand referenceCommand("reference", QT_TR_NOOP("Prints the manual page, or the completion for bash."),
                                  printReference);

} // namespace
} // namespace atlas::cli
