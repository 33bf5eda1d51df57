#pragma once

#include <QByteArray>
#include <QString>

#include <exception>

namespace invar {

/// Why something could not be done, and what the user can do about it.
struct Problem {
    /// Not translated: "usage", "repository", "revision", "trust", "toolchain", "project", "build",
    /// "tests", "budget", "trace", "cache", "review-file", "notes", "settings", "output",
    /// "criteria", "slurm" or "analyser".
    QString stage;
    QString cause;
    QString remedy;
    /// An excerpt of a tool's own output.
    QString log;
};

class Failure : public std::exception {
public:
    explicit Failure(Problem problem);

    const Problem& problem() const { return m_problem; }
    const char* what() const noexcept override { return m_what.constData(); }

private:
    Problem m_problem;
    QByteArray m_what;
};

/// The user stopped the work.
class Cancelled : public std::exception {};

} // namespace invar
