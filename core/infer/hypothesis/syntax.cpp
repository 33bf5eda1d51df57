#include "core/infer/hypothesis/syntax.h"

#include "core/infer/formula/text_shape.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::infer {
namespace {

constexpr int deepestNesting = 32;

/// The relations that follow their only operand. Of two that begin alike, the longer is first.
const QStringList& properties() {
    static const QStringList all = [] {
        QStringList words{"is a power of two", "has no duplicates"};
        for (const char* order : {"<=", "<", ">=", ">", "==", "!="}) {
            words.append(QString("sorted by ") + order);
        }
        for (int shape = static_cast<int>(TextShape::NoEqualNeighbours); shape >= 0; --shape) {
            words.append(wordsFor(static_cast<TextShape>(shape)));
        }
        return words;
    }();
    return all;
}

const QStringList& relations() {
    static const QStringList all{"is a subset of",
                                 "is a permutation of",
                                 "starts with",
                                 "ends with",
                                 "contains",
                                 "is not in",
                                 "is in",
                                 "not in",
                                 "in",
                                 "is",
                                 "==",
                                 "!=",
                                 "<=",
                                 ">=",
                                 "<",
                                 ">"};
    return all;
}

/// By recursive descent, with a function for each level of precedence.
class Parser {
public:
    explicit Parser(std::vector<Token> tokens) : m_tokens(std::move(tokens)) {}

    Syntax whole() {
        Syntax syntax = condition();
        if (peek().kind != Token::Kind::End) {
            failHere(Tr::tr("An operator, such as == or &&, is missing before this."));
        }
        return syntax;
    }

private:
    using Kind = Syntax::Kind;
    using Level = Syntax (Parser::*)();

    Syntax condition() {
        Syntax left = disjunction();
        const QString sign = takeAny({"==>", "<==>"});
        return sign.isEmpty()
                   ? left
                   : after(std::move(left), Kind::Logic, sign, {nested(&Parser::condition)});
    }

    Syntax disjunction() { return chain(Kind::Logic, {"||"}, &Parser::conjunction); }
    Syntax conjunction() { return chain(Kind::Logic, {"&&"}, &Parser::relation); }
    Syntax sum() { return chain(Kind::Arithmetic, {"+", "-"}, &Parser::product); }
    Syntax product() { return chain(Kind::Arithmetic, {"*", "/", "%"}, &Parser::prefixed); }

    Syntax relation() {
        Syntax left = sum();
        if (const QString property = takeAny(properties()); !property.isEmpty()) {
            return after(std::move(left), Kind::Relation, property, {});
        }
        if (take("in {")) {
            return after(std::move(left), Kind::Relation, "in {", listUpTo("}"));
        }
        QString words = takeAny(relations());
        if (words.isEmpty()) {
            return left;
        }
        std::vector<Syntax> operands{sum()};
        if (words == "==" && take("except at")) {
            words = "except at";
            operands.push_back(sum());
        } else if (take("lexically")) {
            words += " lexically";
        }
        return after(std::move(left), Kind::Relation, words, std::move(operands));
    }

    Syntax prefixed() {
        const int start = peek().position;
        const QString sign = takeAny({"!", "-"});
        if (sign.isEmpty()) {
            return suffixed();
        }
        Syntax operand = nested(&Parser::prefixed);
        if (sign == "-" && operand.kind == Kind::Number && !operand.text.startsWith('-')) {
            return from(start, Kind::Number, '-' + operand.text, {});
        }
        return from(start, sign == "!" ? Kind::Logic : Kind::Arithmetic, sign,
                    {std::move(operand)});
    }

    Syntax suffixed() {
        Syntax syntax = primary();
        for (QString sign = takeAny({".", "["}); !sign.isEmpty(); sign = takeAny({".", "["})) {
            syntax = sign == "." ? member(std::move(syntax)) : indexed(std::move(syntax));
        }
        return syntax;
    }

    Syntax member(Syntax owner) {
        if (peek().kind != Token::Kind::Name) {
            failHere(Tr::tr("The name of a field is missing."));
        }
        const QString name = m_tokens[m_next++].text;
        return take("(") ? after(std::move(owner), Kind::Call, name, listUpTo(")"))
                         : after(std::move(owner), Kind::Field, name, {});
    }

