#pragma once

#include "common/Theme.h"

#include <QLabel>

namespace atlas {

class Failure;

// Labels and tooltips guess whether their text is HTML. An app's text must never be taken for it.

enum class Emphasis { Normal, Muted, Strong, Title };

/// A label that wraps, and shows any text as it is.
QLabel* plainLabel(const QString& text = {}, Emphasis emphasis = Emphasis::Normal);

/// A tooltip that shows `text` as it is.
QString plainTip(const QString& text);

/// For menus, tabs and buttons, where "&" would mark a shortcut.
QString plainCaption(QString text);

/// The message and its remedy.
QString sentencesOf(const Failure& failure);

/// One line that takes the room it is given, and ends in "…" when that is too little.
class LineLabel : public QLabel {
public:
    explicit LineLabel(Emphasis emphasis = Emphasis::Muted);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A remark on a tinted ground, hidden while it is empty.
class Note : public QLabel {
public:
    explicit Note(const QString& name);

    void say(const QString& text, Tone tone = Tone::Accent);
};

} // namespace atlas
