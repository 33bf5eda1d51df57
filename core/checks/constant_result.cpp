#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"

namespace invar::checks {
namespace {

/// The boolean results of some calls.
struct Results {
    std::set<bool> values;
    const compare::Occurrence* example = nullptr;

    void add(bool value, const compare::Occurrence& occurrence) {
        values.insert(value);
        example = example == nullptr ? &occurrence : example;
    }
};

/// By the line of the return, and for the whole method under zero.
std::map<int, Results> booleanResultsOf(const Subject& subject) {
    std::map<int, Results> results;
    for (const compare::Occurrence& occurrence : subject.samples) {
        const std::optional<trace::Value> result = resultOf(occurrence.call, subject.method());
        if (result && result->kind() == trace::Kind::Boolean) {
            results[0].add(result->payload() != 0, occurrence);
            results[subject.method().exitLine(occurrence.call.line(), false)].add(
                result->payload() != 0, occurrence);
        }
    }
    return results;
}

Finding describeConstant(const Evidence& evidence, const Subject& subject, const Results& results,
                         int line) {
    const QString name = evidence.nameOf(subject.method());
    const bool value = *results.values.begin();
    const QString& seen = evidence.experiment.methods.dialect().wordFor(value);
    const QString& wanted = evidence.experiment.methods.dialect().wordFor(!value);
    const QString place = line == 0 ? name : Tr::tr("%1 at line %2").arg(name).arg(line);
    return {.rule = Rule::ConstantResult,
            .method = subject.pair->id,
            .test = results.example->test->name.id,
            .title = Tr::tr("%1: always %2").arg(place, seen),
            .message = Tr::tr("%1 returned %2 in every test; add one in which it returns %3.")
                           .arg(place, seen, wanted),
            .line = line,
            .witness = compare::describeCall(evidence.experiment, *results.example, std::nullopt)};
}

} // namespace

QList<Finding> findConstantResults(const Evidence& evidence) {
    QList<Finding> findings;
    for (const Subject& subject : evidence.subjects) {
        std::map<int, Results> results = booleanResultsOf(subject);
        if (results[0].values.size() == 1) {
            findings.append(describeConstant(evidence, subject, results[0], 0));
            continue;
        }
        for (const languages::ExitStatement& exit : subject.method().exits) {
            if (!exit.throws && !exit.isLiteral && results[exit.line].values.size() == 1) {
                findings.append(describeConstant(evidence, subject, results[exit.line], exit.line));
                results.erase(exit.line);
            }
        }
    }
    return findings;
}

} // namespace invar::checks
