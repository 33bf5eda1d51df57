#include "core/review/exports/jml_notation.h"

#include "core/infer/formula/notation.h"
#include "core/infer/hypothesis/predicate.h"

#include <QRegularExpression>

#include <span>

namespace invar::review {
namespace {

class JmlWriter {
    using Expression = infer::Expression;
    using Op = infer::Op;
    using CellType = infer::CellType;
    using Variable = trace::Variable;

public:
    struct Inexpressible {};

    JmlWriter(const trace::SampleTable& table, bool isOnExit)
        : m_table(table), m_isOnExit(isOnExit) {}

    /// An invariant says nothing where a reference on the way to a variable is null.
    QString whole(const Expression& formula) const {
        QStringList guards;
        for (const trace::VariableId id : formula.variables()) {
            for (auto owner = m_table.variables[id].owner; owner != trace::noVariable;
                 owner = m_table.variables[owner].owner) {
                if (isEverNull(owner)) {
                    guards.prepend(value(Expression::variable(owner, m_table)) + " != null");
                }
            }
        }
        guards.removeDuplicates();
        const QString text = statement(formula);
        return guards.isEmpty() ? text : guards.join(" && ") + " ==> (" + text + ')';
    }

private:
    bool isEverNull(trace::VariableId id) const {
        for (trace::RowId row = 0; row < m_table.rowCount; ++row) {
            if (m_table.has(id, row) && m_table.cell(id, row) == 0) {
                return true;
            }
        }
        return false;
    }

    QString statement(const Expression& formula) const {
        static const std::map<Op, QString> joints{
            {Op::And, " && "}, {Op::Implies, " ==> "}, {Op::Iff, " <==> "}};
        if (joints.contains(formula.op())) {
            QStringList parts;
            for (const Expression& part : formula.operands()) {
                parts.append(part.isConditional() ? '(' + statement(part) + ')' : statement(part));
            }
            return parts.join(joints.at(formula.op()));
        }
        switch (formula.op()) {
        case Op::Not:
            return "!(" + statement(formula[0]) + ')';
        case Op::Variable:
            return value(formula);
        case Op::Compare:
        case Op::OneOf:
            return ofEach(formula);
        default:
            return ofSequence(formula);
        }
    }

    QString ofEach(const Expression& formula) const {
        QStringList options;
        for (const Expression& other : std::span(formula.operands()).subspan(1)) {
            const bool isUnchanged = infer::saysUnchanged(formula, m_table);
            options.append(comparison(formula, value(formula[0]), value(other, "k$", isUnchanged)));
        }
        const QString text =
            options.size() > 1 ? '(' + options.join(" || ") + ')' : options.first();
        const Expression& sequence = formula[0].isSequence() ? formula[0] : formula[1];
        return sequence.isSequence() ? forAll(rangeOf(sequence, "k$"), text) : text;
    }

    static QString comparison(const Expression& formula, const QString& left,
                              const QString& right) {
        const auto ordering =
            formula.op() == Op::OneOf ? infer::Ordering::Equal : formula.ordering();
        if (formula[0].type() != CellType::Text) {
            return left + ' ' + infer::symbolOf(ordering) + ' ' + right;
        }
        if (infer::isInequality(ordering)) {
            throw Inexpressible();
        }
        return (ordering == infer::Ordering::Equal ? "" : "!") + left + ".equals(" + right + ')';
    }

    QString ofSequence(const Expression& formula) const {
        if (formula.op() == Op::Sorted && infer::isNumber(formula[0].type())) {
            return forAll(rangeOf(formula[0], "k$") + " && " + rangeOf(formula[0], "k$ + 1"),
                          value(formula[0]) + ' ' + infer::symbolOf(formula.ordering()) + ' '
                              + value(formula[0], "k$ + 1"));
        }
        if (formula.op() == Op::EqualExcept) {
            return forAll(rangeOf(formula[0], "k$") + " && k$ != " + value(formula[2]),
                          value(formula[0]) + " == " + value(formula[1]));
        }
        if (formula.op() == Op::Member && formula[0].type() != CellType::Text) {
            return R"((\exists int k$; )" + rangeOf(formula[1], "k$") + "; " + value(formula[1])
                   + " == " + value(formula[0]) + ')';
        }
        throw Inexpressible();
    }

    static QString forAll(const QString& range, const QString& body) {
        return R"((\forall int k$; )" + range + "; " + body + ')';
    }

    /// `a[i..j]` is read as the part from i of the part before j + 1.
    QString rangeOf(const Expression& sequence, const QString& index) const {
        const bool hasStart = sequence.op() == Op::From;
        const Expression& rest = hasStart ? sequence[0] : sequence;
        const Expression& array = rest.op() == Op::Before ? rest[0] : rest;
        if (array.op() != Op::Variable) {
            throw Inexpressible();
        }
        const QString end = rest.op() == Op::Before
                                ? value(rest[1])
                                : atItsMoment(array, pathOf(array) + ".length", false);
        return (hasStart ? value(sequence[1]) : "0") + " <= " + index + " && " + index + " < "
               + end;
    }

