#include "tests/benchmarks/mutations.h"

#include <QRegularExpression>

namespace invar::mutations {
namespace {

struct Rewrite {
    QString kind;
    /// Of the file's name. Empty for both languages.
    QString ending;
    QString pattern;
    QString replacement;
};

const QList<Rewrite>& rewrites() {
    static const QList<Rewrite> all{
        {"condition", "", " == ", " != "},
        {"condition", "", " != ", " == "},
        {"condition", "", " ([<>]) ", R"( \1= )"},
        {"condition", ".java", R"(\bif \((.*)\) \{$)", R"(if (!(\1)) {)"},
        {"condition", ".py", R"(\bif (.*):$)", R"(if not (\1):)"},
        {"operator", "", " - ", " + "},
        {"operator", ".java", " && ", " || "},
        {"operator", ".py", " and ", " or "},
        {"number", "", R"((?<![\w."'])(\d{1,3})\b(?![."']))", R"((\1 + 1))"},
        {"text", "", R"re(([(=,] ?)"(\w[^"\\]*)")re", R"(\1"\2x")"},
        {"constant", ".java", R"re((static final .* = .*"[^"]*)";$)re", R"(\1x";)"},
        {"constant", ".py", R"(^(_?[A-Z_]+ = .*?)(\d+|\w(?=['"])))", R"(\1\2\2)"},
        {"default", ".py", R"((def .*=\s?)(True|False))", R"(\1not \2)"},
        {"deletion", ".java", R"(^(\s{4,})(?!super)[a-z][\w.]*\(.*\);$)", R"(\1;)"},
        {"deletion", ".py", R"(^(\s{4,})[a-z_][\w.]*(\(.*\)| = .*[\w)\]])$)", R"(\1pass)"},
        {"handler", ".java", R"(catch \((final )?[\w |]+ (\w+)\))", R"(catch (Exception \2))"},
        {"handler", ".py", R"(except [\w(), ]+?( as \w+)?:)", R"(except KeyError\1:)"},
        {"override", ".java", R"(^(public )?(final )?(class .*\{)$)",
         R"(\1\2\3 public int hashCode() { return 1; })"},
        {"override", ".java", R"(^(public )?(final )?(class .*\{)$)",
         R"(\1\2\3 public String toString() { return ""; })"},
        {"override", ".py", R"(^(class \w+.*:)$)", "\\1\n    def __bool__(self): return False"},
        {"resource", ".properties", R"(^([\w.]+ ?=.*)$)", R"(\1x)"}};
    return all;
}

/// Those that are neither a comment nor within a docstring.
QList<int> linesOfCode(const QStringList& lines) {
    static const QRegularExpression remark(R"(^\s*(\*|/\*|//|#|import |from ))");
    QList<int> places;
    bool isInText = false;
    for (int index = 0; index < lines.size(); ++index) {
        const qsizetype quotes = lines[index].count(R"(""")");
        if (!isInText && quotes == 0 && !lines[index].contains(remark)) {
            places.append(index);
        }
        isInText = isInText != (quotes % 2 == 1);
    }
    return places;
}

} // namespace

std::optional<Mutation> mutate(const QString& path, const QString& text, QRandomGenerator& random) {
    const Rewrite& rewrite = rewrites()[random.bounded(rewrites().size())];
    const QRegularExpression pattern(rewrite.pattern);
    QStringList lines = text.split('\n');
    QList<int> places = linesOfCode(lines);
    places.removeIf([&](int index) { return !lines[index].contains(pattern); });
    if (places.isEmpty() || !path.endsWith(rewrite.ending)) {
        return std::nullopt;
    }
    const int place = places[random.bounded(places.size())];
    lines[place].replace(pattern, rewrite.replacement);
    return Mutation{rewrite.kind, place + 1, lines.join('\n')};
}

} // namespace invar::mutations
