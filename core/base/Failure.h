#pragma once

#include <QString>

#include <exception>

namespace atlas {

/// The one exception that our code throws. It is caught where work begins: in main, and at the top of each thread.
class Failure : public std::exception {
public:
    enum class Kind {
        BadInput,    ///< The user's arguments or files are at fault.
        DeviceLost,  ///< The device or adb went away or missed a deadline; connecting again may help.
        Blocked,     ///< The work cannot go on, and trying again will not help.
        Interrupted, ///< A stop was requested.
    };

    /// `message` names the file, the place and the cause. `remedy` says what to do next. Both are whole sentences.
    Failure(Kind kind, QString message, QString remedy = {})
        : m_kind(kind), m_message(std::move(message)), m_remedy(std::move(remedy)), m_utf8(m_message.toUtf8())
    {
    }

    Kind kind() const { return m_kind; }
    const QString& message() const { return m_message; }
    const QString& remedy() const { return m_remedy; }
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
    Kind m_kind;
    QString m_message;
    QString m_remedy;
    QByteArray m_utf8;
};

inline Failure badInput(QString message, QString remedy = {})
{
    return {Failure::Kind::BadInput, std::move(message), std::move(remedy)};
}

} // namespace atlas
