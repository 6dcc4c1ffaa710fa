#include "android/PhoneChanges.h"

#include "android/Packages.h"
#include "android/Resident.h"
#include "base/Failure.h"
#include "base/Files.h"
#include "base/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

constexpr Duration restoreGrace{5000};

/// The table and the key of a setting, as two arguments.
QString settingArguments(const QString& setting)
{
    return shellQuote(setting.section(' ', 0, 0)) + ' ' + shellQuote(setting.section(' ', 1));
}

/// Nothing where the device does not answer with a number or "null".
std::optional<QString> readSetting(Transport& transport, const QString& setting)
{
    static const QRegularExpression form(R"(^(null|\d*\.?\d+)$)");
    const QString value = runShell(transport, "settings get " + settingArguments(setting)).value();
    return form.match(value).hasMatch() ? std::optional(value) : std::nullopt;
}

/// Returns false if the device refuses.
bool writeSetting(Transport& transport, const QString& setting, const QString& value)
{
    const QString arguments = settingArguments(setting);
    const QString command =
        value == u"null" ? "settings delete " + arguments : "settings put " + arguments + ' ' + shellQuote(value);
    return !runShell(transport, command).text().contains("SecurityException");
}

QStringList differing(const Permissions& one, const Permissions& other)
{
    QStringList names = one.keys() + other.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return one.value(name) == other.value(name); });
    return names;
}

} // namespace

PhoneChanges::PhoneChanges(Transport& transport, const QString& folder, std::function<void(QString)> note)
    : m_transport(transport), m_note(std::move(note))
{
    if (folder.isEmpty()) {
        return;
    }
    QDir().mkpath(folder);
    m_path = folder + '/' + QString::fromLatin1(transport.identity().toUtf8().toPercentEncoding()) + ".json";
    m_lock = std::make_unique<QLockFile>(m_path + ".lock");
    m_lock->setStaleLockTime(0);
    if (!m_lock->tryLock() && m_lock->error() == QLockFile::LockFailedError) {
        throw Failure(Failure::Kind::Blocked,
                      tr("Another run of droidatlas is using device %1.").arg(transport.serial()),
                      tr("Wait for it to end, or choose another device."));
    }
    if (QFile::exists(m_path)) {
        load();
        restore();
        m_note(tr("Put back what an unfinished run had changed on device %1.").arg(transport.serial()));
    }
}

PhoneChanges::~PhoneChanges()
{
    m_transport.setGrace(restoreGrace);
    try {
        restore();
    } catch (const Failure&) {
        tellWhatIsLeft();
    }
    m_transport.setGrace({});
}

bool PhoneChanges::turnOff(const QStringList& settings)
{
    for (const QString& setting : settings) {
        if (const auto value = readSetting(m_transport, setting);
            value && (*value == u"null" || value->toDouble() != 0)) {
            m_originals.settings[setting] = *value;
        }
    }
    save();
    return std::ranges::all_of(m_originals.settings.keys(),
                               [&](const QString& setting) { return writeSetting(m_transport, setting, "0"); });
}

void PhoneChanges::rememberPermissions(const UserPackage& package, const Permissions& permissions)
{
    m_originals.package = package;
    m_originals.permissions = permissions;
    save();
}

void PhoneChanges::rememberResident()
{
    m_originals.residentStarted = true;
    save();
}

void PhoneChanges::load()
{
    const QJsonObject json = readJsonObject(m_path);
    m_originals.package = {json["package"].toString(), json["user"].toInt()};
    m_originals.residentStarted = json["resident"].toBool();
    const QJsonObject settings = json["settings"].toObject();
    for (const QString& key : settings.keys()) {
        m_originals.settings[key] = settings[key].toString();
    }
    const QJsonObject permissions = json["permissions"].toObject();
    for (const QString& name : permissions.keys()) {
        m_originals.permissions[name] = {permissions[name]["granted"].toBool(), permissions[name]["fixed"].toBool()};
    }
}

void PhoneChanges::save() const
{
    if (m_path.isEmpty()) {
        return;
    }
    QJsonObject settings;
    for (const auto& [key, value] : m_originals.settings.asKeyValueRange()) {
        settings[key] = value;
    }
    QJsonObject permissions;
    for (const auto& [name, state] : m_originals.permissions.asKeyValueRange()) {
        permissions[name] = QJsonObject{{"granted", state.granted}, {"fixed", state.fixed}};
    }
    const QJsonObject json{{"settings", settings},
                           {"package", m_originals.package.name},
                           {"user", m_originals.package.user},
                           {"permissions", permissions},
                           {"resident", m_originals.residentStarted}};
    writeFile(m_path, QJsonDocument(json).toJson());
}

void PhoneChanges::restore()
{
    if (m_originals.residentStarted) {
        Resident::stop(m_transport);
        m_originals.residentStarted = false;
    }
    restoreSettings();
    restorePermissions();
    removeDump(m_transport);
    if (!m_path.isEmpty()) {
        QFile::remove(m_path);
    }
}

void PhoneChanges::restoreSettings()
{
    // When a scale is deleted, the window manager keeps the last one that it heard of, which would be our 0.
    for (const auto& [key, value] : std::as_const(m_originals.settings).asKeyValueRange()) {
        if (value == u"null" && key.endsWith(u"_scale")) {
            writeSetting(m_transport, key, "1");
        }
    }
    for (const auto& [key, value] : std::as_const(m_originals.settings).asKeyValueRange()) {
        writeSetting(m_transport, key, value);
    }
    for (const auto& [key, value] : std::as_const(m_originals.settings).asKeyValueRange()) {
        if (readSetting(m_transport, key) != value) {
            m_note(tr("Device %1 did not let the setting %2 be put back to %3.").arg(m_transport.serial(), key, value));
        }
    }
    m_originals.settings.clear();
}

void PhoneChanges::restorePermissions()
{
    const UserPackage& package = m_originals.package;
    const Permissions& wanted = m_originals.permissions;
    const PackageInfo found = package.name.isEmpty() ? PackageInfo() : readPackage(m_transport, package);
    QStringList changed = found.installed ? differing(wanted, found.permissions) : QStringList();
    for (const QString& name : std::as_const(changed)) {
        const PermissionState was = wanted.value(name);
        const PermissionState is = found.permissions.value(name);
        if (was.granted != is.granted) {
            changePermission(m_transport, was.granted ? "grant" : "revoke", package, name);
        }
        // After two refusals Android stops asking, and the user would never be offered the choice again.
        if (is.fixed && !was.fixed) {
            runShell(m_transport, QString("pm clear-permission-flags %1 %2 user-set user-fixed")
                                      .arg(package.arguments(), shellQuote(name)));
        }
    }
    if (!changed.isEmpty()) {
        changed = differing(wanted, readPackage(m_transport, package).permissions);
    }
    if (!changed.isEmpty()) {
        m_note(tr("These permissions of %1 could not be put back: %2.").arg(package.name, changed.join(", ")));
    }
    m_originals = {};
}

void PhoneChanges::tellWhatIsLeft() const
{
    QStringList left = m_originals.settings.keys();
    if (!m_originals.package.name.isEmpty()) {
        left << tr("the permissions of %1").arg(m_originals.package.name);
    }
    if (m_originals.residentStarted) {
        left << tr("the resident driver, which may still be running");
    }
    // With no file the phone is one in process, which ends with the run.
    if (!left.isEmpty() && !m_path.isEmpty()) {
        m_note(tr("Device %1 could not be reached to put these back, which the next run on it will do: %2.")
                   .arg(m_transport.serial(), left.join(", ")));
    }
}

} // namespace atlas
