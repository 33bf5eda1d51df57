#include "core/compare/correspondence.h"

#include "core/compare/parameter_matching.h"
#include "core/compare/similarity.h"
#include "core/compare/type_matching.h"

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
    return method.owner + '.' + method.name + parameterTypes(method);
}

QString byPlaceAndCode(const MethodOutline& method) {
    return byPlace(method) + method.code;
}

/// A lambda is renumbered when another is added before it.
QString byLambdaCode(const MethodOutline& method) {
    const bool isLambda = method.kind == MethodOutline::Kind::Lambda;
    return isLambda ? method.owner + parameterTypes(method) + method.code : QString();
}

/// The compiler orders a lambda's captured variables by their first use, and a private method's
/// callers are edited with it. Any other method whose parameters swap places behaves differently.
QString byParameterNames(const MethodOutline& method) {
    QStringList parameters;
    for (const trace::Parameter& parameter : method.signature.parameters) {
        parameters.append(parameter.name + ':' + parameter.type);
    }
    parameters.sort();
    return method.isPrivate ? method.owner + '.' + method.name + '(' + parameters.join(',')
                            : QString();
}

QString byBodyAfterRename(const MethodOutline& method) {
    const bool isMethod = method.kind == MethodOutline::Kind::Method;
    return isMethod ? method.owner + parameterTypes(method) + method.body : QString();
}

QString byBodyAfterMove(const MethodOutline& method) {
    const bool isMethod = method.kind == MethodOutline::Kind::Method;
    return isMethod ? method.name + parameterTypes(method) + method.body : QString();
}

/// A parameter got a wider or narrower type.
QString byNamesAlone(const MethodOutline& method) {
    QStringList names{method.owner, method.name};
    for (const trace::Parameter& parameter : method.signature.parameters) {
        names.append(parameter.name);
    }
    return method.kind == MethodOutline::Kind::Lambda ? QString() : names.join(' ');
}

/// In a language without overloads, a function keeps its key whatever its parameters.
QString byKey(const MethodOutline& method) {
    return method.kind == MethodOutline::Kind::Lambda ? QString() : method.key;
}

/// The surest first.
constexpr std::array likenesses{Likeness{byPlaceAndCode, false},  Likeness{byLambdaCode, true},
                                Likeness{byPlace, false},         Likeness{byKey, true},
                                Likeness{byParameterNames, true}, Likeness{byBodyAfterRename, true},
                                Likeness{byBodyAfterMove, true},  Likeness{byNamesAlone, true}};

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

/// A method that was both renamed and edited.
void matchBySteps(Unmatched& unmatched, std::vector<MethodPair>& pairs) {
    Sided<std::vector<Parts>> steps;
    for (const Side side : allSides) {
        for (const MethodOutline* method : unmatched[side]) {
            const bool isMethod = method->kind == MethodOutline::Kind::Method;
            steps[side].push_back(
                {method->owner + parameterTypes(*method) + method->signature.resultType,
                 isMethod ? method->steps : QStringList()});
        }
    }
    for (const Sided<std::size_t>& match : matchSimilar(steps)) {
        MethodPair& pair = pairs.emplace_back(MethodPair{.code = CodeState::Renamed});
        for (const Side side : allSides) {
            pair.outline[side] = std::exchange(unmatched[side][match[side]], nullptr);
        }
    }
    for (const Side side : allSides) {
        std::erase(unmatched[side], nullptr);
    }
}

/// A function that returned something and now returns nothing has another result.
void shareResults(Sided<languages::Outline>& outlines) {
    QHash<QString, QString> results;
    for (const MethodOutline& method : outlines[Side::Old].methods) {
        results.insert(method.key, method.signature.resultType);
    }
    for (MethodOutline& method : outlines[Side::New].methods) {
        if (method.signature.resultType.isEmpty()) {
            method.signature.resultType = results.value(method.key);
        }
    }
}

} // namespace

bool MethodPair::hasOtherConstants() const {
    return code == CodeState::Unchanged
           && outline[Side::Old]->constants != outline[Side::New]->constants;
}

Correspondence::Correspondence(Sided<languages::Outline> outlines, trace::Dialect dialect)
    : m_outlines(std::move(outlines)), m_dialect(std::move(dialect)) {
    if (m_dialect.isDynamic) {
        shareResults(m_outlines);
    }
    m_types = findRenamedTypes(m_outlines);
    renameTypes(m_outlines[Side::Old], m_types);
    m_oneSidedTypes = findOneSidedTypes(m_outlines);
    m_fields = matchFields(m_outlines);
    matchMethods();
    nameMethods();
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
    trace::Vocabulary vocabulary{.types = m_types,
                                 .fields = m_fields,
                                 .oneSidedTypes = m_oneSidedTypes,
                                 .dialect = m_dialect};
    for (const MethodId method : methodsWhere(&MethodPair::isEdited)) {
        vocabulary.covered.insert(method);
    }
    // Where both commits use one key for different methods, the source's own meaning wins.
    for (const Side side : {opposite(source), source}) {
        for (MethodId method = 0; method < std::ssize(m_methods); ++method) {
            if (const MethodOutline* outline = m_methods[method].outline[side]) {
                vocabulary.methods.insert(outline->key, method);
            }
        }
    }
    for (MethodId method = 0; source == Side::Old && method < std::ssize(m_methods); ++method) {
        if (const auto order = oldSlotsOf(m_methods[method]); !order.empty()) {
            vocabulary.slotOrders.insert(method, order);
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
    matchBySteps(unmatched, m_methods);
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

} // namespace invar::compare
