// Trains the model that predicts the kind of a missing value, on the tests of Python projects.
// Usage: train_value_kinds MODEL_FILE REPOSITORY...
// It prints the accuracy on each project of a model that was trained on the others.
// The repositories' code is run. Activate an environment that has the packages which they need.

#include "core/generate/kinds.h"
#include "core/model/failure.h"
#include "core/run/files.h"
#include "core/run/parallel.h"
#include "tests/training/recorded_kinds.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

using namespace invar;
using training::Site;

namespace {

constexpr double costOfError = 1;

using Projects = std::vector<QList<Site>>;

/// What a careful programmer would write without any data.
QString kindByRules(const languages::Slot& slot) {
    static const QRegularExpression telling(R"(^(default|like|equal|order|op:\w+):(?<kind>\w+)$)");
    static const std::vector<std::pair<QRegularExpression, QString>> names{
        {QRegularExpression("^[._]*(is|has|allow|use|should)_|(enabled|flag|strict)$"), "bool"},
        {QRegularExpression(
             "(^[._]*[ijn]|count|size|length|index|idx|width|offset|pos|num|limit|level|lineno)$"),
         "int"},
        {QRegularExpression(
             "(name|text|path|key|msg|message|url|string|prefix|suffix|encoding|line|^s)$"),
         "str"},
        {QRegularExpression("(kwargs|options|map|mapping|config|attrs|cache|dict|headers)$"),
         "dict"},
        {QRegularExpression("(func|fn|callback|factory|cls|^f)$"), "callable"},
        {QRegularExpression("(s|list)$"), "list"}};
    QStringList kinds;
    for (const QString& use : slot.uses) {
        kinds.append(telling.match(use).captured("kind"));
    }
    kinds += slot.tested;
    for (const auto& [pattern, kind] : names) {
        kinds += slot.name.contains(pattern) ? QStringList{kind} : QStringList();
    }
    kinds += slot.uses.contains("iter") ? QStringList{"list"} : QStringList();
    kinds += QStringList{"str", "int", "list", "dict", "object", "callable"} + slot.possible;
    return *std::ranges::find_if(kinds,
                                 [&](const QString& kind) { return slot.possible.contains(kind); });
}

QString kindByModel(const Site& site, const learn::Classifier& model) {
    const QMap<QString, double> chances = generate::predictKinds(site.slot, site.owner, model);
    return chances.isEmpty() ? QString() : std::ranges::max_element(chances).key();
}

learn::Classifier trainWithout(const Projects& projects, std::size_t leftOut) {
    QList<learn::Sample> samples;
    for (std::size_t index = 0; index < projects.size(); ++index) {
        for (const Site& site : index == leftOut ? QList<Site>() : projects[index]) {
            samples.append({generate::featuresOf(site.slot, site.owner), site.kind});
        }
    }
    return learn::Classifier::train(samples, costOfError);
}

struct Accuracy {
    int sites = 0;
    int byModel = 0;
    int byRules = 0;

    void add(const Site& site, const learn::Classifier& model) {
        ++sites;
        byModel += kindByModel(site, model) == site.kind ? 1 : 0;
        byRules += kindByRules(site.slot) == site.kind ? 1 : 0;
    }

    void print(const QString& name) const {
        const auto share = [&](int right) {
            return QString::number(100.0 * right / std::max(sites, 1), 'f', 1);
        };
        QTextStream(stdout) << QString("%1 %2 %3% %4%\n")
                                   .arg(name, -24)
                                   .arg(sites, 6)
                                   .arg(share(byModel), 6)
                                   .arg(share(byRules), 6);
    }
};

void train(const QString& modelFile, const QStringList& repositories) {
    Projects projects(repositories.size());
    run::parallelFor(projects.size(), [&](std::size_t index) {
        projects[index] = training::recordSites(repositories[static_cast<qsizetype>(index)]);
    });
    QTextStream(stdout) << "left out                  sites   model   rules\n";
    Accuracy all;
    for (std::size_t index = 0; index < projects.size(); ++index) {
        const learn::Classifier model = trainWithout(projects, index);
        Accuracy own;
        for (const Site& site : projects[index]) {
            own.add(site, model);
            all.add(site, model);
        }
        own.print(QFileInfo(repositories[static_cast<qsizetype>(index)]).fileName());
    }
    all.print("all");
    run::writeFile(modelFile, trainWithout(projects, projects.size()).toText());
}

} // namespace

int main(int count, char** words) {
    const QCoreApplication application(count, words);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() < 3) {
        QTextStream(stderr) << "Usage: train_value_kinds MODEL_FILE REPOSITORY REPOSITORY...\n";
        return 2;
    }
    try {
        train(arguments.first(), arguments.mid(1));
    } catch (const Failure& failure) {
        QTextStream(stderr) << failure.problem().cause << '\n' << failure.problem().log << '\n';
        return 1;
    }
    return 0;
}
