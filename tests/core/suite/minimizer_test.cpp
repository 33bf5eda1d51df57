#include "core/run/files.h"
#include "core/suite/criteria.h"
#include "core/suite/figures.h"
#include "core/suite/minimizer.h"
#include "tests/support/reports.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <set>

using namespace invar;
using namespace invar::suite;
using namespace std::chrono_literals;

class MinimizerTest : public QObject {
    Q_OBJECT

    static std::vector<Cover> randomCovers(QRandomGenerator& random, int tests, int count,
                                           int width) {
        std::vector<Cover> covers;
        while (std::ssize(covers) < count) {
            std::set<int> some;
            for (int left = width; left > 0; --left) {
                some.insert(random.bounded(tests));
            }
            covers.emplace_back(some.begin(), some.end());
        }
        return covers;
    }

    /// Quarters, whose sums are exact.
    static Costs randomCosts(QRandomGenerator& random, int tests, int least) {
        Costs costs(tests);
        std::ranges::generate(costs, [&] { return random.bounded(least, 12) / 4.0; });
        return costs;
    }

    static std::vector<double> sumsOf(const Task& task, const Choice& choice) {
        std::vector<double> sums;
        std::ranges::transform(task.aims, std::back_inserter(sums),
                               [&](const Costs& aim) { return sumOf(aim, choice); });
        return sums;
    }

    static std::optional<std::vector<double>> bestByBruteForce(const Task& task, int tests) {
        std::optional<std::vector<double>> best;
        for (int bits = 0; bits < 1 << tests; ++bits) {
            Choice choice(tests);
            for (int test = 0; test < tests; ++test) {
                choice[test] = (bits >> test & 1) != 0;
            }
            if (task.program.allows(choice) && (!best || sumsOf(task, choice) < *best)) {
                best = sumsOf(task, choice);
            }
        }
        return best;
    }

    static std::function<std::vector<Cover>(const Choice&)>
    oneAtATime(const std::vector<Cover>& hidden) {
        return [hidden](const Choice& choice) {
            const auto unmet = std::ranges::find_if(
                hidden, [&](const Cover& cover) { return !meets(choice, cover); });
            return unmet == hidden.end() ? std::vector<Cover>() : std::vector<Cover>(1, *unmet);
        };
    }

    static QString errorOf(const std::function<void()>& work) {
        try {
            work();
        } catch (const Failure& failure) {
            return failure.problem().cause;
        }
        return {};
    }

    QHash<QString, double> columnOf(const QByteArray& content) const {
        run::writeFile(m_scratch.filePath("f.csv"), content);
        return Figures(m_scratch.filePath("f.csv")).column("größe");
    }

    QTemporaryDir m_scratch;

private slots:
    void theAnswerIsThatOfBruteForce() {
        QRandomGenerator random(1);
        int impossible = 0;
        for (int round = 0; round < 300; ++round) {
            const int tests = random.bounded(1, 11);
            Task task{{randomCovers(random, tests, random.bounded(12), random.bounded(1, 4))},
                      {randomCosts(random, tests, round % 2 == 0 ? 0 : -6), Costs(tests, 1)}};
            if (round % 3 == 0) {
                task.program.ceilings.push_back(
                    {randomCosts(random, tests, 0), random.bounded(24) / 4.0});
            }
            Task lazy = task;
            if (round % 5 == 0) {
                lazy.unmetBy = oneAtATime(std::exchange(lazy.program.covers, {}));
            }
            const Optimum answer = minimize(lazy, 1min, run::Job());
            QVERIFY(answer.isProved);
            QCOMPARE(answer.choice ? std::optional(sumsOf(task, *answer.choice)) : std::nullopt,
                     bestByBruteForce(task, tests));
            QVERIFY(!answer.choice || task.program.allows(*answer.choice));
            impossible += answer.choice ? 0 : 1;
        }
        QVERIFY(impossible > 10);
    }

    void withoutTimeItGivesAValidChoiceAndTheGap() {
        QRandomGenerator random(2);
        const Task task{{randomCovers(random, 120, 900, 5)}, {Costs(120, 1)}};
        const Optimum answer = minimize(task, 0ms, run::Job());
        QVERIFY(answer.choice && task.program.allows(*answer.choice));
        QVERIFY(!answer.isProved);
        QVERIFY(answer.gap > 0 && answer.gap < 1);
    }

