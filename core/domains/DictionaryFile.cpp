#include "domains/DictionaryFile.h"

#include "base/Csv.h"
#include "base/Files.h"
#include "base/StrictJson.h"
#include "base/Text.h"
#include "domains/Phrases.h"
#include "domains/Values.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace atlas {
namespace {

constexpr auto dictionaryFormat = "droidatlas-dictionary";
constexpr qsizetype domainLimit = 2000;
constexpr qsizetype classLimit = 1000;
constexpr qsizetype entryLimit = 100'000;

QStringList dictionaryColumns()
{
    return {"domain", "keywords", "class", "valid", "value"};
}

QString tidyName(const QString& name)
{
    return name.simplified().normalized(QString::NormalizationForm_C);
}

/// Every row of a table repeats the name, and one that ends as a sentence does or is in full-width letters must not
/// start a domain of its own.
QString tidyDomainName(const QString& name)
{
    QString plain = name.normalized(QString::NormalizationForm_KC);
    plain.removeIf([](QChar each) { return each.category() == QChar::Other_Format; });
    while (!plain.isEmpty() && (plain.back().isSpace() || QStringView(u".,;:。").contains(plain.back()))) {
        plain.chop(1);
    }
    return tidyName(plain);
}

QString entryFault(qsizetype entries)
{
    return entries > entryLimit
               ? tr("A dictionary may have %1 keywords and values in all, and no more.").arg(entryLimit)
               : QString();
}

/// Without splitting them, which takes much memory.
qsizetype countKeywords(const QStringList& lists)
{
    const QString all = lists.join(u'|');
    return all.isEmpty() ? 0 : all.count(u'|') + 1;
}

QString sizeFault(qsizetype domains, qsizetype classes)
{
    if (domains > domainLimit || classes > classLimit) {
        return tr("A dictionary may have %1 domains of %2 classes each, and no more.").arg(domainLimit).arg(classLimit);
    }
    return {};
}

/// `entries` counts the file's keywords and values.
ValueClass classFromJson(const StrictJson& json, qsizetype& entries)
{
    json.allowOnly({"name", "valid", "values"});
    ValueClass valueClass{tidyName(json["name"].requiredText()), json["valid"].boolean(true)};
    for (const QString& value : json["values"].texts()) {
        valueClass.values << tidyValue(value);
    }
    json.refuseIf(entryFault(entries += valueClass.values.size()));
    json.refuseIf(classFault(valueClass));
    return valueClass;
}

Domain domainFromJson(const StrictJson& json, qsizetype& entries)
{
    json.allowOnly({"name", "keywords", "classes"});
    const QStringList keywords = json["keywords"].texts();
    json.refuseIf(entryFault(entries += countKeywords(keywords)));
    Domain domain{tidyDomainName(json["name"].requiredText()), splitPhrases(keywords)};
    for (const StrictJson& each : json["classes"].items()) {
        domain.classes.push_back(classFromJson(each, entries));
        each.refuseIf(sizeFault(0, std::ssize(domain.classes)));
    }
    json.refuseIf(domainFault(domain));
    return domain;
}

/// Gathers the rows of a CSV file, which may come in any order.
class DictionaryRows {
public:
    explicit DictionaryRows(QString source) : m_source(std::move(source)) {}

    void add(const CsvRow& row)
    {
        m_line = row.line;
        const QString className = tidyName(row.cells[2]);
        const QString valid = row.cells[3].normalized(QString::NormalizationForm_KC).trimmed();
        const QString value = tidyValue(row.cells[4]);
        Domain& domain = domainNamed(tidyDomainName(row.cells[0]));
        refuseIf(entryFault(m_entries += countKeywords({row.cells[1]}) + (className.isEmpty() ? 0 : 1)));
        for (const QString& keyword : splitPhrases({row.cells[1]})) {
            refuseIf(keywordFault(keyword));
            domain.keywords << keyword;
        }
        if (className.isEmpty()) {
            refuseIf((valid + value.trimmed()).isEmpty() ? QString() : tr("The class is missing."));
            return;
        }
        refuseIf(valueFault(value));
        classNamed(domain, className, isYes(valid)).values << value;
        refuseIf(sizeFault(0, std::ssize(domain.classes)));
    }

    Dictionary finish()
    {
        for (std::size_t index = 0; index < m_dictionary.domains.size(); ++index) {
            Domain& domain = m_dictionary.domains[index];
            domain.keywords.removeDuplicates();
            m_line = m_firstLines[index];
            refuseIf(domainFault(domain));
        }
        return m_dictionary;
    }

private:
    void refuseIf(const QString& cause) const
    {
        if (!cause.isEmpty()) {
            throw badLine(m_source, m_line, cause);
        }
    }

