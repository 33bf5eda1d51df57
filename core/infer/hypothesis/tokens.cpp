#include "core/infer/hypothesis/tokens.h"

#include "core/model/tr.h"

#include <QRegularExpression>

namespace invar::infer {
namespace {

/// It also bounds the depth of a chain such as `a + a + a`.
constexpr std::size_t mostTokens = 400;

class Scanner {
public:
    Scanner(const QString& text, const QStringList& phrases) : m_text(text), m_phrases(phrases) {}

    Token next() {
        while (m_at < m_text.size() && m_text[m_at].isSpace()) {
            ++m_at;
        }
        Token token = m_at == m_text.size() ? Token{.position = m_at} : scan();
        m_at += token.length;
        return token;
    }

private:
    Token scan() const {
        static const QRegularExpression number(R"(\G[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]{1,4})?)");
        static const QRegularExpression name(R"(\G[\p{L}_$][\p{L}\p{N}_$]*)");
        static const QRegularExpression sign(
            R"(\G(<==>|==>|[=!<>]=|&&|\|\||\.\.|[-+*/%<>!.,()\[\]{}]))");
        for (const QString& phrase : m_phrases) {
            if (QStringView(m_text).sliced(m_at).startsWith(phrase)) {
                return taking(Token::Kind::Name, phrase);
            }
        }
        if (m_text[m_at] == '"' || m_text[m_at] == '\'') {
            return quoted();
        }
        for (const auto& [kind, pattern] :
             {std::pair(Token::Kind::Number, &number), std::pair(Token::Kind::Name, &name),
              std::pair(Token::Kind::Sign, &sign)}) {
            if (const auto match = pattern->match(m_text, m_at); match.hasMatch()) {
                return taking(kind, match.captured());
            }
        }
        throw strayCharacter();
    }

    Token taking(Token::Kind kind, const QString& text) const {
        return {kind, text, m_at, static_cast<int>(text.size())};
    }

    Mistake strayCharacter() const {
        const QString stray(m_text[m_at]);
        const bool isHalfASign = QString("=&|").contains(stray);
        return {m_at, 1, Tr::tr("“%1” has no meaning here.").arg(stray),
                isHalfASign ? QStringList{stray + stray} : QStringList()};
    }

    Token quoted() const {
        const QChar quote = m_text[m_at];
        QString content;
        int at = m_at + 1;
        while (at < m_text.size() && m_text[at] != quote) {
            content += m_text[at] == '\\' ? unescape(at) : m_text[at++];
        }
        if (at == m_text.size()) {
            throw Mistake{m_at, at - m_at, Tr::tr("The closing quote is missing.")};
        }
        // A long text is printed with an ellipsis after it.
        const int end = at + (QStringView(m_text).sliced(at + 1).startsWith(u'…') ? 2 : 1);
        const bool isCharacter = quote == '\'' && content.size() == 1;
        return {isCharacter ? Token::Kind::Character : Token::Kind::Text, content, m_at,
                end - m_at};
    }

    /// Moves the position past the escape.
    QChar unescape(int& at) const {
        static const QRegularExpression escape(R"(\G\\(?:u([0-9a-fA-F]{4})|([nrt\\"'])))");
        const QRegularExpressionMatch match = escape.match(m_text, at);
        if (!match.hasMatch()) {
            throw Mistake{at, 1,
                          Tr::tr("After a backslash comes n, r, t, u, a quote or a backslash.")};
        }
        at += static_cast<int>(match.capturedLength());
        if (match.capturedLength(1) > 0) {
            return static_cast<char16_t>(match.captured(1).toUShort(nullptr, 16));
        }
        return QString("\n\r\t\\\"'").at(QString("nrt\\\"'").indexOf(match.captured(2)));
    }

    const QString& m_text;
    const QStringList& m_phrases;
    int m_at = 0;
};

} // namespace

std::vector<Token> tokensOf(const QString& text, const QStringList& phrases) {
    Scanner scanner(text, phrases);
    std::vector<Token> tokens{scanner.next()};
    while (tokens.back().kind != Token::Kind::End) {
        if (tokens.size() > mostTokens) {
            throw Mistake{tokens.back().position, tokens.back().length,
                          Tr::tr("This is too long.")};
        }
        tokens.push_back(scanner.next());
    }
    return tokens;
}

} // namespace invar::infer
