#pragma once

#include "core/trace/call.h"
#include "core/trace/paths.h"

namespace invar::trace {

/// Flattens recorded values into the variables of a SampleTable: each slot, its fields to depth
/// two, and their types, sizes and elements.
class TableBuilder {
public:
    explicit TableBuilder(Signature signature, const Dialect& dialect = {})
        : m_signature(std::move(signature)) {
        m_rows.table.pool->dialect = dialect;
    }

    /// Samples with equal values and an equal group share a row.
    RowId addCall(const Call& call, const CallMask& mask, quint64 group);
    /// A row with the receiver alone, for object invariants.
    RowId addReceiver(const State& state, const Mask& mask, quint64 group);

    SampleTable finish() { return finishPaths(m_paths, m_rows); }

private:
    struct Elements {
        std::vector<Value> values;
        bool isOrdered = true;
        /// None was left out of the snapshot.
        bool isWhole = true;
    };

    void addState(const State& state, const Mask& mask, Variable::Moment moment, bool threw);
    void addSlot(const State& state, int slot, const Mask& mask, Path& path);
    Path& slotPath(int slot, Variable::Moment moment, bool threw);
    Path& fieldPath(Path& owner, const Field& field);
    /// The same place as the owner, under another name.
    Path& viewPath(Path& owner, const QString& name, const QString& ofElements = {});

    void addValue(Path& path, const Value& value, const Mask& mask, Cell identity);
    void addContent(Path& path, const Value& value, const Mask& mask);
    void addFields(Path& path, const Value& object, const Mask& mask);
    void addCollection(Path& path, const Value& collection);
    void addChain(Path& head, const Value& object, int link);
    void addElements(Path& path, const Elements& elements);
    void addScalars(Path& path, const Elements& elements);
    void addFieldsOfElements(Path& path, const Elements& elements);
    Variable& putSequence(Path& path, CellType type, std::vector<Cell> cells, bool isOrdered);
    Variable& put(Path& path, Variable::Aspect aspect, CellType type, Cell cell);

    Signature m_signature;
    RowAppender m_rows;
    std::deque<Path> m_paths;
    std::map<std::tuple<int, Variable::Moment, bool>, Path*> m_slots;
    VariableId m_throwing = noVariable;
    /// Of the state and slot that are being added.
    std::vector<State::Place> m_places;
    int m_slot = 0;
};

} // namespace invar::trace
