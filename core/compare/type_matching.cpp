#include "core/compare/type_matching.h"

#include "core/compare/similarity.h"

#include <QRegularExpression>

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

/// A type that the other commit lacks.
struct Loner {
    QString name;
    QStringList fields;
    QStringList methods;
};

std::vector<Loner> lonersOf(const Outline& outline, const Outline& other) {
    const auto known = typesByName(other);
    std::map<QString, Loner> loners;
    for (const TypeOutline& type : outline.types) {
        if (!known.contains(type.name)) {
            Loner& loner = loners[type.name] = {type.name};
            std::ranges::transform(type.fields, std::back_inserter(loner.fields),
                                   &FieldOutline::name);
        }
    }
    for (const languages::MethodOutline& method : outline.methods) {
        if (loners.contains(method.owner)
            && method.kind == languages::MethodOutline::Kind::Method) {
            loners[method.owner].methods.append(method.name);
        }
    }
    std::vector<Loner> found;
    for (auto& [name, loner] : loners) {
        loner.fields.sort();
        loner.methods.sort();
        found.push_back(std::move(loner));
    }
    return found;
}

/// A type without members, such as most exceptions, is nothing but its name.
QString byMembers(const Loner& type) {
    return (type.fields + type.methods).join(' ');
}

QString bySimpleName(const Loner& type) {
    return type.name.section('.', -1).section('$', -1).remove(QRegularExpression(R"(^\d+)"));
}

/// An anonymous class that gets a name keeps its methods, but not the fields of what it captured.
QString byMethods(const Loner& type) {
    return type.methods.join(' ');
}

void matchUnique(QString (*signOf)(const Loner&), Sided<std::vector<Loner>>& loners,
                 QHash<QString, QString>& renamed) {
    std::map<QString, Sided<QStringList>> groups;
    for (const Side side : allSides) {
        for (const Loner& type : loners[side]) {
            groups[signOf(type)][side].append(type.name);
        }
    }
    for (const auto& [sign, names] : groups) {
        if (sign.isEmpty() || names[Side::Old].size() != 1 || names[Side::New].size() != 1) {
            continue;
        }
        renamed.insert(names[Side::Old].first(), names[Side::New].first());
        for (const Side side : allSides) {
            loners[side].erase(std::ranges::find(loners[side], names[side].first(), &Loner::name));
        }
    }
}

const FieldOutline* fieldNamed(const QString& name, const TypeOutline& type) {
    const auto found = std::ranges::find(type.fields, name, &FieldOutline::name);
    return found == type.fields.end() ? nullptr : &*found;
}

/// A wider number still compares. A list that became a set, or a box its number, does not.
/// Nor does a static field that one commit fills at once, and the other when it is needed.
bool areComparable(const FieldOutline& before, const FieldOutline& after) {
    if (before.isStatic != after.isStatic
        || (before.isStatic && before.initialization != after.initialization)) {
        return false;
    }
    return before.type == after.type || (before.isInteger && after.isInteger);
}

/// Fields with the same type and initialisation count as renamed if as many come as go.
void matchRenamedFields(const QString& prefix, const Sided<QStringList>& names,
                        QHash<QString, QString>& fields) {
    const bool areRenamed = names[Side::Old].size() == names[Side::New].size();
    for (const QStringList& ofSide : names.values) {
        for (qsizetype i = 0; i < ofSide.size(); ++i) {
            fields.insert(prefix + ofSide[i], areRenamed ? names[Side::New][i] : QString());
        }
    }
}

void matchFieldsOf(const Sided<const TypeOutline*>& type, QHash<QString, QString>& fields) {
    const QString prefix = type[Side::New]->name + '.';
    std::map<QString, Sided<QStringList>> unmatched;
    for (const Side side : allSides) {
        for (const FieldOutline& field : type[side]->fields) {
            const FieldOutline* twin = fieldNamed(field.name, *type[opposite(side)]);
            if (twin == nullptr) {
                unmatched[field.type + (field.isStatic ? '.' : ' ') + field.initialization][side]
                    .append(field.name);
            } else if (!areComparable(field, *twin)) {
                fields.insert(prefix + field.name, QString());
            }
        }
    }
    for (const auto& [sign, names] : unmatched) {
        matchRenamedFields(prefix, names, fields);
    }
}

} // namespace

QHash<QString, QString> findRenamedTypes(const Sided<Outline>& outlines) {
    Sided<std::vector<Loner>> loners;
    for (const Side side : allSides) {
        loners[side] = lonersOf(outlines[side], outlines[opposite(side)]);
    }
    QHash<QString, QString> renamed;
    for (const auto signOf : {byMembers, bySimpleName, byMethods}) {
        matchUnique(signOf, loners, renamed);
    }
    Sided<std::vector<Parts>> members;
    for (const Side side : allSides) {
        for (const Loner& type : loners[side]) {
            members[side].push_back({{}, type.fields + type.methods});
        }
    }
    for (const Sided<std::size_t>& pair : matchSimilar(members)) {
        renamed.insert(loners[Side::Old][pair[Side::Old]].name,
                       loners[Side::New][pair[Side::New]].name);
    }
    return renamed;
}

QSet<QString> findOneSidedTypes(const Sided<Outline>& outlines) {
    QSet<QString> names;
    for (const Side side : allSides) {
        for (const Loner& type : lonersOf(outlines[side], outlines[opposite(side)])) {
            names.insert(type.name);
        }
    }
    return names;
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
