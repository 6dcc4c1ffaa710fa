#pragma once

#include <QVarLengthArray>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace atlas::guards {

/// A set of small numbers. Sets that are combined have the same capacity.
class Bits {
public:
    Bits() = default;
    explicit Bits(qsizetype capacity) : m_words((capacity + wordSize - 1) / wordSize) { std::ranges::fill(m_words, 0); }

    void add(int number) { m_words[number / wordSize] |= bit(number); }
    void remove(int number) { m_words[number / wordSize] &= ~bit(number); }
    bool has(int number) const { return (m_words[number / wordSize] & bit(number)) != 0; }

    bool any() const { return meets(*this); }
    int count() const { return countIn(*this); }

    /// The lowest member that is not below `number`, or -1.
    int from(int number) const
    {
        Word wanted = ~(bit(number) - 1);
        for (int i = number / wordSize; i < m_words.size(); ++i, wanted = ~Word{0}) {
            if (const Word word = m_words[i] & wanted) {
                return i * wordSize + std::countr_zero(word);
            }
        }
        return -1;
    }

    int first() const { return from(0); }

    /// Whether some member is in all of the others too.
    template <typename... Others>
    bool meets(const Others&... others) const
    {
        for (qsizetype i = 0; i < m_words.size(); ++i) {
            if ((m_words[i] & ... & others.m_words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    /// How many members are in all of the others too.
    template <typename... Others>
    int countIn(const Others&... others) const
    {
        int total = 0;
        for (qsizetype i = 0; i < m_words.size(); ++i) {
            total += std::popcount((m_words[i] & ... & others.m_words[i]));
        }
        return total;
    }

    bool within(const Bits& other) const
    {
        return std::ranges::equal(m_words, other.m_words, [](Word a, Word b) { return (a & ~b) == 0; });
    }

    Bits& operator&=(const Bits& other)
    {
        return combine(other, [](Word a, Word b) { return a & b; });
    }

    Bits& operator|=(const Bits& other)
    {
        return combine(other, [](Word a, Word b) { return a | b; });
    }

    Bits& operator-=(const Bits& other)
    {
        return combine(other, [](Word a, Word b) { return a & ~b; });
    }

    friend Bits operator&(Bits a, const Bits& b) { return std::move(a &= b); }
    friend Bits operator|(Bits a, const Bits& b) { return std::move(a |= b); }
    friend Bits operator-(Bits a, const Bits& b) { return std::move(a -= b); }

    friend bool operator<(const Bits& a, const Bits& b)
    {
        return std::ranges::lexicographical_compare(a.m_words, b.m_words);
    }

    struct Iterator {
        const Bits* bits;
        int number;

        int operator*() const { return number; }
        void operator++() { number = bits->from(number + 1); }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {this, first()}; }
    Iterator end() const { return {this, -1}; }

private:
    using Word = std::uint64_t;
    static constexpr int wordSize = 64;

    static Word bit(int number) { return Word{1} << (number % wordSize); }

    template <typename Operation>
    Bits& combine(const Bits& other, Operation operation)
    {
        std::ranges::transform(m_words, other.m_words, m_words.begin(), operation);
        return *this;
    }

    QVarLengthArray<Word, 4> m_words;
};

} // namespace atlas::guards
