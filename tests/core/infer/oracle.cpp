#include "tests/core/infer/oracle.h"

#include "tests/core/infer/oracle_value.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace invar::testing {
namespace {

using Value = OracleValue;

/// A variable has no value, so the invariant says nothing of the call.
class NoValue : public std::exception {};

QStringList tokensOf(const QString& text) {
    static const QRegularExpression token(
        R"~("(\\.|[^"\\])*"|<==>|==>|&&|\.\.|[<>=!]=|\d+(\.\d+)?(e[+-]\d+)?|\w+(\.\w+)*|\S)~");
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        tokens.append(match.captured());
    }
    return tokens;
}

bool hasShape(const QString& text, const QString& words) {
    static const QMap<QString, QString> patterns{{"has only digits", R"(\d*)"},
                                                 {"has only letters", "[a-zA-Z]*"},
                                                 {"has only letters and digits", "[a-zA-Z0-9]*"},
                                                 {"has no upper case", "[^A-Z]*"},
                                                 {"has no lower case", "[^a-z]*"},
                                                 {"has no white space", R"(\S*)"},
                                                 {"is trimmed", R"(|\S(.*\S)?)"},
                                                 {"has no equal neighbours", R"(((.)(?!\2))*)"}};
    if (!patterns.contains(words)) {
        throw std::runtime_error("Unknown words: " + words.toStdString());
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(patterns[words]))
        .match(text)
        .hasMatch();
}

bool isLexically(const Value& left, const QString& symbol, const Value& right) {
    const auto [first, second] =
        std::ranges::mismatch(left.elements, right.elements, &Value::isSameAs);
    if (first != left.elements.end() && second != right.elements.end()) {
        return compare(*first, symbol, *second);
    }
    return compare(Value::ofWhole(std::ssize(left.elements)), symbol,
                   Value::ofWhole(std::ssize(right.elements)));
}

/// Evaluates while it reads.
class Reader {
public:
    Reader(const QString& text, const ModelState& entry, const ModelState& exit)
        : m_tokens(tokensOf(text)), m_entry(entry), m_exit(exit) {}

    bool whole() {
        const bool truth = formula();
        if (m_next != m_tokens.size()) {
            throw std::runtime_error("Unread: " + m_tokens.join(' ').toStdString());
        }
        return truth;
    }

private:
    QString peek() const { return m_tokens.value(m_next); }
    QString next() { return m_tokens.value(m_next++); }

    bool take(const QString& words) {
        const QStringList wanted = words.split(' ');
        const bool isThere = m_tokens.mid(m_next, wanted.size()) == wanted;
        m_next += isThere ? wanted.size() : 0;
        return isThere;
    }

    void expect(const QString& word) {
        if (!take(word)) {
            throw std::runtime_error((word + " is missing in " + m_tokens.join(' ')).toStdString());
        }
    }

    bool formula() {
        const bool first = conjunction();
        if (take("==>")) {
            return conjunction() || !first;
        }
        return take("<==>") ? conjunction() == first : first;
    }

    bool conjunction() {
        bool all = statement();
        while (take("&&")) {
            all = statement() && all;
        }
        return all;
    }

    bool statement() {
        if (take("! (")) {
            const bool inner = formula();
            expect(")");
            return !inner;
        }
        if (take("!")) {
            return !primary().isTrue();
        }
        if (take("modifies")) {
            return frame();
        }
        const Value subject = sum();
        if (QStringList{"<", "<=", "==", "!=", ">=", ">"}.contains(peek())) {
            return comparison(subject);
        }
        if (peek() == "in" || peek() == "not") {
            return membership(subject);
        }
        if (QStringList{"", "==>", "<==>", "&&", ")"}.contains(peek())) {
            return subject.isTrue();
        }
        return subject.isList() ? propertyOfList(subject) : propertyOfOne(subject);
    }

    bool frame() {
        const QStringList allowed = m_tokens.mid(std::exchange(m_next, m_tokens.size()));
        const QStringList names = m_entry.keys() + m_exit.keys();
        return std::ranges::all_of(names, [&](const QString& name) {
            const bool isWatched =
                name.startsWith("this.") || (m_entry.contains(name) && m_exit.contains(name));
            return !isWatched || allowed.contains(name)
                   || (m_entry.contains(name) && m_exit.contains(name)
                       && Value::of(m_entry[name]).isSameAs(Value::of(m_exit[name])));
        });
    }

    bool comparison(const Value& left) {
        const QString symbol = next();
        Value right = sum();
        if (take("lexically")) {
            return isLexically(left, symbol, right);
        }
        if (take("except at")) {
            const Value index = sum();
            if (!isWithin(index, left, 0) || !isWithin(index, right, 0)) {
                return false;
            }
            right.elements[index.whole] = left.elements[index.whole];
        }
        return holdsForEach(left, symbol, right);
    }

    static bool holdsForEach(const Value& left, const QString& symbol, const Value& right) {
        const auto test = [&](const Value& first, const Value& second) {
            return Value::ofWhole(compare(first, symbol, second) ? 1 : 0);
        };
        return left.kind != Value::Kind::Undefined && forEach(left, right, test).isTrue();
    }

    bool membership(const Value& subject) {
        const bool isNegated = take("not");
        expect("in");
        if (!take("{")) {
            return (sum().countOf(subject) > 0) != isNegated;
        }
        const Value options = listUpTo("}");
        const bool isOfElements = subject.isList() && !options.elements.front().isList();
        const auto isOption = [&](const Value& value) { return options.countOf(value) > 0; };
        return isOfElements ? std::ranges::all_of(subject.elements, isOption) : isOption(subject);
    }

    bool propertyOfList(const Value& list) {
        const std::vector<Value>& elements = list.elements;
        if (take("sorted by")) {
            const QString symbol = next();
            const auto isOutOfOrder = [&](const Value& first, const Value& second) {
                return !compare(first, symbol, second);
            };
            return std::ranges::adjacent_find(elements, isOutOfOrder) == elements.end();
        }
        if (take("has no duplicates")) {
            return std::ranges::all_of(elements,
                                       [&](const Value& own) { return list.countOf(own) == 1; });
        }
        if (take("is a permutation of")) {
            return std::ranges::is_permutation(elements, sum().elements, &Value::isSameAs);
        }
        if (take("is a subset of")) {
            const Value other = sum();
            return std::ranges::all_of(elements,
                                       [&](const Value& own) { return other.countOf(own) > 0; });
        }
        if (take("starts with")) {
            const Value start = sum();
            return std::ranges::mismatch(start.elements, elements, &Value::isSameAs).in1
                   == start.elements.end();
        }
        expect("is a power of two");
        return std::ranges::all_of(elements, isPowerOfTwo);
    }

    static bool isPowerOfTwo(const Value& value) {
        Value::Integer power = 1;
        while (power < value.whole) {
            power *= 2;
        }
        return power == value.whole;
    }

    bool propertyOfOne(const Value& value) {
        if (take("is a power of two")) {
            return isPowerOfTwo(value);
        }
        if (take("is always one object")) {
            return value.whole != 0;
        }
        if (take("starts with")) {
            return value.text.startsWith(sum().text);
        }
        if (take("ends with")) {
            return value.text.endsWith(sum().text);
        }
        if (take("contains")) {
            return value.text.contains(sum().text);
        }
        QStringList words;
        while (peek().contains(QRegularExpression("^[a-z]+$"))) {
            words.append(next());
        }
        return hasShape(value.text, words.join(' '));
    }

    static Value combined(const Value& left, const QString& symbol, const Value& right) {
        return forEach(left, right, [&](const Value& first, const Value& second) {
            return compute(first, symbol, second);
        });
    }

    Value sum() {
        Value value = product();
        while (peek() == "+" || peek() == "-") {
            const QString symbol = next();
            value = combined(value, symbol, product());
        }
        return value;
    }

    Value product() {
        Value value = primary();
        while (peek() == "*" || peek() == "/" || peek() == "%") {
            const QString symbol = next();
            value = combined(value, symbol, primary());
        }
        return value;
    }

    static Value opposite(const Value& value) {
        return forEach(value, {}, [](Value own, const Value&) {
            own.whole = -own.whole;
            own.real = own.kind == Value::Kind::Real ? -own.real : 0;
            return own;
        });
    }

    Value primary() {
        const QString token = next();
        if (token == "-") {
            const bool isLiteral = literal(peek()).has_value();
            const Value value = opposite(primary());
            // Unlike a literal, it is a product.
            return isLiteral ? value : forEach(value, {}, [](Value own, const Value&) {
                own.magnitude = std::abs(own.real);
                return own;
            });
        }
        if (token == "(") {
            return listUpTo(")").elements.front();
        }
        if (token == "[") {
            return listUpTo("]");
        }
        if (const std::optional<Value> value = literal(token)) {
            return *value;
        }
        return take("(") ? call(token) : indexed(variable(token));
    }

    static std::optional<Value> literal(const QString& token) {
        static const QMap<QString, ModelValue> named{{"true", true},
                                                     {"false", false},
                                                     {"null", Address()},
                                                     {"NaN", qQNaN()},
                                                     {"Infinity", qInf()}};
        if (named.contains(token)) {
            return Value::of(named[token]);
        }
        if (token.startsWith('"')) {
            return Value::of(
                token.mid(1).chopped(1).replace(QRegularExpression(R"(\\(.))"), R"(\1)"));
        }
        if (token.isEmpty() || !token[0].isDigit()) {
            return std::nullopt;
        }
        return token.contains('.') || token.contains('e') ? Value::of(token.toDouble())
                                                          : Value::ofWhole(token.toULongLong());
    }

    Value listUpTo(const QString& end) {
        std::vector<Value> values{sum()};
        while (take(",")) {
            values.push_back(sum());
        }
        expect(end);
        return Value::ofList(values);
    }

    Value call(const QString& function) {
        if (function == "orig" || function == "post") {
            const bool outer = std::exchange(m_isOnEntry, function == "orig");
            Value inner = listUpTo(")").elements.front();
            m_isOnEntry = outer;
            return inner;
        }
        const Value arguments = listUpTo(")");
        const Value& first = arguments.elements.front();
        if (function == "min" || function == "max" || function == "sum") {
            return folded(function == "sum" ? "+" : function, first.isList() ? first : arguments);
        }
        if (function == "size") {
            return Value::ofWhole(first.isList() ? std::ssize(first.elements) : first.text.size());
        }
        return transformed(function, first);
    }

    Value folded(const QString& symbol, const Value& list) const {
        if (list.elements.empty()) {
            return symbol == "+" ? m_zeroOfLastList : Value();
        }
        Value result = symbol == "+" ? m_zeroOfLastList : list.elements.front();
        for (const Value& element : list.elements) {
            result = compute(result, symbol, element);
        }
        return result;
    }

    static Value transformed(const QString& function, Value value) {
        if (function == "abs") {
            return value.whole < 0 || std::signbit(value.real) ? opposite(value) : value;
        }
        if (function == "reverse") {
            std::ranges::reverse(value.elements);
            std::ranges::reverse(value.text);
            return value;
        }
        const QMap<QString, QString> results{{"lower", value.text.toLower()},
                                             {"upper", value.text.toUpper()},
                                             {"trim", value.text.trimmed()}};
        return Value::of(results[function]);
    }

    Value variable(const QString& name) {
        const bool isOnExit =
            name == "return" || name == "throws"
            || (!m_isOnEntry && (name.startsWith("this.") || m_exit.contains(name)));
        const ModelState& state = isOnExit ? m_exit : m_entry;
        if (!state.contains(name)) {
            throw NoValue();
        }
        if (std::holds_alternative<Reals>(state[name])
            || std::holds_alternative<Integers>(state[name])) {
            m_zeroOfLastList =
                std::holds_alternative<Reals>(state[name]) ? Value::of(0.0) : Value::ofWhole(0);
        }
        return Value::of(state[name]);
    }

    static bool isWithin(const Value& index, const Value& list, int pastTheEnd) {
        return index.kind == Value::Kind::Whole && index.whole >= 0
               && index.whole < std::ssize(list.elements) + pastTheEnd;
    }

    Value indexed(const Value& list) {
        if (take("[ ]") || !take("[")) {
            return list;
        }
        const Value first = sum();
        if (take("]")) {
            return isWithin(first, list, 0) ? list.elements[first.whole] : Value();
        }
        expect("..");
        const Value end = peek() == "]" ? Value::ofWhole(std::ssize(list.elements))
                                        : compute(sum(), "+", Value::ofWhole(1));
        expect("]");
        if (!isWithin(first, list, 1) || !isWithin(end, list, 1)) {
            return {};
        }
        const auto start = list.elements.begin();
        return Value::ofList({start + qsizetype(first.whole), start + qsizetype(end.whole)});
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
    const ModelState& m_entry;
    const ModelState& m_exit;
    bool m_isOnEntry = false;
    /// The sum of an empty list has the type of its elements.
    Value m_zeroOfLastList;
};

} // namespace

bool isViolated(const QString& invariant, const ModelState& entry, const ModelState& exit) {
    try {
        return !Reader(invariant, entry, exit).whole();
    } catch (const NoValue&) {
        return false;
    }
}

} // namespace invar::testing
