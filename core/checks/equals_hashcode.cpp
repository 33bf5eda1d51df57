#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"
#include "core/trace/value_text.h"

#include <ranges>

namespace invar::checks {
namespace {

using Role = compare::MethodOutline::Role;

/// The hash codes that objects gave, by their content.
class HashCodes {
public:
    explicit HashCodes(const compare::Experiment& experiment) {
        const auto hashers = experiment.methods.methodsWhere(
            [](const compare::MethodPair& pair) { return pair.latest().role == Role::Hash; });
        for (const compare::TestCase& test : experiment.tests | std::views::filter(isCurrent)) {
            for (const compare::MethodId id : hashers) {
                for (const trace::Call& call : test.samples(Side::New, id)) {
                    add(call, experiment.methods[id].latest());
                }
            }
        }
    }

    /// Only if objects of that content always gave the same, which they do not if it depends on
    /// their identity, or if a superclass's code is one of them.
    std::optional<qint64> of(const trace::Value& object, const trace::Call& inProcessOf) const {
        const auto found = m_codes.find({inProcessOf.identity().first, object.digest()});
        const bool isKnown =
            found != m_codes.end() && found->second.size() == 1 && !object.isTruncated();
        return isKnown ? std::optional(*found->second.begin()) : std::nullopt;
    }

private:
    void add(const trace::Call& call, const compare::MethodOutline& method) {
        if (const std::optional<trace::Value> code = resultOf(call, method)) {
            // The call may have cached its result in the object.
            for (const trace::State& state : {call.entry(), call.exit()}) {
                m_codes[{call.identity().first, state.slot(0).digest()}].insert(code->payload());
            }
        }
    }

    /// Hash codes need to agree only within one process.
    std::map<std::pair<const trace::Trace*, quint64>, std::set<qint64>> m_codes;
};

/// A class's own `equals` has the last word: that of its superclass may only be a part of it.
bool isAnswerOfItsClass(const trace::Call& call, const compare::Experiment& experiment) {
    const std::vector<compare::MethodId> stack = call.stack();
    return stack.size() < 2 || experiment.methods[stack[1]].latest().role != Role::Equality
           || call.entry().slot(0).typeName() == experiment.methods[call.method()].latest().owner;
}

std::optional<Finding> findMismatch(const Evidence& evidence, const compare::Occurrence& occurrence,
                                    const HashCodes& codes) {
    const trace::Call& call = occurrence.call;
    const compare::MethodPair& pair = evidence.experiment.methods[call.method()];
    const std::optional<trace::Value> result = resultOf(call, pair.latest());
    if (!result || result->kind() != trace::Kind::Boolean || result->payload() == 0
        || !isAnswerOfItsClass(call, evidence.experiment)) {
        return std::nullopt;
    }
    const trace::Value first = call.entry().slot(0);
    const trace::Value second = call.entry().slot(1);
    const std::optional<qint64> firstCode = codes.of(first, call);
    const std::optional<qint64> secondCode = codes.of(second, call);
    if (!firstCode || !secondCode || firstCode == secondCode) {
        return std::nullopt;
    }
    return Finding{
        .rule = Rule::EqualsHashCode,
        .method = pair.id,
        .test = occurrence.test->name.id,
        .title =
            Tr::tr("%1: equal, with other hash codes").arg(trace::showType(pair.latest().owner)),
        .message = Tr::tr("%1 equals %2, but their hash codes are %3 and %4; add a test that equal "
                          "objects have equal ones.")
                       .arg(trace::show(first), trace::show(second), QString::number(*firstCode),
                            QString::number(*secondCode)),
        .witness = compare::describeCall(evidence.experiment, occurrence, std::nullopt)};
}

std::optional<Finding> findFirstMismatch(const Evidence& evidence, compare::MethodId equality,
                                         const HashCodes& codes) {
    for (const compare::TestCase& test :
         evidence.experiment.tests | std::views::filter(isCurrent)) {
        for (const trace::Call& call : test.samples(Side::New, equality)) {
            if (auto finding = findMismatch(evidence, {0, &test, Side::New, call}, codes)) {
                return finding;
            }
        }
    }
    return std::nullopt;
}

} // namespace

QList<Finding> findEqualsHashCodeMismatches(const Evidence& evidence) {
    // A finding about a class names the first of its changed methods.
    std::map<QString, QString> changedMethodOf;
    for (const Subject& subject : evidence.subjects) {
        if (subject.method().role != Role::Other) {
            changedMethodOf.try_emplace(subject.method().owner, subject.pair->id);
        }
    }
    if (changedMethodOf.empty()) {
        return {};
    }
    const HashCodes codes(evidence.experiment);
    const auto isEqualityOfThem = [&](const compare::MethodPair& pair) {
        return pair.latest().role == Role::Equality
               && changedMethodOf.contains(pair.latest().owner);
    };
    QList<Finding> findings;
    for (const compare::MethodId id : evidence.experiment.methods.methodsWhere(isEqualityOfThem)) {
        if (std::optional<Finding> finding = findFirstMismatch(evidence, id, codes)) {
            finding->method = changedMethodOf.at(evidence.experiment.methods[id].latest().owner);
            findings.append(*finding);
        }
    }
    return findings;
}

} // namespace invar::checks
