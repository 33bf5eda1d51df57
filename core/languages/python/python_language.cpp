#include "core/languages/python/python_language.h"

#include "core/languages/python/adaptation.h"
#include "core/languages/python/build.h"
#include "core/languages/python/diagnosis.h"
#include "core/languages/python/layout.h"
#include "core/languages/python/manifest.h"
#include "core/languages/python/packages.h"
#include "core/languages/python/preparation.h"
#include "core/languages/python/ruff.h"
#include "core/languages/python/test_process.h"
#include "core/languages/python/test_runner.h"
#include "core/run/digest.h"
#include "core/run/process.h"

#include <QDir>

namespace invar::python {

trace::Dialect PythonLanguage::dialect() const {
    return {.null = "None",
            .yes = "True",
            .no = "False",
            .textType = "str",
            .decimalTypes = {"int", "decimal.Decimal"},
            .tupleType = "tuple",
            .isDynamic = true,
            .booleanType = "bool",
            .integerType = "int",
            .realType = "float"};
}

bool PythonLanguage::isSource(const QString& path) const {
    return path.endsWith(".py");
}

bool PythonLanguage::isProject(const languages::Tree& tree) const {
    return std::ranges::any_of(tree.files, [&](const QString& path) {
        return isSource(path) && (isNamedLikeTests(path) || isInTestFolder(path));
    });
}

bool PythonLanguage::isBuildFile(const QString& path) const {
    return Manifest::isRead(path);
}

QStringList PythonLanguage::placesOfTestResource(const QString& path) const {
    return isInTestFolder(path) && !isNamedLikeTests(path) ? QStringList{'/' + path}
                                                           : QStringList();
}

languages::ProjectChoice PythonLanguage::chooseProject(const languages::Tree& tree,
                                                       const QStringList& changed) const {
    return findProject(tree, changed);
}

QString PythonLanguage::declaredEncoding(const languages::Tree& /*tree*/) const {
    return {};
}

QString PythonLanguage::chooseToolchain(const languages::Tree& tree, const QString& project) const {
    return behindShim(chooseInterpreter(tree, project).program, tree.origin);
}

QString PythonLanguage::otherToolchain(const Problem& /*problem*/,
                                       const QStringList& /*tried*/) const {
    return {};
}

QString PythonLanguage::toolchainDigest() const {
    return run::digestOf({probeDigest(), qEnvironmentVariable("PYTHONPATH"),
                          qEnvironmentVariable("PYTEST_ADDOPTS")});
}

void PythonLanguage::build(const languages::Workspace& workspace, bool offline,
                           run::Job& job) const {
    prepareClone(workspace, offline, job);
}

void PythonLanguage::writeStructure(const languages::Workspace& workspace, const QString& file,
                                    run::Job& job) const {
    describeModules(workspace, file, job);
}

languages::Unbuilt PythonLanguage::unbuiltParts(const languages::Workspace& /*workspace*/) const {
    return {};
}

QString PythonLanguage::dependencyDigest(const languages::Workspace& workspace) const {
    const Interpreter interpreter = Build::of(workspace).interpreter;
    const QFileInfo program(interpreter.executable);
    QStringList parts{program.canonicalFilePath(), program.lastModified().toString(Qt::ISODate)};
    for (const Package& package : packagesOf(interpreter)) {
        parts.append(package.folder);
    }
    return run::digestOf(parts);
}

QList<languages::Library> PythonLanguage::librariesOf(const languages::Workspace& workspace) const {
    return Build::of(workspace).libraries;
}

QSet<QString> PythonLanguage::methodsIn(const languages::Library& library,
                                        const QSet<QString>& ids) const {
    const QString module =
        library.file.isEmpty() ? library.name : QFileInfo(library.file).baseName();
    QSet<QString> own = ids;
    own.removeIf(
        [&](const QString& id) { return normalName(id.section('.', 0, 0)) != normalName(module); });
    return own;
}

void PythonLanguage::adaptTests(const languages::Adaptation& adaptation, const QString& folder,
                                run::Job& /*job*/) const {
    mergeTrees(adaptation, folder);
}

QList<languages::TestUnit> PythonLanguage::unitsOf(const languages::Workspace& workspace) const {
    return Build::of(workspace).units;
}

trace::RunResult PythonLanguage::runTests(const languages::RunRequest& request,
                                          const QString& scratch, run::Job& job) const {
    return runPythonTests(request, scratch, job);
}

run::Command PythonLanguage::setUpExecutor(const languages::ExecutorRequest& request,
                                           const QString& scratch) const {
    const Build build = Build::of(request.workspace);
    const languages::RunRequest run{.source = request.workspace,
                                    .tests = request.workspace,
                                    .perturbation = request.perturbation};
    return TestProcess{run, build, build}.setUpApart(scratch,
                                                     request.isRecorded ? "record" : "try");
}

QString PythonLanguage::commandToRun(const languages::Workspace& workspace,
                                     const trace::TestName& test) const {
    const QString dotted =
        QString(test.id).replace(".py::", ".").replace("::", ".").replace('/', '.');
    const QString line = Build::runsWithPytest(workspace)
                             ? run::shellLine({"python", "-m", "pytest", test.id})
                             : run::shellLine({"python", "-m", "unittest", dotted});
    return workspace.project.isEmpty()
               ? line
               : QString("(%1 && %2)").arg(run::shellLine({"cd", workspace.project}), line);
}

QList<languages::Diagnosis> PythonLanguage::diagnose(const languages::Tree& tree) const {
    return diagnosePython(tree);
}

languages::Analyser PythonLanguage::findAnalyser(const languages::Workspace& workspace,
                                                 const QString& /*scratch*/, bool /*offline*/,
                                                 run::Job& /*job*/) const {
    return findRuff(workspace);
}

} // namespace invar::python
