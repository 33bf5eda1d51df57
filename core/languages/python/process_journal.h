#pragma once

#include "core/languages/journal.h"

namespace invar::python {

/// What probe/invar_probe/launch/run.py writes. Its units are files.
class ProcessJournal : public languages::Journal {
public:
    /// A file that could not be imported.
    struct Broken {
        /// Empty for a conftest.py that all tests need.
        QString unit;
        /// `shop/cart.py:12`
        QString place;
        QString cause;
        /// The module that was not found, if that is the cause.
        QString missing;
    };

    explicit ProcessJournal(const QString& folder) : Journal(folder) {}

    QList<Broken> broken;
    /// The unit that is being imported.
    QString loading;
    /// The units in which another tool took the probe's place.
    QStringList displacedIn;

protected:
    void readOwnEvent(const QStringList& words) override;
};

} // namespace invar::python
