#pragma once

#include "core/compare/experiment.h"
#include "core/trace/sample_table.h"

namespace invar::compare {

/// A point on one source. The line is zero for all returns or all throws together.
struct Site {
    PointKind kind = PointKind::Entry;
    int line = 0;

    auto operator<=>(const Site&) const = default;
};

/// A call that gave a row.
struct Occurrence {
    trace::RowId row = 0;
    const TestCase* test = nullptr;
    Side source = Side::Old;
    trace::Call call;

    bool isOn(const Experiment& experiment, Mode mode, Side side) const {
        return source == sourceOf(mode, side) && experiment.takesPart(*test, mode, side);
    }
};

/// The samples of one method, or of one class's objects, from all tests on both sources. They share
/// a table, so that an invariant of any selection of rows can be checked against any other.
struct Samples {
    trace::SampleTable table;
    std::vector<Occurrence> occurrences;
    /// The sites that each row belongs to.
    std::vector<std::vector<Site>> sitesOfRow;
    bool hasAllTests = true;
};

Samples samplesOfMethod(const Experiment& experiment, MethodId method);
/// The receiver, around each public instance method and after each constructor.
Samples samplesOfObjects(const Experiment& experiment, const QString& type);

/// Sorted and distinct.
trace::Rows rowsOn(const Experiment& experiment, const Samples& samples, Mode mode, Side side);

/// As a trace::CallTable. Empty if there are no samples.
QByteArray packCalls(const Experiment& experiment, const Samples& samples);

bool showsObjectInvariants(const MethodOutline& method);

/// The entry, the combined exit or throw, and the statement if it is known.
std::vector<Site> sitesOf(const MethodOutline& method, bool threw, int line);

} // namespace invar::compare
