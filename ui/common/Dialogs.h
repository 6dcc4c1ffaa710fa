#pragma once

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace atlas {

class Note;

// Dialogs here never wait for their answer, so that nothing runs in the middle of another call. They delete themselves.

/// A question, with any fields that its answer needs.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& name, const QString& title, const QString& explanation);

    QLineEdit* addLine(const QString& name, const QString& label, const QString& text = {});
    QPlainTextEdit* addText(const QString& name, const QString& label, const QString& text);
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& items, int current = 0);
    QCheckBox* addCheck(const QString& name, const QString& label, bool checked = false);
    void addField(const QString& name, const QString& label, QWidget* field);

    /// A second answer, which Enter never gives.
    void addAlternative(const QString& text, const std::function<void()>& perform);

    /// Runs after every change. While it throws Failure, that is shown and the dialog cannot be accepted.
    void setCheck(std::function<void()> check) { m_check = std::move(check); }
    Note* note() const { return m_note; }

    void ask(const QString& answer, const std::function<void()>& perform);

    /// For what may do harm: Enter cancels.
    void askConsent(const QString& answer, const std::function<void()>& perform);
    /// Opens it with nothing to answer.
    void inform();

private:
    void recheck();

    QFormLayout* m_fields;
    Note* m_note;
    QDialogButtonBox* m_buttons;
    QPushButton* m_accept;
    std::function<void()> m_check = [] {};
    bool m_touched = false;
};

using PathHandler = std::function<void(const QString&)>;

/// `filters` are as QFileDialog's, joined by ";;".
void askFileToOpen(QWidget* parent, const QString& title, const QString& filters, const PathHandler& chosen);

void askFilesToOpen(QWidget* parent, const QString& title, const QString& filters,
                    const std::function<void(const QStringList&)>& chosen);
/// A name typed with no extension gets that of the filter in use.
void askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion,
                   const PathHandler& chosen);

/// It does not offer to replace a file, since no session is ever written over one.
void askNewSessionFile(QWidget* parent, const QString& title, const QString& suggestion, const PathHandler& chosen);

} // namespace atlas
