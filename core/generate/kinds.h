#pragma once

#include "core/generate/terms.h"
#include "core/learn/classifier.h"

namespace invar::generate {

/// The kinds of value that can be injected: "none", "bool", "int", "float", "str", "bytes", "list",
/// "tuple", "dict", "set", "iterator", "callable", "resource" and "object".
///
/// An annotation may also name "example" for one of the slot's examples, "instance" for an object
/// of one of its classes, and "any".
const QStringList& allKinds();
/// Those of literals.
const QMap<QString, Term::Kind>& scalarKinds();
/// Empty for an object.
QString kindOf(const Term& term);

/// Its name says so, or the code first makes a list or an iterator of it.
bool isMeantForIterators(const Slot& slot, const QString& owner = {});

/// The words of its name, and of its owner's, and its uses. Annotations are not among them.
QStringList featuresOf(const Slot& slot, const QString& owner);

/// By kind, how likely the slot is to hold one, by the model that comes with Invar.
QMap<QString, double> predictKinds(const Slot& slot, const QString& owner);
/// Only the kinds that allow the slot's uses stay.
QMap<QString, double> predictKinds(const Slot& slot, const QString& owner,
                                   const learn::Classifier& model);

} // namespace invar::generate
