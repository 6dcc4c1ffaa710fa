#pragma once

#include "base/Failure.h"
#include "base/Names.h"

#include <QJsonObject>

namespace atlas::virt {

/// A JSON value that knows its place, so that whatever is wrong with it can be reported there.
class Fields {
public:
    Fields(QJsonValue value, QString source, QString place = {});

    Failure problem(const QString& cause) const;

    const QJsonValue& json() const { return m_value; }
    bool present() const { return !m_value.isUndefined(); }
    Fields operator[](const QString& key) const;
    QStringList keys() const;

    /// Refuses any key that is not in the space-separated list.
    void allowOnly(const QString& keys) const;
    const Fields& required() const;

    // A value that is absent gives the default; one of the wrong type is refused.
    std::vector<Fields> items() const;
    QString text() const;
    QStringList texts() const;
    QString scalar() const; ///< A text, number, true or false, as text.
    bool flag() const;
    double number(double low, double high, double fallback) const;
    int integer(int low, int high, int fallback) const;
    int choice(const QStringList& words) const;

    template <typename Enum>
    Enum word() const
    {
        return static_cast<Enum>(choice(allNames<Enum>()));
    }

private:
    void expect(QJsonValue::Type type, const char* complaint) const;

    QJsonValue m_value;
    QString m_source;
    QString m_place;
};

} // namespace atlas::virt
