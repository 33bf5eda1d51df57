// Trains the model of thread safety on classes of a JDK, and prints how well it does on classes
// that were left out.

#include "core/checks/threads/field_graphs.h"
#include "core/generate/random.h"
#include "core/languages/java/tools.h"
#include "core/run/files.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTextStream>

using namespace invar;
using checks::threads::Sharing;

namespace {

constexpr double cost = 10;
constexpr int foldCount = 10;
constexpr int repeats = 10;

struct Labelled {
    QString name;
    learn::Svm::Example byGraphs;
    learn::Svm::Example byModifiers;
};

using View = learn::Svm::Example Labelled::*;
/// For each class, its fold.
using Folds = QList<int>;

/// The share of the fields, and of the methods, that has each modifier.
learn::Vector modifiersOf(const Sharing& sharing) {
    using java::Access;
    learn::Vector shares;
    const auto count = [&](const auto& members, const QString& kind) {
        for (const java::Declaration* member : members) {
            for (const Access flag :
                 {Access::Public, Access::Private, Access::Protected, Access::Static, Access::Final,
                  Access::Synchronized, Access::Volatile}) {
                shares[kind + QString::number(static_cast<int>(flag))] +=
                    member->is(flag) ? 1.0 / members.size() : 0;
            }
        }
    };
    count(sharing.fields, "field");
    count(sharing.routines, "method");
    return shares;
}

QList<Labelled> readClasses(const QString& jdk, const QString& list, bool areSafe) {
    const QStringList names = QString::fromUtf8(run::readFile(list)).simplified().split(' ');
    const QTemporaryDir scratch;
    const languages::Workspace noProject{.folder = scratch.path(), .toolchain = jdk};
    run::writeJson(java::modulesFile(noProject), {{"modules", QJsonArray()}});
    run::Job job;
    const java::Bytecode bytecode =
        java::readBytecode(noProject, names, job, java::Ancestors::With);
    QList<Labelled> classes;
    for (const QString& name : names) {
        if (bytecode.findClass(name) == nullptr) {
            throw Failure({.cause = "The JDK has no class " + name + '.'});
        }
        const Sharing sharing = Sharing::of(*bytecode.findClass(name), bytecode);
        classes.append({name,
                        {checks::threads::featuresOf(sharing), areSafe},
                        {modifiersOf(sharing), areSafe}});
    }
    return classes;
}

learn::Svm trainWithout(const QList<Labelled>& classes, View view, const Folds& folds, int fold) {
    QList<learn::Svm::Example> examples;
    for (qsizetype index = 0; index < classes.size(); ++index) {
        if (folds.value(index) != fold) {
            examples.append(classes[index].*view);
        }
    }
    return learn::Svm::train(examples, cost);
}

QStringList misjudged(const QList<Labelled>& classes, View view, const Folds& folds) {
    QStringList names;
    for (int fold = 0; fold < foldCount; ++fold) {
        const learn::Svm model = trainWithout(classes, view, folds, fold);
        for (qsizetype index = 0; index < classes.size(); ++index) {
            const learn::Svm::Example& example = classes[index].*view;
            if (folds[index] == fold && (model.score(example.features) > 0) != example.answer) {
                names.append(classes[index].name);
            }
        }
    }
    return names;
}

Folds randomFolds(qsizetype count, quint64 seed) {
    generate::Random random(seed);
    Folds folds;
    for (int index = 0; index < count; ++index) {
        folds.insert(random.below(index + 1), index % foldCount);
    }
    return folds;
}

/// The largest package first, each into the fold that is smallest so far.
Folds foldsByPackage(const QList<Labelled>& classes) {
    QMap<QString, QList<qsizetype>> byName;
    for (qsizetype index = 0; index < classes.size(); ++index) {
        byName[classes[index].name.section('.', 0, -2)].append(index);
    }
    QList<QList<qsizetype>> packages = byName.values();
    std::ranges::stable_sort(packages, std::greater(), &QList<qsizetype>::size);
    QList<int> sizes(foldCount);
    Folds folds(classes.size());
    for (const QList<qsizetype>& members : std::as_const(packages)) {
        const auto smallest = std::ranges::min_element(sizes);
        for (const qsizetype index : members) {
            folds[index] = static_cast<int>(smallest - sizes.begin());
            ++*smallest;
        }
    }
    return folds;
}

void evaluate(const QList<Labelled>& classes, View view, const QString& title) {
    const auto shareRight = [&](double wrong) {
        return QString::number(100 - 100 * wrong / classes.size(), 'f', 1) + '%';
    };
    QList<double> errors;
    for (int seed = 1; seed <= repeats; ++seed) {
        errors.append(misjudged(classes, view, randomFolds(classes.size(), seed)).size());
    }
    const QStringList byPackage = misjudged(classes, view, foldsByPackage(classes));
    QTextStream(stdout) << title << ": "
                        << shareRight(std::reduce(errors.begin(), errors.end()) / repeats)
                        << " in random folds (" << shareRight(std::ranges::max(errors)) << " to "
                        << shareRight(std::ranges::min(errors)) << "), "
                        << shareRight(byPackage.size()) << " by package\n";
    QTextStream(stderr) << "  misjudged by package: " << byPackage.join(' ') << '\n';
}

} // namespace

int main(int count, char** words) {
    const QCoreApplication application(count, words);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() != 4) {
        QTextStream(stderr)
            << "Usage: train_thread_safety MODEL_FILE JDK_HOME SAFE_CLASSES UNSAFE_CLASSES\n";
        return 2;
    }
    try {
        const QList<Labelled> classes = readClasses(arguments[1], arguments[2], true)
                                        + readClasses(arguments[1], arguments[3], false);
        evaluate(classes, &Labelled::byGraphs, "graphs");
        evaluate(classes, &Labelled::byModifiers, "modifiers");
        run::writeFile(arguments[0],
                       trainWithout(classes, &Labelled::byGraphs, {}, foldCount).toText());
    } catch (const Failure& failure) {
        QTextStream(stderr) << failure.problem().cause << '\n' << failure.problem().log << '\n';
        return 1;
    }
    return 0;
}
