#include "core/git/diff.h"
#include "core/git/private_clone.h"
#include "core/git/revision.h"
#include "core/git/work_tree.h"
#include "core/run/files.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

class GitTest : public QObject {
    Q_OBJECT

    static QString causeOf(const std::function<void()>& action) {
        try {
            action();
        } catch (const Failure& failure) {
            return failure.problem().cause + ' ' + failure.problem().remedy;
        }
        return "no failure";
    }

    static QList<SourceFile> diffOf(const git::Repository& repository, const Sided<Commit>& sides) {
        return git::diff(repository, {{sides[Side::Old].tree, sides[Side::New].tree}});
    }

private slots:
    void initTestCase() { isolate(); }

    void resolvesEveryFormOfRevision() {
        const Project project;
        const QString root = project.commit({{"a", "1\n"}}, "The root");
        const QString fork = project.commit({{"a", "2\n"}});
        project.git({"tag", "-a", "v1", "-m", "A tag"});
        project.git({"checkout", "-b", "topic"});
        const QString topic = project.commit({{"b", "1\n"}});
        project.git({"checkout", "main"});
        const QString main = project.commit({{"a", "3\n"}});
        project.git({"merge", "topic", "-m", "A merge"});
        const QString merge = project.git({"rev-parse", "HEAD"});

        const git::Repository repository(project.path());
        const QMap<QString, QStringList> expected{{"HEAD", {main, merge}},
                                                  {"@~1", {fork, main}},
                                                  {"v1", {root, fork}},
                                                  {root.left(8), {"", root}},
                                                  {":/The root", {"", root}},
                                                  {"v1..topic", {fork, topic}},
                                                  {"v1..", {fork, merge}},
                                                  {"topic^!", {fork, topic}},
                                                  {"HEAD^-2", {topic, merge}},
                                                  {"HEAD~1..topic", {main, topic}},
                                                  {"HEAD~1...topic", {fork, topic}}};
        for (const auto& [revision, ids] : expected.asKeyValueRange()) {
            const Sided<Commit> sides = git::resolveSides(repository, revision);
            QCOMPARE(QStringList({revision, sides[Side::Old].id, sides[Side::New].id}),
                     QStringList{revision} + ids);
        }
        QCOMPARE(repository.history(merge, fork, 10).size(), 3);
    }

    void namesWhatIsWrong() {
        const Project project;
        const git::Repository repository(project.path());
        VERIFY_HAS(causeOf([&] { git::resolveSides(repository, "HEAD"); }), "no commits");
        project.commit({{"a", "1\n"}});
        project.commit({{"a", "2\n"}});
        VERIFY_HAS(causeOf([&] { git::resolveSides(repository, "nope"); }), "“nope” is unknown");
        VERIFY_HAS(causeOf([&] { git::resolveSides(repository, "HEAD:a"); }), "not a commit");
        VERIFY_HAS(causeOf([&] { git::Repository(project.scratch("")); }),
                   "not in a git repository");
        VERIFY_HAS(causeOf([&] { git::Repository(project.path() + "/missing"); }),
                   "does not exist");

        project.git(
            {"clone", "--depth=1", "--no-local", project.path(), project.scratch("shallow")});
        const git::Repository shallow(project.scratch("shallow"));
        VERIFY_HAS(causeOf([&] { git::resolveSides(shallow, "HEAD"); }), "--deepen");
    }

    void followsRenamesAndLines() {
        const Project project;
        const QString rest = "4\n5\n6\n7\n8\n9\n10\n11\n12\n";
        project.commit({{"old name", "1\n2\n3\n" + rest}, {"gone", "x\n"}});
        run::writeFile(project.path() + "/latin", "caf\xE9\n");
        run::writeFile(project.path() + "/binary", QByteArray("a\0b", 3));
        project.commit({{"old name", ""}, {"gone", ""}, {"new name", "0\n1\n3\n" + rest}});

        const git::Repository repository(project.path());
        const Report report{.files = diffOf(repository, git::resolveSides(repository, "HEAD"))};
        QCOMPARE(report.files.size(), 4);
        const SourceFile* renamed = report.findFile(Side::Old, "old name");
        QCOMPARE(renamed->path[Side::New], "new name");
        QCOMPARE(renamed->newLineOf(1), 2);
        QCOMPARE(renamed->newLineOf(2), 0);
        QCOMPARE(renamed->newLineOf(3), 3);
        QCOMPARE(report.findFile(Side::Old, "gone")->path[Side::New], "");
        QCOMPARE(report.findFile(Side::New, "latin")->text[Side::New], "café\n");
        QVERIFY(report.findFile(Side::New, "binary")->isBinary);
    }

    void clonesUncommittedWorkWithoutWritingToTheRepository() {
        const Project project;
        project.commit({{"edited", "1\n"}, {"deleted", "x\n"}, {".gitignore", "ignored\n"}});
        project.write({{"staged", "s\n"}});
        project.git({"add", "staged"});
        project.write(
            {{"edited", "2\n"}, {"deleted", ""}, {"folder/untracked", "u\n"}, {"ignored", "i\n"}});
        const QString before = project.fingerprint();

        git::Repository repository(project.path());
        const Sided<Commit> sides = git::snapshotWorkTree(repository, project.scratch("objects"));
        QCOMPARE(repository.files(sides[Side::New].tree),
                 QStringList({".gitignore", "edited", "folder/untracked", "staged"}));
        git::createPrivateClone(git::planCheckout(repository, sides[Side::New]),
                                project.scratch("clone"));
        QCOMPARE(run::readFile(project.scratch("clone/edited")), "2\n");
        QCOMPARE(project.git({"-C", project.scratch("clone"), "status", "--porcelain"}), "");
        QCOMPARE(project.fingerprint(), before);
    }
};

QTEST_GUILESS_MAIN(GitTest)
#include "git_test.moc"
