#pragma once

#include <QtGlobal>

namespace invar::infer {

/// An integer modulo the prime 2^61 - 1. Linear algebra on these is exact and cannot overflow. It
/// errs only where a determinant is a multiple of the prime.
class Residue {
public:
    static constexpr qint64 prime = (1LL << 61) - 1;

    Residue() = default;
    explicit Residue(qint64 value) : m_value(value % prime) { m_value += m_value < 0 ? prime : 0; }

    bool isZero() const { return m_value == 0; }
    /// The one nearest to zero.
    qint64 integer() const { return m_value > prime / 2 ? m_value - prime : m_value; }

    Residue operator+(Residue other) const { return reduced(m_value + other.m_value); }
    Residue operator-(Residue other) const { return reduced(m_value + prime - other.m_value); }
    Residue operator*(Residue other) const {
        __extension__ const auto product = static_cast<__int128>(m_value) * other.m_value;
        return reduced(static_cast<qint64>(product & prime) + static_cast<qint64>(product >> 61));
    }

    /// By Fermat's little theorem. It must not be zero.
    Residue inverse() const {
        Residue result(1);
        Residue square = *this;
        for (qint64 exponent = prime - 2; exponent > 0; exponent >>= 1) {
            result = (exponent & 1) != 0 ? result * square : result;
            square = square * square;
        }
        return result;
    }

private:
    /// From a value below twice the prime.
    static Residue reduced(qint64 value) {
        Residue residue;
        residue.m_value = value >= prime ? value - prime : value;
        return residue;
    }

    qint64 m_value = 0;
};

} // namespace invar::infer
