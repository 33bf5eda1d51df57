#include "core/languages/language.h"

#include "core/languages/java/java_language.h"
#include "core/languages/python/python_language.h"

#include <QFileInfo>

namespace invar::languages {

const QList<const Language*>& allLanguages() {
    static const java::JavaLanguage javaLanguage;
    static const python::PythonLanguage pythonLanguage;
    static const QList<const Language*> languages{&javaLanguage, &pythonLanguage};
    return languages;
}

QString programmingLanguageOf(const QString& path) {
    static const QHash<QString, QString> bySuffix{
        {"c", "C"},           {"h", "C"},         {"cc", "C++"},        {"cpp", "C++"},
        {"hpp", "C++"},       {"cs", "C#"},       {"clj", "Clojure"},   {"go", "Go"},
        {"groovy", "Groovy"}, {"java", "Java"},   {"js", "JavaScript"}, {"jsx", "JavaScript"},
        {"kt", "Kotlin"},     {"php", "PHP"},     {"py", "Python"},     {"rb", "Ruby"},
        {"rs", "Rust"},       {"scala", "Scala"}, {"swift", "Swift"},   {"ts", "TypeScript"},
        {"tsx", "TypeScript"}};
    return bySuffix.value(QFileInfo(path).suffix());
}

} // namespace invar::languages
