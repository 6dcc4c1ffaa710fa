#pragma once

#include "android/Packages.h"

#include <functional>

class QLockFile;

namespace atlas {

/// What a run changes on a phone. Each original is written to a file on the host before it is changed, and put back
/// on destruction or, if the run is killed, when the next one begins.
class PhoneChanges {
public:
    /// Takes the phone for this run, and undoes what the last one left. With no `folder`, nothing is written.
    PhoneChanges(Transport& transport, const QString& folder, std::function<void(QString)> note);
    ~PhoneChanges();
    Q_DISABLE_COPY_MOVE(PhoneChanges)

    /// Sets each "TABLE KEY" to 0. Returns false if the phone refuses.
    bool turnOff(const QStringList& settings);
    void rememberPermissions(const UserPackage& package, const Permissions& permissions);
    void rememberResident();

private:
    struct Originals {
        QMap<QString, QString> settings; ///< "null" for one that was unset.
        UserPackage package;             ///< Without a name when permissions are left as the run leaves them.
        Permissions permissions;
        bool residentStarted = false;
    };

    void load();
    void save() const;
    void restore();
    void restoreSettings();
    void restorePermissions();
    void tellWhatIsLeft() const;

    Transport& m_transport;
    std::function<void(QString)> m_note;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    Originals m_originals;
};

} // namespace atlas
