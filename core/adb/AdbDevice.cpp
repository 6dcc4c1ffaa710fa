#include "adb/AdbClient.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace atlas {

QString AdbDevice::problem() const
{
    if (ready()) {
        return {};
    }
    if (state == u"unauthorized") {
        return tr("Device %1 is unauthorised: it has not allowed USB debugging from this computer.").arg(serial);
    }
    if (state == u"no permissions") {
        return tr("This user has no permission to open device %1.").arg(serial);
    }
    if (state == u"offline") {
        return tr("Device %1 is offline.").arg(serial);
    }
    return tr("Device %1 is not ready: adb lists it as '%2'.").arg(serial, state);
}

QString AdbDevice::remedy() const
{
    if (ready()) {
        return {};
    }
    if (state == u"unauthorized") {
        return tr("Unlock it and accept the prompt to allow USB debugging.");
    }
    if (state == u"no permissions") {
        return tr("Install the udev rules for Android devices, join the plugdev group, and plug it in again.");
    }
    if (state == u"offline") {
        return tr("Plug it in again, or run 'adb reconnect offline'.");
    }
    return tr("Wait until it has connected and Android has started.");
}

std::vector<AdbDevice> parseDeviceList(const QString& text)
{
    // A serial may hold spaces, as in "(no serial number)", so a state that adb knows is looked for first.
    static const QRegularExpression known(
        R"(^(.+?)\s+(device|offline|unauthorized|no permissions|authorizing|connecting)(?:[\s;]|$))");
    static const QRegularExpression other(R"(^(\S+)\s+(\S+))");
    static const QRegularExpression model(R"(\smodel:(\S+))");
    std::vector<AdbDevice> devices;
    for (const QString& line : text.split('\n')) {
        auto match = known.match(line);
        if (!match.hasMatch()) {
            match = other.match(line);
        }
        if (match.hasMatch()) {
            devices.push_back({match.captured(1), match.captured(2), model.match(line).captured(1).replace('_', ' ')});
        }
    }
    return devices;
}

} // namespace atlas
