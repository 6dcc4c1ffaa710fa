#include "Subcommand.h"

#include "base/Files.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdio>

namespace atlas::cli {
namespace {

struct AllDeclared : std::exception {};

} // namespace

Syntax Arguments::syntaxOf(ExitCode (*command)(Arguments&))
{
    Arguments none({});
    try {
        command(none);
    } catch (const AllDeclared&) {
        return none.m_syntax;
    }
    qFatal("A subcommand did not parse its arguments.");
}

void Arguments::operand(const QString& name, const QString& help, const QString& usage)
{
    addPositionalArgument(name, help, usage);
    m_syntax.operands.push_back({name, help, usage.isEmpty() ? name : usage});
}

void Arguments::flag(const QString& name, const QString& help)
{
    option(name, {}, help);
}

void Arguments::option(const QString& name, const QString& valueName, const QString& help, const QString& byDefault)
{
    const QString wholeHelp = byDefault.isEmpty() ? help : tr("%1 Default: %2.").arg(help, byDefault);
    addOption({name, wholeHelp, valueName, byDefault});
    m_syntax.options.push_back({name, valueName, wholeHelp});
}

QStringList Arguments::parse(int least, int most)
{
    if (m_words.isEmpty()) {
        throw AllDeclared();
    }
    addOption({{"h", "help"}, tr("Shows this help.")});
    const QString command = m_words.first();
    const QString seeHelp = tr("See '%1 --help'.").arg(command);
    if (!QCommandLineParser::parse(m_words)) {
        throw badInput(errorText(), seeHelp);
    }
    if (isSet("help")) {
        // Qt's usage line has the program's path, and not the subcommand.
        const QString path = QCoreApplication::arguments().first();
        QString help = helpText();
        print(help.replace(help.indexOf(path), path.size(), command).toUtf8());
        std::exit(0);
    }
    QStringList operands = positionalArguments();
    if (operands.size() < least) {
        throw badInput(tr("An argument is missing."), seeHelp);
    }
    if (operands.size() > most) {
        throw badInput(tr("Unexpected argument '%1'.").arg(operands[most]), seeHelp);
    }
    return operands;
}

QString Arguments::required(const QString& name) const
{
    if (value(name).isEmpty()) {
        throw badInput(tr("--%1 is missing.").arg(name));
    }
    return value(name);
}

qint64 Arguments::integer(const QString& name, qint64 least, qint64 most) const
{
    bool isNumber = false;
    const qint64 number = value(name).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most) {
        throw wrongValue(name, tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return number;
}

std::uint64_t Arguments::seed() const
{
    return integer("seed", 0, std::numeric_limits<qint64>::max());
}

double Arguments::fraction(const QString& name) const
{
    bool isNumber = false;
    const double number = value(name).toDouble(&isNumber);
    if (isNumber && number >= 0 && number <= 1) {
        return number;
    }
    throw wrongValue(name, tr("a number from 0 to 1"));
}

QString Arguments::outputPath(const QString& name, QStringList inputs) const
{
    for (const QString& other : optionNames()) {
        inputs << (other == name ? QStringList() : values(other));
    }
    checkOutputPath(required(name), inputs + positionalArguments());
    return value(name);
}

Duration Arguments::duration(const QString& name) const
{
    static const QRegularExpression form(R"(^(?:0|(\d{1,9}(?:\.\d+)?)(ms|s|m|h))$)");
    const auto match = form.match(value(name));
    if (!match.hasMatch()) {
        throw wrongValue(name, tr("a time such as 90s, 30m or 2h"));
    }
    const QString unit = match.captured(2);
    const double milliseconds = unit == "h" ? 3'600'000 : unit == "m" ? 60'000 : unit == "s" ? 1000 : 1;
    return Duration(qRound64(match.captured(1).toDouble() * milliseconds));
}

Failure Arguments::wrongValue(const QString& name, const QString& expected) const
{
    return badInput(tr("--%1 must be %2, not '%3'.").arg(name, expected, value(name)));
}

Subcommand::Subcommand(const char* commandName, const char* commandSummary, ExitCode (*function)(Arguments&),
                       Needs commandNeeds) noexcept
    : name(commandName), summary(commandSummary), run(function), needs(commandNeeds)
{
    const auto nameOfEach = [](const Subcommand* each) { return std::string_view(each->name); };
    all().insert(std::ranges::upper_bound(all(), nameOfEach(this), {}, nameOfEach), this);
}

std::vector<const Subcommand*>& Subcommand::all()
{
    static std::vector<const Subcommand*> subcommands;
    return subcommands;
}

void print(const QByteArray& result)
{
    if (std::fwrite(result.constData(), 1, result.size(), stdout) != std::size_t(result.size()) ||
        std::fflush(stdout) != 0) {
        throw Failure(Failure::Kind::Blocked, tr("Cannot write to standard output."));
    }
}

void tell(const QString& line)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(printable(line)));
}

QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n' && character != '\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

} // namespace atlas::cli
