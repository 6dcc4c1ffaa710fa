#pragma once

#include <QString>

class QLabel;

namespace atlas {

// Labels and tooltips guess whether their text is HTML. An app's text must never be taken for it.

enum class Emphasis { Normal, Muted, Strong, Title };

/// A label that wraps, and shows any text as it is.
QLabel* plainLabel(const QString& text = {}, Emphasis emphasis = Emphasis::Normal);

/// A tooltip that shows `text` as it is.
QString plainTip(const QString& text);

/// For menus, tabs and buttons, where "&" would mark a shortcut.
QString plainCaption(QString text);

} // namespace atlas
