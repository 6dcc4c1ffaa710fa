#pragma once

namespace atlas {

/// Returns whether `held` has changed. Unlike std::exchange, it is safe when `value` is `held` itself.
template <typename Value>
bool assign(Value& held, const Value& value)
{
    if (held == value) {
        return false;
    }
    held = value;
    return true;
}

} // namespace atlas
