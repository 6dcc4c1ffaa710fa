#pragma once

#include <QStringList>

#include <functional>
#include <memory>

struct zip;

namespace atlas {

inline constexpr qint64 apkSizeLimit = qint64{2} << 30;
inline constexpr qint64 zipEntryLimit = qint64{256} << 20; ///< Of an entry that is read into memory.

/// A ZIP file. A damaged, encrypted or oversized one is BadInput.
class Zip {
public:
    enum class Access { Read, Write };

    /// Messages call the file `shownAs`. For writing, a file that is not there is made.
    Zip(const QString& path, QString shownAs, Access access = Access::Read);

    const QStringList& names() const { return m_names; }
    bool has(const QString& name) const { return m_names.contains(name); }
    qint64 size(const QString& name) const;
    QByteArray read(const QString& name) const;
    void extract(const QString& name, const QString& path) const;

    /// Changes reach the file in `save`. Other entries keep their bytes. New ones are stored, since compressing takes
    /// three times as long as all the rest of instrumenting, and some apps need their dex files stored.
    void put(const QString& name, const QByteArray& bytes);
    void putFile(const QString& name, const QString& path);
    void remove(const QString& name);
    void save();

private:
    void stream(const QString& name, qint64 limit, const std::function<void(QByteArrayView)>& take) const;
    void checkWritten(bool succeeded) const;

    QString m_shownAs;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    QStringList m_names;
    QByteArrayList m_unsaved;
};

} // namespace atlas
