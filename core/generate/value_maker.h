#pragma once

#include "core/generate/generator.h"
#include "core/generate/values.h"

namespace invar::generate {

/// Makes up values for slots that have no types, and learns which kinds the code gets on with.
class ValueMaker {
public:
    struct Choice {
        const Slot* slot;
        QString kind;
        /// By which the code gets at the value.
        QString name;
    };
    using Choices = QList<Choice>;

    /// The surface must outlive it, and stay as it is from the first value on.
    ValueMaker(const Surface& surface, Values& values, Random& random);

    Term valueFor(const Slot& slot, const QString& owner = {}, int depth = 0);
    Term callOf(const Operation& operation, int depth = 0);
    /// Replaces one argument, or something within one. Those with a blamed name are likelier.
    void varyCall(Term& call, const Operation& operation, const QStringList& blamed);

    /// The kinds that were chosen since the last time.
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

    QList<Option>& optionsFor(const Slot& slot, const QString& owner);
    Term valueOfKind(const QString& kind, const Slot& slot, const QString& name, int depth);
    Term sequenceFor(const QString& kind, const Slot& slot, const QString& name, int depth);
    Term mapFor(const Slot& slot, const QString& name, int depth);
    Term callableFor(const Slot& slot, const QString& name, int depth);
    Term instanceFor(const Slot& slot, bool isConstructed, const QString& name, int depth);
    Term standInFor(const Slot& slot, const QString& name, int depth);
    /// All elements of one container are of one kind.
    QList<Term> elementsFor(const Slot* slot, const QString& owner, int count, int depth);
    QList<Term> mixedElements(int count);
    Term choose(const Slot& slot, const QString& owner,
                const std::function<Term(const QString&)>& make);
    void vary(Term& term, const Slot& slot, const QStringList& blamed);
    const Operation* constructorOf(const QString& type) const;

    const Surface& m_surface;
    Values& m_values;
    Random& m_random;
    std::map<const Slot*, QList<Option>> m_options;
    Choices m_choices;
};

} // namespace invar::generate
