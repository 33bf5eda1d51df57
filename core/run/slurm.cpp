#include "core/run/slurm.h"

#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/files.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>

#include <thread>

namespace invar::run {
namespace {

using namespace std::chrono_literals;

constexpr int mostAttempts = 3;
/// Slurm's usual MaxArraySize allows no more.
constexpr qsizetype largestArray = 1000;
constexpr int logLines = 15;
/// The controller is shared with others, so it is asked less often than the folder is looked at.
constexpr auto timeBetweenQuestions = 3s;

/// It is never cancelled, so that no job is submitted without its id being known.
Exit callSlurm(const QString& program, const QStringList& arguments, const QString& folder) {
    if (QStandardPaths::findExecutable(program).isEmpty()) {
        throw Failure(
            {.stage = "slurm",
             .cause = Tr::tr("%1 is not on the PATH.").arg(program),
             .remedy =
                 Tr::tr("Run Invar where Slurm's commands are, or leave out --executor slurm.")});
    }
    return execute({program, arguments, folder}, Job());
}

class BatchRun {
public:
    BatchRun(const Batch& batch, Job& job) : m_batch(batch), m_job(job) {
        for (int piece = 0; piece < batch.size; ++piece) {
            m_left.append(piece);
        }
    }

    void run() {
        m_job.expect(m_batch.size);
        for (int attempt = 0; attempt < mostAttempts && !m_left.isEmpty(); ++attempt) {
            auto cancelJobs = qScopeGuard([&] { cancel(); });
            for (qsizetype first = 0; first < m_left.size(); first += largestArray) {
                submit(m_left.mid(first, largestArray));
            }
            wait();
            cancelJobs.dismiss();
            m_ids.clear();
        }
        if (!m_left.isEmpty()) {
            const QString log = fileOf(m_left.first(), "log");
            throw Failure({.stage = "slurm",
                           .cause = Tr::tr("%n job(s) failed again and again.", nullptr,
                                           static_cast<int>(m_left.size())),
                           .remedy = Tr::tr("The nodes must see Invar, the repository and the "
                                            "cache at the same paths. See %1.")
                                         .arg(log),
                           .log = QFile::exists(log)
                                      ? lastLines(QString::fromUtf8(readFile(log)), logLines)
                                      : QString()});
        }
    }

private:
    QString fileOf(int piece, const QString& ending) const {
        return QString("%1/%2.%3").arg(m_batch.folder, QString::number(piece), ending);
    }

    void submit(const QList<int>& pieces) {
        QStringList numbers;
        for (const int piece : pieces) {
            numbers.append(QString::number(piece));
        }
        // sbatch takes a copy, so the next array may have the same file.
        const QString script = m_batch.folder + "/job.sh";
        writeLines(script,
                   {"#!/bin/sh", "set -- " + numbers.join(' '), R"(shift "$SLURM_ARRAY_TASK_ID")",
                    shellLine(m_batch.command) + R"( "$1" >"$1.log" 2>&1 && : >"$1.done")"});
        const Exit exit =
            callSlurm("sbatch",
                      {"--parsable", "--job-name=" + m_batch.name, "--output=/dev/null",
                       QString("--array=0-%1").arg(pieces.size() - 1), script},
                      m_batch.folder);
        static const QRegularExpression id(R"((?m)^\d+(?=;|$))");
        if (!exit.succeeded() || !exit.output.contains(id)) {
            throw Failure(
                {.stage = "slurm",
                 .cause = Tr::tr("Slurm did not take the jobs."),
                 .remedy = Tr::tr(
                     "Variables such as SBATCH_PARTITION and SBATCH_ACCOUNT say where they go."),
                 .log = lastLines(exit.output, logLines)});
        }
        m_ids.append(id.match(exit.output).captured());
    }

    void wait() {
        QDeadlineTimer nextQuestion(timeBetweenQuestions);
        for (bool isQueued = true; isQueued && !m_left.isEmpty();) {
            std::this_thread::sleep_for(100ms);
            m_job.throwIfCancelled();
            if (nextQuestion.hasExpired()) {
                isQueued = hasJobs();
                nextQuestion.setRemainingTime(timeBetweenQuestions);
            }
            const auto ended =
                m_left.removeIf([&](int piece) { return QFile::exists(fileOf(piece, "done")); });
            m_job.advance(static_cast<int>(ended));
        }
    }

    /// A controller that does not answer may only be busy, but it forgets jobs that have ended.
    bool hasJobs() const {
        const Exit exit = callSlurm(
            "squeue", {"--noheader", "--format=%i", "--jobs=" + m_ids.join(',')}, m_batch.folder);
        return exit.succeeded() ? !exit.output.trimmed().isEmpty()
                                : !exit.output.contains("Invalid job id");
    }

    void cancel() const {
        if (!m_ids.isEmpty()) {
            execute({"scancel", m_ids, m_batch.folder}, Job());
        }
    }

    const Batch& m_batch;
    Job& m_job;
    QList<int> m_left;
    /// Of the arrays of this attempt.
    QStringList m_ids;
};

} // namespace

void runOnSlurm(const Batch& batch, Job& job) {
    BatchRun(batch, job).run();
}

} // namespace invar::run
