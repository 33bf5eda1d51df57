#include "core/git/private_clone.h"
#include "core/model/wording.h"
#include "core/review/review.h"
#include "core/run/files.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QStringEncoder>

#include <unistd.h>

using namespace invar;
using namespace invar::testing;

namespace {

review::Options optionsAt(const Project& project, const QString& folder) {
    review::Options options = project.options();
    options.folder = project.scratch(folder);
    return options;
}

QString refusalOf(const review::Options& options) {
    try {
        const review::Review opened(options);
        return "none";
    } catch (const Failure& failure) {
        return failure.problem().cause + ' ' + failure.problem().remedy;
    }
}

/// Each as `path: old>new`.
QStringList editsOf(const review::Review& review) {
    QStringList edits;
    for (const SourceFile& file : review.sourceOnly().files) {
        edits.append(file.latestPath() + ": " + file.text[Side::Old] + '>' + file.text[Side::New]);
    }
    return edits;
}

git::Checkout checkOut(const review::Review& review, Side side, const QString& folder) {
    git::Checkout plan = git::planCheckout(review.repository(), review.sourceOnly().sides[side]);
    git::createPrivateClone(plan, folder);
    return plan;
}

QString urlOf(const Project& project) {
    return "file://" + project.path();
}

void commitTwice(const Project& project) {
    project.commit({{"dir/naïve file", "1"}});
    project.commit({{"dir/naïve file", "2"}});
}

} // namespace

class RepositoryKindsTest : public QObject {
    Q_OBJECT

    const QStringList m_theEdit{"dir/naïve file: 1>2"};

private slots:
    void initTestCase() { isolate(); }

    void aMergeIsComparedWithItsFirstParent() {
        const Project project;
        project.commit({{"dir/naïve file", "1"}});
        project.git({"switch", "--create", "topic"});
        project.commit({{"dir/naïve file", "2"}});
        project.git({"switch", "-"});
        project.commit({{"other", "x"}});
        project.git({"merge", "--no-edit", "topic"});
        QCOMPARE(editsOf(review::Review(project.options())), m_theEdit);
    }

