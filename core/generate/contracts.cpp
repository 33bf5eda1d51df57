#include "core/generate/contracts.h"

#include "core/generate/description.h"
#include "core/model/tr.h"
#include "core/trace/value_text.h"

namespace invar::generate {
namespace {

/// In the place of an object's index.
constexpr int nothing = -1;
constexpr qsizetype confirmingRunsOfLaw = 6;

struct LawCall {
    const char* method;
    int receiver;
    std::optional<int> argument;
};

/// False and true are 0 and 1.
using Results = QList<qint64>;

struct Law {
    Rule rule;
    QList<LawCall> calls;
    bool (*holds)(const Results&);
    /// With a place for each call.
    const char* assertion;
    QString title;
    QString outcome;
};

int signOf(qint64 number) {
    return number > 0 ? 1 : number < 0 ? -1 : 0;
}

std::vector<Law> laws() {
    return {
        {Rule::EqualsHashCode,
         {{"equals", 0, 1}, {"hashCode", 0}, {"hashCode", 1}},
         [](const Results& results) { return results[0] == 0 || results[1] == results[2]; },
         "assertTrue(!%s || %s == %s);",
         Tr::tr("%1: equal, with different hash codes"),
         Tr::tr("The two are equal, and have different hash codes.")},
        {Rule::BrokenContract,
         {{"equals", 0, 0}},
         [](const Results& results) { return results[0] == 1; },
         "assertTrue(%s);",
         Tr::tr("%1: not reflexive"),
         Tr::tr("It does not equal itself.")},
        {Rule::BrokenContract,
         {{"equals", 0, nothing}},
         [](const Results& results) { return results[0] == 0; },
         "assertTrue(!%s);",
         Tr::tr("%1: does not refuse null"),
         Tr::tr("It does not give false for null.")},
        {Rule::BrokenContract,
         {{"equals", 0, 1}, {"equals", 1, 0}},
         [](const Results& results) { return results[0] == results[1]; },
         "assertTrue(%s == %s);",
         Tr::tr("%1: not symmetric"),
         Tr::tr("One equals the other, but not the other way round.")},
        {Rule::BrokenContract,
         {{"equals", 0, 1}, {"equals", 1, 2}, {"equals", 0, 2}},
         [](const Results& results) { return results != Results{1, 1, 0}; },
         "assertTrue(!%s || !%s || %s);",
         Tr::tr("%1: not transitive"),
         Tr::tr("The first equals the second, and that the third, but the first not the third.")},
        {Rule::BrokenContract,
         {{"compareTo", 0, 1}, {"compareTo", 1, 0}},
         [](const Results& results) { return signOf(results[0]) == -signOf(results[1]); },
         "assertTrue(Integer.signum(%s) == -Integer.signum(%s));",
         Tr::tr("%1: not antisymmetric"),
         Tr::tr("The two results do not have opposite signs.")},
        {Rule::BrokenContract,
         {{"compareTo", 0, 1}, {"compareTo", 1, 2}, {"compareTo", 0, 2}},
         [](const Results& results) { return results[0] > 0 || results[1] > 0 || results[2] <= 0; },
         "assertTrue(%s > 0 || %s > 0 || %s <= 0);",
         Tr::tr("%1: not transitive"),
         Tr::tr("The first is at most the second, and that at most the third, but the first is "
                "above the third.")}};
}

bool isBroken(const Law& law, const Trial& trial, const Observation& observation) {
    if (observation.steps.size() != trial.steps.size() || trial.steps.size() <= law.calls.size()) {
        return false;
    }
    Results results;
    for (const StepResult& step : observation.steps.last(law.calls.size())) {
        if (step.ending != Ending::Returned) {
            // Only null is an argument for which `equals` must not throw whatever the object holds.
            return law.calls.first().argument == nothing && step.ending == Ending::Slipped;
        }
        results.append(step.value == "true" ? 1 : step.value.toLongLong());
    }
    return !law.holds(results);
}

} // namespace

Contracts::Contracts(const Setting& setting, const Subject& subject, const Sided<Surface>& surfaces,
                     const Hints& hints)
    : Sequences(setting, subject, surfaces, hints) {
    const std::vector<Law> all = laws();
    for (const compare::MethodId id : subject.methods) {
        const compare::MethodOutline& method = setting.methods[id].latest();
        for (std::size_t law = 0; law < all.size(); ++law) {
            const Operation* first = methodNamed(all[law].calls.first().method, method.owner);
            if (first != nullptr && first->id == method.id) {
                m_duties.push_back({law, &setting.methods[id]});
            }
        }
    }
    if (m_duties.empty()) {
        throw Failure(
            {.stage = "generate", .cause = Tr::tr("No test could call its equals or compareTo.")});
    }
}

Trial Contracts::next() {
    static const std::vector<Law> all = laws();
    const Duty& duty = m_duties[m_made++ % m_duties.size()];
    const QString type = duty.method->latest().owner;
    builder().begin({});
    QList<Term> objects{builder().make(type)};
    while (objects.size() < 3 && objects.last().kind == Term::Kind::Variable) {
        objects.append(random().chance(0.6) ? builder().twinOf(objects.last())
                                            : builder().make(type));
    }
    Trial& trial = builder().trial();
    for (const LawCall& call :
         objects.last().kind == Term::Kind::Variable ? all[duty.law].calls : QList<LawCall>()) {
        const Operation& method = *methodNamed(call.method, type);
        trial.steps.append({Term::Kind::Call, method.id, method.result, {objects[call.receiver]}});
        trial.steps.last().parts +=
            call.argument ? QList{objects.value(*call.argument)} : QList<Term>();
    }
    return objects.last().kind == Term::Kind::Variable ? trial : Trial();
}

void Contracts::learn(const Trial& trial, const Observations& observations) {
    static const std::vector<Law> all = laws();
    Sequences::learn(trial, observations);
    Duty& duty = m_duties[m_learnt++ % m_duties.size()];
    if (isBroken(all[duty.law], trial, observations[Side::New])
        && (!duty.broken || sizeOf(trial) < sizeOf(*duty.broken))) {
        duty.broken = trial;
    }
}

QList<Finding> Contracts::findings(Bench& bench, Shrinker& shrinker) const {
    QList<Finding> found;
    for (const Duty& duty : m_duties) {
        const auto isTold = [&](const Finding& other) {
            return other.method == duty.method->id && other.rule == laws()[duty.law].rule;
        };
        if (const auto finding = std::ranges::any_of(found, isTold)
                                     ? std::nullopt
                                     : findingFor(duty, bench, shrinker)) {
            found.append(*finding);
        }
    }
    return found;
}

/// The class's own if it has one, and else one that it inherits.
const Operation* Contracts::methodNamed(const QString& name, const QString& type) {
    const Operation* found = nullptr;
    for (const Operation* method : catalogue().methodsOf(type)) {
        const bool fits = name == "hashCode" ? method->inputs.size() == 1
                                             : method->inputs.size() == 2
                                                   && catalogue().isA(type, method->inputs[1].type);
        if (method->name == name && fits && (found == nullptr || method->owner == type)) {
            found = method;
        }
    }
    return found;
}

std::optional<Finding> Contracts::findingFor(const Duty& duty, Bench& bench,
                                             Shrinker& shrinker) const {
    if (!duty.broken) {
        return std::nullopt;
    }
    const Law law = laws()[duty.law];
    const auto breaksIt = [&](const Trial& trial, const Observations& observations) {
        return isBroken(law, trial, observations[Side::New]);
    };
    const Trial trial = shrinker.shrink(*duty.broken, law.calls.size(), breaksIt);
    const QList<Observations> again = bench.run(QList<Trial>(confirmingRunsOfLaw, trial), true);
    if (!std::ranges::all_of(again,
                             [&](const Observations& each) { return breaksIt(trial, each); })) {
        return std::nullopt;
    }
    const Example example{statementsOf(again.first()[Side::New]), law.outcome};
    QJsonObject test = trial.toJson();
    test["assertion"] = law.assertion;
    test["results"] = law.calls.size();
    test["comment"] = law.outcome;
    const compare::MethodOutline& method = duty.method->latest();
    const QString stem = law.rule == Rule::EqualsHashCode ? "HashCode"
                         : method.name == "equals"        ? "Equals"
                                                          : "CompareTo";
    return Finding{.rule = law.rule,
                   .method = duty.method->id,
                   .title = law.title.arg(method.shortName()),
                   .message = messageOf(example),
                   .examples = {example},
                   .reproducer =
                       bench.write({test}, trace::showType(method.owner) + stem + "Contract")};
}

} // namespace invar::generate
