#pragma once

#include <QStringList>

namespace invar::trace {

/// How a language writes and treats its values. The defaults are those of Java and of Daikon.
struct Dialect {
    QString null = "null";
    QString yes = "true";
    QString no = "false";
    QString textType = "string";
    /// Of the numbers of any size, which are recorded as their digits.
    QStringList decimalTypes{"java.math.BigDecimal", "java.math.BigInteger"};
    /// Of the sequences that are written in round brackets.
    QString tupleType;

    /// Values have types and variables do not. A number may then be null in the next call, the
    /// class of a collection is part of its value, and a function stays the same whatever its
    /// parameters.
    bool isDynamic = false;
    QString booleanType;
    QString integerType;
    QString realType;

    const QString& wordFor(bool truth) const { return truth ? yes : no; }

    static const Dialect& usual() {
        static const Dialect dialect;
        return dialect;
    }
};

} // namespace invar::trace
