#pragma once

#include "base/Random.h"

#include <QStringList>

namespace atlas::test {

/// Up to six pieces of text that mean something to CSV, JSON, a spreadsheet or a range.
inline QString awkwardText(Random& random)
{
    static const QStringList pieces{",", ";", "\t", "\"", "'", "\\", "\n", "\r",  "\r\n", " ", "=",  "+",  "-",
                                    "@", "|", ":",  "{",  "}", "..", "1",  "0,5", "a",    "É", "中", "😀", "{unique}"};
    QString text;
    for (int count = random.below(7); count > 0; --count) {
        text += random.pick(pieces);
    }
    return text;
}

} // namespace atlas::test
