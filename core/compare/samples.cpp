#include "core/compare/samples.h"

#include "core/compare/test_choice.h"
#include "core/trace/call_table.h"
#include "core/trace/table_builder.h"

namespace invar::compare {
namespace {

template <typename Visit>
void forEachCall(const Experiment& experiment, const TestChoice& choice, MethodId method,
                 Visit visit) {
    for (const TestCase* test : choice.tests) {
        for (const Side source : allSides) {
            if (experiment.methods[method].outline[source] == nullptr) {
                continue;
            }
            for (const trace::Call& call : test->samples(source, method)) {
                visit(Occurrence{0, test, source, call});
            }
        }
    }
}

void add(Samples& samples, Occurrence occurrence, trace::RowId row, std::vector<Site> sites) {
    occurrence.row = row;
    samples.occurrences.push_back(occurrence);
    if (row == std::ssize(samples.sitesOfRow)) {
        samples.sitesOfRow.push_back(std::move(sites));
    }
}

quint8 sidesOf(const Occurrence& occurrence, const Experiment& experiment) {
    quint8 sides = 0;
    for (const Mode mode : allModes) {
        for (const Side side : allSides) {
            if (occurrence.isOn(experiment, mode, side)) {
                sides |= trace::TableCall::bitOf(mode, side);
            }
        }
    }
    return sides;
}

} // namespace

Samples samplesOfMethod(const Experiment& experiment, MethodId method) {
    const MethodPair& pair = experiment.methods[method];
    // With the new names, so that a renamed parameter is the same variable on both sides.
    trace::TableBuilder builder(pair.latest().signature, experiment.methods.dialect());
    const TestChoice choice = chooseTests({method}, experiment);
    Samples samples{.hasAllTests = choice.isWhole};
    forEachCall(experiment, choice, method, [&](const Occurrence& found) {
        const trace::CallMask& mask = found.test->mask(method);
        const int line = mask.hidesLines ? 0 : found.call.line();
        std::vector<Site> sites = sitesOf(*pair.outline[found.source], found.call.threw(), line);
        const quint64 site = run::mixHash(static_cast<quint64>(sites.back().kind),
                                          static_cast<quint64>(sites.back().line));
        const quint64 group = run::mixHash(site, static_cast<quint64>(found.source));
        add(samples, found, builder.addCall(found.call, mask, group), std::move(sites));
    });
    samples.table = builder.finish();
    return samples;
}

Samples samplesOfObjects(const Experiment& experiment, const QString& type) {
    const auto methods = experiment.methods.methodsWhere([&](const MethodPair& pair) {
        const MethodOutline& method = pair.latest();
        return method.owner == type
               && (showsObjectInvariants(method) || method.signature.isConstructor);
    });
    Samples samples;
    if (methods.empty()) {
        return samples;
    }
    trace::TableBuilder builder(
        {.receiver = experiment.methods[methods.front()].latest().signature.receiver},
        experiment.methods.dialect());
    const TestChoice choice = chooseTests(methods, experiment);
    samples.hasAllTests = choice.isWhole;
    for (const MethodId method : methods) {
        forEachCall(experiment, choice, method, [&](const Occurrence& found) {
            const trace::CallMask& mask = found.test->mask(method);
            const auto addState = [&](const trace::State& state, const trace::Mask& stateMask) {
                if (!state.slot(0).isNull()) {
                    const auto group = static_cast<quint64>(found.source);
                    add(samples, found, builder.addReceiver(state, stateMask, group),
                        {{PointKind::Object}});
                }
            };
            addState(found.call.entry(), mask.entry);
            if (!found.call.threw()) {
                addState(found.call.exit(), mask.exit);
            }
        });
    }
    samples.table = builder.finish();
    return samples;
}

trace::Rows rowsOn(const Experiment& experiment, const Samples& samples, Mode mode, Side side) {
    trace::Rows rows;
    for (const Occurrence& occurrence : samples.occurrences) {
        if (occurrence.isOn(experiment, mode, side)) {
            rows.push_back(occurrence.row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

QByteArray packCalls(const Experiment& experiment, const Samples& samples) {
    trace::CallTable table{samples.table};
    for (const Occurrence& occurrence : samples.occurrences) {
        table.calls.push_back({.row = occurrence.row,
                               .test = static_cast<int>(occurrence.test - experiment.tests.data()),
                               .line = samples.sitesOfRow[occurrence.row].back().line,
                               .threw = occurrence.call.threw(),
                               .sides = sidesOf(occurrence, experiment)});
    }
    return table.calls.empty() ? QByteArray() : trace::pack(table);
}

bool showsObjectInvariants(const MethodOutline& method) {
    return method.isPublic && !method.isTest && method.kind == MethodOutline::Kind::Method
           && !method.signature.receiver.name.isEmpty();
}

std::vector<Site> sitesOf(const MethodOutline& method, bool threw, int line) {
    const PointKind kind = threw ? PointKind::Throw : PointKind::Exit;
    std::vector<Site> sites{{PointKind::Entry}, {kind}};
    if (const int statement = method.exitLine(line, threw); statement != 0) {
        sites.push_back({kind, statement});
    }
    return sites;
}

} // namespace invar::compare
