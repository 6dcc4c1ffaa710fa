#pragma once

#include <QStringList>

#include <map>
#include <memory>
#include <set>

namespace atlas::virt {

/// A file's contents, a pipe, or one of a command's output streams.
using Buffer = std::shared_ptr<QByteArray>;

/// The little of Android's file system that the shell user deals with. Relative paths start at the root.
class Disk {
public:
    /// Null when there is no such file.
    Buffer find(const QString& path) const;

    /// Null when the folder is missing or may not be written; `whyNot` then gives strerror's words.
    Buffer create(const QString& path, bool keepContents = false);
    QString whyNot(const QString& path) const;

    /// Puts a file where only the system may write.
    void install(const QString& path, const QByteArray& bytes) { m_files[path] = std::make_shared<QByteArray>(bytes); }

    bool isFolder(const QString& path) const;
    bool makeFolder(const QString& path);
    bool remove(const QString& path);
    QStringList list(const QString& folder) const;

private:
    std::map<QString, Buffer> m_files;
    std::set<QString> m_folders{"/", "/data", "/data/local", "/data/local/tmp", "/dev", "/proc", "/sdcard", "/system"};
};

} // namespace atlas::virt
