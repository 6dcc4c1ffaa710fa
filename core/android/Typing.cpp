#include "android/Typing.h"

#include "adb/Shell.h"

#include <algorithm>

namespace atlas {
namespace {

/// Keeps a command far below adb's limit, and its last key event from going stale before it is handled.
constexpr int keysPerCommand = 200;

} // namespace

bool isTypable(const QString& text)
{
    return std::ranges::all_of(text, [](QChar c) { return c >= u' ' && c <= u'~'; });
}

QStringList typingInputs(const QString& text)
{
    QStringList inputs;
    for (QString rest = text; !rest.isEmpty();) {
        // "%s" always becomes a space and cannot be escaped, so its halves go in separate commands.
        QString piece = rest.left(keysPerCommand);
        if (const qsizetype percent = piece.indexOf("%s"); percent >= 0) {
            piece.truncate(percent + 1);
        }
        inputs << "text " + shellQuote(piece);
        rest.remove(0, piece.size());
    }
    return inputs;
}

QStringList deletingInputs(int length, bool multiLine)
{
    if (length <= 0) {
        return {};
    }
    const QString moveEnd = "123";
    const QString backspace = "67";
    const QString forwardDelete = "112";
    const QStringList keys =
        QStringList(moveEnd) + QStringList(length, backspace) + QStringList(multiLine ? length : 0, forwardDelete);
    QStringList inputs;
    for (qsizetype first = 0; first < keys.size(); first += keysPerCommand) {
        inputs << "keyevent " + keys.mid(first, keysPerCommand).join(' ');
    }
    return inputs;
}

} // namespace atlas
