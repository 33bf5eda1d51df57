#include "core/infer/formula/notation.h"

#include "core/infer/formula/text_shape.h"
#include "core/trace/value_text.h"

#include <QStringList>

#include <map>
#include <span>

namespace invar::infer {
namespace {

/// How tightly an operator binds.
enum class Level : std::uint8_t { Condition, Conjunction, Relation, Sum, Product, Atom };

Level levelOf(Op op) {
    switch (op) {
    case Op::Implies:
    case Op::Iff:
        return Level::Condition;
    case Op::And:
        return Level::Conjunction;
    case Op::Add:
    case Op::Subtract:
        return Level::Sum;
    case Op::Multiply:
    case Op::Divide:
    case Op::Remainder:
        return Level::Product;
    default:
        return op >= Op::Compare && op != Op::Not ? Level::Relation : Level::Atom;
    }
}

const std::map<Op, QString>& functionNames() {
    static const std::map<Op, QString> names{
        {Op::Length, "size"},     {Op::Sum, "sum"},         {Op::Least, "min"},
        {Op::Greatest, "max"},    {Op::Reverse, "reverse"}, {Op::LowerCase, "lower"},
        {Op::UpperCase, "upper"}, {Op::Trimmed, "trim"},    {Op::Absolute, "abs"},
        {Op::Minimum, "min"},     {Op::Maximum, "max"}};
    return names;
}

const std::map<Op, QString>& infixes() {
    static const std::map<Op, QString> words{{Op::Add, " + "},
                                             {Op::Subtract, " - "},
                                             {Op::Multiply, "*"},
                                             {Op::Divide, " / "},
                                             {Op::Remainder, " % "},
                                             {Op::Subset, " is a subset of "},
                                             {Op::Permutation, " is a permutation of "},
                                             {Op::StartsWith, " starts with "},
                                             {Op::EndsWith, " ends with "},
                                             {Op::Contains, " contains "},
                                             {Op::And, " && "},
                                             {Op::Implies, " ==> "},
                                             {Op::Iff, " <==> "}};
    return words;
}

class Writer {
public:
    /// The moment is that whose variables go by their bare names.
    Writer(const SampleTable& table, Variable::Moment moment, bool isInOrig = false)
        : m_table(table), m_moment(moment), m_isInOrig(isInOrig) {}

    QString write(const Expression& expression) const {
        if (const auto name = functionNames().find(expression.op());
            name != functionNames().end()) {
            return name->second + '(' + list(expression.operands()) + ')';
        }
        if (infixes().contains(expression.op())) {
            return infix(expression);
        }
        return expression.op() < Op::Compare ? term(expression) : statement(expression);
    }

private:
    QString term(const Expression& term) const {
        switch (term.op()) {
        case Op::Variable:
            return atItsMoment(term, variableOf(term).name);
        case Op::Constant:
            return constant(term);
        case Op::List:
            return '[' + list(term.operands()) + ']';
        default:
            return indexed(term);
        }
    }

    QString negation(const Expression& formula) const {
        if (formula.op() == Op::Member) {
            return membership(formula, " not in ");
        }
        const QString text = within(Level::Atom, formula);
        // A variable may stand for a whole claim, as about the links of a chain.
        const bool isClaim = formula.op() == Op::Variable && text.contains(" == ");
        return isClaim ? "!(" + text + ')' : '!' + text;
    }

    QString statement(const Expression& formula) const {
        if (formula.op() == Op::Frame) {
            return formula.operands().empty() ? "modifies nothing"
                                              : "modifies only " + list(formula.operands());
        }
        if (formula.op() == Op::Not) {
            return negation(formula[0]);
        }
        const QString subject = write(formula[0]);
        switch (formula.op()) {
        case Op::Compare:
            // A variable that never changes would else be compared with itself.
            return subject + ' ' + relation(formula) + ' '
                   + (saysUnchanged(formula, m_table) ? "orig(" + subject + ')'
                                                      : write(formula[1]));
        case Op::Lexical:
            return subject + ' ' + relation(formula) + ' ' + write(formula[1]) + " lexically";
        case Op::Sorted:
            return subject + " sorted by " + symbolOf(formula.ordering());
        case Op::OneOf:
            return subject + " in {" + list(std::span(formula.operands()).subspan(1)) + '}';
        case Op::Member:
            return membership(formula, " in ");
        case Op::PowerOfTwo:
            return subject + " is a power of two";
        case Op::Distinct:
            return subject + " has no duplicates";
        case Op::EqualExcept:
            return subject + " == " + write(formula[1]) + " except at " + write(formula[2]);
        default:
            return subject + ' ' + wordsFor(static_cast<TextShape>(formula.cell()));
        }
    }

