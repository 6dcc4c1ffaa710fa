#include "common/Dialogs.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "common/Controls.h"
#include "common/PlainText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace atlas {
namespace {

constexpr int formWidth = 480;

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filters, const PathHandler& chosen)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value("folder", QDir::homePath()).toString(), filters);
    dialog->setObjectName("fileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, [chosen](const QStringList& paths) {
        QSettings().setValue("folder", QFileInfo(paths.value(0)).absolutePath());
        chosen(paths.value(0));
    });
    return dialog;
}

QFileDialog* forSaving(QFileDialog* dialog, const QString& suggestion)
{
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1, 1).section(')', 0, 0));
    };
    followFilter(dialog->nameFilters().value(0));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    return dialog;
}

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& name, const QString& title, const QString& explanation)
    : QDialog(parent),
      m_fields(new QFormLayout),
      m_note(new Note("dialogNote")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      m_accept(primary(new QPushButton))
{
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_accept->setObjectName("accept");
    m_buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    m_buttons->button(QDialogButtonBox::Cancel)->setIcon({});
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QLabel* text = named(plainLabel(explanation, Emphasis::Muted), "explanation", explanation);
    text->setMinimumWidth(formWidth);
    m_fields->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QBoxLayout* column = columnOf({plainLabel(title, Emphasis::Strong), text, m_fields, m_note, m_buttons}, 18);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    setLayout(column);
}

void FormDialog::addField(const QString& name, const QString& label, QWidget* field)
{
    m_fields->addRow(plainLabel(label), named(field, name, label));
}

QLineEdit* FormDialog::addLine(const QString& name, const QString& label, const QString& text)
{
    auto* line = new QLineEdit(text);
    connect(line, &QLineEdit::textChanged, this, &FormDialog::recheck);
    addField(name, label, line);
    return line;
}

QPlainTextEdit* FormDialog::addText(const QString& name, const QString& label, const QString& text)
{
    auto* editor = new QPlainTextEdit(text);
    editor->setTabChangesFocus(true);
    connect(editor, &QPlainTextEdit::textChanged, this, &FormDialog::recheck);
    addField(name, label, editor);
    return editor;
}

QComboBox* FormDialog::addChoice(const QString& name, const QString& label, const QStringList& items, int current)
{
    QComboBox* box = comboBox(name, label, items);
    box->setCurrentIndex(std::max(current, 0));
    connect(box, &QComboBox::currentIndexChanged, this, &FormDialog::recheck);
    addField(name, label, box);
    return box;
}

QCheckBox* FormDialog::addCheck(const QString& name, const QString& label, bool checked)
{
    auto* box = named(new QCheckBox(plainCaption(label)), name, label);
    box->setChecked(checked);
    connect(box, &QCheckBox::toggled, this, &FormDialog::recheck);
    m_fields->addRow(QString(), box);
    return box;
}

void FormDialog::addAlternative(const QString& text, const std::function<void()>& perform)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName("alternative");
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, parent(), [this, perform] {
        reject();
        perform();
    });
}

void FormDialog::ask(const QString& answer, const std::function<void()>& perform)
{
    m_accept->setText(answer);
    m_accept->setDefault(true);
    connect(this, &QDialog::accepted, parent(), perform);
    recheck();
    m_touched = true;
    open();
    QLayoutItem* first = m_fields->itemAt(0, QFormLayout::FieldRole);
    (first == nullptr ? m_accept : first->widget())->setFocus();
}

void FormDialog::askConsent(const QString& answer, const std::function<void()>& perform)
{
    ask(answer, perform);
    QPushButton* cancel = m_buttons->button(QDialogButtonBox::Cancel);
    cancel->setDefault(true);
    cancel->setFocus();
    setStyleProperty(m_accept, "risky", true);
}

void FormDialog::inform()
{
    m_buttons->button(QDialogButtonBox::Cancel)->hide();
    ask(tr("Close"), [] {});
}

void FormDialog::recheck()
{
    try {
        m_check();
        if (!m_accept->isEnabled()) {
            m_note->say({});
        }
        m_accept->setEnabled(true);
    } catch (const Failure& failure) {
        // A form that is still blank has done nothing wrong.
        m_note->say(m_touched ? sentencesOf(failure) : QString(), Tone::Danger);
        m_accept->setEnabled(false);
    }
}

void askFileToOpen(QWidget* parent, const QString& title, const QString& filters, const PathHandler& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, filters, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askFilesToOpen(QWidget* parent, const QString& title, const QString& filters,
                    const std::function<void(const QStringList&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, filters, [](const QString&) {});
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion,
                   const PathHandler& chosen)
{
    forSaving(fileDialog(parent, title, filters, chosen), suggestion)->open();
}

void askNewSessionFile(QWidget* parent, const QString& title, const QString& suggestion, const PathHandler& chosen)
{
    QFileDialog* dialog = forSaving(fileDialog(parent, title, tr("Sessions (*.atlas)"), chosen), suggestion);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->open();
}

} // namespace atlas
