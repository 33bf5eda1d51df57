#include "core/compare/site_views.h"

#include "core/infer/engine.h"

namespace invar::compare {
namespace {

template <typename Content>
Content& partAt(infer::Procedure<Content>& procedure, const Site& site, std::size_t statement) {
    if (site.kind == PointKind::Entry) {
        return procedure.entry;
    }
    auto& ending = site.kind == PointKind::Exit ? procedure.returns : procedure.throws;
    if (site.line == 0) {
        return ending.combined;
    }
    ending.statements.resize(std::max(ending.statements.size(), statement + 1));
    return ending.statements[statement];
}

template <typename Content, typename Visit>
void forEachPart(SideView& view, infer::Procedure<Content>& procedure, Visit visit) {
    std::map<PointKind, std::size_t> statements;
    for (auto& [site, siteView] : view) {
        visit(siteView, partAt(procedure, site, site.line == 0 ? 0 : statements[site.kind]++));
    }
}

void inferMethod(const trace::SampleTable& table, SideView& view) {
    infer::Procedure<trace::Rows> rows;
    forEachPart(view, rows, [](const SiteView& site, trace::Rows& part) { part = site.rows; });
    infer::Procedure<infer::Invariants> found = infer::inferProcedure(table, rows, {});
    forEachPart(view, found,
                [](SiteView& site, infer::Invariants& part) { site.invariants = std::move(part); });
}

} // namespace

SideView inferAtSites(const Samples& samples, const trace::Rows& rows) {
    SideView view;
    for (const trace::RowId row : rows) {
        for (const Site& site : samples.sitesOfRow[row]) {
            view[site].rows.push_back(row);
        }
    }
    if (const auto object = view.find({PointKind::Object}); object != view.end()) {
        object->second.invariants = infer::inferState(samples.table, rows, {});
    } else {
        inferMethod(samples.table, view);
    }
    return view;
}

} // namespace invar::compare
