#pragma once

#include "core/prove/theory.h"

namespace invar::prove {

/// The result of an instruction that neither jumps nor touches the heap. No divisor is zero.
expr calculate(const Instruction& instruction, const std::vector<expr>& operands, Theory& theory);
/// The operator is as Java writes it.
expr relate(const expr& left, const QString& relation, const expr& right);
/// -1, 0 or 1.
expr orderOf(const expr& left, const expr& right);

} // namespace invar::prove
