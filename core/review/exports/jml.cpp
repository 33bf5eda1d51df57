#include "core/review/exports/jml.h"

#include "core/model/tr.h"
#include "core/review/exports/jml_notation.h"
#include "core/run/files.h"
#include "core/trace/call_table.h"

#include <QDir>
#include <QRegularExpression>

namespace invar::review {
namespace {

constexpr QLatin1String jmlHeading("// A copy with likely invariants in JML, written by Invar.");

/// By the index of a line, the comments that go above it.
using Comments = QMap<qsizetype, QStringList>;

bool isAssumed(const Invariant& entryFact, const Report& report) {
    const auto needsIt = [&](const Invariant& proved) {
        return std::ranges::any_of(proved.proof->assumptions, [&](const QString& assumption) {
            return assumption == entryFact.text || assumption.startsWith(entryFact.text + ' ');
        });
    };
    return std::ranges::any_of(report.methods, [&](const Method& method) {
        return std::ranges::any_of(method.withProof(Proof::Status::Proved), needsIt);
    });
}

bool isChosen(const Invariant& invariant, JmlChoice choice, const Report& report) {
    if (invariant.point.kind == PointKind::Throw || invariant.point.isOneStatement()) {
        return false;
    }
    const Proof::Status status = invariant.proof.value_or(Proof()).status;
    return status == Proof::Status::Proved
           || (choice == JmlChoice::All && status != Proof::Status::Refuted)
           || (invariant.point.kind == PointKind::Entry && isAssumed(invariant, report));
}

/// Above the annotations of a method, and below its documentation.
qsizetype placeAbove(const QStringList& lines, int line) {
    qsizetype index = std::clamp<qsizetype>(line - 1, 0, lines.size() - 1);
    static const QRegularExpression annotation(R"(^\s*@[\w.]+(\([^;{}]*\))?\s*$)");
    while (index > 0 && lines[index - 1].contains(annotation)) {
        --index;
    }
    return index;
}

class Annotator {
public:
    Annotator(const SourceFile& file, const Report& report, JmlChoice choice)
        : m_lines(file.text[Side::New].split('\n')), m_report(report), m_choice(choice) {}

    void add(const Method& method) {
        const auto calls = trace::unpack(method.recordedCalls);
        PerEnum<PointKind, QStringList> clauses;
        for (const Invariant& invariant : method.modes[Mode::Commit].invariants[Side::New]) {
            const bool isWanted = calls && isChosen(invariant, m_choice, m_report);
            if (const QString text = isWanted ? toJml(invariant, calls->samples) : QString();
                !text.isEmpty()) {
                clauses[invariant.point.kind].append(text);
            }
        }
        QStringList& comments = m_comments[placeAbove(m_lines, method.location[Side::New].line)];
        const QString owner = method.name.section('.', 0, -2);
        if (!clauses[PointKind::Object].isEmpty() && !m_described.contains(owner)) {
            m_described.insert(owner);
            comments += asClauses("private invariant", clauses[PointKind::Object]);
        }
        // Only a private specification may name private fields.
        if (!clauses[PointKind::Entry].isEmpty() || !clauses[PointKind::Exit].isEmpty()) {
            comments += QStringList{"//@ private behavior"}
                        + asClauses("  requires", clauses[PointKind::Entry])
                        + asClauses("  ensures", clauses[PointKind::Exit]);
        }
    }

    /// Empty if nothing was added.
    QString text() const {
        static const QRegularExpression indentation(R"(^[ \t]*)");
        const QString ending = m_lines.first().endsWith('\r') ? "\r" : "";
        QStringList all{jmlHeading + ending};
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            for (const QString& comment : m_comments.value(index)) {
                all.append(indentation.match(m_lines[index]).captured() + comment + ending);
            }
            all.append(m_lines[index]);
        }
        return all.size() > m_lines.size() + 1 ? all.join('\n') : QString();
    }

private:
    static QStringList asClauses(const QString& keyword, QStringList expressions) {
        expressions.removeDuplicates();
        for (QString& expression : expressions) {
            expression = "//@ " + keyword + ' ' + expression + ';';
        }
        return expressions;
    }

    QStringList m_lines;
    const Report& m_report;
    JmlChoice m_choice;
    Comments m_comments;
    QSet<QString> m_described;
};

} // namespace

QMap<QString, QString> annotatedSources(const Report& report, JmlChoice choice) {
    QList<const Method*> methods;
    for (const Method& method : report.methods) {
        // Lambdas and class initialisers have no place for a specification.
        if (!method.isTest && !method.id.contains(".lambda$") && !method.id.contains(".<clinit>")) {
            methods.append(&method);
        }
    }
    std::ranges::sort(methods, {},
                      [](const Method* method) { return method->location[Side::New].line; });
    QMap<QString, QString> sources;
    for (const SourceFile& file : report.files) {
        const QString& path = file.path[Side::New];
        Annotator annotator(file, report, choice);
        for (const Method* method : std::as_const(methods)) {
            if (path.endsWith(".java") && method->location[Side::New].file == path) {
                annotator.add(*method);
            }
        }
        if (const QString text = annotator.text(); !text.isEmpty()) {
            sources[path] = text;
        }
    }
    return sources;
}

void saveAnnotatedSources(const QMap<QString, QString>& sources, const QString& folder) {
    for (const QString& path : sources.keys()) {
        const QString file = QDir(folder).filePath(path);
        // A saved review may come from anybody.
        const bool leavesFolder = QDir::isAbsolutePath(path) || path.split('/').contains("..");
        if (leavesFolder
            || (QFile::exists(file) && !run::readFile(file).startsWith(jmlHeading.data()))) {
            throw Failure(
                {.stage = "export",
                 .cause = Tr::tr("%1 is no place for a copy, so nothing was written.").arg(file),
                 .remedy = Tr::tr("Name an empty folder for the copies.")});
        }
    }
    for (const auto& [path, text] : sources.asKeyValueRange()) {
        const QString file = QDir(folder).filePath(path);
        run::createFolder(QFileInfo(file).path());
        run::writeFile(file, text.toUtf8());
    }
}

} // namespace invar::review
