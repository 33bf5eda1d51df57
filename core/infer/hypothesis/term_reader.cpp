#include "core/infer/hypothesis/term_reader.h"

#include "core/model/spelling.h"
#include "core/model/tr.h"

#include <algorithm>
#include <map>

namespace invar::infer {
namespace {

const std::map<QString, Op>& functionsByName() {
    static const std::map<QString, Op> all{{"size", Op::Length},     {"length", Op::Length},
                                           {"sum", Op::Sum},         {"min", Op::Least},
                                           {"max", Op::Greatest},    {"reverse", Op::Reverse},
                                           {"lower", Op::LowerCase}, {"upper", Op::UpperCase},
                                           {"trim", Op::Trimmed},    {"abs", Op::Absolute}};
    return all;
}

bool canApply(Op op, const Expression& operand) {
    switch (op) {
    case Op::Sum:
        return operand.isSequence() && isNumber(operand.type());
    case Op::Least:
    case Op::Greatest:
        return operand.isSequence() && hasOrder(operand.type());
    case Op::Reverse:
        return operand.isSequence() || operand.type() == CellType::Text;
    case Op::Minimum:
    case Op::Maximum:
        return hasOrder(operand.type());
    case Op::Add:
        return isNumber(operand.type()) || operand.type() == CellType::Text;
    case Op::Length:
    case Op::LowerCase:
    case Op::UpperCase:
    case Op::Trimmed:
        return operand.type() == CellType::Text;
    default:
        return isNumber(operand.type());
    }
}

bool isCounted(CellType type) {
    return isNumber(type) || type == CellType::Character;
}

Meanings numberOf(const QString& text) {
    bool isInteger = false;
    const qint64 integer = text.toLongLong(&isInteger);
    if (isInteger) {
        return {Expression::integer(integer)};
    }
    return {Expression::text(text.toUpper(), CellType::Decimal), Expression::real(text.toDouble())};
}

Meanings keywordOf(const QString& word, const trace::ValuePool& pool) {
    if (word == "null" || word == pool.dialect.null) {
        return {zeroOf(CellType::Reference), zeroOf(CellType::Content)};
    }
    const bool isTrue = word == "true" || word == pool.dialect.yes;
    if (isTrue || word == "false" || word == pool.dialect.no) {
        return {Expression::constant(CellType::Boolean, isTrue ? 1 : 0, pool)};
    }
    if (word == "NaN" || word == "Infinity") {
        return {Expression::real(word == "NaN" ? qQNaN() : qInf())};
    }
    return {};
}

void addIfOfNewType(Meanings& meanings, const Expression& expression) {
    if (std::ranges::none_of(meanings, [&](const Expression& known) {
            return known.type() == expression.type()
                   && known.isSequence() == expression.isSequence();
        })) {
        meanings.push_back(expression);
    }
}

/// An array comes before its elements, a text before its object, and one type before mixed numbers.
std::vector<TermReader::Pair> pairsOf(const Meanings& lefts, const Meanings& rights) {
    std::vector<TermReader::Pair> pairs;
    for (const Expression& left : lefts) {
        for (const Expression& right : rights) {
            if (left.type() == right.type()
                || (isCounted(left.type()) && isCounted(right.type()))) {
                pairs.emplace_back(left, right);
            }
        }
    }
    std::ranges::stable_sort(pairs, {}, [](const TermReader::Pair& pair) {
        return std::tuple(pair.first.isSequence(), isObject(pair.first.type()),
                          pair.first.type() != pair.second.type());
    });
    return pairs;
}

} // namespace

Meanings TermReader::meaningsOf(const Syntax& syntax) const {
    static const std::map<QString, Op> signs{{"+", Op::Add},
                                             {"-", Op::Subtract},
                                             {"*", Op::Multiply},
                                             {"/", Op::Divide},
                                             {"%", Op::Remainder}};
    if (syntax.isStatement()) {
        syntax.fail(Tr::tr("This is a statement, where a value is needed."));
    }
    if (Meanings literal = literalOf(syntax); !literal.empty()) {
        return literal;
    }
    if (Meanings variables = variablesOf(syntax); !variables.empty()) {
        return variables;
    }
    if (syntax.kind == Syntax::Kind::Arithmetic) {
        return applied(signs.at(syntax.text), syntax);
    }
    if (syntax.kind == Syntax::Kind::List) {
        return listOf(syntax);
    }
    if (syntax.kind == Syntax::Kind::Call
        || (syntax.kind == Syntax::Kind::Field && syntax.text == "length")) {
        return callOf(syntax);
    }
    failAsUnknown(syntax);
}

Expression TermReader::choose(const Syntax& syntax, const Fitness& fits,
                              const QString& wanted) const {
    const Meanings meanings = meaningsOf(syntax);
    const auto found = std::ranges::find_if(meanings, fits);
    if (found == meanings.end()) {
        syntax.fail(Tr::tr("This needs %1, and “%2” is none.").arg(wanted, written(syntax)));
    }
    return *found;
}

Expression TermReader::indexOf(const Syntax& syntax) const {
    const auto isIndex = [](const Expression& term) {
        return term.type() == CellType::Integer && !term.isSequence();
    };
    return choose(syntax, isIndex, Tr::tr("a whole number"));
}

std::vector<TermReader::Pair> TermReader::comparable(const Syntax& left,
                                                     const Syntax& right) const {
    const Meanings lefts = meaningsOf(left);
    std::vector<Pair> pairs = pairsOf(lefts, meaningsBeside(right, lefts));
    if (pairs.empty()) {
        right.fail(Tr::tr("“%1” and “%2” are different kinds of value.")
                       .arg(written(left), written(right)));
    }
    return pairs;
}

Meanings TermReader::variablesOf(const Syntax& syntax) const {
    std::optional<Access> access = accessOf(syntax, m_isOnEntry);
    if (!access) {
        return {};
    }
    Meanings variables = variablesAt(*access, m_table);
    if (variables.empty() && access->name.endsWith(".length")) {
        access->name = "size(" + access->name.section('.', 0, -2) + ')';
        variables = variablesAt(*access, m_table);
    }
    if (access->indexed == nullptr) {
        return variables;
    }
    std::erase_if(variables, std::not_fn(&Expression::isSequence));
    // The index of `orig(a)[i]` is on exit, and that of `orig(a[i])` on entry.
    const bool isWithinCall = syntax.kind == Syntax::Kind::Call;
    return TermReader(m_source, m_table, isWithinCall ? access->isOnEntry : m_isOnEntry)
        .withIndex(variables, *access->indexed);
}

Meanings TermReader::withIndex(Meanings sequences, const Syntax& indexed) const {
    if (sequences.empty()) {
        return {};
    }
    const Expression first = indexOf(indexed.parts[1]);
    const auto last =
        indexed.parts.size() > 2 ? std::optional(indexOf(indexed.parts[2])) : std::nullopt;
    for (Expression& sequence : sequences) {
        if (last) {
            sequence = Expression::of(Op::Before, {sequence, shifted(*last, 1)});
        }
        const Op op = indexed.kind == Syntax::Kind::Element ? Op::Element : Op::From;
        sequence = Expression::of(op, {sequence, first});
    }
    return sequences;
}

Meanings TermReader::literalOf(const Syntax& syntax) const {
    switch (syntax.kind) {
    case Syntax::Kind::Number:
        return numberOf(syntax.text);
    case Syntax::Kind::Text:
        return {Expression::text(syntax.text), Expression::text(syntax.text, CellType::Symbol)};
    case Syntax::Kind::Character:
        return {Expression::constant(CellType::Character, syntax.text[0].unicode(), *m_table.pool),
                Expression::text(syntax.text)};
    case Syntax::Kind::Name:
        return keywordOf(syntax.text, *m_table.pool);
    default:
        return {};
    }
}

Meanings TermReader::listOf(const Syntax& list) const {
    std::map<CellType, Meanings> byType;
    for (const Syntax& item : list.parts) {
        for (const Expression& meaning : meaningsOf(item)) {
            if (!meaning.isSequence()) {
                byType[meaning.type()].push_back(meaning);
            }
        }
    }
    Meanings lists;
    for (const auto& [type, items] : byType) {
        if (items.size() == list.parts.size()) {
            lists.push_back(Expression::of(Op::List, items));
        }
    }
    if (lists.empty()) {
        list.fail(Tr::tr("A list needs one or more values of the same kind."));
    }
    return lists;
}

Meanings TermReader::callOf(const Syntax& call) const {
    const bool isOfTwo = call.parts.size() == 2 && (call.text == "min" || call.text == "max");
    if (isOfTwo) {
        return applied(call.text == "min" ? Op::Minimum : Op::Maximum, call);
    }
    const bool isOfTime = call.text == "orig" || call.text == "post";
    if (!isOfTime && !functionsByName().contains(call.text)) {
        failAsUnknown(call);
    }
    if (call.parts.size() != 1) {
        call.fail(Tr::tr("%1 takes one value.").arg(call.text));
    }
    return isOfTime ? TermReader(m_source, m_table, call.text == "orig").meaningsOf(call.parts[0])
                    : applied(functionsByName().at(call.text), call);
}

Meanings TermReader::applied(Op op, const Syntax& syntax) const {
    Meanings results;
    if (syntax.parts.size() == 2) {
        for (const auto& [left, right] : comparable(syntax.parts[0], syntax.parts[1])) {
            if (canApply(op, left)) {
                addIfOfNewType(results, Expression::of(op, {left, right}));
            }
        }
    } else {
        for (const Expression& operand : meaningsOf(syntax.parts[0])) {
            if (canApply(op, operand)) {
                addIfOfNewType(
                    results, op == Op::Subtract
                                 ? Expression::of(Op::Multiply, {operand, Expression::integer(-1)})
                                 : Expression::of(op, {operand}));
            }
        }
    }
    if (results.empty()) {
        syntax.fail(Tr::tr("“%1” does not work on this kind of value.").arg(syntax.text));
    }
    return results;
}

Meanings TermReader::meaningsBeside(const Syntax& syntax, const Meanings& other) const {
    const std::optional<Access> access = accessOf(syntax, m_isOnEntry);
    const bool isUnknownName = access && syntax.kind != Syntax::Kind::Call
                               && literalOf(syntax).empty()
                               && variablesAt(*access, m_table).empty();
    Meanings constants;
    for (const Expression& term : other) {
        const bool isNamed = term.type() == CellType::Symbol || term.type() == CellType::TypeName;
        const bool mayBeShown =
            isNamed || (term.type() == CellType::Text && syntax.kind == Syntax::Kind::Text);
        if (const auto recorded = mayBeShown ? valueShownAs(written(syntax), term) : std::nullopt) {
            constants.push_back(*recorded);
        } else if (isNamed && isUnknownName) {
            constants.push_back(Expression::text(written(syntax), term.type()));
        }
    }
    return constants.empty() ? meaningsOf(syntax) : constants;
}

/// Types are shown without their packages, and long texts without their ends.
std::optional<Expression> TermReader::valueShownAs(const QString& text,
                                                   const Expression& variable) const {
    if (variable.op() != Op::Variable) {
        return std::nullopt;
    }
    const trace::ValuePool& pool = *m_table.pool;
    QSet<Cell> cells;
    for (RowId row = 0; row < m_table.rowCount; ++row) {
        const Cell cell = m_table.cell(variable.id(), row);
        if (m_table.has(variable.id(), row) && variable.isSequence()) {
            const std::span<const Cell> elements = pool.sequence(cell).elements;
            cells += QSet(elements.begin(), elements.end());
        } else if (m_table.has(variable.id(), row)) {
            cells.insert(cell);
        }
    }
    for (const Cell cell : std::as_const(cells)) {
        if (pool.show(variable.type(), cell) == text) {
            return Expression::constant(variable.type(), cell, pool);
        }
    }
    return std::nullopt;
}

void TermReader::failAsUnknown(const Syntax& syntax) const {
    if (syntax.kind == Syntax::Kind::Call && !accessOf(syntax, m_isOnEntry)) {
        QStringList known{"orig", "type", "keys", "values"};
        for (const auto& [name, op] : functionsByName()) {
            known.append(name);
        }
        const auto position = static_cast<int>(m_source.indexOf(syntax.text, syntax.position));
        throw Mistake{
            position, static_cast<int>(syntax.text.size()),
            Tr::tr("There is no function “%1”. Invar recorded fields, and calls no method.")
                .arg(syntax.text),
            nearestWords(syntax.text, known)};
    }
    const QString name = written(syntax);
    syntax.fail(Tr::tr("No value of “%1” was recorded here.").arg(name),
                nearestWords(name, variableNames(m_table, m_isOnEntry)));
}

} // namespace invar::infer
