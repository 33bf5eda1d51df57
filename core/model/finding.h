#pragma once

#include "core/model/change.h"
#include "core/model/search.h"

namespace invar {

enum class Rule {
    Divergence,
    GeneratedDivergence,
    TestOutcome,
    NewNullReturn,
    EqualsHashCode,
    BrokenContract,
    PossibleFault,
    ThreadSafety,
    NewWarning,
    WrongExceptionDocumented,
    UndocumentedException,
    NeverExecuted,
    UnreachedExit,
    ConstantResult,
    NarrowResult,
    NeverNull,
    SingleInput,
    SingleInputExit,
    RemoveParameter,
    EliminateReturnValue,
    SeparateQueryFromModifier,
    EncapsulateDowncast,
    ReplaceTempWithQuery
};

template <>
struct EnumNames<Rule> {
    static constexpr std::array names{"divergence",
                                      "generated-divergence",
                                      "test-outcome",
                                      "new-null-return",
                                      "equals-hashcode",
                                      "broken-contract",
                                      "possible-fault",
                                      "thread-safety",
                                      "new-warning",
                                      "wrong-exception-documented",
                                      "undocumented-exception",
                                      "never-executed",
                                      "unreached-exit",
                                      "constant-result",
                                      "narrow-result",
                                      "never-null",
                                      "single-input",
                                      "single-input-exit",
                                      "remove-parameter",
                                      "eliminate-return-value",
                                      "separate-query-from-modifier",
                                      "encapsulate-downcast",
                                      "replace-temp-with-query"};
};

/// It shows that the two sources behave differently.
inline bool showsChangedBehaviour(Rule rule) {
    return rule <= Rule::TestOutcome;
}

/// It holds the code against its documentation, or rests on a static analysis.
inline bool isAdvisory(Rule rule) {
    return rule >= Rule::ThreadSafety && rule <= Rule::UndocumentedException;
}

/// It is about what the tests leave untried, and not about what the code did.
inline bool isTestGap(Rule rule) {
    return rule >= Rule::NeverExecuted && rule <= Rule::SingleInputExit;
}

/// It suggests a refactoring.
inline bool isSuggestion(Rule rule) {
    return rule >= Rule::RemoveParameter;
}

/// It does not say that anything is, or may be, wrong with the code.
inline bool isMinor(Rule rule) {
    return rule >= Rule::NeverExecuted;
}

/// Against the user's earlier review of the same work.
enum class Novelty { Unknown, New, Remaining };

template <>
struct EnumNames<Novelty> {
    static constexpr std::array names{"unknown", "new", "remaining"};
};

/// A line of the new source that backs a finding.
struct Citation {
    QString method;
    int line = 0;
    QString text;
};

struct Finding {
    Rule rule = Rule::Divergence;
    QString method;
    QString test;
    /// A few words for a list: `sameAs: false became true`.
    QString title;
    QString message;
    /// Of the new source, if it is about one statement.
    int line = 0;
    /// The deepest diverging method that ran within the diverging call, if there is one.
    QString cause;
    /// Calls from the nearest edit. Empty if no chain of calls leads there.
    std::optional<int> distance;
    std::optional<Witness> witness;
    /// In a range, the commit that it is due to. Empty if that is not known.
    QString commit;
    /// That commit's own review has the finding. Otherwise the commit only edited the code last.
    bool isSeenInCommit = false;
    Novelty novelty = Novelty::Unknown;
    /// These two are empty unless generated calls found it. The clearest example is first.
    QList<Example> examples;
    Reproducer reproducer;
    /// Set where the method does not tell it, or there is none.
    QString file;
    QList<Citation> citations;

    /// What it is about, in terms that hold in another review.
    QString subject() const {
        return nameOf(rule) + ' ' + (rule == Rule::TestOutcome ? test : method + file);
    }
    /// The method was not edited, and only passes on what another did differently.
    bool isConsequence() const { return !cause.isEmpty() && distance != 0; }
};

} // namespace invar
