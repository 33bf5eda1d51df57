#include "tests/support/reports.h"

#include "core/model/wording.h"

namespace invar::testing {

const Method& methodOf(const Report& report, const QString& name) {
    for (const Method& method : report.methods) {
        if (method.name == name || method.id == name) {
            return method;
        }
    }
    throw Failure({.cause = "The report lacks " + name, .log = problemsOf(report)});
}

QStringList changesOf(const Report& report, const QString& method, Mode mode) {
    QStringList lines;
    for (const Change& change : methodOf(report, method).modes[mode].changes) {
        lines.append(QString("%1 %2: %3 -> %4")
                         .arg(nameOf(change.point.kind), nameOf(change.kind),
                              change.text[Side::Old], change.text[Side::New]));
    }
    return lines;
}

const Change& changeOf(const Report& report, const QString& method, Mode mode,
                       const QString& text) {
    for (const Change& change : methodOf(report, method).modes[mode].changes) {
        if (change.text[Side::Old] == text || change.text[Side::New] == text) {
            return change;
        }
    }
    throw Failure(
        {.cause = "No change of " + text, .log = changesOf(report, method, mode).join('\n')});
}

QStringList invariantsOf(const Report& report, const QString& method) {
    QStringList lines;
    for (const Invariant& invariant :
         methodOf(report, method).modes[Mode::Commit].invariants[Side::New]) {
        lines.append(nameOf(invariant.point.kind) + ": " + invariant.text);
    }
    return lines;
}

QStringList changedIn(const Report& report, Mode mode) {
    QStringList names;
    for (const Method& method : report.methods) {
        if (!method.modes[mode].changes.isEmpty()) {
            names.append(method.name);
        }
    }
    return names;
}

QStringList divergingMethods(const Report& report) {
    QStringList names;
    for (const Method& method : report.methods) {
        if (report.diverges(method.id)) {
            names.append(method.name);
        }
    }
    names.sort();
    return names;
}

QStringList testRows(const Report& report) {
    QStringList rows;
    for (const Test& test : report.tests) {
        rows.append(QStringList{wording::shortTest(test.id), nameOf(test.version),
                                nameOf(test.outcome[Side::Old]), nameOf(test.outcome[Side::New])}
                        .join(' '));
    }
    return rows;
}

QStringList neighboursOf(const Report& report, const QString& method, Direction direction) {
    QStringList lines;
    for (const Neighbour& neighbour : methodOf(report, method).neighbours[direction]) {
        lines.append(QString("%1 %2->%3")
                         .arg(neighbour.name)
                         .arg(neighbour.calls[Side::Old])
                         .arg(neighbour.calls[Side::New]));
    }
    return lines;
}

QString valueOf(const Witness& witness, const QString& name) {
    const auto found = std::ranges::find(witness.values, name, &WitnessValue::name);
    return found == witness.values.end() ? QString()
                                         : found->text[Side::Old] + " -> " + found->text[Side::New];
}

QString problemsOf(const Report& report) {
    QString text;
    for (const Problem& problem : report.problems) {
        text += problem.cause + '\n' + problem.log + '\n';
    }
    return text;
}

} // namespace invar::testing
