#include "core/trace/daikon/declaration.h"

#include "core/model/tr.h"

#include <QRegularExpression>

#include <map>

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

/// Keywords that do not bear on inference are passed over.
void readAttribute(std::string_view keyword, std::string_view rest, DeclaredVariable& variable,
                   const LineReader& lines) {
    if (keyword == "rep-type") {
        readRepresentation(rest, variable, lines);
    } else if (keyword == "flags") {
        variable.isParameter = rest.find("is_param") != std::string_view::npos;
        variable.isNeverNull = rest.find("non_null") != std::string_view::npos;
    } else if (keyword == "constant") {
        variable.constant = rest;
    } else if (keyword == "parent") {
        const QString point = unescapedName(takeWord(rest));
        takeWord(rest);
        variable.parents.insert(point, rest.empty() ? variable.name : std::string(rest));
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
            readAttribute(keyword, rest, declaration.variables.back(), lines);
            hasRepresentation = hasRepresentation || keyword == "rep-type";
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
    QStringList parts = QString::fromUtf8(name.data(), std::ssize(name)).split(R"(\\)");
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
    // A static field is named after its class, whose packages are no fields.
    static const QRegularExpression owningClass(R"(^([a-z_]\w*\.)*[A-Z][\w$]*\.)");
    static const QRegularExpression step(R"(\.|->)");
    QString path = unescapedName(declared.name).replace("[..]", "[]").remove(textEnding);
    const bool isType = path.endsWith(typeEnding);
    path.chop(isType ? typeEnding.size() : 0);
    const Variable::Origin origin = originOf(path.section(step, 0, 0).remove("[]"));
    const bool mayBeStatic = origin == Variable::Origin::Parameter;
    const QStringList steps =
        (mayBeStatic ? QString(path).replace(owningClass, "class.") : path).split(step);
    const Variable::Aspect aspect = isType ? Variable::Aspect::Type : Variable::Aspect::Value;
    return {.name = isType ? "type(" + path + ')' : path,
            .field = steps.last(),
            .type = isType && declared.type == CellType::Text ? CellType::TypeName : declared.type,
            .origin = origin,
            .aspect = declared.isArray ? Variable::Aspect::Elements : aspect,
            .depth = static_cast<int>(steps.size()) - 1,
            .canBeNull = !declared.isNeverNull,
            .isOrdered = declared.isArray};
}

} // namespace invar::trace::daikon
