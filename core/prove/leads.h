#pragma once

#include "core/prove/conditions.h"

namespace invar::prove {

/// The arguments of the method in a model of its conditions.
Lead leadIn(const z3::model& model, Conditions& conditions);
/// `this.count == 2147483647`: those of the receiver's numbers on entry that a claim names.
QString receiverIn(const z3::model& model, const Claim& claim, Conditions& conditions);

} // namespace invar::prove