    void criteriaThatKeepComingAreMetInTheEnd() {
        QRandomGenerator random(3);
        const IntegerProgram hidden{randomCovers(random, 60, 200, 2)};
        const Optimum answer =
            minimize({{}, {Costs(60, 1)}, oneAtATime(hidden.covers)}, 1min, run::Job());
        QVERIFY(answer.choice && hidden.allows(*answer.choice));
        QVERIFY(!answer.isProved && answer.gap > 0);
    }

    void weightsApplyToSharesOfTheWhole() {
        QCOMPARE(weightedSum({{{1, 3}, 2}, {{-500, -500}, 1}, {{0, 0}, 9}}), Costs({0, 1}));
        QCOMPARE(readPreferences("tests=2, least: cost in €=0.5").last().column, "cost in €");
        VERIFY_HAS(errorOf([] { readPreferences("tests=2,time"); }),
                   "to all preferences, or to none");
        VERIFY_HAS(errorOf([] { readPreferences("speed"); }), "“speed” is no preference");
    }

    void figuresAreReadAsSpreadsheetsSaveThem_data() {
        QTest::addColumn<QByteArray>("content");
        const QString german =
            "Test;Zeit, in s;Größe\r\n\"a;b\";1;1.234,5\r\nc;2;-0,25\r\nd;3;\r\n;;\r\n";
        QTest::newRow("commas") << QByteArray("test,größe\na;b,\"1,234.5\"\nc,-2.5e-1");
        QTest::newRow("a BOM and semicolons") << "\xEF\xBB\xBF" + german.toUtf8();
        QTest::newRow("a title") << "Figures, for May\n\n" + german.toUtf8();
        QTest::newRow("Latin-1") << german.toLatin1();
        QTest::newRow("UTF-16 and tabs")
            << QByteArray(QStringEncoder("UTF-16", QStringEncoder::Flag::WriteBom)(
                   QString("test\tgröße\ra;b\t1\u202F234,5\rc\t−0,25\r")));
        QTest::newRow("a named separator")
            << QByteArray("sep=|\ntest|größe\na;b| 1'234.50\nc|-.25\n");
    }
    void figuresAreReadAsSpreadsheetsSaveThem() {
        QFETCH(QByteArray, content);
        QCOMPARE(columnOf(content), (QHash<QString, double>{{"a;b", 1234.5}, {"c", -0.25}}));
    }

    void aMarkThatMayBeEitherFollowsTheRestOfTheFile() {
        QCOMPARE(columnOf("t;größe\na;1,234")["a"], 1.234);
        QCOMPARE(columnOf("t;größe\na;1.234\nb;0.5")["a"], 1.234);
        QCOMPARE(columnOf("t;größe\na;1.234\nb;0,5")["a"], 1234.0);
    }

    void aBadFileIsRefusedWithItsLine() {
        const auto errorIn = [&](const char* content) {
            return errorOf([&] { columnOf(content); });
        };
        VERIFY_HAS(errorIn("t;größe\na;1\n\nb;viel"), "f.csv, line 4: “viel” is no number.");
        VERIFY_HAS(errorIn("t;größe\na;31.12.2026"), "is no number");
        VERIFY_HAS(errorIn("t,größe\na,1,5"), "line 2: It has more cells");
        VERIFY_HAS(errorIn("t;größe\na;1\na;2"), "line 3: a has a figure already.");
        VERIFY_HAS(errorIn("t;größe\n\"a;1\nb;2"), "line 2: A quotation mark");
        VERIFY_HAS(errorIn("t;size\na;1"), "The headings are: size.");
        VERIFY_HAS(errorIn("t;größe\na;1.234"), "“1.234” can be read in two ways.");
        VERIFY_HAS(errorIn(""), "It has no figures.");
    }

    void aNameMayLackItsPackageOrInvocation() {
        const MatchedFigures matched =
            matchFigures({{"ATest#a", 1}, {"p.ATest#a[2]", 2}, {"gone", 3}},
                         {"p.ATest#a[1]", "p.ATest#a[2]", "p.ATest#b"});
        QCOMPARE(matched.values, Costs({1, 2, 0}));
        QCOMPARE(matched.testsWithout, QStringList{"p.ATest#b"});
        QCOMPARE(matched.unknownNames, QStringList{"gone"});
    }
};

QTEST_GUILESS_MAIN(MinimizerTest)
#include "minimizer_test.moc"
