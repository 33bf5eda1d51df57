#pragma once

#include "core/languages/outline.h"

namespace invar::compare {

using languages::MethodOutline;
using trace::MethodId;

/// One method in both commits.
struct MethodPair {
    /// Null on a side that lacks it.
    Sided<const MethodOutline*> outline;
    CodeState code = CodeState::Unchanged;
    /// Unique among all pairs.
    QString id;

    const MethodOutline& latest() const {
        return *outline[outline[Side::New] != nullptr ? Side::New : Side::Old];
    }
    bool isOnBothSides() const { return code != CodeState::Added && code != CodeState::Removed; }
    bool isEdited() const { return code != CodeState::Unchanged; }
    /// Not edited, but it holds a copy of a constant that was.
    bool hasOtherConstants() const;
};

/// Matches the types, methods and fields of two commits.
class Correspondence {
public:
    explicit Correspondence(Sided<languages::Outline> outlines, trace::Dialect dialect = {});
    Correspondence(const Correspondence&) = delete;
    Correspondence& operator=(const Correspondence&) = delete;

    /// Indexed by MethodId.
    const std::vector<MethodPair>& methods() const { return m_methods; }
    const MethodPair& operator[](MethodId method) const { return m_methods[method]; }
    std::vector<MethodId> methodsWhere(const std::function<bool(const MethodPair&)>& test) const;
    const languages::Outline& outline(Side side) const { return m_outlines[side]; }

    const trace::Dialect& dialect() const { return m_dialect; }

    /// For a run on one source, with the tests of either commit.
    trace::Vocabulary vocabulary(Side source) const;
    /// Each as `Type.field`. They are never compared.
    QStringList oneSidedFields() const;

private:
    void matchMethods();
    void nameMethods();

    Sided<languages::Outline> m_outlines;
    trace::Dialect m_dialect;
    std::vector<MethodPair> m_methods;
    QHash<QString, QString> m_types;
    QSet<QString> m_oneSidedTypes;
    QHash<QString, QString> m_fields;
};

} // namespace invar::compare
