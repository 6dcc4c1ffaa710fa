#include "dictionary/ValueList.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QRegularExpression>

namespace atlas {

QString joinValues(const QStringList& values)
{
    if (values == QStringList{QString()}) {
        return {};
    }
    QStringList parts;
    for (QString value : values) {
        const bool bare = !value.isEmpty() && value == value.trimmed() && !value.contains(',') && !value.contains('"');
        parts << (bare ? value : '"' + value.replace('"', "\"\"") + '"');
    }
    return parts.join(", ");
}

QStringList splitValues(const QString& line)
{
    static const QRegularExpression next(R"re(\G\s*+(?:"((?:[^"]++|"")*+)"\s*|([^,"][^,]*+)?)(?:,|\z))re");
    QStringList values;
    for (qsizetype at = 0; at < line.size();) {
        const QRegularExpressionMatch match = next.match(line, at);
        if (!match.hasMatch()) {
            throw badInput(tr("A value that opens with a quote must end with one."),
                           tr("Write a quote inside it as two."));
        }
        if (match.capturedStart(1) >= 0) {
            values << match.captured(1).replace("\"\"", "\"");
        } else if (const QString bare = match.captured(2).trimmed(); !bare.isEmpty()) {
            values << bare;
        }
        at = match.capturedEnd();
    }
    return values.isEmpty() ? QStringList{QString()} : values;
}

} // namespace atlas
