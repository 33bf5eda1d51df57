#include "tests/support/generation.h"

#include "tests/support/reports.h"

namespace invar::testing {

Generated::Generated(Files before, Files after)
    : m_before(std::move(before)), m_after(std::move(after)) {
    m_project.commit(m_before);
    m_project.commit(m_after);
    m_report = reviewWith([](review::Generation&) {});
}

Report Generated::reviewWith(const std::function<void(review::Generation&)>& change) const {
    review::Options options = m_project.options();
    // With time to spare, each search ends at its number of runs, however busy the machine is.
    options.generation = {.isForAll = true,
                          .budget = std::chrono::minutes(5),
                          .isEvidence = true,
                          .mayRunUnconfined = true};
    change(options.generation);
    return analyse(options);
}

const Finding& Generated::findingOf(const QString& method) const {
    const Method& own = methodOf(m_report, method);
    const auto found = std::ranges::find_if(m_report.findings, [&](const Finding& finding) {
        return finding.method == own.id && !finding.examples.isEmpty();
    });
    return found != m_report.findings.end()
               ? *found
               : throw std::runtime_error("nothing found in " + method.toStdString());
}

QStringList Generated::methodsWithFindings() const {
    QStringList names;
    for (const Finding& finding : m_report.findings) {
        names += finding.examples.isEmpty()
                     ? QStringList()
                     : QStringList{m_report.findMethod(finding.method)->name};
    }
    names.sort();
    return names;
}

QString Generated::outcomesOfReproducers(const QString& testFolder) const {
    Files tests;
    qsizetype examples = 0;
    for (const Finding& finding : m_report.findings) {
        examples += finding.examples.size();
        if (!finding.examples.isEmpty()) {
            tests.insert(testFolder + '/' + finding.reproducer.path, finding.reproducer.text);
        }
    }
    const Project project;
    project.commit(m_before);
    project.commit(m_after + tests);
    const Report report = project.review();
    QStringList outcomes;
    for (const Test& test : report.tests) {
        if (test.version == TestVersion::New) {
            const bool isAsMeant = test.outcome[Side::Old] != Outcome::Failed
                                   && test.outcome[Side::New] == Outcome::Failed;
            outcomes.append(
                nameOf(test.outcome[Side::Old]) + ' ' + nameOf(test.outcome[Side::New])
                + (isAsMeant ? QString() : ' ' + test.id + ' ' + test.failure[Side::Old]));
        }
    }
    if (outcomes.size() != examples) {
        return QString("%1 tests for %2 examples: %3")
            .arg(outcomes.size())
            .arg(examples)
            .arg(problemsOf(report));
    }
    outcomes.removeDuplicates();
    return outcomes.join('\n');
}

} // namespace invar::testing
