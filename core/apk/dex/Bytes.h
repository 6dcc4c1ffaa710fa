#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace atlas::dex {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;
using Index = std::uint32_t;
using Offset = std::uint32_t;

inline constexpr Index noIndex = 0xffffffff;

/// Throws BadInput.
[[noreturn]] void damagedAt(std::size_t offset);

/// Reads little-endian and LEB128 numbers, and never past the end.
class Reader {
public:
    Reader(ByteSpan file, std::size_t at) : m_file(file), m_at(at) { require(at <= file.size()); }

    Offset at() const { return static_cast<Offset>(m_at); }

    void require(bool holds) const
    {
        if (!holds) {
            damagedAt(m_at);
        }
    }

    ByteSpan take(std::size_t count)
    {
        require(count <= m_file.size() - m_at);
        m_at += count;
        return m_file.subspan(m_at - count, count);
    }

    void align() { take(-m_at % 4); }

    std::uint32_t number(std::size_t size)
    {
        std::uint32_t value = 0;
        const ByteSpan bytes = take(size);
        while (size-- > 0) {
            value = value << 8U | bytes[size];
        }
        return value;
    }

    std::uint32_t u8() { return number(1); }
    std::uint32_t u16() { return number(2); }
    std::uint32_t u32() { return number(4); }

    std::uint32_t uleb()
    {
        std::uint32_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(shift < 32);
            const std::uint32_t byte = u8();
            value |= (byte & 0x7fU) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }

    std::int32_t sleb()
    {
        const Offset start = at();
        const std::uint32_t value = uleb();
        const unsigned bits = 7 * (at() - start);
        const unsigned unused = bits < 32 ? 32 - bits : 0;
        return static_cast<std::int32_t>(value << unused) >> unused;
    }

    /// The bytes read since `start`.
    ByteSpan since(Offset start) const { return m_file.subspan(start, m_at - start); }

private:
    ByteSpan m_file;
    std::size_t m_at;
};

class Writer {
public:
    Offset at() const { return static_cast<Offset>(m_bytes.size()); }
    Bytes& bytes() { return m_bytes; }

    /// False once a number has outgrown the room that the format gives it.
    bool fits() const { return m_fits; }
    void expectRoom(bool hasRoom) { m_fits &= hasRoom; }

    void put(ByteSpan bytes) { m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end()); }
    void skip(std::size_t count) { m_bytes.resize(m_bytes.size() + count); }
    void align() { skip(-m_bytes.size() % 4); }

    void number(std::uint32_t value, std::size_t size)
    {
        for (; size > 0; --size, value >>= 8U) {
            m_bytes.push_back(static_cast<std::uint8_t>(value));
        }
        expectRoom(value == 0);
    }

    void u8(std::uint32_t value) { number(value, 1); }
    void u16(std::uint32_t value) { number(value, 2); }
    void u32(std::uint32_t value) { number(value, 4); }

    void uleb(std::uint32_t value)
    {
        for (; value >= 0x80; value >>= 7U) {
            u8((value & 0x7fU) | 0x80U);
        }
        u8(value);
    }

private:
    Bytes m_bytes;
    bool m_fits = true;
};

/// Sets the file's signature and checksum.
void seal(Bytes& file);

} // namespace atlas::dex
