#include "core/languages/language.h"

#include "core/languages/java/java_language.h"
#include "core/model/tr.h"
#include "core/run/sandbox.h"

#include <QFileInfo>

namespace invar::languages {

const QList<const Language*>& allLanguages() {
    static const java::JavaLanguage javaLanguage;
    static const QList<const Language*> languages{&javaLanguage};
    return languages;
}

void runSetUp(const Workspace& workspace, const QMap<QString, QString>& environment, bool offline,
              run::Job& job) {
    constexpr int logLines = 25;
    if (workspace.configuration.setUp.isEmpty()) {
        return;
    }
    const run::Command command{
        "sh", {"-e", "-c", workspace.configuration.setUp}, workspace.clone(), environment};
    const run::Exit exit =
        run::execute(offline ? run::sandbox::withoutNetwork(command) : command, job);
    if (!exit.succeeded()) {
        throw Failure(
            {.stage = "build",
             .cause =
                 Tr::tr("The set-up command of .invar.toml ended with status %1.").arg(exit.status),
             .remedy = Tr::tr("It runs at the top of a fresh clone. Check that it works there."),
             .log = run::lastLines(exit.output, logLines)});
    }
}

QString untracedLanguageOf(const QString& path) {
    static const QHash<QString, QString> bySuffix{
        {"c", "C"},           {"h", "C"},           {"cc", "C++"},         {"cpp", "C++"},
        {"hpp", "C++"},       {"cs", "C#"},         {"clj", "Clojure"},    {"go", "Go"},
        {"groovy", "Groovy"}, {"js", "JavaScript"}, {"jsx", "JavaScript"}, {"kt", "Kotlin"},
        {"php", "PHP"},       {"py", "Python"},     {"rb", "Ruby"},        {"rs", "Rust"},
        {"scala", "Scala"},   {"swift", "Swift"},   {"ts", "TypeScript"},  {"tsx", "TypeScript"}};
    return bySuffix.value(QFileInfo(path).suffix());
}

} // namespace invar::languages
