#include "core/generate/catalogue.h"

#include <algorithm>

namespace invar::generate {
namespace {

QString keyOf(const Operation& operation) {
    return operation.id + ' ' + operation.result + ' ' + nameOf(operation.kind);
}

void keepCommon(const Surface& before, Surface& after) {
    QSet<QString> operations;
    for (const Operation& operation : before.operations) {
        operations.insert(keyOf(operation));
    }
    after.operations.removeIf(
        [&](const Operation& each) { return !operations.contains(keyOf(each)); });
    for (Type& type : after.types) {
        const auto twin = std::ranges::find(before.types, type.name, &Type::name);
        type.constants.removeIf([&](const Term& constant) {
            return twin == before.types.end() || !twin->constants.contains(constant);
        });
    }
    after.guards += before.guards;
    after.mentioned += before.mentioned;
    after.decidingNames += before.decidingNames;
    after.editedTypes += before.editedTypes;
}

bool isWritten(const Type& type) {
    return type.form != Term::Kind::Null;
}

} // namespace

Catalogue::Catalogue(const Surface& before, Surface after) : m_surface(std::move(after)) {
    keepCommon(before, m_surface);
    for (const Type& type : std::as_const(m_surface.types)) {
        m_types.insert(type.name, &type);
    }
    for (const Operation& operation : std::as_const(m_surface.operations)) {
        m_operations.insert(operation.id, &operation);
    }
    findEfforts();
}

const Type& Catalogue::type(const QString& name) const {
    static const Type unknown;
    return *m_types.value(name, &unknown);
}

bool Catalogue::isA(const QString& name, const QString& supertype) const {
    return type(name).supertypes.contains(supertype);
}

bool Catalogue::isVague(const QString& name) const {
    const auto covers = [&](Term::Kind form) {
        return std::ranges::any_of(m_surface.types, [&](const Type& each) {
            return each.form == form && each.supertypes.contains(name);
        });
    };
    return type(name).form == Term::Kind::Null && covers(Term::Kind::Text)
           && covers(Term::Kind::Integer);
}

const Catalogue::Ways& Catalogue::waysTo(const QString& name) {
    const auto [known, isNew] = m_ways.try_emplace(name);
    Ways& ways = known->second;
    if (!isNew) {
        return ways;
    }
    for (const Type& each : std::as_const(m_surface.types)) {
        if (each.supertypes.contains(name)) {
            ways.constants += each.constants;
            ways.written +=
                isWritten(each) && (each.form != Term::Kind::StandIn || each.name == name)
                    ? QList{&each}
                    : QList<const Type*>();
        }
    }
    for (const Operation& operation : std::as_const(m_surface.operations)) {
        // What a collection of the platform gives is no new object.
        const bool onlyPassesOn = operation.isPlatform && operation.kind == Operation::Kind::Method;
        if (!onlyPassesOn && isA(operation.result, name)) {
            ways.calls.append(&operation);
        }
    }
    return ways;
}

const Catalogue::Operations& Catalogue::methodsOf(const QString& name) {
    const auto [known, isNew] = m_methods.try_emplace(name);
    if (!isNew) {
        return known->second;
    }
    for (const Operation& operation : std::as_const(m_surface.operations)) {
        if (operation.kind == Operation::Kind::Method && isA(name, operation.owner)) {
            known->second.append(&operation);
        }
    }
    return known->second;
}

void Catalogue::findEfforts() {
    QHash<QString, int> ofTypes;
    const auto reach = [&](const QString& name, int effort) {
        for (const QString& supertype : type(name).supertypes) {
            ofTypes[supertype] = std::min(ofTypes.value(supertype, impossible), effort);
        }
    };
    for (const Type& each : std::as_const(m_surface.types)) {
        reach(each.name, isWritten(each) || !each.constants.isEmpty() ? 0 : impossible);
    }
    for (int effort = 0; effort < impossible; ++effort) {
        const auto isAtHand = [&](const Slot& slot) {
            return ofTypes.value(slot.type, impossible) <= effort;
        };
        for (const Operation& operation : std::as_const(m_surface.operations)) {
            if (!m_efforts.contains(&operation)
                && std::ranges::all_of(operation.inputs, isAtHand)) {
                m_efforts.insert(&operation, effort);
                reach(operation.result, effort + 1);
            }
        }
    }
}

} // namespace invar::generate
