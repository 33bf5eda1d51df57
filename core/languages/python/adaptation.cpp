#include "core/languages/python/adaptation.h"

#include "core/languages/python/build.h"
#include "core/languages/python/layout.h"
#include "core/run/disk.h"
#include "core/run/files.h"

#include <QDirIterator>

namespace invar::python {
namespace {

bool isCode(const QString& path) {
    return path.endsWith(".py");
}

/// Test code, what lies beside it, and the runner's settings.
QStringList partsOfSuite(const languages::Workspace& workspace) {
    static const QStringList settings{"pyproject.toml", "pytest.ini", "pytest.toml", "setup.cfg",
                                      "tox.ini"};
    QStringList paths = Build::of(workspace).testFiles;
    QDirIterator files(workspace.projectFolder(), QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString name = files.next().mid(workspace.projectFolder().size() + 1);
        if ((isInTestFolder(name) || settings.contains(name)) && !name.startsWith(".git/")) {
            paths.append(files.filePath().mid(workspace.clone().size() + 1));
        }
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return path.endsWith(".pyc"); });
    return paths;
}

/// A link in the source's tree must not lead a write out of it.
bool staysWithin(const QString& top, const QString& path) {
    for (QString part = path; !part.isEmpty(); part = part.section('/', 0, -2)) {
        if (QFileInfo(top + '/' + part).isSymLink()) {
            return false;
        }
    }
    return true;
}

} // namespace

void mergeTrees(const languages::Adaptation& adaptation, const QString& folder) {
    const QString merged = folder + "/clone";
    run::copyFolder(adaptation.source.clone(), merged, isCode);
    for (const QString& path : partsOfSuite(adaptation.source)) {
        QFile::remove(merged + '/' + path);
    }
    for (const QString& path : partsOfSuite(adaptation.tests)) {
        if (staysWithin(merged, path)) {
            const QString original = adaptation.tests.clone() + '/' + path;
            run::writeFile(merged + '/' + path, run::readFile(original));
            QFile::setPermissions(merged + '/' + path, QFile::permissions(original));
        }
    }
}

void copyMergedTree(const QString& folder, const QString& copy) {
    run::removeFolder(copy);
    run::copyFolder(folder + "/clone", copy, isCode);
}

} // namespace invar::python
