#include "core/compare/type_matching.h"

#include <algorithm>

namespace invar::compare {
namespace {

using languages::FieldOutline;
using languages::Outline;
using languages::TypeOutline;

QHash<QString, const TypeOutline*> typesByName(const Outline& outline) {
    QHash<QString, const TypeOutline*> types;
    for (const TypeOutline& type : outline.types) {
        types.insert(type.name, &type);
    }
    return types;
}

QString methodNamesOf(const TypeOutline& type, const Outline& outline) {
    QStringList names;
    for (const languages::MethodOutline& method : outline.methods) {
        if (method.owner == type.name && method.kind == languages::MethodOutline::Kind::Method) {
            names.append(method.name);
        }
    }
    names.sort();
    return names.join(' ');
}

QString membersOf(const TypeOutline& type, const Outline& outline) {
    QStringList names;
    for (const FieldOutline& field : type.fields) {
        names.append(field.name);
    }
    names.sort();
    return names.join(' ') + ';' + methodNamesOf(type, outline);
}

const FieldOutline* fieldNamed(const QString& name, const TypeOutline& type) {
    const auto found = std::ranges::find(type.fields, name, &FieldOutline::name);
    return found == type.fields.end() ? nullptr : &*found;
}

/// A wider number still compares. A list that became a set, or a box its number, does not.
bool areComparable(const FieldOutline& before, const FieldOutline& after) {
    return before.type == after.type || (before.isInteger && after.isInteger);
}

/// Fields count as renamed if as many with the same type and initialisation come as go.
void matchFieldsOf(const Sided<const TypeOutline*>& type, QHash<QString, QString>& fields) {
    const QString prefix = type[Side::New]->name + '.';
    std::map<QString, Sided<QStringList>> unmatched;
    for (const Side side : allSides) {
        for (const FieldOutline& field : type[side]->fields) {
            const FieldOutline* twin = fieldNamed(field.name, *type[opposite(side)]);
            if (twin == nullptr) {
                unmatched[field.type + ' ' + field.initialization][side].append(field.name);
            } else if (!areComparable(field, *twin)) {
                fields.insert(prefix + field.name, QString());
            }
        }
    }
    for (const auto& [sign, names] : unmatched) {
        const bool areRenamed = names[Side::Old].size() == names[Side::New].size();
        for (const QStringList& ofSide : names.values) {
            for (qsizetype i = 0; i < ofSide.size(); ++i) {
                fields.insert(prefix + ofSide[i], areRenamed ? names[Side::New][i] : QString());
            }
        }
    }
}

} // namespace

QHash<QString, QString> findRenamedTypes(const Sided<Outline>& outlines) {
    const Sided<QHash<QString, const TypeOutline*>> known{
        {typesByName(outlines[Side::Old]), typesByName(outlines[Side::New])}};
    QHash<QString, QString> renamed;
    // An anonymous class that gets a name keeps its methods, but not the fields of what it
    // captured.
    for (const auto signOf : {membersOf, methodNamesOf}) {
        std::map<QString, Sided<QStringList>> unmatched;
        const QStringList taken = renamed.keys() + renamed.values();
        for (const Side side : allSides) {
            for (const TypeOutline& type : outlines[side].types) {
                if (!known[opposite(side)].contains(type.name) && !taken.contains(type.name)) {
                    unmatched[signOf(type, outlines[side])][side].append(type.name);
                }
            }
        }
        for (const auto& [sign, names] : unmatched) {
            // A type without members, such as most exceptions, is nothing but its name.
            if (sign.size() > 1 && names[Side::Old].size() == 1 && names[Side::New].size() == 1) {
                renamed.insert(names[Side::Old].first(), names[Side::New].first());
            }
        }
    }
    return renamed;
}

void renameTypes(Outline& outline, const QHash<QString, QString>& renamed) {
    const auto rename = [&](QString& type) { type = trace::withNewTypeName(type, renamed); };
    for (TypeOutline& type : outline.types) {
        rename(type.name);
        for (FieldOutline& field : type.fields) {
            rename(field.type);
        }
    }
    for (languages::MethodOutline& method : outline.methods) {
        rename(method.owner);
        for (trace::Parameter& parameter : method.signature.parameters) {
            rename(parameter.type);
        }
    }
}

QHash<QString, QString> matchFields(const Sided<Outline>& outlines) {
    const auto oldTypes = typesByName(outlines[Side::Old]);
    QHash<QString, QString> fields;
    for (const TypeOutline& type : outlines[Side::New].types) {
        if (const TypeOutline* before = oldTypes.value(type.name)) {
            matchFieldsOf({{before, &type}}, fields);
        }
    }
    return fields;
}

} // namespace invar::compare
