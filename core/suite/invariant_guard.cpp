#include "core/suite/invariant_guard.h"

#include "core/infer/formula/evaluation.h"
#include "core/infer/formula/notation.h"
#include "core/model/tr.h"
#include "core/run/parallel.h"

namespace invar::suite {
namespace {

using compare::Samples;
using compare::Site;

std::set<std::pair<Site, QString>> textsOf(const compare::SideView& view, const Samples& samples) {
    std::set<std::pair<Site, QString>> texts;
    for (const auto& [site, atSite] : view) {
        for (const infer::Invariant& invariant : atSite.invariants) {
            texts.emplace(site, infer::textOf(invariant.formula, samples.table,
                                              site.kind == PointKind::Entry));
        }
    }
    return texts;
}

bool isAt(const Site& site, const Samples& samples, trace::RowId row) {
    return std::ranges::count(samples.sitesOfRow[row], site) > 0;
}

} // namespace

InvariantGuard::InvariantGuard(const compare::Experiment& experiment, const Candidates& candidates,
                               run::Job& job)
    : m_experiment(experiment), m_candidates(candidates), m_job(job) {
    std::set<QString> types;
    for (compare::MethodId id = 0; id < std::ssize(experiment.methods.methods()); ++id) {
        const compare::MethodOutline& method = experiment.methods[id].latest();
        if (method.isTest || !experiment.graph.wasExecuted(id)) {
            continue;
        }
        m_subjects.push_back({id, method.shortName()});
        if (compare::showsObjectInvariants(method) && types.insert(method.owner).second) {
            m_subjects.push_back({trace::noMethod, method.owner});
        }
    }
    job.beginStage(Tr::tr("Inferring the invariants of the whole suite"));
    forEachSubject([&](std::size_t index) { learn(m_subjects[index]); });
}

qsizetype InvariantGuard::invariantCount() const {
    qsizetype count = 0;
    for (const Subject& subject : m_subjects) {
        count += std::ssize(subject.invariants);
    }
    return count;
}

QStringList InvariantGuard::sampledSubjects() const {
    QStringList names;
    for (const Subject& subject : m_subjects) {
        names += subject.hasAllTests ? QStringList() : QStringList{subject.name};
    }
    return names;
}

std::vector<Cover> InvariantGuard::unmetBy(const Choice& choice) {
    m_job.beginStage(Tr::tr("Checking the invariants of %n test(s)", nullptr,
                            static_cast<int>(std::ranges::count(choice, true))));
    std::vector<std::vector<Cover>> found(m_subjects.size());
    forEachSubject([&](std::size_t index) { found[index] = check(m_subjects[index], choice); });
    std::set<Cover> all;
    for (const std::vector<Cover>& covers : found) {
        all.insert(covers.begin(), covers.end());
    }
    return {all.begin(), all.end()};
}

Samples InvariantGuard::samplesOf(const Subject& subject) const {
    return subject.method == trace::noMethod
               ? compare::samplesOfObjects(m_experiment, subject.name)
               : compare::samplesOfMethod(m_experiment, subject.method);
}

trace::Rows InvariantGuard::rowsOf(const Samples& samples,
                                   const std::function<bool(int)>& isTaken) const {
    std::set<trace::RowId> rows;
    for (const compare::Occurrence& occurrence : samples.occurrences) {
        if (isTaken(m_candidates[occurrence.test->name.id])) {
            rows.insert(occurrence.row);
        }
    }
    return {rows.begin(), rows.end()};
}

Cover InvariantGuard::donorsOf(const Samples& samples,
                               const std::function<bool(trace::RowId)>& isWanted) const {
    std::set<int> tests;
    for (const compare::Occurrence& occurrence : samples.occurrences) {
        if (isWanted(occurrence.row)) {
            tests.insert(m_candidates[occurrence.test->name.id]);
        }
    }
    return {tests.begin(), tests.end()};
}

void InvariantGuard::learn(Subject& subject) const {
    const Samples samples = samplesOf(subject);
    subject.invariants =
        textsOf(compare::inferAtSites(samples, rowsOf(samples, [](int) { return true; })), samples);
    subject.donors = donorsOf(samples, [](trace::RowId) { return true; });
    subject.enough = subject.donors;
    subject.hasAllTests = samples.hasAllTests;
}

/// An invariant that only the smaller suite has needs a call that violates it. Any other difference
/// comes from too few calls, and so needs at least one more.
std::vector<Cover> InvariantGuard::check(Subject& subject, const Choice& choice) const {
    Cover taken = subject.donors;
    std::erase_if(taken, [&](int test) { return !choice[test]; });
    if (taken == subject.enough || taken == subject.donors) {
        return {};
    }
    const Samples samples = samplesOf(subject);
    const trace::Rows rows = rowsOf(samples, [&](int test) { return choice[test]; });
    const compare::SideView view = compare::inferAtSites(samples, rows);
    if (textsOf(view, samples) == subject.invariants) {
        subject.enough = taken;
        return {};
    }
    const auto isLeftOut = [&](trace::RowId row) { return !std::ranges::binary_search(rows, row); };
    std::vector<Cover> unmet{donorsOf(samples, isLeftOut)};
    for (const auto& [site, atSite] : view) {
        for (const infer::Invariant& invariant : atSite.invariants) {
            unmet.push_back(donorsOf(samples, [&, &place = site](trace::RowId row) {
                return isAt(place, samples, row) && isLeftOut(row)
                       && infer::check(invariant.formula, samples.table, row)
                              == infer::Truth::Fails;
            }));
        }
    }
    std::erase(unmet, Cover());
    return unmet;
}

void InvariantGuard::forEachSubject(const std::function<void(std::size_t)>& task) {
    m_job.expect(static_cast<int>(m_subjects.size()));
    run::parallelFor(m_subjects.size(), [&](std::size_t index) {
        m_job.throwIfCancelled();
        task(index);
        m_job.advance(1);
    });
}

} // namespace invar::suite
