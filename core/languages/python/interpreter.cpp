#include "core/languages/python/interpreter.h"

#include "core/languages/support.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/run/process.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QVersionNumber>

namespace invar::python {
namespace {

bool isProgram(const QString& path) {
    return QFileInfo(path).isFile() && QFileInfo(path).isExecutable();
}

QString namingRemedy() {
    return Tr::tr("Activate the project's virtual environment, or name it as “interpreter” under "
                  "[python] in .invar.toml.");
}

QString configuredProgram(const QString& name, const QString& origin) {
    const QString path = QDir(origin).absoluteFilePath(languages::withHomeFolder(name));
    const QString onPath = name.contains('/') ? QString() : QStandardPaths::findExecutable(name);
    for (const QString& candidate : {QString(path + "/bin/python"), path, onPath}) {
        if (isProgram(candidate)) {
            return QDir::cleanPath(candidate);
        }
    }
    languages::failToolchain(
        Tr::tr("The settings name the interpreter “%1”, which is neither a program nor a virtual "
               "environment.")
            .arg(name),
        namingRemedy());
}

QList<InterpreterChoice> candidatesFor(const languages::Tree& tree, const QString& project) {
    QList<InterpreterChoice> candidates;
    const auto addActive = [&](const char* variable, const QString& reason) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            candidates.append({qEnvironmentVariable(variable) + "/bin/python", reason});
        }
    };
    addActive("VIRTUAL_ENV", Tr::tr("the active virtual environment"));
    for (const QString& folder : {QString(tree.origin + '/' + project), tree.origin}) {
        for (const char* name : {".venv", "venv"}) {
            candidates.append({QDir::cleanPath(folder + '/' + name + "/bin/python"),
                               Tr::tr("the project's virtual environment"), true});
        }
    }
    addActive("CONDA_PREFIX", Tr::tr("the active conda environment"));
    for (const char* name : {"python3", "python"}) {
        candidates.append({QStandardPaths::findExecutable(name), Tr::tr("from the PATH")});
    }
    return candidates;
}

} // namespace

Interpreter Interpreter::at(const QString& program, const QString& folder) {
    constexpr int logLines = 10;
    const QString script = languages::installedFile("python/describe.py");
    const run::Exit exit =
        run::execute({program, {script}, QDir(folder).exists() ? folder : "/"}, run::Job());
    const QString line = exit.output.section("\ninvar:", 1).section('\n', 0, 0);
    Interpreter interpreter = fromJson(QJsonDocument::fromJson(line.toUtf8()).object());
    if (interpreter.executable.isEmpty()) {
        throw Failure({.stage = "toolchain",
                       .cause = Tr::tr("%1 does not run as Python.").arg(program),
                       .remedy = namingRemedy(),
                       .log = run::lastLines(exit.output, logLines)});
    }
    if (QVersionNumber::fromString(interpreter.version) < QVersionNumber(3, 9)) {
        languages::failToolchain(Tr::tr("%1 is Python %2, and Invar needs 3.9 or later.")
                                     .arg(program, interpreter.version),
                                 namingRemedy());
    }
    return interpreter;
}

Interpreter Interpreter::fromJson(const QJsonObject& json) {
    return {json["executable"].toString(), json["version"].toString(),
            json::strings(json["prefixes"]), json::strings(json["path"])};
}

QJsonObject Interpreter::toJson() const {
    return {{"executable", executable},
            {"version", version},
            {"prefixes", QJsonArray::fromStringList(prefixes)},
            {"path", QJsonArray::fromStringList(path)}};
}

QMap<QString, QString> Interpreter::variables() const {
    QMap<QString, QString> all{
        {"PATH", QFileInfo(executable).path() + ':' + qEnvironmentVariable("PATH")}};
    if (prefixes.value(0) != prefixes.value(1)) {
        all.insert("VIRTUAL_ENV", prefixes.value(0));
    }
    return all;
}

QString Interpreter::commandToInstall(const QStringList& requirements) const {
    const bool hasPip =
        std::ranges::any_of(path, [](const QString& folder) { return QDir(folder).exists("pip"); });
    // An environment that uv made has no pip.
    const QStringList tool = hasPip || QStandardPaths::findExecutable("uv").isEmpty()
                                 ? QStringList{executable, "-m", "pip", "install"}
                                 : QStringList{"uv", "pip", "install", "--python", executable};
    return run::shellLine(tool + requirements);
}

InterpreterChoice chooseInterpreter(const languages::Tree& tree, const QString& project) {
    if (const QString& name = tree.configuration.python.interpreter; !name.isEmpty()) {
        return {configuredProgram(name, tree.origin), Tr::tr("named in the settings"), true};
    }
    for (const InterpreterChoice& candidate : candidatesFor(tree, project)) {
        if (isProgram(candidate.program)) {
            return candidate;
        }
    }
    languages::failToolchain(Tr::tr("No Python is installed."),
                             Tr::tr("Install Python 3.9 or later."));
}

QString behindShim(const QString& program, const QString& folder) {
    QFile file(program);
    const bool isScript = file.open(QIODevice::ReadOnly) && file.read(2) == "#!";
    return isScript ? Interpreter::at(program, folder).executable : program;
}

} // namespace invar::python
