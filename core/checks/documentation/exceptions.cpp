#include "core/checks/documentation/exceptions.h"

#include "core/checks/documentation/cues.h"
#include "core/compare/divergence.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace invar::checks::documentation {
namespace {

constexpr double leastDoubtOfTest = 0.5;
/// The documentation's words excuse a call if they leave no more than this share of the doubt.
constexpr double shareOfExcusedDoubt = 0.7;
constexpr qsizetype longestQuotation = 200;

QString contrastOf(Rule rule, const Behaviour& behaviour, const Promise& promise) {
    QString sentence = sentenceOn(behaviour, promise);
    sentence =
        sentence.size() > longestQuotation ? sentence.first(longestQuotation) + "…" : sentence;
    QStringList listed;
    for (const Clause& clause : promise.clauses) {
        listed.append(clause.exception);
    }
    listed.removeDuplicates();
    const QString lack = rule == Rule::UndocumentedException
                             ? Tr::tr("Its documentation lists no exception.")
                             : Tr::tr("Its documentation lists only %1.").arg(listed.join(", "));
    return sentence.isEmpty() ? lack : lack + ' ' + Tr::tr("It says: “%1”").arg(sentence);
}

Behaviour behaviourIn(const trace::Call& call, const compare::MethodOutline& method,
                      const languages::Outline& outline) {
    Behaviour behaviour{lineageOf(exceptionOf(call, method), outline)};
    for (int slot = 1; slot < std::min(call.entry().slotCount(), method.signature.resultSlot());
         ++slot) {
        if (const auto oddity = languages::oddityOf(call.entry().slot(slot))) {
            behaviour.oddities.insert(method.signature.parameters[slot - 1].name, *oddity);
        }
    }
    return behaviour;
}

/// Tests hand in callbacks and fakes that throw, and the method only lets that pass.
bool mayComeFromTheTest(const trace::Call& call, const compare::MethodOutline& method,
                        const languages::Outline& outline) {
    static const QRegularExpression callback("(?i)lambda|mock|proxy|function|generator|method");
    const std::function<bool(const trace::Value&, int)> holdsTestCode =
        [&](const trace::Value& value, int levels) {
            const languages::TypeOutline* type = outline.findType(value.typeName());
            bool holds = type != nullptr ? type->isTest : value.typeName().contains(callback);
            for (int index = 0; levels > 0 && !holds && index < value.childCount(); ++index) {
                holds = holdsTestCode(value.at(index), levels - 1);
            }
            return holds;
        };
    const bool passesThrough = method.exitLine(call.line(), true) == 0;
    bool holds = holdsTestCode(call.exit().slot(method.signature.resultSlot()), 0);
    for (int slot = 0; passesThrough && slot < call.entry().slotCount(); ++slot) {
        holds = holds || holdsTestCode(call.entry().slot(slot), 1);
    }
    return holds;
}

/// Nobody documents these: they end an iteration or the program, or tell of a bug or a stub.
bool isUnspoken(const Behaviour& behaviour) {
    static const QStringList names{"AssertionError",     "GeneratorExit",      "KeyboardInterrupt",
                                   "MemoryError",        "OutOfMemoryError",   "RecursionError",
                                   "StackOverflowError", "StopAsyncIteration", "StopIteration",
                                   "SystemExit",         "NotImplementedError"};
    return names.contains(behaviour.exception());
}

/// A test shows that the exception matters, so that others leave it unsaid is no excuse.
bool isExcusedByWords(const Behaviour& behaviour, const Promise& promise, double doubt) {
    const Promise wordless{{.clauses = promise.clauses}};
    return breaksStatedLimit(behaviour, promise)
           || (doubt < leastDoubtOfTest
               && doubt < shareOfExcusedDoubt * doubtOf(behaviour, wordless));
}

class MethodCheck {
public:
    MethodCheck(const Evidence& evidence, compare::MethodId id, Promise promise)
        : m_experiment(evidence.experiment), m_id(id), m_pair(m_experiment.methods[id]),
          m_outline(m_experiment.methods.outline(Side::New)), m_promise(std::move(promise)),
          m_wantsOldOnes(evidence.isNamed(m_pair) || changesBehaviour()) {}

    /// One for each exception, with its rank.
    QList<std::pair<double, Finding>> run() {
        for (const compare::TestCase& test : m_experiment.tests) {
            for (const trace::Call& call : isCurrent(test) ? test.activity(Side::New, m_id).samples
                                                           : std::vector<trace::Call>()) {
                if (!exceptionOf(call, m_pair.latest()).isEmpty()) {
                    examine({0, &test, Side::New, call});
                }
            }
        }
        return m_found.values();
    }

private:
    bool changesBehaviour() const {
        return m_pair.isEdited()
               && std::ranges::any_of(m_experiment.tests, [&](const compare::TestCase& test) {
                      return !compare::divergencesIn(m_experiment, test, m_id).empty();
                  });
    }

    void examine(const compare::Occurrence& occurrence) {
        const compare::MethodOutline& method = m_pair.latest();
        const Behaviour behaviour = behaviourIn(occurrence.call, method, m_outline);
        const std::pair kind(behaviour.exception(), behaviour.oddities);
        if (m_examined.contains(kind) || mayComeFromTheTest(occurrence.call, method, m_outline)) {
            return;
        }
        m_examined.append(kind);
        const std::optional<Breach> breach = breachIn(behaviour, m_promise, Caller::Test);
        if (!breach) {
            return;
        }
        const bool isOld = wasSoBefore(behaviour, exceptionOf(occurrence.call, method));
        const double rank = breach->doubt + (isOld ? 0 : 1);
        if ((m_wantsOldOnes || !isOld) && rank > m_found.value(breach->exception).first) {
            m_found[breach->exception] = {rank, describe(*breach, occurrence, isOld)};
        }
    }

