#include "core/checks/refactorings/usage.h"

#include "core/compare/witness.h"
#include "core/infer/formula/evaluation.h"
#include "core/infer/formula/notation.h"
#include "core/model/tr.h"

namespace invar::checks {
namespace {

constexpr qsizetype fewestInputs = 10;

/// Zero unless the calls left through every return.
qsizetype countInputs(const compare::Experiment& experiment, compare::MethodId id) {
    const compare::MethodOutline& method = experiment.methods[id].latest();
    std::set<int> returns;
    QSet<quint64> inputs;
    for (const compare::TestCase& test : experiment.tests) {
        for (const trace::Call& call :
             isCurrent(test) ? test.samples(Side::New, id) : std::vector<trace::Call>()) {
            inputs.insert(call.entryDigest(test.mask(id)));
            returns.insert(call.threw() ? 0 : method.exitLine(call.line(), false));
        }
    }
    const auto isUnreached = [&](const languages::ExitStatement& exit) {
        return !exit.throws && !returns.contains(exit.line);
    };
    return std::ranges::any_of(method.exits, isUnreached) ? 0 : inputs.size();
}

bool haveAllCallersRun(const compare::Experiment& experiment, compare::MethodId id) {
    const std::vector<compare::MethodOutline>& all = experiment.methods.outline(Side::New).methods;
    const auto index = static_cast<int>(experiment.methods[id].outline[Side::New] - all.data());
    const auto& seen = experiment.graph.neighbours(id, Direction::Callers);
    const auto callers = experiment.methods.methodsWhere([&](const compare::MethodPair& pair) {
        return pair.outline[Side::New] != nullptr && !pair.latest().isTest
               && std::ranges::any_of(pair.latest().calls, [&](const languages::CallSite& site) {
                      return site.targets.contains(index);
                  });
    });
    return std::ranges::all_of(callers, [&](compare::MethodId caller) {
        return seen.contains(caller) && seen.at(caller)[Side::New] > 0;
    });
}

} // namespace

bool hasFreeSignature(const compare::MethodPair& pair) {
    const compare::MethodOutline& method = pair.latest();
    // Tests are not the only users of a documented method that was there before.
    const bool isPublished =
        method.isPublic && !method.documentation.isEmpty() && pair.code != CodeState::Added;
    return !isPublished && !method.isBound;
}

bool isNamedAfter(const QString& field, const compare::MethodOutline& method) {
    return method.signature.parameters.isEmpty()
           && QStringList{field, "get" + field, "get_" + field, "is" + field}.contains(
               method.name, Qt::CaseInsensitive);
}

std::optional<Usage> Usage::of(const Evidence& evidence, compare::MethodId id) {
    const qsizetype inputs = countInputs(evidence.experiment, id);
    if (inputs < fewestInputs || !haveAllCallersRun(evidence.experiment, id)) {
        return std::nullopt;
    }
    Usage usage(evidence, id, static_cast<int>(inputs));
    usage.m_view =
        compare::inferAtSites(usage.m_samples, compare::rowsOn(evidence.experiment, usage.m_samples,
                                                               Mode::Commit, Side::New));
    return usage;
}

Usage::Usage(const Evidence& evidence, compare::MethodId id, int inputs)
    : m_experiment(&evidence.experiment), m_id(id), m_pair(&evidence.experiment.methods[id]),
      m_name(evidence.nameOf(method())), m_inputs(inputs),
      m_samples(compare::samplesOfMethod(evidence.experiment, id)) {}

bool Usage::isHandedDown(const QString& parameter) const {
    const auto& types = m_experiment->methods.outline(Side::New).types;
    for (const auto& [id, calls] : m_experiment->graph.neighbours(m_id, Direction::Callers)) {
        const compare::MethodOutline& caller = m_experiment->methods[id].latest();
        const auto type = std::ranges::find(types, caller.owner, &languages::TypeOutline::name);
        const bool isField =
            type != types.end()
            && std::ranges::count(type->fields, parameter, &languages::FieldOutline::name) > 0;
        const bool isParameter =
            std::ranges::count(caller.signature.parameters, parameter, &trace::Parameter::name) > 0;
        if (!caller.isTest && id != m_id && (isField || isParameter)) {
            return true;
        }
    }
    return false;
}

bool Usage::canRead(trace::VariableId variable) const {
    const trace::Variable& described = table().variables[variable];
    const bool isOwn =
        described.origin == trace::Variable::Origin::Receiver && described.depth == 1;
    if (described.depth == 0 || isOwn || m_experiment->methods.dialect().isDynamic) {
        return true;
    }
    const QString holder = described.owner == trace::noVariable
                               ? QString()
                               : table().variables[described.owner].declaredType;
    return holder == method().owner
           || std::ranges::any_of(m_experiment->methods.outline(Side::New).methods,
                                  [&](const compare::MethodOutline& other) {
                                      return other.owner == holder && other.isPublic
                                             && isNamedAfter(described.field, other);
                                  });
}

const trace::Rows& Usage::rowsAt(PointKind point) const {
    return m_view[{point}].rows;
}

std::vector<infer::Expression> Usage::factsAt(PointKind point) const {
    std::vector<infer::Expression> facts;
    for (const infer::Invariant& invariant : m_view[{point}].invariants) {
        if (infer::isAlways(infer::Truth::Holds, invariant.formula, table(), rowsAt(point))) {
            facts.push_back(invariant.formula);
        }
    }
    return facts;
}

QString Usage::textOf(const infer::Expression& formula, PointKind point) const {
    return infer::textOf(formula, table(), point == PointKind::Entry);
}

QStringList Usage::resultTypes() const {
    QSet<QString> types;
    for (const compare::Occurrence& occurrence : m_samples.occurrences) {
        const std::optional<trace::Value> result = resultOf(occurrence.call, method());
        if (occurrence.isOn(*m_experiment, Mode::Commit, Side::New) && result
            && !result->isNull()) {
            const bool isText =
                result->kind() == trace::Kind::Text || result->kind() == trace::Kind::LongText;
            types.insert(isText ? "java.lang.String" : result->typeName());
        }
    }
    return types.values();
}

double Usage::shareChanging(trace::VariableId variable) const {
    const trace::VariableId original = table().variables[variable].original;
    const trace::Rows& rows = rowsAt(PointKind::Exit);
    const auto changes = [&](trace::RowId row) {
        return table().cell(variable, row) != table().cell(original, row);
    };
    if (original == trace::noVariable || rows.empty()) {
        return 0;
    }
    return static_cast<double>(std::ranges::count_if(rows, changes))
           / static_cast<double>(rows.size());
}

trace::VariableId Usage::mostChangedState() const {
    trace::VariableId most = trace::noVariable;
    double share = 0;
    for (trace::VariableId id = 0; id < std::ssize(table().variables); ++id) {
        const trace::Variable& variable = table().variables[id];
        // Objects are numbered anew on exit.
        const bool isState = variable.origin == trace::Variable::Origin::Receiver
                             && variable.type != trace::CellType::Reference;
        if (isState && shareChanging(id) > share) {
            most = id;
            share = shareChanging(id);
        }
    }
    return most;
}

Finding Usage::suggest(Rule rule, const QString& advice, const QString& reason, int line) const {
    const auto example = std::ranges::find_if(m_samples.occurrences, [&](const auto& occurrence) {
        return occurrence.isOn(*m_experiment, Mode::Commit, Side::New) && !occurrence.call.threw();
    });
    Finding finding{.rule = rule,
                    .method = m_pair->id,
                    .title = m_name + ": " + advice,
                    .message = reason + ' '
                               + Tr::tr("That rests on %n distinct input(s).", nullptr, m_inputs),
                    .line = line};
    if (example != m_samples.occurrences.end()) {
        finding.test = example->test->name.id;
        finding.witness = compare::describeCall(*m_experiment, *example, std::nullopt);
    }
    return finding;
}

} // namespace invar::checks
