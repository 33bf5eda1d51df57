#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace invar::infer {

/// Some of the rows of a slice, by their positions in it.
class RowSet {
public:
    RowSet() = default;
    explicit RowSet(std::size_t rows) : m_words((rows + wordBits - 1) / wordBits) {}

    void insert(std::size_t row) { m_words[row / wordBits] |= 1ULL << (row % wordBits); }

    RowSet& operator&=(const RowSet& other) {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            m_words[word] &= other.m_words[word];
        }
        return *this;
    }

    bool includes(const RowSet& other) const {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            if ((other.m_words[word] & ~m_words[word]) != 0) {
                return false;
            }
        }
        return true;
    }

    /// Visits the rows that all the sets have, while the visitor returns true. Returns whether it
    /// always did.
    template <typename Visit, typename... Others>
    bool allOfCommon(Visit visit, const Others&... others) const {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            std::uint64_t bits = (m_words[word] & ... & others.m_words[word]);
            for (; bits != 0; bits &= bits - 1) {
                if (!visit(word * wordBits + static_cast<std::size_t>(std::countr_zero(bits)))) {
                    return false;
                }
            }
        }
        return true;
    }

    bool operator==(const RowSet&) const = default;

private:
    static constexpr std::size_t wordBits = 64;

    std::vector<std::uint64_t> m_words;
};

} // namespace invar::infer
