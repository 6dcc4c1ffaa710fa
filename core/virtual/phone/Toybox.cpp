#include "virtual/phone/Commands.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace atlas::virt {
namespace {

/// Removes the leading single-letter options and gives their letters. Those in `valued` take a value.
QMap<QChar, QStringList> takeLetters(Call& call, QStringView valued = {})
{
    QMap<QChar, QStringList> letters;
    while (call.arguments.value(0).size() > 1 && call.arguments[0].startsWith('-')) {
        const QString group = call.shift();
        if (group == u"--") {
            break;
        }
        for (qsizetype at = 1; at < group.size(); ++at) {
            if (group[at].isDigit()) {
                letters['n'] << group.mid(at);
                break;
            }
            if (valued.contains(group[at])) {
                letters[group[at]] << (at + 1 < group.size() ? group.mid(at + 1) : call.shift());
                break;
            }
            letters[group[at]];
        }
    }
    return letters;
}

int noSuchFile(const Call& call, const QString& path)
{
    return call.fail(call.name + ": " + path +
                     (call.machine.disk.isFolder(path) ? ": Is a directory" : ": No such file or directory"));
}

/// The files that the arguments name, or else the standard input.
std::optional<QByteArray> readOperands(Call& call)
{
    QByteArray all = call.arguments.isEmpty() ? std::exchange(call.in->bytes, {}) : QByteArray();
    for (const QString& path : call.arguments) {
        const Buffer file = call.machine.disk.find(path);
        if (!file) {
            noSuchFile(call, path);
            return std::nullopt;
        }
        all += *file;
    }
    return all;
}

QStringList linesOf(const QByteArray& bytes)
{
    QStringList lines = QString::fromUtf8(bytes).split('\n');
    if (lines.back().isEmpty()) {
        lines.removeLast();
    }
    return lines;
}

QString withEscapes(const QString& text)
{
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const qsizetype known =
            text[at] == u'\\' && at + 1 < text.size() ? QStringView(u"\\abfnrtv").indexOf(text[at + 1]) : -1;
        result += known < 0 ? text[at] : QChar(u"\\\a\b\f\n\r\t\v"[known]);
        at += known < 0 ? 0 : 1;
    }
    return result;
}

/// mksh's own, which reads backslash escapes unasked.
int echo(Call& call)
{
    QString options;
    while (QStringList{"-n", "-e", "-E", "-ne", "-en"}.contains(call.arguments.value(0))) {
        options += call.shift();
    }
    const QString text = call.arguments.join(' ');
    *call.out += (options.contains('E') ? text : withEscapes(text)).toUtf8() + (options.contains('n') ? "" : "\n");
    return 0;
}

int printFormatted(Call& call)
{
    const QString format = withEscapes(call.shift());
    for (qsizetype before = -1; before < 0 || (!call.arguments.isEmpty() && call.arguments.size() < before);) {
        before = call.arguments.size();
        QString text;
        for (qsizetype at = 0; at < format.size(); ++at) {
            const bool directive = format[at] == u'%' && at + 1 < format.size();
            text += directive && format[++at] != u'%' ? call.shift() : format[at];
        }
        *call.out += text.toUtf8();
    }
    return 0;
}

int concatenate(Call& call)
{
    if (call.arguments.isEmpty()) {
        call.job = [streams = Streams(call)] {
            *streams.out += std::exchange(streams.in->bytes, {});
            return streams.in->closed ? std::optional(0) : std::nullopt;
        };
        return 0;
    }
    const auto bytes = readOperands(call);
    *call.out += bytes.value_or(QByteArray());
    return bytes ? 0 : 1;
}

QString fromBasicExpression(const QString& pattern)
{
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const bool escaped = pattern[at] == u'\\' && at + 1 < pattern.size();
        const QChar character = pattern[escaped ? ++at : at];
        result += QStringView(u"(){}|+?").contains(character) != escaped ? QString('\\') + character : character;
    }
    return result;
}

