#include "core/prove/conditions.h"

#include "core/model/tr.h"
#include "core/prove/execution.h"
#include "core/prove/statements.h"

namespace invar::prove {
namespace {

using Role = Candidate::Role;

constexpr int mostSteps = 5000;

/// When a method throws is a statement about the calls that return, too.
bool appliesAt(const Claim& claim, const Exit& exit) {
    const auto isThrowing = [&](trace::VariableId id) {
        return claim.table->variables[id].aspect == trace::Variable::Aspect::Throwing;
    };
    if (std::ranges::any_of(claim.formula.variables(), isThrowing)) {
        return true;
    }
    return exit.threw == (claim.point == PointKind::Throw)
           && (claim.line == 0 || claim.method->exitLine(exit.line, exit.threw) == claim.line);
}

} // namespace

std::optional<State> Activation::exitWhere(const std::function<bool(const Exit&)>& isWanted) const {
    std::vector<State> states;
    for (const Exit& exit : exits) {
        if (isWanted(exit)) {
            states.push_back(exit.state);
        }
    }
    return states.empty() ? std::nullopt : std::optional(merged(states));
}

Conditions::Conditions(z3::context& context, Specification& specification, const Routine& root)
    : m_specification(specification), m_theory(context), m_stack{&root} {
    Activation call = begin(root);
    m_root = call;
    State start = call.entry;
    for (const CandidateId id : m_specification.standing(Role::Assumption, &root)) {
        m_theory.assume(start, id, statementOf(id, sceneOf(call, nullptr)));
    }
    call.exits = Execution(*this, root, call.inputs, start).run();
    check(call);
    checkEnd(call);
    if (m_specification.task().watched.contains(root.id) && !root.is(Access::Synthetic)) {
        watchFaults(call);
    }
    m_theory.instantiate();
}

Activation Conditions::begin(const Routine& root) {
    Activation call{&root, {}, {m_theory.context().bool_val(true), m_theory.anyHeap()}};
    for (const QString& type : root.inputTypes()) {
        call.inputs.push_back(m_theory.anyValue(java::kindOfType(type)));
    }
    if (root.is(Access::Static)) {
        return call;
    }
    m_receiver = root.isConstructor() ? m_theory.newObject({}) : numberLike(m_theory.null(), -1);
    call.inputs.front() = *m_receiver;
    Heap& heap = call.entry.heap;
    if (root.isConstructor()) {
        heap = withBlankObject(heap, *m_receiver, root.owner);
        return call;
    }
    for (const java::Declaration& field : linker().subject().fields) {
        // As new objects, its own arrays differ from each other and from all else.
        if (encapsulation().owned.contains(&field)) {
            const expr array = choose(m_theory.anyTruth(), m_theory.newObject({}), m_theory.null());
            heap = heap.withField(field, *m_receiver, array);
        }
    }
    assumeObject(call.entry);
    return call;
}

void Conditions::check(const Activation& call) {
    for (const CandidateId id : m_specification.standing(Role::OfMethod, call.routine)) {
        checkClaim(id, call);
    }
}

void Conditions::checkClaim(CandidateId id, const Activation& call) {
    const Claim& claim = *m_specification[id].claim;
    const bool isAtEntry = claim.point == PointKind::Entry;
    const std::optional<State> state =
        isAtEntry ? call.entry
                  : call.exitWhere([&](const Exit& exit) { return appliesAt(claim, exit); });
    if (state) {
        m_specification[id].wasChecked = true;
        m_theory.require(*state, id, statementOf(id, sceneOf(call, isAtEntry ? nullptr : &*state)));
    }
}

void Conditions::checkEnd(const Activation& call) {
    const std::optional<State> end = call.exitWhere([&](const Exit& exit) {
        const bool isUntouched =
            !call.routine->isConstructor() && exit.state.heap == call.entry.heap;
        return !isUntouched && !(exit.threw && isBeingBuiltUnseen());
    });
    if (end) {
        requireObject(*end);
    }
}

void Conditions::watchFaults(const Activation& call) {
    std::map<std::pair<int, Fault>, CandidateId> ids;
    for (const Exit& exit : call.exits) {
        if (exit.fault == Fault::None) {
            continue;
        }
        const auto [known, isNew] = ids.try_emplace({exit.line, exit.fault});
        if (isNew) {
            known->second =
                m_specification.add({.role = Role::AbsenceOfFault,
                                     .isAsked = true,
                                     .hazard = {call.routine->id, exit.line, exit.fault}});
        }
        m_theory.require(exit.state, known->second,
                         [&](Polarity) { return m_theory.context().bool_val(false); });
    }
}

void Conditions::countStep() {
    if (++m_steps > mostSteps) {
        throw NotModelled{Tr::tr("The code is too large.")};
    }
}

Activation Conditions::call(const Target& target, const std::vector<expr>& inputs,
                            const State& state) {
    const Routine& routine = *target.routine;
    if (target.mayBeOverridden) {
        m_overridable.insert(&routine);
    }
    if (m_stack.contains(&routine)) {
        return callByContract(routine, inputs, state);
    }
    m_stack.append(&routine);
    const Activation call{&routine, inputs, state, Execution(*this, routine, inputs, state).run()};
    m_stack.removeLast();
    if (encapsulation().helpers.contains(&routine)) {
        check(call);
    }
    const bool isOnReceiver =
        m_receiver && !routine.is(Access::Static) && z3::eq(inputs.front(), *m_receiver);
    // The tests' object invariants are about every call of a public method, also from within.
    if (isOnReceiver && routine.is(Access::Public) && !routine.isConstructor()
        && routine.owner == linker().subject().name) {
        requireObject(state, true);
        if (const auto end = call.exitWhere([](const Exit& exit) { return !exit.threw; })) {
            requireObject(*end, true);
        }
    }
    return call;
}

Activation Conditions::callByContract(const Routine& routine, const std::vector<expr>& inputs,
                                      State state) {
    Activation call{&routine, inputs, state};
    const bool isStatic = routine.is(Access::Static);
    // The routine's own proof covers this call if it starts as that proof assumes.
    expr isCovered = m_theory.context().bool_val(isStatic || (m_receiver && !isBeingBuiltUnseen()));
    if (!isStatic && m_receiver) {
        isCovered = both(isCovered, same(inputs.front(), *m_receiver));
    }
    for (const CandidateId id : m_specification.standing(Role::Assumption, &routine)) {
        isCovered = both(isCovered, statementOf(id, sceneOf(call, nullptr))(Polarity::Either));
    }
    requireObject(state);
    state.heap = forgetting(state.heap, linker().effectsOf(routine));
    const QString result = java::resultTypeIn(routine.descriptor);
    const expr throws = m_theory.anyTruth();
    for (const bool threw : {false, true}) {
        Exit exit{state.where(threw ? throws : !throws), threw};
        const expr exception = threw ? m_theory.anyValue('L') : m_theory.null();
        exit.state.registers = {m_theory.anyValue(java::kindOfType(result)), exception};
        exit.state.assume(threw ? unless(isZero(exception)) : isZero(exception));
        assumeContract(call, isCovered, exit);
        call.exits.push_back(exit);
    }
    return call;
}

void Conditions::assumeContract(const Activation& call, const expr& isCovered, Exit& exit) {
    const auto assumeIfCovered = [&](CandidateId id, const Scene& scene) {
        m_theory.assume(exit.state, id, [&](Polarity polarity) {
            return z3::implies(isCovered, statementOf(id, scene)(polarity));
        });
    };
    for (const CandidateId id : m_specification.standing(Role::OfMethod, call.routine)) {
        const Claim& claim = *m_specification[id].claim;
        if (claim.point != PointKind::Entry && claim.line == 0 && appliesAt(claim, exit)) {
            assumeIfCovered(id, sceneOf(call, &exit.state));
        }
    }
    if (m_receiver && !call.routine->is(Access::Static)) {
        for (const CandidateId id : m_specification.standing(Role::Object)) {
            assumeIfCovered(id, sceneOfObject(exit.state));
        }
    }
}

void Conditions::callUnknown(State& state) {
    const Heap before = state.heap;
    state.heap = forgetting(before, {.isUnknown = true});
    if (!isBeingBuiltUnseen()) {
        requireObject({state.guard, before});
        assumeObject(state);
        return;
    }
    for (const java::Declaration& field : linker().subject().fields) {
        if (!encapsulation().hidden.contains(&field)) {
            continue;
        }
        const expr value = before.field(field, *m_receiver);
        state.heap = state.heap.withField(field, *m_receiver, value);
        if (encapsulation().owned.contains(&field)) {
            const Place place = Place::ofElements(java::kindOfType(field.descriptor.mid(1)));
            const auto all = [](const expr& index) { return index.ctx().bool_val(true); };
            const auto kept = [=](const expr& index) {
                return before.at(place).read(value, index);
            };
            state.heap = state.heap.with(place, state.heap.at(place).overwritten(value, all, kept));
        }
    }
}

Heap Conditions::forgetting(const Heap& heap, const Effects& effects) {
    Heap after = m_theory.forgotten(heap, effects);
    for (const java::Declaration& field : linker().subject().fields) {
        const bool isKept = m_receiver && encapsulation().stable.contains(&field)
                            && !effects.fields.contains(&field);
        if (isKept && effects.isUnknown) {
            after = after.withField(field, *m_receiver, heap.field(field, *m_receiver));
        }
    }
    return after;
}

bool Conditions::isBeingBuiltUnseen() const {
    return m_stack.first()->isConstructor() && !encapsulation().leaksWhileConstructed;
}

Heap Conditions::withBlankObject(Heap heap, const expr& object, const QString& type) const {
    const java::Bytecode& bytecode = linker().bytecode();
    for (const auto* each = bytecode.findClass(type); each != nullptr;
         each = bytecode.findClass(each->superclass)) {
        for (const java::Declaration& field : each->fields) {
            if (!field.is(Access::Static)) {
                heap = heap.withField(field, object, m_theory.integer(0));
            }
        }
    }
    return heap;
}

std::vector<Guess> Conditions::objectInvariants() {
    std::vector<Guess> guesses;
    for (const CandidateId id :
         m_receiver ? m_specification.standing(Role::Object) : QList<CandidateId>()) {
        guesses.emplace_back([this, id](const State& state, Polarity polarity) {
            return statementOf(id, sceneOfObject(state))(polarity);
        });
    }
    return guesses;
}

CandidateId Conditions::addLoopInvariant() {
    return m_specification.add({Role::OfLoop});
}

void Conditions::requireObject(const State& state, bool onlyAsked) {
    for (const CandidateId id :
         m_receiver ? m_specification.standing(Role::Object) : QList<CandidateId>()) {
        if (!onlyAsked || m_specification[id].isAsked) {
            m_specification[id].wasChecked = true;
            m_theory.require(state, id, statementOf(id, sceneOfObject(state)));
        }
    }
}

void Conditions::assumeObject(State& state) {
    for (const CandidateId id :
         m_receiver ? m_specification.standing(Role::Object) : QList<CandidateId>()) {
        m_theory.assume(state, id, statementOf(id, sceneOfObject(state)));
    }
}

Scene Conditions::sceneOf(const Activation& call, const State* exit) const {
    Scene scene{&linker(), call.routine, call.inputs, call.entry.heap, call.entry.heap};
    if (exit != nullptr) {
        scene.onExit = exit->heap;
        scene.result = exit->registers[0];
        scene.exception = exit->registers[1];
    }
    return scene;
}

Scene Conditions::sceneOfObject(const State& state) const {
    return {&linker(), nullptr, {*m_receiver}, state.heap, state.heap};
}

Theory::Statement Conditions::statementOf(CandidateId id, const Scene& scene) {
    return [this, id, scene](Polarity polarity) {
        try {
            return encode(*m_specification[id].claim, scene, polarity, m_theory);
        } catch (const NotModelled& obstacle) {
            m_specification.drop(id, obstacle.reason);
            return m_theory.anyTruth();
        }
    };
}

} // namespace invar::prove
