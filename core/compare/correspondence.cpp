#include "core/compare/correspondence.h"

#include <QSet>

#include <algorithm>

namespace invar::compare {
namespace {

using Unmatched = Sided<std::vector<const MethodOutline*>>;

/// One way to recognise a method in the other commit.
struct Likeness {
    /// Equal for methods that match. Empty for a method that this way does not apply to.
    QString (*signOf)(const MethodOutline&);
    /// A guess is made only if no other method has the same sign.
    bool isGuess;
};

QString parameterTypes(const MethodOutline& method) {
    QStringList types;
    for (const trace::Parameter& parameter : method.signature.parameters) {
        types.append(parameter.type);
    }
    return '(' + types.join(',') + ')';
}

QString byPlace(const MethodOutline& method) {
    return method.key + parameterTypes(method);
}

QString byPlaceAndCode(const MethodOutline& method) {
    return byPlace(method) + method.code;
}

/// A lambda is renumbered when another is added before it.
QString byLambdaCode(const MethodOutline& method) {
    const bool isLambda = method.kind == MethodOutline::Kind::Lambda;
    return isLambda ? method.owner + parameterTypes(method) + method.code : QString();
}

QString byBodyAfterRename(const MethodOutline& method) {
    const bool isMethod = method.kind == MethodOutline::Kind::Method;
    return isMethod ? method.owner + parameterTypes(method) + method.body : QString();
}

QString byBodyAfterMove(const MethodOutline& method) {
    const bool isMethod = method.kind == MethodOutline::Kind::Method;
    return isMethod ? method.name + parameterTypes(method) + method.body : QString();
}

/// The surest first.
constexpr std::array likenesses{Likeness{byPlaceAndCode, false}, Likeness{byLambdaCode, true},
                                Likeness{byPlace, false}, Likeness{byBodyAfterRename, true},
                                Likeness{byBodyAfterMove, true}};

CodeState stateOf(const MethodOutline& before, const MethodOutline& after) {
    if (before.key != after.key && before.kind != MethodOutline::Kind::Lambda) {
        return CodeState::Renamed;
    }
    return before.code == after.code ? CodeState::Unchanged : CodeState::Modified;
}

void matchBy(const Likeness& likeness, Unmatched& unmatched, std::vector<MethodPair>& pairs) {
    std::map<QString, Unmatched> groups;
    for (const Side side : allSides) {
        for (const MethodOutline* method : std::exchange(unmatched[side], {})) {
            groups[likeness.signOf(*method)][side].push_back(method);
        }
    }
    for (const auto& [sign, group] : groups) {
        const bool isAmbiguous = group[Side::Old].size() > 1 || group[Side::New].size() > 1;
        const bool matches = !sign.isEmpty() && !(likeness.isGuess && isAmbiguous);
        const auto count =
            matches ? std::min(std::ssize(group[Side::Old]), std::ssize(group[Side::New])) : 0;
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            const Sided<const MethodOutline*> both{{group[Side::Old][i], group[Side::New][i]}};
            pairs.push_back({both, stateOf(*both[Side::Old], *both[Side::New])});
        }
        for (const Side side : allSides) {
            unmatched[side].insert(unmatched[side].end(), group[side].begin() + count,
                                   group[side].end());
        }
    }
}

QList<trace::Parameter> fieldsMissingFrom(const languages::TypeOutline& other,
                                          const languages::TypeOutline& type) {
    QList<trace::Parameter> fields = type.fields;
    fields.removeIf([&](const trace::Parameter& field) {
        return std::ranges::any_of(other.fields, [&](const trace::Parameter& candidate) {
            return candidate.name == field.name;
        });
    });
    return fields;
}

} // namespace

bool MethodPair::hasOtherConstants() const {
    return code == CodeState::Unchanged
           && outline[Side::Old]->constants != outline[Side::New]->constants;
}

Correspondence::Correspondence(Sided<languages::Outline> outlines)
    : m_outlines(std::move(outlines)) {
    matchMethods();
    nameMethods();
    QHash<QString, const languages::TypeOutline*> oldTypes;
    for (const languages::TypeOutline& type : m_outlines[Side::Old].types) {
        oldTypes.insert(type.name, &type);
    }
    for (const languages::TypeOutline& type : m_outlines[Side::New].types) {
        if (const auto* oldType = oldTypes.value(type.name)) {
            matchFields(*oldType, type);
        }
    }
}

std::vector<MethodId>
Correspondence::methodsWhere(const std::function<bool(const MethodPair&)>& test) const {
    std::vector<MethodId> found;
    for (MethodId method = 0; method < std::ssize(m_methods); ++method) {
        if (test(m_methods[method])) {
            found.push_back(method);
        }
    }
    return found;
}

trace::Vocabulary Correspondence::vocabulary(Side source) const {
    trace::Vocabulary vocabulary{.fields = m_fields};
    // Where both commits use one key for different methods, the source's own meaning wins.
    for (const Side side : {opposite(source), source}) {
        for (MethodId method = 0; method < std::ssize(m_methods); ++method) {
            if (const MethodOutline* outline = m_methods[method].outline[side]) {
                vocabulary.methods.insert(outline->key, method);
            }
        }
    }
    return vocabulary;
}

QStringList Correspondence::oneSidedFields() const {
    QStringList fields = m_fields.keys(QString());
    fields.sort();
    return fields;
}

void Correspondence::matchMethods() {
    Unmatched unmatched;
    for (const Side side : allSides) {
        for (const MethodOutline& method : m_outlines[side].methods) {
            unmatched[side].push_back(&method);
        }
    }
    for (const Likeness& likeness : likenesses) {
        matchBy(likeness, unmatched, m_methods);
    }
    for (const MethodOutline* method : unmatched[Side::New]) {
        m_methods.push_back({{{nullptr, method}}, CodeState::Added});
    }
    for (const MethodOutline* method : unmatched[Side::Old]) {
        m_methods.push_back({{{method, nullptr}}, CodeState::Removed});
    }
    std::ranges::stable_sort(m_methods, {}, [](const MethodPair& pair) {
        const Location& location = pair.latest().location;
        return std::tuple(pair.code == CodeState::Removed, location.file, location.line);
    });
}

/// A removed anonymous class may have had the number that another has now.
void Correspondence::nameMethods() {
    QSet<QString> taken;
    for (MethodPair& pair : m_methods) {
        pair.id = pair.latest().id;
        while (taken.contains(pair.id)) {
            pair.id += '\'';
        }
        taken.insert(pair.id);
    }
}

/// A field counts as renamed if it is the only one of its type to go, and one of that type comes.
void Correspondence::matchFields(const languages::TypeOutline& oldType,
                                 const languages::TypeOutline& newType) {
    std::map<QString, Sided<QStringList>> byType;
    for (const trace::Parameter& field : fieldsMissingFrom(newType, oldType)) {
        byType[field.type][Side::Old].append(field.name);
    }
    for (const trace::Parameter& field : fieldsMissingFrom(oldType, newType)) {
        byType[field.type][Side::New].append(field.name);
    }
    for (const auto& [type, names] : byType) {
        const bool isRename = names[Side::Old].size() == 1 && names[Side::New].size() == 1;
        for (const QString& name : names[Side::Old] + names[Side::New]) {
            m_fields.insert(newType.name + '.' + name,
                            isRename ? names[Side::New].first() : QString());
        }
    }
}

} // namespace invar::compare
