#include "core/review/exports/export.h"
#include "core/review/notes/anchors.h"
#include "core/review/notes/database.h"
#include "core/review/notes/note_store.h"
#include "core/review/rounds/rounds.h"
#include "core/review/storage/saved_review.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace invar;
using namespace invar::review;
using namespace invar::testing;

/// A branch that is reviewed twice. No code runs here; week_test has the findings.
class RoundsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Project> m_project;

    static QString linesWith(const QMap<int, QString>& edits) {
        QString text;
        for (int line = 1; line <= 20; ++line) {
            text += edits.value(line, "line " + QString::number(line)) + '\n';
        }
        return text;
    }

    Report reviewed(const QString& revision = "base...topic", const QString& since = {}) const {
        Options options = m_project->options(revision);
        options.since = since;
        const Review review(options);
        Report report = review.sourceOnly();
        rounds::compareWithEarlier(report, review);
        rounds::remember(report, options);
        return report;
    }

    /// Each hunk as `path: old -> new`.
    static QStringList newsIn(const Report& report) {
        QStringList news;
        for (const SourceFile& file : report.round.value().files) {
            for (const Hunk& hunk : file.hunks) {
                const auto part = [&](Side side) {
                    return file.lines(side).mid(hunk.start[side] - 1, hunk.count[side]).join('|');
                };
                news.append(file.latestPath() + ": " + part(Side::Old) + " -> " + part(Side::New));
            }
        }
        return news;
    }

    void moveBase(const Files& files) const {
        m_project->git({"checkout", "--quiet", "base"});
        m_project->commit(files, "Work of others");
        m_project->git({"checkout", "--quiet", "topic"});
        m_project->git({"rebase", "--quiet", "--strategy-option=theirs", "base"});
    }

    void amend(const Files& files) const {
        m_project->write(files);
        m_project->git({"add", "--all"});
        m_project->git({"commit", "--quiet", "--amend", "--no-edit"});
    }

    static Note write(const Report& report, const Anchor& anchor, const QString& text) {
        Note note = Note::on(anchor, report);
        note.text = text;
        return notes::save(Lineage::of(report), note);
    }

    static QJsonObject posted(const Report& report, ExportFormat format = ExportFormat::GitHub) {
        const QList<Note> all = notes::load(Lineage::of(report)).notes;
        const QByteArray content = exported(report, all, format);
        notes::markExported(notesToPost(report, all, Repeating::No), report.rangeId());
        return QJsonDocument::fromJson(content).object();
    }

    static QStringList commentsIn(const QJsonObject& review) {
        QStringList comments;
        for (const auto& item : review["comments"].toArray()) {
            const QJsonObject comment = item.toObject();
            comments.append(comment["body"].toString() + '@'
                            + QString::number(comment["line"].toInt()));
        }
        return comments;
    }

