#include "core/prove/execution.h"

#include "core/model/tr.h"
#include "core/prove/arithmetic.h"
#include "core/prove/loop_guesses.h"

namespace invar::prove {
namespace {

/// From the first instruction of each loop to its last, with the loops that begin within it.
std::map<int, int> loopsOf(const Routine& routine) {
    std::map<int, int> loops;
    for (int index = 0; index < routine.code.size(); ++index) {
        for (const int target : routine.code[index].targets) {
            if (target <= index) {
                loops[target] = index;
            }
        }
    }
    for (auto outer = loops.begin(); outer != loops.end(); ++outer) {
        for (auto inner = outer; inner != loops.end() && inner->first <= outer->second; ++inner) {
            outer->second = std::max(outer->second, inner->second);
        }
    }
    return loops;
}

[[noreturn]] void failOnControlFlow() {
    throw NotModelled{Tr::tr("The control flow is not modelled.")};
}

} // namespace

Execution::Execution(Conditions& conditions, const Routine& routine,
                     const std::vector<expr>& inputs, State state)
    : m_conditions(conditions), m_theory(conditions.theory()), m_routine(routine),
      m_state(std::move(state)) {
    m_state.registers.assign(routine.registers, std::nullopt);
    const QList<int> registers = routine.inputRegisters();
    for (qsizetype index = 0; index < registers.size(); ++index) {
        m_state.registers.at(registers[index]) = inputs.at(index);
    }
}

std::vector<Exit> Execution::run() {
    const std::map<int, int> loops = loopsOf(m_routine);
    m_waiting[0] = {m_state};
    while (!m_waiting.empty()) {
        auto next = m_waiting.extract(m_waiting.begin());
        m_index = next.key();
        m_state = merged(next.mapped());
        m_conditions.countStep();
        if (const auto loop = loops.find(m_index); loop != loops.end()) {
            enterLoop(loop->second);
        }
        step();
        if (current().fallsThrough()) {
            jump(m_index + 1, m_state);
        }
    }
    return m_exits;
}

void Execution::enterLoop(int last) {
    if (!m_waiting.empty() && m_waiting.begin()->first <= last) {
        failOnControlFlow();
    }
    const Loop loop = Loop::of(m_routine, m_index, last, m_conditions.linker());
    auto& invariants = m_invariants[m_index];
    for (const Guess& guess : guessLoopInvariants(loop, m_state, m_conditions)) {
        invariants.emplace_back(m_conditions.addLoopInvariant(), guess);
    }
    jump(m_index, m_state);
    m_state.heap = m_theory.forgotten(m_state.heap, loop.effects);
    for (const int assigned : loop.assigned) {
        if (std::optional<expr>& value = m_state.registers[assigned]) {
            const char ofNumber = bitsOf(*value) == intBits ? 'I' : 'J';
            value = m_theory.anyValue(bitsOf(*value) == referenceBits ? 'L' : ofNumber);
        }
    }
    for (const auto& [id, guess] : invariants) {
        m_theory.assume(m_state, id, std::bind_front(guess, m_state));
    }
}

void Execution::step() {
    const Instruction& instruction = current();
    if (instruction.op == Opcode::Unsupported) {
        failOnControlFlow();
    }
    if (instruction.op == Opcode::Move) {
        const auto before = m_state.registers;
        for (qsizetype index = 0; index < instruction.outputs.size(); ++index) {
            m_state.registers[instruction.outputs[index]] = before[instruction.inputs[index]];
        }
    } else if (instruction.op < Opcode::If) {
        std::vector<expr> operands;
        operands.reserve(instruction.inputs.size());
        for (int position = 0; position < instruction.inputs.size(); ++position) {
            operands.push_back(input(position));
        }
        if (instruction.op == Opcode::Divide || instruction.op == Opcode::Remainder) {
            check(unless(isZero(operands[1])), "ArithmeticException");
        }
        give(calculate(instruction, operands, m_theory));
    } else if (instruction.op <= Opcode::Throw) {
        branch();
    } else if (instruction.isCall()) {
        call();
    } else {
        access();
    }
}

void Execution::branch() {
    const Instruction& instruction = current();
    if (instruction.op == Opcode::Return) {
        leave(m_state, std::nullopt, Fault::None);
    } else if (instruction.op == Opcode::Throw) {
        checkNotNull(input(0));
        raise(m_state, input(0));
    } else if (instruction.op == Opcode::If) {
        const expr other = instruction.inputs.size() > 1 ? input(1) : numberLike(input(0), 0);
        const expr isTaken = relate(input(0), instruction.name, other);
        jump(instruction.targets.first(), m_state.where(isTaken));
        m_state.assume(unless(isTaken));
    } else {
        for (qsizetype index = 0; index < instruction.keys.size(); ++index) {
            const expr matches = same(input(0), m_theory.integer(instruction.keys[index]));
            jump(instruction.targets[index], m_state.where(matches));
            m_state.assume(unless(matches));
        }
        jump(instruction.targets.last(), m_state);
    }
}

void Execution::jump(int target, const State& state) {
    if (state.guard.is_false()) {
        return;
    }
    if (target > m_index) {
        m_waiting[target].push_back(state);
        return;
    }
    if (!m_invariants.contains(target)) {
        failOnControlFlow();
    }
    for (const auto& [id, guess] : m_invariants[target]) {
        m_theory.require(state, id, std::bind_front(guess, state));
    }
}

void Execution::leave(State state, const std::optional<expr>& exception, Fault fault) {
    const char kind = java::kindOfType(java::resultTypeIn(m_routine.descriptor));
    const expr result = exception || current().inputs.isEmpty() ? m_theory.integer(0) : input(0);
    state.registers = {widened(narrowed(result, kind), kind), exception.value_or(m_theory.null())};
    if (!state.guard.is_false()) {
        m_exits.push_back({std::move(state), exception.has_value(), current().line, fault});
    }
}

void Execution::raise(State state, const expr& exception, Fault fault) {
    const QString type = m_theory.typeOfNew(exception);
    for (const java::Handler& handler : m_routine.handlers) {
        if (m_index < handler.start || m_index >= handler.end) {
            continue;
        }
        if (handler.target <= m_index) {
            failOnControlFlow();
        }
        const bool takesAll = handler.type.isEmpty() || handler.type == "java.lang.Throwable";
        const std::optional<bool> fits =
            takesAll ? true : m_conditions.linker().bytecode().isA(type, handler.type);
        const expr isCaught = fits ? m_theory.context().bool_val(*fits) : m_theory.anyTruth();
        State caught = state.where(isCaught);
        caught.registers[m_routine.locals] = exception;
        jump(handler.target, caught);
        state.assume(unless(isCaught));
    }
    leave(std::move(state), exception, fault);
}

void Execution::check(const expr& condition, const char* exception, Fault fault) {
    if (!condition.is_true()) {
        raise(m_state.where(unless(condition)),
              m_theory.newObject(QString("java.lang.") + exception), fault);
        m_state.assume(condition);
    }
}

void Execution::checkNotNull(const expr& reference) {
    check(unless(isZero(reference)), "NullPointerException", Fault::NullReference);
}

void Execution::mayThrowAnything() {
    const expr exception = m_theory.anyValue('L');
    raise(m_state.where(unless(isZero(exception))), exception);
    m_state.assume(isZero(exception));
}

expr Execution::input(int position) const {
    const std::optional<expr>& value = m_state.registers[current().inputs.at(position)];
    if (!value) {
        failOnControlFlow();
    }
    return *value;
}

void Execution::give(const expr& value) {
    if (!current().outputs.isEmpty()) {
        m_state.registers[current().outputs.first()] = value;
    }
}

} // namespace invar::prove
