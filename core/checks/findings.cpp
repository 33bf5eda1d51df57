#include "core/checks/findings.h"

#include "core/checks/documentation/exceptions.h"
#include "core/checks/ranking.h"
#include "core/checks/refactorings/suggestions.h"
#include "core/model/tr.h"
#include "core/trace/value_text.h"

namespace invar::checks {
namespace {

QSet<QString> sharedNamesIn(const compare::Experiment& experiment,
                            const std::vector<Subject>& subjects) {
    std::set<compare::MethodId> candidates;
    for (const Subject& subject : subjects) {
        candidates.insert(subject.id);
    }
    for (const compare::TestCase& test : experiment.tests) {
        candidates.insert(test.differing.begin(), test.differing.end());
    }
    QSet<QString> seen;
    QSet<QString> shared;
    for (const compare::MethodId id : candidates) {
        const QString name = experiment.methods[id].latest().shortName();
        (seen.contains(name) ? shared : seen).insert(name);
    }
    return shared;
}

} // namespace

bool Evidence::isNamed(const compare::MethodPair& pair) const {
    return !methodPattern.pattern().isEmpty() && pair.id.contains(methodPattern);
}

bool Evidence::isUnderReview(const compare::MethodPair& pair) const {
    return pair.code == CodeState::Modified || pair.code == CodeState::Added || isNamed(pair);
}

QString Evidence::nameOf(const compare::MethodOutline& method) const {
    const QString name = method.shortName();
    const QString parameters = method.shortSignature().mid(method.name.size());
    return sharedNames.contains(name) ? name + parameters : name;
}

Evidence gatherEvidence(const compare::Experiment& experiment, const QString& methodPattern) {
    std::vector<Subject> subjects = findSubjects(experiment);
    const QSet<QString> sharedNames = sharedNamesIn(experiment, subjects);
    return {experiment,
            experiment.graph.distancesFrom(experiment.methods.methodsWhere(isChangedSource)),
            std::move(subjects), sharedNames, QRegularExpression(methodPattern)};
}

QList<Finding> applyRules(const Evidence& evidence) {
    static constexpr std::array rules{
        findDivergences,     findTestOutcomes,     findEqualsHashCodeMismatches,
        findNewNullReturns,  findNeverExecuted,    findUnreachedExits,
        findConstantResults, findNarrowResults,    findNeverNull,
        findSingleInputs,    findSingleInputExits, documentation::findUndocumentedExceptions};
    QList<Finding> findings;
    for (const auto rule : rules) {
        findings += rule(evidence);
    }
    return ranked(findings, evidence) + suggestRefactorings(evidence);
}

QString showCall(const compare::MethodOutline& method, const trace::Call& call) {
    constexpr qsizetype longestArgument = 48;
    QStringList arguments;
    for (int slot = 1; slot < call.entry().slotCount(); ++slot) {
        const QString full = trace::show(call.entry().slot(slot));
        arguments.append(full.size() <= longestArgument ? full
                                                        : trace::show(call.entry().slot(slot), 0));
    }
    const QString text = method.shortName() + '(' + arguments.join(", ") + ')';
    const trace::Value receiver = call.entry().slot(0);
    const QString state = trace::show(receiver);
    const bool tellsMore = receiver.childCount() > 0 && state.size() <= longestArgument;
    return tellsMore ? Tr::tr("%1 on %2").arg(text, state) : text;
}

bool isChangedSource(const compare::MethodPair& pair) {
    return !pair.latest().isTest && (pair.isEdited() || pair.hasOtherConstants());
}

} // namespace invar::checks
