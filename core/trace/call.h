#pragma once

#include "core/trace/mask.h"

namespace invar::trace {

struct Parameter {
    QString name;
    QString type;
    /// Invalid unless it has one that is a plain constant.
    QVariant defaultValue;
};

/// What names the slots of a method's states.
struct Signature {
    /// Empty for a method without a receiver.
    Parameter receiver;
    QList<Parameter> parameters;
    /// Empty if the method returns nothing.
    QString resultType;
    /// The receiver exists only on exit.
    bool isConstructor = false;

    int resultSlot() const { return static_cast<int>(parameters.size()) + 1; }
    /// Has no name if the slot is unused.
    Parameter slot(int index, bool threw) const;
};

/// The values of a call at one moment: the receiver, the arguments, and on exit the result.
class State {
public:
    /// The step of a mask that stands for which slots hold the same object.
    static constexpr quint64 aliasingStep = Value::innerStep - 1;

    /// A slot, or one of its fields, that holds an object.
    struct Place {
        int slot = 0;
        /// Null for the slot itself.
        const Field* field = nullptr;
        qint64 identity = 0;
    };

    explicit State(const Value& tuple) : m_tuple(tuple) {}

    int slotCount() const { return m_tuple.childCount() - 1; }
    Value slot(int index) const { return m_tuple.at(index); }
    bool isTruncated() const { return m_tuple.isTruncated(); }
    std::vector<Place> places() const;
    /// The comparable places that hold the same object, in pairs.
    std::vector<std::pair<Place, Place>> aliases() const;
    /// Pairs of slots, of which the first reaches the object of the second.
    std::vector<std::pair<int, int>> holdings() const;
    quint64 aliasingDigest() const;
    quint64 digest(const Mask& mask) const;

private:
    Value m_tuple;
};

struct CallMask {
    Mask entry;
    Mask exit;
    Mask effects;
    /// Which return or throw the calls take varies.
    bool hidesLines = false;

    bool isEmpty() const {
        return entry.isEmpty() && exit.isEmpty() && effects.isEmpty() && !hidesLines;
    }

    static const CallMask& none();
};

/// A recorded call, with one of the stacks that it was made from.
class Call {
public:
    /// Where it is in its trace.
    struct Ids {
        int call = 0;
        int stack = 0;
    };

    Call(const Trace* trace, int call, int stack) : m_trace(trace), m_call(call), m_stack(stack) {}

    MethodId method() const { return record().method; }
    bool threw() const { return format::isThrow(record().exit); }
    int line() const { return format::lineOfExit(record().exit); }
    State entry() const { return State({m_trace, Kind::Node, record().entryState}); }
    State exit() const { return State({m_trace, Kind::Node, record().exitState}); }
    /// An object with a field for each, or null if there are none. See trace_format.h.
    Value effects() const;
    /// Innermost first.
    std::vector<MethodId> stack() const;

    quint64 entryDigest(const CallMask& mask) const { return entry().digest(mask.entry); }
    /// Stands for the result or exception, the state and the effects, whatever the line.
    quint64 outcomeDigest(const CallMask& mask) const;

    /// Equal for calls of one trace that have equal values.
    std::pair<const Trace*, int> identity() const { return {m_trace, m_call}; }
    Ids ids() const { return {m_call, m_stack}; }

private:
    const CallRecord& record() const { return m_trace->calls[m_call]; }

    const Trace* m_trace;
    int m_call;
    int m_stack;
};

} // namespace invar::trace
