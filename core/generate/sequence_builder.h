#pragma once

#include "core/generate/catalogue.h"
#include "core/generate/record.h"
#include "core/generate/values.h"

namespace invar::generate {

/// By its name, the method changes nothing.
bool looksLikeQuery(const QString& name);

/// Adds calls to a trial, with the steps that make their receivers and arguments.
class SequenceBuilder {
public:
    /// How much an operation is to be called, for its nearness to the edit. One is usual.
    using Interest = std::function<double(const Operation&)>;

    SequenceBuilder(Catalogue& catalogue, Values& values, Random& random, Interest interest);

    void begin(Trial trial);
    Trial& trial() { return m_trial; }
    void learn(const Operation& operation, bool hasReturned);
    double chanceOfSuccess(const Operation& operation) const;

    /// These two return the variable with the result, or null if there can be none.
    Term call(const Operation& operation, const Term& receiver = {}, int depth = 0);
    Term make(const QString& type, int depth = 0);
    /// Another object made as this one was, mostly with one value changed.
    Term twinOf(const Term& variable);
    /// Calls some method on it. While it is being set up, that is rather one that may change it.
    void use(const Term& variable, bool isSettingUp, int depth = 0);
    /// These two need a step. The first sets an object up further, just before it is used.
    void insertSetUp();
    void remakeArgument();
    void varyLiteral(QList<Term>& steps);
    QList<Term> variablesOf(const QString& type) const;

private:
    qsizetype someCall();
    /// Returns the new place of that step.
    qsizetype insertBefore(qsizetype place, const std::function<void()>& addSteps);
    bool mayTakeNull(const Slot& slot, const Operation& operation) const;
    Term valueFor(const Slot& slot, int depth, bool mayBeNull = true);
    Term argumentFor(const Slot& slot, const Operation& operation, const Term& receiver, int depth);
    Term receiverFor(const Operation& operation, int depth);
    Term obtain(const Slot& slot, int depth);
    Term written(const Type& type, const Slot& slot, int depth);
    int lengthOf(const Type& type, int depth);
    Term produce(const Catalogue::Operations& producers, int depth);
    QString narrowed(const QString& vagueType);
    Term append(Term step);
    QString typeOf(const Term& variable) const;

    Catalogue& m_catalogue;
    Values& m_values;
    Random& m_random;
    Interest m_interest;
    QHash<const Operation*, Record> m_records;
    Trial m_trial;
    /// What a value of a vague type mostly is in this trial, so that such values can be compared.
    Term::Kind m_usualForm = Term::Kind::Text;
};

} // namespace invar::generate
