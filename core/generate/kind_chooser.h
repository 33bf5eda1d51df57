#pragma once

#include "core/generate/random.h"
#include "core/generate/record.h"
#include "core/generate/terms.h"

#include <map>

namespace invar::generate {

/// Chooses the kind of each value that has no type, and learns which kinds the code gets on with.
/// It knows slots by their addresses.
class KindChooser {
public:
    struct Choice {
        const Slot* slot;
        /// As kinds.h names them, or "constructed", "example" or "guess".
        QString kind;
        /// By which the code gets at the value.
        QString name;
        Term::Basis basis = Term::Basis::Known;
    };
    using Choices = QList<Choice>;

    KindChooser(const Surface& surface, Random& random) : m_surface(surface), m_random(random) {}

    Choice choose(const Slot& slot, const QString& owner);
    /// Those that were made since the last time.
    Choices takeChoices() { return std::exchange(m_choices, {}); }
    /// A failure is held against the values that the blamed names lead to, if there are any.
    void learn(const Choices& choices, bool wereFit, const Observation& observation);

private:
    struct Option {
        QString kind;
        double weight = 1;
        bool isGuess = false;
        Record record;
    };
    using Options = QList<Option>;

    static void offer(Options& options, const Option& option);
    static void offerGuesses(Options& options, const Slot& slot, const QString& owner);
    Options knownOptions(const Slot& slot) const;

    const Surface& m_surface;
    Random& m_random;
    std::map<const Slot*, Options> m_options;
    Choices m_choices;
};

/// `request.meta`, of the slot `.meta` and its owner.
QString pathTo(const Slot& slot, const QString& owner);
/// The last word of `request.meta['depth']`, or of `items[]`.
QString lastNameIn(const QString& path);
/// Empty if the slot may hold anything.
QStringList declaredKinds(const Slot& slot);

} // namespace invar::generate
