#include "core/review/notes/anchors.h"
#include "core/review/notes/database.h"
#include "core/review/notes/marks.h"
#include "core/review/notes/note_store.h"
#include "core/review/review.h"
#include "core/run/files.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QFileInfo>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace invar;
using namespace invar::review;
using namespace invar::testing;

class NotesTest : public QObject {
    Q_OBJECT

    const Lineage m_review{.oldId = "a", .newId = "b"};

    static Report reportOf(const Project& project, const QString& revision = "HEAD") {
        return Review(project.options(revision)).sourceOnly();
    }

    static QStringList textsOn(const Lineage& review, const QList<Note>& received = {}) {
        QStringList texts;
        for (const Note& note : notes::load(review, received).notes) {
            texts.append(note.text);
        }
        return texts;
    }

    /// Each as `text@line`.
    static QString notesOn(const Report& report) {
        QStringList parts;
        for (const Note& note : notes::load(Lineage::of(report)).notes) {
            const Placement where = place(note.anchor, report);
            parts.append(note.text + '@'
                         + (where.isOutdated ? "outdated" : QString::number(where.line)));
        }
        return parts.join(' ');
    }

    static void writeOn(const Report& report, int line, const QString& text) {
        notes::save(Lineage::of(report),
                    {text, anchorAt(report.files.first(), Side::New, line), text});
    }

    static QString failureOf(const std::function<void()>& work) {
        try {
            work();
        } catch (const Failure& failure) {
            return failure.problem().cause;
        }
        return {};
    }

private slots:
    void initTestCase() { isolate(); }
    void cleanup() { QFile::remove(notes::databaseFile()); }

    void theSamePatchInAnUnrelatedRepositoryGetsNoNotes() {
        const Project first;
        const Project second;
        for (const Project* project : {&first, &second}) {
            project->commit({{"VERSION", "1.0\n"}, {"name", project->path()}});
            project->commit({{"VERSION", "1.1\n"}}, "Bump the version");
        }
        writeOn(reportOf(first), 1, "private");
        QCOMPARE(notesOn(reportOf(first)), "private@1");
        QCOMPARE(notesOn(reportOf(second)), "");
    }

    void notesFollowAnAmendAndARebaseAndNeverVanish() {
        const Project project;
        const QString base = project.commit({{"a.txt", "one\n}\n"}}, "Base");
        project.commit({{"a.txt", "one\n}\ntwo\nthree\n"}}, "Topic");
        writeOn(reportOf(project), 3, "stays");
        writeOn(reportOf(project), 4, "goes");
        QCOMPARE(notesOn(reportOf(project, base)), "");

        project.write({{"a.txt", "zero\none\n}\n  two\n"}});
        project.git({"commit", "-a", "--amend", "-m", "Reworded"});
        QCOMPARE(notesOn(reportOf(project)), "stays@4 goes@outdated");
        const QString topic = project.git({"rev-parse", "HEAD"});
        project.git({"checkout", "--detach", base});
        project.commit({{"b.txt", "other\n"}}, "Upstream");
        project.git({"cherry-pick", topic});
        QCOMPARE(notesOn(reportOf(project)), "stays@4 goes@outdated");
        project.commit({{"a.txt", "two\n"}}, "Next");
        QCOMPARE(notesOn(reportOf(project)), "");
    }

    void notesOnUncommittedWorkFollowItIntoItsCommit() {
        const Project project;
        project.commit({{"a.txt", "one\n"}});
        project.write({{"a.txt", "one\ntwo\n"}});
        Options options = project.options();
        options.workTree = true;
        writeOn(Review(options).sourceOnly(), 2, "early");
        project.commit({{"a.txt", "zero\none\ntwo\n"}});
        QCOMPARE(notesOn(reportOf(project)), "early@3");
    }

    void aBareBraceIsFoundOnlyAmongItsNeighbours() {
        const Anchor anchor{.line = 2, .context = {"a", "}", "b"}};
        QCOMPARE(findLine(anchor, {"x", "}", "y", "a", "}"}), 5);
        QCOMPARE(findLine(anchor, {"x", "}", "y"}), 0);
    }

