#include "core/compare/exits.h"

#include <algorithm>

namespace invar::compare {
namespace {

using Links = std::set<std::pair<Site, Site>>;

struct CallLinks {
    /// By calls that end alike on both sources.
    Links agreeing;
    Links diverging;
};

Site statementOf(const MethodOutline& method, const trace::Call& call) {
    return sitesOf(method, call.threw(), call.line()).back();
}

CallLinks linksByCalls(const Experiment& experiment, MethodId method) {
    const MethodPair& pair = experiment.methods[method];
    CallLinks links;
    for (const TestCase& test : experiment.tests) {
        const trace::CallMask& mask = test.mask(method);
        for (const SharedCall& call :
             mask.hidesLines ? std::vector<SharedCall>() : sharedCalls(test, method)) {
            // A call that ended in several ways depends on hidden state, and tells nothing here.
            if (call[Side::Old].size() > 1 || call[Side::New].size() > 1) {
                continue;
            }
            const trace::Call& before = call[Side::Old].front();
            const trace::Call& after = call[Side::New].front();
            const bool agrees = before.outcomeDigest(mask) == after.outcomeDigest(mask);
            (agrees ? links.agreeing : links.diverging)
                .emplace(statementOf(*pair.outline[Side::Old], before),
                         statementOf(*pair.outline[Side::New], after));
        }
    }
    return links;
}

/// The statements of the source, and implicit returns that calls took.
std::set<Site> allStatements(const Experiment& experiment, MethodId method, Side source) {
    const MethodOutline& outline = *experiment.methods[method].outline[source];
    std::set<Site> sites;
    for (const languages::ExitStatement& exit : outline.exits) {
        sites.insert({exit.throws ? PointKind::Throw : PointKind::Exit, exit.line});
    }
    for (const TestCase& test : experiment.tests) {
        for (const auto& [exit, count] : test.activity(source, method).exits) {
            sites.insert(
                sitesOf(outline, trace::format::isThrow(exit), trace::format::lineOfExit(exit))
                    .back());
        }
    }
    std::erase_if(sites, [](const Site& site) { return site.line == 0; });
    return sites;
}

/// With the same code, the statements correspond in their order, wherever the method moved.
Links linksByText(const MethodPair& pair, const SourceFile* file,
                  const Sided<std::set<Site>>& sites) {
    Links links;
    const bool hasSameBody = pair.outline[Side::Old]->body == pair.outline[Side::New]->body;
    if (hasSameBody && sites[Side::Old].size() == sites[Side::New].size()) {
        std::ranges::transform(sites[Side::Old], sites[Side::New],
                               std::inserter(links, links.end()),
                               [](Site before, Site after) { return std::pair(before, after); });
        return links;
    }
    for (const Site& before : sites[Side::Old]) {
        const Site after{before.kind, file == nullptr ? before.line : file->newLineOf(before.line)};
        if (sites[Side::New].contains(after)) {
            links.emplace(before, after);
        }
    }
    return links;
}

/// Pairs the undecided exits that are linked one to one, and counts all linked ones as decided.
void settle(Links links, Sided<std::set<Site>>& undecided, ExitMatch& match) {
    std::erase_if(links, [&](const auto& link) {
        return link.first.kind != link.second.kind || !undecided[Side::Old].contains(link.first)
               || !undecided[Side::New].contains(link.second);
    });
    for (const auto& [before, after] : links) {
        using Link = Links::value_type;
        if (std::ranges::count(links, before, &Link::first) == 1
            && std::ranges::count(links, after, &Link::second) == 1) {
            match.pairs.emplace(before, after);
        }
        undecided[Side::Old].erase(before);
        undecided[Side::New].erase(after);
    }
}

} // namespace

ExitMatch matchExits(const Experiment& experiment, MethodId method) {
    const MethodPair& pair = experiment.methods[method];
    const SourceFile* file = experiment.changedFileOf(method);
    const Sided<std::set<Site>> sites{{allStatements(experiment, method, Side::Old),
                                       allStatements(experiment, method, Side::New)}};
    const CallLinks byCalls = linksByCalls(experiment, method);
    ExitMatch match;
    Sided<std::set<Site>> undecided = sites;
    settle(byCalls.agreeing, undecided, match);
    settle(byCalls.diverging, undecided, match);
    settle(linksByText(pair, file, sites), undecided, match);
    for (const Site& site : sites[Side::New]) {
        const bool isPaired = std::ranges::any_of(
            match.pairs, [&](const auto& known) { return known.second == site; });
        if (!isPaired && pair.isEdited() && file != nullptr
            && file->isEdited(Side::New, site.line)) {
            match.added.insert(site);
        }
    }
    return match;
}

} // namespace invar::compare
