#include "core/trace/daikon/declaration.h"

#include "core/model/tr.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace invar::trace::daikon {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text = trimmed(text.substr(word.size()));
    return word;
}

void readRepresentation(std::string_view text, DeclaredVariable& variable,
                        const LineReader& lines) {
    static const std::map<std::string_view, CellType> types{
        {"boolean", CellType::Boolean},       {"int", CellType::Integer},
        {"double", CellType::Real},           {"hashcode", CellType::Reference},
        {"java.lang.String", CellType::Text}, {"string", CellType::Text}};
    variable.isArray = text.ends_with("[]");
    const auto type = types.find(text.substr(0, text.size() - (variable.isArray ? 2 : 0)));
    if (type == types.end()) {
        lines.fail(Tr::tr("%1 is no rep-type.").arg(excerptOf(text)));
    }
    variable.type = type->second;
}

/// `3`, or `3[7]` for an array and its indices. What is no number restricts nothing.
Comparability readComparability(std::string_view text) {
    const QByteArrayList parts = QByteArrayView(text).toByteArray().replace(']', "").split('[');
    const auto numberAt = [&](qsizetype index) {
        bool isNumber = false;
        const int number = parts.value(index).toInt(&isNumber);
        return isNumber ? number : -1;
    };
    return {numberAt(0), numberAt(1)};
}

/// The ids of a point's `user` relations, which lead to the classes of its fields and arguments.
/// Their objects may be in the middle of a call, so their samples are not passed on.
using UserRelations = std::set<std::string, std::less<>>;

void readRelation(std::string_view rest, UserRelations& userRelations) {
    if (takeWord(rest) == "user") {
        takeWord(rest);
        userRelations.emplace(takeWord(rest));
    }
}

/// Keywords that do not bear on inference are passed over.
void readAttribute(std::string_view keyword, std::string_view rest, DeclaredVariable& variable,
                   const UserRelations& userRelations, const LineReader& lines) {
    if (keyword == "rep-type") {
        readRepresentation(rest, variable, lines);
    } else if (keyword == "flags") {
        variable.isParameter = rest.find("is_param") != std::string_view::npos;
        variable.isNeverNull = rest.find("non_null") != std::string_view::npos;
    } else if (keyword == "dec-type") {
        variable.declaredType = unescapedName(rest);
    } else if (keyword == "enclosing-var") {
        variable.enclosing = rest;
    } else if (keyword == "comparability") {
        variable.comparability = readComparability(rest);
    } else if (keyword == "constant") {
        variable.constant = rest;
    } else if (keyword == "parent") {
        const QString point = unescapedName(takeWord(rest));
        if (!userRelations.contains(takeWord(rest))) {
            variable.parents.insert(point, rest.empty() ? variable.name : std::string(rest));
        }
    }
}

Variable::Origin originOf(const QString& root) {
    if (root == "return") {
        return Variable::Origin::Result;
    }
    return root == "this" ? Variable::Origin::Receiver : Variable::Origin::Parameter;
}

} // namespace

Declaration readDeclaration(std::string_view name, LineReader& lines) {
    Declaration declaration{unescapedName(name)};
    UserRelations userRelations;
    bool hasRepresentation = true;
    const auto endVariable = [&] {
        if (!hasRepresentation) {
            lines.fail(Tr::tr("The variable %1 has no rep-type.")
                           .arg(excerptOf(declaration.variables.back().name)));
        }
    };
    for (auto line = lines.next(); line && !trimmed(*line).empty(); line = lines.next()) {
        std::string_view rest = trimmed(*line);
        const std::string_view keyword = takeWord(rest);
        if (keyword == "variable") {
            endVariable();
            declaration.variables.push_back({std::string(rest)});
            hasRepresentation = false;
        } else if (!declaration.variables.empty()) {
            readAttribute(keyword, rest, declaration.variables.back(), userRelations, lines);
            hasRepresentation = hasRepresentation || keyword == "rep-type";
        } else if (keyword == "parent") {
            readRelation(rest, userRelations);
        }
        if (declaration.variables.size() > Declaration::mostVariables) {
            lines.fail(Tr::tr("A program point may have at most %1 variables.")
                           .arg(Declaration::mostVariables));
        }
    }
    endVariable();
    return declaration;
}

QString unescapedName(std::string_view name) {
    QStringList parts = QString::fromUtf8(QByteArrayView(name)).split(R"(\\)");
    return parts.replaceInStrings(R"(\_)", " ").join('\\');
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos
               ? std::string_view()
               : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

Variable toVariable(const DeclaredVariable& declared) {
    constexpr QLatin1String typeEnding(".getClass().getName()");
    static const QRegularExpression textEnding(R"(\.toString$)");
    // A static field is named after its class, whose packages are no fields. In C, a global
    // begins with `::`.
    static const QRegularExpression owningClass(R"(^(([a-z_]\w*\.)*[A-Z][\w$]*\.|::))");
    static const QRegularExpression step(R"(\.|->)");
    QString path = unescapedName(declared.name).replace("[..]", "[]").remove(textEnding);
    const bool isType = path.endsWith(typeEnding);
    path.chop(isType ? typeEnding.size() : 0);
    Variable::Origin origin = originOf(path.section(step, 0, 0).remove("[]"));
    if (origin == Variable::Origin::Parameter && path.contains(owningClass)) {
        origin = path.startsWith("::") ? Variable::Origin::Global : Variable::Origin::Static;
    }
    const bool isStatic = origin == Variable::Origin::Static || origin == Variable::Origin::Global;
    const QStringList steps =
        (isStatic ? QString(path).replace(owningClass, "class.") : path).split(step);
    const bool isEnumConstant = isStatic && path == declared.declaredType + '.' + steps.last();
    const Variable::Aspect aspect = isType ? Variable::Aspect::Type : Variable::Aspect::Value;
    return {.name = isType ? "type(" + path + ')' : path,
            .field = QString(steps.last()).remove("[]"),
            .declaredType = declared.declaredType,
            .type = isType && declared.type == CellType::Text ? CellType::TypeName : declared.type,
            .origin = origin,
            .aspect = declared.isArray ? Variable::Aspect::Elements : aspect,
            .depth = static_cast<int>(steps.size()) - 1,
            .canBeNull = !declared.isNeverNull && !isEnumConstant,
            .isOrdered = declared.isArray};
}

} // namespace invar::trace::daikon
