#include "core/checks/ranking.h"
#include "core/model/wording.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

/// The edit turns each `%1` from 1 into 1 + 0, so that the code changes and its behaviour does not.
const QString gapCode = R"(
    private Gaps() { int unused = %1; }
    public static Runnable idle() { return () -> System.out.println(%1); }
    public static int rarely(int n) {
        if (n > 99 + %1) throw new IllegalStateException();
        return n;
    }
    public static int caught(int n) {
        try { if (n > 2) throw new IllegalStateException(); }
        catch (IllegalStateException expected) { n = 0; }
        return n + %1;
    }
    public static int passing(String text) {
        int n = %1;
        try { return n + Integer.parseInt(text); }
        catch (NumberFormatException impossible) { throw new AssertionError(impossible); }
    }
    public static boolean stubbed(Object stub, int n) { return n > %1; }
    public static boolean small(int n) { return n < 99 + %1; }
    public static boolean half(int n) {
        if (n == 0) return false;
        return n < 99 + %1;
    }
    public static boolean odd(int n) {
        if (n == 0) return false;
        return n % 2 == %1;
    }
    public static boolean big(Number n) { return n.intValue() > %1; }
    public static boolean whole(Number n) { return n instanceof Integer && n.intValue() > %1; }
    public static int guarded(String a, String b) { return (a == null ? 0 : %1) + (b == null ? 0 : 1); }
    public static int once(int n) { return n + %1; }
    public static int fallback(int n) {
        if (n > 4) return n * 2 + %1;
        return n;
    }
    public static int fixed() { return %1; })";

const QString gapTests = R"(@Test public void all() {
    for (int i = 0; i < 6; i++) {
        Gaps.rarely(i); Gaps.caught(i); Gaps.small(i); Gaps.half(i); Gaps.odd(i);
        Gaps.guarded(i == 0 ? null : "a" + i, "b"); Gaps.once(7); Gaps.fallback(i); Gaps.fixed();
        Gaps.passing("" + i);
    }
    Object[] stubs = {new Object() {}, new Object() {}, this};
    for (int i = 0; i < 6; i++) Gaps.stubbed(stubs[i % 3], i + 1);
    for (Number n : new Number[] {0, 5, 5L, 5.0}) { Gaps.big(n); Gaps.whole(n); }
})";

const QString keyCode = R"(
    final String name;
    %2(String name) { this.name = name; }
    @Override public boolean equals(Object other) {
        return other instanceof %2 && name.%1(((%2) other).name);
    }
    @Override public int hashCode() { return name%3.hashCode(); })";

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

    static QStringList titlesOf(const Report& report, std::optional<Rule> rule = {}) {
        QStringList titles;
        for (const Finding& finding : report.findings) {
            if (finding.rule == rule.value_or(finding.rule)) {
                titles.append(finding.title);
            }
        }
        return titles;
    }

