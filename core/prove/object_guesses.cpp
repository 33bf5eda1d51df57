#include "core/prove/object_guesses.h"

namespace invar::prove {
namespace {

/// A class's fields lie in the order of their declarations.
QList<const java::Declaration*> inOrder(const QSet<const java::Declaration*>& fields) {
    QList<const java::Declaration*> sorted = fields.values();
    std::ranges::sort(sorted);
    return sorted;
}

class ObjectGuesser {
    using Expression = infer::Expression;
    using Ordering = infer::Ordering;
    using CellType = infer::CellType;
    using Aspect = trace::Variable::Aspect;

    static constexpr qsizetype mostFields = 8;

public:
    explicit ObjectGuesser(trace::SampleTable& table) : m_table(table) {}

    std::vector<Expression> run(const Encapsulation& encapsulation) {
        for (const java::Declaration* field : inOrder(encapsulation.hidden).mid(0, mostFields)) {
            addField(*field, encapsulation.owned.contains(field));
        }
        relateNumbers();
        for (const Expression& elements : m_arrays) {
            describeElements(elements);
        }
        return m_guesses;
    }

private:
    Expression variable(const QString& name, CellType type, Aspect aspect = Aspect::Value) {
        m_table.variables.push_back({.name = name,
                                     .type = type,
                                     .origin = trace::Variable::Origin::Receiver,
                                     .moment = trace::Variable::Moment::Throughout,
                                     .aspect = aspect});
        return Expression::variable(static_cast<int>(m_table.variables.size()) - 1, m_table);
    }

    void guess(const Expression& left, Ordering ordering, const Expression& right) {
        m_guesses.push_back(infer::related(left, ordering, right));
    }

    void addField(const java::Declaration& field, bool isOwned) {
        const QString name = "this." + field.name;
        if (field.descriptor == "I" || field.descriptor == "J") {
            m_numbers.push_back(variable(name, CellType::Integer));
        } else if (java::kindOfType(field.descriptor) == 'L') {
            guess(variable(name, CellType::Reference), Ordering::NotEqual,
                  infer::zeroOf(CellType::Reference));
        }
        if (field.descriptor.startsWith('[')) {
            m_sizes.push_back(variable("size(" + name + ')', CellType::Integer, Aspect::Size));
        }
        if (isOwned && (field.descriptor == "[I" || field.descriptor.startsWith("[L"))) {
            const CellType type = field.descriptor == "[I" ? CellType::Integer : CellType::Content;
            m_arrays.push_back(variable(name + "[]", type, Aspect::Elements));
        }
    }

    void relateNumbers() {
        for (const Expression& number : m_numbers) {
            guess(number, Ordering::GreaterOrEqual, Expression::integer(0));
            guess(number, Ordering::GreaterOrEqual, Expression::integer(-1));
            for (const Expression& other : m_numbers) {
                if (other != number) {
                    guess(number, Ordering::LessOrEqual, other);
                }
            }
            for (const Expression& size : m_sizes) {
                guess(number, Ordering::Less, size);
                guess(number, Ordering::LessOrEqual, size);
            }
        }
        for (auto size = m_sizes.begin(); size != m_sizes.end(); ++size) {
            guess(*size, Ordering::GreaterOrEqual, Expression::integer(1));
            for (auto other = m_sizes.begin(); other != size; ++other) {
                guess(*other, Ordering::Equal, *size);
            }
        }
    }

    void describeElements(const Expression& elements) {
        const Expression zero = infer::zeroOf(elements.type());
        if (elements.type() != CellType::Integer) {
            for (const Expression& number : m_numbers) {
                guess(Expression::of(infer::Op::Before, {elements, number}), Ordering::NotEqual,
                      zero);
                guess(Expression::of(infer::Op::From, {elements, number}), Ordering::Equal, zero);
            }
            return;
        }
        guess(elements, Ordering::GreaterOrEqual, zero);
        for (const Expression& size : m_sizes) {
            guess(elements, Ordering::Less, size);
        }
        for (const Expression& number : m_numbers) {
            const Expression used = Expression::of(infer::Op::Before, {elements, number});
            m_guesses.push_back(Expression::of(infer::Op::Sorted, {used},
                                               static_cast<trace::Cell>(Ordering::LessOrEqual)));
        }
    }

    trace::SampleTable& m_table;
    std::vector<Expression> m_numbers;
    std::vector<Expression> m_sizes;
    std::vector<Expression> m_arrays;
    std::vector<Expression> m_guesses;
};

} // namespace

std::vector<infer::Expression> guessObjectInvariants(const Encapsulation& encapsulation,
                                                     trace::SampleTable& table) {
    return ObjectGuesser(table).run(encapsulation);
}

std::vector<infer::Expression> guessFrames(const Encapsulation& encapsulation,
                                           trace::SampleTable& table) {
    using trace::Variable;
    std::vector<infer::Expression> frames;
    const auto add = [&](const QString& name, Variable::Aspect aspect) {
        const auto original = static_cast<int>(table.variables.size());
        for (const Variable::Moment moment : {Variable::Moment::Entry, Variable::Moment::Exit}) {
            table.variables.push_back({.name = "this." + name,
                                       .type = infer::CellType::Reference,
                                       .origin = Variable::Origin::Receiver,
                                       .moment = moment,
                                       .aspect = aspect});
        }
        table.variables.back().original = original;
        frames.push_back(infer::related(infer::Expression::variable(original + 1, table),
                                        infer::Ordering::Equal,
                                        infer::Expression::variable(original, table)));
    };
    for (const java::Declaration* field : inOrder(encapsulation.hidden)) {
        add(field->name, Variable::Aspect::Value);
        if (encapsulation.owned.contains(field)) {
            add(field->name + "[]", Variable::Aspect::Elements);
        }
    }
    return frames;
}

} // namespace invar::prove
