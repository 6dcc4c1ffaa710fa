#pragma once

#include <memory>

namespace atlas {

/// An immutable value that its copies have in common. It is never null, and passes for the value itself.
template <typename Value>
class Shared {
public:
    Shared(Value value) : m_value(std::make_shared<const Value>(std::move(value))) {}

    operator const Value&() const { return *m_value; }
    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value.get(); }

    bool operator==(const Shared& other) const { return *m_value == *other.m_value; }

private:
    std::shared_ptr<const Value> m_value;
};

} // namespace atlas