int grep(Call& call)
{
    auto letters = takeLetters(call, u"emAB");
    QStringList patterns = letters.contains('e') ? letters['e'] : QStringList{call.shift()};
    for (QString& pattern : patterns) {
        if (letters.contains('F')) {
            pattern = QRegularExpression::escape(pattern);
        } else if (!letters.contains('E') && call.name != u"egrep") {
            pattern = fromBasicExpression(pattern);
        }
    }
    const QString any = "(?:" + patterns.join('|') + ')';
    const QRegularExpression expression((letters.contains('i') ? "(?i)" : "") +
                                        (letters.contains('x') ? '^' + any + '$' : any));
    const auto bytes = readOperands(call);
    if (!bytes || !expression.isValid()) {
        return bytes ? call.fail("grep: bad regex", 2) : 2;
    }
    const QStringList lines = linesOf(*bytes);
    const int limit = letters.value('m').value(0, "-1").toInt();
    std::map<qsizetype, QString> chosen;
    int count = 0;
    for (qsizetype index = 0; index < lines.size() && count != limit; ++index) {
        const auto match = expression.match(lines[index]);
        if (match.hasMatch() == letters.contains('v')) {
            continue;
        }
        ++count;
        const qsizetype last = std::min(lines.size() - 1, index + letters.value('A').value(0).toInt());
        for (qsizetype near = std::max<qsizetype>(0, index - letters.value('B').value(0).toInt()); near <= last;
             ++near) {
            chosen[near] = letters.contains('o') ? match.captured() : lines[near];
        }
    }
    if (letters.contains('c')) {
        call.say(QString::number(count));
    } else if (!letters.contains('q')) {
        for (const auto& line : chosen) {
            call.say(line.second);
        }
    }
    return count > 0 ? 0 : 1;
}

int headOrTail(Call& call)
{
    const auto letters = takeLetters(call, u"nc");
    const auto bytes = readOperands(call);
    const bool head = call.name == u"head";
    if (bytes && letters.contains('c')) {
        *call.out += head ? bytes->left(letters['c'][0].toInt()) : bytes->right(letters['c'][0].toInt());
    } else if (bytes) {
        const QStringList lines = linesOf(*bytes);
        const qsizetype count = std::clamp<qsizetype>(letters.value('n').value(0, "10").toInt(), 0, lines.size());
        for (const QString& line : head ? lines.first(count) : lines.last(count)) {
            call.say(line);
        }
    }
    return bytes ? 0 : 1;
}

int wordCount(Call& call)
{
    const bool lines = takeLetters(call).contains('l');
    const auto bytes = readOperands(call);
    if (bytes) {
        call.say((QStringList{QString::number(lines ? bytes->count('\n') : bytes->size())} + call.arguments).join(' '));
    }
    return bytes ? 0 : 1;
}

int digest(Call& call)
{
    const auto bytes = readOperands(call);
    if (bytes) {
        const auto algorithm = call.name == u"md5sum" ? QCryptographicHash::Md5 : QCryptographicHash::Sha256;
        call.say(QCryptographicHash::hash(*bytes, algorithm).toHex() + "  " + call.arguments.value(0, "-"));
    }
    return bytes ? 0 : 1;
}

int removeFiles(Call& call)
{
    const auto letters = takeLetters(call);
    int status = 0;
    for (const QString& path : call.arguments) {
        const bool folder = call.machine.disk.isFolder(path);
        if ((folder && !letters.contains('r')) || (!call.machine.disk.remove(path) && !letters.contains('f'))) {
            status = noSuchFile(call, path);
        }
    }
    return status;
}

int makeEntries(Call& call)
{
    takeLetters(call);
    int status = 0;
    Disk& disk = call.machine.disk;
    for (const QString& path : call.arguments) {
        if (call.name == u"mkdir" ? !disk.makeFolder(path) : !disk.create(path, true)) {
            status = call.fail(call.name + ": '" + path + "': " + disk.whyNot(path));
        }
    }
    return status;
}

int listFiles(Call& call)
{
    takeLetters(call);
    int status = 0;
    for (const QString& path : call.arguments.isEmpty() ? QStringList{"/"} : call.arguments) {
        const bool file = call.machine.disk.find(path) != nullptr;
        status = file || call.machine.disk.isFolder(path) ? status : noSuchFile(call, path);
        for (const QString& name : file ? QStringList{path} : call.machine.disk.list(path)) {
            call.say(name);
        }
    }
    return status;
}

