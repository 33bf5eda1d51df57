#include "core/languages/python/process_journal.h"

namespace invar::python {

void ProcessJournal::readOwnEvent(const QStringList& words) {
    const QString& event = words.first();
    if (event == "broken") {
        broken.append({words.value(1), words.value(2), words.value(3), words.value(4)});
    } else if (event == "loading") {
        loading = words.value(1);
    } else if (event == "displaced" && !displacedIn.contains(nameOf({}).unit)) {
        displacedIn.append(nameOf({}).unit);
    }
}

} // namespace invar::python
