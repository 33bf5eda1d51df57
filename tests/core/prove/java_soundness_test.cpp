// Proves the invariants that narrow tests show of generated code, and holds each proof against
// runs with wide inputs. INVAR_SEED and INVAR_CLASSES give other and more code.

#include "core/generate/random.h"
#include "core/review/inquiry.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QRegularExpression>

using namespace invar;
using namespace invar::testing;

namespace {

constexpr int methodsOfEachKind = 5;

class CodeWriter {
public:
    explicit CodeWriter(quint64 seed) : m_random(seed) {}

    QString members() {
        QString text = "private int p; private int q = 1; private final int[] own = new int[4];\n";
        for (int index = 0; index < methodsOfEachKind; ++index) {
            m_variables = {"a", "b", "x"};
            m_arrays = {"v"};
            text += method(QString("static int f%1").arg(index));
            m_variables = {"a", "x", "p", "q"};
            m_arrays = {"own", "own", "v"};
            text += method(QString("int g%1").arg(index));
            m_callees.append(QString("f%1").arg(index));
        }
        m_callees.clear();
        return text;
    }

private:
    QString method(const QString& head) {
        return "public " + head + "(int a, int b, int[] v) {\nint x = " + constant() + ";\n"
               + statement(2) + statement(1) + "return " + value(1) + ";\n}\n";
    }

    QString constant() { return m_random.pick(QStringList{"0", "1", "2", "3", "7", "(-1)", "33"}); }
    QString element() {
        return m_random.pick(m_arrays) + "["
               + m_random.pick(QStringList{"0", "1", "a & 3", "x & 1"}) + "]";
    }

    QString value(int depth) {
        if (depth == 0) {
            return m_random.pick(QStringList{m_random.pick(m_variables), m_random.pick(m_variables),
                                             constant(), element()});
        }
        const QString left = value(depth - 1);
        const QString right = value(m_random.below(depth));
        QStringList forms{"(%1 + %2)",        "(%1 - %2)",        "(%1 & %2)",
                          "(%1 | %2)",        "(%1 >> %2)",       "(%1 >>> %2)",
                          "(%1 << (%2 & 1))", "(%1 % (%2 | 1))",  "(%1 / 3 + %2 * 3)",
                          "Math.max(%1, %2)", "Math.min(%1, %2)", "Math.abs(%1 - %2)",
                          "(byte) (%1 + %2)", "(char) (%1 ^ %2)", "(int) (((long) %1 + %2) >> 1)",
                          "(%1 < %2 ? 1 : 0)"};
        for (const QString& callee : std::as_const(m_callees)) {
            forms.append(callee + "(%1, %2, v)");
        }
        return m_random.pick(forms).replace("%1", left).replace("%2", right);
    }

    QString condition() {
        const QString left = value(0);
        const QString relation = m_random.pick(QStringList{" < ", " <= ", " == ", " != ", " > "});
        return left + relation + value(m_random.below(2));
    }

    QString statement(int depth) {
        const QString target = m_random.chance(0.3) ? element() : m_random.pick(m_variables);
        QString assignment = target + " = " + value(1) + ";\n";
        if (depth == 0) {
            return assignment;
        }
        const QString test = condition();
        const QString inner = statement(depth - 1);
        const QString i = "i" + QString::number(depth);
        return m_random.pick(QStringList{
            assignment, "if (" + test + ") {\n" + inner + "} else " + assignment,
            "if (" + test + ") return " + constant() + ";\n" + inner,
            "if (" + test + ") throw new IllegalStateException();\n" + inner,
            "for (int " + i + " = 0; " + i + " < (a & 3); " + i + "++) {\n" + inner + "}\n",
            "try {\n" + inner + "x = 9 / b;\n} catch (RuntimeException e" + i + ") {\n" + assignment
                + "}\n",
            "switch (a) {\ncase 1: {\n" + inner + "}\ncase -1: x++; break;\ndefault: " + assignment
                + "}\n"});
    }

