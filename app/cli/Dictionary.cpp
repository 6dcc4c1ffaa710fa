#include "Subcommand.h"

#include "domains/DictionaryFile.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace atlas::cli {
namespace {

ExitCode runDictionary(Arguments& arguments)
{
    arguments.addPositionalArgument("show", tr("Prints the domains as JSON, sorted, so two files can be compared."));
    arguments.addPositionalArgument("FILE", tr("A .csv or .json dictionary. Default: the built-in one."), "[FILE]");
    const QStringList operands = arguments.parse(1, 2);
    if (operands.first() != "show") {
        throw badInput(tr("'%1' is not something that 'dictionary' does.").arg(operands.first()),
                       tr("See '%1 --help'.").arg("droidatlas dictionary"));
    }
    const Dictionary dictionary = operands.size() > 1 ? readDictionary(operands[1]) : builtInDictionary();
    print(QJsonDocument(toJson(sorted(dictionary))).toJson());
    return ExitCode::Clean;
}

const Subcommand dictionaryCommand("dictionary", QT_TR_NOOP("Shows a dictionary of domains."), runDictionary);

} // namespace
} // namespace atlas::cli
