#include "core/review/suite/selecting.h"

#include "core/model/tr.h"
#include "core/run/files.h"
#include "core/run/parallel.h"
#include "core/suite/selection.h"

namespace invar::review {
namespace {

languages::Structure structureOf(const Build& build, const languages::Language& language,
                                 const run::Cache& cache, run::Job& job) {
    if (!build.exists()) {
        return {.tests = QList<languages::DeclaredTest>()};
    }
    const QString name = "/structure.json";
    const QString folder = cache.obtain("structures", build.key, job, [&](const QString& empty) {
        language.writeStructure(build.workspace, empty + name, job);
    });
    return languages::Structure::fromJson(run::readJson(folder + name).object());
}

/// Those in classes that the build runs, or in the classes within those.
QList<trace::TestName> inSuite(const QList<languages::DeclaredTest>& tests, const Build& build,
                               const languages::Language& language) {
    QHash<QString, QString> units;
    for (const languages::TestUnit& unit :
         build.exists() ? language.unitsOf(build.workspace) : QList<languages::TestUnit>()) {
        units.insert(unit.owner, unit.name);
    }
    QList<trace::TestName> names;
    for (const languages::DeclaredTest& test : tests) {
        const QString unit = units.value(test.owner, units.value(test.owner.section('$', 0, 0)));
        if (!unit.isEmpty()) {
            names.append({test.id, unit});
        }
    }
    return names;
}

void loadNewTests(const RunStore& runs, suite::Revision& revision) {
    languages::RunRequest request = runs.requestFor(Side::New, Side::New);
    request.purpose = languages::Purpose::Names;
    request.perturbation = languages::Perturbation::Unobserved;
    const trace::RunResult loaded =
        trace::StoredRun::read(runs.folderOf(Side::New, request)).result;
    for (const trace::TestResult& test : loaded.tests) {
        revision.listed[Side::New].append(test.name);
    }
    for (const auto& [unit, problem] : loaded.brokenUnits.asKeyValueRange()) {
        if (!revision.recording.brokenUnits.contains(unit)) {
            revision.brokenUnits.append(unit);
            revision.doubt =
                loaded.tests.isEmpty()
                    ? Tr::tr("The new commit cannot load its tests: %1").arg(problem.cause)
                    : revision.doubt;
        }
    }
}

void listTests(const Sided<Build>& builds, const RunStore& runs, suite::Revision& revision) {
    for (const Side side : allSides) {
        if (const auto& declared = revision.code[side]->structure().tests) {
            revision.listed[side] = inSuite(*declared, builds[side], revision.language);
        } else if (side == Side::New) {
            loadNewTests(runs, revision);
        } else {
            for (const auto& [id, test] : revision.recording.tests) {
                revision.listed[side].append(test.result.name);
            }
        }
    }
}

void append(const TestSelection& part, TestSelection& whole) {
    whole.chosen += part.chosen;
    whole.leftOut += part.leftOut;
    whole.limits += part.limits;
    whole.classLevel += part.classLevel;
}

} // namespace

TestSelection selectTests(const Review& review, run::Job& job) {
    const run::Cache cache(review.options().cacheFolder);
    TestSelection selection;
    selection.limits = limitsOfLanguages(review.languages());
    for (const languages::Language* language : review.languages().chosen) {
        const Builds builds = review.build(*language, review.sourceOnly().sides, cache, job);
        const RunStore runs(*language, builds.sides, cache, review.options(), job);
        append(selectTests(*language, builds.sides, review.sourceOnly().files, runs, cache, job),
               selection);
    }
    std::ranges::sort(selection.chosen, {}, &ChosenTest::id);
    cache.trim(cache.limit());
    return selection;
}

TestSelection selectTests(const languages::Language& language, const Sided<Build>& builds,
                          const QList<SourceFile>& files, const RunStore& runs,
                          const run::Cache& cache, run::Job& job) {
    job.beginStage(Tr::tr("Selecting the tests that the change can affect"));
    Sided<std::unique_ptr<suite::CodeBase>> code;
    run::forBothSides([&](Side side) {
        code[side] =
            std::make_unique<suite::CodeBase>(structureOf(builds[side], language, cache, job));
    });
    trace::Recording recording;
    if (builds[Side::Old].exists()) {
        job.beginStage(Tr::tr("Recording the old suite"));
        recording = runs.load(Side::Old, runs.requestFor(Side::Old, Side::Old),
                              code[Side::Old]->vocabulary(language.dialect()));
    }
    suite::Revision revision{
        language, {{code[Side::Old].get(), code[Side::New].get()}}, recording, files};
    if (builds[Side::Old].dependencies != builds[Side::New].dependencies) {
        revision.doubt = Tr::tr("The two commits have other libraries.");
    }
    listTests(builds, runs, revision);
    TestSelection selection = suite::selectTests(revision);
    selection.limits = recording.limits;
    return selection;
}

} // namespace invar::review