private slots:
    void initTestCase() { isolate(); }

    void namesEachGapAndNothingElse() {
        const Report report =
            reviewOf(source("Gaps", gapCode.arg("1")) + junit4("GapsTest", gapTests),
                     source("Gaps", gapCode.arg("1 + 0")));
        QCOMPARE(titlesOf(report).join('\n').remove(QRegularExpression(R"( \d+(?=:))")),
                 "Gaps.idle: never runs\n"
                 "Gaps.rarely: 1 exit never reached\n"
                 "Gaps.small: always true\n"
                 "Gaps.big at line: false only for Integer\n"
                 "Gaps.guarded: never given null\n"
                 "Gaps.once: only one input\n"
                 "Gaps.fallback at line: only one input\n"
                 "Gaps.half at line: always true");
        VERIFY_HAS(report.findings[4].message, "null for b,");
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
    }

    void overloadsAreToldApart() {
        const Files test = junit4("PairTest", "@Test public void makes() { new Pair(); }");
        const Report report = reviewOf(
            source("Pair", "") + test,
            source("Pair", "public void add(int a) { }\npublic void add(int a, String b) { }"));
        QCOMPARE(titlesOf(report),
                 QStringList({"Pair.add(int): never runs", "Pair.add(int, String): never runs"}));
    }

    void divergingOverloadsAreToldApart() {
        const QString code = "static int of(int a) { return a + %1; }\n"
                             "static int of(String a) { return a.length() + %1; }";
        const Files test = junit4("SizeTest", R"(@Test public void sizes() {
            Size.of(1); Size.of(5); Size.of("a"); Size.of("apple"); })");
        const Report report =
            reviewOf(source("Size", code.arg(0)) + test, source("Size", code.arg(1)));
        QCOMPARE(titlesOf(report),
                 QStringList({"Size.of(int): 1 became 2", "Size.of(String): 1 became 2"}));
    }

    void aTestsOnlyCommitIsJudgedByWhatItsTestsCall() {
        const Report report = reviewOf(
            source("Gaps", gapCode.arg("1"))
                + junit4("GapsTest", "@Test public void old() { Gaps.once(1); }"),
            junit4("MoreTest", "@Test public void more() { Gaps.small(1); Gaps.small(2); }"));
        QCOMPARE(titlesOf(report), QStringList{"Gaps.small: always true"});
        QCOMPARE(report.defaultMode(), Mode::Commit);
    }

    void theWayInOfAWholeSuiteIsNoTarget() {
        Files before = source("Gaps", gapCode.arg("1"));
        for (int n = 0; n < 11; ++n) {
            before.insert(junit4(QString("Use%1Test").arg(n),
                                 QString("@Test public void use() { Gaps.rarely(%1); }").arg(n)));
        }
        const Report report = reviewOf(before, junit4("MoreTest", R"(@Test public void more() {
                Gaps.small(Gaps.rarely(1)); Gaps.small(2); })"));
        QCOMPARE(titlesOf(report), QStringList{"Gaps.small: always true"});
    }

    void leadsWithTheCauseAndOneFindingOfEachKind() {
        const QString code = R"(static int deep(int n) {
                if (n > 99)
                    return %1;
                return n + %2;
            }
            static int middle(int n) { return deep(n); }
            static int top(int n) { return middle(n); })";
        QString tests;
        for (int n = 0; n < 6; ++n) {
            tests += QString("@Test public void t%1() { assertEquals(%1, Deep.top(%1)); }").arg(n);
        }
        const Report report =
            reviewOf(source("Deep", code.arg(0).arg(0)) + junit4("DeepTest", tests),
                     source("Deep", code.arg(1).arg(1)));
        QCOMPARE(titlesOf(report).mid(0, 3),
                 QStringList({"Deep.deep: 0 became 1", "t0 no longer passes",
                              "Deep.deep: 1 exit never reached"}));
        QStringList consequences;
        for (const int index : report.consequencesOf(report.findings.first())) {
            consequences.append(report.findings[index].method);
        }
        QCOMPARE(consequences, QStringList({"app.Deep.middle(int)", "app.Deep.top(int)"}));
        QCOMPARE(wording::coverage(methodOf(report, "Deep.deep")),
                 "1 of 2 changed lines ran; not 4");
        QCOMPARE(methodOf(report, "Deep.deep").changedLines.last().tests, 6);
        QCOMPARE(wording::coverage(report.tests.first()),
                 "Changed lines that it runs: Deep.java:5");
    }

    void generatedFindingsCrowdNothingOut() {
        QList<Finding> findings{{.rule = Rule::Divergence, .method = "tested"},
                                {.rule = Rule::EqualsHashCode, .method = "fault"},
                                {.rule = Rule::NeverExecuted, .method = "gap"},
                                {.rule = Rule::NeverExecuted, .method = "gap2"}};
        QList<Finding> generated;
        for (const char* method : {"tested", "a", "b", "c", "d"}) {
            generated.append({.rule = Rule::GeneratedDivergence, .method = method});
        }
        checks::addGenerated(generated, findings);
        QStringList methods;
        std::ranges::transform(findings, std::back_inserter(methods), &Finding::method);
        QCOMPARE(methods.join(' '), "tested a b c fault gap d tested gap2");
    }

    void findsANewNullAndABrokenHashCode() {
        const QString lookups = R"(
            static String fresh(int n) { return n < 0 ? %1 : "a"; }
            static String known(int n) { return n == 9 ? null : n < 0 ? %1 : "a"; })";
        const Files tests = junit4("AllTest", R"(@Test public void all() {
            for (int n : new int[] {-1, 1, 9}) { Lookups.fresh(n); Lookups.known(n); }
            for (Object[] pair : new Object[][] {{new Bad("a"), new Bad("A")}, {new Good("a"), new Good("A")}}) {
                pair[0].equals(pair[1]); pair[0].hashCode(); pair[1].hashCode();
            }
        })");
        const Report report = reviewOf(
            tests + source("Lookups", lookups.arg(R"("")"))
                + source("Bad", keyCode.arg("equals", "Bad", ""))
                + source("Good", keyCode.arg("equals", "Good", "")),
            source("Lookups", lookups.arg("null"))
                + source("Bad", keyCode.arg("equalsIgnoreCase", "Bad", ""))
                + source("Good", keyCode.arg("equalsIgnoreCase", "Good", ".toLowerCase()")));
        QCOMPARE(titlesOf(report, Rule::NewNullReturn),
                 QStringList{"Lookups.fresh: can now return null"});
        QCOMPARE(titlesOf(report, Rule::EqualsHashCode),
                 QStringList{"Bad: equal, with other hash codes"});
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
