#pragma once

#include "core/infer/slice.h"

#include <span>

namespace invar::infer {

/// One shape of invariant. Each has a file in families/, and holds no state.
class Family {
public:
    virtual ~Family() = default;

    /// Adds the predicates that hold on all rows of the slice, and that enough rows support.
    virtual void propose(const Slice& slice, std::vector<Predicate>& found) const = 0;
    /// The cells are those of the predicate's variables, in their order.
    virtual bool holds(const Predicate& predicate, std::span<const Cell> cells,
                       const SampleTable& table) const = 0;
    virtual QString text(const Predicate& predicate, const Names& names) const = 0;
    /// From 0 to about 30.
    virtual int interest(const Predicate& predicate, const SampleTable& table) const = 0;
    /// The premise is of this family. The conclusion has the same variables, and any family.
    virtual bool implies(const Predicate& premise, const Predicate& conclusion,
                         const SampleTable& table) const;
};

/// A family about the values of one variable. It applies to each element of a sequence too.
class ValueFamily : public Family {
public:
    void propose(const Slice& slice, std::vector<Predicate>& found) const final;
    bool holds(const Predicate& predicate, std::span<const Cell> cells,
               const SampleTable& table) const final;

    virtual bool accepts(const Predicate& predicate, CellType type, Cell value) const = 0;

protected:
    virtual void proposeFor(VariableId id, const Slice& slice,
                            std::vector<Predicate>& found) const = 0;
};

const Family& boundFamily();
const Family& comparisonFamily();
const Family& linearFamily();
const Family& nullnessFamily();
const Family& oneOfFamily();
const Family& sortedFamily();
const Family& unchangedFamily();

std::span<const Family* const> allFamilies();

} // namespace invar::infer
