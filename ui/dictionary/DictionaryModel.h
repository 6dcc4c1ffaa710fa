#pragma once

#include "domains/Dictionary.h"

#include <QStandardItemModel>

namespace atlas {

/// Domains with their keywords, and under each its classes with their values; a class is checked when it is valid.
/// It only proposes edits: what it shows changes with `setDictionary`.
class DictionaryModel final : public QStandardItemModel {
    Q_OBJECT

public:
    DictionaryModel() : QStandardItemModel(0, 2) {}

    /// Rows that stay keep their items, and so their editors, selection and expansion.
    void setDictionary(const Dictionary& dictionary);

    // These give the dictionary as an edit would leave it, or throw BadInput.
    Dictionary withText(const QModelIndex& index, const QString& text) const;
    Dictionary withOppositeValidity(const QModelIndex& classIndex) const;
    Dictionary withClass(int domain, const ValueClass& valueClass) const;
    Dictionary withDomain(const Domain& domain) const;
    Dictionary without(const QModelIndex& index) const;

    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    void proposed(const atlas::Dictionary& dictionary, const QString& description);
    void refused(const QString& why);

private:
    Dictionary m_dictionary;
};

/// The row of the domain that the index is, or is a class of.
int domainRowOf(const QModelIndex& index);

/// Keywords as a user types them, parted by commas.
QStringList splitKeywords(const QString& line);

} // namespace atlas
