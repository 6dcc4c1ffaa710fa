#include "sampling/PictModel.h"

#include "base/Text.h"
#include "sampling/Scanner.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

constexpr int modelLengthLimit = 2'000'000;
constexpr int spellingLimit = 100'000;
constexpr int spellingLengthLimit = 10'000;
constexpr int submodelLimit = 1000;

/// Without a comment at its end. "C#", "#fff" and "Flat # 4" are values, so a comment's mark is set well apart from
/// what it follows, or else has a space and a word after it.
QString withoutComment(const QString& line)
{
    static const QRegularExpression mark(R"([^\s,:|]\K(?:(?:\t|\s\s)\s*+#|\s#\s++(?=\p{L})))");
    const qsizetype start = line.indexOf(mark, line.startsWith(u'{') ? 0 : line.indexOf(u':') + 1);
    return line.left(start);
}

class ModelReader {
public:
    ModelReader(QString source, int strength) : m_source(std::move(source)) { m_model.space.strength = strength; }

    PictModel read(QStringList lines)
    {
        static const QRegularExpression constraintStart(
            R"(^(?:(?:IF|NOT|\()\s*)*+(?:$|#|\[|Is(?:Negative|Positive)\s*\())",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression bracketedName(R"(^\[[^\]]*\]\s*:)");
        // Definitions are blanked as they are read, so the constraints that remain keep their line numbers.
        for (QString& whole : lines) {
            ++m_line;
            const QString line = whole.trimmed();
            if (line.isEmpty() || line.startsWith(u'#')) {
                continue;
            }
            if (line.contains(constraintStart) && !line.contains(bracketedName)) {
                break;
            }
            refuseStrayText(line);
            if (line.startsWith(u'{')) {
                readSubmodel(withoutComment(line));
            } else {
                readParameter(withoutComment(line));
            }
            whole.clear();
        }
        if (m_model.parameters.empty()) {
            throw badInput(tr("%1 defines no parameters.").arg(m_source), parameterHint());
        }
        m_model.space.forbidden = parseConstraints(lines.join(u'\n'), m_model.parameters, m_source);
        addOwnStrengths();
        return std::move(m_model);
    }

private:
    static QString parameterHint() { return tr("Write each as 'Name: value, value'."); }

    Failure fault(const QString& cause, const QString& remedy = {}) const
    {
        return badLine(m_source, m_line, cause, remedy);
    }

    /// Any line with a colon or a comma would pass for a parameter.
    void refuseStrayText(const QString& line) const
    {
        if (line.startsWith(u"//") || line.startsWith(u"/*") || line.startsWith(u'＃')) {
            throw fault(tr("A comment begins with '#'."));
        }
        const auto isControl = [](QChar each) { return each != u'\t' && each.category() == QChar::Other_Control; };
        if (std::ranges::any_of(line, isControl)) {
            throw fault(tr("This line holds a control character."), tr("Save it as plain text."));
        }
    }

    void readParameter(const QString& line)
    {
        static const QRegularExpression ownStrength(R"(\s*@\s*(\d+)$)");
        const qsizetype separator = line.indexOf(line.contains(u':') ? u':' : u',');
        if (separator < 0) {
            throw fault(tr("This is not a parameter, a sub-model or a constraint."), parameterHint());
        }
        QString name = line.first(separator).trimmed();
        if (const auto match = ownStrength.match(name); match.hasMatch()) {
            m_ownStrengths.emplace_back(m_model.parameters.size(), strengthIn(match.captured(1)));
            name.truncate(match.capturedStart());
        }
        if (name.isEmpty()) {
            throw fault(tr("The name is empty."), parameterHint());
        }
        if (std::ranges::count(m_model.parameters, name, &NamedFactor::name) > 0) {
            throw fault(tr("'%1' is defined twice.").arg(name));
        }
        if (std::ssize(m_model.parameters) == PictModel::parameterLimit) {
            throw fault(tr("There are more than %1 parameters.").arg(PictModel::parameterLimit));
        }
        Values values;
        for (const auto value : QStringView(line).sliced(separator + 1).tokenize(u',')) {
            readValue(value.trimmed().toString(), values);
            if (std::ssize(values.weights) > PictModel::valueLimit) {
                throw fault(tr("'%1' has more than %2 values.").arg(name, QString::number(PictModel::valueLimit)));
            }
        }
        static const QRegularExpression otherSeparator("[;；，、]");
        if (values.spellings.size() == 1 && values.spellings.front().front().contains(otherSeparator)) {
            throw fault(tr("'%1' has only one value, which looks like a list.").arg(name), parameterHint());
        }
        add(name, std::move(values));
    }

    void countSpellings(qsizetype more)
    {
        m_spellingCount += more;
        if (m_spellingCount > spellingLimit) {
            throw fault(tr("The model has more than %1 values.").arg(spellingLimit));
        }
    }

    struct Values {
        std::vector<QStringList> spellings;
        std::vector<int> weights;
    };

    void readValue(QString text, Values& values)
    {
        static const QRegularExpression weightSuffix(R"(\(\s*(0*[1-9]\d{0,8})\s*\)$)");
        if (text.size() > spellingLengthLimit) {
            throw fault(tr("A value is longer than the limit of %1 characters.").arg(spellingLengthLimit));
        }
        const bool isReference = text.startsWith(u'<') && text.endsWith(u'>');
        if (const int reused = isReference ? findFactor(m_model.parameters, text.chopped(1).sliced(1)) : -1;
            reused >= 0) {
            for (const QStringList& names : m_model.spellings[reused]) {
                countSpellings(names.size());
                values.spellings.push_back(names);
            }
            std::ranges::copy(m_model.space.factors[reused].weights, std::back_inserter(values.weights));
            values.weights.resize(values.spellings.size(), 1);
            return;
        }
        const auto weight = weightSuffix.match(text);
        values.weights.push_back(weight.hasMatch() ? weight.captured(1).toInt() : 1);
        text.chop(weight.capturedLength());
        countSpellings(text.count(u'|') + 1);
        QStringList& names = values.spellings.emplace_back();
        for (const QString& name : text.split(u'|')) {
            names << name.trimmed();
        }
        if (names.front().startsWith(u'~')) {
            names.front() = names.front().sliced(1).trimmed();
            for (QString& name : names) {
                name.prepend(u'~');
            }
        }
    }

    void add(const QString& name, Values values)
    {
        NamedFactor& parameter = m_model.parameters.emplace_back(NamedFactor{name});
        for (const QStringList& names : values.spellings) {
            const bool isInvalid = names.front().startsWith(u'~');
            if (isInvalid) {
                parameter.invalid.push_back(static_cast<int>(parameter.values.size()));
            }
            parameter.values << names.front().sliced(isInvalid ? 1 : 0);
        }
        if (std::ssize(parameter.invalid) == parameter.values.size()) {
            throw fault(tr("Every value of '%1' is invalid, which would mask all the others.").arg(name),
                        tr("Add a value without '~'."));
        }
        if (std::ranges::max(values.weights) == 1) {
            values.weights.clear();
        }
        m_model.space.factors.push_back(
            {static_cast<int>(parameter.values.size()), parameter.invalid, std::move(values.weights)});
        m_model.spellings.push_back(std::move(values.spellings));
    }

    void readSubmodel(const QString& line)
    {
        static const QRegularExpression form(R"(^\{([^}]+)\}\s*(?:@\s*(\S+))?$)");
        const auto match = form.match(line);
        if (!match.hasMatch()) {
            throw fault(tr("This sub-model is malformed."), tr("Write it as '{ Name, Name } @ 2'."));
        }
        if (std::ssize(m_model.space.groups) == submodelLimit) {
            throw fault(tr("There are more than %1 sub-models.").arg(submodelLimit));
        }
        Group group{{}, match.hasCaptured(2) ? strengthIn(match.captured(2)) : m_model.space.strength};
        for (const QString& name : match.captured(1).split(u',')) {
            group.factors.push_back(findFactor(m_model.parameters, name));
            if (group.factors.back() < 0) {
                throw fault(tr("Nothing is named '%1'.").arg(name.trimmed()));
            }
        }
        m_model.space.groups.push_back(std::move(group));
    }

    /// The parameters that ask for a strength, or a higher one, are covered among themselves at that strength.
    void addOwnStrengths()
    {
        for (const auto& asking : m_ownStrengths) {
            Group group{{}, asking.second};
            for (const auto& [parameter, strength] : m_ownStrengths) {
                if (strength >= group.strength) {
                    group.factors.push_back(parameter);
                }
            }
            if (group.strength > m_model.space.strength && std::ranges::count(m_model.space.groups, group) == 0) {
                m_model.space.groups.push_back(std::move(group));
            }
        }
    }

    int strengthIn(const QString& text) const
    {
        if (text.toInt() < 1) {
            throw fault(tr("The strength after '@' must be a whole number from 1, not '%1'.").arg(text));
        }
        return text.toInt();
    }

    QString m_source;
    PictModel m_model;
    std::vector<std::pair<int, int>> m_ownStrengths;
    qsizetype m_spellingCount = 0;
    int m_line = 0;
};

} // namespace

PictModel PictModel::parse(const QString& text, const QString& source, int strength)
{
    if (text.size() > modelLengthLimit) {
        throw badInput(
            tr("%1 is longer than the limit of %2 characters.").arg(source, QString::number(modelLengthLimit)));
    }
    return ModelReader(source, strength).read(linesOf(text, source));
}

} // namespace atlas
