#include "core/prove/order_lemmas.h"

#include <utility>

namespace invar::prove {

std::vector<expr> OrderLemmas::of(const expr& formula) {
    visit(formula);
    return std::exchange(m_lemmas, {});
}

void OrderLemmas::visit(const expr& term) {
    if (!m_seen.try_emplace(term.id(), term).second) {
        return;
    }
    for (unsigned index = 0; index < term.num_args(); ++index) {
        visit(term.arg(index));
    }
    const bool comparesNumbers = term.is_bool() && term.num_args() == 2 && term.arg(0).is_bv()
                                 && bitsOf(term.arg(0)) >= intBits && bitsOf(term.arg(0)) < 64;
    if (comparesNumbers) {
        relate(term);
    }
}

void OrderLemmas::relate(const expr& comparison) {
    const expr left = valueOf(comparison.arg(0));
    const expr right = valueOf(comparison.arg(1));
    const std::map<Z3_decl_kind, expr> meanings{
        {Z3_OP_SLEQ, left <= right}, {Z3_OP_SLT, left < right}, {Z3_OP_SGEQ, left >= right},
        {Z3_OP_SGT, left > right},   {Z3_OP_EQ, left == right}, {Z3_OP_DISTINCT, left != right}};
    if (const auto meaning = meanings.find(comparison.decl().decl_kind());
        meaning != meanings.end()) {
        m_lemmas.push_back(comparison == meaning->second);
    }
}

expr OrderLemmas::valueOf(const expr& bits) {
    const auto known = m_values.find(bits.id());
    return known != m_values.end()
               ? known->second
               : m_values.try_emplace(bits.id(), newValueOf(bits)).first->second;
}

expr OrderLemmas::newValueOf(const expr& bits) {
    z3::context& context = bits.ctx();
    if (bits.is_numeral()) {
        return z3::bv2int(bits, true).simplify();
    }
    const Z3_decl_kind kind = bits.decl().decl_kind();
    if (kind == Z3_OP_SIGN_EXT) {
        return valueOf(bits.arg(0));
    }
    if (kind == Z3_OP_ITE) {
        return z3::ite(bits.arg(0), valueOf(bits.arg(1)), valueOf(bits.arg(2)));
    }
    const std::string name = "value" + std::to_string(bitsOf(bits));
    expr value = context.function(name.c_str(), bits.get_sort(), context.int_sort())(bits);
    const expr limit = context.int_val(int64_t{1} << (bitsOf(bits) - 1));
    m_lemmas.push_back(
        isWithin(value, kind == Z3_OP_ZERO_EXT ? context.int_val(0) : -limit, limit));
    if ((kind == Z3_OP_BADD || kind == Z3_OP_BSUB) && bits.num_args() == 2) {
        const expr left = valueOf(bits.arg(0));
        const expr exact =
            kind == Z3_OP_BADD ? left + valueOf(bits.arg(1)) : left - valueOf(bits.arg(1));
        m_lemmas.push_back(z3::implies(isWithin(exact, -limit, limit), value == exact));
    }
    return value;
}

} // namespace invar::prove
