#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

const QString chainCode = R"(
    static class Node { int key; Node next, prev; }
    private Node first;
    private int count;
    public void push(int key) {
        Node node = new Node();
        node.key = key;
        node.next = first;
        if (first != null) first.prev = node;
        first = node;
        count++;
    })";

const QString shopCode = R"(
    static class Line { final int cents; Line(int cents) { this.cents = cents; } }
    enum Size { SMALL, LARGE }
    private final java.util.List<Line> lines = new java.util.ArrayList<>();
    private final java.util.Map<String, Integer> stock = new java.util.HashMap<>();
    private final java.util.Set<Integer> seen = new java.util.HashSet<>();
    private int total, visits;
    public void add(Line line) { lines.add(line); total += line.cents; }
    void put(String name, int count) { stock.put(name, count); }
    boolean see(int id) { return seen.add(id); }
    static java.math.BigDecimal plus(java.math.BigDecimal net, java.math.BigDecimal tax) { return net.add(tax); }
    static java.math.BigInteger square(java.math.BigInteger n) { return n.multiply(n); }
    static Size sizeOf(int n) { return n > 5 ? Size.LARGE : Size.SMALL; }
    static java.util.Optional<String> find(int n) {
        if (n < 0) return java.util.Optional.empty();
        return java.util.Optional.of("no. " + n);
    }
    static int half(int n) {
        if (n < 0) throw new IllegalArgumentException();
        return n / 2;
    })";

const QString testCode = R"(@Test public void all() {
    for (int round = 0; round < 3; round++) {
        Chain chain = new Chain();
        Shop shop = new Shop();
        for (int i = 0; i < 12; i++) {
            chain.push(i * i + round);
            shop.add(new Shop.Line(1 + (i * 37 + round) % 50));
            new Shop().put("a", 1);
            shop.put("item" + (i * 7 + round) % 20, i);
            shop.see((i * i + round) % 11);
        }
    }
    for (int i = -6; i < 14; i++) {
        Shop.plus(java.math.BigDecimal.valueOf(i * 131 + 900, 2), java.math.BigDecimal.valueOf(i * i + 1, 1));
        Shop.square(java.math.BigInteger.valueOf(i * 7 + 50).pow(i + 7));
        Shop.sizeOf(i);
        Shop.find(i);
        try { Shop.half(i); } catch (IllegalArgumentException expected) { }
    }
})";

} // namespace

/// What is inferred of values that only Java's probe records.
class JavaValuesTest : public QObject {
    Q_OBJECT

    Report m_report;

private slots:
    void initTestCase() {
        isolate();
        const Project project;
        project.commit(plainProject() + source("Empty", "")
                       + junit4("EmptyTest", "@Test public void none() {}"));
        project.commit(source("Chain", chainCode) + source("Shop", shopCode)
                       + junit4("ShopTest", testCode));
        m_report = project.review();
    }

    void finds_data() {
        QTest::addColumn<QString>("method");
        const QList<std::pair<QString, QString>> cases{
            {"Chain.push", "object: this.count == size(chain(this.first, next))"},
            {"Chain.push", "object: chain(this.first, next)[].key sorted by >"},
            {"Chain.push", "object: n.next.prev == n in chain(this.first, next)"},
            {"Shop.add", "object: this.total == sum(this.lines[].cents)"},
            {"Shop.add", "exit: this.lines[] starts with orig(this.lines[])"},
            {"Shop.add", "exit: this.visits == orig(this.visits)"},
            {"Shop.put", "exit: name in keys(this.stock)[]"},
            {"Shop.put", "exit: orig(keys(this.stock)[]) is a subset of keys(this.stock)[]"},
            {"Shop.see", "exit: return <==> id not in orig(this.seen[])"},
            {"Shop.plus", "exit: return == net + tax"},
            {"Shop.square", "exit: return == n*n"},
            {"Shop.sizeOf", "exit: return in {LARGE, SMALL}"},
            {"Shop.find", "exit: present(return) <==> n >= 0"},
            {"Shop.find", R"(exit: return starts with "no. ")"},
            {"Shop.half", "throw: throws <==> n < 0"}};
        for (const auto& [method, invariant] : cases) {
            QTest::newRow(qPrintable(invariant)) << method;
        }
    }

    void finds() {
        QFETCH(const QString, method);
        VERIFY_HAS(invariantsOf(m_report, method), QTest::currentDataTag());
    }
};

QTEST_GUILESS_MAIN(JavaValuesTest)
#include "java_values_test.moc"
