#include "apk/dex/Bytes.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>
#include <zlib.h>

namespace atlas::dex {

void damagedAt(std::size_t offset)
{
    throw badInput(tr("It is damaged at byte %1, or is no dex file of versions 035 to 040.").arg(offset));
}

void seal(Bytes& file)
{
    constexpr std::size_t checksumAt = 8;
    constexpr std::size_t signatureAt = 12;
    constexpr std::size_t signedFrom = 32;
    const QByteArrayView content(file.data() + signedFrom, file.size() - signedFrom);
    std::ranges::copy(QCryptographicHash::hash(content, QCryptographicHash::Sha1), &file[signatureAt]);
    qToLittleEndian<quint32>(adler32(1, &file[signatureAt], file.size() - signatureAt), &file[checksumAt]);
}

} // namespace atlas::dex
