#pragma once

#include "adb/Shell.h"
#include "android/AndroidDevice.h"
#include "virtual/Phone.h"

namespace atlas::test {

/// A driver on the virtual phone in process, with the "trouble" app. It stands between the two, so that a test can
/// see the services that are opened and change them.
class Rig final : public Transport {
public:
    explicit Rig(const virt::PhoneOptions& phoneOptions = {}, DriverChoice driver = DriverChoice::Stock);
    ~Rig() override;

    QString serial() const override { return "rig"; }
    QStringList features() override { return phone.transport().features(); }
    void setGrace(Duration grace) override { phone.transport().setGrace(grace); }
    std::unique_ptr<Stream> open(const QByteArray& service) override;

    /// Opens the device if need be, and launches the app.
    const Observation& launch();
    const Observation& observe();
    const Observation& act(const std::vector<Gesture>& gestures);
    const Observation& tap(const QString& id) { return act({gesture::Tap{at(id)}}); }

    /// The middle of the widget whose id ends in `id`, in the last observation.
    QPoint at(const QString& id) const;
    bool shows(const QString& text) const;
    QString stored(const QString& name) const { return phone.app().storedState().value(name); }
    QString shell(const QString& command) { return runShell(phone.transport(), command).text(); }
    qsizetype countOf(const QByteArray& command) const;

    virt::Phone phone;
    DriverOptions options;
    std::function<QByteArray(QByteArray)> rewrite;
    QByteArrayList services;
    QStringList notes;
    Observation seen;
    std::unique_ptr<Device> device;
};

/// A rewrite that replaces each shell command that contains `part`.
inline auto replacing(const QByteArray& part, const QByteArray& command)
{
    return [=](const QByteArray& service) { return service.contains(part) ? "shell,v2,raw:" + command : service; };
}

/// Adds the columns `api` and `driver`, with a row for each driver on each level.
void addDriverRows();

/// The rig for the current row.
std::unique_ptr<Rig> rigOfRow(const virt::Quirks& quirks = {});

} // namespace atlas::test
