#pragma once

#include "adb/Transport.h"

#include <optional>

namespace atlas {

struct HttpReply {
    int status = 0;
    QByteArray body;
};

/// One request with a JSON body, or none, to a server on the device. Nothing if no whole reply comes in time.
/// Qt's own client cannot be used, because an adb stream begins with a request to the adb server.
std::optional<HttpReply> exchangeHttp(Stream& stream, const QByteArray& method, const QByteArray& path,
                                      const QByteArray& json, Duration timeout);

} // namespace atlas
