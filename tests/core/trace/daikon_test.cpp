#include "core/review/trace_inference.h"
#include "core/run/files.h"
#include "tests/support/model_trace.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QRandomGenerator>

using namespace invar;
using testing::gzipped;

namespace {

const QByteArray declarations = R"(decl-version 2.0
var-comparability none

ppt Jar:::OBJECT
ppt-type object
variable this.beans
  rep-type int

// A comment between records.
ppt Jar.add(int,\_int):::ENTER
variable this.beans
  rep-type int
  parent Jar:::OBJECT 1
variable n
  rep-type int
  flags is_param
variable Jar.LIMIT
  rep-type int
  constant 99

ppt Jar.add(int,\_int):::EXIT7
variable this.beans
  rep-type int
  parent Jar:::OBJECT 1
variable return
  rep-type int

ppt Jar.add(int,\_int):::EXIT9
variable this.beans
  rep-type int
  parent Jar:::OBJECT 1
variable return
  rep-type int

)";

QByteArray entry(int nonce, int beans, int n) {
    return QString::asprintf("Jar.add(int,\\_int):::ENTER\nthis_invocation_nonce\n%d\nthis.beans\n%"
                             "d\n1\nn\n%d\n1\n\n",
                             nonce, beans, n)
        .toUtf8();
}

QByteArray exitAt(int line, int nonce, int beans, int result) {
    return QString::asprintf("Jar.add(int,\\_int):::EXIT%d\nthis_invocation_nonce\n%d\nthis."
                             "beans\n%d\n1\nreturn\n%d\n1\n\n",
                             line, nonce, beans, result)
        .toUtf8();
}

/// Twenty pairs of calls that end in the order in which they began, as calls on two threads may.
QByteArray samples() {
    QByteArray text;
    for (int i = 0; i < 20; ++i) {
        const int n = i * 7 % 20 - 10;
        text += entry(2 * i, i, n) + entry(2 * i + 1, i, n);
        text += exitAt(7, 2 * i, i + 1, 3 * n + 1) + exitAt(9, 2 * i + 1, i + 1, 0);
    }
    return text;
}

QByteArray oneValue(const QByteArray& name, const QByteArray& type, const QByteArray& value) {
    return "ppt p:::POINT\nvariable " + name + "\nrep-type " + type + "\n\np:::POINT\n" + name
           + '\n' + value + "\n1\n";
}

} // namespace

class DaikonTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    QString file(const QString& name, const QByteArray& content) const {
        QFile written(m_scratch.filePath(name));
        if (!written.open(QIODevice::WriteOnly) || written.write(content) != content.size()) {
            throw Failure({.cause = written.errorString()});
        }
        return written.fileName();
    }

    static QStringList linesOf(const review::Inference& inference) {
        QStringList lines;
        for (const review::InferredPoint& point : inference.points) {
            lines.append(point.name.section(":::", -1) + ' ' + QString::number(point.samples) + ": "
                         + point.invariants.join("; "));
        }
        return lines;
    }

    QStringList infer(const QByteArray& content) const {
        return linesOf(review::inferFromTraces({file("a.dtrace", content)}));
    }

    QString faultIn(const QByteArray& content) const {
        try {
            infer(content);
        } catch (const Failure& failure) {
            return failure.problem().cause.mid(m_scratch.path().size() + 1);
        }
        return "no fault";
    }

