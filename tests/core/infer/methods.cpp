#include "tests/core/infer/methods.h"

#include <algorithm>
#include <numeric>

namespace invar::testing {
namespace {

using Methods = std::vector<PlantedMethod>;

/// As in Java, it wraps.
qint64 plus(qint64 left, qint64 right) {
    return static_cast<qint64>(static_cast<quint64>(left) + static_cast<quint64>(right));
}

qint64 times(qint64 left, qint64 right) {
    return static_cast<qint64>(static_cast<quint64>(left) * static_cast<quint64>(right));
}

ModelCall returning(ModelValue result, ModelState arguments, int line = 1) {
    ModelState exit{{"return", std::move(result)}};
    if (arguments.contains("a")) {
        exit.insert("a", arguments["a"]);
    }
    return {std::move(arguments), exit, line};
}

using Integer = qint64;

template <typename Function>
PlantedMethod ofInteger(const QStringList& invariants, Function function) {
    return {invariants, [=](Draw& draw, Integer a, Integer b) {
                const Integer x = draw.integer(-60, 60);
                return returning(function(x, a, b), {{"x", x}});
            }};
}

template <typename Function>
PlantedMethod ofIntegers(const QStringList& invariants, Function function) {
    return {invariants, [=](Draw& draw, Integer a, Integer b) {
                const Integer x = draw.integer(-60, 60);
                const Integer y = draw.integer(3, 40);
                return returning(function(x, y, a, b), {{"x", x}, {"y", y}});
            }};
}

template <typename Function>
PlantedMethod ofArray(const QStringList& invariants, Function function) {
    return {invariants, [=](Draw& draw, Integer, Integer) {
                const Integers array = draw.integers(1);
                return returning(function(array, draw), {{"a", array}});
            }};
}

/// The function changes the array.
template <typename Function>
PlantedMethod ofField(const QStringList& invariants, Function function) {
    return {invariants, [=](Draw& draw, Integer, Integer) {
                const Integers before = draw.integers(1);
                const Integer i = draw.between(0, std::ssize(before) - 1);
                const Integer x = draw.integer(-500, 500);
                Integers after = before;
                function(after, i, x);
                return ModelCall{{{"this.a", before}, {"i", i}, {"x", x}}, {{"this.a", after}}};
            }};
}

template <typename Function>
PlantedMethod ofText(const QStringList& invariants, Function function) {
    return {invariants, [=](Draw& draw, Integer, Integer) {
                const QString s = draw.text("abcXYZ12 -");
                return returning(QString(function(s, draw)), {{"s", s}});
            }};
}

Methods ofOneNumber() {
    return {
        ofInteger({"return == %1"}, [](Integer, Integer a, Integer) { return a; }),
        ofInteger(
            {"return in {-%1, 0, %2}"},
            [](Integer x, Integer a, Integer b) { return std::array{-a, 0LL, b, b}.at(x & 3); }),
        ofInteger({"return == x"}, [](Integer x, Integer, Integer) { return x; }),
        ofInteger({"return == %1*x - %2"},
                  [](Integer x, Integer a, Integer b) { return plus(times(a, x), -b); }),
        ofInteger({"return == 3*x - 4611686018427387905"},
                  [](Integer x, Integer, Integer) { return plus(times(3, x), -(1LL << 62) - 1); }),
        ofInteger({"return == x*x"}, [](Integer x, Integer, Integer) { return times(x, x); }),
        ofInteger({"return == abs(x)"},
                  [](Integer x, Integer, Integer) { return x < 0 ? times(x, -1) : x; }),
        ofInteger({"return == min(x, %1)"},
                  [](Integer x, Integer a, Integer) { return std::min(x, a); }),
        ofInteger({"return <= 9", "return >= 0"},
                  [](Integer x, Integer, Integer) { return std::clamp(x / 2, 0LL, 9LL); }),
        ofInteger({"return % %1 == 0"},
                  [](Integer x, Integer a, Integer) { return times(x / 3, a); }),
        ofInteger({"return is a power of two"},
                  [](Integer x, Integer, Integer) { return 1LL << (x & 15); }),
        ofInteger({"return == null <==> x < 0"},
                  [](Integer x, Integer, Integer) { return Address{x < 0 ? 0 : 1000 + (x & 63)}; }),
        ofInteger({"return != null"},
                  [](Integer x, Integer, Integer) { return Address{1000 + (x & 63)}; }),
        ofInteger({"return is always one object"},
                  [](Integer, Integer, Integer) { return Address{77}; }),
        {{"return != 0"}, [](Draw& draw, Integer, Integer) {
             return returning(times(draw.integer(1, 6), draw.chance(0.5) ? 1 : -1), {});
         }}};
}

Methods ofTwoNumbers() {
    return {ofIntegers({"return == %1*x - %2*y + 10"},
                       [](Integer x, Integer y, Integer a, Integer b) {
                           return plus(plus(times(a, x), times(-b, y)), 10);
                       }),
            ofIntegers({"return == x*y"},
                       [](Integer x, Integer y, Integer, Integer) { return times(x, y); }),
            ofIntegers({"return == max(x, y)"},
                       [](Integer x, Integer y, Integer, Integer) { return std::max(x, y); }),
            ofIntegers({"return == x % y"},
                       [](Integer x, Integer y, Integer, Integer) { return y > 0 ? x % y : 0; }),
            ofIntegers({"return == x / y"},
                       [](Integer x, Integer y, Integer, Integer) { return y > 0 ? x / y : 0; }),
            ofIntegers({"return % y == 0"},
                       [](Integer x, Integer y, Integer, Integer) { return times(x / 2, y); }),
            ofIntegers({"return > x"},
                       [](Integer x, Integer y, Integer, Integer) { return plus(x, 1 + (y & 7)); }),
            ofIntegers({"return <==> y < x"},
                       [](Integer x, Integer y, Integer, Integer) { return y < x; }),
            {{"return == 1.8*x + %1.0"},
             [](Draw& draw, Integer a, Integer) {
                 const double x = draw.real();
                 return returning(x * 9 / 5 + double(a), {{"x", x}});
             }},
            {{"return == 0.3*x - %1.0*y + 0.1"},
             [](Draw& draw, Integer a, Integer) {
                 const double x = draw.real();
                 const double y = draw.real();
                 return returning(0.1 - y * double(a) + 3 * x / 10, {{"x", x}, {"y", y}});
             }},
            {{"return == 1e-07*x"},
             [](Draw& draw, Integer, Integer) {
                 const double x = draw.real();
                 return returning(x / 1e7, {{"x", x}});
             }},
            {{"return == x / y"}, [](Draw& draw, Integer, Integer) {
                 const double x = draw.real();
                 const double y = draw.real();
                 return returning(x / y, {{"x", x}, {"y", y}});
             }}};
}

Integers sorted(Integers array) {
    std::ranges::sort(array);
    return array;
}

Methods ofArrays() {
    return {
        ofArray({"return == sum(a[])"},
                [](const Integers& a, Draw&) {
                    return std::accumulate(a.begin(), a.end(), 0LL, plus);
                }),
        ofArray({"return == min(a[])"},
                [](const Integers& a, Draw&) { return std::ranges::min(a); }),
        ofArray({"return == a[0]"}, [](const Integers& a, Draw&) { return a.front(); }),
        ofArray({"return == a[size(a) - 1]"}, [](const Integers& a, Draw&) { return a.back(); }),
        ofArray(
            {"return in a[]"},
            [](const Integers& a, Draw& draw) { return a[draw.between(0, std::ssize(a) - 1)]; }),
        ofArray({"a[] < return"},
                [](const Integers& a, Draw& draw) {
                    return plus(std::ranges::max(a), draw.between(1, 4));
                }),
        ofArray({"a[] <= a[return]", "return < size(a)"},
                [](const Integers& a, Draw&) {
                    return Integer(std::ranges::max_element(a) - a.begin());
                }),
        ofArray({"return[] == a[]"}, [](const Integers& a, Draw&) { return a; }),
        ofArray({"return[] == [3, 1, 2]"},
                [](const Integers&, Draw&) { return Integers{3, 1, 2}; }),
        ofArray({"return[] == reverse(a[])"},
                [](const Integers& a, Draw&) { return Integers(a.rbegin(), a.rend()); }),
        ofArray({"return[] sorted by <=", "return[] is a permutation of a[]",
                 "return[] <= a[] lexically"},
                [](const Integers& a, Draw&) { return sorted(a); }),
        ofArray({"return[] has no duplicates", "return[] is a subset of a[]"},
                [](const Integers& a, Draw&) {
                    Integers distinct;
                    std::ranges::copy_if(a, std::back_inserter(distinct), [&](Integer x) {
                        return std::ranges::count(distinct, x) == 0;
                    });
                    return distinct;
                }),
        ofArray({"return[] == 3*a[] + 2"},
                [](Integers a, Draw&) {
                    std::ranges::transform(a, a.begin(),
                                           [](Integer x) { return plus(times(3, x), 2); });
                    return a;
                }),
        ofArray({"return[] == a[]*a[]", "return[] >= 0"},
                [](Integers a, Draw&) {
                    std::ranges::transform(a, a.begin(), [](Integer x) { return times(x, x); });
                    return a;
                }),
        ofArray({"return[] >= a[]"},
                [](Integers a, Draw& draw) {
                    std::ranges::transform(a, a.begin(),
                                           [&](Integer x) { return plus(x, draw.between(0, 3)); });
                    return a;
                }),
        ofField(
            {"this.a[] == orig(this.a[]) except at i", "this.a[i] == x", "modifies only this.a[]"},
            [](Integers& a, Integer i, Integer x) { a[i] = x; }),
        ofField({"this.a[] starts with orig(this.a[])", "size(this.a) == orig(size(this.a)) + 1"},
                [](Integers& a, Integer, Integer x) { a.push_back(x); }),
        ofField({"modifies nothing"}, [](Integers&, Integer, Integer) {}),
        {{"return == max(a[])"}, [](Draw& draw, Integer, Integer) {
             Reals a(draw.between(1, 6));
             std::ranges::generate(a, [&] { return draw.real(); });
             return returning(std::ranges::max(a), {{"a", a}});
         }}};
}

Methods ofTexts() {
    return {ofText({"return == lower(s)"}, [](const QString& s, Draw&) { return s.toLower(); }),
            ofText({"return == trim(s)"}, [](const QString& s, Draw&) { return s.trimmed(); }),
            ofText({R"(return == "<\"" + s + ">")"},
                   [](const QString& s, Draw&) { return R"(<")" + s + '>'; }),
            ofText({"return starts with s", "size(return) > size(s)"},
                   [](const QString& s, Draw& draw) { return s + draw.text("abc"); }),
            ofText({"s ends with return"},
                   [](const QString& s, Draw& draw) { return s.right(draw.between(0, 4)); }),
            ofText({R"(return starts with "id")", R"(return ends with ".txt")",
                    R"(return contains "@")"},
                   [](const QString&, Draw& draw) {
                       return "id" + draw.text("abc") + '@' + draw.text("xyz") + ".txt";
                   }),
            ofText({"return has only digits", "size(return) > 0"},
                   [](const QString&, Draw& draw) { return draw.text("0123456"); }),
            ofText({"return has no lower case"},
                   [](const QString&, Draw& draw) { return draw.text("AB -"); }),
            ofText({"return has no equal neighbours"}, [](QString s, Draw&) {
                s.erase(std::ranges::unique(s).begin(), s.end());
                return s;
            })};
}

/// Pops a stack of objects, which throws if it is empty.
ModelCall pop(Draw& draw, Integer /*first*/, Integer /*second*/) {
    Addresses items(draw.between(3, 9));
    const Integer top = draw.between(0, std::ssize(items));
    std::generate_n(items.begin(), top, [&] { return Address{draw.between(1, 1 << 20)}; });
    ModelCall call{{{"this.items", items}, {"this.top", top}}, {}, top == 0 ? 0 : 1};
    if (top > 0) {
        const Address item = std::exchange(items[top - 1], {});
        call.exit = {{"this.items", items}, {"this.top", top - 1}, {"return", item}};
    }
    return call;
}

ModelCall classify(Draw& draw, Integer first, Integer second) {
    const Integer x = draw.integer(-3, 3);
    if (x == 0) {
        return returning(0LL, {{"x", x}}, 5);
    }
    return x < 0 ? returning(-first, {{"x", x}}, 6) : returning(second, {{"x", x}}, 7);
}

ModelCall transfer(Draw& draw, Integer /*first*/, Integer /*second*/) {
    const Integer free = draw.integer(1, 30);
    const Integer used = draw.integer(0, 30);
    const Integer all = plus(free, used);
    return {{{"this.free", free}, {"this.used", used}, {"this.all", all}},
            {{"this.free", plus(free, -1)}, {"this.used", plus(used, 1)}, {"this.all", all}}};
}

Methods ofObjects() {
    return {
        {{"throws <==> this.top == 0", "this.items[0..this.top - 1] != null",
          "this.items[this.top..] == null", "return == orig(this.items[post(this.top)])",
          "this.top == orig(this.top) - 1"},
         pop},
        {{"x < 0 ==> return == -%1", "x == 0 ==> return == 0", "x > 0 ==> return == %2"}, classify},
        {{"this.all == this.free + this.used", "modifies only this.free, this.used"}, transfer}};
}

} // namespace

qint64 Draw::integer(qint64 lowest, qint64 highest) {
    constexpr qint64 most = std::numeric_limits<qint64>::max();
    static constexpr std::array awkward{most, most - 1, -most,           -most - 1,
                                        0LL,  -1LL,     (1LL << 53) + 1, (1LL << 61) - 1};
    return chance(m_awkward) ? awkward.at(between(0, awkward.size() - 1))
                             : between(lowest, highest);
}

double Draw::real() {
    static const std::array awkward{qQNaN(), qInf(), -qInf(), 0.0, -0.0, 1e300, -1e-300};
    return chance(m_awkward) ? awkward.at(between(0, awkward.size() - 1))
                             : double(between(-3000, 3000)) / 7 + 0.01;
}

QString Draw::text(const QString& alphabet, qint64 shortest) {
    QString result(chance(m_awkward) ? 0 : between(shortest, 8), ' ');
    std::ranges::generate(result, [&] { return alphabet[between(0, alphabet.size() - 1)]; });
    return result;
}

Integers Draw::integers(qint64 fewest) {
    Integers result(between(fewest, 7));
    std::ranges::generate(result, [&] { return integer(-20, 20); });
    return result;
}

const std::vector<PlantedMethod>& plantedMethods() {
    static const Methods all = [] {
        Methods methods;
        for (const Methods& group :
             {ofOneNumber(), ofTwoNumbers(), ofArrays(), ofTexts(), ofObjects()}) {
            methods.insert(methods.end(), group.begin(), group.end());
        }
        return methods;
    }();
    return all;
}

} // namespace invar::testing
