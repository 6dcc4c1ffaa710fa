#include "dictionary/DictionaryModel.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "common/PlainText.h"
#include "common/Tables.h"
#include "dictionary/ValueList.h"

#include <QFont>

#include <algorithm>

namespace atlas {
namespace {

/// Gives `parent` a row for each entry, by adding or removing rows where the names stop agreeing.
template <typename Named>
void alignRows(QStandardItem* parent, const std::vector<Named>& entries)
{
    const int wanted = static_cast<int>(entries.size());
    int same = 0;
    while (same < std::min(wanted, parent->rowCount()) && parent->child(same)->text() == entries[same].name) {
        ++same;
    }
    if (parent->rowCount() > wanted) {
        parent->removeRows(same, parent->rowCount() - wanted);
    }
    while (parent->rowCount() < wanted) {
        parent->insertRow(same, {new QStandardItem, new QStandardItem});
    }
}

void showText(QStandardItem* item, const QString& text, Tone tone, const QString& tip)
{
    item->setText(text);
    item->setData(static_cast<int>(tone), ToneRole);
    item->setToolTip(plainTip(tip));
}

void showDomain(QStandardItem* root, int row, const Domain& domain)
{
    QStandardItem* item = root->child(row);
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    item->setFont(bold);
    showText(item, domain.name, Tone::Plain, domain.name);
    const QString keywords = domain.keywords.isEmpty() ? QString() : joinValues(domain.keywords);
    showText(root->child(row, 1), keywords, Tone::Muted,
             tr("Keywords that give a field this domain: %1").arg(keywords));

    alignRows(item, domain.classes);
    for (int index = 0; const ValueClass& each : domain.classes) {
        QStandardItem* name = item->child(index);
        name->setCheckable(true);
        name->setCheckState(each.valid ? Qt::Checked : Qt::Unchecked);
        const QString tip = each.valid ? tr("%1: the app should accept these. Click the tick if it should not.")
                                       : tr("%1: the app should refuse these. Click the cross if it should not.");
        showText(name, each.name, each.valid ? Tone::Plain : Tone::Warning, tip.arg(each.name));
        const QString values = joinValues(each.values);
        showText(item->child(index++, 1), values, Tone::Plain, values.left(2000));
    }
}

void refuse(const QString& fault)
{
    if (!fault.isEmpty()) {
        throw badInput(fault);
    }
}

Dictionary checkedAt(Dictionary dictionary, int row)
{
    const Domain& domain = dictionary.domains.at(row);
    QStringList others;
    for (const Domain& other : dictionary.domains) {
        others << other.name;
    }
    others.removeAt(row);
    refuse(nameFault(domain.name, others));
    refuse(domainFault(domain));
    if (std::ranges::none_of(domain.classes, &ValueClass::valid)) {
        refuse(tr("%1 needs a valid class, or no form with such a field could be passed.").arg(domain.name));
    }
    return dictionary;
}

} // namespace

int domainRowOf(const QModelIndex& index)
{
    return index.parent().isValid() ? index.parent().row() : index.row();
}

QStringList splitKeywords(const QString& line)
{
    QStringList keywords = splitValues(line);
    keywords.removeAll(QString());
    keywords.removeDuplicates();
    return keywords;
}

void DictionaryModel::setDictionary(const Dictionary& dictionary)
{
    m_dictionary = dictionary;
    alignRows(invisibleRootItem(), dictionary.domains);
    for (int row = 0; const Domain& domain : dictionary.domains) {
        showDomain(invisibleRootItem(), row++, domain);
    }
}

Dictionary DictionaryModel::withText(const QModelIndex& index, const QString& text) const
{
    Dictionary edited = m_dictionary;
    Domain& domain = edited.domains.at(domainRowOf(index));
    ValueClass* valueClass = index.parent().isValid() ? &domain.classes.at(index.row()) : nullptr;
    if (index.column() == 0) {
        (valueClass != nullptr ? valueClass->name : domain.name) = text.trimmed();
    } else if (valueClass != nullptr) {
        valueClass->values = splitValues(text);
    } else {
        domain.keywords = splitKeywords(text);
    }
    return checkedAt(std::move(edited), domainRowOf(index));
}

Dictionary DictionaryModel::withOppositeValidity(const QModelIndex& classIndex) const
{
    Dictionary edited = m_dictionary;
    bool& valid = edited.domains.at(domainRowOf(classIndex)).classes.at(classIndex.row()).valid;
    valid = !valid;
    return checkedAt(std::move(edited), domainRowOf(classIndex));
}

Dictionary DictionaryModel::withClass(int domain, const ValueClass& valueClass) const
{
    Dictionary edited = m_dictionary;
    edited.domains.at(domain).classes.push_back(valueClass);
    return checkedAt(std::move(edited), domain);
}

Dictionary DictionaryModel::withDomain(const Domain& domain) const
{
    Dictionary edited = m_dictionary;
    edited.domains.insert(edited.domains.begin(), domain);
    return checkedAt(std::move(edited), 0);
}

Dictionary DictionaryModel::without(const QModelIndex& index) const
{
    Dictionary edited = m_dictionary;
    if (!index.parent().isValid()) {
        edited.domains.erase(edited.domains.begin() + index.row());
        return edited;
    }
    auto& classes = edited.domains.at(domainRowOf(index)).classes;
    classes.erase(classes.begin() + index.row());
    return checkedAt(std::move(edited), domainRowOf(index));
}

bool DictionaryModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || (role != Qt::EditRole && role != Qt::CheckStateRole)) {
        return false;
    }
    try {
        emit proposed(role == Qt::EditRole ? withText(index, value.toString()) : withOppositeValidity(index),
                      tr("edit %1").arg(index.siblingAtColumn(0).data().toString()));
        return true;
    } catch (const Failure& failure) {
        emit refused(sentencesOf(failure));
        return false;
    }
}

} // namespace atlas