private slots:
    void initTestCase() { isolate(); }

    void init() {
        QFile::remove(notes::databaseFile());
        m_project = std::make_unique<Project>();
        m_project->commit({{"a", linesWith({})}, {"dir/b", linesWith({{1, "b"}})}}, "Start");
        m_project->git({"branch", "base"});
        m_project->git({"checkout", "--quiet", "-b", "topic"});
        m_project->commit({{"a", linesWith({{10, "ten"}})}}, "First");
        m_project->commit({{"dir/b", linesWith({{1, "b"}, {5, "five"}})}}, "Second");
        m_project->commit({{"c", "new\n"}, {"image", QString(2, QChar(0))}}, "Third");
    }

    void whatARebaseBringsInIsNoNews() {
        QVERIFY(!reviewed().round);
        moveBase({{"a", linesWith({{2, "theirs\nand more"}})},
                  {"d", "theirs"},
                  {"dir/b", ""},
                  {"moved/b", linesWith({{1, "b"}})}});
        QCOMPARE(reviewed().round.value().files.size(), 0);
        amend({{"c", "fixed\n"}});
        QCOMPARE(newsIn(reviewed()), QStringList{"c: new -> fixed"});
    }

    void aChangeThatWasDroppedOrAddedIsNews() {
        reviewed();
        amend({{"a", linesWith({})}, {"c", ""}, {"e", "more\n"}});
        QCOMPARE(newsIn(reviewed()),
                 (QStringList{"a: ten -> line 10", "c: new -> ", "e:  -> more"}));
    }

    void otherBytesInABinaryFileAreNews() {
        reviewed();
        amend({{"image", QString(3, QChar(0))}});
        const Round round = reviewed().round.value();
        QCOMPARE(round.files.size(), 1);
        QCOMPARE(round.files.first().latestPath(), "image");
    }

    void aResolvedConflictIsNamed() {
        reviewed();
        moveBase({{"a", linesWith({{10, "theirs"}})}});
        amend({{"a", linesWith({{10, "both"}})}});
        const Report report = reviewed();
        QCOMPARE(newsIn(report), QStringList{"a: ten -> both"});
        QCOMPARE(report.round.value().conflicts, QStringList{"a"});
    }

    void anyEarlierRoundCanBeChosenAndIsSavedWithTheReview() {
        const QString first = reviewed().sides[Side::New].id;
        amend({{"c", "second\n"}});
        reviewed();
        amend({{"c", "third\n"}});
        QCOMPARE(newsIn(reviewed()), QStringList{"c: second -> third"});
        const Report report = reviewed("base...topic", first.left(7));
        QCOMPARE(newsIn(decodeSavedReview(encode({report}), "file").report),
                 QStringList{"c: new -> third"});
        QVERIFY(!reviewed("base..." + first).round);
        QVERIFY_THROWS_EXCEPTION(Failure, reviewed("base...topic", "xyz"));
    }

    void oneExportHasTheNotesOnAllCommitsEvenAfterASquash() {
        const Report second = reviewed("topic~1");
        write(second, anchorAt(second.files.first(), Side::New, 5), "On five");
        write(second, {}, "On the commit");
        amend({{"dir/b", linesWith({{1, "b\nb"}, {5, "five"}})}});
        const Report branch = reviewed();
        const QJsonObject review = posted(branch);
        QCOMPARE(review["commit_id"].toString(), m_project->git({"rev-parse", "topic"}));
        QCOMPARE(commentsIn(review), QStringList{"On five@6"});
        VERIFY_HAS(review["body"].toString(), "on “Second”**\n\nOn the commit");

        m_project->git({"reset", "--soft", "topic~2"});
        amend({});
        m_project->commit({{"f", "f"}}, "Fourth");
        QCOMPARE(notes::load(Lineage::of(reviewed())).notes.size(), 2);
    }

    void aBranchSquashedIntoOneCommitKeepsItsNotesAndRounds() {
        write(reviewed("topic~2"), {}, "On a commit");
        write(reviewed(), {}, "On the branch");
        QCOMPARE(notes::load(Lineage::of(reviewed("topic~2"))).notes.size(), 1);
        m_project->git({"reset", "--soft", "base"});
        m_project->commit({}, "All in one");
        QCOMPARE(reviewed().round.value().files.size(), 0);
        amend({{"c", "second\n"}});
        reviewed();
        m_project->git({"tag", "seen"});
        amend({{"c", "third\n"}});
        QCOMPARE(newsIn(reviewed()), QStringList{"c: second -> third"});
        QCOMPARE(newsIn(reviewed("topic", "seen")), QStringList{"c: second -> third"});
        QCOMPARE(notes::load(Lineage::of(reviewed())).notes.size(), 2);
        QVERIFY_THROWS_EXCEPTION(Failure, reviewed("topic...base"));
    }

    void aDescriptionOverwritesNoneOfAnotherReview() {
        const auto descriptionOf = [&](const QString& revision) {
            const Report report = reviewed(revision);
            return descriptionIn(notes::load(Lineage::of(report)).notes, report);
        };
        const QStringList revisions{"base...topic~1", "base...topic", "topic~2"};
        for (const QString& revision : revisions) {
            Note description = descriptionOf(revision);
            description.text = revision;
            notes::save(Lineage::of(reviewed(revision)), description);
        }
        for (const QString& revision : revisions) {
            QCOMPARE(descriptionOf(revision).text, revision);
        }
        amend({{"c", "fixed\n"}});
        QCOMPARE(descriptionOf("base...topic").text, "base...topic");
    }

    void numbersInANoteStayAsTheyWereTyped() {
        const Report report = reviewed();
        write(report, {}, "1. first\n10.5 is the limit");
        VERIFY_HAS(posted(report)["body"].toString(), "\n1\\. first  \n10.5 is the limit\n");
    }

    void aBlockingNoteThatWentOutIsStillGivenAsTheReason() {
        const Report first = reviewed();
        Note note = write(first, {}, "Wrong");
        note.isBlocking = true;
        notes::save(Lineage::of(first), note);
        posted(first);
        amend({{"c", "fixed\n"}});
        const QJsonObject review = posted(reviewed());
        QCOMPARE(review["event"].toString(), "REQUEST_CHANGES");
        VERIFY_HAS(review["body"].toString(), "1 blocking note from before, still open.");
    }

    void aSecondRoundPostsOnlyWhatIsNewOrEdited() {
        const Report first = reviewed();
        const Anchor line = anchorAt(first.files.first(), Side::New, 10);
        write(first, line, "Stays");
        Note edited = write(first, line, "Edited");
        QCOMPARE(commentsIn(posted(first)).size(), 2);
        QCOMPARE(commentsIn(posted(first)).size(), 2);

        amend({{"c", "fixed\n"}});
        const Report second = reviewed();
        edited.text = "Edited since";
        notes::save(Lineage::of(second), edited);
        Note resolved = write(second, line, "Resolved");
        resolved.isResolved = true;
        resolved.isBlocking = true;
        notes::save(Lineage::of(second), resolved);
        const QJsonObject review = posted(second);
        QCOMPARE(commentsIn(review), QStringList{"Edited since@10"});
        QCOMPARE(review["event"].toString(), "COMMENT");
    }

    void aDecisionHoldsForOneRoundAndTheDescriptionForAll() {
        const Report first = reviewed();
        Note conclusion = write(first, {AnchorKind::Conclusion}, "Looks *right*");
        conclusion.decision = Decision::Approve;
        notes::save(Lineage::of(first), conclusion);
        write(first, {AnchorKind::Description}, "Why");
        QCOMPARE(posted(first)["event"].toString(), "APPROVE");
        VERIFY_HAS(posted(first)["body"].toString(), "**Approve**\n\nLooks \\*right\\*");
        QCOMPARE(posted(first, ExportFormat::Gerrit).value("labels")["Code-Review"].toInt(), 1);

        amend({{"c", "fixed\n"}});
        const Report second = reviewed();
        QCOMPARE(posted(second)["event"].toString(), "COMMENT");
        QVERIFY(!posted(second, ExportFormat::Gerrit).contains("labels"));
        QCOMPARE(descriptionIn(notes::load(Lineage::of(second)).notes, second).text, "Why");
    }

    void thePostingCommandQuotesTheFileAndHoldsNoPassword() {
        const Report report = reviewed();
        const QString head = report.sides[Side::New].id;
        const auto command = [&](ExportFormat format, const QString& remote) {
            return postingCommand(report, format, "$(my) file", remote);
        };
        QVERIFY(command(ExportFormat::GitHub, {}).endsWith("/reviews\" --input '$(my) file'"));
        QCOMPARE(command(ExportFormat::Gerrit, "ssh://me@gerrit.invalid:22/project"),
                 "ssh -p 22 -- 'me@gerrit.invalid' gerrit review --json " + head
                     + " < '$(my) file'");
        QVERIFY(command(ExportFormat::Gerrit, "https://me:secret@gerrit.invalid/r/a/project")
                    .endsWith(" https://gerrit.invalid/r/a/changes/" + head + "/revisions/" + head
                              + "/review"));
        QCOMPARE(command(ExportFormat::Markdown, {}), "");
    }

    void notesOfTheFirstSchemaAreMigrated() {
        const Report report = reviewed();
        write(report, {}, "From before");
        {
            const Transaction database(notes::databaseFile(), Transaction::Access::Write);
            for (const char* statement : {"DROP TABLE exports", "DROP TABLE rounds",
                                          "DROP TABLE dismissals", "PRAGMA user_version = 1"}) {
                database.run(statement);
            }
            database.commit();
        }
        VERIFY_HAS(posted(reviewed())["body"].toString(), "From before");
    }
};

QTEST_GUILESS_MAIN(RoundsTest)
#include "rounds_test.moc"
