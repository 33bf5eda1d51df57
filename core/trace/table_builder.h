#pragma once

#include "core/trace/call.h"
#include "core/trace/row_appender.h"

#include <deque>
#include <map>
#include <optional>

namespace invar::trace {

/// Flattens recorded values into the variables of a SampleTable: each slot, its fields to depth
/// two, and their types, sizes and elements.
class TableBuilder {
public:
    explicit TableBuilder(Signature signature) : m_signature(std::move(signature)) {}

    /// Samples with equal values and an equal group share a row.
    RowId addCall(const Call& call, const CallMask& mask, quint64 group);
    /// A row with the receiver alone, for object invariants.
    RowId addReceiver(const State& state, const Mask& mask, quint64 group);

    SampleTable finish();

private:
    /// A slot, or a chain of fields from one, at one moment.
    struct Path {
        Variable prototype;
        QString declaredType;
        std::map<quint64, Path*> fields;
        std::map<std::pair<Variable::Aspect, CellType>, VariableId> variables;
    };

    void addState(const State& state, const Mask& mask, Variable::Moment moment, bool threw);
    void addSlot(const State& state, int slot, const Mask& mask, Path& path);
    Path& slotPath(int slot, Variable::Moment moment, bool threw);
    Path& fieldPath(Path& owner, const Field& field);
    void addValue(Path& path, const Value& value, const Mask& mask, Cell identity);
    void addContent(Path& path, const Value& value, const Mask& mask);
    void addElements(Path& path, const Value& collection);
    std::optional<std::pair<CellType, Cell>> scalarOf(const Value& value);
    VariableId put(Path& path, Variable::Aspect aspect, CellType type, Cell cell);

    bool isObvious(const Path& path, VariableId variable) const;
    void nameVariables(const Path& path);

    Signature m_signature;
    RowAppender m_rows;
    std::deque<Path> m_paths;
    std::map<std::tuple<int, Variable::Moment, bool>, Path*> m_slots;
    /// Of the state and slot that are being added.
    std::vector<State::Place> m_places;
    int m_slot = 0;
};

} // namespace invar::trace
