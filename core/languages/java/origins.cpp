#include "core/languages/java/origins.h"

#include <set>

namespace invar::java {
namespace {

using Registers = QList<QSet<int>>;

bool passesOn(const Instruction& instruction) {
    return instruction.op == Opcode::Move || instruction.op == Opcode::Cast;
}

Registers after(const Instruction& instruction, int index, const Registers& before) {
    Registers registers = before;
    for (qsizetype output = 0; output < instruction.outputs.size(); ++output) {
        registers[instruction.outputs[output]] =
            passesOn(instruction) ? before[instruction.inputs[output]] : QSet{index};
    }
    return registers;
}

class Propagation {
public:
    explicit Propagation(const Routine& routine)
        : m_routine(routine), m_before(routine.code.size()) {}

    std::vector<Registers> run() {
        Registers first(m_routine.registers);
        const QList<int> inputs = m_routine.inputRegisters();
        for (int index = 0; index < inputs.size() && !m_before.empty(); ++index) {
            first[inputs[index]] = {Origins::ofInput(index)};
        }
        reach(0, first);
        while (!m_waiting.empty()) {
            visit(m_waiting.extract(m_waiting.begin()).value());
        }
        return m_before;
    }

private:
    void visit(int index) {
        const Instruction& instruction = m_routine.code[index];
        const Registers result = after(instruction, index, m_before[index]);
        for (const Handler& handler : m_routine.handlers) {
            if (handler.start <= index && index < handler.end) {
                Registers thrown = m_before[index];
                thrown[m_routine.locals] = {Origins::caught};
                reach(handler.target, thrown);
            }
        }
        for (const int target : instruction.targets) {
            reach(target, result);
        }
        if (instruction.fallsThrough()) {
            reach(index + 1, result);
        }
    }

    void reach(int index, const Registers& registers) {
        if (index >= std::ssize(m_before)) {
            return;
        }
        Registers joined = registers;
        for (qsizetype each = 0; each < m_before[index].size(); ++each) {
            joined[each] += m_before[index][each];
        }
        if (joined != m_before[index]) {
            m_before[index] = joined;
            m_waiting.insert(index);
        }
    }

    const Routine& m_routine;
    std::vector<Registers> m_before;
    std::set<int> m_waiting;
};

} // namespace

Origins::Origins(const Routine& routine) : m_routine(routine), m_inputs(routine.code.size()) {
    const std::vector<Registers> before = Propagation(routine).run();
    for (int index = 0; index < routine.code.size(); ++index) {
        for (const int input : routine.code[index].inputs) {
            m_inputs[index].append(before[index].value(input));
        }
    }
}

bool Origins::isOnThis(int instruction) const {
    return !m_routine.is(Access::Static) && of({instruction, 0}) == QSet{ofInput(0)};
}

QList<Origins::Use> Origins::usesOf(int origin) const {
    QList<Use> uses;
    for (int index = 0; index < std::ssize(m_inputs); ++index) {
        for (int position = 0; position < m_inputs[index].size(); ++position) {
            if (m_inputs[index][position].contains(origin) && !passesOn(m_routine.code[index])) {
                uses.append({index, position});
            }
        }
    }
    return uses;
}

} // namespace invar::java
