#include "core/review/text_report.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"
#include "core/review/page.h"
#include "core/review/text_sections.h"

#include <algorithm>

namespace invar::review {
namespace {

// Without --complete, the review stays within a few screens.
constexpr int mostFindings = 12;
constexpr int mostConsequences = 3;
constexpr int mostOutcomes = 3;
constexpr int mostMethods = 10;
constexpr int mostRows = 3;
constexpr int mostNewInvariants = 4;
constexpr int mostTests = 15;

Ink inkOfChange(ChangeKind kind) {
    const PerEnum<ChangeKind, Ink> inks{{Ink::Red, Ink::Green, Ink::Yellow, Ink::Green, Ink::Red}};
    return inks[kind];
}

Ink inkOfRule(Rule rule) {
    if (isTestGap(rule) || isAdvisory(rule)) {
        return Ink::Yellow;
    }
    return isMinor(rule) ? Ink::Blue : Ink::Red;
}

void writeProblem(Page& page, const Problem& problem) {
    page.paragraph(0, {problem.cause, Ink::Red});
    for (const QString& line : problem.log.split('\n', Qt::SkipEmptyParts)) {
        page.line(4, {{line}});
    }
    page.paragraph(0, {problem.remedy});
}

class ReportWriter {
public:
    ReportWriter(const Report& report, const TextStyle& style)
        : m_report(report), m_isComplete(style.isComplete), m_page(style) {}

    QString write() {
        writeVerdict();
        writeRound(m_page, m_report, m_isComplete);
        writeFindings();
        writeWarnings(m_page, m_report, m_isComplete);
        writeSteps(m_page, m_report);
        writeDependencies();
        writeMode(Mode::Source, Tr::tr("Effects of the source"));
        writeMode(Mode::TestsOnOld, Tr::tr("Effects of the tests"));
        writeMode(Mode::TestsOnNew, Tr::tr("Effects of the tests"));
        writeNewCode();
        writeEditedMethods();
        writeCounterexamples(m_page, m_report, m_isComplete);
        writeProofs(m_page, m_report, m_isComplete);
        writeUnchangedInvariants();
        writeTests();
        writeSourceDiff();
        writeLimits();
        return m_page.text();
    }

private:
    /// Writes the items up to a limit, and says how many more there are.
    template <typename Item, typename Write>
    void writeSome(const QList<Item>& items, int most, int indent, Write writeItem) {
        const qsizetype shown =
            m_isComplete ? items.size() : std::min<qsizetype>(items.size(), most);
        for (qsizetype i = 0; i < shown; ++i) {
            writeItem(items[i]);
        }
        if (const auto more = static_cast<int>(items.size() - shown); more > 0) {
            m_page.line(indent,
                        {{Tr::tr("… and %n more, with --complete", nullptr, more), Ink::Faint}});
        }
    }

    QList<const Method*> methodsWhere(const std::function<bool(const Method&)>& test) const {
        QList<const Method*> methods;
        for (const Method& method : m_report.methods) {
            if (!method.isTest && test(method)) {
                methods.append(&method);
            }
        }
        std::ranges::stable_sort(methods, std::greater(), [&](const Method* method) {
            return std::tuple(method->code != CodeState::Unchanged, m_report.diverges(method->id),
                              m_report.behavesDifferently(*method));
        });
        return methods;
    }

    void writeVerdict() {
        m_page.line(0, {{"● " + wording::verdict(m_report), inkOf(m_report.verdict)}});
        if (m_report.problems.isEmpty()) {
            m_page.paragraph(2, {wording::verdictDetail(m_report)});
        }
        m_page.line(2,
                    {{wording::range(m_report) + "  ", Ink::Blue}, {wording::subject(m_report)}});
        for (const Problem& problem : m_report.problems) {
            m_page.gap();
            writeProblem(m_page, problem);
        }
    }

    void writeFindings() {
        if (!m_report.findings.isEmpty()) {
            m_page.heading(Tr::tr("Findings"));
        }
        QList<Finding> leading = m_report.findings;
        int outcomes = 0;
        // The section on tests lists all of those.
        leading.removeIf([&](const Finding& finding) {
            outcomes += finding.rule == Rule::TestOutcome ? 1 : 0;
            return finding.isConsequence()
                   || (finding.rule == Rule::TestOutcome && outcomes > mostOutcomes
                       && !m_isComplete);
        });
        writeSome(leading, mostFindings, 2, [&](const Finding& finding) {
            writeFinding(finding, 2, true);
            writeSome(m_report.consequencesOf(finding), mostConsequences, 4,
                      [&](int index) { writeFinding(m_report.findings[index], 4, m_isComplete); });
        });
        writeHowToDismiss(m_page, m_report);
    }

