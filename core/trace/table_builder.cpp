#include "core/trace/table_builder.h"

#include "core/trace/cells.h"
#include "core/trace/chain.h"

#include <algorithm>

namespace invar::trace {
namespace {

using Aspect = Variable::Aspect;
using Moment = Variable::Moment;
using Origin = Variable::Origin;

constexpr int deepestField = 2;
/// Bounds the work on a method whose arguments come in very many types.
constexpr std::size_t mostPaths = 600;
constexpr int mostFieldsOfElements = 8;

Cell identityAt(const std::vector<State::Place>& places, int slot, const Field* field) {
    const auto found = std::ranges::find_if(places, [&](const State::Place& place) {
        return place.slot == slot && place.field == field;
    });
    return found == places.end() ? someObject : found->identity;
}

std::vector<Value> childrenOf(const Value& value) {
    std::vector<Value> children;
    children.reserve(value.childCount());
    for (int i = 0; i < value.childCount(); ++i) {
        children.push_back(value.at(i));
    }
    return children;
}

std::vector<Value> childOfEach(const std::vector<Value>& parents, int index) {
    std::vector<Value> children;
    for (const Value& parent : parents) {
        if (index < parent.childCount()) {
            children.push_back(parent.at(index));
        }
    }
    return children;
}

} // namespace

RowId TableBuilder::addCall(const Call& call, const CallMask& mask, quint64 group) {
    addState(call.entry(), mask.entry, Moment::Entry, false);
    addState(call.exit(), mask.exit, Moment::Exit, call.threw());
    if (m_throwing == noVariable) {
        m_throwing = m_rows.addVariable(throwingVariable());
    }
    m_rows.put(m_throwing, call.threw() ? 1 : 0);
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
    const Value value = state.slot(slot);
    const Mask& ownMask = mask.below(static_cast<quint64>(slot));
    addValue(path, value, ownMask, identityAt(m_places, slot, nullptr));
    const Origin origin = path.prototype.origin;
    // It may turn up as an element of a collection.
    if (value.kind() == Kind::Object && ownMask.isEmpty() && !value.isTruncated()
        && (origin == Origin::Parameter || origin == Origin::Result)) {
        put(path, Aspect::Value, CellType::Content, contentOf(value));
    }
}

Path& TableBuilder::slotPath(int slot, Moment moment, bool threw) {
    Path*& path = m_slots[{slot, moment, threw}];
    if (path == nullptr) {
        const Parameter declared = m_signature.slot(slot, threw);
        Variable prototype{.name = declared.name,
                           .field = declared.name,
                           .declaredType = declared.type,
                           .moment = moment};
        if (slot == 0) {
            prototype.origin = Origin::Receiver;
        } else if (slot == m_signature.resultSlot()) {
            prototype.origin = threw ? Origin::Exception : Origin::Result;
        }
        prototype.canBeNull = slot != 0 && !threw;
        path = &m_paths.emplace_back(Path{prototype});
    }
    return *path;
}

Path& TableBuilder::fieldPath(Path& owner, const Field& field) {
    Path*& path = owner.children[field.step];
    if (path == nullptr) {
        Variable prototype = owner.prototype;
        prototype.name += '.' + field.name;
        prototype.field = field.name;
        prototype.declaredType = field.type;
        prototype.canBeNull = true;
        prototype.isFinal = field.isFinal;
        ++prototype.depth;
        path = &m_paths.emplace_back(Path{prototype, &owner});
    }
    return *path;
}

Path& TableBuilder::viewPath(Path& owner, const QString& name, const QString& ofElements) {
    Path*& path = owner.children[run::hashText(QString(name + "[]" + ofElements))];
    if (path == nullptr) {
        Variable prototype = owner.prototype;
        prototype.field += name.left(std::max<qsizetype>(name.indexOf('('), 0)) + ofElements;
        prototype.name = name;
        prototype.declaredType.clear();
        prototype.isFinal = false;
        path = &m_paths.emplace_back(Path{prototype, &owner, Path::Kind::Plain, ofElements});
    }
    return *path;
}

void TableBuilder::addValue(Path& path, const Value& value, const Mask& mask, Cell identity) {
    if (mask.level == Mask::Level::Everything || value.isMissing()) {
        return;
    }
    if (!value.isPrimitive() || value.dialect().isDynamic) {
        put(path, Aspect::Value, CellType::Reference, value.isNull() ? 0 : identity);
    }
    if (const QString type = comparedTypeOf(value); !type.isEmpty()) {
        put(path, Aspect::Type, CellType::TypeName, m_rows.table.pool->internText(type));
    }
    if (const std::optional<bool> isPresent = presenceOf(value); isPresent && mask.isEmpty()) {
        put(path, Aspect::Claim, CellType::Boolean, *isPresent ? 1 : 0);
    }
    addContent(path, value, mask);
}

void TableBuilder::addContent(Path& path, const Value& value, const Mask& mask) {
    if (value.kind() == Kind::Object && path.prototype.depth < deepestField) {
        addFields(path, value, mask);
    } else if (value.isCollection() && mask.level == Mask::Level::Stable) {
        if (!value.isOpenEnded()) {
            put(path, Aspect::Size, CellType::Integer, value.size());
        }
        if (mask.isEmpty()) {
            addCollection(path, value);
        }
    } else if (const auto scalar = scalarOf(value, *m_rows.table.pool); scalar && mask.isEmpty()) {
        put(path, Aspect::Value, scalar->type, scalar->cell).isPartial |= scalar->isPartial;
    }
}

void TableBuilder::addFields(Path& path, const Value& object, const Mask& mask) {
    for (int i = 0; i < object.childCount(); ++i) {
        const Field& field = object.fields()[i];
        if (m_paths.size() < mostPaths || path.children.contains(field.step)) {
            const bool hasPlace = path.prototype.depth == 0;
            addValue(fieldPath(path, field), object.at(i), mask.below(field.step),
                     hasPlace ? identityAt(m_places, m_slot, &field) : someObject);
        }
    }
    const bool isItselfALink =
        path.parent != nullptr && path.parent->prototype.declaredType == object.typeName();
    if (mask.isEmpty() && !isItselfALink && m_paths.size() < mostPaths) {
        for (const int link : linksOf(object)) {
            addChain(path, object, link);
        }
    }
}

void TableBuilder::addCollection(Path& path, const Value& collection) {
    const Elements elements{childrenOf(collection), collection.kind() == Kind::List,
                            collection.childCount() == collection.size()
                                && !collection.isOpenEnded()};
    if (collection.kind() != Kind::Map) {
        addElements(path, elements);
        return;
    }
    const QString name = path.prototype.name;
    addElements(viewPath(path, "keys(" + name + ')'),
                {childOfEach(elements.values, 0), false, elements.isWhole});
    addElements(viewPath(path, "values(" + name + ')'),
                {childOfEach(elements.values, 1), false, elements.isWhole});
}

void TableBuilder::addChain(Path& head, const Value& object, int link) {
    const std::optional<std::vector<Value>> nodes = chainFrom(object, link);
    if (!nodes) {
        return;
    }
    const QString& forward = object.fields()[link].name;
    const QString name = "chain(" + head.prototype.name + ", " + forward + ')';
    Path& chain = viewPath(head, name);
    chain.kind = Path::Kind::Chain;
    chain.prototype.depth = 1;
    put(chain, Aspect::Size, CellType::Integer, std::ssize(*nodes));
    addFieldsOfElements(chain, {*nodes});
    for (const int backLink : linksOf(object)) {
        if (backLink != link && nodes->size() > 1) {
            const QString& back = object.fields()[backLink].name;
            Path& claim = viewPath(chain, "n." + forward + '.' + back + " == n in " + name);
            claim.kind = Path::Kind::BackLink;
            put(claim, Aspect::Claim, CellType::Boolean, linksBack(*nodes, backLink) ? 1 : 0);
        }
    }
}

void TableBuilder::addElements(Path& path, const Elements& elements) {
    addScalars(path, elements);
    if (!elements.isWhole || elements.values.empty() || elements.values.front().isPrimitive()) {
        return;
    }
    std::vector<Cell> contents(elements.values.size());
    std::ranges::transform(elements.values, contents.begin(), contentOf);
    // Where a value is cut depends on its neighbours, so its digest stands for no content.
    if (std::ranges::none_of(elements.values, &Value::isTruncated)) {
        putSequence(path, CellType::Content, std::move(contents), elements.isOrdered).canBeNull =
            true;
    }
    if (path.prototype.depth < deepestField) {
        addFieldsOfElements(path, elements);
    }
}

void TableBuilder::addScalars(Path& path, const Elements& elements) {
    std::optional<CellType> type;
    std::vector<Cell> cells;
    bool isPartial = !elements.isWhole;
    for (const Value& element : elements.values) {
        if (element.isNull()) {
            isPartial = true;
            continue;
        }
        const std::optional<TypedCell> scalar = scalarOf(element, *m_rows.table.pool);
        // With mixed elements, a fact about those of one type would read as a fact about all.
        if (!scalar || scalar->type != type.value_or(scalar->type)) {
            return;
        }
        type = scalar->type;
        cells.push_back(scalar->cell);
        isPartial = isPartial || scalar->isPartial;
    }
    if (type) {
        putSequence(path, *type, std::move(cells), elements.isOrdered).isPartial |= isPartial;
    }
}

void TableBuilder::addFieldsOfElements(Path& path, const Elements& elements) {
    const Value& first = elements.values.front();
    const auto isOfOneClass = [&](const Value& element) {
        return element.kind() == Kind::Object && &element.fields() == &first.fields();
    };
    if (m_paths.size() >= mostPaths || !std::ranges::all_of(elements.values, isOfOneClass)) {
        return;
    }
    for (int i = 0; i < std::min(first.childCount(), mostFieldsOfElements); ++i) {
        Path& field = viewPath(path, path.prototype.name, '.' + first.fields()[i].name);
        addScalars(field, {childOfEach(elements.values, i), elements.isOrdered});
    }
}

Variable& TableBuilder::putSequence(Path& path, CellType type, std::vector<Cell> cells,
                                    bool isOrdered) {
    if (!isOrdered) {
        std::ranges::sort(cells);
    }
    const bool wasOrdered =
        !path.variables.contains({Aspect::Elements, type})
        || m_rows.table.variables[path.variable(Aspect::Elements, type)].isOrdered;
    Variable& variable =
        put(path, Aspect::Elements, type, m_rows.table.pool->internSequence(cells, type));
    variable.isOrdered = isOrdered && wasOrdered;
    return variable;
}

Variable& TableBuilder::put(Path& path, Aspect aspect, CellType type, Cell cell) {
    const auto [known, isNew] = path.variables.try_emplace({aspect, type});
    if (isNew) {
        Variable variable = path.prototype;
        variable.aspect = aspect;
        variable.type = type;
        known->second = m_rows.addVariable(variable);
    }
    m_rows.put(known->second, cell);
    return m_rows.table.variables[known->second];
}

} // namespace invar::trace
