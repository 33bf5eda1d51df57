#include "core/checks/documentation/comment.h"

#include <QRegularExpression>

namespace invar::checks::documentation {
namespace {

enum class Topic : std::uint8_t { Prose, Parameter, Exception, Reference };

/// A paragraph, a tag, or an item of a section.
struct Block {
    Topic topic = Topic::Prose;
    QString name;
    QString text;
};

QString withoutMarkup(QString text) {
    static const QRegularExpression inlineTag(R"(\{@\w+\s*((?:[^{}]|\{[^{}]*\})*)\})");
    static const QRegularExpression paragraph(
        R"((?i)</?(p|li|[uod]l|pre|br|h\d|t[rd]|d[td])\b[^<>]*>)");
    static const QRegularExpression element(
        R"((?i)</?(a|b|i|u|em|strong|code|tt|var|span|su[bp]|blockquote|table)\b[^<>]*>)");
    static const QRegularExpression role(R"((:\w+)?:\w+:(?=`)|`~?)");
    text.remove('\r')
        .replace(paragraph, "\n\n")
        .remove(element)
        .replace(inlineTag, R"(\1)")
        .remove(role);
    return text.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&nbsp;", " ")
        .replace("&amp;", "&");
}

Topic topicOf(const QString& word) {
    static const QRegularExpression ofExceptions("(?i)^(throws?|raises?|except|exceptions?)$");
    static const QRegularExpression ofParameters(
        "(?i)^(keyword |other )?(params?|parameters?|args?|arguments?)$");
    if (QStringList{"author", "see", "since", "version"}.contains(word)) {
        return Topic::Reference;
    }
    if (word.contains(ofExceptions)) {
        return Topic::Exception;
    }
    return word.contains(ofParameters) ? Topic::Parameter : Topic::Prose;
}

qsizetype indentOf(const QString& line) {
    return std::ranges::find_if(line, [](QChar unit) { return !unit.isSpace(); }) - line.begin();
}

class BlockReader {
public:
    QList<Block> read(const QStringList& lines) {
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QString& line = lines[index];
            if (line.trimmed().isEmpty()) {
                endParagraph();
            } else if (!isUnderline(line) && !readTag(line)
                       && !readHeading(line, lines.value(index + 1))) {
                readText(line);
            }
        }
        return m_blocks;
    }

private:
    static bool isUnderline(const QString& line) {
        static const QRegularExpression dashes(R"(^\s*-{3,}\s*$)");
        return line.contains(dashes);
    }

    void endParagraph() {
        if (m_section == Topic::Prose) {
            m_blocks.append(Block());
        }
    }

    bool readTag(const QString& line) {
        static const QRegularExpression javadoc(R"(^\s*@(\w+)\s*([^\s:]*):?(.*))");
        static const QRegularExpression sphinx(R"(^\s*:(\w+)\s*([^:]*):(.*))");
        const QRegularExpressionMatch tag =
            (line.trimmed().startsWith('@') ? javadoc : sphinx).match(line);
        if (!tag.hasMatch()) {
            return false;
        }
        m_section = Topic::Prose;
        const Topic topic = topicOf(tag.captured(1));
        m_blocks.append(topic == Topic::Prose ? Block{.text = tag.captured(1) + ' '
                                                              + tag.captured(2) + tag.captured(3)}
                                              : Block{topic, tag.captured(2), tag.captured(3)});
        return true;
    }

    bool readHeading(const QString& line, const QString& next) {
        static const QRegularExpression google(R"(^\s*(\w+(?: \w+)?):(.*))");
        const QRegularExpressionMatch heading = google.match(line);
        m_isUnderlined = m_isUnderlined || isUnderline(next);
        const Topic topic = topicOf(isUnderline(next) ? line.trimmed() : heading.captured(1));
        const bool isItem =
            m_section != Topic::Prose && (m_isUnderlined || indentOf(line) > m_headingIndent);
        if (!isUnderline(next) && (topic == Topic::Prose || topic == Topic::Reference || isItem)) {
            return false;
        }
        m_section = topic;
        m_headingIndent = indentOf(line);
        m_itemIndent = std::numeric_limits<int>::max();
        m_blocks.append(Block());
        if (!heading.captured(2).trimmed().isEmpty()) {
            beginItem(heading.captured(2));
        }
        return true;
    }

