#include "core/review/methods.h"

#include "core/checks/findings.h"
#include "core/compare/modes.h"
#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/review/limits.h"
#include "core/run/parallel.h"

#include "core/run/digest.h"
#include <QRegularExpression>

namespace invar::review {
namespace {

using compare::Comparison;
using compare::Experiment;
using compare::MethodId;
using compare::MethodPair;

/// Those that are reported whatever the comparison finds.
std::set<MethodId> chooseMethods(const Experiment& experiment, const Options& options,
                                 const Report& report) {
    const QRegularExpression pattern(options.methodPattern);
    const auto underReview = experiment.methods.methodsWhere([&](const MethodPair& pair) {
        return pair.isEdited() || checks::isChangedSource(pair)
               || (!options.methodPattern.isEmpty() && pair.id.contains(pattern));
    });
    const auto named = experiment.methods.methodsWhere([&](const MethodPair& pair) {
        return options.alsoAnalyse.contains(pair.id)
               || std::ranges::count(report.findings, pair.id, &Finding::method) > 0;
    });
    std::set<MethodId> chosen(named.begin(), named.end());
    for (const MethodId method : underReview) {
        chosen.insert(method);
        for (const Direction direction : allDirections) {
            for (const auto& [neighbour, calls] : experiment.graph.neighbours(method, direction)) {
                chosen.insert(neighbour);
            }
        }
    }
    for (const compare::TestCase& test : experiment.tests) {
        for (const Side source : allSides) {
            if (test.version != TestVersion::Both && test.counts(source)) {
                chosen.merge(experiment.targetsOf(test, source));
            }
        }
    }
    return chosen;
}

/// Fills in a comparison for each key, on all cores.
template <typename Key, typename Compare>
void compareEach(std::map<Key, Comparison>& comparisons, run::Job& job, Compare compare) {
    std::vector<std::pair<const Key, Comparison>*> entries;
    entries.reserve(comparisons.size());
    for (auto& entry : comparisons) {
        entries.push_back(&entry);
    }
    job.expect(static_cast<int>(entries.size()));
    run::parallelFor(entries.size(), [&](std::size_t index) {
        job.throwIfCancelled();
        entries[index]->second = compare(entries[index]->first);
        job.advance(1);
    });
}

std::map<MethodId, Comparison> compareMethods(const Experiment& experiment,
                                              const std::set<MethodId>& chosen, Share share,
                                              run::Job& job) {
    std::map<MethodId, Comparison> comparisons;
    for (const MethodId method : chosen) {
        comparisons.try_emplace(method);
    }
    for (const compare::TestCase& test : experiment.tests) {
        for (const MethodId method : test.isTwoSided() ? test.differing : std::set<MethodId>()) {
            comparisons.try_emplace(method);
        }
    }
    std::erase_if(comparisons, [&](const auto& entry) {
        const quint64 ofClass = run::hashText(experiment.methods[entry.first].latest().owner);
        return static_cast<int>(ofClass % share.count) != share.index;
    });
    compareEach(comparisons, job,
                [&](MethodId method) { return compare::compareMethod(experiment, method); });
    std::erase_if(comparisons, [&](const auto& entry) {
        return !chosen.contains(entry.first) && entry.second.changes[Mode::Source].empty();
    });
    return comparisons;
}

QList<Neighbour> neighboursOf(const Experiment& experiment, MethodId method, Direction direction) {
    QList<Neighbour> neighbours;
    for (const auto& [id, calls] : experiment.graph.neighbours(method, direction)) {
        const MethodPair& pair = experiment.methods[id];
        neighbours.append({pair.id, pair.latest().shortName(), pair.latest().isTest, calls});
    }
    return neighbours;
}

Method describe(const Experiment& experiment, MethodId id) {
    const MethodPair& pair = experiment.methods[id];
    Method method{.id = pair.id,
                  .oldId =
                      pair.code == CodeState::Renamed ? pair.outline[Side::Old]->id : QString(),
                  .name = pair.latest().shortName(),
                  .signature = pair.latest().shortSignature(),
                  .isTest = pair.latest().isTest,
                  .code = pair.code,
                  // A constant has no code of its own that could fail to run.
                  .wasExecuted = experiment.graph.wasExecuted(id) || !pair.latest().runs};
    for (const Side side : allSides) {
        if (pair.outline[side] != nullptr) {
            method.location[side] = pair.outline[side]->location;
        }
    }
    for (const Direction direction : allDirections) {
        method.neighbours[direction] = neighboursOf(experiment, id, direction);
    }
    return method;
}

QStringList limitsOfSamples(const Experiment& experiment, const QList<Inferred>& methods) {
    QStringList names;
    std::set<QString> types;
    for (const Inferred& each : methods) {
        const MethodPair& pair = experiment.methods[each.id];
        if (!each.hasAllTests) {
            names.insert(pair.isEdited() ? 0 : names.size(), pair.latest().shortName());
        }
        if (!each.objectsHaveAllTests) {
            types.insert(pair.latest().owner);
        }
    }
    for (const QString& type : types) {
        names.append(type.section('.', -1));
    }
    names.removeDuplicates();
    if (names.isEmpty()) {
        return {};
    }
    return {Tr::tr("So many calls were recorded that invariants and hypotheses rest on only some "
                   "of the tests in %1.")
                .arg(listSome(names))};
}

/// The method that the framework called, and that has the test's name.
QString methodOfTest(const Experiment& experiment, const compare::TestCase& test) {
    static const QRegularExpression decoration(R"(^(\w+::)+|[[(].*$)");
    const QString name = wording::testLabel(test.name.id).remove(decoration);
    for (const Side source : {Side::New, Side::Old}) {
        if (test.runs[source] == nullptr) {
            continue;
        }
        for (const MethodId method : test.runs[source]->activity.methods()) {
            if (experiment.methods[method].latest().isTest
                && experiment.methods[method].latest().name == name) {
                return experiment.methods[method].id;
            }
        }
    }
    return {};
}

} // namespace

QList<Inferred> inferMethods(const Experiment& experiment, const Options& options,
                             const Report& report, Share share, run::Job& job) {
    const auto comparisons =
        compareMethods(experiment, chooseMethods(experiment, options, report), share, job);
    std::map<QString, Comparison> objects;
    for (const auto& [id, comparison] : comparisons) {
        if (compare::showsObjectInvariants(experiment.methods[id].latest())) {
            objects.try_emplace(experiment.methods[id].latest().owner);
        }
    }
    compareEach(objects, job,
                [&](const QString& type) { return compare::compareObjects(experiment, type); });
    QList<Inferred> inferred;
    for (const auto& [id, comparison] : comparisons) {
        const MethodPair& pair = experiment.methods[id];
        const Comparison* ofObjects = compare::showsObjectInvariants(pair.latest())
                                          ? &objects.at(pair.latest().owner)
                                          : nullptr;
        Method method = describe(experiment, id);
        method.modes = compare::foldModes(pair, comparison, ofObjects);
        method.recordedCalls = comparison.recordedCalls;
        inferred.append({id, method, comparison.unchecked, comparison.hasAllTests,
                         ofObjects == nullptr || ofObjects->hasAllTests});
    }
    return inferred;
}

std::vector<MethodId> reportMethods(const Experiment& experiment, const Options& options,
                                    QList<Inferred> inferred, Report& report) {
    std::ranges::sort(inferred, {}, &Inferred::id);
    report.limits += limitsOfSamples(experiment, inferred);
    std::vector<MethodId> reported;
    for (const Inferred& each : std::as_const(inferred)) {
        if (each.unchecked > 0) {
            report.limits.append(
                Tr::tr("%1: %n possible change(s) could not be checked, because not "
                       "every call was recorded.",
                       nullptr, each.unchecked)
                    .arg(each.method.name));
        }
        report.methods.append(each.method);
        reported.push_back(each.id);
    }
    const QRegularExpression pattern(options.methodPattern);
    const auto matches = [&](const Method& method) { return method.id.contains(pattern); };
    if (!options.methodPattern.isEmpty() && std::ranges::none_of(report.methods, matches)) {
        report.limits.append(Tr::tr("No method matches “%1”.").arg(options.methodPattern));
    }
    return reported;
}

QList<Test> reportTests(const Experiment& experiment, const languages::Language& language,
                        const Sided<Build>& builds) {
    QList<Test> tests;
    for (const compare::TestCase& test : experiment.tests) {
        const Side home = test.version == TestVersion::Old ? Side::Old : Side::New;
        Test row{.id = test.name.id,
                 .version = test.version,
                 .method = methodOfTest(experiment, test),
                 .command = language.commandToRun(builds[home].workspace, test.name)};
        for (const Side source : allSides) {
            row.outcome[source] = test.outcome(source);
            if (row.outcome[source] != Outcome::Incompatible && !test.wasDisturbed[source]) {
                row.failure[source] = test.runs[source]->result.failure;
            }
        }
        tests.append(row);
    }
    return tests;
}

} // namespace invar::review
