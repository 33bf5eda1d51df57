#include "core/run/files.h"
#include "core/trace/call.h"
#include "core/trace/trace_reader.h"
#include "core/trace/value_text.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace invar::trace;

class TraceTest : public QObject {
    Q_OBJECT

    static QByteArray bytes(std::initializer_list<int> numbers) {
        QByteArray result;
        for (const int number : numbers) {
            result.append(static_cast<char>(number));
        }
        return result;
    }

    static QByteArray string(const QByteArray& text) {
        return bytes({1, static_cast<int>(text.size())}) + text;
    }

    /// One call on a `Cart{count=3, note="/clone/x"}`, in the test T. Written from trace_format.h.
    static QByteArray stream() {
        return format::header.toByteArray() + bytes({2, 1, 'm'}) + string("app.Cart")
               + string("count") + string("note") + string("/clone/x")
               + bytes({3, 0, 2, 0, 1, 0, 0, 0, 2, 0, 1})    // the layout
               + bytes({4, 0, 0, 0, 0, 2, 2, 6, 5, 6})       // node 0: the cart
               + bytes({4, 7, 0, 0, 0, 0})                   // node 1: no identities
               + bytes({4, 7, 0, 0, 0, 2, 6, 0, 6, 2})       // node 2: the state on entry
               + bytes({4, 7, 0, 0, 0, 3, 6, 0, 2, 9, 6, 2}) // node 3: on exit, with -5
               + bytes({5, 0, 24, 2, 3, 0, 6, 0, 0})         // the call, and its stack
               + bytes({7, 0, 1, 'T', 4, 0, 0, 1, 0});       // the scope
    }

    static quint64 digestOfCart(const QByteArray& content, const Vocabulary& vocabulary) {
        const auto trace = readTrace(content, vocabulary);
        return Call(trace.get(), 0, 0).entry().slot(0).digest();
    }

    static QStringList scopesOf(const QByteArray& content) {
        QStringList names;
        readTrace(content, {}, [&](const Trace&, const Scope& scope) { names.append(scope.name); });
        return names;
    }

private slots:
    void keepsEveryPayloadOfAChild() {
        std::vector<qint64> payloads{std::numeric_limits<qint64>::min(),
                                     std::numeric_limits<qint64>::max()};
        for (int bits = 0; bits < 63; ++bits) {
            const qint64 power = qint64{1} << bits;
            payloads.insert(payloads.end(), {power - 1, power, -power, -power - 1});
        }
        const auto tagAt = [](std::size_t position) { return static_cast<Kind>(position % 8); };
        Children children;
        for (const qint64 payload : payloads) {
            children.add({tagAt(children.size()), payload});
        }
        for (std::size_t position = 0; position < payloads.size(); ++position) {
            QCOMPARE(children[position].payload, payloads[position]);
            QVERIFY(children[position].tag == tagAt(position));
        }
    }

    void readsACall() {
        const auto trace =
            readTrace(stream(), {.methods = {{"m", 7}}, .privateFolders = {"/clone"}});
        const Call call(trace.get(), 0, 0);
        QCOMPARE(call.method(), 7);
        QCOMPARE(call.line(), 12);
        QCOMPARE(show(call.entry().slot(0)), R"(Cart{count=3, note="<project>/x"})");
        QCOMPARE(show(call.exit().slot(1)), "-5");
        QCOMPARE(scopesOf(stream()), QStringList{"T"});
    }

    void digestsSeeThroughRenamedAndOneSidedFields() {
        const quint64 plain = digestOfCart(stream(), {});
        const QByteArray renamed = stream().replace("count", "total");
        const QByteArray otherNote = stream().replace("/clone/x", "/clone/y");
        const Vocabulary withoutNote{.fields = {{"app.Cart.note", ""}}};
        QVERIFY(digestOfCart(renamed, {}) != plain);
        QCOMPARE(digestOfCart(renamed, {.fields = {{"app.Cart.total", "count"}}}), plain);
        QVERIFY(digestOfCart(otherNote, {}) != plain);
        QCOMPARE(digestOfCart(otherNote, withoutNote), digestOfCart(stream(), withoutNote));
    }

    void aStreamThatIsCutShortKeepsItsWholeRecords() {
        const QByteArray whole = stream();
        for (qsizetype size = format::header.size(); size < whole.size(); ++size) {
            const auto trace = readTrace(whole.first(size), {});
            QVERIFY(trace != nullptr);
            QVERIFY(scopesOf(whole.first(size)).isEmpty());
        }
        QCOMPARE(readTrace(whole.chopped(1), {})->calls.size(), 1U);
    }

    void refusesAnotherVersion() {
        QVERIFY(!readTrace(stream().replace("TRACE\n\2", "TRACE\n\3"), {}));
    }

    /// The sanitizers judge the accepted ones.
    void damageIsRefusedOrHarmless() {
        QRandomGenerator random(1);
        int refused = 0;
        for (int round = 0; round < 5000; ++round) {
            QByteArray damaged = stream();
            damaged[random.bounded(format::header.size(), damaged.size())] =
                static_cast<char>(random.bounded(12));
            const auto trace = readTrace(damaged, {});
            refused += trace ? 0 : 1;
            for (int index = 0; trace && index < std::ssize(trace->calls); ++index) {
                const Call call(trace.get(), index, -1);
                QVERIFY(!show(call.exit().slot(0)).isEmpty());
                call.outcomeDigest({});
            }
        }
        QVERIFY(refused > 500);
    }

    /// A seed of an older format would leave the fuzzer stuck at the header.
    void readsTheFuzzersSeeds() {
        const QFileInfoList seeds =
            QDir(QFINDTESTDATA("../../fuzz/seeds/trace")).entryInfoList({"*.trace"});
        QVERIFY(!seeds.isEmpty());
        for (const QFileInfo& seed : seeds) {
            const auto trace = readTrace(invar::run::readFile(seed.filePath()), {});
            QVERIFY2(trace && !trace->calls.empty(), qPrintable(seed.fileName()));
        }
    }

    void showsValuesWithoutControlCharacters() {
        QCOMPARE(showText("a\n\x1B[31m").mid(1).chopped(1), "a\\n\\u001b[31m");
        QCOMPARE(showReal(-0.0), "-0.0");
        QCOMPARE(showReal(1e20), "1e+20");
        QCOMPARE(showReal(0.1 + 0.2), "0.30000000000000004");
    }
};

QTEST_GUILESS_MAIN(TraceTest)
#include "trace_test.moc"
