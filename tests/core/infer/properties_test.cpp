#include "core/review/trace_inference.h"
#include "tests/core/infer/methods.h"
#include "tests/core/infer/oracle.h"

#include <QBuffer>
#include <QTest>
#include <QThreadPool>

#include <rapidcheck.h>

using namespace invar;
using namespace invar::testing;

namespace {

/// By the last part of each point's name.
using Found = QMap<QString, QStringList>;

Found inferredFrom(const ModelCalls& calls) {
    QByteArray text = daikonTraceOf(calls);
    QBuffer file(&text);
    file.open(QIODevice::ReadOnly);
    trace::daikon::Program program;
    trace::daikon::readFile(file, "generated", program);
    Found found;
    for (const review::InferredPoint& point : review::inferPoints(program.finish())) {
        found[point.name.section(":::", -1)] = point.invariants;
    }
    return found;
}

template <typename Number>
Number anyOf(Number lowest, Number highest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, Number(highest + 1)));
}

const PlantedMethod& anyMethod() {
    return plantedMethods()[anyOf<std::size_t>(0, plantedMethods().size() - 1)];
}

/// Gives the variables of a second method names of their own, and makes its result a field.
ModelState asSecond(const ModelState& state) {
    ModelState renamed;
    for (const auto& [name, value] : state.asKeyValueRange()) {
        renamed.insert(name == "return" ? "this.made" : name + '2', value);
    }
    return renamed;
}

/// One value is lost, or is that of another call.
void damage(ModelState& state, const ModelState& other, Draw& draw) {
    const QStringList names = state.keys();
    if (names.isEmpty()) {
        return;
    }
    const QString& name = names[draw.between(0, names.size() - 1)];
    if (other.contains(name) && draw.chance(0.5)) {
        state[name] = other[name];
    } else {
        state.remove(name);
    }
}

/// Two methods run as one, on few or many calls, some with awkward, wrong or missing values.
ModelCalls anyCalls() {
    const PlantedMethod& first = anyMethod();
    const PlantedMethod& second = anyMethod();
    const double awkward = *rc::gen::element(0.0, 0.02, 0.5, 1.0);
    const double damaged = *rc::gen::element(0.0, 0.03, 0.3);
    Draw draw(anyOf(0, 1 << 30), awkward);
    ModelCalls calls(anyOf(1, 70));
    for (ModelCall& call : calls) {
        call = first.call(draw, 3, 7);
        const ModelCall more = second.call(draw, 5, 2);
        call.entry.insert(asSecond(more.entry));
        call.exit.insert(asSecond(more.exit));
        if (draw.chance(damaged)) {
            const bool isOnEntry = draw.chance(0.5);
            damage(isOnEntry ? call.entry : call.exit, isOnEntry ? calls[0].entry : calls[0].exit,
                   draw);
        }
    }
    return calls;
}

bool isViolatedAt(const QString& point, const QString& invariant, const ModelCall& call) {
    ModelState onEntry = call.entry;
    onEntry.insert("throws", call.line == 0);
    if (point == "ENTER") {
        return isViolated(invariant, onEntry, onEntry);
    }
    if (point == "OBJECT") {
        return isViolated(invariant, onEntry, onEntry)
               || (call.line != 0 && isViolated(invariant, call.exit, call.exit));
    }
    const bool endsHere = point == "EXIT" ? call.line != 0 : point.mid(4).toInt() == call.line;
    return endsHere && isViolated(invariant, call.entry, call.exit);
}

QString withConstants(QString invariant, qint64 first, qint64 second) {
    return invariant.replace("%1", QString::number(first)).replace("%2", QString::number(second));
}

std::string shown(const Found& found) {
    QStringList lines;
    for (const auto& [point, invariants] : found.asKeyValueRange()) {
        lines.append(point + ": " + invariants.join("; "));
    }
    return lines.join('\n').toStdString();
}

