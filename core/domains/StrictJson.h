#pragma once

#include "base/Failure.h"

#include <QJsonObject>

#include <vector>

namespace atlas {

/// A value in a JSON file that a user wrote. It knows its place, "rules[2].deny", and names it in every fault.
/// No fault quotes a value, which may be a secret.
class StrictJson {
public:
    /// The file's top object, which must state this format at version 1 and have no other members than `members`.
    StrictJson(const QJsonObject& json, QString source, const QString& format, const QStringList& members);

    /// The object that the constructor accepts, as yet without members.
    static QJsonObject header(const QString& format);

    static QJsonObject readObject(const QString& path);

    /// Refuses anything but an object whose members are among these.
    void allowOnly(const QStringList& members) const;

    StrictJson operator[](const QString& member) const;
    bool exists() const { return !m_value.isUndefined(); }

    // A missing value is empty, or `byDefault`. One of another type is refused.
    std::vector<StrictJson> items() const;
    QString text() const;
    QStringList texts() const;
    bool boolean(bool byDefault) const;
    int integer(int least, int most, int byDefault) const;

    /// Refuses a missing or blank one.
    QString requiredText() const;

    /// `cause` is a sentence.
    Failure fault(const QString& cause, const QString& remedy = {}) const;

    /// Throws unless `cause` is empty.
    void refuseIf(const QString& cause) const;

private:
    StrictJson(QJsonValue value, QString source, QString place);

    QJsonValue m_value;
    QString m_source;
    QString m_place;
};

} // namespace atlas
