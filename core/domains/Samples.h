#pragma once

#include <QString>

namespace atlas {

/// The built-in domain of which `text` is a sample or a mask: "name@example.com", "DD/MM/YYYY", "(xxx) xxx-xxxx".
/// Empty when it is neither.
QString domainOfSample(const QString& text);

/// What android.text.InputType's bits say about a field.
struct InputTypeMeaning {
    QString domain; ///< Empty when they name none.
    bool numeric = false;
    bool hidden = false;
};

InputTypeMeaning meaningOfInputType(int inputType);

} // namespace atlas
