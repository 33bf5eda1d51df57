#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

struct Case {
    const char* name;
    /// Empty for a new class.
    QString before;
    QString after;
    /// Empty if there must be no finding.
    QString title;
    QString documentation;
};

const QString lost = "may no longer be thread-safe";
const QString counter =
    "private int n; public %1 void add() { n++; } public %2 int get() { return n; }";
const QString synced = counter.arg("synchronized", "synchronized");
const QString plain = counter.arg("", "");
const QString cache = "private final Map<String, String> map = new %1<>();\n"
                      "public void put(String k) { map.put(k, k); } public String get(String k) { "
                      "return map.get(k); }";
const QString flag = "private %1 boolean on; public void stop() { on = false; } public boolean "
                     "runs() { return on; }";
const QString value = "private final int n = hashCode(); public int get() { return %1; }";

const QList<Case> cases{
    {"Unlocked", synced, plain, lost},
    {"OneReader", synced, counter.arg("synchronized", ""), lost},
    {"OneMore", synced, synced + "public void clear() { n = 0; }", lost},
    {"PlainMap", cache.arg("ConcurrentHashMap"), cache.arg("HashMap"), lost},
    {"NotVolatile", flag.arg("volatile"), flag.arg(""), lost},
    {"VolatileCounter", synced, QString(plain).replace("private", "private volatile"), lost},
    {"Scratch", value.arg("n"),
     "private final StringBuilder b = new StringBuilder();" + value.arg("b.append(n).length()"),
     lost},
    {"SharedFormat",
     "public static String show(Date d) { return new SimpleDateFormat().format(d); }",
     "private static final SimpleDateFormat F = new SimpleDateFormat(); public static String "
     "show(Date d) { return F.format(d); }",
     lost},
    {"Locked", plain, synced, "now seems thread-safe"},
    {"Liar", "", plain, "claims to be thread-safe, and may not be", "This class is thread-safe."},
    {"Modest", "", synced, "now seems thread-safe", "This class is not thread-safe."},
    {"Silent", "", synced, "thread safety is not documented"},
    {"Honest", "", synced, "", "This class is thread-safe."},
    {"Bean", value.arg("n"), value.arg("m") + "private int m; public void setM(int to) { m = to; }",
     ""},
    {"Builder", "", plain, "", "Builds immutable, thread-safe counters."},
    {"ToRunner", synced,
     "private int n; public void add() { run(() -> n++); } public synchronized int get() { return "
     "n; }"
     "private synchronized void run(Runnable task) { task.run(); }",
     ""},
    {"Ordinary", "", plain, ""},
    {"OrdinaryGrows", plain, plain + "private int m; public void set(int to) { m = to; }", ""},
    {"Immutable", value.arg("n"), value.arg("0 + n"), "", "This class is immutable."},
    {"ToBlocks", synced,
     "private final Object lock = new Object(); private int n; public void add() { synchronized "
     "(lock) { bump(); } }\n"
     "private void bump() { n++; } public int get() { synchronized (lock) { return n; } }",
     "", "Thread-safe."},
    {"ToLocks", synced,
     "private final ReadWriteLock lock = new ReentrantReadWriteLock(); private int n;\n"
     "public void add() { lock.writeLock().lock(); try { n++; } finally { "
     "lock.writeLock().unlock(); } }\n"
     "public int get() { lock.readLock().lock(); try { return n; } finally { "
     "lock.readLock().unlock(); } }",
     "", "Thread-safe."},
    {"ToAtomic", synced,
     "private final AtomicInteger n = new AtomicInteger(); public void add() { "
     "n.incrementAndGet(); }\n"
     "public int get() { return n.get(); }",
     "", "Thread-safe."},
    {"ToLambda", synced,
     synced
         + "public synchronized void addAll(List<Integer> all) { all.forEach(each -> n += each); }",
     "", "Thread-safe."}};

Files classOf(const Case& each, const QString& members) {
    const QString text =
        "package app; import java.text.*; import java.util.*; import java.util.concurrent.*;\n"
        "import java.util.concurrent.atomic.*; import java.util.concurrent.locks.*;\n"
        "/** %1 */ public class %2 {\n%3\n}\n";
    return {{QString("src/main/java/app/%1.java").arg(each.name),
             members.isEmpty() ? "" : text.arg(each.documentation, each.name, members)}};
}

} // namespace

class JavaThreadsTest : public QObject {
    Q_OBJECT

    Report m_report;

    Finding findingOn(const QString& name) const {
        const auto found = std::ranges::find_if(m_report.findings, [&](const Finding& finding) {
            return finding.rule == Rule::ThreadSafety && finding.title.startsWith(name + ':');
        });
        return found == m_report.findings.end() ? Finding() : *found;
    }

private slots:
    void initTestCase() {
        isolate();
        Files before;
        Files after;
        for (const Case& each : cases) {
            before.insert(classOf(each, each.before));
            after.insert(classOf(each, each.after));
        }
        m_report = reviewOf(before, after);
        QCOMPARE(problemsOf(m_report), "");
    }

    void eachEditIsJudged_data() {
        QTest::addColumn<QString>("title");
        for (const Case& each : cases) {
            QTest::newRow(each.name) << each.title;
        }
    }

    void eachEditIsJudged() {
        QFETCH(QString, title);
        QCOMPARE(findingOn(QTest::currentDataTag()).title.section(": ", 1), title);
    }

    void aRenamedClassIsComparedWithItsOldSelf() {
        const QString more = "public synchronized void clear() { n = 0; }";
        const Report report = reviewOf(
            classOf({"Old"}, synced + more),
            classOf({"Old"}, "") + classOf({"New"}, counter.arg("", "synchronized") + more));
        QCOMPARE(report.findings.first().title, "New: " + lost);
    }

    void aFindingNamesTheAccessesAndOffersASentence() {
        const Finding reader = findingOn("OneReader");
        QCOMPARE(reader.method, "app.OneReader.get()");
        VERIFY_HAS(reader.message, "No lock guards n: get reads n (line 4).");
        QCOMPARE(findingOn("PlainMap").citations.first().text, "put changes map");
        VERIFY_HAS(findingOn("Silent").message, "could say: “This class is thread-safe.”");
        QCOMPARE(m_report.findings.first().title.section(": ", 1), lost);
    }
};

QTEST_GUILESS_MAIN(JavaThreadsTest)
#include "java_threads_test.moc"
