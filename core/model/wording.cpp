#include "core/model/wording.h"

#include "core/model/tr.h"

#include <QRegularExpression>
#include <algorithm>

namespace invar::wording {
namespace {

constexpr int mostQuotedValues = 3;

int countFindings(const Report& report, Rule rule) {
    return static_cast<int>(std::ranges::count(report.findings, rule, &Finding::rule));
}

QString behaviourChanged(const Report& report) {
    QSet<QString> methods;
    for (const Finding& finding : report.findings) {
        if (finding.rule == Rule::Divergence || finding.rule == Rule::GeneratedDivergence) {
            methods.insert(finding.method);
        }
    }
    if (!methods.isEmpty()) {
        return Tr::tr("Behaviour changed in %n method(s)", nullptr,
                      static_cast<int>(methods.size()));
    }
    return Tr::tr("Behaviour changed: %n test(s) with another outcome", nullptr,
                  countFindings(report, Rule::TestOutcome));
}

QString involvedValues(const Witness& witness) {
    QStringList parts;
    for (const WitnessValue& value : witness.values) {
        if (value.isInvolved && parts.size() < mostQuotedValues) {
            parts.append(Tr::tr("%1 was %2").arg(value.name, value.text[witness.source]));
        }
    }
    return parts.join(", ");
}

QString replacement(Relation relation) {
    switch (relation) {
    case Relation::Stronger:
        return Tr::tr("Now stronger. Before, %1 in %2");
    case Relation::Weaker:
        return Tr::tr("Now weaker: %1 in %2");
    case Relation::Incomparable:
        break;
    }
    return Tr::tr("Replaced: %1 in %2");
}

QString outcome(Outcome value) {
    switch (value) {
    case Outcome::Passed:
        return Tr::tr("passes");
    case Outcome::Failed:
        return Tr::tr("fails");
    case Outcome::Skipped:
        return Tr::tr("is skipped");
    case Outcome::Incompatible:
        return Tr::tr("does not compile");
    case Outcome::Timeout:
        return Tr::tr("times out");
    case Outcome::Crashed:
        break;
    }
    return Tr::tr("crashes");
}

/// Matches the class or the file, and the sign after it.
QRegularExpressionMatch partsOfTest(const QString& id) {
    static const QRegularExpression start("^(.*?)(#|::)");
    return start.match(id);
}

QString listOfLines(const QList<int>& lines) {
    constexpr qsizetype mostListed = 8;
    QStringList parts;
    for (const int line : lines.mid(0, mostListed)) {
        parts.append(QString::number(line));
    }
    return parts.join(", ") + (lines.size() > mostListed ? ", …" : "");
}

} // namespace

QString verdict(const Report& report) {
    if (!report.extent.isWhole() && report.verdict != Verdict::BehaviourChanged) {
        return Tr::tr("No difference so far");
    }
    switch (report.verdict) {
    case Verdict::BehaviourChanged:
        return behaviourChanged(report);
    case Verdict::NotExercised:
        return Tr::tr("No test ran the change");
    case Verdict::NewCode:
        return Tr::tr("New code only");
    case Verdict::NoDifferenceObserved:
        return Tr::tr("No difference observed");
    case Verdict::NotAnalysed:
        break;
    }
    return Tr::tr("Not analysed");
}

QString verdictDetail(const Report& report) {
    if (const Extent& extent = report.extent; !extent.isWhole()) {
        return Tr::tr("Only %1 of %n test class(es) ran to the end, the likeliest first.", nullptr,
                      extent.classes)
            .arg(extent.classes - extent.classesLeft.size());
    }
    switch (report.verdict) {
    case Verdict::BehaviourChanged:
        if (countFindings(report, Rule::Divergence) + countFindings(report, Rule::TestOutcome)
            == 0) {
            return Tr::tr("Generated calls tell the two sources apart. No test does.");
        }
        if (countFindings(report, Rule::TestOutcome) == 0) {
            return Tr::tr("No test notices: each has the same outcome on both sources.");
        }
        return Tr::tr("The same tests got different results from the two sources.");
    case Verdict::NotExercised:
        return Tr::tr("Nothing is known about what the changed code does.");
    case Verdict::NewCode:
        return Tr::tr("Methods were added, and no existing one was edited.");
    case Verdict::NoDifferenceObserved:
        if (std::ranges::any_of(report.methods, &Method::wasReachedBySearch)) {
            return Tr::tr(
                "All calls, the generated ones too, gave the same results. Other inputs may not.");
        }
        return Tr::tr("The calls that the tests made gave the same results. Other inputs may not.");
    case Verdict::NotAnalysed:
        break;
    }
    return report.problems.isEmpty() ? report.limits.value(0) : report.problems.first().cause;
}

QString range(const Report& report) {
    const QString newSide =
        report.isWorkTree ? Tr::tr("work tree") : report.sides[Side::New].shortId();
    const QString oldSide = report.sides[Side::Old].shortId();
    return oldSide.isEmpty() ? newSide : oldSide + ".." + newSide;
}

QString subject(const Report& report) {
    const auto count = static_cast<int>(report.commits.size());
    return count == 1 ? report.commits.first().subject() : Tr::tr("%n commit(s)", nullptr, count);
}

QString modeTitle(Mode mode) {
    const PerMode<QString> titles{
        {Tr::tr("Commit"), Tr::tr("Source only"), Tr::tr("Tests on old"), Tr::tr("Tests on new")}};
    return titles[mode];
}

QString modeExplanation(Mode mode) {
    const PerMode<QString> texts{
        {Tr::tr("Each commit with its own tests"), Tr::tr("Same tests, old source against new"),
         Tr::tr("Old source, old tests against new"), Tr::tr("New source, old tests against new")}};
    return texts[mode];
}

QString sideTitle(Mode mode, Side side) {
    if (mode == Mode::Commit) {
        return side == Side::Old ? Tr::tr("old commit") : Tr::tr("new commit");
    }
    if (mode == Mode::Source) {
        return side == Side::Old ? Tr::tr("old source") : Tr::tr("new source");
    }
    return side == Side::Old ? Tr::tr("old tests") : Tr::tr("new tests");
}

QString point(const Point& point) {
    if (point.kind == PointKind::Entry) {
        return Tr::tr("entry");
    }
    if (point.kind == PointKind::Object) {
        return Tr::tr("object");
    }
    const bool returns = point.kind == PointKind::Exit;
    if (!point.isOneStatement()) {
        return returns ? Tr::tr("any return") : Tr::tr("any throw");
    }
    const int oldLine = point.line[Side::Old];
    const int line = point.line[Side::New] == 0 ? oldLine : point.line[Side::New];
    const QString text =
        (returns ? Tr::tr("return at line %1") : Tr::tr("throw at line %1")).arg(line);
    return oldLine == 0 || oldLine == line ? text : Tr::tr("%1 (was %2)").arg(text).arg(oldLine);
}

QString sign(ChangeKind kind) {
    const PerEnum<ChangeKind, QString> signs{{"−", "+", "~", "+", "−"}};
    return signs[kind];
}

QString headline(const Change& change) {
    switch (change.kind) {
    case ChangeKind::Lost:
        return change.text[Side::Old];
    case ChangeKind::Gained:
        return change.text[Side::New];
    case ChangeKind::Replaced:
        return change.text[Side::Old] + "  →  " + change.text[Side::New];
    case ChangeKind::Reached:
        return Tr::tr("now reached");
    case ChangeKind::Unreached:
        break;
    }
    return Tr::tr("no longer reached");
}

QString summary(const Change& change) {
    if (change.kind == ChangeKind::Lost) {
        return Tr::tr("no longer  %1").arg(headline(change));
    }
    if (change.kind == ChangeKind::Gained) {
        return Tr::tr("now always  %1").arg(headline(change));
    }
    return headline(change);
}

QString reading(const Change& change) {
    const QString test = shortTest(change.witness.test);
    const QString values = involvedValues(change.witness);
    switch (change.kind) {
    case ChangeKind::Lost:
        return Tr::tr("No longer holds: %1 in %2").arg(values, test);
    case ChangeKind::Gained:
        return Tr::tr("Now always holds. Before, %1 in %2").arg(values, test);
    case ChangeKind::Replaced:
        return replacement(change.relation.value_or(Relation::Incomparable)).arg(values, test);
    case ChangeKind::Reached:
        return Tr::tr("No call came here before. Now one does in %1").arg(test);
    case ChangeKind::Unreached:
        break;
    }
    return Tr::tr("No call comes here now. Before, one did in %1").arg(test);
}

QString otherValues(const Witness& witness) {
    constexpr qsizetype longestValue = 24;
    QStringList parts;
    for (const WitnessValue& value : witness.values) {
        const QString& text = value.text[witness.source];
        if (!value.isInvolved && !text.isEmpty() && text.size() <= longestValue
            && parts.size() < mostQuotedValues) {
            parts.append(value.name + " = " + text);
        }
    }
    return parts.join(", ");
}

QString sign(Rule rule) {
    if (isSuggestion(rule)) {
        return "↻";
    }
    if (isAdvisory(rule)) {
        return "▲";
    }
    return isMinor(rule) ? "◇" : "◆";
}

QString whereabouts(const Finding& finding, const Report& report) {
    const Method* method = report.findMethod(finding.method);
    if (!finding.examples.isEmpty()) {
        return finding.examples.first().restsOnStandIns ? Tr::tr("generated; rests on stand-ins")
                                                        : Tr::tr("generated");
    }
    if (isSuggestion(finding.rule)) {
        return Tr::tr("suggestion");
    }
    if (finding.rule != Rule::Divergence || method == nullptr) {
        return {};
    }
    if (method->code != CodeState::Unchanged) {
        return codeState(method->code);
    }
    for (const Dependency& dependency : report.dependencies) {
        if (std::ranges::count(dependency.calls, method->id, &LibraryCall::caller) > 0) {
            return Tr::tr("not edited; calls %1").arg(dependency.name);
        }
    }
    if (finding.distance.value_or(0) == 0) {
        return Tr::tr("not edited");
    }
    return Tr::tr("not edited; %n call(s) from the edit", nullptr, finding.distance.value_or(0));
}

QString codeState(CodeState state) {
    const PerEnum<CodeState, QString> texts{{Tr::tr("not edited"), Tr::tr("edited"), Tr::tr("new"),
                                             Tr::tr("removed"), Tr::tr("renamed")}};
    return texts[state];
}

QString methodStatus(const Method& method, const Report& report) {
    QStringList parts{codeState(method.code)};
    if (!method.wasExecuted) {
        parts.append(method.search ? Tr::tr("no test runs it") : Tr::tr("never ran"));
    } else if (report.diverges(method.id)) {
        parts.append(Tr::tr("behaviour changed"));
    } else if (method.search && method.search->result == Search::Result::Found
               && method.code != CodeState::Added) {
        parts.append(Tr::tr("only generated calls differ"));
    } else if (report.behavesDifferently(method)) {
        parts.append(Tr::tr("invariants changed"));
    } else if (method.wasCompared()) {
        parts.append(Tr::tr("no difference seen"));
    }
    parts.append(coverage(method));
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString coverage(const Method& method) {
    QList<int> missed;
    for (const ChangedLine& line : method.changedLines) {
        if (!line.wasRun) {
            missed.append(line.line);
        }
    }
    const auto all = static_cast<int>(method.changedLines.size());
    if (all == 0 || !method.wasExecuted) {
        return {};
    }
    if (missed.isEmpty()) {
        return Tr::tr("every changed line ran");
    }
    return Tr::tr("%1 of %n changed line(s) ran; not %2", nullptr, all)
        .arg(all - missed.size())
        .arg(listOfLines(missed));
}

QString search(const Method& method) {
    const Search search = method.search.value_or(Search());
    if (search.result == Search::Result::NotTried) {
        return method.search ? Tr::tr("No calls were generated. %1").arg(search.obstacle)
                             : QString();
    }
    if (search.result == Search::Result::NotReached) {
        return Tr::tr("Could not reach the change in %n run(s).", nullptr, search.runs);
    }
    if (search.result == Search::Result::Found) {
        return method.code == CodeState::Added ? Tr::tr("Generated calls found a fault.")
                                               : Tr::tr("Generated calls found a difference.");
    }
    const QString runs = method.code == CodeState::Added
                             ? Tr::tr("Nothing found in %n run(s)", nullptr, search.runs)
                             : Tr::tr("No difference in %n run(s)", nullptr, search.runs);
    const QString text =
        Tr::tr("%1, of which %n reached the change.", nullptr, search.reachingRuns).arg(runs);
    return search.missedLines.isEmpty() ? text
                                        : text + ' '
                                              + Tr::tr("Changed lines that none ran: %1.")
                                                    .arg(listOfLines(search.missedLines));
}

QString caveats(const Example& example) {
    QStringList parts;
    if (example.distance > 0) {
        parts.append(Tr::tr("%n call(s) from the edit", nullptr, example.distance));
    }
    if (example.restsOnStandIns) {
        parts.append(Tr::tr("rests on invented stand-ins"));
    }
    return parts.join(" · ");
}

QString coverage(const Test& test) {
    QStringList parts;
    for (const auto& [file, lines] : test.changedLines.asKeyValueRange()) {
        parts.append(file.section('/', -1) + ':' + listOfLines(lines));
    }
    return parts.isEmpty() ? QString()
                           : Tr::tr("Changed lines that it runs: %1").arg(parts.join("; "));
}

QString fileStatus(const SourceFile& file) {
    const QString& oldPath = file.path[Side::Old];
    QString status = file.isChanged ? Tr::tr("edited") : Tr::tr("not edited");
    if (oldPath.isEmpty()) {
        status = Tr::tr("new");
    } else if (file.path[Side::New].isEmpty()) {
        status = Tr::tr("removed");
    } else if (oldPath != file.path[Side::New]) {
        status = Tr::tr("renamed from %1").arg(oldPath);
    }
    if (file.changesOnlyLineEndings()) {
        return Tr::tr("%1 · line endings only").arg(status);
    }
    return file.isBinary ? Tr::tr("%1 · binary or too large to show").arg(status) : status;
}

QString testSummary(const Report& report) {
    int failing = 0;
    int failingBefore = 0;
    for (const Test& test : report.tests) {
        if (test.version != TestVersion::Old && test.outcome[Side::New] >= Outcome::Failed) {
            ++failing;
            failingBefore +=
                test.version == TestVersion::Both && test.outcome[Side::Old] >= Outcome::Failed ? 1
                                                                                                : 0;
        }
    }
    QStringList parts{Tr::tr("%n test(s)", nullptr, report.testCount())};
    if (failing > failingBefore) {
        parts.append(Tr::tr("%n newly failing", nullptr, failing - failingBefore));
    }
    if (failingBefore > 0) {
        parts.append(Tr::tr("%n failing on both commits", nullptr, failingBefore));
    }
    return parts.join(", ");
}

QString testSign(const Test& test, const Report& report) {
    if (test.version == TestVersion::Both) {
        return "=";
    }
    if (test.version == TestVersion::Old) {
        return "−";
    }
    return report.hasTest(test.id, TestVersion::Old) ? "~" : "+";
}

QString outcomes(const Test& test) {
    const QString onOld = outcome(test.outcome[Side::Old]);
    if (test.outcome[Side::Old] == test.outcome[Side::New]) {
        return Tr::tr("%1 on both sources").arg(onOld);
    }
    return Tr::tr("%1 on the old source, %2 on the new")
        .arg(onOld, outcome(test.outcome[Side::New]));
}

QString shortTest(const QString& id) {
    const qsizetype end = partsOfTest(id).capturedLength(1);
    const QChar separator = id.mid(end, 1) == "#" ? '.' : '/';
    return end == 0 ? id : id.mid(id.lastIndexOf(separator, end) + 1);
}

QString testGroup(const QString& id) {
    return partsOfTest(shortTest(id)).captured(1);
}

QString testLabel(const QString& id) {
    return id.mid(partsOfTest(id).capturedLength());
}

} // namespace invar::wording