    void reviewsAndClones_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("linked work tree") << QStringList{"worktree", "add", "--detach", "../copy"};
        QTest::newRow("bare") << QStringList{"clone", "--bare", "URL", "../copy"};
        QTest::newRow("shallow") << QStringList{"clone", "--depth=2", "URL", "../copy"};
        QTest::newRow("blobless") << QStringList{"clone", "--filter=blob:none", "URL", "../copy"};
        QTest::newRow("treeless") << QStringList{"clone", "--filter=tree:0", "URL", "../copy"};
    }

    void reviewsAndClones() {
        QFETCH(QStringList, command);
        const Project project;
        project.commit({{".gitattributes", "dir export-ignore\n"}});
        project.commit({{"dir/naïve file", "1"}});
        project.git({"tag", "--annotate", "--message=First", "v1"});
        project.commit({{"dir/naïve file", "2"}});
        project.git({"config", "uploadpack.allowFilter", "true"});
        project.git(command.replaceInStrings("URL", urlOf(project)));
        const QString before = fingerprintOf(project.scratch("copy"));

        const review::Review review(optionsAt(project, "copy"));
        QCOMPARE(editsOf(review), m_theEdit);
        const QString clone = project.scratch("clone");
        checkOut(review, Side::Old, clone);
        QCOMPARE(run::readFile(clone + "/dir/naïve file"), "1");
        QCOMPARE(project.git({"-C", clone, "describe"}), "v1");
        VERIFY_HAS(project.git({"-C", clone, "log", "--oneline"}), "A change");
        QCOMPARE(fingerprintOf(project.scratch("copy")), before);
    }

    void saysWhatACloneLacks() {
        const Project project;
        commitTwice(project);
        project.git({"config", "uploadpack.allowFilter", "true"});
        project.git({"clone", "--depth=1", urlOf(project), "../shallow"});
        VERIFY_HAS(refusalOf(optionsAt(project, "shallow")), "git fetch --deepen");

        project.git({"clone", "--filter=blob:none", urlOf(project), "../partial"});
        review::Options options = optionsAt(project, "partial");
        options.offline = true;
        VERIFY_HAS(refusalOf(options), "lacks 1 object of these commits. With a network");
        options.offline = false;
        QDir(project.path()).removeRecursively();
        VERIFY_HAS(refusalOf(options), "git fetch");
    }

    void namesSha256() {
        const Project project;
        project.git({"init", "--object-format=sha256", "../long"});
        VERIFY_HAS(refusalOf(optionsAt(project, "long")), "SHA-256");
    }

    void readsAReftableThroughGit() {
        if (testTool("git").isEmpty()) {
            QSKIP("There is no git that knows reftables.");
        }
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", testTool("git").toUtf8() + "/bin:" + path);
        const Project project;
        commitTwice(project);
        project.git({"clone", "--ref-format=reftable", urlOf(project), "../copy"});
        review::Options options = optionsAt(project, "copy");
        options.revision = "origin/HEAD";
        QCOMPARE(editsOf(review::Review(options)), m_theEdit);
        run::writeFile(project.scratch("copy/untracked"), "new");
        options.workTree = true;
        QCOMPARE(editsOf(review::Review(options)), QStringList{"untracked: >new"});
    }

    void neverOverridesSafeDirectory() {
        const Project project;
        commitTwice(project);
        constexpr uid_t stranger = 54321;
        if (chown(QFile::encodeName(project.path()), stranger, stranger) != 0) {
            QSKIP("Only root can give a folder away.");
        }
        VERIFY_HAS(refusalOf(project.options()), "safe.directory");
    }

    void eachSideHasItsOwnCommitOfASubmodule() {
        const Project library;
        library.commit({{"code", "1"}});
        const Project project;
        project.git({"-c", "protocol.file.allow=always", "submodule", "add", "--name", "other name",
                     urlOf(library), "lib"});
        project.git({"commit", "--message=Add"});
        project.write({{"lib/code", "2"}});
        project.git({"-C", "lib", "commit", "--all", "--message=Edit"});
        review::Options uncommitted = project.options();
        uncommitted.workTree = true;
        VERIFY_HAS(editsOf(review::Review(uncommitted)), "lib/code: 1>2");

        project.git({"commit", "--all", "--message=Update"});
        project.git({"submodule", "deinit", "--force", "lib"});
        const review::Review review(project.options());
        VERIFY_HAS(editsOf(review), "lib/code: 1>2");
        QCOMPARE(review.unchangedFile("lib/code").text[Side::New], "2");
        checkOut(review, Side::Old, project.scratch("old"));
        QCOMPARE(run::readFile(project.scratch("old/lib/code")), "1");

        project.git({"clone", urlOf(project), "../copy"});
        const review::Review unfetched(optionsAt(project, "copy"));
        QCOMPARE(checkOut(unfetched, Side::New, project.scratch("new")).missingSubmodules,
                 QStringList{"lib"});
    }

    void fillsLargeFilesFromTheLocalStore() {
        const auto digestOf = [](const QByteArray& content) {
            return QString(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
        };
        const QString pointer =
            "version https://git-lfs.github.com/spec/v1\noid sha256:%1\nsize 4\n";
        const QString stored = digestOf("here");
        const Project project;
        project.commit({{".gitattributes", "*.bin filter=lfs\n"},
                        {"a.bin", pointer.arg(stored)},
                        {"b.bin", pointer.arg(digestOf("gone"))}});
        project.write(
            {{".git/lfs/objects/" + stored.left(2) + '/' + stored.mid(2, 2) + '/' + stored,
              "here"}});
        const git::Checkout plan =
            checkOut(review::Review(project.options()), Side::New, project.scratch("clone"));
        QCOMPARE(run::readFile(project.scratch("clone/a.bin")), "here");
        QCOMPARE(plan.missingLargeFiles, QStringList{"b.bin"});
    }

    void labelsAChangeOfLineEndingsOnly() {
        const Project project;
        project.commit({{"text", "a\nb\n"}});
        project.commit({{"text", "a\r\nb\r\n"}});
        const SourceFile file = review::Review(project.options()).sourceOnly().files.first();
        QCOMPARE(wording::fileStatus(file), "edited · line endings only");
        QVERIFY(file.hunks.isEmpty());
    }

    void decodesByMarkDeclarationOrOverride() {
        const Project project;
        const auto utf16 = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        };
        run::writeFile(project.path() + "/wide", utf16("a\nü\n"));
        project.commit({{"pom.xml", pom().replace("UTF-8", "GB18030")}});
        run::writeFile(project.path() + "/wide", utf16("a\nö\n"));
        run::writeFile(project.path() + "/A.java", "\xD6\xD0\xCE\xC4");
        project.commit({});
        const review::Review review(project.options());
        QCOMPARE(editsOf(review), QStringList({"A.java: >中文", "wide: a\nü\n>a\nö\n"}));
        QCOMPARE(review.sourceOnly().files.last().hunks.first().start[Side::New], 2);

        project.write({{".invar.toml", "encoding = 'windows-1251'"}});
        QCOMPARE(editsOf(review::Review(project.options())).first(), "A.java: >ЦРОД");
    }
};

QTEST_GUILESS_MAIN(RepositoryKindsTest)
#include "repository_kinds_test.moc"
