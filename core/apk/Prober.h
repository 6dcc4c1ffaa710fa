#pragma once

#include "apk/Inventory.h"

#include <QByteArrayList>

namespace atlas {

/// The packages in which an app's own code lies, as far as its manifest tells.
QStringList ownPackages(const AppManifest& manifest);

/// Puts probes into the dex files of one app, numbering its methods across them all.
class Prober {
public:
    /// Probes the classes in and under `packages`, where "*" is all. `keywords` become the methods' labels.
    Prober(const QStringList& packages, QStringList keywords);

    /// The files to take its place: two for one that was full. None when it is to stay as it is, because it has no
    /// class of ours or no room even then.
    QByteArrayList probe(const QByteArray& dexFile);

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
