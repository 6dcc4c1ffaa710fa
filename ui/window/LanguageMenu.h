#pragma once

class QMenu;
class QWidget;

namespace atlas {

/// Chooses the language that the window has from its next start.
QMenu* makeLanguageMenu(QWidget* window);

} // namespace atlas
