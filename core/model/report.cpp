#include "core/model/report.h"

#include <QSet>

#include <algorithm>

namespace invar {

const Method* Report::findMethod(const QString& id) const {
    const auto found = std::ranges::find(methods, id, &Method::id);
    return found == methods.end() ? nullptr : &*found;
}

QString Report::distinctName(const Method& method) const {
    const bool isShared = std::ranges::count(methods, method.name, &Method::name) > 1;
    return isShared ? method.name + method.signature.mid(method.signature.indexOf('('))
                    : method.name;
}

const SourceFile* Report::findFile(Side side, const QString& path) const {
    const auto found = std::ranges::find_if(
        files, [&](const SourceFile& file) { return file.path[side] == path; });
    return found == files.end() || path.isEmpty() ? nullptr : &*found;
}

const Step* Report::findStep(const QString& commit) const {
    const auto found =
        std::ranges::find(steps, commit, [](const Step& step) { return step.commit.id; });
    return found == steps.end() ? nullptr : &*found;
}

bool Report::diverges(const QString& methodId) const {
    return std::ranges::any_of(findings, [&](const Finding& finding) {
        return finding.rule == Rule::Divergence && finding.method == methodId;
    });
}

QList<int> Report::consequencesOf(const Finding& finding) const {
    QList<int> indices;
    for (int index = 0; finding.rule == Rule::Divergence && index < findings.size(); ++index) {
        if (findings[index].isConsequence() && findings[index].cause == finding.method) {
            indices.append(index);
        }
    }
    return indices;
}

bool Report::behavesDifferently(const Method& method) const {
    const auto isOwnEffect = [](const Change& change) {
        return !change.isOneSided && change.point.kind != PointKind::Object;
    };
    const bool wasToldApart = std::ranges::any_of(findings, [&](const Finding& finding) {
        return finding.rule == Rule::GeneratedDivergence && finding.method == method.id;
    });
    return diverges(method.id) || wasToldApart
           || std::ranges::any_of(method.modes[Mode::Source].changes, isOwnEffect);
}

Mode Report::defaultMode() const {
    const bool sourceChanged = std::ranges::any_of(methods, [](const Method& method) {
        return !method.isTest && method.code != CodeState::Unchanged;
    });
    const bool behaviourChanged =
        std::ranges::any_of(findings, showsChangedBehaviour, &Finding::rule);
    return sourceChanged || behaviourChanged ? Mode::Source : Mode::Commit;
}

int Report::testCount() const {
    QSet<QString> ids;
    for (const Test& test : tests) {
        ids.insert(test.id);
    }
    return static_cast<int>(ids.size());
}

QList<int> Report::notableTests() const {
    QList<int> differing;
    QList<int> changed;
    for (int index = 0; index < tests.size(); ++index) {
        const Test& test = tests[index];
        const bool isSuperseded =
            test.version == TestVersion::Old && hasTest(test.id, TestVersion::New);
        if (test.outcome[Side::Old] != test.outcome[Side::New]) {
            differing.append(index);
        } else if (test.version != TestVersion::Both && !isSuperseded) {
            changed.append(index);
        }
    }
    return differing + changed;
}

const Test* Report::findTest(const QString& id) const {
    const auto versions = std::ranges::equal_range(tests, id, std::less(), &Test::id);
    return versions.empty() ? nullptr : &*std::ranges::max_element(versions, {}, &Test::version);
}

bool Report::hasTest(const QString& id, TestVersion version) const {
    const auto versions = std::ranges::equal_range(tests, id, std::less(), &Test::id);
    return std::ranges::count(versions, version, &Test::version) > 0;
}

} // namespace invar
