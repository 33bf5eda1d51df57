// Trains the classifier of documented exceptions on Maven libraries, and prints how well it does on
// each when that is left out, with the reports that it ranks highest.

#include "core/checks/documentation/cues.h"
#include "core/learn/classifier.h"
#include "core/run/files.h"
#include "core/run/parallel.h"
#include "tests/training/wrong_pairs.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace invar;
namespace documentation = checks::documentation;

namespace {

constexpr double cost = 0.5;
constexpr int listedReports = 50;
/// Or one habit of one library would fill the list.
constexpr int mostReportsOfALibrary = 5;

struct Library {
    QString artifact;
    QList<training::LabelledPair> pairs;
    QList<learn::Sample> samples;
};

struct Tally {
    int pairs = 0;
    int byModel = 0;
    int byRule = 0;
};

struct Evaluation {
    QMap<QString, Tally> tallies;
    /// The real pairs that the rule reports, each with the model's doubt and its library.
    std::multimap<double, std::pair<QString, training::Pair>, std::greater<>> reports;
};

Library load(const QString& artifact, const QString& folder) {
    Library library{artifact, training::withWrongPairs(training::pairsOfLibrary(artifact, folder))};
    for (const training::LabelledPair& pair : std::as_const(library.pairs)) {
        QStringList cues = documentation::cuesOf(pair.behaviour, pair.promise);
        cues.removeDuplicates();
        library.samples.append(
            {cues, pair.mutation.isEmpty() ? documentation::agrees : documentation::contradicts});
    }
    return library;
}

/// A cue that few libraries have is the habit of one author.
learn::Classifier trainWithout(const std::vector<Library>& libraries, const Library* leftOut) {
    constexpr int leastLibraries = 3;
    QHash<QString, QSet<const Library*>> users;
    QList<learn::Sample> samples;
    for (const Library& library : libraries) {
        for (const learn::Sample& sample :
             &library == leftOut ? QList<learn::Sample>() : library.samples) {
            samples.append(sample);
            for (const QString& cue : sample.features) {
                users[cue].insert(&library);
            }
        }
    }
    for (learn::Sample& sample : samples) {
        sample.features.removeIf(
            [&](const QString& cue) { return users[cue].size() < leastLibraries; });
    }
    return learn::Classifier::train(samples, cost);
}

void evaluate(const Library& library, const learn::Classifier& model, Evaluation& evaluation) {
    for (qsizetype index = 0; index < library.pairs.size(); ++index) {
        const training::LabelledPair& pair = library.pairs[index];
        const double doubt =
            model.probabilities(library.samples[index].features)[documentation::contradicts];
        const bool isWrong = !pair.mutation.isEmpty();
        const bool isReported =
            documentation::ruleBrokenBy(pair.behaviour, pair.promise).has_value();
        const QStringList groups{
            library.artifact, "= all", isWrong ? "= " + pair.mutation : "= real",
            isReported ? "= reported by the rule" : "= not reported by the rule"};
        for (const QString& group : groups) {
            Tally& tally = evaluation.tallies[group];
            ++tally.pairs;
            tally.byModel += (doubt > 0.5) == isWrong ? 1 : 0;
            tally.byRule += isReported == isWrong ? 1 : 0;
        }
        if (isReported && !isWrong) {
            evaluation.reports.emplace(doubt, std::pair(library.artifact, pair));
        }
    }
}

void printTallies(const Evaluation& evaluation) {
    QTextStream out(stdout);
    out << QString("left out").leftJustified(62) << " pairs  model   rule\n";
    for (const auto& [group, tally] : evaluation.tallies.asKeyValueRange()) {
        out << QString("%1 %2 %3% %4%\n")
                   .arg(group, -62)
                   .arg(tally.pairs, 5)
                   .arg(100.0 * tally.byModel / tally.pairs, 5, 'f', 1)
                   .arg(100.0 * tally.byRule / tally.pairs, 5, 'f', 1);
    }
}

void printReports(const Evaluation& evaluation) {
    QTextStream out(stdout);
    out << '\n'
        << evaluation.reports.size() << " real pairs break the rule, and the model keeps "
        << std::distance(evaluation.reports.begin(),
                         evaluation.reports.lower_bound(documentation::leastDoubtOfGenerated))
        << ". The first:\n";
    QSet<QString> listed;
    QHash<QString, int> counts;
    for (const auto& [doubt, report] : evaluation.reports) {
        const auto& [library, pair] = report;
        const QString name = pair.method.section('(', 0, 0);
        if (listed.size() < listedReports && !listed.contains(name)
            && counts[library]++ < mostReportsOfALibrary) {
            listed.insert(name);
            out << QStringList{QString::number(doubt, 'f', 2), pair.method,
                               pair.behaviour.exception(), pair.call,
                               documentation::sentenceOn(pair.behaviour, pair.promise)}
                       .join('\t')
                << '\n';
        }
    }
}

void train(const QString& modelFile, const QString& folder, const QStringList& artifacts) {
    std::vector<Library> libraries(artifacts.size());
    run::parallelFor(libraries.size(), [&](std::size_t index) {
        libraries[index] = load(artifacts[static_cast<qsizetype>(index)], folder);
    });
    Evaluation evaluation;
    for (const Library& library : libraries) {
        evaluate(library, trainWithout(libraries, &library), evaluation);
    }
    printTallies(evaluation);
    printReports(evaluation);
    run::writeFile(modelFile, trainWithout(libraries, nullptr).toText());
}

} // namespace

int main(int count, char** words) {
    const QCoreApplication application(count, words);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() != 3) {
        QTextStream(stderr)
            << "Usage: train_documented_exceptions MODEL_FILE WORK_FOLDER LIBRARY_LIST\n";
        return 2;
    }
    try {
        train(arguments[0], arguments[1],
              QString::fromUtf8(run::readFile(arguments[2])).simplified().split(' '));
    } catch (const Failure& failure) {
        QTextStream(stderr) << failure.problem().cause << '\n' << failure.problem().log << '\n';
        return 1;
    }
    return 0;
}
