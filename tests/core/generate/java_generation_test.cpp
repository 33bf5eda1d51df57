#include "core/model/wording.h"
#include "tests/support/generation.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

class JavaGenerationTest : public QObject {
    Q_OBJECT

    static Files shelf(bool isNew) {
        const auto either = [&](const char* before, const char* after) {
            return QString(isNew ? after : before);
        };
        return source("Shelf",
                      QString(R"(
            private final java.util.List<String> items = new java.util.ArrayList<>();
            private int puts;
            private boolean hasRoom = true;
            public void put(String item) {
                items.add(item);
                %1
            }
            public void clear() {
                items.clear();
                %2
            }
            public boolean hasRoom() { return hasRoom; }
            public void fill() { hasRoom = false; }
            public String at(int index) {
                if (index < 0) throw new IllegalArgumentException(%3);
                return "";
            }
            public void greet(String name) {
                System.out.print(%4);
            }
            public static void mark(int[] cells) {
                for (int i = %5; i < cells.length; i++) cells[i] = 7;
            }
            public static void tell(java.util.Map<String, Integer> all, java.util.function.Consumer<String> listener) {
                %6
            }
            public static boolean same(java.math.BigInteger a, java.math.BigInteger b) {
                return %7;
            }
            public java.util.Iterator<String> names() {
                return new java.util.Iterator<String>() {
                    int next;
                    public boolean hasNext() { return true; }
                    public String next() {
                        return "n" + %8;
                    }
                };
            })")
                          .arg(either("puts++;", "puts += 2;"), either("hasRoom = true;", ""),
                               either(R"("below zero")", R"("negative")"),
                               either(R"("Hi " + name)", R"("Ho " + name)"), either("0", "1"),
                               either("all.keySet().forEach(listener);",
                                      "if (all.size() > 1) all.keySet().forEach(listener);"),
                               either("a.compareTo(b) == 0", "a.longValue() == b.longValue()"),
                               either("next++", "Math.min(next++, 1)")));
    }

private slots:
    void initTestCase() { isolate(); }

    void eachKindOfDifferenceIsFoundShrunkAndReproduced() {
        const Generated generated(plainProject() + shelf(false), shelf(true));
        QCOMPARE(generated.report().verdict, Verdict::BehaviourChanged);
        QCOMPARE(generated.methodsWithFindings().join(' '),
                 "Shelf$names$1.next Shelf.at Shelf.clear Shelf.greet Shelf.mark Shelf.put "
                 "Shelf.same Shelf.tell");
        const auto firstOf = [&](const QString& method) {
            return generated.findingOf(method).examples.first();
        };
        QCOMPARE(firstOf("Shelf.put").outcome, "After it, shelf.puts was 1, and is now 2.");
        QCOMPARE(firstOf("Shelf.clear").calls, QStringList({"shelf = new Shelf()", "shelf.fill()",
                                                            "shelf.clear()", "shelf.hasRoom()"}));
        QCOMPARE(firstOf("Shelf.at").calls.last(), "shelf.at(-1)");
        VERIFY_HAS(firstOf("Shelf.at").outcome, "was below zero, and is now negative");
        QCOMPARE(generated.findingOf("Shelf.greet").title, "Shelf.greet: prints something else");
        QCOMPARE(firstOf("Shelf.mark").outcome, "After it, ints was [7], and is now [0].");
        QCOMPARE(generated.findingOf("Shelf.tell").title, "Shelf.tell: makes other calls");
        QCOMPARE(firstOf("Shelf.same").outcome, "It gave false, and now gives true.");
        QCOMPARE(firstOf("Shelf$names$1.next").calls.filter("next()").size(), 3);
        // What shows only in another method surprises most.
        QCOMPARE(generated.report().findings.first().distance, 1);
        QCOMPARE(generated.outcomesOfReproducers("src/test/java"), "passed failed");
    }

