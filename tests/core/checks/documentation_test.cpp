#include "core/checks/documentation/exceptions.h"
#include "core/checks/threads/claims.h"

#include <QTest>

using namespace invar;
using namespace invar::checks::documentation;
using languages::Oddity;

namespace {

const QStringList nullPointer{"NullPointerException", "RuntimeException", "Exception", "Throwable"};
const QStringList badArgument{"IllegalArgumentException", "RuntimeException", "Exception",
                              "Throwable"};

/// The rule that a test's call breaks, or "none".
QString judged(const QString& ofMethod, const QString& ofClass, const Behaviour& behaviour) {
    const languages::Outline outline{.types = {{.name = "Shop", .documentation = ofClass}}};
    languages::MethodOutline method{.owner = "Shop", .documentation = ofMethod};
    method.signature.parameters = {{"item"}};
    const std::optional<Breach> breach =
        breachIn(behaviour, *Promise::of(method, outline), Caller::Test);
    return breach ? nameOf(breach->rule) : "none";
}

} // namespace

class DocumentationTest : public QObject {
    Q_OBJECT

private slots:
    void everyStyleGivesItsExceptionsAndParameters_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("exceptions");
        QTest::newRow("Javadoc") << "Adds.\n @param item what to\n   add\n @throws "
                                    "java.io.IOException if {@code item} is bad\n"
                                    " @exception Shop.Closed\n   at night\n @return x"
                                 << "IOException Closed";
        QTest::newRow("Javadoc, with the name on the next line")
            << "Adds.\r\n @param item what to add\r\n @throws\r\n   Closed at night" << "Closed";
        QTest::newRow("Google") << "Adds.\n\nArgs:\n    item (str): what to\n        "
                                   "add\n\nRaises:\n    KeyError: If it is\n"
                                   "        Unknown: really.\n\n    errors.Closed: At "
                                   "night.\n\nReturns:\n    Count: how many"
                                << "KeyError Closed";
        QTest::newRow("Google, on one line")
            << "Args:\n  item: what to add\nRaises: Closed at night" << "Closed";
        QTest::newRow("NumPy") << "Adds.\n\nParameters\n----------\nitem : what to\n    "
                                  "add\n\nRaises\n------\nKeyError, Closed\n"
                                  "    If it is unknown.\n\nReturns\n-------\nCount"
                               << "KeyError Closed";
        QTest::newRow("Sphinx") << "Adds.\n\n:param str item: what to add\n:raises ~shop.Closed: "
                                   "at night\n:raise KeyError, IndexError: if\n"
                                   "    unknown\n:raises: :exc:`Full`\n:rtype: Count"
                                << "Closed KeyError IndexError Full";
        QTest::newRow("prose") << "Raises :exc:`KeyError` if unknown. It does not raise a "
                                  "ValueError.\n\n:param item: what to add"
                               << "KeyError";
    }

    void everyStyleGivesItsExceptionsAndParameters() {
        QFETCH(QString, text);
        QFETCH(QString, exceptions);
        const Comment comment = Comment::parse(text);
        QStringList named;
        for (const Clause& clause : comment.clauses) {
            named.append(clause.exception);
        }
        QCOMPARE(named.join(' '), exceptions);
        QCOMPARE(comment.parameters.size(), 1);
        QCOMPARE(comment.parameters[0].name + ": " + comment.parameters[0].text,
                 "item: what to add");
    }

    void theRuleGoesByTypesAndSupertypes() {
        const Behaviour refusal{badArgument, {{"item", Oddity::Negative}}};
        QCOMPARE(judged("Adds.", "", refusal), "undocumented-exception");
        QCOMPARE(judged("@throws IllegalStateException if closed", "", refusal),
                 "wrong-exception-documented");
        QCOMPARE(judged("@throws RuntimeException if bad", "", refusal), "none");
        QCOMPARE(judged("Adds.", "", {}), "none");
        QCOMPARE(judged("@throws IOException if closed", "", {{"OfALibrary"}}), "none");
        QCOMPARE(judged("Adds.", "", {{"OfALibrary"}}), "undocumented-exception");
    }

    void theModelReadsWhatIsSaidIndirectly_data() {
        QTest::addColumn<QString>("ofMethod");
        QTest::addColumn<QString>("ofClass");
        QTest::addColumn<bool>("isReported");
        const auto add = [](const char* ofMethod, const char* ofClass, bool isReported) {
            QTest::addRow("%s %s", ofMethod, ofClass) << ofMethod << ofClass << isReported;
        };
        add("@param item the item, must not be {@code null}", "", false);
        add("@param item the item, not null", "", false);
        add("@param item a non-null item", "", false);
        add("Adds. The item cannot be null.", "", false);
        add("Adds.", "All methods throw a NullPointerException if an argument is null.", false);
        add("Adds.", "Unless noted otherwise, arguments must not be null.", false);
        add("Adds.", "", true);
        add("@param item the item, may be null", "", true);
        add("@param item the item, or null for none", "", true);
        add("@param item the item, may be null",
            "Unless noted otherwise, arguments must not be null.", true);
        add("@param item the item, may be null",
            "Unless noted otherwise, a null argument gives a NullPointerException.", true);
    }

    void theModelReadsWhatIsSaidIndirectly() {
        QFETCH(QString, ofMethod);
        QFETCH(QString, ofClass);
        QFETCH(bool, isReported);
        QCOMPARE(judged(ofMethod, ofClass, {nullPointer, {{"item", Oddity::Null}}}) != "none",
                 isReported);
    }

    void aDocumentedRangeExcusesARefusal() {
        const Behaviour refusal{badArgument, {{"item", Oddity::Negative}}};
        QCOMPARE(judged("@param item the item, must be positive", "", refusal), "none");
        QCOMPARE(judged("@param item the item, may be negative", "", refusal),
                 "undocumented-exception");
        QCOMPARE(judged("@param item must be positive\n@throws IOException if item is negative", "",
                        refusal),
                 "wrong-exception-documented");
    }

    void aClassSaysWhetherItIsThreadSafe() {
        using Kind = checks::threads::Claim::Kind;
        const QList<std::pair<QString, Kind>> texts{
            {"Counts. This class is immutable and thread-safe.", Kind::Safe},
            {"A thread safe counter.", Kind::Safe},
            {"Instances are safe for use by multiple threads.", Kind::Safe},
            {"Counts.<p>This class is <b>not</b> thread-safe.", Kind::Unsafe},
            {"Note that this implementation is not synchronized.", Kind::Unsafe},
            {"This class is thread-safe if its map is.", Kind::Qualified},
            {"Callers should wrap it in a thread-safe holder.", Kind::Qualified},
            {"It is thread-safe. Its builder is not thread-safe.", Kind::Qualified},
            {"Counts events.", Kind::Silent}};
        for (const auto& [text, kind] : texts) {
            QVERIFY2(checks::threads::Claim::of({.documentation = text}).kind == kind,
                     qPrintable(text));
        }
        QCOMPARE(checks::threads::Claim::of({.annotations = {"NotThreadSafe"}}).kind, Kind::Unsafe);
    }
};

QTEST_GUILESS_MAIN(DocumentationTest)
#include "documentation_test.moc"
