#include "android/HitReader.h"

#include <algorithm>
#include <set>

namespace atlas {
namespace {

/// Empty unless the text is all numbers.
std::vector<int> numbersIn(const QString& text)
{
    std::vector<int> numbers;
    for (const QStringView word : QStringTokenizer(text, u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toInt(&isNumber));
        if (!isNumber || word.size() > 9) {
            return {};
        }
    }
    return numbers;
}

} // namespace

Hits HitReader::read(const std::vector<HitLine>& lines)
{
    Hits hits{.build = m_build};
    std::set<int> methods;
    for (const auto& [pid, message] : lines) {
        const std::vector<int> numbers = numbersIn(message);
        if (numbers.size() < 2 || numbers[0] != m_build) {
            continue;
        }
        int& next = m_nextLines[pid];
        // Line 0 is a new process, which may have the number of one that has ended.
        if (const int line = numbers[1]; line >= next || line == 0) {
            hits.lostLines += std::max(0, line - next);
            next = line + 1;
            methods.insert(numbers.begin() + 2, numbers.end());
        }
    }
    hits.methods.assign(methods.begin(), methods.end());
    return hits;
}

} // namespace atlas
