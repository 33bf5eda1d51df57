#include "core/languages/java/jdk_choice.h"

#include "core/languages/java/toolchain.h"
#include "core/model/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace invar::java {
namespace {

/// Class file version 52 is Java 8.
constexpr int classVersionOffset = 44;
constexpr int lastJdkBeforeModules = 8;

std::optional<Jdk> installedAs(int feature) {
    if (Jdk usual = defaultJdk(); usual.feature() == feature) {
        return usual;
    }
    const QList<Jdk> jdks = installedJdks();
    const auto found = std::ranges::find(jdks, feature, &Jdk::feature);
    return found == jdks.end() ? std::nullopt : std::optional(*found);
}

Jdk configuredJdk(const QString& name) {
    const bool isFolder = name.contains('/');
    const std::optional<Jdk> jdk =
        isFolder ? Jdk::at(withHomeFolder(name)) : installedAs(featureOf(name));
    if (!jdk || jdk->home.isEmpty()) {
        failToolchain(
            Tr::tr(".invar.toml asks for the JDK “%1”, which is not installed.").arg(name),
            Tr::tr("Install it, or name its folder or one of these versions: %1.")
                .arg(listVersions(installedJdks())));
    }
    return *jdk;
}

/// By jenv, SDKMAN, asdf or mise. Zero if there is none.
int pinnedVersion(const languages::Tree& tree, const QString& folder) {
    static const QRegularExpression javaLine(R"(^\s*java[\s=]+(\S+))",
                                             QRegularExpression::MultilineOption);
    const QString managed =
        tree.read(folder + ".sdkmanrc") + '\n' + tree.read(folder + ".tool-versions");
    return featureOf(tree.read(folder + ".java-version") + ' '
                     + javaLine.match(managed).captured(1));
}

/// Such code often reflects on the JDK's own classes, which modules forbid.
bool predatesJava8(const QString& pom) {
    static const QRegularExpression oldLevel(R"(<(maven\.compiler?\.)?source>\s*(1\.)?[1-7]\s*<)");
    return pom.contains(oldLevel);
}

/// Zero if the log names none.
int leastVersionIn(const QString& log) {
    static const QRegularExpression release(
        R"((?:invalid (?:target|source) release:|release version|requires (?:at least )?(?:JVM|Java)(?: runtime)?(?: version)?|Dependency resolution is looking for[^\n]*only compatible with JVM runtime version) (?:1\.)?(\d+))");
    static const QRegularExpression classFile(
        R"((?:class file version|has wrong version) (\d+)\.0)");
    constexpr int firstWithReleaseFlag = 9;
    if (const auto match = classFile.match(log); match.hasMatch()) {
        return match.captured(1).toInt() - classVersionOffset;
    }
    return log.contains("invalid flag: --release") ? firstWithReleaseFlag
                                                   : release.match(log).captured(1).toInt();
}

bool asksForOlderJdk(const QString& log) {
    static const QRegularExpression symptom(
        R"(package (javax\.(xml\.(bind|ws|soap)|annotation|activation|jws)|(com\.)?sun\.)\S* (does not exist|is not visible))"
        "|IllegalAccessError|InaccessibleObjectException|NoSuchFieldError|"
        "ExceptionInInitializerError"
        "|Unsupported class file major version|option \\d+ is no longer "
        "supported|tools\\.jar|com\\.sun:tools"
        "|Could not determine java version|Could not initialize class org\\.codehaus\\.groovy");
    return log.contains(symptom);
}

} // namespace

Jdk chooseJdk(const languages::Tree& tree, const QString& project) {
    if (!tree.configuration.java.jdk.isEmpty()) {
        return configuredJdk(tree.configuration.java.jdk);
    }
    const QString folder = project.isEmpty() ? project : project + '/';
    const int byAge = predatesJava8(tree.read(folder + "pom.xml")) ? lastJdkBeforeModules : 0;
    for (const int wanted : {pinnedVersion(tree, folder), pinnedVersion(tree, {}), byAge}) {
        if (const std::optional<Jdk> jdk = wanted == 0 ? std::nullopt : installedAs(wanted)) {
            return *jdk;
        }
    }
    return defaultJdk();
}

std::optional<Jdk> otherJdk(const QString& log, const QStringList& triedHomes) {
    const int used = Jdk::at(triedHomes.last()).feature();
    const int least = leastVersionIn(log);
    QList<Jdk> jdks = installedJdks();
    jdks.removeIf([&](const Jdk& jdk) {
        const bool mayHelp =
            least > used ? jdk.feature() >= least : asksForOlderJdk(log) && jdk.feature() < used;
        return !mayHelp || triedHomes.contains(jdk.home);
    });
    if (jdks.isEmpty()) {
        return std::nullopt;
    }
    return least > used ? jdks.first() : jdks.last();
}

Problem withAdviceOnJdk(Problem problem, const Jdk& used) {
    if (const int least = leastVersionIn(problem.log); least > used.feature()) {
        problem.cause = Tr::tr("It needs JDK %1 or later, and was built with %2.")
                            .arg(least)
                            .arg(used.feature());
    } else if (asksForOlderJdk(problem.log)) {
        problem.cause += ' ' + Tr::tr("It seems to need a JDK older than %1.").arg(used.feature());
    } else {
        return problem;
    }
    problem.remedy = Tr::tr("Install such a JDK. If Invar does not find it, name its folder as "
                            "“jdk” under [java] in .invar.toml.");
    return problem;
}

} // namespace invar::java
