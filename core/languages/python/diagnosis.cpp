#include "core/languages/python/diagnosis.h"

#include "core/languages/python/environment.h"
#include "core/languages/python/layout.h"
#include "core/languages/python/packages.h"
#include "core/languages/python/preparation.h"
#include "core/languages/support.h"
#include "core/model/tr.h"

namespace invar::python {
namespace {

using languages::Diagnosis;

/// A requirement for only some platforms or versions of Python is not judged.
Diagnosis examinePackages(const languages::Tree& tree, const QString& project,
                          const Interpreter& interpreter) {
    QList<Requirement> wanted = Manifest::of(tree, project).requirements;
    if (needsPytest(tree, project)) {
        wanted.append(Requirement{"pytest", "pytest"});
    }
    const QList<Package> installed = packagesOf(interpreter);
    QMap<QString, QString> missing;
    for (const Requirement& requirement : std::as_const(wanted)) {
        if (!requirement.isConditional() && !hasPackage(installed, requirement.name)
            && !missing.contains(requirement.name)) {
            missing.insert(requirement.name, requirement.text);
        }
    }
    if (missing.isEmpty()) {
        return {Tr::tr("Packages"), Tr::tr("all that the project names are installed")};
    }
    return {Tr::tr("Packages"), Tr::tr("Missing: %1.").arg(missing.keys().join(", ")),
            remedyForMissing(missing.values(), interpreter)};
}

Diagnosis examineTestFiles(const languages::Tree& tree, const QString& project) {
    const auto count = std::ranges::count_if(Layout(tree, project).files(), isNamedLikeTests);
    if (count == 0) {
        return {Tr::tr("Tests"), Tr::tr("No file is named like test_*.py."),
                Tr::tr("Invar sees only what tests run. Add tests for pytest or unittest.")};
    }
    return {Tr::tr("Tests"),
            Tr::tr("%n file(s) named like test_*.py", nullptr, static_cast<int>(count))};
}

} // namespace

QList<Diagnosis> diagnosePython(const languages::Tree& tree) {
    const QString project = findProject(tree, {}).folder;
    std::optional<Interpreter> interpreter;
    QList<Diagnosis> lines{languages::examine("Python", [&] {
        const InterpreterChoice choice = chooseInterpreter(tree, project);
        if (choice.isOfRepository && !tree.isTrusted) {
            return Tr::tr("%1 (%2); with --trust it is run, and its packages are checked")
                .arg(choice.program, choice.reason);
        }
        interpreter = Interpreter::at(choice.program, tree.origin);
        return Tr::tr("%1 at %2 (%3)")
            .arg(interpreter->version, interpreter->executable, choice.reason);
    })};
    if (Layout(tree, project).files().isEmpty()) {
        return lines;
    }
    lines.first().isEssential = true;
    if (interpreter) {
        lines.append(examinePackages(tree, project, *interpreter));
    }
    return lines << examineTestFiles(tree, project);
}

} // namespace invar::python
