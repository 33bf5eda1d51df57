#include "core/trace/table_builder.h"

#include <algorithm>

namespace invar::trace {
namespace {

using Aspect = Variable::Aspect;
using Moment = Variable::Moment;
using Origin = Variable::Origin;

constexpr int deepestField = 2;
/// Bounds the work on a method whose arguments come in very many types.
constexpr std::size_t mostPaths = 600;
constexpr QLatin1String textType("string");

Cell identityAt(const std::vector<State::Place>& places, int slot, const Field* field) {
    const auto found = std::ranges::find_if(places, [&](const State::Place& place) {
        return place.slot == slot && place.field == field;
    });
    return found == places.end() ? someObject : found->identity;
}

/// Which class of collection it is, is not compared.
QString typeOf(const Value& value) {
    switch (value.kind()) {
    case Kind::Text:
    case Kind::LongText:
        return textType;
    case Kind::List:
        return "list";
    case Kind::Set:
        return "set";
    case Kind::Map:
        return "map";
    default:
        return value.typeName();
    }
}

/// Tells apart the variables of a path that holds, say, a number in one call and text in another.
QString viewedAs(CellType type, const QString& name) {
    static const std::map<CellType, QString> views{
        {CellType::Boolean, "boolean"}, {CellType::Integer, "integer"},
        {CellType::Character, "char"},  {CellType::Real, "real"},
        {CellType::Text, "text"},       {CellType::Symbol, "symbol"}};
    return views.at(type) + '(' + name + ')';
}

bool isConstant(const Column& column, Cell& value) {
    const auto first = std::ranges::find(column.present, 1) - column.present.begin();
    value = column.cells[first];
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
        if (column.present[row] != 0 && column.cells[row] != value) {
            return false;
        }
    }
    return true;
}

} // namespace

RowId TableBuilder::addCall(const Call& call, const CallMask& mask, quint64 group) {
    addState(call.entry(), mask.entry, Moment::Entry, false);
    addState(call.exit(), mask.exit, Moment::Exit, call.threw());
    return m_rows.commit(group);
}

RowId TableBuilder::addReceiver(const State& state, const Mask& mask, quint64 group) {
    m_places = state.places();
    addSlot(state, 0, mask, slotPath(0, Moment::Throughout, false));
    return m_rows.commit(group);
}

void TableBuilder::addState(const State& state, const Mask& mask, Moment moment, bool threw) {
    const bool knowsIdentities = mask.below(State::aliasingStep).isEmpty();
    m_places = knowsIdentities ? state.places() : std::vector<State::Place>();
    const int slotCount = std::min(state.slotCount(), m_signature.resultSlot() + 1);
    for (int slot = 0; slot < slotCount; ++slot) {
        const bool isMissingReceiver = slot == 0 && state.slot(0).isNull();
        if (!isMissingReceiver && !m_signature.slot(slot, threw).name.isEmpty()) {
            const bool isException = threw && slot == m_signature.resultSlot();
            addSlot(state, slot, mask, slotPath(slot, moment, isException));
        }
    }
}

void TableBuilder::addSlot(const State& state, int slot, const Mask& mask, Path& path) {
    m_slot = slot;
    addValue(path, state.slot(slot), mask.below(static_cast<quint64>(slot)),
             identityAt(m_places, slot, nullptr));
}

TableBuilder::Path& TableBuilder::slotPath(int slot, Moment moment, bool threw) {
    Path*& path = m_slots[{slot, moment, threw}];
    if (path == nullptr) {
        const Parameter declared = m_signature.slot(slot, threw);
        Variable prototype{.name = declared.name, .field = declared.name, .moment = moment};
        if (slot == 0) {
            prototype.origin = Origin::Receiver;
        } else if (slot == m_signature.resultSlot()) {
            prototype.origin = threw ? Origin::Exception : Origin::Result;
        }
        prototype.canBeNull = slot != 0 && !threw;
        path = &m_paths.emplace_back(Path{prototype, declared.type});
    }
    return *path;
}

TableBuilder::Path& TableBuilder::fieldPath(Path& owner, const Field& field) {
    Path*& path = owner.fields[field.step];
    if (path == nullptr) {
        Variable prototype = owner.prototype;
        prototype.name += '.' + field.name;
        prototype.field = field.name;
        prototype.canBeNull = true;
        prototype.isFinal = field.isFinal;
        ++prototype.depth;
        path = &m_paths.emplace_back(Path{prototype, field.type});
    }
    return *path;
}

void TableBuilder::addValue(Path& path, const Value& value, const Mask& mask, Cell identity) {
    if (mask.level == Mask::Level::Everything) {
        return;
    }
    if (!value.isPrimitive()) {
        put(path, Aspect::Value, CellType::Reference, value.isNull() ? 0 : identity);
    }
    if (const QString type = typeOf(value); !type.isEmpty()) {
        put(path, Aspect::Type, CellType::TypeName, m_rows.table.internText(type));
    }
    addContent(path, value, mask);
}