private slots:
    void initTestCase() { testing::isolate(); }

    void statesEachFactAtItsHighestPoint() {
        const QStringList lines = infer(declarations + samples());
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[0], "ENTER 40: Jar.LIMIT == 99");
        QCOMPARE(lines[1], "EXIT 40: this.beans == orig(this.beans) + 1; modifies only this.beans");
        QCOMPARE(lines[2], "EXIT7 20: return == 3*n + 1");
        QCOMPARE(lines[3], "EXIT9 20: return == 0");
        QCOMPARE(lines[4], "OBJECT 80: this.beans >= 0");
    }

    void readsEveryWayToStoreTheSameTrace() {
        const QByteArray whole = declarations + samples();
        const QStringList expected = infer(whole);
        QCOMPARE(infer(gzipped(whole)), expected);
        QCOMPARE(infer(gzipped(whole.first(700)) + gzipped(whole.sliced(700))), expected);
        QCOMPARE(infer("\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n")), expected);
        QCOMPARE(infer(declarations + whole.trimmed()), expected);
        QCOMPARE(infer(QByteArray(whole).replace("\n", " \n")), expected);
        QCOMPARE(linesOf(review::inferFromTraces(
                     {file("b.dtrace", samples()), file("b.decls", declarations)})),
                 expected);
    }

    void aCallThatNeverReturnsCountsAtItsEntry() {
        const QStringList lines = infer(declarations + samples() + entry(77, -5, 0));
        QVERIFY(lines[0].startsWith("ENTER 41"));
        QCOMPARE(lines[4], "OBJECT 81: ");
    }

    void relatesOnlyWhatIsDeclaredComparable() {
        const auto traceWith = [](const QByteArray& comparability) {
            QByteArray text = "ppt p:::POINT\nvariable x\nrep-type int\ncomparability 1\n"
                              "variable y\nrep-type int\ncomparability "
                              + comparability + "\n\n";
            for (int i = -20; i < 20; ++i) {
                text += QString::asprintf("p:::POINT\nx\n%d\n1\ny\n%d\n1\n\n", i, 2 * i).toUtf8();
            }
            return text;
        };
        VERIFY_HAS(infer(traceWith("1")).first(), "y == 2*x");
        VERIFY_HAS(infer(traceWith("-1")).first(), "y == 2*x");
        QVERIFY(!infer(traceWith("2")).first().contains("y == 2*x"));
    }

    void aParentVariableOfAnotherTypeGetsNoSamples() {
        QByteArray changed = declarations;
        changed.insert(changed.indexOf("rep-type int") + 12, "[]");
        QCOMPARE(infer(changed + samples()).filter("OBJECT"), QStringList());
    }

    void anArrayOfObjectsMayAlwaysBeEmpty() {
        QByteArray text = "ppt p:::POINT\nvariable none[..]\nrep-type hashcode[]\n"
                          "variable some[..]\nrep-type hashcode[]\nvariable n\nrep-type int\n\n";
        for (int i = 0; i < 10; ++i) {
            text += "p:::POINT\nnone[..]\n[]\n1\nsome[..]\n[11 12]\n1\nn\n7\n1\n\n";
        }
        VERIFY_HAS(infer(text).join('\n'), "n == 7");
    }

    void saysSoIfThereAreNoSamples() {
        for (const QByteArray& content : {QByteArray(), declarations}) {
            VERIFY_HAS(review::inferFromTraces({file("a.dtrace", content)}).warnings.join(""),
                       "no samples");
        }
    }

    void readsWhatIsSpecialToC() {
        const auto values = [](const QByteArray& text, const QByteArray& global) {
            return "s\n" + text + "\n1\n::calls\n" + global + "\n1\n::limit\n100\n1\n";
        };
        const QByteArray variables =
            "variable s\nrep-type string\nflags is_param\n"
            "variable ::calls\nrep-type int\nvariable ::limit\nrep-type int\n";
        QByteArray text = "ppt ..up():::ENTER\n" + variables + "\nppt ..up():::EXIT0\n" + variables
                          + "variable return\nrep-type int\n\n";
        for (int i = 0; i < 30; ++i) {
            const QByteArray word = i % 3 == 0 ? "null" : '"' + QByteArray(i, 'a') + '"';
            text += "..up():::ENTER\n" + values(word, "uninit") + "\n..up():::EXIT0\n"
                    + values(i % 3 == 0 ? word : word.toUpper(), "1") + "return\n"
                    + (i % 3 == 0 ? "0" : "1") + "\n1\n\n";
        }
        const QString found = infer(text).join('\n');
        for (const char* line : {"::limit == 100", "s == upper(orig(s))",
                                 "modifies only ::calls, s", "return == 1 <==> s != null"}) {
            VERIFY_HAS(found, line);
        }
    }

    void readsValues() {
        const QList<std::pair<QByteArray, QString>> cases{
            {oneValue("s.toString", "java.lang.String", R"("caf\351\t\\")"), R"(s == "café\t\\")"},
            {oneValue("s", "java.lang.String", "\"nonsensical\""), "s == \"nonsensical\""},
            {oneValue("s", "java.lang.String", "null"), "s == null"},
            {oneValue("x", "int", "nonsensical"), ""},
            {oneValue("x", "int", "18446744073709551615"), "x == -1"},
            {oneValue("x", "double", "-Infinity"), "x == -Infinity"},
            {oneValue("x", "double", "nan"), "x == NaN"},
            {oneValue("x", "boolean", "1"), "x == true"},
            {oneValue("x", "hashcode", "null"), "x == null"},
            {oneValue("x.getClass().getName()", "java.lang.String", "\"a.B\""), "type(x) == B"},
            {oneValue("a[..]", "java.lang.String[]", R"(["a b" null "a b"])"),
             R"(a[] == "a b"; size(a) == 3)"},
            {oneValue("a[..]", "int[]", "[1 nonsensical]"), ""}};
        for (const auto& [content, invariants] : cases) {
            QCOMPARE(infer(content), QStringList{"POINT 1: " + invariants});
        }
    }

    void namesTheFileAndLineOfAFault() {
        const QByteArray good = declarations + entry(1, 2, 3);
        VERIFY_HAS(faultIn("DECLARE\np:::ENTER\n"), "a.dtrace:1: This is not version 2");
        VERIFY_HAS(faultIn(QByteArray(good).replace('\n', '\r')),
                   "a.dtrace:1: The lines end with CR");
        VERIFY_HAS(faultIn(samples()),
                   "a.dtrace:1: “Jar.add(int,\\_int):::ENTER” is not a declared");
        VERIFY_HAS(faultIn(QByteArray(good).replace("\nn\n3", "\nn\nthree")),
                   "a.dtrace:42: “three” is no value");
        VERIFY_HAS(faultIn(QByteArray(good).replace("\nn\n3", "\nm\n3")),
                   "a.dtrace:41: The variable “n” should come");
        QByteArray damaged = gzipped(good);
        damaged[damaged.size() - 6] = static_cast<char>(~damaged[damaged.size() - 6]);
        VERIFY_HAS(faultIn(damaged), "the compressed data is damaged");
        VERIFY_HAS(faultIn(good + exitAt(7, 2, 0, 0)), "has no entry");
        VERIFY_HAS(faultIn(oneValue("x", "float", "1")), "a.dtrace:3: “float” is no rep-type");
        VERIFY_HAS(faultIn(oneValue("x", "int", "1") + '\n' + oneValue("y", "int", "1")),
                   "declared before");
        VERIFY_HAS(faultIn("\n" + QByteArray(17 << 20, 'x')),
                   "a.dtrace:2: The line is longer than 16 MB");
        VERIFY_HAS(faultIn("ppt p\n" + QByteArray("variable x\nrep-type int\n").repeated(10'001)),
                   "at most 10000");
    }

    void aFileThatIsCutShortKeepsItsWholeRecords() {
        const QByteArray whole = declarations + samples();
        const QByteArray last = entry(77, -5, 0).trimmed();
        for (qsizetype size = 1; size < last.size(); ++size) {
            const review::Inference inference =
                review::inferFromTraces({file("a.dtrace", whole + last.first(size))});
            QCOMPARE(inference.warnings.size(), 1);
            QCOMPARE(linesOf(inference), infer(whole));
        }
        const review::Inference inference =
            review::inferFromTraces({file("a.dtrace.gz", gzipped(whole).chopped(60))});
        QCOMPARE(inference.warnings.size(), 1);
        QVERIFY(inference.points.first().samples > 10 && inference.points.first().samples < 40);
    }

    /// The sanitizers judge the accepted ones.
    void damageIsRefusedOrHarmless() {
        QRandomGenerator random(3);
        const QByteArrayList lines = (declarations + samples().first(600)).split('\n');
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArrayList damaged = lines;
            damaged[random.bounded(lines.size())] = lines[random.bounded(lines.size())];
            refused += faultIn(damaged.join('\n')).startsWith("a.dtrace:") ? 1 : 0;
        }
        QVERIFY(refused > 100 && refused < 400);
    }
};

QTEST_GUILESS_MAIN(DaikonTest)
#include "daikon_test.moc"
