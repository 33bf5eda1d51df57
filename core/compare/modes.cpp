#include "core/compare/modes.h"

#include "core/compare/exits.h"
#include "core/compare/site_views.h"
#include "core/infer/formula/evaluation.h"
#include "core/infer/formula/notation.h"

#include <algorithm>

namespace invar::compare {
namespace {

const SiteView& viewAt(const SideView& side, const Site& site) {
    static const SiteView unreached;
    const auto found = side.find(site);
    return found == side.end() ? unreached : found->second;
}

/// Infers the invariants of each side of each mode. Where no test changed, the eight sides are only
/// two selections of rows, and each is inferred once.
class SideViews {
public:
    SideViews(const Experiment& experiment, const Samples& samples)
        : m_experiment(experiment), m_samples(samples) {}

    SideView of(Mode mode, Side side) {
        const trace::Rows rows = rowsOn(m_experiment, m_samples, mode, side);
        const auto [known, isNew] = m_byRows.try_emplace(rows);
        if (isNew) {
            known->second = inferAtSites(m_samples, rows);
        }
        return known->second;
    }

private:
    const Experiment& m_experiment;
    const Samples& m_samples;
    std::map<trace::Rows, SideView> m_byRows;
};

/// Counts every call, also those that were not recorded or are no evidence.
qint64 markReached(const Experiment& experiment, MethodId method, Mode mode, Side side,
                   SideView& view) {
    const Side source = sourceOf(mode, side);
    const MethodOutline* outline = experiment.methods[method].outline[source];
    qint64 calls = 0;
    for (const TestCase& test : experiment.tests) {
        if (outline == nullptr || !experiment.takesPart(test, mode, side)) {
            continue;
        }
        const trace::MethodActivity activity = test.activity(source, method);
        calls += activity.calls;
        for (const auto& [exit, count] : activity.exits) {
            for (const Site& site :
                 sitesOf(*outline, trace::format::isThrow(exit), trace::format::lineOfExit(exit))) {
                view[site].wasReached = true;
            }
        }
    }
    return calls;
}

std::map<Site, Site> comparedSites(const Sided<SideView>& views, Mode mode,
                                   const ExitMatch& exits) {
    std::map<Site, Site> sites;
    const bool hasOneSource = sourceOf(mode, Side::Old) == sourceOf(mode, Side::New);
    for (const Side side : allSides) {
        for (const auto& [site, view] : views[side]) {
            if (site.line == 0 || hasOneSource) {
                sites.emplace(site, site);
            }
        }
    }
    if (!hasOneSource) {
        sites.insert(exits.pairs.begin(), exits.pairs.end());
    }
    return sites;
}

void findChanges(const Experiment& experiment, const Samples& samples, Mode mode,
                 const Sided<SideView>& views, const ExitMatch& exits, Comparison& comparison) {
    ChangeFinder finder(experiment, samples, mode);
    for (const auto& [before, after] : comparedSites(views, mode, exits)) {
        finder.compare({before.kind, {{before.line, after.line}}},
                       {{&viewAt(views[Side::Old], before), &viewAt(views[Side::New], after)}});
    }
    comparison.changes[mode] = finder.finish();
    comparison.unchecked += finder.uncheckedCount();
}

/// What holds only where a field exists says less about a method, and so does what it left alone.
qsizetype costInList(const infer::Expression& formula, const trace::SampleTable& table,
                     qsizetype support, qsizetype rows) {
    constexpr int costOfRareness = 40;
    constexpr int costOfNoChange = 40;
    const qsizetype rareness =
        formula.isConditional() ? 0 : costOfRareness * (rows - support) / rows;
    return rareness + (infer::saysUnchanged(formula, table) ? costOfNoChange : 0);
}

/// A tenth fact about the result says less than the first about an argument.
class Variety {
public:
    int costOf(const infer::Expression& formula, const trace::SampleTable& table) {
        constexpr int costOfRepetition = 8;
        trace::VariableId root = formula.variables().front();
        while (table.variables[root].owner != trace::noVariable) {
            root = table.variables[root].owner;
        }
        return costOfRepetition * m_counts[table.variables[root].name]++;
    }

private:
    QHash<QString, int> m_counts;
};

QList<Invariant> listInvariants(const Samples& samples, const SideView& view, Side side,
                                const std::function<bool(const Site&)>& isNewCode) {
    std::multimap<qsizetype, Invariant, std::greater<>> ranked;
    for (const auto& [site, siteView] : view) {
        Point point{site.kind};
        point.line[side] = site.line;
        Variety variety;
        for (const infer::Invariant& invariant : siteView.invariants) {
            const QString text =
                infer::textOf(invariant.formula, samples.table, site.kind == PointKind::Entry);
            const auto support = std::ranges::count_if(siteView.rows, [&](trace::RowId row) {
                return infer::check(invariant.formula, samples.table, row) == infer::Truth::Holds;
            });
            const qsizetype rows = std::max<qsizetype>(1, std::ssize(siteView.rows));
            const qsizetype cost = costInList(invariant.formula, samples.table, support, rows)
                                   + variety.costOf(invariant.formula, samples.table);
            ranked.emplace(invariant.interest - cost,
                           Invariant{point, text, static_cast<int>(support), isNewCode(site)});
        }
    }
    QList<Invariant> list;
    for (auto& [interest, invariant] : ranked) {
        list.append(std::move(invariant));
    }
    return list;
}

/// An object's change that the method shows too goes into the same row.
void addObjectChanges(const std::vector<FoundChange>& ofObjects,
                      std::vector<FoundChange>& changes) {
    for (FoundChange found : ofObjects) {
        const auto twin = std::ranges::find_if(
            changes, [&](const FoundChange& own) { return own.change.text == found.change.text; });
        found.witnessKey = twin == changes.end() ? found.witnessKey : twin->witnessKey;
        changes.push_back(std::move(found));
    }
}

QList<Change> fold(std::vector<FoundChange> found) {
    std::ranges::stable_sort(found, {}, [](const FoundChange& item) {
        return std::pair(item.change.isOneSided, -item.interest);
    });
    std::map<quint64, int> rows;
    QList<Change> changes;
    for (FoundChange& item : found) {
        item.change.row =
            rows.try_emplace(item.witnessKey, static_cast<int>(rows.size())).first->second;
        changes.append(std::move(item.change));
    }
    std::ranges::stable_sort(changes, {}, &Change::row);
    return changes;
}

void addObjectInvariants(const QList<Invariant>& ofObjects, QList<Invariant>& invariants) {
    QSet<QString> texts;
    for (const Invariant& invariant : ofObjects) {
        texts.insert(invariant.text);
    }
    invariants.removeIf([&](const Invariant& invariant) { return texts.contains(invariant.text); });
    invariants += ofObjects;
}

} // namespace

Comparison compareMethod(const Experiment& experiment, MethodId method) {
    const MethodPair& pair = experiment.methods[method];
    const Samples samples = samplesOfMethod(experiment, method);
    const ExitMatch exits = pair.isOnBothSides() ? matchExits(experiment, method) : ExitMatch();
    SideViews sideViews(experiment, samples);
    Comparison comparison{.hasAllTests = samples.hasAllTests};
    for (const Mode mode : allModes) {
        Sided<SideView> views;
        for (const Side side : allSides) {
            views[side] = sideViews.of(mode, side);
            comparison.calls[mode][side] = markReached(experiment, method, mode, side, views[side]);
            comparison.invariants[mode][side] =
                listInvariants(samples, views[side], side, [&](const Site& site) {
                    return !pair.isOnBothSides()
                           || (sourceOf(mode, side) == Side::New && exits.added.contains(site));
                });
        }
        if (pair.isOnBothSides()) {
            findChanges(experiment, samples, mode, views, exits, comparison);
        }
    }
    comparison.recordedCalls = packCalls(experiment, samples);
    return comparison;
}

Comparison compareObjects(const Experiment& experiment, const QString& type) {
    const Samples samples = samplesOfObjects(experiment, type);
    SideViews sideViews(experiment, samples);
    Comparison comparison{.hasAllTests = samples.hasAllTests};
    for (const Mode mode : allModes) {
        Sided<SideView> views;
        for (const Side side : allSides) {
            views[side] = sideViews.of(mode, side);
            comparison.invariants[mode][side] =
                listInvariants(samples, views[side], side, [](const Site&) { return false; });
        }
        findChanges(experiment, samples, mode, views, {}, comparison);
    }
    return comparison;
}

PerMode<ModeResult> foldModes(const MethodPair& pair, const Comparison& method,
                              const Comparison* objects) {
    PerMode<ModeResult> results;
    for (const Mode mode : allModes) {
        std::vector<FoundChange> changes = method.changes[mode];
        ModeResult& result = results[mode];
        result.invariants = method.invariants[mode];
        result.calls = method.calls[mode];
        if (objects != nullptr && pair.isOnBothSides()) {
            addObjectChanges(objects->changes[mode], changes);
        }
        for (const Side side : allSides) {
            if (objects != nullptr && pair.outline[sourceOf(mode, side)] != nullptr) {
                addObjectInvariants(objects->invariants[mode][side], result.invariants[side]);
            }
        }
        result.changes = fold(std::move(changes));
    }
    return results;
}

} // namespace invar::compare
