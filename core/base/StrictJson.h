#pragma once

#include "base/Failure.h"
#include "base/Names.h"

#include <QJsonObject>

#include <vector>

namespace atlas {

/// A value in a JSON file that a user wrote. It knows its place, "rules[2].deny", and names it in every fault.
/// No fault quotes a value, which may be a secret.
class StrictJson {
public:
    /// Of the items of a list, and the members of an object.
    static constexpr int lengthLimit = 100'000;

    StrictJson(const QJsonObject& json, QString source);

    /// A file's top object, which must state this format at version 1 and have no other members than `members`.
    StrictJson(const QJsonObject& json, QString source, const QString& format, const QStringList& members);

    /// The object that this constructor accepts, as yet without members.
    static QJsonObject header(const QString& format);

    /// Refuses anything but an object whose members are among these.
    void allowOnly(const QStringList& members) const;

    StrictJson operator[](const QString& member) const;
    const QJsonValue& json() const { return m_value; }
    bool exists() const { return !m_value.isUndefined(); }
    const StrictJson& required() const;

    // A missing value is empty, or `byDefault`. One of another type is refused.
    QStringList names() const;
    std::vector<StrictJson> items() const;
    QString text() const;
    QStringList texts() const;
    QString scalar() const; ///< A text, a number, true or false, as text.
    bool boolean(bool byDefault = false) const;
    int integer(int least, int most, int byDefault) const;
    double fraction(double byDefault) const;

    /// Which of `words` it is.
    int choice(const QStringList& words, int byDefault = 0) const;

    template <typename Enum>
    Enum word(Enum byDefault = {}) const
    {
        return static_cast<Enum>(choice(allNames<Enum>(), static_cast<int>(byDefault)));
    }

    /// Refuses a missing or blank one.
    QString requiredText() const;

    /// `cause` is a sentence.
    Failure fault(const QString& cause, const QString& remedy = {}) const;

    /// Throws unless `cause` is empty.
    void refuseIf(const QString& cause) const;

private:
    StrictJson(QJsonValue value, QString source, QString place);

    void expect(QJsonValue::Type type, const char* complaint) const;
    void checkLength(qsizetype length) const;
    QJsonObject object() const;

    QJsonValue m_value;
    QString m_source;
    QString m_place;
};

} // namespace atlas
