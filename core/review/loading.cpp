#include "core/review/loading.h"

#include "core/model/tr.h"
#include "core/review/limits.h"
#include "core/run/files.h"
#include "core/run/parallel.h"

namespace invar::review {
namespace {

bool failsToParse(const languages::Outline& outline, const QString& path) {
    return std::ranges::any_of(outline.unparsed, [&](const languages::UnparsedFile& file) {
        return file.location.file == path;
    });
}

/// The calls that are left point to the methods' new places.
void removeMethods(languages::Outline& outline, const QSet<QString>& files) {
    const auto isGone = [&](const languages::MethodOutline& method) {
        return files.contains(method.location.file);
    };
    std::vector<int> places;
    places.reserve(outline.methods.size());
    int kept = 0;
    for (const languages::MethodOutline& method : outline.methods) {
        places.push_back(isGone(method) ? -1 : kept++);
    }
    std::erase_if(outline.methods, isGone);
    for (languages::MethodOutline& method : outline.methods) {
        for (languages::CallSite& site : method.calls) {
            std::ranges::transform(site.targets, site.targets.begin(),
                                   [&](int target) { return places.at(target); });
            site.targets.removeAll(-1);
        }
    }
}

Problem onSource(Problem problem, Side side) {
    const QString sentence =
        side == Side::Old ? Tr::tr("On the old side, %1") : Tr::tr("On the new side, %1");
    problem.cause = sentence.arg(problem.cause);
    return problem;
}

/// A file among the tests may be broken on purpose. If it is not, it fails to load.
void reportUnparsed(const compare::Correspondence& methods, Side side, Report& report) {
    for (const languages::UnparsedFile& file : methods.outline(side).unparsed) {
        const QString& path = file.location.file;
        const QString cause = Tr::tr("%1 cannot be parsed at line %2: %3.")
                                  .arg(path, QString::number(file.location.line), file.cause);
        const SourceFile* shown = report.findFile(side, path);
        if (!file.isTest && shown != nullptr && shown->isChanged) {
            report.problems.append(onSource(
                {"build", cause, Tr::tr("Its functions were left out of the review.")}, side));
        } else if (!file.isTest && failsToParse(methods.outline(opposite(side)), path)) {
            report.limits.append(cause);
        }
    }
}

void reportUnloaded(const Sided<trace::Recording>& suites, Side side, Report& report) {
    const QMap<QString, Problem>& broken = suites[side].brokenUnits;
    const QMap<QString, Problem>& elsewhere = suites[opposite(side)].brokenUnits;
    QMap<QString, QStringList> byCause;
    for (const auto& [unit, problem] : broken.asKeyValueRange()) {
        byCause[problem.cause].append(unit);
    }
    for (const QStringList& units : std::as_const(byCause)) {
        Problem problem = broken[units.first()];
        problem.cause = Tr::tr("%1 could not be loaded: %2").arg(listSome(units), problem.cause);
        const bool isShared = std::ranges::all_of(
            units, [&](const QString& unit) { return elsewhere.contains(unit); });
        if (!isShared) {
            report.problems.append(onSource(problem, side));
        } else if (side == Side::New && suites[side].tests.empty()) {
            report.problems.append(problem);
        } else if (side == Side::New) {
            report.limits.append(problem.cause + ". " + problem.remedy);
        }
    }
}

} // namespace

Sided<languages::Outline> readOutlines(const Sided<Build>& builds) {
    Sided<languages::Outline> outlines;
    run::forBothSides([&](Side side) {
        if (builds[side].exists()) {
            outlines[side] = languages::Outline::fromJson(
                run::readJson(builds[side].workspace.outlineFile()).object());
        }
    });
    for (const Side side : allSides) {
        QSet<QString> files;
        for (const languages::UnparsedFile& file :
             std::as_const(outlines[opposite(side)].unparsed)) {
            files.insert(file.location.file);
        }
        if (!files.isEmpty()) {
            removeMethods(outlines[side], files);
        }
    }
    return outlines;
}

void reportBrokenFiles(const compare::Correspondence& methods,
                       const Sided<trace::Recording>& suites, Report& report) {
    for (const Side side : allSides) {
        reportUnparsed(methods, side, report);
        reportUnloaded(suites, side, report);
    }
    report.limits.removeDuplicates();
}

} // namespace invar::review
