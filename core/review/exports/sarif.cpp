#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/review/exports/formats.h"
#include "core/review/notes/anchors.h"
#include "core/review/text_report.h"
#include "core/run/digest.h"

#include <QUrl>

namespace invar::review {
namespace {

constexpr QLatin1String noteRule("review-note");

QString describeRule(Rule rule) {
    switch (rule) {
    case Rule::Divergence:
        return Tr::tr("The same call ends differently on the two sources.");
    case Rule::GeneratedDivergence:
        return Tr::tr("A generated call ends differently on the two sources.");
    case Rule::TestOutcome:
        return Tr::tr("A test passes on one source and fails on the other.");
    case Rule::NewNullReturn:
        return Tr::tr("A method now returns null, and did not before.");
    case Rule::EqualsHashCode:
        return Tr::tr("Two equal objects have different hash codes.");
    case Rule::BrokenContract:
        return Tr::tr("A method breaks a contract that the language gives it.");
    case Rule::PossibleFault:
        return Tr::tr("An input like those of the tests leads to a null reference or a bad index.");
    case Rule::ThreadSafety:
        return Tr::tr("A class seems to be more or less thread-safe than it was, or than it says.");
    case Rule::NewWarning:
        return Tr::tr("A static analyser warns of the new source, and did not of the old.");
    case Rule::WrongExceptionDocumented:
        return Tr::tr("A method throws another exception than its documentation lists.");
    case Rule::UndocumentedException:
        return Tr::tr("A method throws an exception, and its documentation lists none.");
    case Rule::NeverExecuted:
        return Tr::tr("No test runs a changed method.");
    case Rule::UnreachedExit:
        return Tr::tr("No test reaches a return or throw of a changed method.");
    case Rule::ConstantResult:
        return Tr::tr("A boolean result never varies in the tests.");
    case Rule::NarrowResult:
        return Tr::tr("A result is false for only one type of input.");
    case Rule::NeverNull:
        return Tr::tr("A method handles null, and no test passes it.");
    case Rule::SingleInput:
        return Tr::tr("A changed method is tested with only one input.");
    case Rule::SingleInputExit:
        return Tr::tr("A changed return is reached with only one input.");
    case Rule::RemoveParameter:
        return Tr::tr("A parameter is constant, or follows from other variables.");
    case Rule::EliminateReturnValue:
        return Tr::tr("A result is constant, or known to the caller.");
    case Rule::SeparateQueryFromModifier:
        return Tr::tr("A method both changes its object and answers a question.");
    case Rule::EncapsulateDowncast:
        return Tr::tr("A result always has a narrower type than is declared.");
    case Rule::ReplaceTempWithQuery:
        return Tr::tr("A local variable could be a method.");
    }
    return {};
}

/// In a message, braces hold placeholders, and `[text](target)` is a link.
QJsonObject sarifMessage(const QString& text) {
    QString literal = printable(text).replace('{', "{{").replace('}', "}}");
    if (literal.contains("](")) {
        literal.replace('\\', R"(\\)").replace('[', R"(\[)").replace(']', R"(\])");
    }
    return {{"text", literal}};
}

QJsonArray sarifRules() {
    QJsonArray rules;
    for (const char* name : EnumNames<Rule>::names) {
        rules.append(QJsonObject{
            {"id", name}, {"shortDescription", sarifMessage(describeRule(enumNamed<Rule>(name)))}});
    }
    rules.append(QJsonObject{{"id", noteRule},
                             {"shortDescription", sarifMessage(Tr::tr("A reviewer's note."))}});
    return rules;
}

/// Code scanning wants a place in the new commit for every result, so one without gets the first
/// changed file.
QJsonArray sarifLocations(const Placement& placement, const Report& report) {
    const SourceFile* file = report.findFile(placement.side, placement.file);
    QString path = placement.file;
    int line = placement.line;
    if (file == nullptr || placement.side == Side::Old) {
        line = file == nullptr ? 0 : file->newLineOf(line);
        path = (file == nullptr ? report.files.value(0) : *file).latestPath();
    }
    if (path.isEmpty()) {
        return {};
    }
    QJsonObject location{
        {"physicalLocation",
         QJsonObject{
             {"artifactLocation", QJsonObject{{"uri", QString(QUrl::toPercentEncoding(path, "/"))},
                                              {"uriBaseId", "%SRCROOT%"}}},
             {"region", QJsonObject{{"startLine", std::max(line, 1)}}}}}};
    if (!placement.method.isEmpty()) {
        location["logicalLocations"] =
            QJsonArray{QJsonObject{{"fullyQualifiedName", placement.method}, {"kind", "function"}}};
    }
    return {location};
}

QJsonObject sarifResult(const QString& rule, const char* level, const QString& message,
                        const QStringList& identity, const QJsonArray& locations) {
    return {{"ruleId", rule},
            {"level", level},
            {"message", sarifMessage(message)},
            {"locations", locations},
            {"partialFingerprints", QJsonObject{{"invar/v1", run::digestOf(identity)}}}};
}

QJsonArray sarifFindings(const Report& report) {
    QJsonArray results;
    // No line and no wording goes into a fingerprint, since both change.
    QHash<QStringList, int> seen;
    for (const Finding& finding : report.findings) {
        const QString rule = nameOf(finding.rule);
        QStringList identity{rule, finding.subject().section(' ', 1)};
        identity.append(QString::number(seen[identity]++));
        const bool isNote = isMinor(finding.rule) || finding.isConsequence();
        results.append(sarifResult(rule, isNote ? "note" : "warning", finding.message, identity,
                                   sarifLocations(place(anchorAt(finding), report), report)));
    }
    return results;
}

QJsonObject sarifInvocation(const Report& report) {
    QJsonArray notifications;
    for (const Problem& problem : report.problems) {
        notifications.append(
            QJsonObject{{"level", "error"}, {"message", sarifMessage(problem.cause)}});
    }
    for (const QString& limit : report.limits) {
        notifications.append(QJsonObject{{"level", "note"}, {"message", sarifMessage(limit)}});
    }
    return {{"executionSuccessful", report.problems.isEmpty()},
            {"toolExecutionNotifications", notifications}};
}

} // namespace

QJsonObject toSarif(const Report& report, const PlacedNotes& notes) {
    QJsonArray results = sarifFindings(report);
    for (const PlacedNote& placed : notes) {
        const Note& note = placed.note;
        const QString text =
            QStringList{placed.heading(), note.text, note.attachment.claim}.join('\n').trimmed();
        results.append(sarifResult(noteRule, note.isBlocking ? "error" : "note", text, {note.id},
                                   sarifLocations(placed.placement, report)));
    }
    const QJsonObject driver{{"name", "Invar"}, {"rules", sarifRules()}};
    const QJsonObject properties{{"old", report.sides[Side::Old].id},
                                 {"new", report.sides[Side::New].id},
                                 {"verdict", nameOf(report.verdict)}};
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver}}},
                          {"invocations", QJsonArray{sarifInvocation(report)}},
                          {"results", results},
                          {"properties", properties}};
    return {{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
                        "sarif-schema-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", QJsonArray{run}}};
}

} // namespace invar::review
