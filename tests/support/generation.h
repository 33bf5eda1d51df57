#pragma once

#include "tests/support/project.h"

namespace invar::testing {

/// Two commits of a project, reviewed with generated calls.
class Generated {
public:
    /// The first files are the whole of the old commit, and the second the changes.
    Generated(Files before, Files after);

    const Report& report() const { return m_report; }
    Report reviewWith(const std::function<void(review::Generation&)>& change) const;
    /// The one that generated calls gave for the method, by its short name. Throws if there is
    /// none.
    const Finding& findingOf(const QString& method) const;
    /// The short names of the methods with such a finding, sorted.
    QStringList methodsWithFindings() const;
    /// Runs the tests of all reproducers on both sources. The outcomes of each, as `passed failed`,
    /// without repeats, a line for each.
    QString outcomesOfReproducers(const QString& testFolder) const;

private:
    Files m_before;
    Files m_after;
    Project m_project;
    Report m_report;
};

} // namespace invar::testing
