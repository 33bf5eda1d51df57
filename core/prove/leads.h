#pragma once

#include "core/prove/conditions.h"

namespace invar::prove {

/// The arguments of the method in a model of its conditions.
Lead leadIn(const z3::model& model, Conditions& conditions);
/// `this.count == 2147483647`: the receiver's numbers on entry. Empty if it has none.
QString receiverIn(const z3::model& model, Conditions& conditions);

} // namespace invar::prove
