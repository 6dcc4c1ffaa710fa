#pragma once

#include "screen/Tree.h"

// The two dump formats, written here from Android's and Appium's source so that they share nothing with our reader.

namespace atlas::virt {

QByteArray stockXml(const Tree& tree, bool withHints);

struct SourceOptions {
    QString toast;
    QRect covered;         ///< Nodes that lie wholly inside it are left out.
    bool numbered = false; ///< Give each element its node's index, as `uiElementIndex`.
};

QString residentXml(const Tree& tree, const SourceOptions& options);

} // namespace atlas::virt
