#include "core/generate/random.h"
#include "core/git/diff.h"
#include "core/languages/configuration.h"
#include "core/review/warnings/matching.h"
#include "core/review/warnings/sarif_reader.h"
#include "tests/support/reports.h"

using namespace invar;

namespace {

/// Apostrophes stand for quotation marks, since moc cannot read those in raw strings.
QStringList read(QByteArray log) {
    log.replace('\'', '"');
    QStringList lines;
    try {
        for (const Warning& each : review::readSarif(
                 log, "out.sarif", {"/copy", {"src/a b/Cart.java", "Cart.java", "lib/x.py"}})) {
            lines.append(QString("%1 %2:%3 %4")
                             .arg(each.rule, each.file, QString::number(each.line), each.message));
        }
    } catch (const Failure& failure) {
        lines.append(failure.problem().cause);
    }
    return lines;
}

QByteArray logWith(const QByteArray& results) {
    return "{'version': '2.1.0', 'runs': [{'originalUriBaseIds': {'SRC': {'uri': "
           "'file:///copy/src/'}},"
           "'artifacts': [{'location': {'uri': 'lib/x.py'}}],"
           "'tool': {'driver': {'rules': [{'id': 'R', 'messageStrings': {'m': {'text': '{{{0}}} is "
           "bad'}}}]}},"
           "'results': ["
           + results + "]}]}";
}

QByteArray resultAt(const QByteArray& location, const QByteArray& more = {}) {
    return "{'ruleId': 'R', 'message': {'text': 'bad'}," + more
           + "'locations': [{'physicalLocation': {'region': {'startLine': 3}, 'artifactLocation':"
           + location + "}}]}";
}

/// Each line that has a `!` gets a warning, in the method that its first word names.
WarningChanges compared(const QStringList& before, const QStringList& after,
                        const QString& newPath = "a") {
    SourceFile file{.path = {{"a", newPath}},
                    .text = {{before.join('\n') + '\n', after.join('\n') + '\n'}},
                    .isChanged = true};
    file.hunks = git::hunksBetweenTexts(file);
    Sided<QList<Warning>> warnings;
    for (const Side side : allSides) {
        const QStringList lines = file.lines(side);
        for (int line = 1; line <= lines.size(); ++line) {
            if (const QString& code = lines[line - 1]; code.contains('!')) {
                warnings[side].append({"tool", "R",
                                       QString("%1 in line %2").arg(code.section('!', 1)).arg(line),
                                       file.path[side], line, code.section(' ', 0, 0)});
            }
        }
    }
    WarningChanges changes;
    review::matchWarnings(warnings, {file}, changes);
    return changes;
}

QString summaryOf(const WarningChanges& changes) {
    QString text = QString::number(changes.kept);
    for (const Warning& each : changes.introduced) {
        text += " +" + QString::number(each.line);
    }
    for (const Warning& each : changes.fixed) {
        text += " -" + QString::number(each.line);
    }
    return text;
}

} // namespace

class WarningsTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayToNameAFileLeadsToIt() {
        for (const QByteArray& location : QByteArrayList{
                 "{'uri': 'file:///copy/src/a%20b/Cart.java'}", "{'uri': 'file:src/a b/Cart.java'}",
                 "{'uri': 'a%20b/Cart.java', 'uriBaseId': 'SRC'}",
                 "{'uri': 'a b/Cart.java', 'uriBaseId': '%UNKNOWN%'}",
                 "{'uri': '/container/src/a b/Cart.java'}",
                 R"({'uri': '.\\src\\a b\\Cart.java'})"}) {
            QCOMPARE(read(logWith(resultAt(location))), QStringList{"R src/a b/Cart.java:3 bad"});
        }
        QCOMPARE(read(logWith(resultAt("{'index': 0}"))), QStringList{"R lib/x.py:3 bad"});
        QCOMPARE(read(logWith(resultAt("{'uri': 'target/generated/Cart.java'}"))), QStringList());
    }

    void messagesAreFilledInAndSuppressedResultsLeftOut() {
        QCOMPARE(read("\xEF\xBB\xBF"
                      + logWith("{'ruleIndex': 0, 'message': {'id': 'm', 'arguments': ['x']}}")),
                 QStringList{"R :0 {x} is bad"});
        QCOMPARE(read(logWith(resultAt("{}", "'suppressions': [{'kind': 'inSource'}],"))).size(),
                 0);
        QCOMPARE(read(logWith(resultAt("{}", "'suppressions': [{'status': 'rejected'}],"))).size(),
                 1);
        QCOMPARE(read(logWith(resultAt("{}", "'kind': 'pass',"))).size(), 0);
    }

    void malformedSarifNamesTheFile() {
        for (const QByteArray& log :
             QByteArrayList{"", "[INFO] built\n{}", "[]", "{'version': '1.0.0', 'runs': []}",
                            "{'runs': [{}]}", logWith("7"), logWith("").chopped(3)}) {
            VERIFY_HAS(read(log).join('\n'), "out.sarif is not valid SARIF: ");
        }
    }

    void aRunThatFailedIsNoCleanResult() {
        QCOMPARE(
            read("{'runs': [{'invocations': [{'executionSuccessful': false}], 'results': []}]}"),
            QStringList{"out.sarif says that the analyser failed."});
    }

    void warningsFollowTheirCode() {
        QCOMPARE(summaryOf(compared({"f x!a", "g y!b"}, {"", "f x!a", "", "g y!b"}, "renamed")),
                 "2");
        QCOMPARE(summaryOf(compared({"f x!a", "p", "q", "g y!b"}, {"g y!b", "p", "q", "f x!a"})),
                 "2");
        QCOMPARE(summaryOf(compared({"f x!a"}, {"f renamed!other"})), "1");
        QCOMPARE(summaryOf(compared({"f x!a"}, {"f x!a", "f x!a"})), "1 +2");
        QCOMPARE(summaryOf(compared({"f x!a", "g y"}, {"f x", "g y!a"})), "0 +2 -1");
        QCOMPARE(summaryOf(compared({"f p", "g x!a"}, {"f x!a", "f p", "g x!a"})), "1 +1");
    }

    void shiftsAloneNeverMakeAWarningNew() {
        generate::Random random(1);
        for (int round = 0; round < 200; ++round) {
            QStringList before;
            for (int line = 0; line < 12; ++line) {
                before.append(random.pick(QStringList{"f x!a", "f y!b", "g x!a", "f p", "}"}));
            }
            QStringList after = before;
            for (int edit = 0; edit < 4; ++edit) {
                after.insert(random.below(after.size()), random.pick(QStringList{"f p", "}"}));
                after.move(random.below(after.size()), random.below(after.size()));
            }
            QCOMPARE(summaryOf(compared(before, after)),
                     QString::number(before.filter("!").size()));
        }
    }

    void aWrongTableOfAnAnalyserIsNamed() {
        const auto problemIn = [](const QByteArray& text) {
            try {
                return languages::Configuration::parse(text).analysers["infer"].sarif;
            } catch (const Failure& failure) {
                return failure.problem().cause;
            }
        };
        QCOMPARE(problemIn("[analysers.infer]\ncommand = 'x'\nsarif = './out/a.sarif'"),
                 "out/a.sarif");
        VERIFY_HAS(problemIn("[analysers.infer]\ncomand = 'x'"),
                   "line 2: there is no key “comand” under [analysers.infer]");
        VERIFY_HAS(problemIn("[analysers.infer]\nsarif = 'x'"), "has no “command”");
        VERIFY_HAS(problemIn("[analysers]\ninfer = 'x'"), "no table of an analyser");
        VERIFY_HAS(problemIn("[analysers.infer]\ncommand = 'x'\nsarif = '../a'"),
                   "cannot be “../a”");
    }
};

QTEST_GUILESS_MAIN(WarningsTest)
#include "warnings_test.moc"