    generate::Random m_random;
    QStringList m_variables;
    QStringList m_arrays;
    QStringList m_callees;
};

/// Each test draws its numbers with the Java expression.
Files testsOf(const QStringList& classes, const QString& number, const QString& array) {
    QString members =
        "java.util.Random r; int n() { return " + number
        + "; }\n"
          "int[] v() { return "
        + array
        + "; }\n"
          "static final int[] EDGES = {0, 1, -1, 2, 3, 31, 32, 33, 127, 128, 255, 65535, 65536, "
          "Integer.MAX_VALUE, Integer.MAX_VALUE - 1, Integer.MIN_VALUE, Integer.MIN_VALUE + 1};\n";
    for (int test = 0; test < 8 * classes.size(); ++test) {
        const QString& name = classes[test % classes.size()];
        members +=
            QString(
                "@Test public void t%1() { r = new java.util.Random(%1 * 7919L); %2 o = new %2();\n"
                "for (int i = 0; i < 20; i++) {\n")
                .arg(test)
                .arg(name);
        for (int index = 0; index < 2 * methodsOfEachKind; ++index) {
            members += QString("try { o.%1%2(n(), n(), v()); } catch (RuntimeException e) {}\n")
                           .arg(index % 2 == 0 ? "f" : "g")
                           .arg(index / 2);
        }
        members += "}}\n";
    }
    return junit4("AllTest", members);
}

/// The invariant under its assumptions about arguments. Empty if it has others that wide inputs
/// break.
QString claimOf(const Invariant& invariant, const Method& method) {
    static const QRegularExpression argument(R"(\b[abv]\b)");
    const QStringList given = invariant.proof->assumptions.filter(argument);
    if (given.isEmpty()) {
        return invariant.text;
    }
    const QString condition = given.join(" && ");
    const bool isOfNumbers = method.name.contains(".f") && !condition.contains('[');
    return isOfNumbers && !invariant.text.contains("throws")
               ? condition + " ==> (" + invariant.text + ')'
               : QString();
}

} // namespace

class JavaSoundnessTest : public QObject {
    Q_OBJECT

private slots:
    void noRunViolatesAProvedInvariant() {
        isolate();
        CodeWriter writer(qEnvironmentVariableIntValue("INVAR_SEED"));
        QStringList classes;
        Files code = plainProject();
        while (classes.size() < std::max(2, qEnvironmentVariableIntValue("INVAR_CLASSES"))) {
            classes.append("Code" + QString::number(classes.size()));
            code = code + source(classes.last(), writer.members());
        }
        const Project narrow;
        narrow.commit(code
                      + testsOf(classes, "r.nextInt(12) - 1", "new int[] {n(), n(), n(), n()}"));
        review::Options options = narrow.options();
        options.proving.isForAll = true;
        options.proving.timeForQuery = std::chrono::milliseconds(100);
        const Report proofs = analyse(options);
        QCOMPARE(problemsOf(proofs), "");
        const Project wide;
        wide.commit(
            code
            + testsOf(
                classes,
                "r.nextInt(4) == 0 ? r.nextInt() >> r.nextInt(32) : EDGES[r.nextInt(EDGES.length)]",
                "r.nextInt(20) == 0 ? null : "
                "java.util.stream.IntStream.generate(this::n).limit(r.nextInt(9)).toArray()"));
        const Report runs = wide.review();

        int confirmed = 0;
        int caught = 0;
        for (const Method& method : proofs.methods) {
            if (method.isTest) {
                continue;
            }
            const review::Inquiry inquiry(methodOf(runs, method.id), runs.tests);
            for (const Invariant& each : method.modes[Mode::Commit].invariants[Side::New]) {
                const bool isProved = each.proof->status == Proof::Status::Proved;
                const QString claim = isProved ? claimOf(each, method) : each.text;
                const Score score = inquiry.ask(claim, each.point, Mode::Commit).sides[Side::New];
                QVERIFY2(!isProved || score.fails == 0,
                         qPrintable(method.id + ": " + claim + '\n' + code.values().join('\n')));
                confirmed += isProved && score.holds > 0 ? 1 : 0;
                caught += score.fails > 0 ? 1 : 0;
            }
        }
        qInfo("%d proved invariants held, and %d others failed", confirmed, caught);
        // Or else the inputs would be too tame to tell.
        QVERIFY(confirmed > 50 && caught > 50);
    }
};

QTEST_GUILESS_MAIN(JavaSoundnessTest)
#include "java_soundness_test.moc"
