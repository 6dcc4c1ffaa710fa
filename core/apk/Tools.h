#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace atlas {

/// The programs that reading and signing an APK need. The rest of droidatlas works without them.
enum class Tool { Aapt2, Zipalign, Apksigner, Keytool };
constexpr auto namesOf(Tool)
{
    return std::array{"aapt2", "zipalign", "apksigner", "keytool"};
}

/// Looks on PATH and in the Android SDK. If any is missing, throws Blocked and says what to install.
void requireTools(std::initializer_list<Tool> tools);

/// Returns the standard output. The tool's refusal is BadInput that names `subject`.
QByteArray runTool(Tool tool, const QStringList& arguments, const QString& subject);

/// A private folder for work in progress, removed with all that it holds.
class Scratch {
public:
    Scratch();

    QString file(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

} // namespace atlas
