#include "core/generate/hints.h"

#include <QRegularExpression>

#include <bit>

namespace invar::generate {
namespace {

constexpr qsizetype mostRecordedCalls = 60;
constexpr int mostCallsOfATest = 4;
constexpr int mostParts = 24;
constexpr int deepestRecorded = 5;
constexpr qint64 longestBreakingText = 100;

Term termOf(const trace::Value& value, int depth);

Term unknown() {
    return {.kind = Term::Kind::StandIn, .text = "value", .basis = Term::Basis::Guessed};
}

Term collectionOf(const trace::Value& value, int depth) {
    const bool isMap = value.kind() == trace::Kind::Map;
    Term term{isMap ? Term::Kind::Map : Term::Kind::Sequence, {}, value.typeName()};
    for (int index = 0; index < std::min(value.childCount(), mostParts); ++index) {
        const trace::Value element = value.at(index);
        term.parts += isMap ? QList{termOf(element.at(0), depth), termOf(element.at(1), depth)}
                            : QList{termOf(element, depth)};
    }
    return term;
}

Term objectOf(const trace::Value& value, int depth) {
    Term term{Term::Kind::Object, {}, value.typeName()};
    for (int index = 0; index < value.childCount(); ++index) {
        term.parts.append(termOf(value.at(index), depth));
        term.parts.last().key = value.fields()[index].name;
    }
    return term;
}

Term boxOf(const trace::Value& value, int depth) {
    Term inner = termOf(value.at(0), depth);
    inner.kind = value.typeName() == "bytes" && inner.kind == Term::Kind::Text ? Term::Kind::Bytes
                                                                               : inner.kind;
    return inner;
}

Term realOf(double number) {
    const QString digits = QString::number(number, 'g', std::numeric_limits<double>::max_digits10);
    return {Term::Kind::Real, std::isfinite(number) ? digits : "NaN"};
}

Term termOf(const trace::Value& value, int depth) {
    switch (depth < deepestRecorded || value.childCount() == 0 ? value.kind() : trace::Kind::Cut) {
    case trace::Kind::Null:
        return {};
    case trace::Kind::Boolean:
        return {Term::Kind::Boolean, value.payload() == 0 ? "false" : "true"};
    case trace::Kind::Integer:
        return {Term::Kind::Integer, QString::number(value.payload())};
    case trace::Kind::Character:
        return {Term::Kind::Character, QChar(static_cast<char16_t>(value.payload()))};
    case trace::Kind::Real:
        return realOf(std::bit_cast<double>(value.payload()));
    case trace::Kind::Text:
        return value.text().isValidUtf16() ? Term{Term::Kind::Text, value.text()} : unknown();
    case trace::Kind::Box:
        return boxOf(value, depth);
    case trace::Kind::Object:
        return objectOf(value, depth + 1);
    default:
        return value.isCollection() && depth < deepestRecorded ? collectionOf(value, depth + 1)
                                                               : unknown();
    }
}

Term callOf(const trace::Call& call, const trace::Signature& signature) {
    Term term{Term::Kind::Call};
    for (int slot = signature.isConstructor ? 1 : 0; slot < call.entry().slotCount(); ++slot) {
        if (const QString name = signature.slot(slot, false).name; !name.isEmpty()) {
            term.parts.append(termOf(call.entry().slot(slot), 0));
            term.parts.last().key = name;
        }
    }
    return term;
}

QList<Term> recordedCallsOf(compare::MethodId method, const compare::Experiment& experiment) {
    QList<trace::Call> calls;
    for (const compare::TestCase& test : experiment.tests) {
        const std::vector<trace::Call> samples = test.samples(Side::New, method);
        calls += QList(samples.begin(), samples.end()).mid(0, mostCallsOfATest);
    }
    QList<Term> terms;
    const qsizetype kept = std::min(calls.size(), mostRecordedCalls);
    for (qsizetype index = 0; index < kept; ++index) {
        terms.append(callOf(calls[index * calls.size() / kept],
                            experiment.methods[method].latest().signature));
    }
    return terms;
}

QList<qint64> numbersThatBreak(const QString& relation, const QList<qint64>& numbers) {
    const auto [least, most] = std::ranges::minmax(numbers);
    if (relation == "<" || relation == ">" || relation == "!=") {
        return {least};
    }
    if (relation == "<=" || relation == ">=") {
        return {relation == "<=" ? most + 1 : least - 1};
    }
    return {least - 1, most + 1};
}

} // namespace

Hints hintsFor(const Subject& subject, const compare::Experiment& experiment,
               const QList<Method>& reported) {
    Hints hints;
    for (const compare::MethodId id : subject.methods) {
        hints.recordedCalls += recordedCallsOf(id, experiment);
        const auto method = std::ranges::find(reported, experiment.methods[id].id, &Method::id);
        for (const Invariant& invariant : method == reported.end()
                                              ? QList<Invariant>()
                                              : method->modes[Mode::Source].invariants[Side::New]) {
            hints.breaking += invariant.point.kind == PointKind::Entry
                                  ? valuesThatBreak(invariant.text)
                                  : QList<Term>();
        }
    }
    return hints;
}

QList<Term> valuesThatBreak(const QString& invariant) {
    static const QRegularExpression form(
        R"(^(?<size>size\()?(?<name>[\w.]+)\)? (?<relation>[<>=!]=?|in) \{?(?<numbers>-?\d{1,18}(, -?\d{1,18})*)\}?$)");
    const QRegularExpressionMatch match = form.match(invariant);
    if (!match.hasMatch()) {
        return {};
    }
    QList<qint64> numbers;
    for (const QString& digits : match.captured("numbers").split(", ")) {
        numbers.append(digits.toLongLong());
    }
    QList<Term> terms;
    for (const qint64 number : numbersThatBreak(match.captured("relation"), numbers)) {
        terms.append({.kind = Term::Kind::Integer,
                      .text = QString::number(number),
                      .key = match.captured("name")});
        if (!match.captured("size").isEmpty()) {
            // Which kind of thing has the size is for the generator to know.
            terms.last().key = "size(" + terms.last().key + ')';
            terms.last().text = QString::number(std::clamp<qint64>(number, 0, longestBreakingText));
        }
    }
    return terms;
}

} // namespace invar::generate
