#include "core/infer/hypothesis/names.h"

#include "core/infer/formula/notation.h"

#include <algorithm>
#include <map>

namespace invar::infer {
namespace {

/// They tell apart the kinds of value that one place held in different calls.
const QStringList& views() {
    static const QStringList all{"boolean", "integer", "char", "real", "decimal", "text", "symbol"};
    return all;
}

std::optional<Access> accessOfCall(const Syntax& call, bool isOnEntry) {
    static const QStringList aspects{"size", "type", "keys", "values", "present"};
    const QString function = call.text == "length" ? "size" : call.text;
    if (function == "chain" && call.parts.size() == 2) {
        std::optional<Access> head = accessOf(call.parts[0], isOnEntry);
        if (head) {
            head->name = "chain(" + head->name + ", " + call.parts[1].text + ')';
        }
        return head;
    }
    if (call.parts.size() != 1) {
        return std::nullopt;
    }
    if (function == "orig" || function == "post") {
        return accessOf(call.parts[0], function == "orig");
    }
    std::optional<Access> inner = accessOf(call.parts[0], isOnEntry);
    if (!inner || !(aspects.contains(function) || views().contains(function))) {
        return std::nullopt;
    }
    inner->name = function + '(' + inner->name + ')';
    return inner;
}

/// The lower, the better. Negative if the variable has no value at that moment.
int distanceInTime(const Variable& variable, bool isOnEntry) {
    if (variable.isOutcome()) {
        return 0;
    }
    if (variable.moment == Variable::Moment::Exit) {
        return isOnEntry ? -1 : 0;
    }
    // A field that no call has on exit must not stand for its own new value.
    const bool isGone = variable.moment == Variable::Moment::Entry && variable.depth > 0;
    return isGone && !isOnEntry ? -1 : 1;
}

void addVariables(const QString& name, bool isOnEntry, const SampleTable& table, Meanings& found) {
    std::map<CellType, std::map<int, VariableId>> byType;
    for (VariableId id = 0; id < std::ssize(table.variables); ++id) {
        const Variable& variable = table.variables[id];
        if (const int distance = distanceInTime(variable, isOnEntry);
            distance >= 0 && variable.name == name) {
            byType[variable.type].emplace(distance, id);
        }
    }
    for (const auto& [type, ids] : byType) {
        found.push_back(Expression::variable(ids.begin()->second, table));
    }
}

Meanings variablesNamed(const QString& name, bool isOnEntry, const SampleTable& table) {
    Meanings found;
    for (const QString& written : {name, QString(name + "[]")}) {
        for (const QString& view : views()) {
            addVariables(view + '(' + written + ')', isOnEntry, table, found);
        }
        addVariables(written, isOnEntry, table, found);
    }
    return found;
}

} // namespace

std::optional<Access> accessOf(const Syntax& syntax, bool isOnEntry) {
    using Kind = Syntax::Kind;
    if (syntax.kind == Kind::Name) {
        return Access{syntax.text, isOnEntry};
    }
    if (syntax.kind == Kind::Call) {
        return accessOfCall(syntax, isOnEntry);
    }
    const bool hasIndex = syntax.kind == Kind::Element || syntax.kind == Kind::Slice;
    if (!hasIndex && syntax.kind != Kind::Field && syntax.kind != Kind::Elements) {
        return std::nullopt;
    }
    std::optional<Access> access = accessOf(syntax.parts[0], isOnEntry);
    if (access) {
        access->name += syntax.kind == Kind::Field ? '.' + syntax.text : QString("[]");
        access->indexed = hasIndex ? &syntax : access->indexed;
    }
    return access;
}

Meanings variablesAt(const Access& access, const SampleTable& table) {
    Meanings found = variablesNamed(access.name, access.isOnEntry, table);
    const auto receiver =
        std::ranges::find(table.variables, Variable::Origin::Receiver, &Variable::origin);
    if (found.empty() && receiver != table.variables.end()) {
        const QString prefix = receiver->name.section('(', -1).section('.', 0, 0) + '.';
        const qsizetype start = access.name.lastIndexOf('(') + 1;
        found = variablesNamed(QString(access.name).insert(start, prefix), access.isOnEntry, table);
    }
    return found;
}

QStringList variableNames(const SampleTable& table, bool isAtEntry) {
    QStringList names;
    for (VariableId id = 0; id < std::ssize(table.variables); ++id) {
        const Variable& variable = table.variables[id];
        if (!isAtEntry || variable.moment != Variable::Moment::Exit) {
            names.append(textOf(Expression::variable(id, table), table, isAtEntry));
        }
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

} // namespace invar::infer
