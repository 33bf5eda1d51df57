#pragma once

#include "core/checks/refactorings/usage.h"

/// Refactorings that invariants suggest, after Kataoka, Ernst, Griswold and Notkin.
namespace invar::checks {

// One function, in a file of its own, for each rule.
std::optional<Finding> suggestRemovingParameter(const Usage& usage);
std::optional<Finding> suggestEliminatingResult(const Usage& usage);
std::optional<Finding> suggestSeparatingQuery(const Usage& usage);
std::optional<Finding> suggestEncapsulatingDowncast(const Usage& usage);
std::optional<Finding> suggestReplacingTemp(const Usage& usage);

/// For the modified and added methods, and those whose id matches the pattern.
QList<Finding> suggestRefactorings(const Evidence& evidence);

/// If the formula is an equation with a slot alone on one side, and not on the other, that other.
std::optional<infer::Expression> definitionOf(trace::VariableId slot,
                                              const infer::Expression& formula);
/// The variables that hold the value of a parameter, or the result, itself.
std::vector<trace::VariableId> slotsOf(const trace::SampleTable& table,
                                       trace::Variable::Origin origin);

} // namespace invar::checks
