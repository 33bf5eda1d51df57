#include "core/learn/classifier.h"
#include "core/learn/graph_kernel.h"

#include <QTest>

using namespace invar::learn;

namespace {

double kernelOf(const Graph& first, const Graph& second, int rounds) {
    const Vector left = subtreePatterns(first, rounds);
    const Vector right = subtreePatterns(second, rounds);
    double sum = 0;
    for (const auto& [pattern, value] : left.asKeyValueRange()) {
        sum += value * right.value(pattern);
    }
    return sum;
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void theKernelIgnoresTheOrderOfNodesAndSeesFartherWithEachRound() {
        const Graph chain{{"a", "b", "c"}, {{0, 1, "x"}, {1, 2, "y"}}};
        const Graph shuffled{{"c", "a", "b"}, {{2, 0, "y"}, {1, 2, "x"}}};
        const Graph otherEnd{{"a", "b", "c"}, {{0, 1, "x"}, {1, 2, "z"}}};
        QCOMPARE(kernelOf(chain, shuffled, 2), 1.0);
        QCOMPARE(kernelOf(chain, otherEnd, 0), 1.0);
        QCOMPARE(kernelOf(chain, otherEnd, 1), 4.0 / 5);
        QVERIFY(kernelOf(chain, otherEnd, 2) < 4.0 / 5);
    }

    void aMachineKeepsItsAnswersAsTextWhicheverComesFirst() {
        QList<Svm::Example> examples{{{{"lock", 1}}, true}, {{{"write", 1}}, false}};
        for (int turn = 0; turn < 2; ++turn) {
            const Svm model = Svm::fromText(Svm::train(examples, 10).toText());
            QVERIFY(model.score({{"lock", 1}, {"unseen", 5}}) > 0.5);
            QVERIFY(model.score({{"write", 1}}) < -0.5);
            std::ranges::reverse(examples);
        }
    }

    void aClassifierOfTwoLabelsKeepsItsAnswersAsText() {
        QList<Sample> samples;
        for (int count = 0; count < 20; ++count) {
            samples << Sample{{"sun"}, "dry"} << Sample{{"cloud"}, "wet"};
        }
        const Classifier model = Classifier::fromText(Classifier::train(samples, 1).toText());
        QVERIFY(model.probabilities({"sun"})["dry"] > 0.9);
        QVERIFY(model.probabilities({"cloud"})["wet"] > 0.9);
    }
};

QTEST_GUILESS_MAIN(LearnTest)
#include "learn_test.moc"
