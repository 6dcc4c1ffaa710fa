#pragma once

#include "screen/Page.h"

namespace atlas::test {

/// A widget and its children, from which a test builds a tree for a screen of 1080 by 2200.
struct Sketch {
    Node node;
    std::vector<Sketch> children;

    Sketch id(const QString& name) &&;
    Sketch described(const QString& description) &&;
    Sketch with(bool Node::* flag, bool value = true) &&;
    Sketch tappable() && { return std::move(*this).with(&Node::clickable); }
};

using Sketches = std::vector<Sketch>;

/// A box that is as wide as a page's content.
QRect line(int top, int height = 120);

Sketch widget(const QString& className, const QRect& bounds, const QString& text = {}, Sketches children = {});
Sketch group(const QString& className, const QRect& bounds, Sketches children);
Sketch words(const QString& text, int top);
Sketch field(const QString& text, int top);
Sketch button(const QString& text, int top);
Sketch toggle(const QString& className, const QString& text, const QRect& bounds, bool checked = false);

/// Fills the page under its bar, and can scroll.
Sketch scrolling(const QString& className, Sketches children);

/// Rows of 150 from the top of the page, each with a name and, unless it is empty, a detail.
Sketches rows(const QStringList& names, const QString& detail = {});

Tree windowOf(const QRect& bounds, Sketches content);

/// Has no ids. The title, unless it is empty, sits where a toolbar would.
Tree pageOf(const QString& title, Sketches content);
Tree dialogOf(const QString& title, Sketches content);

QStringList inputLabels(const Page& page);
QStringList inputKeys(const Page& page);
QStringList optionLabels(const std::vector<Option>& options);

/// Each action but Back as "kind role label".
QStringList actionList(const Page& page);

} // namespace atlas::test
