#include "core/generate/executor.h"

#include "core/model/tr.h"

namespace invar::generate {
namespace {

using namespace std::chrono_literals;

constexpr auto patienceToOpen = 90s;
/// The executors end most slow calls by themselves, and sooner.
constexpr auto patienceForTrial = 2s;
constexpr auto patienceForTrialApart = 15s;
constexpr int logLines = 3;

} // namespace

Executor::Executor(const languages::Language& language, languages::ExecutorRequest request,
                   const run::Job& job)
    : m_language(language), m_request(std::move(request)), m_job(job) {}

void Executor::beginOpening(const QJsonObject& request) {
    if (!m_dialogue) {
        start();
    }
    m_opening = request;
    m_dialogue->send(request);
}

void Executor::beginRunning(const QJsonArray& trials, bool apart) {
    m_trials = trials;
    m_areApart = apart;
    m_dialogue->send({{"run", trials}, {"apart", apart}});
}

Surface Executor::finishOpening() {
    const std::optional<QJsonObject> answer = m_dialogue->receive(patienceToOpen);
    if (!answer) {
        const QString log = run::lastLines(m_dialogue->log(), logLines).simplified();
        m_dialogue.reset();
        throw Failure(
            {.stage = "generate", .cause = Tr::tr("Its code did not load. %1").arg(log).trimmed()});
    }
    return Surface::fromJson(*answer);
}

QList<Observation> Executor::finishRunning() {
    QList<Observation> observations;
    while (!m_trials.isEmpty()) {
        const auto answer =
            m_dialogue->receive(m_areApart ? patienceForTrialApart : patienceForTrial);
        observations.append(Observation::fromJson(answer.value_or(QJsonObject())));
        m_trials.removeFirst();
        if (!answer) {
            restart();
        }
    }
    return observations;
}

Reproducer Executor::write(const QJsonArray& examples, const QString& name) {
    m_dialogue->send({{"write", examples}, {"name", name}});
    const std::optional<QJsonObject> answer = m_dialogue->receive(patienceToOpen);
    if (!answer) {
        restart();
        return {};
    }
    return {answer->value("path").toString(), answer->value("text").toString()};
}

void Executor::start() {
    if (!m_scratch.isValid()) {
        throw Failure(
            {.stage = "generate",
             .cause =
                 Tr::tr("No temporary folder can be created: %1.").arg(m_scratch.errorString())});
    }
    m_dialogue.emplace(m_language.setUpExecutor(m_request, m_scratch.path()), m_job);
}

void Executor::restart() {
    m_dialogue.reset();
    QJsonObject opening = m_opening;
    opening["describe"] = false;
    beginOpening(opening);
    finishOpening();
    beginRunning(m_trials, m_areApart);
}

} // namespace invar::generate
