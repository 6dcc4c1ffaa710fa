#pragma once

#include <QImage>

namespace atlas::virt {

class System;

/// The display as it is now. A secure window comes out black. Text is left out without a QGuiApplication.
QImage paintScreen(System& system);

QByteArray toPng(const QImage& image);

} // namespace atlas::virt
