#include "core/languages/configuration.h"

#include "core/model/failure.h"
#include "core/model/spelling.h"
#include "core/model/text_encoding.h"
#include "core/model/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <list>
#include <toml++/toml.h>

namespace invar::languages {
namespace {

constexpr int configurationVersion = 1;

const QStringList& knownKeys() {
    static const QStringList keys{"version",
                                  "project",
                                  "setup",
                                  "encoding",
                                  "env",
                                  "tests",
                                  "tests.include",
                                  "tests.exclude",
                                  "java",
                                  "java.jdk",
                                  "java.build",
                                  "java.modules",
                                  "java.build_args",
                                  "java.jvm_args",
                                  "java.sources",
                                  "java.test_sources",
                                  "java.resources",
                                  "java.test_resources",
                                  "java.jars",
                                  "java.compiler_args",
                                  "python",
                                  "python.interpreter",
                                  "python.project",
                                  "python.runner",
                                  "python.pytest_args",
                                  "python.sources",
                                  "analysers"};
    return keys;
}

[[noreturn]] void failAtLine(const toml::source_region& place, const QString& cause,
                             const QString& remedy) {
    const QString file = place.path ? QString::fromStdString(*place.path) : configurationFile;
    throw Failure(
        {.stage = "project",
         .cause = Tr::tr("%1, line %2: %3").arg(file, QString::number(place.begin.line), cause),
         .remedy = remedy});
}

QString fromView(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// `java.jdk` is "jdk" under [java].
QString placeOfKey(const QString& key) {
    return key.contains('.')
               ? Tr::tr("“%1” under [%2]").arg(key.section('.', -1), key.section('.', 0, -2))
               : Tr::tr("“%1” at the top").arg(key);
}

[[noreturn]] void failOnUnknownKey(const toml::key& key, const QString& prefix) {
    const QString name = fromView(key.str());
    const QStringList nearest =
        nearestWords(prefix + name, knownKeys()) + nearestWords(name, knownKeys());
    failAtLine(key.source(), Tr::tr("there is no key %1.").arg(placeOfKey(prefix + name)),
               nearest.isEmpty() ? Tr::tr("The keys are: %1.").arg(knownKeys().join(", "))
                                 : Tr::tr("Did you mean %1?").arg(placeOfKey(nearest.first())));
}

void checkAnalysers(const toml::table& analysers) {
    static const QRegularExpression plainName(R"(^[\w-]+$)");
    for (const auto& [name, node] : analysers) {
        const toml::table* table = node.as_table();
        if (table == nullptr || !fromView(name.str()).contains(plainName)) {
            failAtLine(name.source(),
                       Tr::tr("“%1” is no table of an analyser.").arg(fromView(name.str())),
                       Tr::tr("Write [analysers.NAME], with letters, digits and hyphens in the "
                              "name, and “command” below that."));
        }
        for (const auto& [key, value] : *table) {
            if (key.str() != "command" && key.str() != "sarif") {
                failAtLine(key.source(),
                           Tr::tr("there is no key %1.")
                               .arg(placeOfKey("analysers." + fromView(name.str()) + '.'
                                               + fromView(key.str()))),
                           Tr::tr("The keys are: %1.").arg("command, sarif"));
            }
        }
    }
}

void checkKeys(const toml::table& table, const QString& prefix) {
    for (const auto& [key, node] : table) {
        const QString name = prefix + fromView(key.str());
        if (!knownKeys().contains(name) || key.str().find('.') != std::string_view::npos) {
            failOnUnknownKey(key, prefix);
        }
        const bool isSection =
            QStringList{"env", "tests", "java", "python", "analysers"}.contains(name);
        if (isSection && !node.is_table()) {
            failAtLine(key.source(), Tr::tr("“%1” is a table.").arg(name),
                       Tr::tr("Write [%1], and its keys below that.").arg(name));
        }
        if (name == "analysers") {
            checkAnalysers(*node.as_table());
        } else if (isSection && name != "env") {
            checkKeys(*node.as_table(), name + '.');
        }
    }
}

QString textOfNode(const toml::node& node, const QString& key) {
    if (const auto* number = node.as_integer()) {
        return QString::number(number->get());
    }
    if (const auto* flag = node.as_boolean(); flag != nullptr && key.startsWith("env.")) {
        return flag->get() ? "true" : "false";
    }
    if (!node.is_string()) {
        failAtLine(node.source(), Tr::tr("%1 takes text.").arg(placeOfKey(key)),
                   Tr::tr("Put the value in quotes."));
    }
    return fromView(node.as_string()->get());
}

void checkVersion(const toml::table& table) {
    const toml::node* node = table.get("version");
    const QString version = node == nullptr ? QString() : textOfNode(*node, "version");
    if (!version.isEmpty() && version.toInt() != configurationVersion) {
        failAtLine(node->source(), Tr::tr("%1 cannot be “%2”.").arg(placeOfKey("version"), version),
                   Tr::tr("This Invar reads version %1. A later one needs a newer Invar.")
                       .arg(configurationVersion));
    }
}

/// Reads values by their dotted keys, from the last file that has them.
class Document {
public:
    void add(const QString& text, const QString& path) {
        try {
            m_tables.push_back(toml::parse(text.toStdString(), path.toStdString()));
        } catch (const toml::parse_error& error) {
            failAtLine(error.source(), fromView(error.description()) + '.',
                       Tr::tr("The file is TOML: one key = \"value\" on a line."));
        }
        checkVersion(m_tables.back());
        checkKeys(m_tables.back(), {});
    }

    const std::list<toml::table>& tables() const { return m_tables; }

    QString text(const QString& key) const {
        return find(key) == nullptr ? QString() : textOfNode(*find(key), key);
    }

    /// A single value counts as a list of one.
    QStringList list(const QString& key) const {
        const toml::node* node = find(key);
        if (node == nullptr || !node->is_array()) {
            return node == nullptr ? QStringList() : QStringList{text(key)};
        }
        QStringList values;
        for (const toml::node& item : *node->as_array()) {
            values.append(textOfNode(item, key));
        }
        return values;
    }

    QString folder(const QString& key) const { return withinRepository(text(key), key); }

    QStringList folders(const QString& key) const {
        QStringList paths = list(key);
        for (QString& path : paths) {
            path = withinRepository(path, key);
        }
        return paths;
    }

    [[noreturn]] void reject(const QString& key, const QString& value,
                             const QString& remedy) const {
        failAtLine(find(key)->source(), Tr::tr("%1 cannot be “%2”.").arg(placeOfKey(key), value),
                   remedy);
    }

private:
    const toml::node* find(const QString& key) const {
        const toml::node* found = nullptr;
        for (const toml::table& table : m_tables) {
            const toml::node* node = table.at_path(key.toStdString()).node();
            found = node != nullptr ? node : found;
        }
        return found;
    }

    QString withinRepository(const QString& path, const QString& key) const {
        QString clean = QDir::cleanPath(path);
        if (clean.startsWith('/') || clean.section('/', 0, 0) == "..") {
            reject(key, path, Tr::tr("Name a folder within the project, by its relative path."));
        }
        return clean;
    }

    /// A copy of a table would lose its line numbers, so they never move.
    std::list<toml::table> m_tables;
};

JavaConfiguration javaOf(const Document& document) {
    JavaConfiguration java{.jdk = document.text("java.jdk"),
                           .build = document.text("java.build").toLower(),
                           .modules = document.folders("java.modules"),
                           .buildArguments = document.list("java.build_args"),
                           .jvmArguments = document.list("java.jvm_args"),
                           .sources = document.folders("java.sources"),
                           .testSources = document.folders("java.test_sources"),
                           .resources = document.folders("java.resources"),
                           .testResources = document.folders("java.test_resources"),
                           .jars = document.list("java.jars"),
                           .compilerArguments = document.list("java.compiler_args")};
    if (!QStringList{"", "maven", "gradle", "javac"}.contains(java.build)) {
        document.reject("java.build", java.build,
                        Tr::tr("It is one of: %1.").arg("maven, gradle, javac"));
    }
    if (java.build == "javac" && java.sources.isEmpty()) {
        document.reject("java.build", java.build,
                        Tr::tr("For that, also name the folders of the code as “sources”."));
    }
    return java;
}

PythonConfiguration pythonOf(const Document& document) {
    PythonConfiguration python{.interpreter = document.text("python.interpreter"),
                               .project = document.folder("python.project"),
                               .runner = document.text("python.runner").toLower(),
                               .pytestArguments = document.list("python.pytest_args"),
                               .sources = document.folders("python.sources")};
    if (!QStringList{"", "pytest", "unittest"}.contains(python.runner)) {
        document.reject("python.runner", python.runner,
                        Tr::tr("It is one of: %1.").arg("pytest, unittest"));
    }
    return python;
}

/// One from each file that has it.
QList<const toml::table*> tablesNamed(std::string_view name, const Document& document) {
    QList<const toml::table*> tables;
    for (const toml::table& file : document.tables()) {
        if (const toml::table* table = file[name].as_table()) {
            tables.append(table);
        }
    }
    return tables;
}

QMap<QString, QString> environmentOf(const Document& document) {
    QMap<QString, QString> variables;
    for (const toml::table* table : tablesNamed("env", document)) {
        for (const auto& [key, node] : *table) {
            const QString name = fromView(key.str());
            variables.insert(name, textOfNode(node, "env." + name));
        }
    }
    return variables;
}

QMap<QString, AnalyserCommand> analysersOf(const Document& document) {
    QMap<QString, AnalyserCommand> analysers;
    for (const toml::table* table : tablesNamed("analysers", document)) {
        for (const auto& [name, node] : *table) {
            const QString key = "analysers." + fromView(name.str());
            const AnalyserCommand analyser{document.text(key + ".command"),
                                           document.folder(key + ".sarif")};
            if (analyser.command.trimmed().isEmpty()) {
                failAtLine(name.source(), Tr::tr("[%1] has no “command”.").arg(key),
                           Tr::tr("Name one that prints SARIF, or that writes the file which "
                                  "“sarif” names."));
            }
            analysers.insert(fromView(name.str()), analyser);
        }
    }
    return analysers;
}

} // namespace

Configuration Configuration::parse(const QByteArray& content, const QByteArray& personal,
                                   const QString& personalPath) {
    Document document;
    document.add(decodeText(content), configurationFile);
    document.add(decodeText(personal), personalPath);
    const QString encoding = document.text("encoding");
    if (!encoding.isEmpty() && !isKnownEncoding(encoding)) {
        document.reject("encoding", encoding, Tr::tr("Name an encoding, such as ISO-8859-1."));
    }
    return {.text = decodeText(content) + (personal.isEmpty() ? "" : '\f' + decodeText(personal)),
            .project = document.folder("project"),
            .setUp = document.text("setup"),
            .encoding = encoding,
            .environment = environmentOf(document),
            .includedTests = document.list("tests.include"),
            .excludedTests = document.list("tests.exclude"),
            .java = javaOf(document),
            .python = pythonOf(document),
            .analysers = analysersOf(document)};
}

} // namespace invar::languages
