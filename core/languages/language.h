#pragma once

#include "core/languages/configuration.h"
#include "core/languages/outline.h"
#include "core/model/failure.h"
#include "core/run/process.h"
#include "core/trace/recording.h"

#include <optional>

namespace invar::languages {

/// The files of one commit, before it is checked out.
struct Tree {
    QStringList files;
    /// Empty for a file that is missing.
    std::function<QString(const QString& path)> read;
    Configuration configuration;
    /// The top of the user's repository.
    QString origin;
    /// Whether a program that the repository holds or names may be run.
    bool isTrusted = false;
};

/// Where and how one commit is built.
struct Workspace {
    /// Belongs to the language, which keeps its results here.
    QString folder;
    /// The project's folder within the repository. Empty at the top.
    QString project;
    /// The folders that the clone borrows its git objects from.
    QStringList borrowed;
    /// The top of the user's repository.
    QString origin;
    Configuration configuration;
    /// As Language::chooseToolchain names it.
    QString toolchain;
    /// Where libraries come from an environment that the user keeps, the commit gets its own.
    bool hasOwnEnvironment = false;

    QString clone() const { return folder + "/clone"; }
    QString projectFolder() const { return project.isEmpty() ? clone() : clone() + '/' + project; }
    QString outlineFile() const { return folder + "/outline.json"; }
};

struct ProjectChoice {
    QString folder;
    /// The other projects that the commit touches.
    QStringList leftOut;
};

/// The parts of a project that did not build, while the rest did.
struct Unbuilt {
    /// Within the repository.
    QStringList folders;
    /// The steps of the build that failed, and without which the code still compiled.
    QStringList steps;
    Problem problem;
};

/// One commit's tests, made to run on the other commit's source.
struct Adaptation {
    Workspace source;
    Workspace tests;
    QList<trace::TestName> wanted;
};

/// What is done to the choices that a runtime is free to make, such as identity hashes.
enum class Perturbation : std::uint8_t {
    None,
    /// They come out otherwise than they did.
    Scrambled,
    /// They come out alike whatever the source, so that no luck can repeat a difference.
    Levelled,
    /// Nothing is, and the probe stays out, so that the code runs at its own speed.
    Unobserved
};

/// What a run of tests is to find out.
enum class Purpose : std::uint8_t {
    Calls,
    /// They are recorded as lines with the numbers from trace::format::firstBranch on.
    Branches,
    /// The tests are only loaded, and count as skipped. For a Structure that has none.
    Names
};

/// What is launched to run some tests, such as a class.
struct TestUnit {
    /// As a TestName has it.
    QString name;
    /// As the outline names the owner of its methods.
    QString owner;
};

struct RunRequest {
    Workspace source;
    Workspace tests;
    /// A copy of the tests' clone, for them to work in. Empty if they work in the clone.
    QString standIn;
    /// The folder that Language::adaptTests filled, if the tests come from another commit.
    QString adaptedTests;
    /// Empty for the whole suite.
    std::optional<QList<trace::TestName>> only;
    /// The units of the suite to run, in this order. Empty for all, in the order of their names.
    std::optional<QStringList> units;
    /// The ids of the tests, and the keys of the methods, of which more calls are to be recorded.
    QStringList testsInFocus;
    QStringList methodsInFocus;
    Purpose purpose = Purpose::Calls;
    Perturbation perturbation = Perturbation::None;
    /// Each round is scrambled in another way.
    int round = 0;
    int timeoutSeconds = 0;
    /// The run then ends with the tests that it has.
    QDeadlineTimer stopAt{QDeadlineTimer::Forever};
};

/// For a process that makes generated calls. core/generate/executor.h has its protocol.
struct ExecutorRequest {
    Workspace workspace;
    /// A source file in the repository. The calls go to the part of the project that has it.
    QString file;
    /// None or Scrambled.
    Perturbation perturbation = Perturbation::None;
    /// The probe records each trial as a test, in the file `trace` of the scratch folder.
    bool isRecorded = false;
};

/// A file that a build resolved.
struct Library {
    QString name;
    QString version;
    /// As the probe names it. Empty if the library is only asked for, and the tests get whatever
    /// the user has installed.
    QString file;
};

/// A static analyser that is ready to run.
struct Analyser {
    /// Changes whenever the program does. Empty if that cannot be told.
    QString version;
    /// Checks a built commit, and writes one or more files that end in .sarif into the folder.
    std::function<void(const Workspace&, const QString& folder, run::Job&)> run;
};

/// One line of `invar doctor`.
struct Diagnosis {
    QString subject;
    QString finding;
    /// Empty if all is well.
    QString remedy;
    /// No review works on this machine until it is mended.
    bool isEssential = false;
};

/// All that Invar needs of a programming language. Every function may throw a Failure.
class Language {
public:
    virtual ~Language() = default;

