#pragma once

#include "domains/Dictionary.h"
#include "screen/Page.h"

#include <memory>

namespace atlas {

struct DomainMatch {
    QString domain;
    QString reason; ///< To follow "because": its label says "E-mail".
    bool fellBack = false;
};

/// Gives text fields their domains.
class DomainMatcher {
public:
    explicit DomainMatcher(const Dictionary& dictionary);

    DomainMatch match(const Input& input) const;

    /// The thesis's Algorithm 4: the first domain with a keyword in the id, description or text.
    DomainMatch matchFirstKeyword(const Input& input) const;

    /// The earlier field that `inputs[index]` asks the user to repeat, or -1.
    int repeatedField(const std::vector<Input>& inputs, int index) const;

private:
    struct Index;
    std::shared_ptr<const Index> m_index;
};

} // namespace atlas
