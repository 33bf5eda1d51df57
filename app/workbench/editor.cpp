#include "app/workbench/editor.h"

#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/notes/anchors.h"
#include "core/run/cache.h"
#include "core/run/digest.h"
#include "core/run/files.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace invar::app {
namespace {

/// The desktop's opener is not among them: it might run a file that came with the commit.
QString installedEditor() {
    for (const QString pattern :
         {"code --goto {file}:{line}", "codium --goto {file}:{line}", "idea --line {line} {file}",
          "zed {file}:{line}", "subl {file}:{line}", "kate --line {line} {file}",
          "gnome-text-editor +{line} {file}", "gedit +{line} {file}", "geany +{line} {file}",
          "gvim +{line} {file}", "emacs +{line} {file}"}) {
        if (!QStandardPaths::findExecutable(pattern.section(' ', 0, 0)).isEmpty()) {
            return pattern;
        }
    }
    return {};
}

QString copyOf(const SourceFile& file, Side side) {
    const QString name = QFileInfo(file.path[side]).fileName();
    const auto write = [&](const QString& folder) {
        run::writeFile(folder + "/file/" + name, file.text[side].toUtf8());
        QFile::setPermissions(folder + "/file/" + name, QFile::ReadOwner);
    };
    const run::Cache cache(folders::defaultCache());
    const QString key = run::digestOf({name, file.text[side]});
    return cache.obtain("shown-files", key, run::Job(), write) + "/file/" + name;
}

std::pair<QString, int> placeToOpen(const SourceFile& file, Side side, int line,
                                    const QString& root) {
    const QString own = root + '/' + file.path[side];
    if (!root.isEmpty() && side == Side::New && QFileInfo(own).isFile()) {
        const SourceFile current{.text = {{QString(), QString::fromUtf8(run::readFile(own))}}};
        if (const int found =
                review::findLine(review::anchorAt(file, side, line), current.lines(side))) {
            return {own, found};
        }
    }
    return {copyOf(file, side), line};
}

} // namespace

QStringList editorCommand(const QString& pattern, const QString& path, int line) {
    QStringList words =
        QProcess::splitCommand(pattern.contains("{file}") ? pattern : pattern + " {file}");
    return words.replaceInStrings("{line}", QString::number(line)).replaceInStrings("{file}", path);
}

void openInEditor(const views::Selection& selection, const QString& repositoryRoot,
                  const QString& pattern) {
    const SourceFile* file = selection.file();
    if (file == nullptr || file->isBinary) {
        return;
    }
    const MapMethod* method = selection.report().calls.find(selection.focus().method);
    const Side latest = file->path[Side::New].isEmpty() ? Side::Old : selection.side();
    const int firstLine =
        method != nullptr ? method->location.line : file->hunks.value(0).start[latest];
    const views::SourceLine wanted =
        selection.cursor().value_or(views::SourceLine{{}, latest, std::max(firstLine, 1)});
    const QString editor = pattern.isEmpty() ? installedEditor() : pattern;
    const auto [path, line] = placeToOpen(*file, wanted.side, wanted.line, repositoryRoot);
    const QStringList words = editorCommand(editor, path, line);
    if (editor.isEmpty() || !QProcess::startDetached(words.value(0), words.mid(1))) {
        throw Failure({.stage = "settings",
                       .cause = editor.isEmpty()
                                    ? Tr::tr("No editor was found.")
                                    : Tr::tr("“%1” cannot be started.").arg(words.value(0)),
                       .remedy = Tr::tr("Name your editor's command in the settings.")});
    }
}

} // namespace invar::app
