#include "core/infer/hypothesis/predicate.h"

#include <bit>
#include <cstdlib>

using namespace invar;

namespace {

using trace::CellType;
using trace::Variable;

/// A variable and a sequence of each type, with extreme and missing values.
trace::SampleTable awkwardTable() {
    trace::SampleTable table;
    table.rowCount = 4;
    const QStringList names{"b", "n", "c", "x", "d", "s", "e", "type(o)", "o", "o"};
    for (int kind = 0; kind <= static_cast<int>(CellType::Content); ++kind) {
        const auto type = static_cast<CellType>(kind);
        std::vector<trace::Cell> cells{0, 1, std::numeric_limits<trace::Cell>::min()};
        if (trace::isPooledText(type)) {
            cells = {table.pool->internText("0"), table.pool->internText("-1.50"),
                     table.pool->internText("1E+30")};
        } else if (type == CellType::Real) {
            cells[1] = std::bit_cast<trace::Cell>(qQNaN());
        }
        const std::vector<trace::Cell> sequences{table.pool->internSequence({}, type),
                                                 table.pool->internSequence(cells, type),
                                                 table.pool->internSequence({cells[0]}, type), 0};
        cells.push_back(0);
        for (const Variable::Moment moment : {Variable::Moment::Entry, Variable::Moment::Exit}) {
            table.variables.push_back({.name = names[kind], .type = type, .moment = moment});
            table.columns.push_back({cells, {1, 1, 1, 0}});
            table.variables.push_back({.name = names[kind] + "s[]",
                                       .type = type,
                                       .moment = moment,
                                       .aspect = Variable::Aspect::Elements});
            table.columns.push_back({sequences, {1, 1, 1, 0}});
        }
    }
    return table;
}

} // namespace

/// Any text is a statement that can be checked, or a mistake that lies within the text.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const trace::SampleTable table = awkwardTable();
    const QString text = QString::fromUtf8(data, static_cast<qsizetype>(size));
    try {
        const auto predicate = infer::Predicate::read(text, table, size % 8 == 0);
        for (trace::RowId row = 0; row < table.rowCount; ++row) {
            predicate.check(table, row);
        }
    } catch (const Mistake& mistake) {
        if (mistake.position < 0 || mistake.length < 0
            || mistake.position + mistake.length > text.size()) {
            std::abort();
        }
    }
    return 0;
}
