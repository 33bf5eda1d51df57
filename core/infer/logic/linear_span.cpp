#include "core/infer/logic/linear_span.h"

namespace invar::infer {

void LinearSpan::add(const LinearForm& form) {
    if (Row row = reduced(form); !row.empty()) {
        const int highest = row.rbegin()->first;
        m_basis[highest] = std::move(row);
    }
}

bool LinearSpan::contains(const LinearForm& form) {
    return reduced(form).empty();
}

LinearSpan::Row LinearSpan::reduced(const LinearForm& form) {
    const auto residueOf = [](Wide value) {
        return Residue(static_cast<qint64>(value % Residue::prime));
    };
    const auto isZero = [](const Row::value_type& entry) { return entry.second.isZero(); };
    Row row{{0, residueOf(form.constant)}};
    for (const auto& [term, factor] : form.terms) {
        const int number = m_numbers.try_emplace(term, m_numbers.size() + 1).first->second;
        row[number] = residueOf(factor);
    }
    std::erase_if(row, isZero);
    while (!row.empty() && m_basis.contains(row.rbegin()->first)) {
        const Row& pivot = m_basis[row.rbegin()->first];
        const Residue ownFactor = row.rbegin()->second;
        for (auto& [number, factor] : row) {
            factor = factor * pivot.rbegin()->second;
        }
        for (const auto& [number, factor] : pivot) {
            row[number] = row[number] - factor * ownFactor;
        }
        std::erase_if(row, isZero);
    }
    return row;
}

} // namespace invar::infer
