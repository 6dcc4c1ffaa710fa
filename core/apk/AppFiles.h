#pragma once

#include "apk/Manifest.h"
#include "apk/Tools.h"

namespace atlas {

struct AppString {
    QString name; ///< Of the resource.
    QString text;

    bool operator==(const AppString&) const = default;
};

/// An app on this computer: one APK, or a split app as a folder of APKs or a ZIP of them (.apks, .xapk).
class AppFiles {
public:
    struct Part {
        QString path;
        QString shownAs;
        AppManifest manifest;
    };

    explicit AppFiles(const QString& path);

    /// The base comes first.
    const std::vector<Part>& parts() const { return m_parts; }

    /// The base's, which also lists the activities of the other parts.
    const AppManifest& manifest() const { return m_parts.front().manifest; }

    /// In English where the app has that, and otherwise in its default language.
    std::vector<AppString> strings() const;

private:
    void unpack(const QString& path);
    void addPart(const QString& path, const QString& shownAs);

    Scratch m_scratch;
    std::vector<Part> m_parts;
};

} // namespace atlas
