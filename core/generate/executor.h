#pragma once

#include "core/generate/subject.h"
#include "core/generate/terms.h"
#include "core/model/search.h"
#include "core/run/dialogue.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace invar::generate {

/// The process that makes generated calls on one side. One that dies or hangs is replaced.
///
/// Each request gets one answer, and `run` one for each trial:
///
///     {"open": subject, "describe": bool}    a Surface, or nothing. With "scout", the runs that
///                                            follow give traits, and are not to be compared.
///     {"run": [trials], "apart": bool}       an Observation. Apart, a trial starts from fresh
///                                            static state, and gives its statements and facts.
///     {"write": [examples], "name": text}    the "path" and the "text" of a test
class Executor {
public:
    Executor(const languages::Language& language, languages::ExecutorRequest request,
             const run::Job& job);

    /// Each of these two is followed by its partner below, so that both sides can work at once.
    void beginOpening(const QJsonObject& request);
    void beginRunning(const QJsonArray& trials, bool apart);
    /// Throws a Failure if the process does not start.
    Surface finishOpening();
    QList<Observation> finishRunning();

    Reproducer write(const QJsonArray& examples, const QString& name);
    /// Where a recording executor writes its trace.
    QString folder() const { return m_scratch.path(); }

private:
    void start();
    void restart();

    const languages::Language& m_language;
    languages::ExecutorRequest m_request;
    const run::Job& m_job;
    QTemporaryDir m_scratch;
    std::optional<run::Dialogue> m_dialogue;
    QJsonObject m_opening;
    /// Those that have no answer yet.
    QJsonArray m_trials;
    bool m_areApart = false;
};

} // namespace invar::generate
