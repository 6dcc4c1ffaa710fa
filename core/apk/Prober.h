#pragma once

#include "apk/Inventory.h"

#include <optional>

namespace atlas {

/// The packages in which an app's own code lies, as far as its manifest tells.
QStringList ownPackages(const AppManifest& manifest);

/// Puts probes into the dex files of one app, numbering its methods across them all.
class Prober {
public:
    /// Probes the classes in and under `packages`, where "*" is all. `keywords` become the methods' labels.
    Prober(const QStringList& packages, QStringList keywords);

    /// Nothing when the file is to stay as it is: it has no class of ours, or no room.
    std::optional<QByteArray> probe(const QByteArray& dexFile);

    const Inventory& inventory() const { return m_inventory; }

    /// The dex file that the probes so far call into.
    QByteArray runtime() const;

private:
    bool wants(const QString& className) const;

    QStringList m_prefixes;
    QStringList m_keywords;
    Inventory m_inventory;
};

} // namespace atlas
