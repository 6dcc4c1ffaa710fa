#pragma once

#include "device/Device.h"

#include <mutex>

namespace atlas {

/// The values behind secrets' names, and the means to keep them out of everything else. For any thread.
class Secrets {
public:
    void add(const QString& name, const QString& value);
    bool has(const QString& name) const;
    QString value(const QString& name) const;

    /// What stands where the secret was: "${NAME}".
    static QString marker(const QString& name);

    void redact(Observation& observation) const;
    QString redact(const QString& text) const;

    /// Paints over the widgets of a redacted tree that show a secret. With `read`, the part of the display that the
    /// tree describes, it also paints over the rest, where a secret could show unnoticed.
    QByteArray mask(const QByteArray& png, const Tree& tree, std::optional<QRect> read = {}) const;

private:
    QString redacted(QString text) const;
    void redactField(Node& field) const;

    mutable std::mutex m_mutex;
    std::vector<std::pair<QString, QString>> m_secrets; ///< Name and value, the longest value first.
};

/// Lower case, letters and digits only: what is left of a value after a field has formatted it.
QString withoutFormatting(const QString& text);

} // namespace atlas
