#include "core/languages/python/ruff.h"

#include "core/languages/python/build.h"
#include "core/languages/support.h"
#include "core/model/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

namespace invar::python {

languages::Analyser findRuff(const languages::Workspace& workspace) {
    const Interpreter interpreter = Build::of(workspace).interpreter;
    QString program =
        QStandardPaths::findExecutable("ruff", {QFileInfo(interpreter.executable).path()});
    program = program.isEmpty() ? QStandardPaths::findExecutable("ruff") : program;
    if (program.isEmpty()) {
        throw Failure(
            {.stage = "analyser",
             .cause =
                 Tr::tr("ruff is neither beside %1 nor on the PATH.").arg(interpreter.executable),
             .remedy = Tr::tr("Install it: %1").arg(interpreter.commandToInstall({"ruff"}))});
    }
    const auto check = [program](const languages::Workspace& side, const QString& folder,
                                 run::Job& job) {
        // A project's settings may ask for fixes, which would rewrite the cached commit.
        const QStringList arguments{"check",
                                    "--no-cache",
                                    "--no-fix",
                                    "--no-fix-only",
                                    "--exit-zero",
                                    "--output-format=sarif",
                                    "--output-file=" + folder + "/ruff.sarif"};
        if (const run::Exit exit = run::execute({program, arguments, side.projectFolder()}, job);
            !exit.succeeded()) {
            languages::failAnalyser("ruff", exit,
                                    Tr::tr("The project's settings may need a newer ruff."));
        }
    };
    return {program + ' ' + QFileInfo(program).lastModified().toString(Qt::ISODateWithMs), check};
}

} // namespace invar::python