    bool wasSoBefore(const Behaviour& behaviour, const QString& exception) const {
        const compare::MethodOutline* old = m_pair.outline[Side::Old];
        if (old == nullptr) {
            return false;
        }
        const std::optional<Promise> promise =
            Promise::of(*old, m_experiment.methods.outline(Side::Old));
        const auto threwIt = [&](const compare::TestCase& test) {
            return std::ranges::any_of(
                test.activity(Side::Old, m_id).samples,
                [&](const trace::Call& call) { return exceptionOf(call, *old) == exception; });
        };
        return promise && breachIn(behaviour, *promise, Caller::Test)
               && std::ranges::any_of(m_experiment.tests, threwIt);
    }

    Finding describe(const Breach& breach, const compare::Occurrence& occurrence,
                     bool isOld) const {
        const compare::MethodOutline& method = m_pair.latest();
        Finding finding = breach.findingOn(m_pair);
        finding.test = occurrence.test->name.id;
        finding.line = method.exitLine(occurrence.call.line(), true);
        finding.message =
            Tr::tr("%1 throws %2.").arg(showCall(method, occurrence.call), breach.exception) + ' '
            + breach.contrast;
        if (isOld) {
            finding.message += ' ' + Tr::tr("That was so before the commit.");
        }
        finding.witness =
            compare::describeCall(m_experiment, occurrence, compare::findCounterpart(occurrence));
        return finding;
    }

    const compare::Experiment& m_experiment;
    compare::MethodId m_id;
    const compare::MethodPair& m_pair;
    const languages::Outline& m_outline;
    Promise m_promise;
    /// A refactoring is not held to account for what the documentation lacked before.
    bool m_wantsOldOnes;
    QList<std::pair<QString, languages::Oddities>> m_examined;
    QMap<QString, std::pair<double, Finding>> m_found;
};

/// An edited helper has no documentation to break, but those that call it and now differ do.
std::set<compare::MethodId> callersOfEditedHelpers(const Evidence& evidence) {
    const compare::Experiment& experiment = evidence.experiment;
    std::set<compare::MethodId> differing;
    for (const compare::TestCase& test : experiment.tests) {
        differing.insert(test.differing.begin(), test.differing.end());
    }
    const auto isHelper = [&](compare::MethodId id) {
        const compare::MethodOutline* method = experiment.methods[id].outline[Side::New];
        return method != nullptr && !method->isTest && !method->isPublic;
    };
    std::set<compare::MethodId> callers;
    std::vector<compare::MethodId> waiting = experiment.methods.methodsWhere(isChangedSource);
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        if (!isHelper(waiting[next])) {
            continue;
        }
        for (const auto& [caller, calls] :
             experiment.graph.neighbours(waiting[next], Direction::Callers)) {
            if (differing.contains(caller) && experiment.methods[caller].isOnBothSides()
                && callers.insert(caller).second) {
                waiting.push_back(caller);
            }
        }
    }
    return callers;
}

bool hasOtherDocumentation(const compare::MethodPair& pair) {
    const auto textOn = [&](Side side) {
        return QStringList{pair.outline[side]->documentation}
               + pair.outline[side]->inheritedDocumentation;
    };
    return pair.isOnBothSides() && textOn(Side::Old) != textOn(Side::New);
}

} // namespace

Finding Breach::findingOn(const compare::MethodPair& method) const {
    const QString title = rule == Rule::UndocumentedException
                              ? Tr::tr("%1: undocumented %2")
                              : Tr::tr("%1: throws %2, documents another");
    return {.rule = rule,
            .method = method.id,
            .title = title.arg(method.latest().shortName(), exception)};
}

std::optional<Breach> breachIn(const Behaviour& behaviour, const Promise& promise, Caller caller) {
    const std::optional<Rule> rule = ruleBrokenBy(behaviour, promise);
    if (!rule || isUnspoken(behaviour)) {
        return std::nullopt;
    }
    const double doubt = doubtOf(behaviour, promise);
    if (caller == Caller::Generator ? doubt < leastDoubtOfGenerated
                                    : isExcusedByWords(behaviour, promise, doubt)) {
        return std::nullopt;
    }
    return Breach{*rule, behaviour.exception(), doubt, contrastOf(*rule, behaviour, promise)};
}

QList<Finding> findUndocumentedExceptions(const Evidence& evidence) {
    const compare::Correspondence& methods = evidence.experiment.methods;
    const auto ids = methods.methodsWhere([&](const compare::MethodPair& pair) {
        return pair.outline[Side::New] != nullptr
               && (evidence.isUnderReview(pair) || hasOtherDocumentation(pair));
    });
    std::set<compare::MethodId> chosen = callersOfEditedHelpers(evidence);
    chosen.insert(ids.begin(), ids.end());
    QList<std::pair<double, Finding>> found;
    for (const compare::MethodId id : chosen) {
        if (const auto promise = Promise::of(methods[id].latest(), methods.outline(Side::New))) {
            found += MethodCheck(evidence, id, *promise).run();
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& each) { return each.first; });
    QList<Finding> findings;
    for (const auto& [rank, finding] : std::as_const(found)) {
        findings.append(finding);
    }
    return findings;
}

} // namespace invar::checks::documentation
