#include "core/languages/python/layout.h"

#include "core/languages/support.h"

#include <QDir>
#include <QRegularExpression>

namespace invar::python {
namespace {

QString parentOf(const QString& path) {
    return path.section('/', 0, -2);
}

QString joinPaths(const QString& folder, const QString& name) {
    const QString path = QDir::cleanPath(folder.isEmpty() ? name : folder + '/' + name);
    return path == "." ? QString() : path;
}

bool isBelow(const QString& path, const QString& folder) {
    return folder.isEmpty() || path.startsWith(folder + '/');
}

/// Its packages must not hide installed ones of the same names.
bool isAside(const QString& folder) {
    static const QRegularExpression aside(
        R"((^|/)(docs?|examples?|samples?|benchmarks?|third[-_]?party|_?vendor(ed)?)(/|$))");
    return folder.contains(aside) || isInTestFolder(folder + '/');
}

QString dottedName(const QString& path, const QString& root) {
    static const QRegularExpression ending(R"((/__init__)?\.py$)");
    return path.mid(root.isEmpty() ? 0 : root.size() + 1).remove(ending).replace('/', '.');
}

} // namespace

bool isInTestFolder(const QString& path) {
    static const QRegularExpression folder(R"((^|/)tests?/|^testing/)");
    return path.contains(folder);
}

bool isNamedLikeTests(const QString& path) {
    static const QRegularExpression name(R"((^|/)(test_[^/]*|[^/]*_tests?|tests?)\.py$)");
    return path.contains(name);
}

languages::ProjectChoice findProject(const languages::Tree& tree, const QStringList& changed) {
    static const QRegularExpression mark(
        R"((^|/)(pyproject\.toml|setup\.(py|cfg)|pytest\.(ini|toml)|tox\.ini|requirements\.txt)$)");
    static const QRegularExpression python(R"(\.py$)");
    const QStringList files = tree.files.filter(python);
    for (const QString& named : {tree.configuration.python.project, tree.configuration.project}) {
        const QString folder = joinPaths({}, named);
        if (!named.isEmpty() && languages::countWithin(folder, files) > 0) {
            return {folder};
        }
    }
    QStringList folders = languages::foldersOf(tree.files.filter(mark));
    folders.removeIf([&](const QString& folder) {
        return isAside(folder) || languages::countWithin(folder, files) == 0;
    });
    const QStringList edited = changed.filter(python);
    const languages::ProjectChoice choice = folders.isEmpty()
                                                ? languages::ProjectChoice()
                                                : languages::chooseAmong(folders, files, changed);
    const bool missesTheEdit =
        !edited.isEmpty() && languages::countWithin(choice.folder, edited) == 0;
    return missesTheEdit ? languages::ProjectChoice() : choice;
}

Layout::Layout(const languages::Tree& tree, QString project) : m_project(std::move(project)) {
    static const QRegularExpression noModule(
        R"(^(setup|noxfile|docs?/(source/)?conf)\.py$|(^|/)(\.[^/]*|site-packages|node_modules)/)");
    for (const QString& path : tree.files) {
        if (path.endsWith(".py") && isBelow(path, m_project)
            && !withinProject(path).contains(noModule)) {
            m_files.append(path);
        }
    }
    m_files.sort();
    findRoots(tree.configuration.python.sources);
    nameModules();
}

bool Layout::isTest(const QString& path) const {
    return isInTestFolder(withinProject(path)) || isNamedLikeTests(path)
           || path.section('/', -1) == "conftest.py";
}

QString Layout::withinProject(const QString& path) const {
    return path.mid(m_project.isEmpty() ? 0 : m_project.size() + 1);
}

void Layout::findRoots(const QStringList& configured) {
    const QSet<QString> files(m_files.begin(), m_files.end());
    const auto isPackage = [&](const QString& folder) {
        return folder != m_project && files.contains(joinPaths(folder, "__init__.py"));
    };
    for (const QString& folder : configured) {
        m_roots.append(joinPaths(m_project, folder));
    }
    QStringList found;
    for (const QString& path : configured.isEmpty() ? m_files : QStringList()) {
        QString root = parentOf(path);
        const bool isInPackage = isPackage(root);
        while (isPackage(root)) {
            root = parentOf(root);
        }
        // Below src, a folder without __init__.py is a namespace.
        const qsizetype end = QString('/' + withinProject(root) + '/').indexOf("/src/");
        root = end < 0 ? root : joinPaths(m_project, withinProject(root).left(end) + "src");
        if ((isInPackage || end >= 0) && !isTest(path) && !isAside(withinProject(root))) {
            found.append(root);
        }
    }
    std::ranges::stable_sort(found, {}, [](const QString& root) { return root.count('/'); });
    m_roots += found << m_project;
    m_roots.removeDuplicates();
}

void Layout::nameModules() {
    QStringList deepestFirst = m_roots;
    std::ranges::sort(deepestFirst, std::greater(), &QString::size);
    QSet<QString> taken;
    for (const QString& path : std::as_const(m_files)) {
        const auto root = std::ranges::find_if(
            deepestFirst, [&](const QString& folder) { return isBelow(path, folder); });
        QString name = dottedName(path, *root);
        name = taken.contains(name) ? dottedName(path, m_project) : name;
        while (taken.contains(name)) {
            name += '_';
        }
        taken.insert(name);
        m_modules.insert(path, name);
    }
}

} // namespace invar::python
