#include "core/review/notes/dismissals.h"

#include "core/review/notes/database.h"
#include "core/review/notes/note_store.h"

namespace invar::review::dismissals {

bool Dismissal::covers(const Finding& finding) const {
    const QString name = '.' + finding.method.section('(', 0, 0);
    return finding.rule == rule && (finding.method == method || name.endsWith('.' + method));
}

QList<Dismissal> list(const git::Repository& repository) {
    const Transaction transaction(notes::databaseFile(), Transaction::Access::Read);
    QList<Dismissal> all;
    for (const QVariantList& row : transaction.run(
             "SELECT rule, method FROM dismissals WHERE repository = ? ORDER BY method, rule",
             {repository.commonFolder()})) {
        all.append({enumNamed<Rule>(row[0].toString()), row[1].toString()});
    }
    // A later version may have more kinds of suggestion.
    all.removeIf([](const Dismissal& dismissal) { return !isSuggestion(dismissal.rule); });
    return all;
}

void add(const git::Repository& repository, const Dismissal& dismissal) {
    const Transaction transaction(notes::databaseFile(), Transaction::Access::Write);
    transaction.run("INSERT OR IGNORE INTO dismissals VALUES (?, ?, ?)",
                    {repository.commonFolder(), nameOf(dismissal.rule), dismissal.method});
    transaction.commit();
}

bool remove(const git::Repository& repository, const Dismissal& dismissal) {
    const Transaction transaction(notes::databaseFile(), Transaction::Access::Write);
    transaction.run("DELETE FROM dismissals WHERE repository = ? AND rule = ? AND method = ?",
                    {repository.commonFolder(), nameOf(dismissal.rule), dismissal.method});
    const bool wasThere = transaction.run("SELECT changes()").first().first().toInt() > 0;
    transaction.commit();
    return wasThere;
}

void applyTo(Report& report, const git::Repository& repository) {
    if (std::ranges::none_of(report.findings, isSuggestion, &Finding::rule)) {
        return;
    }
    try {
        for (const Dismissal& dismissal : list(repository)) {
            report.findings.removeIf([&](const Finding& each) { return dismissal.covers(each); });
        }
    } catch (const Failure& failure) {
        report.limits.append(failure.problem().cause);
    }
}

} // namespace invar::review::dismissals
