#include "core/generate/hints.h"
#include "core/generate/kinds.h"
#include "core/generate/shrinking.h"
#include "core/generate/steering.h"
#include "core/generate/values.h"
#include "core/review/exports/reproducers.h"
#include "core/run/files.h"
#include "tests/support/reports.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace invar;
using namespace invar::generate;

class GenerationTest : public QObject {
    Q_OBJECT

    static Trial randomTrial(Random& random, Values& values) {
        Trial trial;
        for (int step = random.between(1, 6); step > 0; --step) {
            Term call{Term::Kind::Call, "call"};
            for (int part = random.below(3); part > 0; --part) {
                const Term list{Term::Kind::Sequence,
                                {},
                                "list",
                                {values.draw(Term::Kind::Text), values.draw(Term::Kind::Real, 64)}};
                const Term earlier =
                    trial.steps.isEmpty() ? Term() : variableFor(random.below(trial.steps.size()));
                call.parts.append(
                    random.pick(QList{list, earlier, values.draw(Term::Kind::Integer, 32)}));
            }
            trial.steps.append(call);
        }
        trial.steps.last().text = "last";
        return trial;
    }

    static bool namesOnlyEarlierSteps(const Trial& trial) {
        for (qsizetype step = 0; step < trial.steps.size(); ++step) {
            if (anyTerm(trial.steps[step].parts, [&](const Term& term) {
                    return term.kind == Term::Kind::Variable && term.text.toInt() >= step;
                })) {
                return false;
            }
        }
        return true;
    }

    static QString likeliestKindOf(const Slot& slot) {
        const QMap<QString, double> chances = predictKinds(slot, {});
        return std::ranges::max_element(chances).key();
    }

private slots:
    void valuesFitTheirTypes() {
        Random random(1);
        Values values(random, true);
        values.add({{Term::Kind::Integer, "5000000000"}, {Term::Kind::Text, "😀"}},
                   Values::Nearness::Near);
        QSet<int> bytes;
        for (int round = 0; round < 3000; ++round) {
            values.beginTrial();
            bool fits = false;
            bytes.insert(values.varied(values.draw(Term::Kind::Integer, 8), 8).text.toInt(&fits));
            QVERIFY(fits);
            QCOMPARE(values.varied(values.draw(Term::Kind::Character)).text.size(), 1);
            QVERIFY(values.varied(values.draw(Term::Kind::Text)).text.isValidUtf16());
            const QString latin = values.varied(values.draw(Term::Kind::Bytes)).text;
            QCOMPARE(QString::fromLatin1(latin.toLatin1()), latin);
        }
        QCOMPARE(*std::ranges::min_element(bytes), -128);
        QCOMPARE(*std::ranges::max_element(bytes), 127);
    }

    void namesSayWhatFormatATextHas() {
        QCOMPARE(formatNamed("baseURL"), "url");
        QCOMPARE(formatNamed("url_count"), "");
        QCOMPARE(formatsWithin("shop.CSVToJsonWriter"), QStringList({"csv", "json"}));
    }

    void formatsAreWellFormedAndEnd() {
        Random random(3);
        Formats formats(random, {[] { return QString("key"); }, [] { return QString("text"); }});
        const QStringList all =
            formatsWithin("url host email path html xml css json csv cli mimetype version date");
        for (int round = 0; round < 300; ++round) {
            const QString json = '[' + formats.write("json") + ']';
            QVERIFY2(QJsonDocument::fromJson(json.toUtf8()).array().size() == 1, qPrintable(json));
            for (const QString& format : all) {
                QVERIFY(!formats.write(format).contains('$'));
            }
        }
    }

