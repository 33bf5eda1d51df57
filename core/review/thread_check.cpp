#include "core/review/thread_check.h"

#include "core/checks/ranking.h"
#include "core/checks/threads/thread_safety.h"
#include "core/languages/java/tools.h"
#include "core/model/tr.h"
#include "core/run/parallel.h"

namespace invar::review {
namespace {

/// A renamed class has another name on the old side.
QStringList unitsToRead(const checks::Evidence& evidence) {
    QStringList units;
    for (const languages::TypeOutline* type : checks::threads::classesToJudge(evidence)) {
        units.append(type->name.section('$', 0, 0));
    }
    for (const compare::MethodPair& pair : evidence.experiment.methods.methods()) {
        if (pair.code == CodeState::Renamed && units.contains(pair.latest().unit)) {
            units.append(pair.outline[Side::Old]->unit);
        }
    }
    units.removeDuplicates();
    return units;
}

} // namespace

void checkThreadSafety(const checks::Evidence& evidence, const Sided<Build>& builds, Report& report,
                       run::Job& job) {
    const QStringList units = unitsToRead(evidence);
    if (units.isEmpty()) {
        return;
    }
    Sided<java::Bytecode> bytecode;
    try {
        run::forBothSides([&](Side side) {
            if (builds[side].exists()) {
                bytecode[side] =
                    java::readBytecode(builds[side].workspace, units, job, java::Ancestors::With);
            }
        });
    } catch (const Failure& failure) {
        report.limits.append(
            Tr::tr("Thread safety was not estimated. %1").arg(failure.problem().cause));
        return;
    }
    checks::addLaterFindings(checks::threads::findThreadSafetyChanges(evidence, bytecode),
                             report.findings);
}

} // namespace invar::review
