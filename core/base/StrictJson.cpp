#include "base/StrictJson.h"

#include "base/Text.h"

#include <QJsonArray>

namespace atlas {

StrictJson::StrictJson(QJsonValue value, QString source, QString place)
    : m_value(std::move(value)), m_source(std::move(source)), m_place(std::move(place))
{
}

StrictJson::StrictJson(const QJsonObject& json, QString source) : m_value(json), m_source(std::move(source)) {}

StrictJson::StrictJson(const QJsonObject& json, QString source, const QString& format, const QStringList& members)
    : StrictJson(json, std::move(source))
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

void StrictJson::expect(QJsonValue::Type type, const char* complaint) const
{
    if (exists() && m_value.type() != type) {
        throw fault(tr(complaint));
    }
}

void StrictJson::checkLength(qsizetype length) const
{
    if (length > lengthLimit) {
        throw fault(tr("It has more than %1 entries.").arg(lengthLimit));
    }
}

QJsonObject StrictJson::object() const
{
    expect(QJsonValue::Object, QT_TRANSLATE_NOOP("atlas", "It must be an object in braces."));
    return m_value.toObject();
}

void StrictJson::allowOnly(const QStringList& members) const
{
    for (const QString& name : required().names()) {
        if (!members.contains(name)) {
            throw(*this)[name].fault(tr("This name is unknown here."), tr("Use one of: %1.").arg(members.join(", ")));
        }
    }
}

StrictJson StrictJson::operator[](const QString& member) const
{
    return {object().value(member), m_source, m_place.isEmpty() ? member : m_place + u'.' + member};
}

const StrictJson& StrictJson::required() const
{
    if (!exists()) {
        throw fault(tr("It is missing."));
    }
    return *this;
}

QStringList StrictJson::names() const
{
    checkLength(object().size());
    return object().keys();
}

std::vector<StrictJson> StrictJson::items() const
{
    expect(QJsonValue::Array, QT_TRANSLATE_NOOP("atlas", "It must be a list in square brackets."));
    const QJsonArray list = m_value.toArray();
    checkLength(list.size());
    std::vector<StrictJson> found;
    for (const auto item : list) {
        found.push_back({item, m_source, m_place + u'[' + QString::number(found.size()) + u']'});
    }
    return found;
}

QString StrictJson::text() const
{
    expect(QJsonValue::String, QT_TRANSLATE_NOOP("atlas", "It must be text in quotation marks."));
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

QString StrictJson::scalar() const
{
    if (m_value.isBool()) {
        return m_value.toBool() ? "true" : "false";
    }
    return m_value.isDouble() ? QString::number(m_value.toDouble(), 'g', 15) : text();
}

bool StrictJson::boolean(bool byDefault) const
{
    expect(QJsonValue::Bool, QT_TRANSLATE_NOOP("atlas", "It must be true or false."));
    return m_value.toBool(byDefault);
}

int StrictJson::integer(int least, int most, int byDefault) const
{
    if (!exists()) {
        return byDefault;
    }
    const qint64 number = m_value.toInteger(qint64{least} - 1);
    if (number < least || number > most) {
        throw fault(tr("It must be a whole number from %1 to %2.").arg(least).arg(most));
    }
    return static_cast<int>(number);
}

double StrictJson::fraction(double byDefault) const
{
    const double number = exists() ? m_value.toDouble(-1) : byDefault;
    if (number < 0 || number > 1) {
        throw fault(tr("It must be a number from 0 to 1."));
    }
    return number;
}

int StrictJson::choice(const QStringList& words, int byDefault) const
{
    const qsizetype index = exists() ? words.indexOf(text()) : byDefault;
    if (index < 0) {
        throw fault(tr("It must be one of: %1.").arg(words.join(", ")));
    }
    return static_cast<int>(index);
}

QString StrictJson::requiredText() const
{
    if (required().text().trimmed().isEmpty()) {
        throw fault(tr("It is empty."));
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
