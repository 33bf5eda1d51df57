#pragma once

#include "core/checks/findings.h"
#include "core/compare/site_views.h"

namespace invar::checks {

/// Neither other code nor other people hold it to its signature.
bool hasFreeSignature(const compare::MethodPair& pair);

bool isNamedAfter(const QString& field, const compare::MethodOutline& method);

/// A method that the new commit's tests exercise well enough for a suggestion: all its returns
/// and all its callers ran, and it saw ten or more distinct inputs.
class Usage {
public:
    /// Empty for any other method.
    static std::optional<Usage> of(const Evidence& evidence, compare::MethodId id);

    const compare::MethodOutline& method() const { return m_pair->latest(); }
    const QString& name() const { return m_name; }
    const trace::SampleTable& table() const { return m_samples.table; }
    bool mayChangeSignature() const { return hasFreeSignature(*m_pair); }

    /// A caller in the source has a parameter or a field of this name, and so probably passes it
    /// on.
    bool isHandedDown(const QString& parameter) const;

    /// It is no field of another class's object, or that class has a getter for it.
    bool canRead(trace::VariableId variable) const;

    const trace::Rows& rowsAt(PointKind point) const;
    /// Those of the entry or the combined exit that apply to every call there.
    std::vector<infer::Expression> factsAt(PointKind point) const;
    QString textOf(const infer::Expression& formula, PointKind point) const;
    /// The classes of the results that are not null.
    QStringList resultTypes() const;
    /// The share of the returning calls in which a variable on exit is not what it was on entry.
    double shareChanging(trace::VariableId variable) const;
    /// The variable on exit, of the receiver, that changes most often. noVariable if none does.
    trace::VariableId mostChangedState() const;

    /// The reason is a sentence that names the invariant. The witness is one of the calls.
    Finding suggest(Rule rule, const QString& advice, const QString& reason, int line = 0) const;

private:
    Usage(const Evidence& evidence, compare::MethodId id, int inputs);

    const compare::Experiment* m_experiment;
    compare::MethodId m_id;
    const compare::MethodPair* m_pair;
    QString m_name;
    int m_inputs;
    compare::Samples m_samples;
    mutable compare::SideView m_view;
};

} // namespace invar::checks