    virtual QString name() const = 0;
    virtual trace::Dialect dialect() const = 0;
    virtual bool isSource(const QString& path) const = 0;
    /// Whether the tree has more of the language than a few scripts or examples.
    virtual bool isProject(const Tree& tree) const = 0;
    /// Whether a change to the file may change what the project depends on.
    virtual bool isBuildFile(const QString& path) const = 0;
    /// If tests may read the file as data, the endings of the paths at which they find it.
    virtual QStringList placesOfTestResource(const QString& path) const = 0;

    /// Given the paths of the changed files.
    virtual ProjectChoice chooseProject(const Tree& tree, const QStringList& changed) const = 0;
    /// Of the sources, as the build's files name it. Empty if they do not.
    virtual QString declaredEncoding(const Tree& tree) const = 0;

    /// The installed compiler and runtime to try first, for both commits.
    virtual QString chooseToolchain(const Tree& tree, const QString& project) const = 0;
    /// One that may mend a failed build, or an empty string.
    virtual QString otherToolchain(const Problem& problem, const QStringList& tried) const = 0;
    /// Changes whenever the installed tools or the probe do.
    virtual QString toolchainDigest() const = 0;

    /// Builds the clone, and writes the outline file.
    virtual void build(const Workspace& workspace, bool offline, run::Job& job) const = 0;
    /// As the JSON of a Structure. The file's folder is free for other use.
    virtual void writeStructure(const Workspace& workspace, const QString& file,
                                run::Job& job) const = 0;
    virtual Unbuilt unbuiltParts(const Workspace& workspace) const = 0;
    /// Changes whenever the libraries that a build resolved do.
    virtual QString dependencyDigest(const Workspace& workspace) const = 0;
    virtual QList<Library> librariesOf(const Workspace& workspace) const = 0;
    /// Those of the methods, given by their ids, that belong to it.
    virtual QSet<QString> methodsIn(const Library& library, const QSet<QString>& ids) const = 0;
    virtual void adaptTests(const Adaptation& adaptation, const QString& folder,
                            run::Job& job) const = 0;
    virtual QList<TestUnit> unitsOf(const Workspace& workspace) const = 0;
    /// The scratch folder must outlive the result's trace files. If it holds what a stopped run of
    /// the same request left, the tests that ended there do not run again.
    virtual trace::RunResult runTests(const RunRequest& request, const QString& scratch,
                                      run::Job& job) const = 0;
    /// In the sandbox, where it can write only to the scratch folder.
    virtual run::Command setUpExecutor(const ExecutorRequest& request,
                                       const QString& scratch) const = 0;
    /// What a user types to run one test, at the top of the repository.
    virtual QString commandToRun(const Workspace& workspace, const trace::TestName& test) const = 0;

    /// Of the one that is usual for the language.
    virtual QString analyserName() const = 0;
    /// Finds or fetches it. The scratch folder need not outlive the call.
    virtual Analyser findAnalyser(const Workspace& workspace, const QString& scratch, bool offline,
                                  run::Job& job) const = 0;

    /// The tree is that of the user's HEAD, and has no files outside a repository.
    virtual QList<Diagnosis> diagnose(const Tree& tree) const = 0;
};

const QList<const Language*>& allLanguages();

/// The name of the programming language that a file is in. Empty for any other file.
QString programmingLanguageOf(const QString& path);

} // namespace invar::languages

template <>
struct invar::EnumNames<invar::languages::Purpose> {
    static constexpr std::array names{"calls", "branches", "names"};
};
