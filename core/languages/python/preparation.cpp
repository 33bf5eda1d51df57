#include "core/languages/python/preparation.h"

#include "core/languages/python/environment.h"
#include "core/languages/python/layout.h"
#include "core/languages/python/packages.h"
#include "core/languages/python/test_process.h"
#include "core/languages/support.h"
#include "core/model/text_encoding.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/disk.h"
#include "core/run/files.h"
#include "core/run/watchdog.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace invar::python {
namespace {

QStringList filesBelow(const QString& folder) {
    QStringList paths;
    QDirIterator files(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        paths.append(files.next().mid(folder.size() + 1));
    }
    paths.sort();
    return paths;
}

languages::Tree treeOfClone(const languages::Workspace& workspace) {
    const auto read = [folder = workspace.clone()](const QString& path) {
        QFile file(folder + '/' + path);
        return file.open(QIODevice::ReadOnly) ? decodeText(file.readAll()) : QString();
    };
    return {filesBelow(workspace.clone()), read, workspace.configuration};
}

QString parsingRequest(const languages::Workspace& workspace) {
    return workspace.folder + "/request.json";
}

void parse(const QStringList& command, const languages::Workspace& workspace,
           const Interpreter& interpreter, const run::Job& job) {
    const QStringList probe{"-S", probeFolder(workspace) + "/main.py"};
    const run::Exit exit =
        run::execute({interpreter.executable, probe + command, workspace.folder}, job);
    if (!exit.succeeded()) {
        constexpr int logLines = 15;
        throw Failure({.stage = "build",
                       .cause = Tr::tr("Its code cannot be parsed."),
                       .remedy = Tr::tr("“invar doctor” checks the interpreter."),
                       .log = run::lastLines(exit.output, logLines)});
    }
}

class Preparation {
public:
    Preparation(const languages::Workspace& workspace, bool offline, run::Job& job)
        : m_workspace(workspace), m_offline(offline), m_job(job), m_tree(treeOfClone(workspace)),
          m_layout(m_tree, workspace.project),
          m_needsPytest(needsPytest(m_tree, workspace.project)) {}

    void run() {
        const Manifest manifest = Manifest::of(m_tree, m_workspace.project);
        m_build.interpreter =
            m_workspace.hasOwnEnvironment
                ? createEnvironment(m_workspace, manifest, m_needsPytest, m_offline, m_job)
                : Interpreter::at(m_workspace.toolchain, m_workspace.folder);
        m_build.roots = m_layout.roots();
        m_build.libraries = librariesFor(m_workspace, manifest, m_build.interpreter);
        QMap<QString, QString> variables = m_build.interpreter.variables();
        variables.insert(m_workspace.configuration.environment);
        languages::runSetUp(m_workspace, variables, m_offline, m_job);
        standInForInstalling(m_workspace, manifest);
        installProbe();
        findTests();
        outline();
        m_build.saveIn(m_workspace);
    }

private:
    void installProbe() const {
        run::copyFolder(languages::installedFile("python"), probeFolder(m_workspace),
                        [](const QString&) { return false; });
    }

    void findTests() {
        const bool hasPytest = hasPackage(packagesOf(m_build.interpreter), "pytest");
        if (m_needsPytest && !hasPytest) {
            languages::failToolchain(Tr::tr("Its tests need pytest, which %1 does not have.")
                                         .arg(m_build.interpreter.executable),
                                     remedyForMissing({"pytest"}, m_build.interpreter));
        }
        for (const QString& path : m_layout.files()) {
            if (m_layout.isTest(path)) {
                m_build.testFiles.append(path);
            }
        }
        if (hasPytest && m_workspace.configuration.python.runner != "unittest") {
            askPytest();
        }
        if (m_build.units.isEmpty() && !m_needsPytest) {
            findFilesForUnittest();
        }
    }

    /// If this fails, so does the run of the tests, which tells why.
    void askPytest() {
        using namespace std::chrono_literals;
        m_build.runner = "pytest";
        const QString folder = m_workspace.folder + "/listing";
        const languages::RunRequest request{.source = m_workspace, .tests = m_workspace};
        run::Watchdog watchdog(2min);
        run::execute(TestProcess{request, m_build, m_build}.setUpIn(folder, "list"), m_job,
                     [&] { return !watchdog.hasExpired(); });
        const QString file = folder + "/units.json";
        const QJsonObject units =
            QFile::exists(file) ? run::readJson(file).object() : QJsonObject();
        run::removeFolder(folder);
        for (const QString& unit : units.keys()) {
            const QString path =
                m_workspace.project.isEmpty() ? unit : m_workspace.project + '/' + unit;
            const QString module = m_layout.moduleOf(path);
            m_build.units.append({unit, module.isEmpty() ? unit : module});
            if (units[unit].toBool() && !m_layout.isTest(path)) {
                m_build.testFiles.append(path);
            }
        }
    }

    void findFilesForUnittest() {
        static const QRegularExpression hasCases(R"(\bunittest\b|TestCase\b)");
        m_build.runner = "unittest";
        for (const QString& path : m_layout.files()) {
            const bool startsLikeOne = path.section('/', -1).startsWith("test");
            const bool isInTests = startsLikeOne && m_layout.isTest(path);
            if (isInTests || (isNamedLikeTests(path) && m_tree.read(path).contains(hasCases))) {
                m_build.units.append({m_layout.withinProject(path), m_layout.moduleOf(path)});
            }
        }
    }

    void outline() const {
        const QSet<QString> tests(m_build.testFiles.begin(), m_build.testFiles.end());
        QJsonArray modules;
        for (const QString& path : m_layout.files()) {
            modules.append(QJsonObject{
                {"path", path}, {"name", m_layout.moduleOf(path)}, {"test", tests.contains(path)}});
        }
        run::writeJson(parsingRequest(m_workspace), {{"root", m_workspace.clone()},
                                                     {"modules", modules},
                                                     {"table", tableFile(m_workspace)},
                                                     {"outline", m_workspace.outlineFile()}});
        parse({"outline", parsingRequest(m_workspace)}, m_workspace, m_build.interpreter, m_job);
    }

    const languages::Workspace& m_workspace;
    bool m_offline;
    run::Job& m_job;
    languages::Tree m_tree;
    Layout m_layout;
    bool m_needsPytest;
    Build m_build;
};

} // namespace

void prepareClone(const languages::Workspace& workspace, bool offline, run::Job& job) {
    Preparation(workspace, offline, job).run();
}

void describeModules(const languages::Workspace& workspace, const QString& file, run::Job& job) {
    parse({"structure", parsingRequest(workspace), file}, workspace,
          Build::of(workspace).interpreter, job);
}

bool needsPytest(const languages::Tree& tree, const QString& project) {
    static const QRegularExpression signs(
        R"((?m)^((import|from) pytest\b|(async )?def test_|class Test\w*:))");
    if (const QString& runner = tree.configuration.python.runner; !runner.isEmpty()) {
        return runner == "pytest";
    }
    return std::ranges::any_of(Layout(tree, project).files(), [&](const QString& path) {
        return path.endsWith("conftest.py")
               || (isNamedLikeTests(path) && tree.read(path).contains(signs));
    });
}

QString probeDigest() {
    const QString folder = languages::installedFile("python");
    QStringList parts;
    for (const QString& file : filesBelow(folder).filter(QRegularExpression(R"(\.py$)"))) {
        parts.append(run::digestOfBytes(run::readFile(folder + '/' + file)));
    }
    return run::digestOf(parts);
}

} // namespace invar::python
