#pragma once

#include "virtual/Frame.h"

#include <optional>

namespace atlas::virt {

/// Accessibility class names.
namespace classes {
inline const QString button = QStringLiteral("android.widget.Button");
inline const QString checkBox = QStringLiteral("android.widget.CheckBox");
inline const QString checkedText = QStringLiteral("android.widget.CheckedTextView");
inline const QString editText = QStringLiteral("android.widget.EditText");
inline const QString frame = QStringLiteral("android.widget.FrameLayout");
inline const QString group = QStringLiteral("android.view.ViewGroup");
inline const QString image = QStringLiteral("android.widget.ImageView");
inline const QString imageButton = QStringLiteral("android.widget.ImageButton");
inline const QString linear = QStringLiteral("android.widget.LinearLayout");
inline const QString list = QStringLiteral("android.widget.ListView");
inline const QString radioButton = QStringLiteral("android.widget.RadioButton");
inline const QString radioGroup = QStringLiteral("android.widget.RadioGroup");
inline const QString recycler = QStringLiteral("androidx.recyclerview.widget.RecyclerView");
inline const QString relative = QStringLiteral("android.widget.RelativeLayout");
inline const QString scroll = QStringLiteral("android.widget.ScrollView");
inline const QString text = QStringLiteral("android.widget.TextView");
inline const QString view = QStringLiteral("android.view.View");
} // namespace classes

/// A node to be added, in the order in which its fields are usually given.
struct Piece {
    QString className;
    QRect box;
    Look look = Look::None;
    QString text;
    QString id;
    QString description;
    QString caption;
    Handle handle; ///< With a control, the node is clickable.
    std::optional<bool> checked;
    bool enabled = true;
    bool selected = false;
    double level = 0;
};

/// Builds a frame as Android builds a dump: bounds are clipped, and what is out of sight is left out.
class Canvas {
public:
    static constexpr int root = -1;

    explicit Canvas(QString package);

    /// Returns the new node, which may be given to `node` and used as a parent even when it is out of sight.
    int add(int parent, Piece piece);

    Node& node(int index) { return index < 0 ? m_unseen : m_frame.tree.nodes[index]; }
    Frame& frame() { return m_frame; }

    /// "PACKAGE:id/NAME"
    QString id(const char* name) const;

    /// The decor of an activity's window. Returns android:id/content.
    int addActivityWindow(Look background);

    /// The decor of a floating window that holds `box`. Returns android:id/content.
    int addDialogWindow(const QRect& box);

    /// The decor of a menu or drop-down. Returns its list.
    int addPopupWindow(const QRect& box);

private:
    static constexpr int unseen = -2;

    QString m_package;
    Frame m_frame;
    Node m_unseen;
};

/// "android:id/NAME"
QString androidId(const char* name);

/// The height of `text` when wrapped. It is estimated, so that trees do not depend on the installed fonts.
int textHeight(const QString& text, int fontSize, int width);

} // namespace atlas::virt