    bool isYes(const QString& cell) const
    {
        static const QStringList yes{"yes", "y", "true", "1"};
        static const QStringList no{"no", "n", "false", "0"};
        if (!yes.contains(cell.toLower()) && !no.contains(cell.toLower())) {
            refuseIf(tr("'valid' must be yes or no, not '%1'.").arg(cell));
        }
        return yes.contains(cell.toLower());
    }

    Domain& domainNamed(const QString& name)
    {
        refuseIf(name.isEmpty() ? tr("The domain is missing.") : QString());
        const auto count = std::ssize(m_dictionary.domains);
        const auto index = m_domainIndexes.value(name.toCaseFolded(), count);
        if (index == count) {
            refuseIf(sizeFault(count + 1, 0));
            refuseIf(nameFault(name, {}));
            m_domainIndexes.insert(name.toCaseFolded(), index);
            m_dictionary.domains.push_back({name});
            m_firstLines.push_back(m_line);
        }
        return m_dictionary.domains[index];
    }

    ValueClass& classNamed(Domain& domain, const QString& name, bool valid) const
    {
        for (ValueClass& each : domain.classes) {
            if (each.name.compare(name, Qt::CaseInsensitive) == 0) {
                refuseIf(each.valid == valid ? QString() : tr("The class '%1' is both valid and not.").arg(name));
                return each;
            }
        }
        return domain.classes.emplace_back(ValueClass{name, valid});
    }

    QString m_source;
    int m_line = 0;
    qsizetype m_entries = 0;
    Dictionary m_dictionary;
    QHash<QString, qsizetype> m_domainIndexes;
    std::vector<int> m_firstLines;
};

Dictionary dictionaryFromCsv(const QString& text, const QString& source)
{
    DictionaryRows rows(source);
    for (const CsvRow& row : readCsv(text, dictionaryColumns(), source)) {
        rows.add(row);
    }
    return rows.finish();
}

QString dictionaryToCsv(const Dictionary& dictionary)
{
    QString text = csvLine(dictionaryColumns());
    for (const Domain& domain : dictionary.domains) {
        QString keywords = domain.keywords.join(u'|');
        if (domain.classes.empty()) {
            text += csvLine({domain.name, keywords, {}, {}, {}});
        }
        for (const ValueClass& valueClass : domain.classes) {
            for (const QString& value : valueClass.values) {
                const QString valid = valueClass.valid ? "yes" : "no";
                text += csvLine({domain.name, std::exchange(keywords, {}), valueClass.name, valid, value});
            }
        }
    }
    return text;
}

bool isCsvDictionary(const QString& path)
{
    if (path.endsWith(u".json", Qt::CaseInsensitive)) {
        return false;
    }
    // Spreadsheets give the last two to a table parted by tabs.
    for (const QStringView extension : {u".csv", u".tsv", u".txt"}) {
        if (path.endsWith(extension, Qt::CaseInsensitive)) {
            return true;
        }
    }
    throw badInput(tr("%1 is not named as a dictionary is.").arg(path), tr("Use a .csv or .json file."));
}

} // namespace

const Dictionary& builtInDictionary()
{
    static const Dictionary dictionary = readDictionary(":/domains/dictionary.json");
    return dictionary;
}

Dictionary readDictionary(const QString& path)
{
    return isCsvDictionary(path) ? dictionaryFromCsv(readTextFile(path), path)
                                 : dictionaryFromJson(readJsonObject(path), path);
}

void writeDictionary(const Dictionary& dictionary, const QString& path)
{
    // What could not be read back must not replace a sound file.
    const QJsonObject json = toJson(dictionary);
    dictionaryFromJson(json, path);
    // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
    writeFile(path, isCsvDictionary(path) ? (QChar(QChar::ByteOrderMark) + dictionaryToCsv(dictionary)).toUtf8()
                                          : QJsonDocument(json).toJson());
}

QJsonObject toJson(const Dictionary& dictionary)
{
    QJsonArray domains;
    for (const Domain& domain : dictionary.domains) {
        QJsonArray classes;
        for (const ValueClass& each : domain.classes) {
            classes << QJsonObject{
                {"name", each.name}, {"valid", each.valid}, {"values", QJsonArray::fromStringList(each.values)}};
        }
        domains << QJsonObject{
            {"name", domain.name}, {"keywords", QJsonArray::fromStringList(domain.keywords)}, {"classes", classes}};
    }
    QJsonObject json = StrictJson::header(dictionaryFormat);
    json["domains"] = domains;
    return json;
}

Dictionary dictionaryFromJson(const QJsonObject& json, const QString& source)
{
    const StrictJson file(json, source, dictionaryFormat, {"domains"});
    Dictionary dictionary;
    QStringList names;
    qsizetype entries = 0;
    for (const StrictJson& each : file["domains"].items()) {
        const Domain& domain = dictionary.domains.emplace_back(domainFromJson(each, entries));
        each.refuseIf(nameFault(domain.name, names));
        names << domain.name;
        each.refuseIf(sizeFault(names.size(), 0));
    }
    return dictionary;
}

} // namespace atlas
