#pragma once

#include "core/trace/daikon/identities.h"
#include "core/trace/daikon/sole_objects.h"
#include "core/trace/daikon/values.h"
#include "core/trace/row_appender.h"

#include <map>

namespace invar::trace::daikon {

/// Which value of a sample goes to which variables of a table.
struct Binding {
    std::size_t value = 0;
    VariableId variable = noVariable;
    /// For an array.
    VariableId size = noVariable;
    /// For a text that no reference stands for, as in C. It tells where the text is null.
    VariableId object = noVariable;
    bool isArray = false;
    bool isReference = false;
};

using Bindings = std::vector<Binding>;

/// The table of one procedure, with its entry and all its exits, or of one other program point.
class PointTable {
public:
    explicit PointTable(std::shared_ptr<ValuePool> pool) { m_rows.table.pool = std::move(pool); }

    /// A variable of the same name and moment is shared, as all exits share theirs.
    Binding bind(std::size_t value, const DeclaredVariable& declared, Variable::Moment moment);
    /// Each point numbers comparability in its own way, so one declaration must speak for all.
    void takeComparability(const Declaration& declaration);

    void put(const Sample& sample, const Bindings& bindings, SoleObjects& soleObjects);
    void putThrowing(bool threw);
    RowId commit(quint64 group);

    SampleTable finish(const std::function<bool(RowId)>& hasExit);
    /// In the ids of the finished table, without the variables that it has dropped.
    std::map<VariableId, qint64> finishedIds(const SoleObjects& soleObjects) const;

private:
    struct Bound {
        Binding binding;
        std::string enclosing;
        bool isParameter = false;
    };

    void putArray(const ParsedValue& value, const Binding& binding);
    const Binding* find(const std::string& name, Variable::Moment moment) const;
    void link(const std::string& name, const Bound& bound);

    RowAppender m_rows;
    std::map<std::tuple<std::string, Variable::Moment, CellType, bool>, Bound> m_bound;
    std::map<std::string, Comparability> m_comparabilities;
    VariableId m_throwing = noVariable;
    Identities m_identities;
    std::vector<Cell> m_renumbered;
    std::vector<bool> m_isKept;
};

} // namespace invar::trace::daikon