    Syntax indexed(Syntax sequence) {
        if (take("]")) {
            return after(std::move(sequence), Kind::Elements, {}, {});
        }
        std::vector<Syntax> indices{nested(&Parser::sum)};
        const bool isSlice = take("..");
        if (isSlice && !sees("]")) {
            indices.push_back(nested(&Parser::sum));
        }
        expect("]");
        return after(std::move(sequence), isSlice ? Kind::Slice : Kind::Element, {},
                     std::move(indices));
    }

    Syntax primary() {
        const Token token = peek();
        if (take("(")) {
            Syntax inner = nested(&Parser::condition);
            expect(")");
            return from(token.position, inner.kind, inner.text, std::move(inner.parts));
        }
        if (take("[")) {
            return from(token.position, Kind::List, {}, listUpTo("]"));
        }
        if (token.kind == Token::Kind::Sign || token.kind == Token::Kind::End) {
            failHere(Tr::tr("A value is missing here."));
        }
        ++m_next;
        if (token.kind == Token::Kind::Name && take("(")) {
            return from(token.position, Kind::Call, token.text, listUpTo(")"));
        }
        static constexpr std::array kinds{Kind::Name, Kind::Number, Kind::Text, Kind::Character};
        return from(token.position, kinds.at(static_cast<std::size_t>(token.kind)), token.text, {});
    }

    std::vector<Syntax> listUpTo(const QString& closing) {
        std::vector<Syntax> items;
        while (items.empty() ? !sees(closing) : take(",")) {
            items.push_back(nested(&Parser::sum));
        }
        expect(closing);
        return items;
    }

    Syntax chain(Kind kind, const QStringList& signs, Level operand) {
        Syntax left = (this->*operand)();
        for (QString sign = takeAny(signs); !sign.isEmpty(); sign = takeAny(signs)) {
            left = after(std::move(left), kind, sign, {(this->*operand)()});
        }
        return left;
    }

    Syntax nested(Level level) {
        if (++m_depth > deepestNesting) {
            failHere(Tr::tr("This is nested more than %1 deep.").arg(deepestNesting));
        }
        Syntax syntax = (this->*level)();
        --m_depth;
        return syntax;
    }

    /// What began at the position and ends with the token that was taken last.
    Syntax from(int start, Kind kind, const QString& text, std::vector<Syntax> parts) const {
        const Token& last = m_tokens[m_next - 1];
        return {kind, text, std::move(parts), start, last.position + last.length - start};
    }

    Syntax after(Syntax first, Kind kind, const QString& text, std::vector<Syntax> rest) const {
        const int start = first.position;
        // GCC 12 wrongly warns of array bounds on an insert at the front.
        rest.push_back(std::move(first));
        std::ranges::rotate(rest, rest.end() - 1);
        return from(start, kind, text, std::move(rest));
    }

    const Token& peek() const { return m_tokens[m_next]; }

    /// The words are separated by spaces. The End matches none, so no search passes it.
    bool sees(const QString& words) const {
        std::size_t at = m_next;
        return std::ranges::all_of(words.split(' '), [&](const QString& word) {
            const Token& token = m_tokens[at++];
            const bool isWord = token.kind == Token::Kind::Name || token.kind == Token::Kind::Sign;
            return isWord && token.text == word;
        });
    }

    bool take(const QString& words) {
        const bool isThere = sees(words);
        m_next += isThere ? words.count(' ') + 1 : 0;
        return isThere;
    }

    QString takeAny(const QStringList& choices) {
        for (const QString& words : choices) {
            if (take(words)) {
                return words;
            }
        }
        return {};
    }

    void expect(const QString& sign) {
        if (!take(sign)) {
            failHere(Tr::tr("“%1” is missing here.").arg(sign));
        }
    }

    [[noreturn]] void failHere(const QString& message) const {
        throw Mistake{peek().position, peek().length, message};
    }

    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    int m_depth = 0;
};

} // namespace

Syntax parse(std::vector<Token> tokens) {
    return Parser(std::move(tokens)).whole();
}

} // namespace invar::infer
