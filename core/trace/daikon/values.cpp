#include "core/trace/daikon/values.h"

#include "core/run/digest.h"

#include <bit>
#include <charconv>
#include <cmath>

namespace invar::trace::daikon {
namespace {

bool meansNoValue(std::string_view text) {
    return text == "nonsensical" || text == "uninit" || text == "missing";
}

template <typename Number, typename... Format>
Number parseNumber(std::string_view text, Format... format) {
    Number number{};
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), number, format...);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw BadValue();
    }
    return number;
}

/// Unsigned 64-bit values wrap, as they do in Daikon.
Cell parseInteger(std::string_view text) {
    if (text.starts_with("0x")) {
        return static_cast<Cell>(parseNumber<quint64>(text.substr(2), 16));
    }
    if (text == "true" || text == "false" || text == "null") {
        return text == "true" ? 1 : 0;
    }
    return text.starts_with('-') ? parseNumber<qint64>(text)
                                 : static_cast<Cell>(parseNumber<quint64>(text));
}

Cell parseReal(std::string_view text) {
    const auto value = parseNumber<double>(text);
    return std::bit_cast<Cell>(std::isnan(value) ? qQNaN() : value);
}

/// Takes what follows a backslash.
QChar takeEscape(std::string_view& text) {
    constexpr std::size_t unicodeDigits = 4;
    const std::size_t octalDigits =
        std::min({text.find_first_not_of("01234567"), text.size(), std::size_t(3)});
    const bool isUnicode = text.starts_with('u') && text.size() > unicodeDigits;
    if (octalDigits > 0 || isUnicode) {
        const std::string_view digits =
            isUnicode ? text.substr(1, unicodeDigits) : text.substr(0, octalDigits);
        text.remove_prefix(digits.size() + (isUnicode ? 1 : 0));
        return {static_cast<char16_t>(parseNumber<quint16>(digits, isUnicode ? 16 : 8))};
    }
    if (text.empty()) {
        throw BadValue();
    }
    const std::size_t known = std::string_view("nrtbf").find(text.front());
    const char meant = known == std::string_view::npos ? text.front() : "\n\r\t\b\f"[known];
    text.remove_prefix(1);
    return QChar::fromLatin1(meant);
}

QString parseText(std::string_view text) {
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) {
        throw BadValue();
    }
    text = text.substr(1, text.size() - 2);
    QString result;
    while (!text.empty()) {
        const std::string_view plain = text.substr(0, text.find('\\'));
        result += QString::fromUtf8(QByteArrayView(plain));
        text.remove_prefix(plain.size());
        if (!text.empty()) {
            text.remove_prefix(1);
            result += takeEscape(text);
        }
    }
    return result;
}

/// A quoted element may hold spaces and escaped quotes.
std::string_view takeElement(std::string_view& text) {
    std::size_t end = 0;
    for (bool isQuoted = false; end < text.size() && (isQuoted || text[end] != ' '); ++end) {
        if (text[end] == '\\') {
            ++end;
        } else if (text[end] == '"') {
            isQuoted = !isQuoted;
        }
    }
    const std::string_view element = text.substr(0, end);
    text.remove_prefix(element.size());
    while (text.starts_with(' ')) {
        text.remove_prefix(1);
    }
    return element;
}

} // namespace

ParsedValue ValueParser::parse(std::string_view text, const DeclaredVariable& variable) {
    if (!variable.isArray && variable.type != CellType::Text) {
        return parseScalar(text, variable.type);
    }
    const quint64 kind = 2 * static_cast<quint64>(variable.type) + (variable.isArray ? 1 : 0);
    const quint64 key = run::hashBytes(QByteArrayView(text)) + kind;
    auto& [knownKey, value] = m_recent[key & (m_recent.size() - 1)];
    if (knownKey != key) {
        value =
            variable.isArray ? parseArray(text, variable.type) : parseScalar(text, variable.type);
        knownKey = key;
    }
    return value;
}

ParsedValue ValueParser::parseScalar(std::string_view text, CellType type) {
    if (meansNoValue(text)) {
        return {};
    }
    if (type == CellType::Text && text == "null") {
        return {.object = 0};
    }
    ParsedValue value{.isPresent = true};
    if (type == CellType::Text) {
        value.cell = m_pool.internText(parseText(text));
        value.object = someObject;
    } else if (type == CellType::Real) {
        value.cell = parseReal(text);
    } else {
        const Cell number = parseInteger(text);
        value.cell = type == CellType::Boolean ? static_cast<Cell>(number != 0) : number;
    }
    return value;
}

ParsedValue ValueParser::parseArray(std::string_view text, CellType type) {
    if (meansNoValue(text) || text == "null") {
        return {};
    }
    if (!text.starts_with('[') || !text.ends_with(']')) {
        throw BadValue();
    }
    std::vector<Cell>& elements = m_elements;
    elements.clear();
    std::vector<Cell> objects;
    int size = 0;
    for (text = trimmed(text.substr(1, text.size() - 2)); !text.empty(); ++size) {
        const std::string_view element = takeElement(text);
        if (meansNoValue(element)) {
            return {};
        }
        const ParsedValue value = parseScalar(element, type);
        if (value.isPresent) {
            elements.push_back(value.cell);
        }
        if (type == CellType::Text) {
            objects.push_back(value.isPresent ? value.cell + 1 : 0);
        }
    }
    ParsedValue array{m_pool.internSequence(elements, type), size, true};
    if (type == CellType::Text) {
        array.object = m_pool.internSequence(objects, CellType::Content);
    }
    return array;
}

} // namespace invar::trace::daikon