    void aComparisonSteersTheValueThatItSaw() {
        const auto outcomesOf = [](const Term& value, const Comparison& comparison) {
            Random random(4);
            QStringList texts;
            for (int round = 0; round < 50; ++round) {
                Trial trial{{value}};
                texts += steer(trial, {comparison}, random) ? QStringList{trial.steps.first().text}
                                                            : QStringList();
            }
            texts.removeDuplicates();
            texts.sort();
            return texts.join(' ');
        };
        const auto number = [](int value) {
            return Term{Term::Kind::Integer, QString::number(value)};
        };
        const auto text = [](const QString& value) { return Term{Term::Kind::Text, value}; };
        QCOMPARE(outcomesOf(number(7), {number(7), number(500)}), "499 500 501");
        QCOMPARE(outcomesOf(text("x,Ab"), {text("ab"), text("key")}), "x,key");
        QCOMPARE(outcomesOf(text("ab"), {number(2), number(4)}), "abb abbb abbbb");
        QCOMPARE(outcomesOf(text("a"), {number('a'), number('y')}), "x y z");
        QCOMPARE(outcomesOf(number(1), {number(70), number(500)}), "");
    }

    void shrinkingEndsAndKeepsTrialsWhole() {
        Random random(2);
        Values values(random, true);
        for (int round = 0; round < 60; ++round) {
            Trial trial = randomTrial(random, values);
            int moves = 0;
            for (QList<Trial> simpler = simplerTrials(trial, 1); !simpler.isEmpty();
                 simpler = simplerTrials(trial, 1)) {
                trial = random.pick(simpler);
                QVERIFY(namesOnlyEarlierSteps(trial));
                QCOMPARE(trial.steps.last().text, "last");
                QVERIFY(++moves < 1000);
            }
            QVERIFY(!anyTerm(trial,
                             [](const Term& term) { return isLiteral(term) && term.text != "0"; }));
        }
    }

    void valuesBreakTheirInvariant_data() {
        QTest::addColumn<QString>("values");
        QTest::newRow("n >= 0") << "n=-1";
        QTest::newRow("n < 10") << "n=10";
        QTest::newRow("n in {1, 4}") << "n=0 n=5";
        QTest::newRow("size(a) > 0") << "size(a)=0";
        QTest::newRow("n < m") << "";
    }
    void valuesBreakTheirInvariant() {
        QStringList values;
        for (const Term& term : valuesThatBreak(QTest::currentDataTag())) {
            values.append(term.key + '=' + term.text);
        }
        QTEST(values.join(' '), "values");
    }

    void aClassifierLearnsAndSurvivesItsFile() {
        QList<learn::Sample> samples;
        for (int round = 0; round < 20; ++round) {
            samples += QList<learn::Sample>{
                {{"wings", "small"}, "bird"}, {{"fins", "small"}, "fish"}, {{"fur"}, "cat"}};
        }
        const learn::Classifier trained = learn::Classifier::train(samples, 1);
        const QMap<QString, double> chances =
            learn::Classifier::fromText(trained.toText()).probabilities({"fins", "unheard of"});
        QVERIFY(chances["fish"] > 0.6);
        QVERIFY(std::abs(chances["fish"] - trained.probabilities({"fins"})["fish"]) < 0.01);
    }

    void theShippedModelKnowsNamesAndMindsUses() {
        QCOMPARE(likeliestKindOf({.name = "file_name", .possible = allKinds()}), "str");
        QCOMPARE(likeliestKindOf(
                     {.name = "max_width", .uses = {"order", "order:int"}, .possible = allKinds()}),
                 "int");
        QCOMPARE(likeliestKindOf({.name = "file_name", .possible = {"list"}}), "list");
    }

    void savingAReproducerLosesNothingAndStaysInItsFolder() {
        const QTemporaryDir folder;
        const Reproducer test{"app/CartTest.java", "class CartTest {}"};
        const QString file = review::saveReproducer(test, folder.path());
        QCOMPARE(review::saveReproducer(test, folder.path()), file);
        run::writeFile(file, "edited");
        QCOMPARE(run::readFile(review::saveReproducer(test, folder.path())), "class Cart2Test {}");
        QCOMPARE(run::readFile(file), "edited");
        QCOMPARE(review::saveReproducer({"../../out.py", "text"}, folder.path()),
                 folder.filePath("out.py"));
    }
};

QTEST_GUILESS_MAIN(GenerationTest)
#include "generation_test.moc"