    void theSearchFindsWhatChanceWouldNot() {
        const QString members = R"(
            public abstract static class Reader<T> { public abstract String read(T from); }
            public static final Reader<java.net.URI> HOST = new Reader<java.net.URI>() {
                public String read(java.net.URI from) { return from.%1(); }
            };
            public static int compared(int n) { return n == "far off".hashCode() ? %2 : 0; }
            public static int nested(String html) { return html.matches(".*<(\\w+)><(\\w+)>.*</\\2></\\1>.*") ? %2 : 0; }
            public static String unit(Enum<?> of) { return of.%4(); }
            public static int down(int n) { return n > 50 || n %5 0 ? 0 : down(n - 1); }
            public static boolean all(String[] words, java.util.function.Predicate<String> test) { %6 }
            public static int size(java.nio.ByteBuffer bytes) { return bytes.%3(); })";
        const Generated generated(
            plainProject()
                + source("Page", members.arg("getHost", "1", "capacity", "toString", "<=",
                                             "for (String word : words) if (!test.test(word)) "
                                             "return false; return true;")),
            source("Page", members.arg("getAuthority", "2", "limit", "name", "==",
                                       "return java.util.Arrays.stream(words).allMatch(test);")));
        QCOMPARE(generated.methodsWithFindings().join(' '),
                 "Page$HOST$1.read Page.compared Page.down Page.nested Page.size Page.unit");
        QCOMPARE(generated.outcomesOfReproducers("src/test/java"), "passed failed");
    }

    void reproducersAreInTheProjectsFramework_data() {
        QTest::addColumn<QString>("marker");
        QTest::newRow("junit:junit:3.8.2") << "extends TestCase";
        QTest::newRow("org.junit.jupiter:junit-jupiter:6.0.0") << "org.junit.jupiter.api.Test";
        QTest::newRow("org.testng:testng:7.11.0") << "org.testng.annotations.Test";
    }
    void reproducersAreInTheProjectsFramework() {
        QFETCH(QString, marker);
        const QString members = R"(
            public static int half(int n) { return n %1; }
            public static void check(String word) { if (word == null) throw new %2(); })";
        const Files build{{"pom.xml", pom(QTest::currentDataTag())}};
        const Generated generated(build
                                      + source("Sum", members.arg("/ 2", "IllegalStateException")),
                                  source("Sum", members.arg(">> 1", "IllegalArgumentException")));
        VERIFY_HAS(generated.findingOf("Sum.half").reproducer.text, marker);
        QCOMPARE(generated.outcomesOfReproducers("src/test/java"), "passed failed");
    }

    void luckAccidentsAndPrivateMattersAreNoDifference() {
        const QString members = R"(
            %1
            public boolean toss() { return new java.util.Random().nextBoolean()%2; }
            public String where() { return new Object().toString()%3; }
            public int first(int[] cells, String text) { return %4; }
            public int spin(int turns) {
                while (turns %5) turns++;
                return 0;
            }
            public java.util.List<String> none() { return %6; }
            public int twice(int n) { return %7; }
            int helper(int n) { return %8; }
            public int guarded(String word) {
                if (word != null && word.hashCode() == 123456789 && word.length() == 40) {
                    return %9;
                }
                return 0;
            })";
        const Generated generated(
            plainProject()
                + source("Lot",
                         members.arg("int unused;", "", "", "cells[0] + text.length()", "!= 0",
                                     "new java.util.ArrayList<>()", "helper(n)", "2 * n", "1")),
            source("Lot", members.arg("long renamed = 4;", " || false", ".trim()",
                                      "text.length() + cells[0]", "< 0 || turns > 0",
                                      "new java.util.LinkedList<>()", "2 * helper(n)", "n", "2")));
        const Report& report = generated.report();
        QCOMPARE(messagesOf(report, Rule::GeneratedDivergence), QString());
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        QCOMPARE(report.limits.filter("vary from run to run").size(), 1);
        VERIFY_HAS(wording::search(methodOf(report, "Lot.first")), "No difference in");
        VERIFY_HAS(wording::search(methodOf(report, "Lot.guarded")), "Could not reach the change");
    }

    void anAddedClassIsHeldToItsContracts() {
        const Files broken = source("Tag", R"(
            final String name;
            public Tag(String name) { this.name = String.valueOf(name); }
            public boolean equals(Object other) { return other instanceof Tag && name.equalsIgnoreCase(((Tag) other).name); }
            public int hashCode() { return name.hashCode(); })");
        const Files others{{"src/main/java/app/Rank.java", R"(package app;
            public class Rank implements Comparable<Rank> {
                final int level;
                public Rank(int level) { this.level = level; }
                public boolean equals(Object other) { return other instanceof Rank && level == ((Rank) other).level; }
                public int hashCode() { return level; }
                public int compareTo(Rank other) { return level - other.level; }
            })"}};
        const Generated generated(plainProject() + source("First", ""), broken + others);
        QCOMPARE(generated.methodsWithFindings(), QStringList({"Rank.compareTo", "Tag.equals"}));
        QCOMPARE(generated.findingOf("Tag.equals").rule, Rule::EqualsHashCode);
        QCOMPARE(generated.findingOf("Rank.compareTo").rule, Rule::BrokenContract);
        QCOMPARE(generated.report().verdict, Verdict::NewCode);
        QCOMPARE(generated.outcomesOfReproducers("src/test/java"), "incompatible failed");
    }

    void theTestsValuesAreUsedAndTheirInvariantsPutToTheTest() {
        const QString members = R"(
            public static int half(int n) { return %1; }
            public static int open(String word) { return word != null && word.hashCode() == -1857640538 ? %2 : 0; })";
        const Files tests = junit4("SafeTest", R"(
            @Test public void halves() { for (int n = 0; n < 40; n++) Safe.half(n * 3); }
            @Test public void opens() { Safe.open("summary"); })");
        const Generated generated(plainProject() + source("Safe", members.arg("n / 2", "1"))
                                      + tests,
                                  source("Safe", members.arg("n / 2 + 0", "2")));
        QCOMPARE(generated.findingOf("Safe.open").examples.first().calls,
                 QStringList{R"(Safe.open("summary"))"});
        const ModeResult& result = methodOf(generated.report(), "Safe.half").modes[Mode::Source];
        QStringList broken;
        for (const Invariant& invariant : result.broken()) {
            broken.append(invariant.text + ": " + invariant.counterexample);
        }
        VERIFY_HAS(broken.join('\n'), "n >= 0: n was -");
        QCOMPARE(broken.filter("n / 2"), QStringList());
        // They are kept apart from the modes.
        QCOMPARE(result.calls[Side::New], 40);
    }
};

QTEST_GUILESS_MAIN(JavaGenerationTest)
#include "java_generation_test.moc"
