#include "adb/Http.h"

#include "adb/ReplyLimit.h"

#include <QRegularExpression>

namespace atlas {
namespace {

std::optional<HttpReply> wholeReply(const QByteArray& received, bool closed)
{
    static const QRegularExpression statusLine(R"(^HTTP/1\.[01] (\d{3}))");
    static const QRegularExpression contentLength(R"((?i)\ncontent-length:\s*(\d+))");
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0) {
        return std::nullopt;
    }
    const QString head = QString::fromLatin1(received.first(headEnd));
    const qsizetype bodyStart = headEnd + 4;
    const auto length = contentLength.match(head);
    if (length.hasMatch() ? received.size() - bodyStart < length.captured(1).toLongLong() : !closed) {
        return std::nullopt;
    }
    return HttpReply{statusLine.match(head).captured(1).toInt(), received.sliced(bodyStart)};
}

} // namespace

std::optional<HttpReply> exchangeHttp(Stream& stream, const QByteArray& method, const QByteArray& path,
                                      const QByteArray& json, Duration timeout)
{
    stream.write(method + ' ' + path +
                 " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
                 "Content-Type: application/json; charset=utf-8\r\nContent-Length: " +
                 QByteArray::number(json.size()) + "\r\n\r\n" + json);
    ReplyLimit limit(timeout);
    QByteArray received;
    while (true) {
        const QByteArray bytes = limit.read(stream);
        received += bytes;
        auto reply = wholeReply(received, stream.atEnd());
        if (reply || bytes.isEmpty()) {
            return reply;
        }
    }
}

} // namespace atlas