    void readText(const QString& line) {
        const qsizetype indent = indentOf(line);
        // A docstring that begins with a heading has lost the indent of its items.
        const bool isFirstItem = m_itemIndent == std::numeric_limits<int>::max();
        if (m_section != Topic::Prose && !m_isUnderlined && !isFirstItem && indent < m_itemIndent) {
            m_section = Topic::Prose;
            m_blocks.append(Block());
        }
        if (m_section != Topic::Prose && indent <= m_itemIndent) {
            m_itemIndent = indent;
            beginItem(line);
        } else {
            m_blocks.last().text += ' ' + line;
        }
    }

    void beginItem(const QString& line) {
        static const QRegularExpression item(
            R"(^[\s*-]*((?:[\w.]+(?:\s*[,|]\s*|\s+or\s+))*[\w.]*)\s*(?:\([^)]*\))?\s*[:-]*(.*))");
        const QRegularExpressionMatch parts = item.match(line);
        m_blocks.append({m_section, parts.captured(1), parts.captured(2)});
    }

    QList<Block> m_blocks{Block()};
    Topic m_section = Topic::Prose;
    qsizetype m_headingIndent = 0;
    qsizetype m_itemIndent = 0;
    /// As in NumPy's style, whose items stand right below their heading.
    bool m_isUnderlined = false;
};

QList<Clause> clausesIn(const Block& block) {
    static const QRegularExpression separator(R"(\s+or\s+|[\s,|()]+)");
    static const QRegularExpression className(R"(^(\w+\.)*_*[A-Z]\w*$|\w\.\w)");
    const QString separated =
        block.name.trimmed().isEmpty() || block.text.trimmed().isEmpty() ? "" : ":";
    const QString text = QString(block.name.trimmed() + separated + ' ' + block.text).simplified();
    // The name may stand on the next line, or after Sphinx's second colon.
    const QString names = block.name.trimmed().isEmpty() ? text.section(' ', 0, 0) : block.name;
    QStringList exceptions = names.split(separator).filter(className);
    std::ranges::transform(exceptions, exceptions.begin(), simpleName);
    exceptions += exceptionsNamedIn(text);
    exceptions.removeDuplicates();
    QList<Clause> clauses;
    for (const QString& exception : std::as_const(exceptions)) {
        clauses.append({exception, text});
    }
    return clauses;
}

QList<Clause> clausesInProse(const QStringList& sentences) {
    static const QRegularExpression throwing(R"((?i)\b(throw[sn]?|raise[sd]?)\b)");
    QList<Clause> clauses;
    for (const QString& sentence : sentences.filter(throwing)) {
        for (const QString& exception : exceptionsNamedIn(sentence)) {
            clauses.append({exception, sentence});
        }
    }
    return clauses;
}

} // namespace

Comment Comment::parse(const QString& text) {
    static const QRegularExpression sentenceEnd(R"((?<=[.!?])\s+(?=[A-Z]))");
    Comment comment;
    for (const Block& block : BlockReader().read(withoutMarkup(text).split('\n'))) {
        if (block.topic == Topic::Exception) {
            comment.clauses += clausesIn(block);
        } else if (block.topic == Topic::Parameter) {
            // Sphinx allows a type before the name.
            comment.parameters.append(
                {block.name.trimmed().section(' ', -1), block.text.simplified()});
        } else if (block.topic == Topic::Prose) {
            comment.sentences += block.text.simplified().split(sentenceEnd, Qt::SkipEmptyParts);
        }
    }
    comment.clauses += clausesInProse(comment.sentences);
    return comment;
}

QStringList exceptionsNamedIn(const QString& sentence) {
    static const QRegularExpression name(
        R"(\b[A-Z]\w*(Exception|Error)(?=s?\b)|\bStopIteration\b|\bNPE\b)");
    static const QRegularExpression denial(
        R"((?i)((not|never|n't|no longer) (throws?|raises?)|\b(instead of|rather than|without|no|avoids?|avoiding)( throwing| raising)?)( an?| any)? $)");
    QStringList names;
    for (auto matches = name.globalMatch(sentence); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (!sentence.first(match.capturedStart()).contains(denial)) {
            names.append(match.captured() == "NPE" ? "NullPointerException" : match.captured());
        }
    }
    return names;
}

QString simpleName(const QString& type) {
    return type.section('.', -1).section('$', -1);
}

} // namespace invar::checks::documentation
