#include "core/infer/slice.h"

#include "core/infer/chance.h"
#include "core/infer/comparability.h"
#include "core/infer/derived.h"
#include "core/infer/interest.h"

#include <algorithm>
#include <cmath>

namespace invar::infer {
namespace {

auto leadingOrder(const Variable& variable) {
    return std::tuple(variable.isOutcome(), variable.moment == Variable::Moment::Exit,
                      variable.depth, variable.origin, variable.aspect, std::cref(variable.name),
                      variable.type);
}

quint64 hashOfCells(const Term& term) {
    return qHashBits(term.cells.data(), term.cells.size() * sizeof(Cell));
}

bool isBooleanResult(const Variable& variable) {
    return variable.isOutcome() && variable.depth == 0 && variable.type == CellType::Boolean;
}

/// The owner's name may stand within `size(...)` or the like.
QString withOtherOwner(QString name, const QString& owner, const QString& other) {
    const qsizetype start = name.lastIndexOf('(') + 1;
    return name.sliced(start).startsWith(owner) ? name.replace(start, owner.size(), other)
                                                : QString();
}

bool hasOneCell(const Term& term) {
    std::optional<Cell> previous;
    return allRows([&](Cell cell) { return std::exchange(previous, cell).value_or(cell) == cell; },
                   term);
}

bool isIdentity(const Term& term) {
    return term.type() == CellType::Reference;
}

/// Identities are numbered anew in each call, so two references are equal on purpose even where
/// their cells never vary. Other constants are equal by accident.
bool canFollow(const Term& term) {
    if (term.isSequence() && term.source->isPartial) {
        return false;
    }
    if (!isIdentity(term) || term.isSequence()) {
        return !term.isConstant;
    }
    const auto [lowest, highest] = std::ranges::minmax(term.cells);
    return lowest != trace::someObject && highest != 0;
}

} // namespace

Slice::Slice(const SampleTable& table, const Scope& scope)
    : m_table(table), m_scope(scope), m_termOfVariable(table.variables.size()) {
    for (const VariableId id : variablesInScope()) {
        m_termOfVariable[id] = join(read(id));
        m_termsByName[table.variables[id].name].push_back(termOf(id));
    }
    markPositions();
    for (Term& term : deriveTerms(*this)) {
        join(std::move(term));
    }
    // What a class's constants are is said once, at the class, and not at each method.
    std::ranges::copy_if(m_leaders, std::back_inserter(m_subjects), [&](const Term* term) {
        const bool isOnlyAnElement = term->type() == CellType::Content && !term->isSequence();
        return term->summary.total > 0 && (!isOnlyAnElement || term->isElement())
               && (kind() == Scope::Kind::State || !term->isClassConstant());
    });
    choosePartners();
}

bool Slice::isUnchanged(const Term& term) const {
    const VariableId original = term.source->original;
    return term.isVariable() && original != trace::noVariable && termOf(original) != nullptr
           && term.hasCellsOf(*termOf(original));
}

bool Slice::justifies(qint64 samples, double chance) const {
    return 1 - std::pow(chance, static_cast<double>(samples)) >= m_scope.confidence;
}

bool Slice::isEnumerated(const Term& term) const {
    const Summary& summary = term.summary;
    const qsizetype count = summary.variety();
    if (count == 0 || count > (term.type() == CellType::Boolean ? 1 : Summary::mostListed)) {
        return false;
    }
    if ((count > 1 && term.expression.op() == Op::Length)
        || (term.isSequence() && summary.samples < 2)) {
        return false;
    }
    // With several values, only samples that repeat one suggest that there are no others.
    const auto variety = static_cast<double>(count);
    if (count > 1 && !justifies(summary.samples - count, variety / (variety + 1))) {
        return false;
    }
    // A variable that few rows have is constant by accident.
    return term.rows == std::ssize(rows()) || justifies(summary.samples, 0.5);
}

Term Slice::emptyTerm(Expression expression, const Variable& source) const {
    return {.expression = std::move(expression),
            .source = &source,
            .cells = std::vector<Cell>(rows().size()),
            .present = RowSet(rows().size()),
            .isOutput = source.moment == Variable::Moment::Exit};
}

std::vector<VariableId> Slice::variablesInScope() const {
    const auto isInScope = [&](const Variable& variable) {
        if (kind() == Scope::Kind::Case && (variable.depth > 1 || isBooleanResult(variable))) {
            return false;
        }
        return variable.aspect != Variable::Aspect::Throwing
               && (kind() != Scope::Kind::Entry || variable.moment != Variable::Moment::Exit);
    };
    std::vector<VariableId> ids;
    for (VariableId id = 0; id < std::ssize(m_table.variables); ++id) {
        if (isInScope(m_table.variables[id])) {
            ids.push_back(id);
        }
    }
    std::ranges::stable_sort(ids, [&](VariableId left, VariableId right) {
        return leadingOrder(m_table.variables[left]) < leadingOrder(m_table.variables[right]);
    });
    return ids;
}

Term Slice::read(VariableId id) const {
    Term term = emptyTerm(Expression::variable(id, m_table), m_table.variables[id]);
    const trace::Column& column = m_table.columns[id];
    for (std::size_t position = 0; position < rows().size(); ++position) {
        if (const RowId row = rows()[position]; column.present[row] != 0) {
            term.put(position, column.cells[row]);
        }
    }
    return term;
}

const Term* Slice::join(Term term) {
    Term& joined = m_terms.emplace_back(std::move(term));
    if (joined.rows == 0) {
        return &joined;
    }
    joined.isConstant = hasOneCell(joined);
    const bool mayFollow = canFollow(joined);
    const quint64 hash = mayFollow ? hashOfCells(joined) : 0;
    const bool equalsOriginal = isUnchanged(joined);
    const Term* same = equalsOriginal ? termOf(joined.source->original) : findAlias(joined);
    if (same != nullptr) {
        joined.leader = same->leader == nullptr ? same : same->leader;
        joined.isAlias = !equalsOriginal;
    } else if (mayFollow) {
        joined.leader = findLeader(joined, hash);
    }
    if (joined.leader != nullptr) {
        m_followers.push_back(&joined);
        return &joined;
    }
    joined.summary = summarise(joined, m_table, rows());
    m_leaders.push_back(&joined);
    if (mayFollow) {
        m_leadersByCells[hash].push_back(&joined);
    }
    return &joined;
}

/// `this.items[]` for `return.items[]`, if the result is the receiver.
const Term* Slice::findAlias(const Term& term) const {
    const Variable& variable = *term.source;
    for (VariableId id = variable.owner; term.isVariable() && id != trace::noVariable;
         id = m_table.variables[id].owner) {
        const Term* owner = termOf(id);
        if (owner == nullptr || owner->leader == nullptr
            || owner->source->name == owner->leader->source->name) {
            continue;
        }
        const QString name =
            withOtherOwner(variable.name, owner->source->name, owner->leader->source->name);
        for (const Term* other : m_termsByName.value(name)) {
            const Variable::Moment moment = other->source->moment;
            if (other->type() == term.type() && term.hasCellsOf(*other)
                && (moment == variable.moment || moment == Variable::Moment::Throughout)) {
                return other;
            }
        }
    }
    return nullptr;
}

const Term* Slice::findLeader(const Term& term, quint64 hash) const {
    const auto alike = m_leadersByCells.find(hash);
    if (alike == m_leadersByCells.end()) {
        return nullptr;
    }
    const auto leader = std::ranges::find_if(alike->second, [&](const Term* other) {
        return other->type() == term.type() && other->isSequence() == term.isSequence()
               && isEqualOnPurpose(term, *other) && term.hasCellsOf(*other);
    });
    return leader == alike->second.end() ? nullptr : *leader;
}

bool Slice::isEqualOnPurpose(const Term& term, const Term& leader) const {
    // Two objects of equal content need not be one, and `==` would say that they are.
    if (term.type() == CellType::Content && !term.isSequence() && !term.isElement()) {
        return false;
    }
    if (isIdentity(term) && term.isVariable()) {
        return true;
    }
    if (!mayBeEqual(term, leader)) {
        return false;
    }
    const bool isExpected =
        term.isVariable() && areNear(term, leader)
        && (term.isSlot() || leader.isSlot() || term.isSequence() || areCounterparts(term, leader));
    return isExpected
           || justifies(term.rows, std::max(0.5, chanceOfAgreeing(leader.summary.values)));
}

void Slice::markPositions() {
    Terms sequences;
    std::ranges::copy_if(m_leaders, std::back_inserter(sequences), &Term::isSequence);
    sequences.resize(std::min(sequences.size(), mostRelatedTerms));
    for (Term& term : m_terms) {
        const auto isIndexOf = [&](const Term* sequence) {
            return mayIndex(term, *sequence) && staysWithin(term, *sequence, {-1, 0}, pool());
        };
        term.isPosition = term.isSize()
                          || (term.leader == nullptr && isIndexLike(term)
                              && std::ranges::any_of(sequences, isIndexOf));
    }
}

void Slice::choosePartners() {
    m_partners = m_leaders;
    std::ranges::reverse(m_partners);
    std::ranges::stable_sort(m_partners, std::greater(), [](const Term* term) {
        return std::pair(term->isVariable(), interestOf(*term->source));
    });
    m_partners.resize(std::min(m_partners.size(), mostRelatedTerms));
    Terms varying;
    std::ranges::copy_if(m_leaders, std::back_inserter(varying), [&](const Term* term) {
        return !term->isConstant && std::ranges::count(m_partners, term) > 0;
    });
    for (auto later = varying.begin(); later != varying.end(); ++later) {
        for (auto earlier = varying.begin(); earlier != later; ++earlier) {
            if ((*later)->type() == (*earlier)->type()
                && (*later)->isSequence() == (*earlier)->isSequence()) {
                const bool isReversed = (*earlier)->isOutput && !(*later)->isVariable();
                m_pairs.push_back(isReversed ? std::pair(*earlier, *later)
                                             : std::pair(*later, *earlier));
            }
        }
    }
}

} // namespace invar::infer
