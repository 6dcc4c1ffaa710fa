#include "domains/StrictJson.h"

#include "base/Files.h"
#include "base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace atlas {

StrictJson::StrictJson(QJsonValue value, QString source, QString place)
    : m_value(std::move(value)), m_source(std::move(source)), m_place(std::move(place))
{
}

StrictJson::StrictJson(const QJsonObject& json, QString source, const QString& format, const QStringList& members)
    : m_value(json), m_source(std::move(source))
{
    if (json["format"] != format) {
        throw(*this)["format"].fault(tr("It must be \"%1\".").arg(format));
    }
    if (json["version"] != 1) {
        throw(*this)["version"].fault(tr("It must be 1, the only version that this droidatlas reads."));
    }
    allowOnly(QStringList{"format", "version"} + members);
}

QJsonObject StrictJson::header(const QString& format)
{
    return {{"format", format}, {"version", 1}};
}

QJsonObject StrictJson::readObject(const QString& path)
{
    return parseJson(readTextFile(path), path).object();
}

void StrictJson::allowOnly(const QStringList& members) const
{
    if (!m_value.isObject()) {
        throw fault(exists() ? tr("It must be an object in braces.") : tr("It is missing."));
    }
    for (const QString& name : m_value.toObject().keys()) {
        if (!members.contains(name)) {
            throw(*this)[name].fault(tr("This name is unknown here."), tr("Use one of: %1.").arg(members.join(", ")));
        }
    }
}

StrictJson StrictJson::operator[](const QString& member) const
{
    return {m_value[member], m_source, m_place.isEmpty() ? member : m_place + u'.' + member};
}

std::vector<StrictJson> StrictJson::items() const
{
    if (exists() && !m_value.isArray()) {
        throw fault(tr("It must be a list in square brackets."));
    }
    std::vector<StrictJson> found;
    for (const auto item : m_value.toArray()) {
        found.push_back({item, m_source, m_place + u'[' + QString::number(found.size()) + u']'});
    }
    return found;
}

QString StrictJson::text() const
{
    if (exists() && !m_value.isString()) {
        throw fault(tr("It must be text in quotation marks."));
    }
    return m_value.toString();
}

QStringList StrictJson::texts() const
{
    QStringList found;
    for (const StrictJson& item : items()) {
        found << item.text();
    }
    return found;
}

bool StrictJson::boolean(bool byDefault) const
{
    if (exists() && !m_value.isBool()) {
        throw fault(tr("It must be true or false."));
    }
    return m_value.toBool(byDefault);
}

int StrictJson::integer(int least, int most, int byDefault) const
{
    if (!exists()) {
        return byDefault;
    }
    const int number = m_value.toInt(least - 1);
    if (number < least || number > most) {
        throw fault(tr("It must be a whole number from %1 to %2.").arg(least).arg(most));
    }
    return number;
}

QString StrictJson::requiredText() const
{
    if (text().trimmed().isEmpty()) {
        throw fault(exists() ? tr("It is empty.") : tr("It is missing."));
    }
    return text();
}

Failure StrictJson::fault(const QString& cause, const QString& remedy) const
{
    return badInput(tr("%1, at %2: %3").arg(m_source, m_place, cause), remedy);
}

void StrictJson::refuseIf(const QString& cause) const
{
    if (!cause.isEmpty()) {
        throw fault(cause);
    }
}

} // namespace atlas
