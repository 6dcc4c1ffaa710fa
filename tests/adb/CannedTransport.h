#pragma once

#include "adb/Transport.h"

#include <QtEndian>

namespace atlas::test {

inline QByteArray shellPacket(char id, const QByteArray& data)
{
    QByteArray header(5, id);
    qToLittleEndian<quint32>(data.size(), header.data() + 1);
    return header + data;
}

/// Gives its pieces one at a read, and then either ends or falls silent.
class CannedStream final : public Stream {
public:
    CannedStream(QByteArrayList pieces, bool ends, QByteArray& written)
        : m_pieces(std::move(pieces)), m_ends(ends), m_written(written)
    {
    }

    void write(const QByteArray& bytes) override { m_written += bytes; }
    QByteArray read(Duration /*timeout*/) override { return m_pieces.isEmpty() ? QByteArray() : m_pieces.takeFirst(); }
    bool atEnd() const override { return m_ends && m_pieces.isEmpty(); }

private:
    QByteArrayList m_pieces;
    bool m_ends;
    QByteArray& m_written;
};

/// Answers every service with `reply`, a byte at a time.
struct CannedTransport final : Transport {
    QByteArray reply;
    bool ends = true;
    QStringList offered{"shell_v2"};
    QByteArray service;
    QByteArray written;

    QString serial() const override { return "canned"; }
    QStringList features() override { return offered; }

    std::unique_ptr<Stream> open(const QByteArray& name) override
    {
        service = name;
        QByteArrayList pieces;
        for (const char byte : std::as_const(reply)) {
            pieces << QByteArray(1, byte);
        }
        return std::make_unique<CannedStream>(pieces, ends, written);
    }
};

} // namespace atlas::test
