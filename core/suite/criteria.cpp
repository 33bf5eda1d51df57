#include "core/suite/criteria.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace invar::suite {
namespace {

[[noreturn]] void refuse(const QString& cause) {
    throw Failure({.stage = "usage", .cause = cause});
}

Preference readPreference(const QString& text) {
    static const QRegularExpression form(
        R"(^(?:(tests|time|failures)|(least|most)\s*:\s*(.+?))\s*(?:=\s*(\d{1,9}(?:\.\d+)?))?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch()) {
        refuse(Tr::tr("“%1” is no preference. There are tests, time, failures, least:COLUMN and "
                      "most:COLUMN, each with or without a weight, as in time=0.5.")
                   .arg(text.trimmed()));
    }
    return {enumNamed<Preference::Kind>(match.captured(1) + match.captured(2)), match.captured(3),
            match.captured(4).isEmpty() ? std::nullopt
                                        : std::optional(match.captured(4).toDouble())};
}

} // namespace

void readKept(const QString& list, Criteria& criteria) {
    const QStringList known{"statements", "branches", "invariants", "nothing"};
    const QStringList words = list.simplified().remove(' ').split(',');
    for (const QString& word : words) {
        if (!known.contains(word)) {
            refuse(Tr::tr("--keep takes statements, branches, invariants or nothing, and not “%1”.")
                       .arg(word));
        }
    }
    criteria.keepsStatements = words.contains("statements");
    criteria.keepsBranches = words.contains("branches");
    criteria.keepsInvariants = words.contains("invariants");
}

QList<Preference> readPreferences(const QString& list) {
    QList<Preference> preferences;
    for (const QString& text : list.trimmed().isEmpty() ? QStringList() : list.split(',')) {
        preferences.append(readPreference(text));
        if (preferences.last().weight.has_value() != preferences.first().weight.has_value()) {
            refuse(Tr::tr("Give a weight to all preferences, or to none."));
        }
    }
    return preferences;
}

} // namespace invar::suite
