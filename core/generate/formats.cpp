#include "core/generate/formats.h"

#include <QRegularExpression>

namespace invar::generate {
namespace {

constexpr int deepestRule = 7;

/// `$name` stands for another rule. The first choice of each leads to an end soonest.
using Rules = QHash<QString, QStringList>;

/// No host has a name in the domain "invalid".
Rules rulesOfAddresses() {
    return {
        {"url",
         {"$scheme://$host$route", "$scheme://$host$port$route$query",
          "$scheme://$user@$host$port$route", "$scheme://$host$route$query", "//$host$route",
          "$host$route", "$route$query", "$scheme://$port", "$word:$text"}},
        {"scheme", {"http", "http", "https", "https", "HTTP", "ftp", "file", "ws"}},
        {"host",
         {"a.invalid", "a.invalid", "b.a.invalid", "A.invalid", "é.invalid", "a.invalid.",
          "[2001:db8::1]", "192.0.2.1"}},
        {"authority", {"$host", "$host$port", "http://$host"}},
        {"port", {"", ":80", ":443", ":8080", ":", ":0"}},
        {"user", {"user", "user:secret", "user:", ":secret", "u%40:p%3A"}},
        {"route", {"/", "", "/b", "/b/", "/b/c.html", "/b/../c d", "/%7Eb", "/é", "//b", "/$text"}},
        {"query", {"", "?d=1", "?e=2&d=1&d=", "?d=1#f", "#f", "?$word=$text"}},
        {"email", {"a@$host", "a.b+c@$host", "A <a@$host>"}},
        {"method", {"GET", "POST", "HEAD", "PUT", "get"}},
        {"path",
         {"a.txt", "a/b.tar.gz", "a/", "./a", "a/../b", ".a", ".", "/é", "a%20b", "$word.$word"}},
    };
}

Rules rulesOfDocuments() {
    return {
        {"html", {"$element", "$node$node", "$node$node$node", "<!DOCTYPE html>$node$node"}},
        {"xml", {"$element", "<?xml version=\"1.0\"?>$element", "<a xmlns:b=\"c\">$nodes</a>"}},
        {"nodes", {"", "$node", "$node", "$node$node", "$node$node$node"}},
        {"node",
         {"a", "$element", "$element", "$element", "$element", "$element", " ", "\n", "a b", " a ",
          "$text", "<$tag$attributes>", "<$tag$attributes/>", "</$tag>", "$markup"}},
        {"markup", {"<!--$text-->", "&amp;", "&#$number;", "&nbsp;", "<![CDATA[$text]]>", "<?a?>"}},
        {"tags", {"p",    "p",     "div",    "div",      "span",     "a",      "b",     "br",
                  "img",  "pre",   "h1",     "ul",       "li",       "table",  "tr",    "td",
                  "form", "input", "select", "option",   "textarea", "script", "style", "title",
                  "head", "body",  "svg",    "template", "P",        "a:b"}},
        {"attributes", {"", "", "", " $attribute", " $attribute $attribute"}},
        {"attribute", {"id=a", "class=\"a b\"", "href=\"$url\"", "$word=\"$text\"", "$word"}},
        {"selector",
         {"$tag", "*", "#a", ".a", "$tag $selector", "$tag > $selector", "$tag, $selector",
          "[$word]", "[$word=$text]", "$tag:$word", ":$word($selector)", "$text$selector)"}},
        {"json",
         {"$scalar", "[]", "{}", "[$json]", "[$json,$json]", "{\"$word\":$json}",
          R"({"$word":$json, "$word":$json})"}},
        {"scalar",
         {"$number", "$number.5", "1e$number", "true", "null", "\"$text\"", R"("\u00e9")"}},
        {"csv", {"$row", "$row\n", "$row\n$csv", "$row\r\n$csv", "#a\n$csv", "\n$csv"}},
        {"row", {"$cell", "$cell,$cell", "$cell,$cell,$cell"}},
        {"cell", {"a", "b", "", "$number", " a ", "\"a,b\"", R"("a""b")", "\"a\nb\"", "$text"}},
    };
}

Rules rulesOfSettings() {
    return {
        {"words", {"a", "b", "ab", "A"}},
        {"number", {"0", "1", "1", "2", "10", "65", "-1"}},
        {"argument", {"-$word", "-$word", "--$word", "--$word=$text", "$word", "--", "-$text"}},
        {"encoding", {"utf-8", "utf-8", "UTF-8", "ascii", "latin-1", "utf-16"}},
        {"mime",
         {"text/plain", "text/html; charset=$encoding", "application/json", "$text; $word=$text"}},
        {"algorithm", {"MD5", "SHA-1", "SHA-256"}},
        {"locale", {"en_GB", "fr_FR", "de", "en"}},
        {"version", {"$release", "$release$stage", "$release$stage$stage", "$release+$word"}},
        {"release", {"1", "1.0", "1.0", "1.0.0", "1.1", "2.10.3", "0.1"}},
        {"stage", {"a1", "rc2", ".post1", ".dev0", "-beta", "+b"}},
        {"date", {"2020-02-29", "2020-02-29T13:05:00$zone", "Sat, 29 Feb 2020 13:05:00 GMT"}},
        {"zone", {"", "Z", ".123Z", "+05:30", "-0100"}},
    };
}

const Rules& rules() {
    static const Rules all = [] {
        Rules joined = rulesOfAddresses();
        joined.insert(rulesOfDocuments());
        joined.insert(rulesOfSettings());
        return joined;
    }();
    return all;
}

QString formatOfWord(const QString& word) {
    static const QHash<QString, QString> formats{
        {"url", "url"},          {"uri", "url"},           {"proxy", "url"},
        {"href", "url"},         {"location", "url"},      {"scheme", "scheme"},
        {"host", "authority"},   {"hostname", "host"},     {"domain", "host"},
        {"netloc", "authority"}, {"email", "email"},       {"method", "method"},
        {"path", "path"},        {"filename", "path"},     {"html", "html"},
        {"xml", "xml"},          {"css", "selector"},      {"selector", "selector"},
        {"json", "json"},        {"csv", "csv"},           {"argv", "argument"},
        {"cli", "argument"},     {"argument", "argument"}, {"encoding", "encoding"},
        {"charset", "encoding"}, {"mimetype", "mime"},     {"locale", "locale"},
        {"version", "version"},  {"date", "date"},         {"algorithm", "algorithm"}};
    return formats.value(word, word.endsWith('s') ? formats.value(word.chopped(1)) : QString());
}

} // namespace

QStringList wordsOf(const QString& name) {
    static const QRegularExpression gaps(
        R"([^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]))");
    QStringList words = name.split(gaps, Qt::SkipEmptyParts);
    std::ranges::transform(words, words.begin(),
                           [](const QString& word) { return word.toLower(); });
    return words;
}

QString formatNamed(const QString& name) {
    const QStringList words = wordsOf(name);
    if (words.join(' ').endsWith("content type")) {
        return "mime";
    }
    return words.isEmpty() ? QString() : formatOfWord(words.last());
}

QStringList formatsWithin(const QString& name) {
    QStringList formats = wordsOf(name);
    std::ranges::transform(formats, formats.begin(), formatOfWord);
    formats.removeAll(QString());
    formats.removeDuplicates();
    return formats;
}

Formats::Formats(Random& random, Vocabulary vocabulary)
    : m_random(random), m_vocabulary(std::move(vocabulary)) {}

QString Formats::write(const QString& format, int depth) {
    if (format == "word" || format == "tag") {
        return wordOr(format + 's');
    }
    if (format == "text" || format == "element") {
        return format == "text" ? m_vocabulary.text() : element(depth);
    }
    static const QRegularExpression reference(R"(\$([a-z]+))");
    const QStringList choices = rules().value(format);
    const QString choice = depth < deepestRule ? m_random.pick(choices) : choices.first();
    QString written;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(choice)) {
        written += choice.mid(end, match.capturedStart() - end);
        written += write(match.captured(1), depth + 1);
        end = match.capturedEnd();
    }
    return written + choice.mid(end);
}

/// No rule could name one tag twice.
QString Formats::element(int depth) {
    const QString tag = wordOr("tags");
    const QString attributes = write("attributes");
    const QString content = write("nodes", depth + 1);
    return QString("<%1%2>%3</%1>").arg(tag, attributes, content);
}

QString Formats::wordOr(const QString& rule) {
    const QString word = m_random.chance(0.4) ? m_vocabulary.word() : QString();
    return word.isEmpty() ? write(rule) : word;
}

} // namespace invar::generate
