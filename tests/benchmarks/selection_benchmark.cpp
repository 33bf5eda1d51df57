// Mutates a real project, and checks that `select` leaves out no test that then does anything else.
//
//     selection_benchmark REPOSITORY FILES COUNT [SEED]
//
// FILES is a regular expression for the paths to mutate. The repository's code is run.

#include "core/review/loading.h"
#include "core/review/suite/selecting.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "tests/benchmarks/mutations.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTextStream>

using namespace invar;
using languages::Perturbation;

namespace {

/// Timing takes two more runs, so only every so many mutants are timed.
constexpr int timedEvery = 4;
/// Mutants make loops endless.
constexpr int testTimeout = 10;

/// By the id of a test, a digest of its outcome and of all its calls with their values.
using Digests = QHash<QString, quint64>;

Digests digestsOf(const trace::Recording& recording, const compare::Correspondence& methods) {
    Digests digests;
    for (const auto& [id, test] : recording.tests) {
        quint64& digest = digests[id] = static_cast<quint64>(test.result.outcome);
        for (const trace::MethodId method : test.activity.methods()) {
            const trace::MethodActivity activity = test.activity.of(method);
            const quint64 name = run::hashText(methods[method].id);
            digest += run::mixHash(name, activity.calls);
            for (const trace::Call& call : activity.samples) {
                digest += run::mixHash(name + call.entryDigest({}), call.outcomeDigest({}));
            }
        }
    }
    return digests;
}

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return std::chrono::duration<double>(std::chrono::milliseconds(clock.elapsed())).count();
}

struct Totals {
    int mutants = 0;
    /// Those on which some test differs.
    int effective = 0;
    qsizetype missed = 0;
    qsizetype noisy = 0;
    /// Sums of shares.
    double selected = 0;
    double byClass = 0;
    double differing = 0;
    int timed = 0;
    double saved = 0;
    double savedWithBuild = 0;
};

class Trial {
public:
    Trial(const review::Options& options, Totals& totals)
        : m_review(options), m_language(*m_review.languages().chosen.first()),
          m_cache(options.cacheFolder), m_buildSeconds(secondsOf([&] {
              m_builds = m_review.build(m_language, m_review.sourceOnly().sides, m_cache, m_job);
          })),
          m_methods(review::readOutlines(m_builds.sides), m_language.dialect()),
          m_runs(m_language, m_builds.sides, m_cache, m_review.options(), m_job), m_totals(totals) {
    }

    QString run() {
        const Digests before = digests(Side::Old, Perturbation::None);
        TestSelection selection;
        const double selecting =
            secondsOf([&] { selection = review::selectTests(m_review, m_job); });
        const Digests after = digests(Side::New, Perturbation::None);
        const auto differs = [&](const ChosenTest& test) {
            return before.value(test.id) != after.value(test.id);
        };
        QList<ChosenTest> missed = selection.leftOut;
        missed.removeIf(std::not_fn(differs));
        m_totals.noisy += dropNoise(before, after, missed);
        count(selection, std::ranges::count_if(selection.chosen, differs), missed.size());
        if (m_totals.mutants % timedEvery == 0) {
            time(selection, selecting);
        }
        QString line = QString("%1 of %2, by class %3")
                           .arg(selection.chosen.size())
                           .arg(selection.total())
                           .arg(selection.classLevel);
        for (const ChosenTest& test : missed) {
            line += "\n    MISSED " + test.id;
        }
        return line;
    }

private:
    Digests digests(Side side, Perturbation perturbation, int round = 0) const {
        languages::RunRequest request = m_runs.requestFor(side, side);
        request.perturbation = perturbation;
        request.round = round;
        return digestsOf(m_runs.load(side, request, m_methods.vocabulary(side)), m_methods);
    }

    /// A test that differs between two runs of one source, or only by identity hashes, is noise.
    qsizetype dropNoise(const Digests& before, const Digests& after,
                        QList<ChosenTest>& missed) const {
        const qsizetype all = missed.size();
        const auto dropIf = [&](bool areEqual, const std::function<Digests()>& first,
                                const std::function<Digests()>& second) {
            const Digests left = missed.isEmpty() ? Digests() : first();
            const Digests right = missed.isEmpty() ? Digests() : second();
            missed.removeIf([&](const ChosenTest& test) {
                return (left.value(test.id) == right.value(test.id)) == areEqual;
            });
        };
        for (int round = 0; round < 3; ++round) {
            dropIf(
                false, [&] { return before; },
                [&] { return digests(Side::Old, Perturbation::Scrambled, round); });
        }
        dropIf(
            false, [&] { return after; },
            [&] { return digests(Side::New, Perturbation::Scrambled); });
        dropIf(
            true, [&] { return digests(Side::Old, Perturbation::Levelled); },
            [&] { return digests(Side::New, Perturbation::Levelled); });
        return all - missed.size();
    }

