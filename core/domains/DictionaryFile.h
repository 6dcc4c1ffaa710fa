#pragma once

#include "domains/Dictionary.h"

class QJsonObject;

namespace atlas {

/// CSV or JSON, by the extension. A faulty dictionary is BadInput, and is neither read nor written.
Dictionary readDictionary(const QString& path);
void writeDictionary(const Dictionary& dictionary, const QString& path);

QJsonObject toJson(const Dictionary& dictionary);
Dictionary dictionaryFromJson(const QJsonObject& json, const QString& source);

} // namespace atlas
