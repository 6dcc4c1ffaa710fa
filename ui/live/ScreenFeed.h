#pragma once

#include "workbench/Picture.h"

namespace atlas {

/// One picture of a screen, with where its widgets are in it.
struct Frame {
    bool live = false; ///< What the device shows, rather than a saved picture.
    Picture picture;
    QString screen; ///< Its id; empty while it is not known.
    std::vector<QRect> inputBounds;
    std::vector<QRect> actionBounds;
    std::vector<Input> textFields; ///< Also of pages that are no screen of the model.
};

/// Supplies the picture that the live pane and the widget tree show: the selected screen's saved one, or else the
/// device's. Pictures are decoded off the UI thread, and those that come meanwhile are dropped but for the newest.
class ScreenFeed : public QObject {
    Q_OBJECT

public:
    ScreenFeed(Workbench& bench, QObject* parent);

    const Frame& frame() const { return m_frame; }

    /// The frame's screen as the model has it now; null when it is not known.
    const std::shared_ptr<const Screen>& screen() const { return m_screen; }

    /// The widget that the user has pointed at, in the device's pixels; null for none.
    const QRect& pointed() const { return m_pointed; }
    void pointAt(const QRect& bounds);

signals:
    void frameChanged();
    void screenChanged();
    void pointedChanged();

private:
    std::shared_ptr<const Screen> savedScreenWanted() const;
    void chooseSource();
    void showSaved(const StoredView& view);
    void decodeLive();
    void show(const Frame& frame);

    Workbench& m_bench;
    Frame m_frame;
    std::shared_ptr<const Screen> m_screen;
    QRect m_pointed;
    ViewId m_savedView = ViewId::None;
    std::shared_ptr<const Live> m_decoded;
    Background m_decoder;
};

} // namespace atlas
