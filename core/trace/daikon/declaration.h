#pragma once

#include "core/trace/daikon/line_reader.h"
#include "core/trace/sample_table.h"

#include <QMap>

#include <string>

namespace invar::trace::daikon {

struct DeclaredVariable {
    /// As samples write it.
    std::string name;
    /// The name of the variable that it is read from, if any.
    std::string enclosing;
    QString declaredType;
    Comparability comparability;
    CellType type = CellType::Integer;
    bool isArray = false;
    bool isParameter = false;
    bool isNeverNull = false;
    /// A constant is absent from samples.
    std::optional<std::string> constant;
    /// From each parent point to the variable's name there.
    QMap<QString, std::string> parents;

    bool operator==(const DeclaredVariable&) const = default;
};

struct Declaration {
    static constexpr std::size_t mostVariables = 10'000;

    /// Without escapes.
    QString name;
    std::vector<DeclaredVariable> variables;

    bool operator==(const Declaration&) const = default;
};

/// Reads what follows the line `ppt NAME`, to the end of the record.
Declaration readDeclaration(std::string_view name, LineReader& lines);

/// Undoes the escapes of a name: `\_` for a space and `\\` for a backslash.
QString unescapedName(std::string_view name);
std::string_view trimmed(std::string_view text);

/// In Invar's notation: `a[]` for `a[..]`, `type(x)` for `x.getClass().getName()`, `s` for
/// `s.toString`.
Variable toVariable(const DeclaredVariable& declared);

} // namespace invar::trace::daikon
