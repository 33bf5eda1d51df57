#include "core/languages/python/manifest.h"

#include "core/languages/python/packages.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <toml++/toml.h>

namespace invar::python {
namespace {

using TomlView = toml::node_view<const toml::node>;

const QStringList& tomlLockFiles() {
    static const QStringList names{"uv.lock", "poetry.lock", "pdm.lock", "pylock.toml"};
    return names;
}

/// Of the extras and groups, those for tests, or else those for development.
QStringList groupsForTests(const QStringList& names) {
    const QStringList ofTests = names.filter(QRegularExpression("^test(s|ing)?$"));
    return ofTests.isEmpty() ? names.filter(QRegularExpression("^dev(elop(ment)?)?$")) : ofTests;
}

toml::table parseToml(const QString& text) {
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error&) {
        return {};
    }
}

QString textAt(TomlView node) {
    return QString::fromStdString(node.value_or(std::string()));
}

QStringList keysAt(TomlView node) {
    QStringList keys;
    for (const auto& [key, value] : node.is_table() ? *node.as_table() : toml::table()) {
        keys.append(QString::fromStdString(std::string(key.str())));
    }
    return keys;
}

QList<TomlView> itemsAt(TomlView node) {
    QList<TomlView> items;
    for (std::size_t index = 0; node.is_array() && index < node.as_array()->size(); ++index) {
        items.append(node[index]);
    }
    return items;
}

/// Poetry's `^1.2` is written as pip's `>=1.2`, and its lock file has the rest.
QString poetryRequirement(const QString& name, TomlView entry) {
    static const QRegularExpression range(R"(^(\^|~(?!=)))");
    QString versions = textAt(entry.is_table() ? entry["version"] : entry).replace(range, ">=");
    if (versions == "*" || versions.contains('|')) {
        return name;
    }
    return name + (!versions.isEmpty() && versions.front().isDigit() ? "==" : "") + versions;
}

class ManifestReader {
public:
    ManifestReader(const languages::Tree& tree, const QString& project)
        : m_tree(tree), m_prefix(project.isEmpty() ? QString() : project + '/') {}

    Manifest readAll() {
        const toml::table pyproject = parseToml(read("pyproject.toml"));
        readPyproject(TomlView(pyproject));
        readPoetry(pyproject["tool"]["poetry"]);
        readSetup(read("setup.py"), read("setup.cfg"));
        readRequirementFiles();
        readLocks();
        m_manifest.requirements.removeIf(
            [&](const Requirement& own) { return own.name == normalName(m_manifest.name); });
        return m_manifest;
    }

private:
    QString read(const QString& name) const {
        return m_tree.read(QDir::cleanPath(m_prefix + name));
    }

    void add(const QString& text) {
        static const QRegularExpression name(R"(^[A-Za-z0-9][\w.-]*(?=\s*([\[(<>=!~;@]|$)))");
        const QRegularExpressionMatch match = name.match(text.trimmed());
        if (match.hasMatch()) {
            m_manifest.requirements.append({normalName(match.captured()), text.simplified()});
        }
    }

    void addGroup(TomlView groups, const QString& name) {
        if (m_seen.contains(name)) {
            return;
        }
        m_seen.insert(name);
        for (const TomlView item : itemsAt(groups[name.toStdString()])) {
            add(textAt(item));
            if (item.is_table()) {
                addGroup(groups, textAt(item["include-group"]));
            }
        }
    }

    void readPyproject(TomlView top) {
        m_manifest.name = textAt(top["project"]["name"]);
        m_manifest.version = textAt(top["project"]["version"]);
        for (const char* key : {"hatch.build.hooks.vcs.version-file", "setuptools_scm.version_file",
                                "setuptools_scm.write_to"}) {
            if (const QString file = textAt(top["tool"].at_path(key)); !file.isEmpty()) {
                m_manifest.versionFile = file;
            }
        }
        addGroup(top["project"], "dependencies");
        for (const TomlView groups :
             {top["project"]["optional-dependencies"], top["dependency-groups"]}) {
            m_seen.clear();
            for (const QString& name : groupsForTests(keysAt(groups))) {
                addGroup(groups, name);
            }
        }
    }

