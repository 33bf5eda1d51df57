#include "core/review/language_choice.h"

#include "core/model/tr.h"

namespace invar::review {
namespace {

bool isTouched(const languages::Language& language, const QList<SourceFile>& changed,
               bool isProject) {
    return std::ranges::any_of(changed, [&](const SourceFile& file) {
        const QString& path = file.latestPath();
        const bool isResource = languages::programmingLanguageOf(path).isEmpty()
                                && !language.placesOfTestResource(path).isEmpty();
        return language.isSource(path) || (isProject && (language.isBuildFile(path) || isResource));
    });
}

} // namespace

Languages languagesIn(const languages::Tree& tree) {
    Languages present = languages::allLanguages();
    present.removeIf([&](const languages::Language* language) {
        return std::ranges::none_of(tree.files,
                                    [&](const QString& file) { return language->isSource(file); });
    });
    Languages projects = present;
    projects.removeIf(
        [&](const languages::Language* language) { return !language->isProject(tree); });
    return projects.isEmpty() ? present : projects;
}

LanguageChoice chooseLanguages(const languages::Tree& tree, const QList<SourceFile>& changed) {
    LanguageChoice choice;
    for (const languages::Language* language : languagesIn(tree)) {
        const bool isProject = language->isProject(tree);
        if (isTouched(*language, changed, isProject)) {
            choice.chosen.append(language);
        } else if (isProject) {
            choice.idle.append(language);
        }
    }
    // Any of them may read whatever else changed.
    return choice.chosen.isEmpty() ? LanguageChoice{choice.idle} : choice;
}

QStringList limitsOfLanguages(const LanguageChoice& choice) {
    if (choice.chosen.isEmpty()) {
        return {Tr::tr("The repository has no code in a language that Invar traces (Java, Python), "
                       "or only scripts that the commit leaves alone, so there is only the source "
                       "diff.")};
    }
    QStringList limits;
    for (const languages::Language* language : choice.idle) {
        limits.append(
            Tr::tr("The tests in %1 were not run, since the commit changes none of that code.")
                .arg(language->name()));
    }
    return limits;
}

} // namespace invar::review