    /// Of a sequence, the element at the index.
    QString value(const Expression& term, const QString& index = "k$", bool isOld = false) const {
        switch (term.op()) {
        case Op::Variable:
            return atItsMoment(term, variable(term, index), isOld);
        case Op::Constant:
            return constant(term);
        case Op::Before:
        case Op::From:
            return value(term[0], index);
        case Op::Element:
            return element(term);
        case Op::Length:
            return value(term[0]) + ".length()";
        default:
            return arithmetic(term);
        }
    }

    /// Within `\old`, the index is taken on entry too.
    QString element(const Expression& term) const {
        if (!m_isOnExit || momentOf(term[0]) != Variable::Moment::Entry) {
            return value(term[0], value(term[1]));
        }
        for (const trace::VariableId id : term[1].variables()) {
            if (m_table.variables[id].moment == Variable::Moment::Exit) {
                throw Inexpressible();
            }
        }
        return R"(\old()" + JmlWriter(m_table, false).value(term) + ')';
    }

    QString arithmetic(const Expression& term) const {
        static const std::map<Op, QString> signs{{Op::Add, " + "},
                                                 {Op::Subtract, " - "},
                                                 {Op::Multiply, " * "},
                                                 {Op::Divide, " / "},
                                                 {Op::Remainder, " % "}};
        if (!signs.contains(term.op()) || term.type() != CellType::Integer) {
            throw Inexpressible();
        }
        const auto operand = [&](const Expression& part, bool mayBeSum) {
            const bool isSum = part.op() == Op::Add || part.op() == Op::Subtract;
            const bool isBare = !signs.contains(part.op()) || (isSum && mayBeSum);
            return isBare ? value(part) : '(' + value(part) + ')';
        };
        return operand(term[0], term.op() <= Op::Subtract) + signs.at(term.op())
               + operand(term[1], false);
    }

    QString constant(const Expression& term) const {
        static const QRegularExpression plain(
            R"(^(-?\d+(\.\d+)?|true|false|null|'[\w ]'|"[\w .,:;!?=+-]{0,50}")$)");
        const QString text = infer::textOf(term, m_table, true);
        if (!text.contains(plain) || term.type() == CellType::Symbol) {
            throw Inexpressible();
        }
        const bool isLong =
            term.type() == CellType::Integer && term.cell() != static_cast<int>(term.cell());
        return isLong ? text + 'L' : text;
    }

    QString variable(const Expression& term, const QString& index) const {
        const Variable& described = m_table.variables[term.id()];
        const QString& type = described.declaredType;
        const bool isArray = type.endsWith("[]");
        if (described.aspect == Variable::Aspect::Size) {
            return pathOf(term) + (isArray ? ".length" : ".size()");
        }
        // A number or a text in a variable of type Object would need a cast.
        const QString own = term.isSequence() ? type.chopped(isArray ? 2 : 0) : type;
        const bool fits = infer::isObject(term.type()) || !own.contains('.')
                          || (own == "java.lang.String" && term.type() == CellType::Text);
        if (fits && (term.isSequence() ? isArray : described.aspect == Variable::Aspect::Value)) {
            return pathOf(term) + (term.isSequence() ? '[' + index + ']' : QString());
        }
        throw Inexpressible();
    }

    QString pathOf(const Expression& variable) const {
        QStringList steps = m_table.variables[variable.id()].steps();
        if (steps.isEmpty() || steps.first() == "exception") {
            throw Inexpressible();
        }
        if (steps.first() == "return") {
            steps.first() = R"(\result)";
        }
        return steps.join('.');
    }

    Variable::Moment momentOf(const Expression& variable) const {
        return m_table.variables[variable.id()].moment;
    }

    QString atItsMoment(const Expression& variable, const QString& text, bool isOld) const {
        isOld |= momentOf(variable) == Variable::Moment::Entry;
        return isOld && m_isOnExit ? R"(\old()" + text + ')' : text;
    }

    const trace::SampleTable& m_table;
    bool m_isOnExit;
};

} // namespace

QString toJml(const Invariant& invariant, const trace::SampleTable& table) {
    const bool isAtEntry = invariant.point.kind == PointKind::Entry;
    try {
        const auto formula = infer::Predicate::read(invariant.text, table, isAtEntry).formula();
        return formula ? JmlWriter(table, invariant.point.kind == PointKind::Exit).whole(*formula)
                       : QString();
    } catch (const Mistake&) {
        return {};
    } catch (const JmlWriter::Inexpressible&) {
        return {};
    }
}

} // namespace invar::review