    void count(const TestSelection& selection, qsizetype differing, qsizetype missed) {
        const auto shareOf = [&](qsizetype tests) {
            return static_cast<double>(tests) / static_cast<double>(selection.total());
        };
        ++m_totals.mutants;
        m_totals.effective += differing + missed > 0 ? 1 : 0;
        m_totals.missed += missed;
        m_totals.selected += shareOf(selection.chosen.size());
        m_totals.byClass += shareOf(selection.classLevel);
        m_totals.differing += shareOf(differing);
    }

    void time(const TestSelection& selection, double selecting) {
        languages::RunRequest request = m_runs.requestFor(Side::New, Side::New);
        request.perturbation = Perturbation::Unobserved;
        const double whole = secondsOf([&] { m_runs.folderOf(Side::New, request); });
        QList<trace::TestName>& only = request.only.emplace();
        for (const ChosenTest& test : selection.chosen) {
            only.append({test.id, test.unit});
        }
        const double part =
            only.isEmpty() ? 0 : secondsOf([&] { m_runs.folderOf(Side::New, request); });
        ++m_totals.timed;
        m_totals.saved += 1 - (selecting + part) / whole;
        m_totals.savedWithBuild +=
            1 - (m_buildSeconds + selecting + part) / (m_buildSeconds + whole);
    }

    run::Job m_job;
    review::Review m_review;
    const languages::Language& m_language;
    run::Cache m_cache;
    review::Builds m_builds;
    double m_buildSeconds;
    compare::Correspondence m_methods;
    review::RunStore m_runs;
    Totals& m_totals;
};

QString callGit(const QString& folder, const QStringList& words) {
    const QStringList identity{"-c", "user.name=-", "-c", "user.email=-@-"};
    return run::execute({"git", identity + words, folder}, run::Job()).output.trimmed();
}

void printTotals(const Totals& totals, QTextStream& out) {
    const auto mean = [](double sum, int count) {
        return QString::number(100 * sum / std::max(count, 1), 'f', 1) + '%';
    };
    out << totals.mutants << " mutants, " << totals.effective << " with a test that differs; "
        << totals.missed << " tests missed, " << totals.noisy << " set aside as noise\nselected "
        << mean(totals.selected, totals.mutants) << ", by class "
        << mean(totals.byClass, totals.mutants) << ", differing "
        << mean(totals.differing, totals.mutants) << "\nsaved " << mean(totals.saved, totals.timed)
        << ", with the build " << mean(totals.savedWithBuild, totals.timed) << " (" << totals.timed
        << " timed)\n";
}

} // namespace

int main(int count, char** words) {
    const QCoreApplication application(count, words);
    const QStringList arguments = QCoreApplication::arguments();
    QTextStream out(stdout);
    const QTemporaryDir scratch;
    const QString clone = scratch.filePath("clone");
    callGit(scratch.path(), {"clone", "--shared", QDir(arguments.value(1)).absolutePath(), clone});
    const QString base = callGit(clone, {"rev-parse", "HEAD"});
    const QStringList files =
        callGit(clone, {"ls-files"}).split('\n').filter(QRegularExpression(arguments.value(2)));
    QRandomGenerator random(arguments.value(4, "1").toUInt());
    Totals totals;
    while (totals.mutants < arguments.value(3).toInt() && !files.isEmpty()) {
        const QString& path = files[random.bounded(files.size())];
        const auto mutation =
            mutations::mutate(path, QString::fromUtf8(run::readFile(clone + '/' + path)), random);
        if (!mutation) {
            continue;
        }
        run::writeFile(clone + '/' + path, mutation->text.toUtf8());
        callGit(clone, {"commit", "--all", "--message=Mutate"});
        out << path.section('/', -1) << ':' << mutation->line << ' ' << mutation->kind << ": ";
        try {
            out << Trial({.folder = clone,
                          .cacheFolder = scratch.filePath("cache"),
                          .testTimeoutSeconds = testTimeout},
                         totals)
                       .run()
                << Qt::endl;
        } catch (const Failure& failure) {
            out << failure.problem().cause << Qt::endl;
        }
        callGit(clone, {"reset", "--hard", base});
    }
    printTotals(totals, out);
    return totals.mutants > 0 && totals.missed == 0 ? 0 : 1;
}
