#include "core/checks/findings.h"
#include "core/compare/divergence.h"
#include "core/compare/stability.h"
#include "core/model/tr.h"
#include "core/model/wording.h"

namespace invar::checks {
namespace {

/// The likeliest cause: a changed method that diverged in the test, or else one that it ran.
QString suspectedMethod(const Evidence& evidence, const compare::TestCase& test) {
    const compare::Correspondence& methods = evidence.experiment.methods;
    QString suspect;
    for (const compare::MethodId method : methods.methodsWhere(isChangedSource)) {
        if (!compare::divergencesIn(evidence.experiment, test, method).empty()) {
            return methods[method].id;
        }
        const bool ran =
            test.activity(Side::Old, method).calls + test.activity(Side::New, method).calls > 0;
        suspect = suspect.isEmpty() && ran ? methods[method].id : suspect;
    }
    return suspect;
}

Finding describe(const Evidence& evidence, const compare::TestCase& test) {
    const Test summary{.outcome = {{test.outcome(Side::Old), test.outcome(Side::New)}}};
    const QString name = wording::shortTest(test.name.id);
    const Side failing = isBad(test.outcome(Side::New)) ? Side::New : Side::Old;
    const QString failure = test.runs[failing]->result.failure;
    const QString title =
        failing == Side::New ? Tr::tr("%1 no longer passes") : Tr::tr("%1 now passes");
    const QString label = (test.version == TestVersion::Old ? Tr::tr("%1 (as it was)") : "%1")
                              .arg(wording::testLabel(name));
    const bool passesNowhere = isBad(test.outcome(opposite(failing)));
    return {.rule = Rule::TestOutcome,
            .method = suspectedMethod(evidence, test),
            .test = test.name.id,
            .title = (passesNowhere ? Tr::tr("%1 ends otherwise") : title).arg(label),
            .message = Tr::tr("%1 %2: %3").arg(name, wording::outcomes(summary), failure)};
}

} // namespace

QList<Finding> findTestOutcomes(const Evidence& evidence) {
    // Both versions of a changed test may say the same. The later, new one then stands for both.
    QMap<std::pair<QString, Outcome>, Finding> findings;
    for (const compare::TestCase& test : evidence.experiment.tests) {
        if (compare::hasOtherOutcome(test)) {
            findings.insert({test.name.id, test.outcome(Side::New)}, describe(evidence, test));
        }
    }
    return findings.values();
}

} // namespace invar::checks
