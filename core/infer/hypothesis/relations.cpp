#include "core/infer/hypothesis/relations.h"

#include "core/infer/formula/text_shape.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::infer {
namespace {

std::optional<Ordering> orderingWritten(const QString& sign) {
    for (const Ordering ordering :
         {Ordering::Equal, Ordering::NotEqual, Ordering::Less, Ordering::LessOrEqual,
          Ordering::Greater, Ordering::GreaterOrEqual}) {
        if (symbolOf(ordering) == sign) {
            return ordering;
        }
    }
    return std::nullopt;
}

/// Statements about whole sequences are checked on those that were recorded, and not on parts.
bool isWholeSequence(const Expression& term) {
    return term.op() == Op::Variable && term.isSequence();
}

bool isOfText(const Expression& term) {
    return term.type() == CellType::Text;
}

bool areWholeSequences(const TermReader::Pair& pair) {
    return isWholeSequence(pair.first) && isWholeSequence(pair.second)
           && pair.first.type() == pair.second.type();
}

class RelationBinder {
public:
    RelationBinder(const Syntax& relation, const TermReader& terms)
        : m_syntax(relation), m_words(relation.text), m_terms(terms) {}

    std::vector<Expression> bind() const {
        const std::optional<Ordering> ordering = orderingWritten(m_words);
        return ordering && m_syntax.parts.size() == 2 ? comparisons(*ordering)
                                                      : std::vector{inWords()};
    }

private:
    Expression inWords() const {
        if (m_words == "in {") {
            return oneOf();
        }
        if (m_syntax.parts.size() == 1) {
            return property();
        }
        if (m_words == "is") {
            const auto [left, right] =
                pairThat([](const TermReader::Pair& pair) { return isObject(pair.first.type()); });
            return related(left, Ordering::Equal, right);
        }
        if (m_words == "in" || m_words.endsWith(" in")) {
            return m_words.contains("not") ? negated(membership()) : membership();
        }
        return m_words.endsWith("with") || m_words == "contains" ? part() : ofSequences();
    }

    TermReader::Pair pairThat(const std::function<bool(const TermReader::Pair&)>& fits) const {
        const std::vector<TermReader::Pair> pairs =
            m_terms.comparable(m_syntax.parts[0], m_syntax.parts[1]);
        const auto found = std::ranges::find_if(pairs, fits);
        if (found == pairs.end()) {
            m_syntax.fail(Tr::tr("“%1” does not work on this kind of value.").arg(m_words));
        }
        return *found;
    }

    /// A variable of a general type may hold a text in one call and a number in the next.
    std::vector<Expression> comparisons(Ordering ordering) const {
        const auto fits = [&](const TermReader::Pair& pair) {
            return !isInequality(ordering) || hasOrder(pair.first.type());
        };
        const TermReader::Pair best = pairThat(fits);
        std::vector<Expression> formulas{related(best.first, ordering, best.second)};
        for (const TermReader::Pair& pair :
             m_terms.comparable(m_syntax.parts[0], m_syntax.parts[1])) {
            const bool isOfSameShape = pair.first.isSequence() == best.first.isSequence()
                                       && pair.second.isSequence() == best.second.isSequence();
            if (pair != best && fits(pair) && isOfSameShape && !isObject(pair.first.type())) {
                formulas.push_back(related(pair.first, ordering, pair.second));
            }
        }
        return formulas;
    }

    Expression oneOf() const {
        if (m_syntax.parts.size() == 1) {
            m_syntax.fail(Tr::tr("A list needs one or more values of the same kind."));
        }
        std::vector<Expression> operands;
        for (std::size_t index = 1; index < m_syntax.parts.size(); ++index) {
            const auto [subject, option] =
                m_terms.comparable(m_syntax.parts[0], m_syntax.parts[index]).front();
            operands.resize(std::max<std::size_t>(operands.size(), 1), subject);
            operands.push_back(option);
            const bool isList = operands[1].op() == Op::List;
            if (subject != operands[0]
                || (isList ? option.op() != Op::List : option.isSequence())) {
                m_syntax.fail(Tr::tr("A list needs one or more values of the same kind."));
            }
        }
        return Expression::of(Op::OneOf, operands);
    }

    Expression property() const {
        const Syntax& subject = m_syntax.parts[0];
        if (m_words == "is a power of two") {
            const auto isInteger = [](const Expression& term) {
                return term.type() == CellType::Integer;
            };
            return Expression::of(Op::PowerOfTwo,
                                  {m_terms.choose(subject, isInteger, Tr::tr("a whole number"))});
        }
        for (Cell shape = 0; shape <= static_cast<Cell>(TextShape::NoEqualNeighbours); ++shape) {
            if (m_words == wordsFor(static_cast<TextShape>(shape))) {
                return Expression::of(Op::Shape,
                                      {m_terms.choose(subject, isOfText, Tr::tr("a text"))}, shape);
            }
        }
        const Expression sequence =
            m_terms.choose(subject, isWholeSequence, Tr::tr("a whole array or collection"));
        const std::optional<Ordering> ordering = orderingWritten(m_words.section(' ', -1));
        return ordering ? Expression::of(Op::Sorted, {sequence}, static_cast<Cell>(*ordering))
                        : Expression::of(Op::Distinct, {sequence});
    }

    Expression membership() const {
        const auto [member, sequence] = pairThat([&](const TermReader::Pair& pair) {
            return !pair.first.isSequence() && pair.second.isSequence()
                   && (!m_words.startsWith("is") || isObject(pair.first.type()));
        });
        return Expression::of(Op::Not, {related(sequence, Ordering::NotEqual, member)});
    }

    Expression part() const {
        static const QHash<QString, Op> ops{{"starts with", Op::StartsWith},
                                            {"ends with", Op::EndsWith},
                                            {"contains", Op::Contains}};
        const Op op = ops[m_words];
        const auto [whole, piece] = pairThat([&](const TermReader::Pair& pair) {
            return pair.second.isSequence() ? op == Op::StartsWith && areWholeSequences(pair)
                                            : isOfText(pair.first);
        });
        return Expression::of(op, {whole, piece});
    }

    Expression ofSequences() const {
        const auto [left, right] = pairThat(areWholeSequences);
        if (m_words == "except at") {
            return Expression::of(Op::EqualExcept,
                                  {left, right, m_terms.indexOf(m_syntax.parts[2])});
        }
        if (!m_words.endsWith("lexically")) {
            return Expression::of(m_words == "is a subset of" ? Op::Subset : Op::Permutation,
                                  {left, right});
        }
        const std::optional<Ordering> ordering = orderingWritten(m_words.section(' ', 0, -2));
        if (!ordering) {
            m_syntax.fail(Tr::tr("“%1” does not work on this kind of value.").arg(m_words));
        }
        return Expression::of(Op::Lexical, {left, right}, static_cast<Cell>(*ordering));
    }

    const Syntax& m_syntax;
    const QString& m_words;
    const TermReader& m_terms;
};

} // namespace

std::vector<Expression> formulasOf(const Syntax& syntax, const TermReader& terms) {
    if (syntax.kind == Syntax::Kind::Relation) {
        return RelationBinder(syntax, terms).bind();
    }
    const auto isBoolean = [](const Expression& term) { return term.type() == CellType::Boolean; };
    const Expression flag =
        terms.choose(syntax, isBoolean, Tr::tr("something that is true or false"));
    return {related(flag, Ordering::NotEqual, zeroOf(CellType::Boolean))};
}

} // namespace invar::infer
