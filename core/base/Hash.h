#pragma once

#include <QStringView>

#include <cstdint>

namespace atlas {

/// FNV-1a over words. Unlike qHash it is the same on every machine and run, so it may be stored or used as a seed.
class Hash {
public:
    Hash& add(std::uint64_t number)
    {
        m_value = (m_value ^ number) * 0x100000001b3U;
        m_value ^= m_value >> 32U;
        return *this;
    }

    Hash& add(QStringView text)
    {
        for (const QChar character : text) {
            add(character.unicode());
        }
        return add(text.size());
    }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325U;
};

} // namespace atlas
