#include "virtual/Fields.h"

#include "base/Text.h"

#include <QJsonArray>

#include <cmath>

namespace atlas::virt {

Fields::Fields(QJsonValue value, QString source, QString place)
    : m_value(std::move(value)), m_source(std::move(source)), m_place(std::move(place))
{
}

Failure Fields::problem(const QString& cause) const
{
    return badInput(m_place.isEmpty() ? tr("%1: %2.").arg(m_source, cause)
                                      : tr("%1, at %2: %3.").arg(m_source, m_place, cause));
}

void Fields::expect(QJsonValue::Type type, const char* complaint) const
{
    if (present() && m_value.type() != type) {
        throw problem(tr(complaint));
    }
}

Fields Fields::operator[](const QString& key) const
{
    expect(QJsonValue::Object, QT_TR_NOOP("an object is expected"));
    return {m_value[key], m_source, m_place.isEmpty() ? key : m_place + '.' + key};
}

QStringList Fields::keys() const
{
    expect(QJsonValue::Object, QT_TR_NOOP("an object is expected"));
    return m_value.toObject().keys();
}

void Fields::allowOnly(const QString& keys) const
{
    const QList<QStringView> allowed = QStringView(keys).split(u' ', Qt::SkipEmptyParts);
    for (const QString& key : this->keys()) {
        if (!allowed.contains(key)) {
            throw problem(
                tr("“%1” is not known here; the keys are: %2").arg(key, keys.simplified().replace(' ', ", ")));
        }
    }
}

const Fields& Fields::required() const
{
    if (!present()) {
        throw problem(tr("this is required"));
    }
    return *this;
}

std::vector<Fields> Fields::items() const
{
    expect(QJsonValue::Array, QT_TR_NOOP("a list is expected"));
    std::vector<Fields> all;
    for (const auto& item : m_value.toArray()) {
        all.emplace_back(item, m_source, m_place + '[' + QString::number(all.size()) + ']');
    }
    return all;
}

QString Fields::text() const
{
    expect(QJsonValue::String, QT_TR_NOOP("a text is expected"));
    return m_value.toString();
}

QStringList Fields::texts() const
{
    QStringList all;
    for (const Fields& item : items()) {
        all << item.text();
    }
    return all;
}

QString Fields::scalar() const
{
    if (m_value.isBool()) {
        return m_value.toBool() ? "true" : "false";
    }
    return m_value.isDouble() ? QString::number(m_value.toDouble(), 'g', 15) : text();
}

bool Fields::flag() const
{
    expect(QJsonValue::Bool, QT_TR_NOOP("true or false is expected"));
    return m_value.toBool();
}

double Fields::number(double low, double high, double fallback) const
{
    expect(QJsonValue::Double, QT_TR_NOOP("a number is expected"));
    if (present() && (m_value.toDouble() < low || m_value.toDouble() > high)) {
        throw problem(tr("it must be from %1 to %2").arg(low, 0, 'g', 15).arg(high, 0, 'g', 15));
    }
    return m_value.toDouble(fallback);
}

int Fields::integer(int low, int high, int fallback) const
{
    const double value = number(low, high, fallback);
    if (value != std::floor(value)) {
        throw problem(tr("a whole number is expected"));
    }
    return static_cast<int>(value);
}

int Fields::choice(const QStringList& words) const
{
    const qsizetype index = present() ? words.indexOf(text()) : 0;
    if (index < 0) {
        throw problem(tr("“%1” is not one of: %2").arg(text(), words.join(", ")));
    }
    return static_cast<int>(index);
}

} // namespace atlas::virt
