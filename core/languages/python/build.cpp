#include "core/languages/python/build.h"

#include "core/model/json.h"
#include "core/run/files.h"
#include <QFile>

namespace invar::python {
namespace {

QString buildFile(const languages::Workspace& workspace) {
    return workspace.folder + "/python.json";
}

QJsonObject unitToJson(const languages::TestUnit& unit) {
    return {{"name", unit.name}, {"owner", unit.owner}};
}

languages::TestUnit unitFromJson(const QJsonObject& json) {
    return {json["name"].toString(), json["owner"].toString()};
}

QJsonObject libraryToJson(const languages::Library& library) {
    return {{"name", library.name}, {"version", library.version}, {"file", library.file}};
}

languages::Library libraryFromJson(const QJsonObject& json) {
    return {json["name"].toString(), json["version"].toString(), json["file"].toString()};
}

} // namespace

Build Build::of(const languages::Workspace& workspace) {
    const QJsonObject json = run::readJson(buildFile(workspace)).object();
    return {Interpreter::fromJson(json["interpreter"].toObject()),
            runsWithPytest(workspace) ? "pytest" : "unittest",
            json::strings(json["roots"]),
            json::fromArray(json["units"], unitFromJson),
            json::strings(json["test_files"]),
            json::fromArray(json["libraries"], libraryFromJson)};
}

bool Build::runsWithPytest(const languages::Workspace& workspace) {
    return QFile::exists(workspace.folder + "/runs-with-pytest");
}

void Build::saveIn(const languages::Workspace& workspace) const {
    run::writeFile(workspace.folder + "/runs-with-" + runner, {});
    run::writeJson(buildFile(workspace), {{"interpreter", interpreter.toJson()},
                                          {"roots", QJsonArray::fromStringList(roots)},
                                          {"units", json::toArray(units, unitToJson)},
                                          {"test_files", QJsonArray::fromStringList(testFiles)},
                                          {"libraries", json::toArray(libraries, libraryToJson)}});
}

QString probeFolder(const languages::Workspace& workspace) {
    return workspace.folder + "/probe";
}

QString tableFile(const languages::Workspace& workspace) {
    return workspace.folder + "/table.json";
}

QString metadataFolder(const languages::Workspace& workspace) {
    return workspace.folder + "/metadata";
}

} // namespace invar::python
