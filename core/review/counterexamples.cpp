#include "core/review/counterexamples.h"

#include "core/review/replay.h"

namespace invar::review {

QString keyOfInvariant(PointKind point, int line, const QString& text) {
    return QString("%1 %2 %3").arg(nameOf(point)).arg(line).arg(text);
}

QMultiMap<QString, Invariant*> invariantsOnNewSource(Method& method) {
    QMultiMap<QString, Invariant*> all;
    for (const Mode mode : allModes) {
        for (const Side side : allSides) {
            if (sourceOf(mode, side) != Side::New) {
                continue;
            }
            for (Invariant& each : method.modes[mode].invariants[side]) {
                all.insert(keyOfInvariant(each.point.kind, each.point.line[side], each.text),
                           &each);
            }
        }
    }
    return all;
}

QJsonObject findCounterexamples(const generate::Setting& setting, const generate::Subject& subject,
                                const QList<languages::Trial>& trials,
                                const QList<Method>& reported, const run::Job& job) {
    QJsonObject found;
    std::optional<Replay> replay;
    for (const compare::MethodId id :
         trials.isEmpty() ? std::vector<compare::MethodId>() : subject.methods) {
        const auto known = std::ranges::find(reported, setting.methods[id].id, &Method::id);
        Method method = known == reported.end() ? Method() : *known;
        const QMultiMap<QString, Invariant*> invariants = invariantsOnNewSource(method);
        QJsonObject ofMethod;
        for (const QString& key : invariants.uniqueKeys()) {
            if (!replay) {
                replay.emplace(setting, subject, trials, job);
            }
            Point point = invariants.value(key)->point;
            point.line[Side::New] += std::exchange(point.line[Side::Old], 0);
            if (const auto call = replay->refute(id, invariants.value(key)->text, point)) {
                ofMethod[key] = call->text;
            }
        }
        found[method.id] = ofMethod;
    }
    return found;
}

void markCounterexamples(const QJsonObject& byInvariant, Method& method) {
    if (byInvariant.isEmpty()) {
        return;
    }
    QMultiMap<QString, Invariant*> invariants = invariantsOnNewSource(method);
    for (const auto& [key, invariant] : invariants.asKeyValueRange()) {
        invariant->counterexample = byInvariant[key].toString();
    }
}

} // namespace invar::review
