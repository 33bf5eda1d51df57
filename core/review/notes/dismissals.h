#pragma once

#include "core/git/repository.h"
#include "core/model/report.h"

/// The suggestions that the user never wants to see again in a repository. They are kept with the
/// notes, and each function throws a Failure if those cannot be used.
namespace invar::review::dismissals {

struct Dismissal {
    Rule rule = Rule::RemoveParameter;
    /// An id, or a name such as `Cart.add`, which stands for all its overloads.
    QString method;

    bool covers(const Finding& finding) const;
};

QList<Dismissal> list(const git::Repository& repository);
void add(const git::Repository& repository, const Dismissal& dismissal);
/// Returns whether it was there.
bool remove(const git::Repository& repository, const Dismissal& dismissal);

/// Takes the dismissed findings out. If they cannot be read, a limit says so.
void applyTo(Report& report, const git::Repository& repository);

} // namespace invar::review::dismissals
