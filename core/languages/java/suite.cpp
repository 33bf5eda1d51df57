#include "core/languages/java/suite.h"

#include "core/run/files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QXmlStreamReader>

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

/// The classes and packages that TestNG's suite files name, as patterns.
QStringList includesOfSuiteFiles(const Module& module) {
    QStringList patterns;
    for (const QString& name : module.suite.suiteFiles) {
        QFile file(QDir(module.folder).absoluteFilePath(name));
        QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        while (!xml.atEnd()) {
            const bool isStart = xml.readNext() == QXmlStreamReader::StartElement;
            QString named = xml.attributes().value("name").toString();
            if (isStart && xml.name() == u"class") {
                patterns.append(named);
            } else if (isStart && xml.name() == u"package") {
                patterns.append(named.endsWith(".*") ? named.chopped(2) + "/**" : named + "/*");
            }
        }
    }
    return patterns;
}

QStringList classFilesIn(const QString& folder) {
    QStringList paths;
    QDirIterator files(folder, {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        paths.append(QDir(folder).relativeFilePath(files.next()));
    }
    return paths;
}

QStringList testFoldersOf(const Module& module) {
    return QStringList{module.testClasses} + module.testOutputs;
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
    static const QRegularExpression neverATest(R"(\$\d|-)");
    const QStringList namedLikeTests{"**/Test*", "**/*Test", "**/*Tests", "**/*TestCase"};
    const SuiteSettings& suite = module.suite;
    const QStringList listed = includesOfSuiteFiles(module);
    const auto includes = compileAll(listed.isEmpty() ? suite.includes : listed,
                                     suite.scansAll ? QStringList{"**"} : namedLikeTests);
    const auto excludes =
        compileAll(suite.excludes, suite.scansAll ? QStringList() : QStringList{"**/*$*"});
    QStringList classes;
    for (const QString& folder : testFoldersOf(module)) {
        for (const QString& path : classFilesIn(folder)) {
            if (anyMatches(includes, path) && !anyMatches(excludes, path)
                && !path.contains(neverATest)) {
                classes.append(path.chopped(classEnding.size()).replace('/', '.'));
            }
        }
    }
    classes.sort();
    classes.removeDuplicates();
    return classes;
}

bool declaresTests(const Module& module) {
    return std::ranges::any_of(suiteClasses(module), [&](const QString& name) {
        return run::readFile(findClassFile(testFoldersOf(module), name)).contains("/Test;");
    });
}

QString testIdsMatching(const QStringList& patterns) {
    QStringList alternatives;
    for (const QString& pattern : patterns) {
        QString regex = QRegularExpression::escape(pattern.trimmed());
        alternatives.append(regex.replace("\\*", ".*").replace("\\.", "[.#$]"));
    }
    return patterns.isEmpty() ? QString()
                              : R"(([^#]*\.)?()" + alternatives.join('|') + R"()([.#$(\[].*)?)";
}

QString findClassFile(const QStringList& folders, QString className) {
    const QString file = '/' + className.replace('.', '/') + classEnding;
    for (const QString& folder : folders) {
        if (QFileInfo::exists(folder + file)) {
            return folder + file;
        }
    }
    return {};
}

} // namespace invar::java
