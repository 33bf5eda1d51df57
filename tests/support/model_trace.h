#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <variant>
#include <vector>

/// Calls of one method as plain data, and their trace in Daikon's format.
namespace invar::testing {

struct Address {
    qint64 value = 0;

    bool operator==(const Address&) const = default;
};

using Integers = std::vector<qint64>;
using Reals = std::vector<double>;
using Addresses = std::vector<Address>;
using ModelValue = std::variant<bool, qint64, double, QString, Address, Integers, Reals, Addresses>;
/// By name. A variable that other calls have, and this one lacks, has no value here.
using ModelState = QMap<QString, ModelValue>;

/// The fields of the receiver begin with `this.`, and the result is `return`.
struct ModelCall {
    ModelState entry;
    ModelState exit;
    /// Zero if it throws.
    int line = 1;
};

using ModelCalls = std::vector<ModelCall>;

/// The points are `M:::OBJECT`, `M.run():::ENTER`, and `M.run():::EXIT` with each line.
QByteArray daikonTraceOf(const ModelCalls& calls);

QByteArray gzipped(const QByteArray& content);

} // namespace invar::testing
