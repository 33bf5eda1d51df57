#include "core/checks/threads/locks.h"

namespace invar::checks::threads {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();

int locksTakenBy(const java::Instruction& instruction) {
    static const QStringList takers{"lock", "lockInterruptibly", "tryLock", "writeLock",
                                    "readLock"};
    if (instruction.op == java::Opcode::Lock || instruction.op == java::Opcode::Unlock) {
        return instruction.op == java::Opcode::Lock ? 1 : -1;
    }
    if (!instruction.isCall() || !instruction.owner.endsWith("Lock")) {
        return 0;
    }
    // Of a StampedLock, readLock() takes it. Of a ReadWriteLock, it only gives one out.
    const bool givesOneOut = java::resultTypeIn(instruction.descriptor).endsWith(';');
    if (takers.contains(instruction.name) && !givesOneOut) {
        return 1;
    }
    return instruction.name.startsWith("unlock") ? -1 : 0;
}

} // namespace

QList<bool> lockedInstructions(const java::Routine& routine) {
    // Where paths meet, the fewest locks count.
    QList<int> held(routine.code.size(), unreached);
    QList<int> waiting;
    const auto reach = [&](int index, int count) {
        if (index < held.size() && count < held[index]) {
            held[index] = count;
            waiting.append(index);
        }
    };
    reach(0, 0);
    while (!waiting.isEmpty()) {
        const int index = waiting.takeLast();
        const java::Instruction& instruction = routine.code[index];
        const int after = std::max(0, held[index] + locksTakenBy(instruction));
        for (const java::Handler& handler : routine.handlers) {
            if (handler.start == index) {
                reach(handler.target, held[index]);
            }
        }
        for (const int target : instruction.targets) {
            reach(target, after);
        }
        if (instruction.fallsThrough()) {
            reach(index + 1, after);
        }
    }
    QList<bool> locked;
    for (const int count : std::as_const(held)) {
        locked.append(routine.is(java::Access::Synchronized) || (count > 0 && count != unreached));
    }
    return locked;
}

} // namespace invar::checks::threads
