#include "apk/Zip.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QFile>
#include <QFileInfo>

#include <zip.h>

namespace atlas {
namespace {

constexpr zip_int64_t zipEntryCountLimit = 200'000;

Failure unopenable(const QString& shownAs, int code)
{
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (code == ZIP_ER_NOZIP || code == ZIP_ER_INCONS) {
        return badInput(tr("%1 is not an APK, or is cut short: it has no whole ZIP directory.").arg(shownAs),
                        tr("Download or build it again."));
    }
    return badInput(tr("Cannot read %1: %2.").arg(shownAs, cause));
}

zip_stat_t statOf(zip* archive, const QString& name)
{
    zip_stat_t stat;
    zip_stat_init(&stat);
    zip_stat(archive, name.toUtf8().constData(), 0, &stat);
    return stat;
}

bool addEntry(zip* archive, const QString& name, zip_source_t* source)
{
    const zip_int64_t index =
        source != nullptr ? zip_file_add(archive, name.toUtf8().constData(), source, ZIP_FL_OVERWRITE) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0;
}

} // namespace

Zip::Zip(const QString& path, QString shownAs, Access access)
    : m_shownAs(std::move(shownAs)), m_archive(nullptr, zip_discard)
{
    if (access == Access::Read && QFileInfo(path).size() > apkSizeLimit) {
        throw badInput(tr("%1 is larger than the limit of %2 MB.").arg(m_shownAs, QString::number(apkSizeLimit >> 20)));
    }
    int code = 0;
    m_archive.reset(
        zip_open(QFile::encodeName(path).constData(), access == Access::Read ? ZIP_RDONLY : ZIP_CREATE, &code));
    if (!m_archive) {
        throw unopenable(m_shownAs, code);
    }
    const zip_int64_t count = zip_get_num_entries(m_archive.get(), 0);
    if (count > zipEntryCountLimit) {
        throw badInput(
            tr("%1 holds more than the limit of %2 files.").arg(m_shownAs, QString::number(zipEntryCountLimit)));
    }
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(m_archive.get(), index, 0, &stat) != 0) {
            throw unopenable(m_shownAs, ZIP_ER_INCONS);
        }
        m_names << QString::fromUtf8(stat.name);
        if (stat.encryption_method != ZIP_EM_NONE) {
            throw badInput(tr("%1 is encrypted, at %2.").arg(m_shownAs, m_names.last()),
                           tr("Use the APK as the app's build made it."));
        }
    }
}

qint64 Zip::size(const QString& name) const
{
    return static_cast<qint64>(std::min<zip_uint64_t>(statOf(m_archive.get(), name).size, apkSizeLimit + 1));
}

void Zip::stream(const QString& name, qint64 limit, const std::function<void(QByteArrayView)>& take) const
{
    const auto unreadable = [&](const QString& cause) {
        return badInput(tr("Cannot unpack %1 from %2: %3.").arg(name, m_shownAs, cause));
    };
    qint64 left = size(name);
    if (left > limit) {
        throw unreadable(tr("it is larger than the limit of %1 MB").arg(limit >> 20));
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen(m_archive.get(), name.toUtf8().constData(), 0), zip_fclose);
    if (!file) {
        throw unreadable(zip_strerror(m_archive.get()));
    }
    QByteArray block(1 << 18, Qt::Uninitialized);
    while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
        if (count < 0) {
            throw unreadable(zip_file_strerror(file.get()));
        }
        left -= count;
        if (left < 0) {
            throw unreadable(tr("it is larger than it claims"));
        }
        take({block.constData(), count});
    }
}

QByteArray Zip::read(const QString& name) const
{
    QByteArray bytes;
    stream(name, zipEntryLimit, [&](QByteArrayView block) { bytes.append(block); });
    return bytes;
}

void Zip::extract(const QString& name, const QString& path) const
{
    QFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    stream(name, apkSizeLimit, [&](QByteArrayView block) {
        if (!opened || file.write(block.data(), block.size()) != block.size()) {
            throw Failure(Failure::Kind::Blocked, tr("Cannot write %1: %2.").arg(path, file.errorString()));
        }
    });
}

void Zip::put(const QString& name, const QByteArray& bytes)
{
    m_unsaved << bytes;
    if (!has(name)) {
        m_names << name;
    }
    zip_source_t* source = zip_source_buffer(m_archive.get(), m_unsaved.constLast().constData(), bytes.size(), 0);
    checkWritten(addEntry(m_archive.get(), name, source));
}

void Zip::putFile(const QString& name, const QString& path)
{
    zip_source_t* source = zip_source_file(m_archive.get(), QFile::encodeName(path).constData(), 0, 0);
    checkWritten(addEntry(m_archive.get(), name, source));
}

void Zip::remove(const QString& name)
{
    checkWritten(zip_delete(m_archive.get(), statOf(m_archive.get(), name).index) == 0);
}

void Zip::save()
{
    checkWritten(zip_close(m_archive.get()) == 0);
    std::ignore = m_archive.release();
}

void Zip::checkWritten(bool succeeded) const
{
    if (!succeeded) {
        throw Failure(Failure::Kind::Blocked, tr("Cannot write %1: %2.").arg(m_shownAs, zip_strerror(m_archive.get())));
    }
}

} // namespace atlas
