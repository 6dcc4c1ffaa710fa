#include "study/Mutants.h"

#include "base/Random.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <map>

namespace atlas::study {
namespace {

using Fault = Mutant::Kind;

/// The text with one match replaced, for each match and each of its replacements.
QStringList withEachReplaced(const QString& text, const QString& pattern,
                             const std::function<QStringList(const QString&)>& replacements)
{
    QStringList results;
    for (auto matches = QRegularExpression(pattern).globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        for (const QString& replacement : replacements(match.captured())) {
            results << QString(text).replace(match.capturedStart(), match.capturedLength(), replacement);
        }
    }
    return results;
}

QStringList offByOne(const QString& text)
{
    return withEachReplaced(text, R"((?<= )\d+\b)", [](const QString& number) {
        return QStringList{QString::number(number.toInt() + 1), QString::number(number.toInt() - 1)};
    });
}

QStringList guardFaults(const QString& guard)
{
    static const std::map<QString, QString> swaps{{"<", "<="}, {"<=", "<"},   {">", ">="},
                                                  {">=", ">"}, {"and", "or"}, {"or", "and"}};
    QStringList faults{"not (" + guard + ')', "false"};
    faults << withEachReplaced(guard, "(?<= )([<>]=?|and|or)(?= )",
                               [](const QString& word) { return QStringList{swaps.at(word)}; });
    return faults << offByOne(guard) << (guard.contains(" and ") ? guard.split(" and ") : QStringList());
}

QStringList arithmeticFaults(const QString& sum)
{
    const QStringList faults = withEachReplaced(sum, R"((?<= )[-+*/](?= ))", [](const QString& sign) {
        QStringList others{"+", "-", "*", "/"};
        others.removeOne(sign);
        return others;
    });
    return faults.isEmpty() ? faults : faults + offByOne(sum);
}

/// Variables are declared and assigned by keys, so any mention in a string may be a read.
bool isRead(const QString& variable, const QJsonValue& value)
{
    const QJsonArray array = value.toArray();
    const QJsonObject object = value.toObject();
    const auto reads = [&](const QJsonValue& inner) { return isRead(variable, inner); };
    return value.toString().contains(variable) || std::any_of(array.begin(), array.end(), reads) ||
           std::any_of(object.begin(), object.end(), reads);
}

class Mutator {
public:
    Mutator(const QJsonObject& app, std::uint64_t seed) : m_app(app), m_random(seed)
    {
        for (const auto screen : app["screens"].toArray()) {
            if (!screen.toObject().contains("kind")) {
                m_pages << screen.toObject().value("id").toString();
            }
        }
        visit(app, {}, "app", [](const QJsonValue& whole) { return whole; });
    }

    std::vector<Mutant> draw(int count)
    {
        std::vector<Mutant> drawn;
        for (auto& [kind, mutants] : m_mutants) {
            m_random.shuffle(mutants);
        }
        for (std::size_t round = 0; round < std::size_t(count); ++round) {
            for (const auto& [kind, mutants] : m_mutants) {
                if (round < mutants.size() && std::ssize(drawn) < count) {
                    drawn.push_back(mutants[round]);
                }
            }
        }
        return drawn;
    }

private:
    /// Gives the whole app with something else in the visited place.
    using Rebuild = std::function<QJsonValue(const QJsonValue&)>;

    void visit(const QJsonValue& value, const QString& key, const QString& screen, const Rebuild& rebuild)
    {
        const QJsonArray array = value.toArray();
        for (qsizetype index = 0; index < array.size(); ++index) {
            visit(array[index], key, key == u"screens" ? array[index][u"id"].toString() : screen,
                  [&](const QJsonValue& other) {
                      QJsonArray copy = array;
                      copy[index] = other;
                      return rebuild(copy);
                  });
        }
        const QJsonObject object = value.toObject();
        for (const QString& member : object.keys()) {
            const Rebuild inner = [&](const QJsonValue& other) {
                QJsonObject copy = object;
                copy.insert(member, other);
                return rebuild(copy);
            };
            visit(object[member], key == u"set" ? key : member, screen, inner);
            if (key == u"set" || member == u"bind") {
                const QString dropped = key == u"set" ? "set " + member : "bind " + object[member].toString();
                m_mutants[Fault::DroppedValue].push_back({Fault::DroppedValue, screen + ": no " + dropped,
                                                          inner(QJsonValue::Undefined).toObject(),
                                                          key == u"set" && !isRead(member, m_app)});
            }
        }
        if (value.isString()) {
            mutate(value.toString(), key, screen, rebuild);
        }
    }

    void mutate(const QString& text, const QString& key, const QString& screen, const Rebuild& rebuild)
    {
        const auto add = [&](Fault kind, const QStringList& faults) {
            for (const QString& fault : faults) {
                m_mutants[kind].push_back(
                    {kind, QString("%1: %2 → %3").arg(screen, text, fault), rebuild(fault).toObject()});
            }
        };
        if (key == u"if" || key == u"enabled") {
            add(Fault::Guard, guardFaults(text));
        } else if (key == u"go" || key == u"do" || key == u"replace" || key == u"reset") {
            QStringList others = m_pages;
            others.removeAll(text);
            add(Fault::Target, {m_random.pick(others)});
        } else if (key == u"set") {
            add(Fault::Arithmetic, arithmeticFaults(text));
        } else if ((key == u"label" || key == u"detail") && text.contains('{')) {
            add(Fault::Arithmetic, withEachReplaced(text, R"(\{.*?\})", arithmeticFaults));
            add(Fault::DroppedValue,
                withEachReplaced(text, R"(\{.*?\})", [](const QString&) { return QStringList{"-"}; }));
        }
    }

    QJsonObject m_app;
    Random m_random;
    QStringList m_pages;
    std::map<Fault, std::vector<Mutant>> m_mutants;
};

} // namespace

std::vector<Mutant> seedMutants(const QJsonObject& app, int count, std::uint64_t seed)
{
    return Mutator(app, seed).draw(count);
}

} // namespace atlas::study
