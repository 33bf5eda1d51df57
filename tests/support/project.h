#pragma once

#include "core/model/report.h"
#include "core/review/options.h"

#include <QMap>
#include <QTemporaryDir>

namespace invar::testing {

/// From a path to its text. An empty text deletes the file.
using Files = QMap<QString, QString>;

/// Call it first in every test program. It keeps the tests out of the user's own data and cache.
void isolate();

/// A real git repository in a temporary folder, whose path has a space and an accent.
class Project {
public:
    Project();

    QString path() const { return m_scratch.filePath("café repository"); }
    QString scratch(const QString& name) const { return m_scratch.filePath(name); }

    void write(const Files& files) const;
    /// Returns the commit's id.
    QString commit(const Files& files, const QString& message = "A change") const;
    /// Runs the git program, and returns what it printed.
    QString git(const QStringList& arguments) const;

    review::Options options(const QString& revision = "HEAD") const;
    Report review(const QString& revision = "HEAD") const;

    QString fingerprint() const;

private:
    QTemporaryDir m_scratch;
};

/// A digest of every file's path and content, those in .git included.
QString fingerprintOf(const QString& folder);

Report analyse(const review::Options& options);
/// Reviews the second of two commits in a new JUnit 4 project.
Report reviewOf(const Files& before, const Files& after);

/// The .invar.toml of a JUnit 4 project in Maven's layout that has no build tool, and so builds
/// soonest. More may follow its table [java].
Files plainProject(const QString& more = {});
/// A folder that `packaging/quickstart test` filled. Empty if it did not.
QString testTool(const QString& name);
Files inFolder(const QString& folder, const Files& files);

/// A pom with one test dependency, given as group:artifact:version, and more under <build>.
QString pom(const QString& dependency = "junit:junit:4.13.2", const QString& plugins = {});
/// A class of the package `app`, from its members.
Files source(const QString& name, const QString& members);
/// A JUnit 4 class of the package `app`, from its members.
Files junit4(const QString& name, const QString& members);

Files operator+(Files files, const Files& more);

} // namespace invar::testing
