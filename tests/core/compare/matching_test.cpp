#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

const Files beforeRenames =
    source("Till", R"(
        static int run(int n) {
            return fact(n) + clamp(n) + (int) wide(n) + gone(n) + new Box(n).get() + moved(n);
        }
        static int fact(int n) { int rest = n < 2 ? 1 : fact(n - 1); return n * rest; }
        static int clamp(int n) { int low = Math.max(n, 0); int high = Math.min(low, 3); high *= 2; return high; }
        static long wide(int n) { return n * 2L; }
        static int gone(int n) { return n + 1; }
        static int moved(int n) { return n * n; })")
    + source("Box",
             "int v; Box(int v) { this.v = v; } int get() { return v; } void clear() { v = 0; }")
    + junit4("TillTest", "@Test public void all() { for (int i = 0; i < 6; i++) Till.run(i); }");

const Files afterRenames =
    source("Till", R"(
        static int run(int n) {
            return factorial(n) + limit(n) + (int) wide(n) + come(n) + new Crate(n).get() + Maths.moved(n);
        }
        static int factorial(int k) { int below = k < 2 ? 1 : factorial(k - 1); return k * below; }
        static int limit(int n) { int low = Math.max(n, 0); int high = Math.min(low, 4); high *= 2; return high; }
        static long wide(long n) { return n * 2L; }
        static int come(int n) { return -~n; })")
    + source("Maths", "static int moved(int n) { return n * n; }")
    + source("Crate", R"(int v; Crate(int v) { this.v = v; } int get() { return v; }
        void clear() { v = 0; } void fill() { v = 9; })")
    + Files{{"src/main/java/app/Box.java", ""}};

} // namespace

class MatchingTest : public QObject {
    Q_OBJECT

    Report m_report;

private slots:
    void initTestCase() {
        isolate();
        m_report = reviewOf(beforeRenames, afterRenames);
    }

    void findsTheOldSelf_data() {
        QTest::addColumn<QString>("oldId");
        QTest::newRow("Till.factorial") << "app.Till.fact(int)";
        QTest::newRow("Till.limit") << "app.Till.clamp(int)";
        QTest::newRow("Till.wide") << "app.Till.wide(int)";
        QTest::newRow("Maths.moved") << "app.Till.moved(int)";
        QTest::newRow("Crate.get") << "app.Box.get()";
        QTest::newRow("Till.come") << "";
    }

    void findsTheOldSelf() {
        QFETCH(const QString, oldId);
        QCOMPARE(methodOf(m_report, QTest::currentDataTag()).oldId, oldId);
    }

    void onlyTheEditAmongTheRenamesDiverges() {
        QCOMPARE(divergingMethods(m_report), QStringList({"Till.limit", "Till.run"}));
    }
};

QTEST_GUILESS_MAIN(MatchingTest)
#include "matching_test.moc"
