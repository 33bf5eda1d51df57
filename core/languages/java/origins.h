#pragma once

#include "core/languages/java/bytecode.h"

#include <QSet>

namespace invar::java {

/// Where the values in a routine come from. An origin is the index of the instruction that made
/// the value, or stands for one of the routine's inputs. Moves and casts pass a value on.
class Origins {
public:
    struct Use {
        int instruction = 0;
        /// Among its inputs.
        int position = 0;
    };

    static constexpr int caught = -1;
    static constexpr int ofInput(int index) { return -2 - index; }

    explicit Origins(const Routine& routine);

    QSet<int> of(const Use& use) const { return m_inputs[use.instruction].value(use.position); }
    /// The first input of the instruction is surely `this`.
    bool isOnThis(int instruction) const;
    QList<Use> usesOf(int origin) const;

private:
    const Routine& m_routine;
    std::vector<QList<QSet<int>>> m_inputs;
};

} // namespace invar::java
