#include "core/languages/python/test_process.h"

#include "core/model/json.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QDir>
#include <QJsonArray>

namespace invar::python {
namespace {

using languages::Perturbation;

/// Of string hashes and of `random`. Two first runs share it, so that most luck is the same in
/// both.
int seedOf(const languages::RunRequest& request) {
    constexpr int firstScrambled = 3;
    switch (request.perturbation) {
    case Perturbation::Scrambled:
        return firstScrambled + request.round;
    case Perturbation::Levelled:
        return 2;
    case Perturbation::None:
    case Perturbation::Unobserved:
        break;
    }
    return 1;
}

/// The sandbox shows the tree at the clone's path. Without one, it stays where it is.
QString rootOf(const TestProcess& process) {
    const bool isShown = run::sandbox::whyUnavailable().isEmpty();
    return isShown || process.tree.isEmpty() ? process.request.tests.clone() : process.tree;
}

QString projectOf(const TestProcess& process) {
    return QDir::cleanPath(rootOf(process) + '/' + process.request.tests.project);
}

void addChoiceOfTests(const TestProcess& process, QJsonObject& plan) {
    const languages::Configuration& configuration = process.request.tests.configuration;
    plan["skipped"] = QJsonArray::fromStringList(process.skipped);
    plan["skipped_units"] = QJsonArray::fromStringList(process.skippedUnits);
    plan["includes"] = QJsonArray::fromStringList(configuration.includedTests);
    plan["excludes"] = QJsonArray::fromStringList(configuration.excludedTests);
    if (const std::optional<QStringList> units = process.units()) {
        plan["units"] = QJsonArray::fromStringList(*units);
    }
    if (process.request.only) {
        plan["only"] = json::toArray(*process.request.only,
                                     [](const trace::TestName& test) { return test.id; });
    }
}

QJsonObject planOf(const TestProcess& process) {
    const languages::RunRequest& request = process.request;
    QJsonObject plan{{"root", rootOf(process)},
                     {"project", projectOf(process)},
                     {"origin", request.tests.origin},
                     {"roots", QJsonArray::fromStringList(process.source.roots)},
                     {"metadata", metadataFolder(request.source)},
                     {"runner", process.tests.runner},
                     {"arguments", QJsonArray::fromStringList(
                                       request.tests.configuration.python.pytestArguments)},
                     {"tests_in_focus", QJsonArray::fromStringList(request.testsInFocus)},
                     {"methods_in_focus", QJsonArray::fromStringList(request.methodsInFocus)},
                     {"purpose", nameOf(request.purpose)},
                     {"seed", seedOf(request)},
                     {"levelled", request.perturbation == Perturbation::Levelled},
                     {"observed", request.perturbation != Perturbation::Unobserved},
                     {"source_table", tableFile(request.source)},
                     {"tests_table", tableFile(request.tests)}};
    addChoiceOfTests(process, plan);
    return plan;
}

run::Command setUpProbe(const TestProcess& process, const QString& folder, const QString& command) {
    const QString planFile = folder + "/plan.json";
    run::writeJson(planFile, planOf(process));
    const Interpreter& python = process.source.interpreter;
    QMap<QString, QString> environment = python.variables();
    environment.insert("PYTHONHASHSEED", QString::number(seedOf(process.request)));
    environment.insert(process.request.tests.configuration.environment);
    const QStringList arguments{probeFolder(process.request.source) + "/main.py", command,
                                planFile};
    return {python.executable, arguments, projectOf(process), environment};
}

run::sandbox::Access accessOf(const TestProcess& process, const QString& folder) {
    const languages::RunRequest& request = process.request;
    const Interpreter& python = process.source.interpreter;
    return {.readable = QStringList{request.source.folder, request.tests.folder}
                        + request.tests.borrowed + python.prefixes + python.path,
            .writable = {folder}};
}

} // namespace

std::optional<QStringList> TestProcess::units() const {
    if (!request.only && (request.units || tests.runner == "pytest")) {
        return request.units;
    }
    QStringList names;
    for (const trace::TestName& test : request.only.value_or(QList<trace::TestName>())) {
        names.append(test.unit);
    }
    for (const languages::TestUnit& unit :
         request.only ? QList<languages::TestUnit>() : tests.units) {
        names.append(unit.name);
    }
    names.removeDuplicates();
    return names;
}

run::Command TestProcess::setUpIn(const QString& folder, const QString& command) const {
    const QString clone = request.tests.clone();
    run::sandbox::Access access = accessOf(*this, folder);
    access.standIns = {{clone, tree.isEmpty() ? clone : tree}};
    return run::sandbox::confine(setUpProbe(*this, folder, command), access);
}

run::Command TestProcess::setUpApart(const QString& folder, const QString& command) const {
    run::Command probe = setUpProbe(*this, folder, command);
    probe.folder = folder + "/work";
    run::createFolder(probe.folder);
    return run::sandbox::confine(probe, accessOf(*this, folder));
}

} // namespace invar::python