    void aMarkHoldsWhileTheMethodAndItsResultsStay() {
        const auto fingerprint = [](const QString& text, int line,
                                    const QList<Finding>& findings = {}) {
            const Method method{.id = "m", .location = {{Location(), Location{"A", line, line}}}};
            return fingerprintOf(method,
                                 {.files = {{.path = {{"A", "A"}}, .text = {{QString(), text}}}},
                                  .findings = findings});
        };
        QCOMPARE(fingerprint("m() {}", 1), fingerprint("other\nm() {}", 2));
        QVERIFY(fingerprint("m() {}", 1) != fingerprint("m() { x; }", 1));
        QVERIFY(fingerprint("m() {}", 1) != fingerprint("m() {}", 1, {{.method = "m"}}));
    }

    void twoWritersOfOneNoteBothKeepTheirText() {
        Note first = notes::save(m_review, {.id = "n", .text = "start"});
        Note second = first;
        first.text = "first";
        second.text = "second";
        notes::save(m_review, first);
        notes::remove(m_review, second);
        QVERIFY(notes::save(m_review, second).id != "n");
        QCOMPARE(textsOn(m_review), QStringList({"first", "second"}));
    }

    void aReceivedNoteThatWasRemovedStaysAway() {
        const QList<Note> received{{.id = "r", .text = "theirs"}, {.id = "s", .text = "more"}};
        notes::remove(m_review, received.first());
        QCOMPARE(textsOn(m_review, received), QStringList{"more"});
    }

    void writersThatAreKilledLoseNothingThatWasSaved() {
        std::array<int, 2> channel{};
        QCOMPARE(pipe(channel.data()), 0);
        QList<pid_t> writers;
        for (const char name : {'a', 'b'}) {
            writers.append(fork());
            for (int number = 0; writers.last() == 0; ++number) {
                notes::save(m_review,
                            {.id = name + QString::number(number), .text = QString(50'000, name)});
                std::ignore = write(channel[1], &name, 1);
            }
        }
        close(channel[1]);
        QFile confirmations;
        QVERIFY(confirmations.open(channel[0], QIODevice::ReadOnly | QIODevice::Unbuffered,
                                   QFile::AutoCloseHandle));
        QByteArray saved;
        for (char name = 0; saved.size() < 30 && confirmations.getChar(&name);) {
            saved += name;
        }
        for (const pid_t writer : writers) {
            kill(writer, SIGKILL);
            waitpid(writer, nullptr, 0);
        }
        saved += confirmations.readAll();
        QVERIFY(saved.size() >= 30);
        for (const char name : {'a', 'b'}) {
            QVERIFY(textsOn(m_review).count(QString(50'000, name)) >= saved.count(name));
        }
    }

    void aFullDiskIsToldAndLosesNothing() {
        Note note = notes::save(m_review, {.id = "n", .text = "safe"});
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{static_cast<rlim_t>(QFileInfo(notes::databaseFile()).size()),
                          usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        note.text = QString(100'000, 'x');
        const QString cause = failureOf([&] { notes::save(m_review, note); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_HAS(cause, "notes.sqlite cannot be used");
        QCOMPARE(textsOn(m_review), QStringList{"safe"});
    }

    void aNewerOrDamagedDatabaseIsRefusedUntouched() {
        {
            const Transaction database(notes::databaseFile(), Transaction::Access::Write);
            database.run("PRAGMA user_version = 99");
            database.commit();
        }
        const QByteArray newer = run::readFile(notes::databaseFile());
        for (const auto& [content, cause] : {std::pair(newer, "newer version"),
                                             std::pair(QByteArray(999, 'x'), "not a database")}) {
            run::writeFile(notes::databaseFile(), content);
            VERIFY_HAS(failureOf([&] { notes::load(m_review); }), cause);
            VERIFY_HAS(failureOf([&] { notes::save(m_review, {.id = "n"}); }), cause);
            QCOMPARE(run::readFile(notes::databaseFile()), content);
        }
    }
};

QTEST_GUILESS_MAIN(NotesTest)
#include "notes_test.moc"
