#include "core/review/inquiry.h"

#include "core/infer/formula/notation.h"
#include "core/infer/hypothesis/names.h"
#include "core/infer/hypothesis/predicate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace invar::review {
namespace {

using trace::CellType;
using trace::VariableId;

constexpr qsizetype mostCounterexamples = 5;
constexpr qsizetype mostShownValues = 16;

QString nameIn(const trace::SampleTable& table, VariableId id, bool isAtEntry) {
    return infer::textOf(infer::Expression::variable(id, table), table, isAtEntry);
}

/// The result comes first, then the arguments, and deep fields last. Objects are left out.
std::vector<VariableId> tellingVariables(const trace::SampleTable& table) {
    std::vector<VariableId> ids(table.variables.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::erase_if(ids,
                  [&](VariableId id) { return table.variables[id].type == CellType::Content; });
    std::ranges::stable_sort(ids, {}, [&](VariableId id) {
        const trace::Variable& variable = table.variables[id];
        return std::tuple(variable.type == CellType::Reference,
                          variable.aspect == trace::Variable::Aspect::Throwing,
                          variable.name.count('.'), variable.origin, variable.aspect);
    });
    return ids;
}

} // namespace

struct Inquiry::Question {
    const infer::Predicate& predicate;
    bool isAtEntry;
    Mode mode;
    Side side;
};

Inquiry::Inquiry(const Method& method, QList<Test> tests)
    : Inquiry(trace::unpack(method.recordedCalls).value_or(trace::CallTable()), std::move(tests)) {}

Inquiry::Inquiry(trace::CallTable calls, QList<Test> tests)
    : m_table(std::move(calls)), m_tests(std::move(tests)) {
    const trace::SampleTable& table = m_table.samples;
    QSet<QString> names;
    for (const VariableId id : tellingVariables(table)) {
        const QString name = nameIn(table, id, false);
        if (!table.variables[id].isSequence() && !names.contains(name)) {
            names.insert(name);
            m_plottable.append({name, id});
        }
    }
}

QStringList Inquiry::variableNames(bool isAtEntry) const {
    return infer::variableNames(m_table.samples, isAtEntry);
}

Answer Inquiry::ask(const QString& hypothesis, bool isAtEntry, Mode mode) const {
    return check(hypothesis, isAtEntry, mode, [](const trace::TableCall&, Side) { return true; });
}

Answer Inquiry::ask(const QString& invariant, const Point& point, Mode mode) const {
    // When a method throws is learnt from the calls that did not, too.
    const bool isOfAllCalls = point.kind == PointKind::Entry || point.kind == PointKind::Object
                              || invariant.startsWith("throws ") || invariant.endsWith(" throws");
    return check(invariant, point.kind == PointKind::Entry, mode,
                 [&](const trace::TableCall& call, Side side) {
                     return isOfAllCalls
                            || (call.threw == (point.kind == PointKind::Throw)
                                && (!point.isOneStatement() || call.line == point.line[side]));
                 });
}

Answer Inquiry::check(const QString& text, bool isAtEntry, Mode mode,
                      const Filter& isWanted) const {
    Answer answer{text, isAtEntry};
    try {
        const auto predicate = infer::Predicate::read(text, m_table.samples, isAtEntry);
        for (const Side side : allSides) {
            answer.sides[side] = scoreOf({predicate, isAtEntry, mode, side}, isWanted);
        }
    } catch (const Mistake& mistake) {
        answer.mistake = mistake;
    }
    return answer;
}

Score Inquiry::scoreOf(const Question& question, const Filter& isWanted) const {
    Score score;
    QSet<trace::RowId> shown;
    for (const trace::TableCall& call : m_table.calls) {
        if (!call.isOn(question.mode, question.side) || !isWanted(call, question.side)) {
            continue;
        }
        const infer::Truth truth = question.predicate.check(m_table.samples, call.row);
        if (truth == infer::Truth::Holds) {
            ++score.holds;
            ++score.support[call.test];
        } else if (truth == infer::Truth::DoesNotApply) {
            ++score.doesNotApply;
        } else {
            ++score.fails;
            if (shown.size() < mostCounterexamples && !shown.contains(call.row)) {
                shown.insert(call.row);
                score.counterexamples.append(describe(call, question));
            }
        }
    }
    return score;
}

Witness Inquiry::describe(const trace::TableCall& call, const Question& question) const {
    const trace::SampleTable& table = m_table.samples;
    Witness witness{.test = m_tests.value(call.test).id,
                    .side = question.side,
                    .source = sourceOf(question.mode, question.side)};
    const auto add = [&](VariableId id, bool isInvolved) {
        WitnessValue value{.name = nameIn(table, id, question.isAtEntry), .isInvolved = isInvolved};
        if (table.has(id, call.row)
            && std::ranges::count(witness.values, value.name, &WitnessValue::name) == 0) {
            value.text[witness.source] = table.showCell(id, call.row);
            witness.values.append(value);
        }
    };
    for (const VariableId id : question.predicate.variables()) {
        add(id, true);
    }
    for (const VariableId id : tellingVariables(table)) {
        const trace::Variable& variable = table.variables[id];
        const bool saysLittle =
            variable.aspect == trace::Variable::Aspect::Throwing
            || (variable.type == CellType::Reference && table.cell(id, call.row) != 0);
        const bool comesLater =
            question.isAtEntry && variable.moment == trace::Variable::Moment::Exit;
        if (witness.values.size() < mostShownValues && !saysLittle && !comesLater) {
            add(id, false);
        }
    }
    return witness;
}

QStringList Inquiry::plottableNames() const {
    QStringList names;
    for (const auto& [name, id] : m_plottable) {
        names.append(name);
    }
    return names;
}

QList<QList<Reading>> Inquiry::readings(const QStringList& names, Mode mode, Side side) const {
    std::vector<VariableId> ids;
    for (const QString& name : names) {
        const qsizetype index = plottableNames().indexOf(name);
        if (index < 0) {
            return {};
        }
        ids.push_back(m_plottable[index].second);
    }
    QList<QList<Reading>> all;
    for (const trace::TableCall& call : m_table.calls) {
        const auto isPresent = [&](VariableId id) { return m_table.samples.has(id, call.row); };
        if (call.isOn(mode, side) && std::ranges::all_of(ids, isPresent)) {
            QList<Reading>& ofCall = all.emplace_back();
            for (const VariableId id : ids) {
                ofCall.append(readingOf(id, call.row));
            }
        }
    }
    return all;
}

Reading Inquiry::readingOf(VariableId variable, trace::RowId row) const {
    const trace::SampleTable& table = m_table.samples;
    const trace::Cell cell = table.cell(variable, row);
    const CellType type = table.variables[variable].type;
    if (type == CellType::Reference) {
        return {table.pool->show(type, cell == 0 ? 0 : trace::someObject)};
    }
    const QString text = table.showCell(variable, row);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    isNumber = isNumber && infer::isNumber(type) && std::isfinite(number);
    return {text, isNumber ? std::optional(number) : std::nullopt};
}

} // namespace invar::review
