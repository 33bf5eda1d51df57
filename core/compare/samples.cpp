#include "core/compare/samples.h"

#include "core/trace/table_builder.h"

namespace invar::compare {
namespace {

template <typename Visit>
void forEachCall(const Experiment& experiment, MethodId method, Visit visit) {
    for (const TestCase& test : experiment.tests) {
        for (const Side source : allSides) {
            if (experiment.methods[method].outline[source] == nullptr) {
                continue;
            }
            for (const trace::Call& call : test.samples(source, method)) {
                visit(Occurrence{0, &test, source, call}, test.mask(method));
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

} // namespace

Samples samplesOfMethod(const Experiment& experiment, MethodId method) {
    const MethodPair& pair = experiment.methods[method];
    // With the new names, so that a renamed parameter is the same variable on both sides.
    trace::TableBuilder builder(pair.latest().signature);
    Samples samples;
    forEachCall(experiment, method, [&](const Occurrence& found, const trace::CallMask& mask) {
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
        {.receiver = experiment.methods[methods.front()].latest().signature.receiver});
    for (const MethodId method : methods) {
        forEachCall(experiment, method, [&](const Occurrence& found, const trace::CallMask& mask) {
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
