#pragma once

#include "virtual/Canvas.h"
#include "virtual/described/RunState.h"

namespace atlas::virt {

/// Lays a screen's content out from top to bottom, with the nodes that the app's toolkit would give.
class Column {
public:
    /// Only the left, width and top of `area` count.
    Column(Canvas& canvas, const Description& app, const RunState& state, const Visit& visit, int parent,
           const QRect& area);

    /// Returns the height that they took.
    int add(const std::vector<const Widget*>& widgets);

    /// A button of the app's toolkit.
    static void addButton(Canvas& canvas, int parent, Toolkit toolkit, Piece button);

private:
    void addWidget(const Widget& widget);
    QRect take(int height, int gap = 0);
    QString layoutClass(const QString& viewClass) const { return m_compose ? classes::view : viewClass; }
    QString id(const char* name) const { return m_app.toolkit == Toolkit::Views ? m_canvas.id(name) : QString(); }
    Piece control(const Widget& widget, const QString& className, const QRect& box, Look look, int part = 0) const;

    // Content, in Column.cpp.
    void text(const Widget& widget);
    void pair(const Widget& widget);
    void banner(const Widget& widget);
    void web(const Widget& widget);
    void button(const Widget& widget);
    void tile(const Widget& widget);
    void list(const Widget& widget);
    void row(int parent, const Widget& widget, const QString& title, const QString& detail, int part);

    // Inputs, in ColumnInputs.cpp.
    void caption(const Widget& widget);
    void error(Slot slot);
    void field(const Widget& widget);
    void chooser(const Widget& widget);
    void checkable(int parent, Piece piece);
    void toggleRow(const Widget& widget);
    void radio(const Widget& widget);
    void slider(const Widget& widget);
    void keypad(const Widget& widget);

    Canvas& m_canvas;
    const Description& m_app;
    const RunState& m_state;
    const Visit& m_visit;
    Expression::Lookup m_lookup;
    bool m_compose;
    int m_parent;
    QRect m_area;
    int m_y;
    bool m_halfRow = false; ///< A tile waits for its neighbour.
};

} // namespace atlas::virt