    void writeFinding(const Finding& finding, int indent, bool inFull) {
        const QString where = wording::whereabouts(finding, m_report);
        Span mark{wording::sign(finding.rule) + ' ', inkOfRule(finding.rule)};
        mark.text = finding.isConsequence() ? "↳ " : mark.text;
        m_page.line(indent, {mark,
                             {finding.title, finding.isConsequence() ? Ink::Plain : Ink::Bold},
                             {where.isEmpty() ? where : "  " + where, Ink::Faint}});
        if (inFull && finding.examples.isEmpty()) {
            m_page.paragraph(indent + 2, {finding.message});
        }
        writeExamples(m_page, finding, indent + 2);
        if (inFull && finding.witness) {
            m_page.line(indent + 2,
                        {{Tr::tr("in %1").arg(wording::shortTest(finding.test)), Ink::Faint}});
        }
        if (const QString history = wording::history(finding, m_report);
            inFull && !history.isEmpty()) {
            m_page.line(indent + 2, {{history, Ink::Blue}});
        }
    }

    void writeDependencies() {
        if (!m_report.dependencies.isEmpty()) {
            m_page.heading(Tr::tr("Dependencies"));
        }
        writeSome(m_report.dependencies, mostMethods, 2, [&](const Dependency& dependency) {
            m_page.line(2, {{dependency.name, Ink::Bold}, {"  " + wording::versions(dependency)}});
            m_page.paragraph(
                4, {wording::usage(dependency), dependency.wasLoaded ? Ink::Faint : Ink::Yellow});
        });
    }

    void writeMethodName(const Method& method) {
        const Location& location = method.latestLocation();
        const QString place = location.file + ':' + QString::number(location.line);
        m_page.line(2, {{m_report.distinctName(method), Ink::Bold},
                        {"  " + wording::codeState(method.code) + "  " + place, Ink::Faint}});
    }

    /// An object's change is the same for each method of its class, so it is written only once.
    QList<QList<Change>> rowsOf(const Method& method, Mode mode,
                                QSet<QString>& writtenOfObjects) const {
        QMap<int, QList<Change>> rows;
        for (const Change& change : method.modes[mode].changes) {
            const QString key = method.name.section('.', 0, -2) + wording::headline(change);
            if (change.point.kind != PointKind::Object || !writtenOfObjects.contains(key)) {
                rows[change.row].append(change);
            }
            if (change.point.kind == PointKind::Object) {
                writtenOfObjects.insert(key);
            }
        }
        return rows.values();
    }

    void writeMode(Mode mode, const QString& title) {
        QSet<QString> writtenOfObjects;
        QList<std::pair<const Method*, QList<QList<Change>>>> sections;
        // The new source adds what tests do that cannot run on the old.
        const auto isNews = [&](const Method& method) {
            return mode != Mode::TestsOnNew || method.modes[Mode::TestsOnOld].changes.isEmpty();
        };
        for (const Method* method : methodsWhere(isNews)) {
            if (const auto rows = rowsOf(*method, mode, writtenOfObjects); !rows.isEmpty()) {
                sections.append({method, rows});
            }
        }
        if (!sections.isEmpty()) {
            m_page.heading(title, wording::modeExplanation(mode));
        }
        writeSome(sections, mostMethods, 2, [&](const auto& section) {
            writeMethodName(*section.first);
            writeSome(section.second, mostRows, 4,
                      [&](const QList<Change>& row) { writeRow(row); });
            if (mode != Mode::Source) {
                writeKept(section.first->modes[mode], PointKind::Entry);
            }
        });
    }

    void writeKept(const ModeResult& result, PointKind point) {
        QStringList texts;
        for (const Invariant& invariant : result.kept(point)) {
            texts.append(invariant.text);
        }
        if (!texts.isEmpty()) {
            m_page.paragraph(4, {Tr::tr("= still holds: %1").arg(texts.join("; ")), Ink::Faint});
        }
    }

    void writeChange(const Change& change, int indent, const QString& remark) {
        m_page.line(indent, {{wording::sign(change.kind) + ' ' + wording::headline(change),
                              inkOfChange(change.kind)},
                             {"  " + wording::point(change.point) + remark, Ink::Faint}});
    }

    void writeRow(const QList<Change>& row) {
        const auto folded = static_cast<int>(row.size() - 1);
        QString remark = folded == 0 || m_isComplete
                             ? QString()
                             : " · " + Tr::tr("%n more from this call", nullptr, folded);
        if (row.first().isOneSided) {
            remark += " · " + Tr::tr("only one source ran this call");
        }
        writeChange(row.first(), 4, remark);
        m_page.paragraph(6, {wording::reading(row.first())});
        if (const QString context = wording::otherValues(row.first().witness); !context.isEmpty()) {
            m_page.paragraph(6, {Tr::tr("with %1").arg(context), Ink::Faint});
        }
        for (qsizetype i = 1; m_isComplete && i < row.size(); ++i) {
            writeChange(row[i], 6, {});
        }
    }