    QString relation(const Expression& formula) const {
        const bool isSameObject =
            formula.isComparison(Ordering::Equal) && formula[1].op() != Op::Constant;
        return isSameObject && (isStringObject(formula[0]) || isStringObject(formula[1]))
                   ? "is"
                   : symbolOf(formula.ordering());
    }

    QString membership(const Expression& member, const QString& words) const {
        return write(member[0]) + (isStringObject(member[0]) ? " is" : "") + words
               + write(member[1]);
    }

    /// A string's name stands for its text, so a statement about the object needs another word.
    bool isStringObject(const Expression& term) const {
        return term.op() == Op::Variable && term.type() == CellType::Reference
               && variableOf(term).declaredType.startsWith("java.lang.String")
               && !variableOf(term).declaredType.startsWith("java.lang.StringB");
    }

    QString infix(const Expression& expression) const {
        const Level level = levelOf(expression.op());
        if (expression.op() == Op::Multiply
            && (expression[0] == Expression::integer(-1)
                || expression[0] == Expression::real(-1))) {
            return '-' + within(Level::Atom, expression[1]);
        }
        QString text = within(level, expression[0]);
        for (const Expression& operand : std::span(expression.operands()).subspan(1)) {
            text += infixes().at(expression.op())
                    + within(static_cast<Level>(static_cast<int>(level) + 1), operand);
        }
        return text;
    }

    QString within(Level level, const Expression& operand) const {
        return levelOf(operand.op()) < level ? '(' + write(operand) + ')' : write(operand);
    }

    /// `orig(a[i])` takes its index on entry too, so one on exit is written `post(i)`.
    QString indexed(const Expression& term) const {
        const Variable& sequence = variableOf(term[0]);
        const bool isOriginal =
            sequence.moment == Variable::Moment::Entry && m_moment != sequence.moment;
        const Writer inner = isOriginal ? Writer(m_table, sequence.moment, true) : *this;
        QString index = inner.write(term[1]);
        if (term.op() == Op::From) {
            index += "..";
        } else if (term.op() == Op::Before) {
            const bool isSuccessor =
                term[1].op() == Op::Add && term[1][1] == Expression::integer(1);
            index = "0.." + inner.write(isSuccessor ? term[1][0] : shifted(term[1], -1));
        }
        QString name = sequence.name;
        const qsizetype brackets = name.lastIndexOf("[]");
        return atItsMoment(term[0], brackets < 0 ? name + '[' + index + ']'
                                                 : name.insert(brackets + 1, index));
    }

    QString atItsMoment(const Expression& variable, const QString& name) const {
        const Variable::Moment moment = variableOf(variable).moment;
        if (moment == Variable::Moment::Entry && m_moment != moment) {
            return "orig(" + name + ')';
        }
        const bool needsPost =
            moment == Variable::Moment::Exit && m_isInOrig && !variableOf(variable).isOutcome();
        return needsPost ? "post(" + name + ')' : name;
    }

    QString constant(const Expression& value) const {
        switch (value.type()) {
        case CellType::Decimal:
            return value.text();
        case CellType::Text:
            return trace::showText(value.text());
        case CellType::Symbol:
            return trace::showSymbol(value.text());
        case CellType::TypeName:
            return trace::showType(value.text());
        default:
            return m_table.pool->show(value.type(), value.cell());
        }
    }

    QString list(std::span<const Expression> items) const {
        QStringList texts;
        for (const Expression& item : items) {
            texts.append(write(item));
        }
        return texts.join(", ");
    }

    const Variable& variableOf(const Expression& variable) const {
        return m_table.variables[variable.id()];
    }

    const SampleTable& m_table;
    Variable::Moment m_moment;
    bool m_isInOrig;
};

} // namespace

QString textOf(const Expression& expression, const SampleTable& table, bool isAtEntry) {
    return Writer(table, isAtEntry ? Variable::Moment::Entry : Variable::Moment::Exit)
        .write(expression);
}

} // namespace invar::infer
