#pragma once

#include "model/Atlas.h"

class QCheckBox;
class QLineEdit;
class QWidget;

namespace atlas {

class FormDialog;
class Workbench;

/// What the user can decide about one widget of a screen. Each decision is an edit of the profile.
class WidgetRules {
public:
    WidgetRules(Workbench& bench, std::shared_ptr<const Screen> screen, Locator widget);

    void askDomain(QWidget* parent) const;
    void askPin(QWidget* parent) const;
    void unpin() const;
    void neverTouch() const;

    /// Takes back a rule against the widget if there is one. Otherwise adds a rule for it, after asking.
    void allow(QWidget* parent) const;

private:
    Selector selector() const;
    const ScreenInput* input() const;
    bool isNamedBy(const Selector& target) const;

    Workbench* m_bench;
    std::shared_ptr<const Screen> m_screen;
    Locator m_widget;
};

/// The fields of a dialog that asks for text to enter: a literal, or the name of a secret.
struct EntryFields {
    EntryFields(FormDialog* dialog, bool secretFirst);

    /// BadInput when the name cannot be an environment variable's.
    Entry entry() const;

    QLineEdit* text;
    QCheckBox* secret;
};

/// The value in quotes, or "the secret NAME".
QString describe(const Entry& entry);

} // namespace atlas
