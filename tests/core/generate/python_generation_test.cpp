#include "core/model/wording.h"
#include "core/review/report_json.h"
#include "core/run/sandbox.h"
#include "tests/support/generation.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace invar;
using namespace invar::testing;

class PythonGenerationTest : public QObject {
    Q_OBJECT

    /// In the text, `<<old|new>>` stands for what each side has.
    static Generated generatedFor(const QString& text, const QString& tool = "python",
                                  const Files& more = {}) {
        static const QRegularExpression choice(R"(<<(.*?)\|(.*?)>>)");
        return {pythonProject(tool) + module("app.py", QString(text).replace(choice, "\\1")) + more,
                module("app.py", QString(text).replace(choice, "\\2"))};
    }

private slots:
    void initTestCase() { isolate(); }

    void eachKindOfDifferenceIsFoundShrunkAndReproduced_data() { addPythonRows(); }
    void eachKindOfDifferenceIsFoundShrunkAndReproduced() {
        QFETCH(QString, python);
        const Generated generated = generatedFor(R"(
            from absent.base import Base, LIMIT, Trouble
            class Sender(Base):
                def retries(self, request):
                    return <<request.meta.get("most") or self.most|request.meta.get("most", self.most)>>
                def send(self, message):
                    <<self.wire.open(); self.wire.write(message)|self.wire.write(message); self.wire.open()>>
                @property
                def is_full(self):
                    return self.count <<>|>=>> 3
            def total(prices: "list[int]"):
                <<prices.sort()|pass>>
                return sum(prices)
            def check(size: int):
                if size < 0:
                    raise ValueError(<<"below zero"|"negative">>)
            def greet(name: str):
                print(<<"Hi"|"Ho">>, name)
            def half(n: int):
                return <<n // 1|n / 1>>
            def steps(count: int):
                yield from range(<<count|count + 1>>)
            async def fetch(page: int):
                return <<page|max(page, 0)>>
            def outer(offset):
                def shift(n):
                    return n <<+|->> offset * 2
                return shift
        )",
                                                 python);
        for (const char* name : {"Sender.retries", "Sender.send", "Sender.is_full", "app.steps",
                                 "app.fetch", "outer.shift"}) {
            VERIFY_HAS(generated.methodsWithFindings(), name);
        }
        const auto firstOf = [&](const QString& method) {
            return generated.findingOf(method).examples.first();
        };
        VERIFY_HAS(firstOf("app.total").outcome, "After it, prices was [");
        QCOMPARE(firstOf("app.check").calls, QStringList{"check(-1)"});
        QCOMPARE(generated.findingOf("app.greet").title, "app.greet: prints something else");
        QCOMPARE(generated.findingOf("app.half").title, "app.half: 0 became 0.0");
        QCOMPARE(generated.findingOf("Sender.send").title, "Sender.send: makes other calls");
        QVERIFY(firstOf("Sender.send").restsOnStandIns);
        QVERIFY(!firstOf("app.half").restsOnStandIns);
        QCOMPARE(generated.outcomesOfReproducers("tests"), "passed failed");
    }

    void theSearchFindsWhatChanceWouldNot() {
        const Generated generated = generatedFor(R"(
            from __future__ import annotations
            import dataclasses, functools, re
            @dataclasses.dataclass
            class Size:
                width: int
            class Queue:
                def __init__(self):
                    self._items = []
                def put(self, item: int):
                    self._items.append(item)
                def last(self):
                    return <<self._items[-1:]|self._items[:1]>>
            def area(size: Size):
                return size.width <<*|+>> 3
            def compared(n: int):
                wanted = sum(map(ord, "far off")) * 97
                if n == wanted:
                    return <<1|2>>
            def matched(text: str):
                if re.fullmatch(r"[a-f]{4}-\d{3}", text):
                    return <<1|2>>
            def _secret():
                return None
            def replaced(n: int):
                if _secret() is None:
                    return 0
                return <<1|2>>
            def handled(source):
                try:
                    return source.fetch()
                except <<KeyError|LookupError>>:
                    return 0
            @functools.lru_cache(None)
            def cached(flag: bool):
                return <<flag|not flag>>
            def loosened(<<a|a=1>>):
                return 0
            def is_wide(name: str):
                return any(ord(each) <<>|>=>> 0x2E80 for each in name)
            def seconds(value: float):
                try:
                    return int(<<value|float(value)>>) // 10 ** 400
                except (ValueError, OverflowError):
                    return None
            def find(iterable, start: int):
                if getattr(iterable, "index", None) is None:
                    return <<1|2>>
                return iterable.index(0, start)
            def down(n: int):
                return 0 if n <<<=|==>> 0 else down(n - 1)
        )");
        const auto callsOf = [&](const QString& method) {
            return generated.findingOf(method).examples.first().calls;
        };
        QCOMPARE(callsOf("Queue.last").filter("queue.put(").size(), 2);
        QCOMPARE(callsOf("app.area"), QStringList{"area(Size(width=0))"});
        QCOMPARE(callsOf("app.compared"), QStringList{"compared(64020)"});
        QCOMPARE(generated.findingOf("app.matched").title, "app.matched: 1 became 2");
        VERIFY_HAS(callsOf("app.replaced").first(), "_secret = StandIn(");
        QVERIFY(generated.findingOf("app.replaced").examples.first().restsOnStandIns);
        VERIFY_HAS(callsOf("app.handled").first(), "Raising(LookupError)");
        VERIFY_HAS(generated.methodsWithFindings(), "app.cached");
        QCOMPARE(callsOf("app.is_wide"), QStringList{"is_wide('\u2E80')"});
        VERIFY_HAS(callsOf("app.seconds").first(), "seconds('");
        VERIFY_HAS(generated.methodsWithFindings(), "app.find");
        VERIFY_HAS(generated.findingOf("app.down").message, "RecursionError");
        QCOMPARE(callsOf("app.loosened"), QStringList{"loosened()"});
        QCOMPARE(generated.outcomesOfReproducers("tests"), "passed failed");
    }

    void luckAccidentsAndHelpersAreNoDifference() {
        const Generated generated = generatedFor(R"(
            import itertools, os, logging
            def toss(a):
                return os.urandom(1)[0] <<% 2 == 0|& 1 == 0>>
            def order(a: str):
                return list(<<set("abcdefgh")|{*"abcdefgh"}>>)
            def join(parts, glue):
                return <<glue.join([part.strip() for part in parts])|glue.join(part.strip() for part in parts)>>
            def ask(service):
                return <<[service.get_name(), service.get_name()]|[service.get_name()] * 2>>
            def note(text):
                logging.warning(<<"a %s" % (text,)|"b %s", text>>)
            def spin(n: int):
                while <<True|1>>:
                    pass
            def leave(code: int):
                os._exit(<<0|0 + 0>>) if code == 3 else None
            def twice(n: int):
                return <<_helper(n)|2 * _helper(n)>>
            def _helper(n):
                return <<2 * n|n>>
            def guarded(word: str):
                if hash(word) == 1234567:
                    return <<1|2>>
            def home():
                return <<__file__|str(__file__)>>
            def alike(items: list, key):
                groups = itertools.groupby(items, key)
                <<next(groups, None); next(groups, None)|list(itertools.islice(groups, 2))>>
            class Buffer:
                def __init__(self):
                    self._data = <<b""|bytearray()>>
            def _text(value):
                if not isinstance(value, str):
                    raise TypeError("no text")
                return value
            def ends(name, endings: list):
                <<pass|name = _text(name)>>
                return any(_text(name) == each for each in endings)
            def decoded(data: bytes, endings: list):
                <<pass|text = data.decode()>>
                return [<<data.decode()|text>> == each for each in endings]
            class Name:
                def __init__(self, text: str):
                    self._text = text
                    self._size = len(self._text)
                def is_empty(self):
                    return <<not self._text|self._size == 0>>
            def grown(<<a|a, b>>):
                return a
        )");
        const Report& report = generated.report();
        QCOMPARE(messagesOf(report, Rule::GeneratedDivergence), QString());
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        const auto statusOf = [&](const QString& name) {
            return wording::search(methodOf(report, name));
        };
        VERIFY_HAS(statusOf("app.join"), "No difference in 300 run");
        VERIFY_HAS(statusOf("app.leave"), "No difference in 300 run");
        VERIFY_HAS(statusOf("app.guarded"), "Could not reach the change in 300 run");
        VERIFY_HAS(statusOf("app._helper"), "tried through its callers");
        VERIFY_HAS(statusOf("app.grown"), "no call fits both versions");
    }

    void recordedCallsAreVariedAndTheSeedDecidesAll() {
        const Generated generated = generatedFor(R"(
            import zlib
            def fee(code, amount):
                if zlib.crc32(code.encode()) != 3458754147:
                    return 0
                return <<amount|abs(amount)>>
        )",
                                                 "python", module("test_app.py", R"(
            import app
            def test_fee():
                for n in range(30):
                    assert app.fee("summary", n) == n
        )"));
        QCOMPARE(generated.findingOf("app.fee").examples.first().calls,
                 QStringList{"fee('summary', -1)"});
        const QList<Invariant> broken =
            methodOf(generated.report(), "app.fee").modes[Mode::Source].broken();
        QVERIFY(std::ranges::count(broken, QString("amount >= 0"), &Invariant::text) > 0);
        const auto runsOf = [](const Report& report) {
            return methodOf(report, "app.fee").search.value_or(Search()).reachingRuns;
        };
        // Another budget is another entry of the cache.
        const Report again =
            generated.reviewWith([](review::Generation& generation) { generation.budget *= 2; });
        QCOMPARE(review::findingsToJson(again.findings),
                 review::findingsToJson(generated.report().findings));
        QCOMPARE(runsOf(again), runsOf(generated.report()));
        QCOMPARE_NE(runsOf(generated.reviewWith(
                        [](review::Generation& generation) { generation.seed = 2; })),
                    runsOf(again));
    }

    void generatedCallsWriteNothingOutsideTheirFolder() {
        if (!run::sandbox::whyUnavailable().isEmpty()) {
            QSKIP("There is no sandbox here.");
        }
        // Unlike /tmp, this folder is there within the sandbox.
        const QTemporaryDir outside(QCoreApplication::applicationDirPath() + "/outside");
        const Generated generated = generatedFor(QString(R"(
            import os
            def litter(n: int):
                written = []
                for folder in ("%1", os.path.dirname(__file__), "."):
                    try:
                        open(folder + "/litter", "w").close()
                        written.append(True)
                    except OSError:
                        written.append(False)
                return written<<| * 2>>
        )")
                                                     .arg(outside.path()));
        VERIFY_HAS(generated.findingOf("app.litter").message, "gave [False, False, True]");
        QVERIFY(QDir(outside.path()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(PythonGenerationTest)
#include "python_generation_test.moc"
