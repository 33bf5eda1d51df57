#include "core/generate/values.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <gmpxx.h>
#include <limits>

namespace invar::generate {
namespace {

using Kind = Term::Kind;

constexpr qsizetype longestText = 200;
constexpr int largestModest = 1'000'000;

/// Bytes and characters are drawn from texts.
Kind poolOf(Kind kind) {
    return kind == Kind::Bytes || kind == Kind::Character ? Kind::Text : kind;
}

mpz_class numberOf(const QString& digits) {
    mpz_class number;
    return number.set_str(digits.toStdString(), 10) == 0 ? number : 0;
}

/// It wraps around, as it would in a variable of that size.
QString digitsOf(mpz_class number, int bits) {
    if (bits > 0) {
        const mpz_class half = mpz_class(1) << (bits - 1);
        number += half;
        mpz_fdiv_r_2exp(number.get_mpz_t(), number.get_mpz_t(), bits);
        number -= half;
    }
    return QString::fromStdString(number.get_str());
}

QString digitsOf(double number) {
    if (std::isnan(number)) {
        return "NaN";
    }
    if (std::isinf(number)) {
        return number > 0 ? "Infinity" : "-Infinity";
    }
    const QString digits = QString::number(number, 'g', QLocale::FloatingPointShortest);
    return number == 0 && std::signbit(number) ? "-0.0" : digits;
}

const QStringList& commonTexts() {
    static const QStringList texts{
        "",     "a",     "b",     "c",   "A",   "ab",
        "abc",  "Ab",    "a b",   "x_y", "a-b", "a.b",
        "a/b",  "a,b",   "a=b",   "0",   "1",   "-1",
        "10",   "1.5",   "1.0.2", " ",   " a ", "\n",
        "a\nb", "true",  "é",     "ß",   "ÿ",   QChar(QChar::ByteOrderMark) + QString("a"),
        "ab😀", "a%20b", "a\\b",  "<a>"};
    return texts;
}

/// Their words make no input.
QList<Term> withoutMessages(QList<Term> literals) {
    static const QRegularExpression prose("[A-Za-z]{2} [a-z]+:? ");
    literals.removeIf([](const Term& literal) { return literal.text.contains(prose); });
    return literals;
}

QString signs() {
    return R"( !"#$%&'()*+,-./:;<=>?@[\]^_{|}~0179aeizAEIZ)" + QString("\t\n\r");
}

QString asBytes(const QString& text) {
    const bool fits = std::ranges::all_of(text, [](QChar unit) { return unit.row() == 0; });
    return fits ? text : QString::fromLatin1(text.toUtf8());
}

/// Half a surrogate pair would not get through JSON.
QString fitted(Kind kind, QString text) {
    if (!text.isValidUtf16() || kind == Kind::Character) {
        text.removeIf([](QChar unit) { return unit.isSurrogate(); });
    }
    if (kind == Kind::Character) {
        return text.isEmpty() ? "a" : text.left(1);
    }
    return kind == Kind::Bytes ? asBytes(text) : text;
}

} // namespace

Values::Values(Random& random, bool numbersAreBounded)
    : m_random(random), m_numbersAreBounded(numbersAreBounded),
      m_formats(random, {[this] { return word(); }, [this] { return piece(); }}) {}

void Values::add(QList<Term> terms, Nearness nearness) {
    for (const Term* term : literalsIn(terms)) {
        QStringList& known = m_literals[nearness][poolOf(term->kind)];
        if (term->text.size() <= longestText && !known.contains(term->text)) {
            known.append(term->text);
        }
    }
}

void Values::addLiteralsOf(const Surface& surface) {
    add(withoutMessages(surface.changedLiterals), Nearness::Changed);
    add(withoutMessages(surface.nearLiterals), Nearness::Near);
    add(withoutMessages(surface.farLiterals), Nearness::Far);
}

void Values::addFormatsWithin(const QString& name) {
    m_usualFormats += formatsWithin(name);
}

void Values::beginTrial(const Trial& trial) {
    m_inTrial.clear();
    noteInTrial(trial.steps + trial.globals);
}

void Values::noteInTrial(QList<Term> terms) {
    for (const Term* term : literalsIn(terms)) {
        m_inTrial[term->kind].append(term->text);
    }
}

void Values::noteSize(qsizetype size) {
    m_inTrial[Kind::Integer].append(QString::number(size));
}

Term Values::draw(Kind kind, int bits) {
    const QStringList earlier = m_inTrial.value(kind);
    const bool repeats = kind != Kind::Boolean && !earlier.isEmpty() && m_random.chance(0.3);
    Term term{kind, repeats ? m_random.pick(earlier) : fresh(kind, bits)};
    if (kind == Kind::Integer) {
        term.text = digitsOf(numberOf(term.text), bits);
    } else if (kind == Kind::Real && m_numbersAreBounded && bits == 0
               && !term.text.back().isDigit()) {
        // A decimal of any size has no infinity, and no NaN.
        term.text = "0";
    }
    m_inTrial[kind].append(term.text);
    if (kind == Kind::Text || kind == Kind::Bytes) {
        noteSize(term.text.size());
    }
    return term;
}

Term Values::drawFor(const QString& name, Kind kind, int bits) {
    const bool isText = kind == Kind::Text || kind == Kind::Bytes;
    const QString format = isText ? formatNamed(name) : QString();
    if (format.isEmpty() || !m_random.chance(0.75)) {
        return draw(kind, bits);
    }
    const Term text{kind, fitted(kind, m_formats.write(format))};
    noteInTrial({text});
    return m_random.chance(0.15) ? varied(text) : text;
}

Term Values::varied(Term literal, int bits) {
    if (literal.kind == Kind::Boolean) {
        literal.text = literal.text == "true" ? "false" : "true";
    } else if (m_random.chance(0.2)) {
        literal.text = draw(literal.kind, bits).text;
    } else if (literal.kind == Kind::Integer) {
        literal.text = nearInteger(literal.text, bits);
    } else if (literal.kind == Kind::Real) {
        literal.text = nearReal(literal.text, bits);
    } else {
        literal.text = fitted(literal.kind, nearText(literal.text).left(longestText));
    }
    return literal;
}

int Values::length() {
    const int length = m_random.weighted({3, 4, 4, 3, 1.5, 1, 0.5, 0.3, 0.3});
    noteSize(length);
    return length;
}

QString Values::fresh(Kind kind, int bits) {
    switch (kind) {
    case Kind::Boolean:
        return m_random.chance(0.5) ? "true" : "false";
    case Kind::Integer:
        return integer(bits);
    case Kind::Real:
        return real(bits);
    case Kind::Character:
        return fitted(kind, piece());
    default:
        return fitted(kind, text());
    }
}

std::optional<QString> Values::literal(Kind kind) {
    QList<QStringList> pools;
    QList<double> weights;
    for (const auto& [nearness, pool] : m_literals.asKeyValueRange()) {
        if (!pool.value(kind).isEmpty()) {
            pools.append(pool.value(kind));
            weights.append(nearness == Nearness::Far ? 3 : 4);
        }
    }
    if (pools.isEmpty()) {
        return std::nullopt;
    }
    return m_random.pick(pools[m_random.weighted(weights)]);
}

QString Values::integer(int bits) {
    const int way = m_random.weighted({10, 5, 2, m_numbersAreBounded ? 2.5 : 0.3, 0.7});
    if (const auto known = way == 1 ? literal(Kind::Integer) : std::nullopt) {
        const QString digits = m_random.chance(0.4) ? *known : nearInteger(*known, bits);
        return m_isModest && abs(numberOf(digits)) > largestModest ? "0" : digits;
    }
    if (way == 2) {
        return QString::number(m_random.chance(0.3) ? m_random.between(9, 21)
                                                    : m_random.between(-20, 130));
    }
    if (way == 4 && !m_isModest) {
        return nearPowerOfTen(bits);
    }
    if (way != 3 || m_isModest) {
        return QString::number(m_random.weighted({0.7, 2, 5, 5, 4, 3, 1.5, 1, 0.5, 0.5, 0.5}) - 2);
    }
    const QList<int> powers{7, 8, 16, 31, 31, 32, 53, 63, 63, 64, bits == 0 ? 64 : bits - 1};
    const mpz_class edge = mpz_class(m_random.chance(0.7) ? 1 : -1) << m_random.pick(powers);
    return digitsOf(edge + m_random.between(-1, 1), bits);
}

QString Values::nearPowerOfTen(int bits) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, m_random.between(2, m_random.chance(0.8) ? 5 : 36));
    return digitsOf(power * m_random.pick(QList{1, 1, 1, 2, 5, -1}) + m_random.between(-1, 1),
                    bits);
}

