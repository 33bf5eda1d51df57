#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"
#include "core/trace/value_text.h"

namespace invar::checks {
namespace {

/// The types that one input had in the calls that left through one return.
struct Types {
    std::set<QString> whenTrue;
    std::set<QString> whenFalse;
    const compare::Occurrence* refusal = nullptr;

    /// A type that gives both results does not decide them, so the others could give both too.
    bool areNarrow() const {
        constexpr std::size_t fewestTypes = 3;
        return whenFalse.size() == 1 && whenTrue.size() >= fewestTypes
               && whenTrue.contains(*whenFalse.begin());
    }
};

/// Of the arguments, and of their and the receiver's fields, by name.
QList<std::pair<QString, QString>> typesOfInputs(const trace::Call& call,
                                                 const trace::Signature& signature) {
    QList<std::pair<QString, QString>> types;
    for (int slot = 0; slot < call.entry().slotCount(); ++slot) {
        const QString name = signature.slot(slot, false).name;
        const trace::Value input = call.entry().slot(slot);
        types.append({name, input.typeName()});
        input.forEachChild([&](const trace::Child& child) {
            if (child.field != nullptr) {
                types.append({name + '.' + child.field->name, child.value.typeName()});
            }
        });
    }
    types.removeIf([](const auto& entry) { return entry.second.isEmpty(); });
    return types;
}

/// By the line of the return, whether the input is an argument, and its name.
using TypesByInput = std::map<std::tuple<int, bool, QString>, Types>;

/// The tests' own stand-ins, which are no cases that the source could be asked to tell apart.
QSet<QString> typesOfTests(const compare::Correspondence& methods) {
    QSet<QString> types;
    for (const compare::MethodPair& pair : methods.methods()) {
        if (pair.latest().isTest) {
            types.insert(pair.latest().owner);
        }
    }
    return types;
}

TypesByInput typesByInput(const Subject& subject, const QSet<QString>& ignored) {
    const compare::MethodOutline& method = subject.method();
    TypesByInput all;
    for (const compare::Occurrence& occurrence : subject.samples) {
        const std::optional<trace::Value> result = resultOf(occurrence.call, method);
        if (!result || result->kind() != trace::Kind::Boolean) {
            continue;
        }
        const int line = method.exitLine(occurrence.call.line(), false);
        for (const auto& [name, type] : typesOfInputs(occurrence.call, method.signature)) {
            if (ignored.contains(type)) {
                continue;
            }
            const bool isArgument = name.section('.', 0, 0) != method.signature.receiver.name;
            Types& types = all[{line, isArgument, name}];
            (result->payload() != 0 ? types.whenTrue : types.whenFalse).insert(type);
            types.refusal = result->payload() != 0 ? types.refusal : &occurrence;
        }
    }
    return all;
}

Finding describeNarrow(const Evidence& evidence, const Subject& subject, int line,
                       const QString& input, const Types& types) {
    const QString place = Tr::tr("%1 at line %2").arg(evidence.nameOf(subject.method())).arg(line);
    const QString only = trace::showType(*types.whenFalse.begin());
    const QString& no = evidence.experiment.methods.dialect().no;
    QStringList others;
    for (const QString& type : types.whenTrue) {
        others.append(trace::showType(type));
    }
    others.removeAll(only);
    return {.rule = Rule::NarrowResult,
            .method = subject.pair->id,
            .test = types.refusal->test->name.id,
            .title = Tr::tr("%1: %3 only for %2").arg(place, only, no),
            .message = Tr::tr("%1 returned %5 only when type(%2) == %3; add tests in which it "
                              "does for %4.")
                           .arg(place, input, only, others.join(", "), no),
            .line = line,
            .witness = compare::describeCall(evidence.experiment, *types.refusal, std::nullopt)};
}

} // namespace

QList<Finding> findNarrowResults(const Evidence& evidence) {
    const QSet<QString> ignored = typesOfTests(evidence.experiment.methods);
    QList<Finding> findings;
    for (const Subject& subject : evidence.subjects) {
        std::set<int> lines;
        for (const auto& [input, types] : typesByInput(subject, ignored)) {
            const int line = std::get<int>(input);
            if (types.areNarrow() && lines.insert(line).second) {
                findings.append(
                    describeNarrow(evidence, subject, line, std::get<QString>(input), types));
            }
        }
    }
    return findings;
}

} // namespace invar::checks