    void readPoetry(TomlView poetry) {
        m_manifest.name = m_manifest.name.isEmpty() ? textAt(poetry["name"]) : m_manifest.name;
        QList<TomlView> tables{poetry["dependencies"], poetry["dev-dependencies"]};
        for (const QString& name : groupsForTests(keysAt(poetry["group"]))) {
            tables.append(poetry["group"][name.toStdString()]["dependencies"]);
        }
        for (const TomlView table : std::as_const(tables)) {
            for (const QString& name : keysAt(table)) {
                const TomlView entry = table[name.toStdString()];
                if (name != "python" && !entry["optional"].value_or(false)) {
                    add(poetryRequirement(name, entry));
                }
            }
        }
    }

    /// Only what is written out.
    void readSetup(const QString& script, const QString& settings) {
        static const QRegularExpression name(R"(\bname\s*=\s*["']?([\w.-]+)["']?\s*[,\n])");
        static const QRegularExpression list(
            R"(\b(?:install_requires|tests_require)\s*=\s*\[((?:"[^"]*"|'[^']*'|[^\]])*))");
        static const QRegularExpression quoted(R"#("([^"]*)"|'([^']*)')#");
        static const QRegularExpression block(R"((?m)^install_requires\s*=(.*(?:\n[ \t]+.*)*))");
        if (m_manifest.name.isEmpty()) {
            m_manifest.name = name.match(settings + script.section("setup(", -1)).captured(1);
        }
        for (const QRegularExpressionMatch& items : list.globalMatch(script)) {
            for (const QRegularExpressionMatch& item : quoted.globalMatch(items.captured(1))) {
                add(item.captured(1) + item.captured(2));
            }
        }
        readLines(block.match(settings).captured(1), {});
    }

    void readRequirementFiles() {
        static const QRegularExpression forTests(
            R"(^((tests?/)?((test|dev)\w*[-_])?requirements([-_/](test|dev|base|main)\w*)?)\.txt$)");
        for (const QString& path : m_tree.files) {
            const QString name = path.mid(m_prefix.size());
            if (path.startsWith(m_prefix) && name.contains(forTests)) {
                readRequirementFile(name);
            }
        }
    }

    void readRequirementFile(const QString& name) {
        if (!m_seen.contains(name)) {
            m_seen.insert(name);
            readLines(read(name), QFileInfo(name).path());
        }
    }

    void readLines(QString text, const QString& folder) {
        static const QRegularExpression include(R"(^(?:-r|--requirement)[\s=]*(\S+))");
        static const QRegularExpression ending(R"((^|\s)(#|--hash|--config-settings).*)");
        text.replace("\r\n", "\n").replace('\r', '\n');
        for (QString line : text.remove("\\\n").split('\n')) {
            line = line.remove(ending).trimmed();
            if (const QRegularExpressionMatch other = include.match(line); other.hasMatch()) {
                readRequirementFile(QDir::cleanPath(folder + '/' + other.captured(1)));
            } else {
                add(line);
            }
        }
    }

    void readLocks() {
        for (const QString& name : tomlLockFiles()) {
            const toml::table lock = parseToml(read(name));
            for (const TomlView package : itemsAt(lock["package"]) + itemsAt(lock["packages"])) {
                addLocked(textAt(package["name"]), textAt(package["version"]));
            }
        }
        const QJsonDocument pipfile = QJsonDocument::fromJson(read("Pipfile.lock").toUtf8());
        for (const char* section : {"default", "develop"}) {
            for (const QString& name : pipfile[section].toObject().keys()) {
                add(name);
                addLocked(name, pipfile[section][name]["version"].toString().remove("=="));
            }
        }
    }

    void addLocked(const QString& name, const QString& version) {
        if (!version.isEmpty() && normalName(name) != normalName(m_manifest.name)) {
            m_manifest.locked[normalName(name)].append(version);
            m_manifest.locked[normalName(name)].removeDuplicates();
        }
    }

    const languages::Tree& m_tree;
    QString m_prefix;
    Manifest m_manifest;
    /// Groups and files may include each other.
    QSet<QString> m_seen;
};

} // namespace

QString Requirement::versions() const {
    static const QRegularExpression start(R"(^[\w.-]+\s*(\[.*?\])?\s*(==(?![^,]*,))?)");
    return text.section(';', 0, 0).remove(start).remove(' ');
}

Manifest Manifest::of(const languages::Tree& tree, const QString& project) {
    return ManifestReader(tree, project).readAll();
}

bool Manifest::isRead(const QString& path) {
    static const QRegularExpression known(
        R"((^|/)(pyproject\.toml|setup\.(py|cfg)|Pipfile\.lock|[\w-]*requirements[\w/-]*\.txt)$)");
    return path.contains(known) || tomlLockFiles().contains(path.section('/', -1));
}

} // namespace invar::python
