#include "base/Text.h"

#include "base/Failure.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace atlas {

QString tr(const char* text, const char* disambiguation, int count)
{
    return QCoreApplication::translate("atlas", text, disambiguation, count);
}

QString decodeText(const QByteArray& bytes, const QString& source)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        throw badInput(tr("%1 is not UTF-8 or UTF-16 text.").arg(source), tr("Save it as UTF-8."));
    }
    return text;
}

} // namespace atlas