    static QList<Invariant> latestInvariants(const Method& method, bool ofNewCode) {
        QList<Invariant> invariants = method.modes[Mode::Commit].invariants[Side::New];
        invariants.removeIf(
            [&](const Invariant& invariant) { return invariant.isOfNewCode != ofNewCode; });
        return invariants;
    }

    void writeInvariants(const QString& title, const QString& remark, bool ofNewCode) {
        const auto methods = methodsWhere([&](const Method& method) {
            return !method.hasProofs() && !latestInvariants(method, ofNewCode).isEmpty();
        });
        if (!methods.isEmpty()) {
            m_page.heading(title, remark);
        }
        writeSome(methods, mostMethods, 2, [&](const Method* method) {
            writeMethodName(*method);
            writeSome(latestInvariants(*method, ofNewCode), mostNewInvariants, 4,
                      [&](const Invariant& invariant) {
                          const QString support =
                              Tr::tr("%n sample(s)", nullptr, invariant.samples);
                          m_page.line(4, {{invariant.text},
                                          {"  " + wording::point(invariant.point) + " · " + support,
                                           Ink::Faint}});
                      });
        });
    }

    void writeNewCode() {
        writeInvariants(Tr::tr("New code"), Tr::tr("What held in all its calls"), true);
    }

    void writeUnchangedInvariants() {
        if (m_isComplete) {
            writeInvariants(Tr::tr("Invariants of the new commit"), {}, false);
        }
    }

    void writeEditedMethods() {
        const auto edited =
            methodsWhere([](const Method& method) { return method.code != CodeState::Unchanged; });
        if (!edited.isEmpty()) {
            m_page.heading(Tr::tr("Edited methods"));
        }
        writeSome(edited, mostTests, 2, [&](const Method* method) {
            Span mark{"✓ ", Ink::Green};
            if (m_report.behavesDifferently(*method)) {
                mark = {"● ", Ink::Red};
            } else if (!method->wasExecuted) {
                mark = {"○ ", Ink::Yellow};
            } else if (!method->wasCompared()) {
                mark = {"• ", Ink::Blue};
            }
            m_page.line(2, {mark,
                            {m_report.distinctName(*method)},
                            {"  " + wording::methodStatus(*method, m_report), Ink::Faint}});
            if (method->search) {
                m_page.paragraph(4, {wording::search(*method), Ink::Faint});
            }
            if (method->wasCompared() && !m_report.behavesDifferently(*method)) {
                writeKept(method->modes[Mode::Source], PointKind::Exit);
            }
        });
    }

    void writeTests() {
        if (m_report.tests.isEmpty()) {
            return;
        }
        m_page.heading(Tr::tr("Tests"), wording::testSummary(m_report));
        writeSome(m_report.notableTests(), mostTests, 2, [&](int index) {
            const Test& test = m_report.tests[index];
            const bool differs = test.outcome[Side::Old] != test.outcome[Side::New];
            m_page.line(2, {{wording::testSign(test, m_report) + ' ' + wording::shortTest(test.id)},
                            {"  " + wording::outcomes(test), differs ? Ink::Yellow : Ink::Faint}});
        });
    }

    /// Without an analysis, the text of the change is all that there is to review.
    void writeSourceDiff() {
        if (m_report.verdict != Verdict::NotAnalysed || m_report.files.isEmpty()) {
            return;
        }
        m_page.heading(Tr::tr("Source diff"));
        for (const SourceFile& file : m_report.files) {
            if (file.isChanged) {
                writeFile(m_page, file);
            }
        }
    }

    void writeLimits() {
        const bool isToldAlready = m_report.limits == QStringList{wording::verdictDetail(m_report)};
        if (m_report.limits.isEmpty() || isToldAlready) {
            return;
        }
        m_page.heading(Tr::tr("Not seen"));
        writeSome(m_report.limits, mostTests, 2,
                  [&](const QString& limit) { m_page.paragraph(2, {limit, Ink::Faint}); });
    }

    const Report& m_report;
    bool m_isComplete;
    Page m_page;
};

} // namespace

QString toText(const Report& report, const TextStyle& style) {
    return ReportWriter(report, style).write();
}

QString toText(const Problem& problem, const TextStyle& style) {
    Page page(style);
    writeProblem(page, problem);
    return page.text();
}

} // namespace invar::review
