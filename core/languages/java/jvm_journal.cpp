#include "core/languages/java/jvm_journal.h"

#include "core/languages/java/suite.h"
#include "core/model/tr.h"

namespace invar::java {

JvmJournal::JvmJournal(const QString& folder, const QString& module)
    : Journal(folder, Unit{module, {}}.toText()) {}

void JvmJournal::readOwnEvent(const QStringList& words) {
    const QString& event = words.first();
    const QString className = units.value(units.size() - 1);
    if (event == "broken") {
        limits.append(
            Tr::tr("The test class %1 could not be run: %2").arg(className, words.value(1)));
    } else if (event == "overlap") {
        limits.append(
            Tr::tr("Tests of %1 ran at the same time, so the calls of one may count for another.")
                .arg(className));
        limits.removeDuplicates();
    } else if (event == "restart") {
        wantsRestart = true;
    } else if (event == "overflow") {
        wantsLargeStack = true;
    }
}

/// A parameterised test runs with all of its invocations or none, and more may have been to come.
void JvmJournal::dropWhatRunsAgain() {
    const QString unit = nameOf({}).unit;
    const auto first = std::ranges::find_if(results, [&](const trace::TestResult& test) {
        return test.name.unit == unit && test.name.id.endsWith(']');
    });
    results.erase(first, results.end());
}

} // namespace invar::java
