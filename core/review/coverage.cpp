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

LineCoverage coverageOf(const std::map<int, bool>& lines) {
    LineCoverage coverage;
    for (const auto& [line, wasRun] : lines) {
        (wasRun ? coverage.run : coverage.missed).append(line);
    }
    return coverage;
}

void addCoverageOfFiles(const compare::Correspondence& methods, Side side,
                        const trace::Recording& suite, Report& report) {
    std::map<QString, std::map<int, bool>> files;
    for (const Method& method : std::as_const(report.methods)) {
        files.try_emplace(method.location[side].file);
    }
    for (compare::MethodId id = 0; id < std::ssize(methods.methods()); ++id) {
        const compare::MethodOutline* method = methods[id].outline[side];
        // The lines of test code are not watched.
        if (method == nullptr || method->isTest || !files.contains(method->location.file)) {
            continue;
        }
        for (const int line : method->lines) {
            files[method->location.file][line] |= suite.ranLine(id, line);
        }
    }
    for (const auto& [path, lines] : files) {
        if (!lines.empty()) {
            report.coverage[side].insert(path, coverageOf(lines));
        }
    }
}

} // namespace

void addCoverage(const compare::Experiment& experiment, const Sided<trace::Recording>& suites,
                 const std::vector<compare::MethodId>& reported, Report& report) {
    for (qsizetype index = 0; index < report.methods.size(); ++index) {
        const compare::MethodId method = reported[index];
        for (const int line : changedLinesOf(experiment.methods[method], report)) {
            const int tests = addToTests(experiment, {method, line}, report);
            report.methods[index].changedLines.append(
                {line, tests, tests > 0 || suites[Side::New].ranLine(method, line)});
        }
    }
    for (const Side side : allSides) {
        addCoverageOfFiles(experiment.methods, side, suites[side], report);
    }
}

} // namespace invar::review
