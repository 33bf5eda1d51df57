#include "core/infer/chance.h"
#include "core/infer/families/family.h"
#include "core/infer/formula/text_shape.h"

#include <algorithm>
#include <map>

/// What all values of one text have in common: a beginning, an end, a separator, a class of
/// characters, a case, or no equal neighbours.
namespace invar::infer {
namespace {

class ShapeFinder {
public:
    ShapeFinder(const Term& term, const Slice& slice, Proposals& found)
        : m_term(term), m_slice(slice), m_found(found) {
        for (const auto& [cell, count] : term.summary.values) {
            m_texts.emplace_back(slice.pool().text(cell));
            m_nonEmpty += m_texts.back().isEmpty() ? 0 : 1;
        }
    }

    void find() {
        const QString beginning = commonBeginning();
        const QString end = commonEnd();
        proposePart(Op::StartsWith, beginning);
        proposePart(Op::EndsWith, end);
        proposeSeparator(beginning + end);
        proposeShapes();
    }

private:
    QString commonBeginning() const {
        QStringView beginning = m_texts.front();
        for (const QStringView text : m_texts) {
            beginning.truncate(std::ranges::mismatch(beginning, text).in1 - beginning.begin());
        }
        return beginning.toString();
    }

    QString commonEnd() const {
        QStringView end = m_texts.front();
        for (const QStringView text : m_texts) {
            while (!end.isEmpty() && !text.endsWith(end)) {
                end = end.sliced(1);
            }
        }
        return end.toString();
    }

    void proposePart(Op op, const QString& part) {
        // Tests number their values, so one letter or digit in common is little.
        const bool isSlight = part.size() == 1 && part[0].isLetterOrNumber();
        if (!part.isEmpty() && m_slice.justifies(m_nonEmpty - 1, isSlight ? 0.75 : 0.45)) {
            m_found.add(Expression::of(op, {m_term.expression, Expression::text(part)}),
                        m_term.isOutput ? 20 : 8);
        }
    }

    void proposeSeparator(const QString& known) {
        QString tried = known;
        QString candidates = m_texts.front().toString();
        std::ranges::sort(candidates);
        for (const QChar unit : std::as_const(candidates)) {
            if (unit.isLetterOrNumber() || unit.isSurrogate() || tried.contains(unit)) {
                continue;
            }
            tried += unit;
            if (std::ranges::all_of(m_texts, [&](QStringView text) { return text.contains(unit); })
                && m_slice.justifies(m_nonEmpty - 1, 0.6)) {
                m_found.add(
                    Expression::of(Op::Contains, {m_term.expression, Expression::text(unit)}),
                    m_term.isOutput ? 14 : 6);
                return;
            }
        }
    }

    /// The weaker shapes are habits of whoever wrote the tests, unless the method made the text.
    void proposeShapes() {
        std::vector<TextShape> said;
        for (int index = 0; index <= static_cast<int>(TextShape::NoEqualNeighbours); ++index) {
            const auto shape = static_cast<TextShape>(index);
            const auto isImplied = [&](TextShape other) { return isNarrower(other, shape); };
            if ((m_term.isOutput || shape == TextShape::Digits)
                && std::ranges::none_of(said, isImplied) && allHave(shape) && isSupported(shape)) {
                said.push_back(shape);
                if (!isInherited(shape)) {
                    m_found.add(Expression::of(Op::Shape, {m_term.expression}, index), 12);
                }
            }
        }
    }

    bool allHave(TextShape shape) const {
        return std::ranges::all_of(m_texts,
                                   [&](QStringView text) { return hasShape(text, shape); });
    }

    bool isSupported(TextShape shape) const {
        if (shape == TextShape::NoEqualNeighbours) {
            return rulesOutEqualNeighbours();
        }
        const bool isAboutCase = shape == TextShape::NoUpperCase || shape == TextShape::NoLowerCase;
        const auto isEvidence = [&](QStringView text) {
            return std::ranges::any_of(text,
                                       [&](QChar unit) { return !isAboutCase || unit.isLetter(); });
        };
        return m_slice.justifies(std::ranges::count_if(m_texts, isEvidence),
                                 shape == TextShape::Digits ? 0.5 : 0.7);
    }

    /// The smaller the alphabet, the sooner a repeat would have come by chance.
    bool rulesOutEqualNeighbours() const {
        std::map<Cell, qint64> counts;
        qint64 neighbours = 0;
        for (const QStringView text : m_texts) {
            neighbours += std::max<qsizetype>(text.size() - 1, 0);
            for (const QChar unit : text) {
                ++counts[unit.unicode()];
            }
        }
        // In words, letters repeat about half as often as they would at random.
        const double chance = 1 - chanceOfAgreeing({counts.begin(), counts.end()}) / 2;
        return m_slice.justifies(neighbours, chance) && m_slice.justifies(m_nonEmpty, 0.7);
    }

    /// The method was only ever given texts of that shape, or most texts have it anyway.
    bool isInherited(TextShape shape) const {
        bool hasInput = false;
        for (const Term* input : m_slice.partners()) {
            if (input->type() != CellType::Text || input->isOutput || input->isConstant) {
                continue;
            }
            hasInput = true;
            for (const auto& [cell, count] : input->summary.values) {
                if (!hasShape(m_slice.pool().text(cell), shape)) {
                    return false;
                }
            }
        }
        const bool isUsual = shape == TextShape::NoWhiteSpace || shape == TextShape::Trimmed;
        return m_term.isOutput && (hasInput || isUsual);
    }

    const Term& m_term;
    const Slice& m_slice;
    Proposals& m_found;
    std::vector<QStringView> m_texts;
    qint64 m_nonEmpty = 0;
};

} // namespace

void proposeTextPatterns(const Slice& slice, Proposals& found) {
    for (const Term* term : slice.subjects()) {
        if (term->type() == CellType::Text && term->isVariable() && !term->source->isPartial
            && term->source->depth <= 1 && term->summary.variety() >= 3
            && !slice.isEnumerated(*term) && !found.isDetermined(*term)) {
            ShapeFinder(*term, slice, found).find();
        }
    }
}

} // namespace invar::infer
