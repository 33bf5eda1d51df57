#include "core/checks/findings.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::checks {
namespace {

/// A return whose expression always throws is reached all the same.
bool wasReached(const languages::ExitStatement& statement, const Subject& subject) {
    return std::ranges::any_of(subject.exits, [&](int exit) {
        const int line = trace::format::lineOfExit(exit);
        const bool returnsInstead = statement.throws && !trace::format::isThrow(exit);
        return statement.line <= line && line <= statement.lastLine && !returnsInstead;
    });
}

/// A throw within a catch often passes on a checked exception that cannot occur. Unless the commit
/// wrote it, it would be named in every review whose tests call the method.
bool isJudged(const languages::ExitStatement& statement, const Subject& subject) {
    return !statement.mayBeCaught && (!statement.rethrows || subject.isEdited(statement));
}

Finding describeUnreached(const Evidence& evidence, const Subject& subject,
                          const QList<languages::ExitStatement>& unreached) {
    const QString name = evidence.nameOf(subject.method());
    const auto count = static_cast<int>(unreached.size());
    QStringList lines;
    for (const languages::ExitStatement& statement : unreached) {
        lines.append(QString::number(statement.line));
    }
    lines.removeDuplicates();
    const auto first =
        std::ranges::min_element(unreached, {}, [&](const languages::ExitStatement& exit) {
            return !subject.isEdited(exit);
        });
    QString message = Tr::tr("No test reaches the exits of %1 at lines %2; add one for each.");
    if (lines.size() == 1) {
        message =
            unreached.first().throws
                ? Tr::tr("No test reaches the throw of %1 at line %2; add one that provokes it.")
                : Tr::tr("No test reaches the return of %1 at line %2; add one that leaves there.");
    }
    return {.rule = Rule::UnreachedExit,
            .method = subject.pair->id,
            .title = Tr::tr("%1: %n exit(s) never reached", nullptr, count).arg(name),
            .message = message.arg(name, lines.join(", ")),
            .line = first->line};
}

} // namespace

QList<Finding> findUnreachedExits(const Evidence& evidence) {
    QList<Finding> findings;
    for (const Subject& subject : evidence.subjects) {
        QList<languages::ExitStatement> unreached = subject.method().exits;
        unreached.removeIf([&](const languages::ExitStatement& statement) {
            return !isJudged(statement, subject) || wasReached(statement, subject);
        });
        if (subject.calls > 0 && !unreached.isEmpty()) {
            findings.append(describeUnreached(evidence, subject, unreached));
        }
    }
    return findings;
}

} // namespace invar::checks
