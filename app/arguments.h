#pragma once

#include "core/model/failure.h"
#include "core/model/finding.h"
#include "core/model/minimization.h"
#include "core/model/note.h"
#include "core/review/demo.h"
#include "core/review/exports/jml.h"
#include "core/review/history/units.h"
#include "core/review/notes/dismissals.h"
#include "core/review/options.h"
#include "core/suite/filters.h"

#include <QTemporaryDir>

#include <memory>

namespace invar::app {

enum ExitStatus : std::uint8_t { Analysed = 0, RuleFired = 1, WrongUsage = 2, CouldNotAnalyse = 3 };

ExitStatus statusOf(const Problem& problem);

enum class Command : std::uint8_t {
    Open,
    Analyze,
    Export,
    Notes,
    Dismiss,
    Prepare,
    Select,
    Minimize,
    History,
    Work,
    Infer,
    Demo,
    Doctor,
    Cache,
    Help,
    Version
};

/// What the command line writes into the notes.
struct NoteEdits {
    QString text;
    /// `FILE:LINE`. Empty for the whole review.
    QString place;
    bool isBlocking = false;
    /// The beginnings of ids.
    QStringList resolved;
    QStringList reopened;
    /// "-" for stdin.
    QString descriptionFile;
    std::optional<Decision> decision;
    std::optional<QString> summary;
};

/// What select, minimize and history take beyond the options of a review.
struct SuiteArguments {
    std::optional<suite::Runner> filter;
    bool givesReasons = false;
    Criteria criteria;
    /// The ranges and commits of a history. For a worker, its file and the number of its unit.
    QStringList operands;
    /// Empty unless the first commit that breaks it is wanted.
    QString predicate;
    review::Executor executor = review::Executor::Local;
};

/// The command line of both programs.
struct Arguments {
    Command command = Command::Open;
    review::Options options;
    /// A saved review that stands in the place of a revision.
    QString reviewFile;
    /// No repository, revision or file was named.
    bool namesNothing = false;
    /// "text" or "json", "jml", or an ExportFormat. Empty if none was asked for.
    QString format;
    QString outputFile;
    QString saveFile;
    QString reproducerFolder;
    QStringList traceFiles;
    QList<Rule> failOn;
    NoteEdits edits;
    /// Empty to list them.
    std::optional<review::dismissals::Dismissal> dismissal;
    bool undoesDismissal = false;
    review::JmlChoice jmlChoice = review::JmlChoice::All;
    bool repeatsNotes = false;
    bool reviewsEachCommit = false;
    bool isTrusted = false;
    bool isComplete = false;
    bool usesCache = true;
    bool clearsCache = false;
    /// In bytes.
    std::optional<qint64> cacheLimit;
    /// Zero for all cores.
    int jobs = 0;
    review::Demo demo = review::Demo::Java;
    SuiteArguments suite;

    /// The arguments that make the workbench open the same review.
    QStringList forWorkbench() const;
};

/// Throws a Failure of the stage "usage". The list does not begin with the program.
Arguments parseArguments(const QStringList& words);

/// Limits the threads and, without a cache, points the options at a temporary one. That lasts as
/// long as the result does.
std::unique_ptr<QTemporaryDir> applySettings(Arguments& arguments);

QString helpText();
QString versionText();

} // namespace invar::app