QString Values::real(int bits) {
    static const QStringList usual{"0",    "1",   "-1",    "0.5",   "1.5",   "2.5",
                                   "-0.5", "0.1", "0.999", "99.95", "1e-05", "1234.5678"};
    static const QStringList bounded{"NaN",  "Infinity",        "-Infinity",
                                     "-0.0", "4.9e-324",        "1.7976931348623157e308",
                                     "1e19", "9007199254740992"};
    static const QStringList unbounded{"1e400", "2e400", "1e-400", "1.0", "1.00", "0.0", "1e19"};
    const int way = m_random.weighted({5, 2, 2, m_numbersAreBounded ? 2.5 : 0});
    if (const auto known = way == 1 ? literal(Kind::Real) : std::nullopt) {
        return m_random.chance(0.6) ? *known : nearReal(*known, bits);
    }
    if (way == 3) {
        return m_random.pick(bits == 0 ? unbounded : bounded);
    }
    return way == 2 ? integer(std::numeric_limits<qint64>::digits) : m_random.pick(usual);
}

QString Values::text() {
    if (!m_usualFormats.isEmpty() && m_random.chance(0.2)) {
        return m_formats.write(m_random.pick(m_usualFormats));
    }
    const int way = m_random.weighted({3, 4, 3, 1});
    if (const auto known = way == 0 ? literal(Kind::Text) : std::nullopt) {
        return m_random.chance(0.7) ? *known : nearText(*known);
    }
    if (way <= 1) {
        // In turn, so that a few hundred runs see them all.
        return m_random.chance(0.15) ? QString()
                                     : commonTexts()[m_commonTextsDrawn++ % commonTexts().size()];
    }
    QString joined;
    for (int count = way == 2 ? 2 + m_random.weighted({3, 2, 1}) : m_random.between(4, 12);
         count > 0; --count) {
        joined += piece();
    }
    return joined.left(longestText);
}