/// RC_PARAMS may choose another seed, or more cases.
template <typename Property>
bool holds(int cases, Property property) {
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    if (!qgetenv("RC_PARAMS").contains("max_success")) {
        parameters.maxSuccess = cases;
    }
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    const bool isSuccess = result.is<rc::detail::SuccessResult>();
    if (!isSuccess) {
        rc::detail::printResultMessage(result, std::cerr);
    }
    return isSuccess;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
            qputenv("RC_PARAMS", "seed=1");
        }
    }

    void noSampleViolatesAnInvariant() {
        qint64 judged = 0;
        QVERIFY(holds(400, [&] {
            const ModelCalls calls = anyCalls();
            const Found found = inferredFrom(calls);
            for (const auto& [point, invariants] : found.asKeyValueRange()) {
                for (const QString& invariant : invariants) {
                    const auto violates = [&, at = point](const ModelCall& call) {
                        return isViolatedAt(at, invariant, call);
                    };
                    if (std::ranges::any_of(calls, violates)) {
                        RC_FAIL(QString(point + ": " + invariant).toStdString());
                    }
                    ++judged;
                }
            }
        }));
        QVERIFY(judged > 1000);
    }

    /// Else the test above could not fail.
    void theOracleSeesABrokenInvariant() {
        for (const PlantedMethod& method : plantedMethods()) {
            Draw draw(1, 0);
            ModelCalls calls(200);
            std::ranges::generate(calls, [&] { return method.call(draw, 3, 7); });
            const QString invariant = withConstants(method.invariants.first(), 3, 7);
            const QString opposite = "!(" + invariant + ')';
            const auto returnedAndViolates = [&](const ModelCall& call) {
                return isViolatedAt(invariant.contains("throws") ? "ENTER" : "EXIT", opposite,
                                    call);
            };
            QVERIFY2(invariant.startsWith("modifies")
                         || std::ranges::any_of(calls, returnedAndViolates),
                     qPrintable(invariant));
        }
        QVERIFY(isViolated("modifies nothing", {{"this.n", 1LL}}, {{"this.n", 2LL}}));
        QVERIFY(isViolated("x <= x", {{"x", qQNaN()}}, {}));
        QVERIFY(isViolated("x == 0.0", {{"x", -0.0}}, {}));
        QVERIFY(isViolated("a[2] >= 0", {{"a", Integers{1, 2}}}, {}));
    }

    void plantedInvariantsAreFound_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < plantedMethods().size(); ++index) {
            QTest::newRow(qPrintable(plantedMethods()[index].invariants.first())) << index;
        }
    }

    void plantedInvariantsAreFound() {
        QFETCH(const std::size_t, index);
        const auto property = [&] {
            const PlantedMethod& method = plantedMethods()[index];
            const qint64 first = anyOf(3, 40);
            const qint64 second = anyOf(3, 40);
            Draw draw(anyOf(0, 1 << 30), 0);
            ModelCalls calls(300);
            std::ranges::generate(calls, [&] { return method.call(draw, first, second); });
            const Found found = inferredFrom(calls);
            const QStringList all = found["OBJECT"] + found["ENTER"] + found["EXIT"];
            for (const QString& planted : method.invariants) {
                if (!all.contains(withConstants(planted, first, second))) {
                    RC_FAIL(planted.toStdString() + " is not among\n" + shown(found));
                }
            }
        };
        QVERIFY(holds(5, property));
    }

    void orderAndThreadsChangeNothing() {
        QVERIFY(holds(200, [] {
            ModelCalls calls = anyCalls();
            QThreadPool::globalInstance()->setMaxThreadCount(1);
            const Found inOrder = inferredFrom(calls);
            QRandomGenerator random(anyOf(0, 1 << 30));
            std::ranges::shuffle(calls, random);
            QThreadPool::globalInstance()->setMaxThreadCount(anyOf(2, 8));
            RC_ASSERT(shown(inferredFrom(calls)) == shown(inOrder));
        }));
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
