#include "core/infer/comparability.h"
#include "core/infer/families/family.h"
#include "core/infer/formula/scalar.h"

#include <algorithm>

/// One text made of another: `y == lower(x)`, `y == "[" + x + "]"`, `y starts with x`, and so on.
namespace invar::infer {
namespace {

class RelationFinder {
public:
    RelationFinder(const Term& y, const Term& x, const Slice& slice, Proposals& found)
        : m_y(y), m_x(x), m_slice(slice), m_found(found) {}

    /// Each says more than those after it.
    void find() {
        for (const Op op : {Op::LowerCase, Op::UpperCase, Op::Trimmed, Op::Reverse}) {
            if (m_y.isOutput && tryFunction(op)) {
                return;
            }
        }
        if (tryFrame()) {
            return;
        }
        for (const Op op : {Op::StartsWith, Op::EndsWith, Op::Contains}) {
            if (tryPart(op, m_y, m_x) || tryPart(op, m_x, m_y)) {
                return;
            }
        }
    }

private:
    /// Only pairs that differ, and of which neither is empty, are evidence.
    template <typename Test>
    bool holds(const Term& first, const Term& second, Test test) const {
        Variety evidence;
        const auto fits = [&](Cell left, Cell right) {
            const QString& leftText = m_slice.pool().text(left);
            const QString& rightText = m_slice.pool().text(right);
            if (left != right && !leftText.isEmpty() && !rightText.isEmpty()) {
                evidence.add(right);
            }
            return test(leftText, rightText);
        };
        return allRows(fits, first, second) && m_slice.justifies(evidence.count(), 0.35);
    }

    bool tryFunction(Op op) {
        const auto test = [&](const QString& y, const QString& x) {
            return areRelated(y, Ordering::Equal, calculate(op, x));
        };
        return holds(m_y, m_x, test) && acceptEquation(Expression::of(op, {m_x.expression}));
    }

    /// The longest value has the fewest ways to lie within the other text.
    bool tryFrame() {
        std::optional<std::tuple<qsizetype, QStringView, QStringView>> longest;
        const auto isWithin = [&](Cell yCell, Cell xCell) {
            const QStringView y = m_slice.pool().text(yCell);
            const QStringView x = m_slice.pool().text(xCell);
            longest = std::max(longest, std::optional(std::tuple(x.size(), x, y)));
            return y.contains(x);
        };
        if (!allRows(isWithin, m_y, m_x) || !longest) {
            return false;
        }
        const auto [size, x, y] = *longest;
        const QString before = y.first(y.indexOf(x)).toString();
        const QString after = y.sliced(before.size() + size).toString();
        const auto test = [&](const QString& whole, const QString& middle) {
            return whole == before + middle + after;
        };
        Expression framed = m_x.expression;
        framed =
            before.isEmpty() ? framed : Expression::of(Op::Add, {Expression::text(before), framed});
        framed =
            after.isEmpty() ? framed : Expression::of(Op::Add, {framed, Expression::text(after)});
        return holds(m_y, m_x, test) && acceptEquation(framed);
    }

    bool tryPart(Op op, const Term& whole, const Term& part) {
        const auto test = [&](const QString& text, const QString& other) {
            if (op == Op::Contains) {
                return text.contains(other);
            }
            return op == Op::StartsWith ? text.startsWith(other) : text.endsWith(other);
        };
        if (!holds(whole, part, test)) {
            return false;
        }
        m_found.add(Expression::of(op, {whole.expression, part.expression}), 24);
        m_found.explain(whole, part);
        return true;
    }

    bool acceptEquation(const Expression& value) {
        m_found.add(related(m_y.expression, Ordering::Equal, value), 29);
        m_found.explain(m_y, m_x);
        m_found.determine(m_y);
        return true;
    }

    const Term& m_y;
    const Term& m_x;
    const Slice& m_slice;
    Proposals& m_found;
};

} // namespace

void proposeTextRelations(const Slice& slice, Proposals& found) {
    for (const auto& [y, x] : slice.pairs()) {
        if (y->type() == CellType::Text && !y->isSequence() && y->isVariable() && x->isVariable()
            && !y->source->isPartial && !x->source->isPartial && areNear(*y, *x)) {
            RelationFinder(*y, *x, slice, found).find();
        }
    }
}

} // namespace invar::infer