QString Values::piece() {
    // As an option's name comes again in an argument, after a dash.
    if (const QStringList earlier = m_inTrial.value(Kind::Text);
        !earlier.isEmpty() && m_random.chance(0.25)) {
        return m_random.pick(earlier);
    }
    const int way = m_random.weighted({5, 2, 2, 0.7});
    if (const auto known = way == 0 ? literal(Kind::Text) : std::nullopt) {
        return *known;
    }
    if (const auto character = way == 3 ? characterNearLiteral() : std::nullopt) {
        return *character;
    }
    const QString all = signs();
    return way == 2 ? all.mid(m_random.below(all.size()), 1) : m_random.pick(commonTexts());
}

/// A number in code that reads texts is often the code of a character.
std::optional<QString> Values::characterNearLiteral() {
    const int code = literal(Kind::Integer).value_or(QString()).toInt();
    if (code <= '\t' || code >= QChar::LastValidCodePoint) {
        return std::nullopt;
    }
    const auto near = static_cast<char32_t>(code + m_random.between(-1, 1));
    return QChar::isSurrogate(near) ? std::nullopt : std::optional(QString::fromUcs4(&near, 1));
}

QString Values::word() {
    static const QRegularExpression name(R"(^\p{L}[\w-]{0,15}$)");
    const QStringList earlier = m_inTrial.value(Kind::Text).filter(name);
    if (!earlier.isEmpty() && m_random.chance(0.5)) {
        return m_random.pick(earlier);
    }
    const QString known = literal(Kind::Text).value_or(QString());
    return known.contains(name) ? known : QString();
}

QString Values::separator() {
    static const QStringList usual{" ", " ", ",", ", ", ".", "-", "_", ":", ";", "=", "/", "\n"};
    const QString known = literal(Kind::Text).value_or(QString());
    const bool isOne = known.size() == 1 && !known.front().isLetterOrNumber();
    return isOne ? known : m_random.pick(usual);
}

QString Values::nearInteger(const QString& digits, int bits) {
    const mpz_class number = numberOf(digits);
    const int step = m_random.between(-1, 1);
    // The last differs only in the bits that a narrower type loses.
    const QList<mpz_class> neighbours{number + 1,
                                      number - 1,
                                      -number,
                                      number * 2 + step,
                                      number / 2,
                                      number * number + step,
                                      number + (mpz_class(1) << (bits == 0 ? 64 : bits / 2))};
    const double wide = m_numbersAreBounded ? 1.5 : 0;
    const bool isSmall = abs(number) < largestModest && !m_isModest;
    return digitsOf(neighbours[m_random.weighted({3, 3, 1, 1, 1, isSmall ? 1.5 : 0, wide})], bits);
}

QString Values::nearReal(const QString& digits, int bits) {
    bool fits = false;
    const double number = digits.toDouble(&fits);
    if (!fits || !std::isfinite(number)) {
        return bits == 0 && digits.front().isDigit() ? '1' + digits : "1";
    }
    const QList<double> neighbours{number + 0.5, number - 0.01, -number, number / 2,
                                   std::nextafter(number, 0)};
    return digitsOf(m_random.pick(neighbours));
}

QString Values::nearText(QString text) {
    const int place = m_random.below(text.size() + 1);
    switch (m_random.weighted({3, 2, 2, 2, 2, 1, 1, 1.5, 1.5, 2.5})) {
    case 0:
        return text.insert(place, piece());
    case 1:
        return text + piece();
    case 2:
        return piece() + text;
    case 3:
        return text.remove(place, 1);
    case 4:
        return text.replace(place, 1, piece());
    case 5:
        return text.left(place);
    case 6:
        return text + text.mid(place);
    case 7:
        text += separator();
        return m_random.chance(0.3) ? text : text + piece();
    case 8:
        text.prepend(separator());
        return m_random.chance(0.3) ? text : piece() + text;
    default:
        return inOtherCase(text);
    }
}

QString Values::inOtherCase(const QString& text) {
    QStringList others{text.toLower(), text.toUpper(), text.left(1).toUpper() + text.mid(1)};
    others.removeAll(text);
    return others.isEmpty() ? text : m_random.pick(others);
}

} // namespace invar::generate