int testCondition(Call& call)
{
    if (call.name != u"test" && !call.takeFlag(call.name == u"[" ? "]" : "]]")) {
        return call.fail("/system/bin/sh: [: missing ]", 2);
    }
    const bool negated = call.arguments.size() > 1 && call.arguments[0] == u"!";
    const QStringList words = call.arguments.mid(negated ? 1 : 0);
    const QString first = words.value(0);
    const QString last = words.value(words.size() - 1);
    const Buffer file = call.machine.disk.find(last);
    const bool folder = call.machine.disk.isFolder(last);
    const auto order = first.toLongLong() <=> last.toLongLong();
    const QMap<QString, bool> unary{
        {"-n", !last.isEmpty()}, {"-z", last.isEmpty()}, {"-f", file != nullptr},         {"-d", folder},
        {"-e", file || folder},  {"-r", file || folder}, {"-s", file && !file->isEmpty()}};
    const QMap<QString, bool> binary{
        {"=", first == last},         {"==", first == last},       {"!=", first != last},
        {"-eq", std::is_eq(order)},   {"-ne", std::is_neq(order)}, {"-lt", std::is_lt(order)},
        {"-le", std::is_lteq(order)}, {"-gt", std::is_gt(order)},  {"-ge", std::is_gteq(order)}};
    if (words.size() < 2) {
        return first.isEmpty() == negated ? 0 : 1;
    }
    const QString& symbol = words[words.size() - 2];
    const auto& tests = words.size() == 2 ? unary : binary;
    if (words.size() > 3 || !tests.contains(symbol)) {
        return call.fail("/system/bin/sh: " + call.name + ": " + symbol + ": unexpected operator/operand", 2);
    }
    return tests[symbol] != negated ? 0 : 1;
}

int sleepFor(Call& call)
{
    constexpr double longest = 86'400;
    bool valid = false;
    const double seconds = call.arguments.value(0).toDouble(&valid);
    if (!valid || qIsNaN(seconds) || seconds < 0 || seconds > longest) {
        return call.fail("sleep: Not a number '" + call.arguments.value(0) + '\'');
    }
    call.machine.spend(Duration(qRound(seconds * 1000)));
    return 0;
}

int printDate(Call& call)
{
    const QDateTime local = phoneTime(call.machine.clock.now());
    const QDateTime now = call.takeFlag("-u") ? local.toUTC() : local;
    QString text = call.arguments.value(0, "+%a %b %d %T %Z %Y").mid(1);
    text.replace("%s", QString::number(now.toSecsSinceEpoch())).replace("%N", now.toString(u"zzz") + "000000");
    text.replace("%Z", now.offsetFromUtc() == 0 ? "UTC" : "CET")
        .replace("%z", now.offsetFromUtc() == 0 ? "+0000" : "+0100");
    for (const QString& pair :
         QString("Y=yyyy m=MM d=dd H=HH M=mm S=ss T=HH:mm:ss F=yyyy-MM-dd a=ddd b=MMM").split(' ')) {
        text.replace('%' + pair.left(1), now.toString(pair.mid(2)));
    }
    call.say(text);
    return 0;
}

int identity(Call& call)
{
    call.say(call.takeFlag("-u") ? "2000" : "uid=2000(shell) gid=2000(shell) context=u:r:shell:s0");
    return 0;
}

} // namespace

Commands toyboxCommands()
{
    const Command succeed = [](Call&) { return 0; };
    return {{":", succeed},
            {"true", succeed},
            {"export", succeed},
            {"chmod", succeed},
            {"false", [](Call&) { return 1; }},
            {"[", testCondition},
            {"[[", testCondition},
            {"test", testCondition},
            {"cat", concatenate},
            {"date", printDate},
            {"echo", echo},
            {"egrep", grep},
            {"grep", grep},
            {"head", headOrTail},
            {"tail", headOrTail},
            {"id", identity},
            {"ls", listFiles},
            {"md5sum", digest},
            {"sha256sum", digest},
            {"mkdir", makeEntries},
            {"touch", makeEntries},
            {"printf", printFormatted},
            {"rm", removeFiles},
            {"sleep", sleepFor},
            {"wc", wordCount}};
}

} // namespace atlas::virt
