#include "core/infer/engine.h"
#include "core/trace/table_builder.h"
#include "core/trace/trace_reader.h"
#include "core/trace/value_text.h"

#include <numeric>

using namespace invar;

/// Any bytes are refused, or give calls that can be compared, shown and inferred from.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto trace = trace::readTrace({data, static_cast<qsizetype>(size)}, {});
    if (trace == nullptr) {
        return 0;
    }
    trace::TableBuilder builder({{"this", "T"}, {{"x", "int"}}, "R"});
    for (int index = 0; index < std::ssize(trace->calls); ++index) {
        const trace::Call call(trace.get(), index, static_cast<int>(trace->stacks.size()) - 1);
        call.stack();
        call.outcomeDigest(trace::CallMask::none());
        for (int slot = 0; slot < call.exit().slotCount(); ++slot) {
            trace::show(call.exit().slot(slot));
        }
        builder.addCall(call, trace::CallMask::none(), 0);
    }
    const trace::SampleTable table = builder.finish();
    trace::Rows rows(table.rowCount);
    std::iota(rows.begin(), rows.end(), 0);
    infer::inferProcedure(table, {rows, {rows}}, {});
    return 0;
}
