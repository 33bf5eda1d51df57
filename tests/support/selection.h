#pragma once

#include "core/model/selection.h"
#include "tests/support/project.h"

namespace invar::testing {

/// A project whose first commit is recorded once, and to which one edit after another is made.
class Edits {
public:
    explicit Edits(Files files);

    /// For a commit on top of the first, in which the one place with that text has the other.
    TestSelection selectAfter(const QString& text, const QString& replacement,
                              const Files& more = {}) const;
    const Project& project() const { return m_project; }

private:
    Files m_files;
    Project m_project;
    QString m_base;
};

/// Without their class or file, sorted.
QString labelsOf(const QList<ChosenTest>& tests);

} // namespace invar::testing
