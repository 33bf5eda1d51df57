#include "core/review/coverage.h"

#include <algorithm>

namespace invar::review {
namespace {

using Line = std::pair<compare::MethodId, int>;

QList<int> changedLinesOf(const compare::MethodPair& pair, const Report& report) {
    const compare::MethodOutline* method = pair.outline[Side::New];
    if (method == nullptr || method->isTest || !pair.isEdited()) {
        return {};
    }
    const SourceFile* file = report.findFile(Side::New, method->location.file);
    QList<int> lines = method->lines;
    lines.removeIf([&](int line) { return file == nullptr || !file->isEdited(Side::New, line); });
    return lines;
}

std::set<Line> linesRunOutsideTests(const trace::Recording& suite) {
    std::set<Line> lines = suite.classInitialization.lines;
    for (const auto& [unit, activity] : suite.fixtures) {
        lines.insert(activity.lines.begin(), activity.lines.end());
    }
    return lines;
}

/// Returns how many of the new commit's tests run it.
int addToTests(const compare::Experiment& experiment, const Line& line, Report& report) {
    const QString& file = experiment.methods[line.first].latest().location.file;
    int count = 0;
    for (qsizetype index = 0; index < report.tests.size(); ++index) {
        const compare::TestCase& test = experiment.tests[index];
        if (test.runs[Side::New] == nullptr
            || !test.runs[Side::New]->activity.lines.contains(line)) {
            continue;
        }
        // A lambda may share its line with the method around it.
        QList<int>& lines = report.tests[index].changedLines[file];
        if (!lines.contains(line.second)) {
            lines.insert(std::ranges::upper_bound(lines, line.second), line.second);
        }
        count += test.version == TestVersion::Old ? 0 : 1;
    }
    return count;
}

} // namespace

void addCoverage(const compare::Experiment& experiment, const trace::Recording& newSuite,
                 const std::vector<compare::MethodId>& reported, Report& report) {
    const std::set<Line> outsideTests = linesRunOutsideTests(newSuite);
    for (qsizetype index = 0; index < report.methods.size(); ++index) {
        const compare::MethodId method = reported[index];
        for (const int line : changedLinesOf(experiment.methods[method], report)) {
            const int tests = addToTests(experiment, {method, line}, report);
            report.methods[index].changedLines.append(
                {line, tests, tests > 0 || outsideTests.contains({method, line})});
        }
    }
}

} // namespace invar::review
