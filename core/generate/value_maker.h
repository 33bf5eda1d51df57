#pragma once

#include "core/generate/kind_chooser.h"
#include "core/generate/values.h"

namespace invar::generate {

/// Makes up values for slots that have no types.
class ValueMaker {
public:
    /// The surface must outlive it, and stay as it is from the first value on.
    ValueMaker(const Surface& surface, Values& values, Random& random);

    Term valueFor(const Slot& slot, const QString& owner = {}, int depth = 0);
    Term callOf(const Operation& operation, int depth = 0);
    /// Replaces one argument, or something within one. Those with a blamed name are likelier.
    void varyCall(Term& call, const Operation& operation, const QStringList& blamed);
    void vary(Term& term, const Slot& slot, const QStringList& blamed);

    KindChooser& kinds() { return m_kinds; }

private:
    QList<Term> argumentsFor(const Slot& slot, bool hasPlace, double chance, int depth);
    double chanceToGive(const Slot& slot, const Operation& operation) const;
    Term valueOfKind(const QString& kind, const Slot& slot, const QString& name, int depth);
    Term scalarFor(Term::Kind kind, const Slot& slot, const QString& name);
    Term like(const Term& example, const Slot& slot);
    Term sequenceFor(const QString& kind, const Slot& slot, const QString& name, int depth);
    Term mapFor(const Slot& slot, const QString& name, int depth);
    Term callableFor(const Slot& slot, const QString& name, int depth);
    Term instanceFor(const Slot& slot, bool isConstructed, const QString& name, int depth);
    Term standInFor(const Slot& slot, const QString& name, int depth);
    /// All elements of one container are of one kind.
    QList<Term> elementsFor(const Slot* slot, const QString& owner, int count, int depth);
    QList<Term> mixedElements(int count);
    void varyMember(Term& whole, const Slot& slot, const QStringList& blamed);
    void varyEntry(Term& map, const Slot& slot, const QStringList& blamed);
    void addElement(Term& sequence);

    const Surface& m_surface;
    Values& m_values;
    Random& m_random;
    KindChooser m_kinds;
};

} // namespace invar::generate
