#pragma once

#include "tests/support/model_trace.h"

#include <functional>

namespace invar::testing {

/// What the oracle computes with. Booleans and addresses are integers.
struct OracleValue {
    __extension__ using Integer = __int128;
    enum class Kind { Undefined, Whole, Real, Text, List };

    Kind kind = Kind::Undefined;
    Integer whole = 0;
    double real = 0;
    /// The size of the numbers that a real was computed from.
    double magnitude = 0;
    QString text;
    std::vector<OracleValue> elements;

    static OracleValue of(const ModelValue& value);
    static OracleValue ofWhole(Integer value) { return {Kind::Whole, value}; }
    static OracleValue ofList(std::vector<OracleValue> values);

    bool isList() const { return kind == Kind::List; }
    /// Of a list of truths, whether all are true.
    bool isTrue() const;
    bool isSameAs(const OracleValue& other) const;
    qsizetype countOf(const OracleValue& element) const;
};

bool compare(const OracleValue& left, const QString& symbol, const OracleValue& right);
OracleValue compute(const OracleValue& left, const QString& symbol, const OracleValue& right);

/// Applies it to the elements, where either is a list.
OracleValue
forEach(const OracleValue& left, const OracleValue& right,
        const std::function<OracleValue(const OracleValue&, const OracleValue&)>& apply);

} // namespace invar::testing
