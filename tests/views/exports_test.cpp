#include "core/review/exports/export.h"
#include "core/review/notes/anchors.h"
#include "core/review/report_json.h"
#include "core/review/storage/saved_review.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextDocumentFragment>

using namespace invar;
using namespace invar::review;
using namespace invar::testing;

class ExportsTest : public QObject {
    Q_OBJECT

    const QString m_markup = "<script>x</script> `a` ``` | [b](c) *d* &lt; {0}";
    const QString m_path = "src/main/java/app/Say.java";
    Report m_report;
    QList<Note> m_notes;

    QString textOf(ExportFormat format) const {
        return QString::fromUtf8(exported(m_report, m_notes, format));
    }
    QJsonDocument jsonOf(ExportFormat format) const {
        return QJsonDocument::fromJson(exported(m_report, m_notes, format));
    }

    static QString failureOf(const QByteArray& bytes) {
        try {
            decodeSavedReview(bytes, "f");
        } catch (const Failure& failure) {
            return failure.problem().cause;
        }
        return {};
    }

private slots:
    void initTestCase() {
        isolate();
        const QString code = "// far\n" + QString("\n").repeated(9)
                             + "// near\nstatic String it() { return \"%1\"; }";
        const QString escape = "\x1B[31m";
        const Project project;
        project.commit(plainProject() + source("Say", code.arg(""))
                       + junit4("SayTest", "@Test public void it() { Say.it(); }"));
        project.commit(source("Say", code.arg(m_markup + escape)), m_markup + escape);
        m_report = project.review();
        QCOMPARE(problemsOf(m_report), "");
        const SourceFile& file = m_report.files.first();
        const Finding& finding = m_report.findings.first();
        m_notes = {
            {"1", anchorAt(file, Side::New, 13), "# " + m_markup + escape + "\n1. two", true},
            {"2", anchorAt(file, Side::Old, 13), "removed"},
            {"3", anchorAt(file, Side::Old, 12), "context"},
            {"4", anchorAt(file, Side::New, 2), "far away"},
            {"5", {.kind = AnchorKind::Method, .title = "Gone.away", .method = "gone"}, "orphan"},
            {"6", anchorAt(finding), "see", false, {finding.message, {}, false, finding.witness}}};
    }

    void noFormatHoldsATerminalEscape() {
        for (const ExportFormat format : allExportFormats) {
            // In JSON it would be written as an escape of its own, after an odd number of
            // backslashes.
            const bool isJson = !jsonOf(format).isNull();
            const QRegularExpression escape(isJson ? R"((?<!\\)(\\\\)*\\u001b)" : R"(\x1B)");
            QVERIFY2(format == ExportFormat::Review || !textOf(format).contains(escape),
                     qPrintable(nameOf(format)));
        }
    }

    void markdownShowsMarkupAsText() {
        const QTextDocumentFragment page =
            QTextDocumentFragment::fromMarkdown(textOf(ExportFormat::Markdown));
        const QString shown = page.toPlainText();
        VERIFY_HAS(shown, "# " + m_markup);
        VERIFY_HAS(shown, "1. two");
        VERIFY_HAS(shown, m_report.findings.first().message);
        VERIFY_HAS(shown, m_report.sides[Side::New].shortId() + ' ' + m_markup);
        VERIFY_HAS(shown, "Gone.away · outdated");
        QVERIFY(!page.toHtml().contains("href"));
    }

    void htmlStandsAloneAndShowsMarkupAsText() {
        const QString html = textOf(ExportFormat::Html);
        QVERIFY(!html.contains(QRegularExpression("<script|href=|src=|url\\(|@import")));
        const QString shown = QTextDocumentFragment::fromHtml(html).toPlainText();
        for (const QString& part : QStringList{"# " + m_markup, "return \"" + m_markup, "// far",
                                               "Tests on new", "SayTest.it", "orphan"}) {
            VERIFY_HAS(shown, part);
        }
    }

    void gitHubGetsCommentsOnlyWithinHunks() {
        const QJsonDocument review = jsonOf(ExportFormat::GitHub);
        QStringList places;
        for (const auto& item : review["comments"].toArray()) {
            const QJsonObject comment = item.toObject();
            QCOMPARE(comment["path"].toString(), m_path);
            places.append(comment["side"].toString() + QString::number(comment["line"].toInt()));
        }
        QCOMPARE(places, QStringList({"RIGHT13", "LEFT13", "RIGHT12", "RIGHT13"}));
        QCOMPARE(review["event"].toString(), "REQUEST_CHANGES");
        QCOMPARE(review["commit_id"].toString(), m_report.sides[Side::New].id);
        VERIFY_HAS(review["body"].toString(), "**Say.java:2**\n\nfar away");
        VERIFY_HAS(review["body"].toString(), "orphan");
    }

    void gerritCallsTheOldSideParent() {
        const QJsonValue comments = jsonOf(ExportFormat::Gerrit)["comments"][m_path];
        QCOMPARE(comments.toArray().size(), 5);
        QVERIFY(comments[0]["unresolved"].toBool());
        QCOMPARE(comments[2]["side"].toString(), "PARENT");
        QCOMPARE(comments[2]["range"].toObject(), QJsonObject({{"start_line", 12},
                                                               {"start_character", 0},
                                                               {"end_line", 12},
                                                               {"end_character", 7}}));
        VERIFY_HAS(jsonOf(ExportFormat::Gerrit)["message"].toString(), "orphan");
    }

    void sarifKeepsItsFingerprintsWhenLinesAndWordsChange() {
        const QJsonValue result = jsonOf(ExportFormat::Sarif)["runs"][0]["results"][0];
        QCOMPARE(result["ruleId"].toString(), "divergence");
        VERIFY_HAS(result["message"]["text"].toString(), R"(\[b\](c) *d* &lt; {{0}})");
        QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                 m_path);
        Report moved = m_report;
        moved.findings.first().line = 3;
        moved.findings.first().message = "other";
        const QJsonDocument again =
            QJsonDocument::fromJson(exported(moved, {}, ExportFormat::Sarif));
        QVERIFY(!result["partialFingerprints"].toObject().isEmpty());
        QCOMPARE(again["runs"][0]["results"][0]["partialFingerprints"],
                 result["partialFingerprints"]);
    }

    void aSavedReviewComesBackWhole() {
        const SavedReview saved = decodeSavedReview(encode({m_report, m_notes}), "f");
        QCOMPARE(toJson(saved.report, Detail::Complete), toJson(m_report, Detail::Complete));
        QCOMPARE(methodOf(saved.report, "Say.it").recordedCalls,
                 methodOf(m_report, "Say.it").recordedCalls);
        QCOMPARE(saved.report.calls.calls().size(), m_report.calls.calls().size());
        QCOMPARE(QString::fromUtf8(exported(saved.report, saved.notes, ExportFormat::Html)),
                 textOf(ExportFormat::Html));
    }

    void aDamagedReviewIsRefused() {
        const QByteArray whole = encode({m_report, m_notes});
        VERIFY_HAS(failureOf(""), "not a saved review");
        VERIFY_HAS(failureOf(QByteArray(whole).replace("review 1\n", "review 2\n")),
                   "newer version");
        for (qsizetype at = 30; at < whole.size(); at += 37) {
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(~flipped[at]);
            VERIFY_HAS(failureOf(flipped), "damaged");
            VERIFY_HAS(failureOf(whole.first(at)), "damaged");
        }
    }
};

QTEST_MAIN(ExportsTest)
#include "exports_test.moc"
