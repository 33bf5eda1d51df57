#include "tests/training/library_pairs.h"

#include "core/generate/random.h"
#include "core/generate/sightings.h"
#include "core/languages/java/java_language.h"
#include "core/languages/java/jdk.h"
#include "core/languages/java/tools.h"
#include "core/model/json.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QDir>

namespace invar::training {
namespace {

namespace documentation = checks::documentation;

constexpr qsizetype classesOfALibrary = 40;
constexpr qsizetype methodsOfAClass = 25;
constexpr std::chrono::milliseconds timeForAClass{600};

constexpr QLatin1String libraryPom(R"(<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>invar</groupId><artifactId>training</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>%1</groupId><artifactId>%2</artifactId><version>%3</version>
  </dependency></dependencies>
</project>
)");

void runMaven(const QString& goal, const QStringList& properties, const QString& folder,
              run::Job& job) {
    const QStringList arguments{"--batch-mode", "--quiet",
                                "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:" + goal};
    if (const run::Exit exit = run::execute({"mvn", arguments + properties, folder}, job);
        !exit.succeeded()) {
        throw Failure({.cause = "Maven failed in " + folder + '.', .log = exit.output});
    }
}

/// As if it had been built from its source.
void unpack(const QString& artifact, const languages::Workspace& workspace, run::Job& job) {
    const QStringList parts = artifact.split(':');
    const QString root = workspace.clone();
    run::writeFile(root + "/pom.xml",
                   libraryPom.arg(parts.value(0), parts.value(1), parts.value(2)).toUtf8());
    runMaven("unpack", {"-Dartifact=" + artifact, "-DoutputDirectory=classes"}, root, job);
    runMaven("unpack", {"-Dartifact=" + artifact + ":jar:sources", "-DoutputDirectory=sources"},
             root, job);
    runMaven("copy-dependencies", {"-DoutputDirectory=jars"}, root, job);
    QJsonArray jars;
    for (const QFileInfo& jar : QDir(root + "/jars").entryInfoList({"*.jar"})) {
        jars.append(jar.filePath());
    }
    const QJsonObject module{{"folder", root},
                             {"classes", root + "/classes"},
                             {"test_classes", root + "/no-tests"},
                             {"sources", QJsonArray{root + "/sources"}},
                             {"libraries", jars}};
    run::writeJson(java::modulesFile(workspace), {{"modules", QJsonArray{module}}});
    java::outlineModules(workspace, job);
}

template <typename Item>
QList<Item> someOf(QList<Item> items, qsizetype count, generate::Random& random) {
    while (items.size() > count) {
        items.removeAt(random.below(items.size()));
    }
    return items;
}

QList<generate::Subject> subjectsOf(const generate::Setting& setting) {
    QMap<QString, QList<compare::MethodId>> byClass;
    const auto isCandidate = [&](const compare::MethodPair& pair) {
        const compare::MethodOutline& method = pair.latest();
        return method.isPublic && !method.signature.parameters.isEmpty()
               && !method.id.contains(".internal.")
               && documentation::Promise::of(method, setting.methods.outline(Side::New));
    };
    for (const compare::MethodId id : setting.methods.methodsWhere(isCandidate)) {
        byClass[setting.methods[id].latest().unit].append(id);
    }
    QList<QList<compare::MethodId>> classes = byClass.values();
    classes.removeIf([](const QList<compare::MethodId>& methods) { return methods.size() < 3; });
    generate::Random random(1);
    QList<generate::Subject> subjects;
    for (const QList<compare::MethodId>& all : someOf(classes, classesOfALibrary, random)) {
        const QList<compare::MethodId> methods = someOf(all, methodsOfAClass, random);
        subjects.append(generate::subjectOnNewSide(setting, {methods.begin(), methods.end()}));
    }
    return subjects;
}

QJsonArray sightAll(const generate::Setting& setting, run::Job& job) {
    const auto isPlain = [](const generate::Sighting& sighting) {
        return sighting.oddities.size() <= (sighting.exception.isEmpty() ? 1 : 2);
    };
    QJsonArray all;
    for (const generate::Subject& subject : subjectsOf(setting)) {
        try {
            for (const generate::Sighting& sighting :
                 generate::sightEndings(setting, subject, {}, isPlain, job)) {
                QJsonObject oddities;
                for (const auto& [name, oddity] : sighting.oddities.asKeyValueRange()) {
                    oddities[name] = nameOf(oddity);
                }
                all.append(QJsonObject{{"method", setting.methods[sighting.method].latest().id},
                                       {"exception", sighting.exception},
                                       {"oddities", oddities},
                                       {"call", sighting.calls.join("; ")}});
            }
        } catch (const Failure&) {
            // A class that cannot be called gives no pairs.
            continue;
        }
    }
    return all;
}

Pair pairFromJson(const languages::Outline& outline, const QJsonObject& json) {
    const auto method = std::ranges::find(outline.methods, json["method"].toString(),
                                          &languages::MethodOutline::id);
    const std::optional<documentation::Promise> promise =
        documentation::Promise::of(*method, outline);
    if (!promise) {
        return {};
    }
    Pair pair{method->id,
              json["call"].toString(),
              *promise,
              {documentation::lineageOf(json["exception"].toString(), outline)}};
    for (const QString& name : json["oddities"].toObject().keys()) {
        pair.behaviour.oddities.insert(
            name, enumNamed<languages::Oddity>(json["oddities"][name].toString()));
    }
    return pair;
}

} // namespace

QList<Pair> pairsOfLibrary(const QString& artifact, const QString& folder) {
    if (const QString reason = run::sandbox::whyUnavailable(); !reason.isEmpty()) {
        throw Failure({.cause = "Generated calls need the sandbox: " + reason});
    }
    const languages::Workspace workspace{
        .folder = QDir(folder).absoluteFilePath(artifact.section(':', 1, 1)),
        .toolchain = java::defaultJdk().home};
    const QString seen = workspace.folder + "/sightings.json";
    run::Job job;
    if (!QFile::exists(seen)) {
        unpack(artifact, workspace, job);
    }
    const auto outline =
        languages::Outline::fromJson(run::readJson(workspace.outlineFile()).object());
    if (!QFile::exists(seen)) {
        const java::JavaLanguage language;
        const compare::Correspondence methods(
            Sided<languages::Outline>{{languages::Outline(), outline}});
        const QList<SourceFile> noChanges;
        const generate::Setting setting{
            language, {{workspace, workspace}}, methods, noChanges, timeForAClass, 1};
        run::writeJson(seen, {{"sightings", sightAll(setting, job)}});
    }
    QList<Pair> pairs = json::fromArray(run::readJson(seen)["sightings"],
                                        std::bind_front(pairFromJson, std::cref(outline)));
    pairs.removeIf([](const Pair& pair) { return pair.method.isEmpty(); });
    return pairs;
}

} // namespace invar::training