void TableBuilder::addContent(Path& path, const Value& value, const Mask& mask) {
    if (value.kind() == Kind::Object && path.prototype.depth < deepestField) {
        for (int i = 0; i < value.childCount(); ++i) {
            const Field& field = value.fields()[i];
            if (m_paths.size() < mostPaths || path.fields.contains(field.step)) {
                const bool hasPlace = path.prototype.depth == 0;
                addValue(fieldPath(path, field), value.at(i), mask.below(field.step),
                         hasPlace ? identityAt(m_places, m_slot, &field) : someObject);
            }
        }
    } else if (value.isCollection() && mask.level == Mask::Level::Stable) {
        put(path, Aspect::Size, CellType::Integer, value.size());
        if (mask.isEmpty()) {
            addElements(path, value);
        }
    } else if (const auto scalar = scalarOf(value); scalar && mask.isEmpty()) {
        put(path, Aspect::Value, scalar->first, scalar->second);
    }
}

void TableBuilder::addElements(Path& path, const Value& collection) {
    const bool isOrdered = collection.kind() == Kind::List;
    std::map<CellType, std::vector<Cell>> sequences;
    std::vector<Cell> digests;
    for (int i = 0; i < collection.childCount(); ++i) {
        const Value element = collection.at(i);
        digests.push_back(element.isNull() ? 0 : static_cast<Cell>(element.digest() | 1));
        if (const auto scalar = scalarOf(element)) {
            sequences[scalar->first].push_back(scalar->second);
        }
    }
    // With mixed elements, a fact about those of one type would read as a fact about all.
    if (sequences.size() > 1) {
        sequences.clear();
    }
    if (collection.childCount() == collection.size()) {
        sequences[CellType::Reference] = std::move(digests);
    }
    for (auto& [type, cells] : sequences) {
        if (!isOrdered) {
            std::ranges::sort(cells);
        }
        const VariableId id = put(path, Aspect::Elements, type, m_rows.table.internSequence(cells));
        Variable& variable = m_rows.table.variables[id];
        variable.isOrdered = isOrdered;
        if (!cells.empty()) {
            variable.canBeNull = collection.kind() != Kind::Map && !collection.at(0).isPrimitive();
        }
    }
}

std::optional<std::pair<CellType, Cell>> TableBuilder::scalarOf(const Value& value) {
    switch (value.kind()) {
    case Kind::Boolean:
        return std::pair(CellType::Boolean, value.payload());
    case Kind::Integer:
        return std::pair(CellType::Integer, value.payload());
    case Kind::Character:
        return std::pair(CellType::Character, value.payload());
    case Kind::Real:
        return std::pair(CellType::Real, value.payload());
    case Kind::Text:
        return std::pair(CellType::Text, m_rows.table.internText(value.text()));
    case Kind::LongText:
        return std::pair(CellType::Text,
                         m_rows.table.internText(value.text() + QString::number(value.content())));
    case Kind::Symbol:
        return std::pair(CellType::Symbol, m_rows.table.internText(value.text()));
    case Kind::Box:
        return scalarOf(value.at(0));
    default:
        return std::nullopt;
    }
}

VariableId TableBuilder::put(Path& path, Aspect aspect, CellType type, Cell cell) {
    const auto [known, isNew] = path.variables.try_emplace({aspect, type});
    if (isNew) {
        Variable variable = path.prototype;
        variable.aspect = aspect;
        variable.type = type;
        known->second = m_rows.addVariable(variable);
    }
    m_rows.put(known->second, cell);
    return known->second;
}

SampleTable TableBuilder::finish() {
    std::vector<bool> isKept = m_rows.complete([](RowId) { return true; });
    for (const Path& path : m_paths) {
        nameVariables(path);
        for (const auto& [kind, variable] : path.variables) {
            isKept[variable] = isKept[variable] && !isObvious(path, variable);
        }
    }
    return m_rows.take(isKept);
}

/// A type that never differs from the declared one says nothing.
bool TableBuilder::isObvious(const Path& path, VariableId variable) const {
    Cell value = 0;
    if (m_rows.table.variables[variable].aspect != Aspect::Type
        || !isConstant(m_rows.table.columns[variable], value)) {
        return false;
    }
    const bool isBuiltIn = path.variables.contains({Aspect::Size, CellType::Integer})
                           || m_rows.table.text(value) == textType;
    return isBuiltIn || m_rows.table.text(value) == path.declaredType;
}

void TableBuilder::nameVariables(const Path& path) {
    const auto countTypes = [&](Aspect aspect) {
        return std::ranges::count_if(path.variables, [&](const auto& entry) {
            return entry.first.first == aspect && entry.first.second != CellType::Reference;
        });
    };
    for (const auto& [kind, id] : path.variables) {
        const auto [aspect, type] = kind;
        QString& name = m_rows.table.variables[id].name;
        if (aspect == Aspect::Size) {
            name = "size(" + name + ')';
        } else if (aspect == Aspect::Type) {
            name = "type(" + name + ')';
        } else if (aspect == Aspect::Elements) {
            name += "[]";
        }
        if (type != CellType::Reference && countTypes(aspect) > 1) {
            name = viewedAs(type, name);
        }
    }
}

} // namespace invar::trace
