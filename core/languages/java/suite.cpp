#include "core/languages/java/suite.h"

#include "core/run/files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace invar::java {
namespace {

constexpr QLatin1String classEnding(".class");

/// A pattern may name the source file, the class file or the class, and may begin at any folder.
QString patternToRegex(QString pattern) {
    static const QRegularExpression ending(R"(\.(java|class|\*)$)");
    static const QRegularExpression wildcard(R"(\*\*/|\*\*|\*|\?|[^*?]+)");
    static const QHash<QString, QString> meanings{
        {"**/", "(.*/)?"}, {"**", ".*"}, {"*", "[^/]*"}, {"?", "[^/]"}};
    pattern.remove(ending).replace('.', '/');
    QString regex = "(.*/)?";
    for (const QRegularExpressionMatch& part : wildcard.globalMatch(pattern)) {
        regex += meanings.value(part.captured(), QRegularExpression::escape(part.captured()));
    }
    return regex + R"(\.class)";
}

QRegularExpression compilePattern(const QString& pattern) {
    constexpr QLatin1String regexStart("%regex[");
    const bool isRegex = pattern.startsWith(regexStart) && pattern.endsWith(']');
    const QString regex =
        isRegex ? pattern.mid(regexStart.size()).chopped(1) : patternToRegex(pattern);
    return QRegularExpression(QRegularExpression::anchoredPattern(regex));
}

QList<QRegularExpression> compileAll(const QStringList& patterns, const QStringList& defaults) {
    QList<QRegularExpression> compiled;
    for (const QString& entry : patterns.isEmpty() ? defaults : patterns) {
        for (const QString& pattern :
             entry.startsWith('%') ? QStringList{entry} : entry.split(',')) {
            compiled.append(compilePattern(pattern.trimmed()));
        }
    }
    return compiled;
}

bool anyMatches(const QList<QRegularExpression>& patterns, const QString& path) {
    return std::ranges::any_of(
        patterns, [&](const QRegularExpression& pattern) { return path.contains(pattern); });
}

} // namespace

QString Unit::toText() const {
    return module + '/' + className;
}

Unit Unit::parse(const QString& text) {
    return {text.section('/', 0, -2), text.section('/', -1)};
}

QStringList suiteClasses(const Module& module) {
    if (module.suite.isSkipped) {
        return {};
    }
    const auto includes =
        compileAll(module.suite.includes, {"**/Test*", "**/*Test", "**/*Tests", "**/*TestCase"});
    const auto excludes = compileAll(module.suite.excludes, {"**/*$*"});
    QStringList classes;
    QDirIterator files(module.testClasses, {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = QDir(module.testClasses).relativeFilePath(files.next());
        if (anyMatches(includes, path) && !anyMatches(excludes, path)) {
            classes.append(path.chopped(classEnding.size()).replace('/', '.'));
        }
    }
    classes.sort();
    return classes;
}

bool declaresTests(const Module& module) {
    return std::ranges::any_of(suiteClasses(module), [&](const QString& name) {
        return run::readFile(classFileOf(module.testClasses, name)).contains("/Test;");
    });
}

QString classFileOf(const QString& folder, QString className) {
    return folder + '/' + className.replace('.', '/') + classEnding;
}

} // namespace invar::java
