#pragma once

#include "core/model/side.h"

#include <QJsonObject>
#include <QStringList>

/// Generated calls and what came of them, as they pass between Invar and a language's executor.
namespace invar::languages {

/// The recipe for a value.
struct Term {
    enum class Kind : std::uint8_t {
        Null,
        // The text of these six is the value. That of bytes has one character for each.
        Boolean,
        Integer,
        Real,
        Character,
        Text,
        Bytes,
        /// The text names it in full. Where variables have no types, the type is the module that
        /// this needs, and any parts go into the braces of the text.
        Constant,
        Sequence,
        /// The parts are keys and values in turn.
        Map,
        /// An instance that no constructor made. The parts are its fields.
        Object,
        /// Takes the place of what cannot be had, and notes what is done to it. The parts are what
        /// it gives when it is asked.
        StandIn,
        /// The text is the id of an Operation, the parts are its inputs, and the type is its
        /// result's.
        Call,
        /// The text is the index of an earlier step.
        Variable
    };
    /// How sure it is that the code is meant for a value of this kind. It stays within Invar.
    enum class Basis : std::uint8_t { Known, Guessed, Doubtful };

    Kind kind = Kind::Null;
    QString text;
    QString type;
    QList<Term> parts;
    /// Its name as a field, a member, a keyword argument or a global.
    QString key;
    Basis basis = Basis::Known;

    static Term fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    bool operator==(const Term& other) const;
};

struct Trial {
    /// Each is evaluated in turn, and observed.
    QList<Term> steps;
    /// What the subject's module could not import, and what takes the place of its real code.
    QList<Term> globals;

    QJsonObject toJson() const;
    bool operator==(const Trial&) const = default;
};

/// One thing that a step showed. An object gives one for itself, and then those of its parts.
struct Fact {
    enum class Aspect : std::uint8_t { Result, Exception, Output, Calls, Argument, State };
    enum class Sort : std::uint8_t { Value, Object, Opaque };

    /// As the steps would name it: `cart.lines[0]`.
    QString label;
    QString value;
    Aspect aspect = Aspect::Result;
    Sort sort = Sort::Value;

    bool operator==(const Fact&) const = default;
};

enum class Ending : std::uint8_t {
    Returned,
    /// By a statement of the project.
    Threw,
    /// The runtime or a library threw. No step follows.
    Slipped,
    /// The same, and for a value of the wrong type.
    Misused,
    /// An earlier step gave it nothing to work on.
    Skipped,
    /// It took too long or too much, or broke an assertion. No step follows.
    Aborted
};

struct StepResult {
    Ending ending = Ending::Aborted;
    /// Digests of the facts: of those that a caller sees, and of the fields of objects.
    qint64 visible = 0;
    qint64 state = 0;
    /// A result that is a boolean or a small number, or the message of an exception.
    QString value;
    /// The class of what it threw.
    QString exception;
    /// The last changed line that it ran, or else the last of an edited method, or zero.
    int line = 0;
    /// These two come only when they are asked for. The facts of the state are last.
    QString statement;
    QList<Fact> facts;
};

/// A value that the code had, and one that it would tell from that. Both are literals.
struct Comparison {
    Term had;
    Term wanted;
};

struct Observation {
    /// Empty if the executor died of the trial.
    QList<StepResult> steps;
    /// Those of edited methods that ran, ascending.
    QList<int> lines;
    /// It took a branch that no trial before it did.
    bool isNovel = false;
    /// It used something that stands in for a missing import.
    bool touchedStandIns = false;
    /// The names in the lines that led to its exception, or that kept it from a changed line.
    QStringList blamed;
    /// The kinds of value that the message of its exception asks for.
    QStringList wanted;
    QList<Comparison> comparisons;
    /// From a scout, a number for each thing that marks the run: a line, the outcome of a
    /// comparison, the sort of a value in a changed line.
    QList<int> traits;

    static Observation fromJson(const QJsonObject& json);
};

} // namespace invar::languages

template <>
struct invar::EnumNames<invar::languages::Term::Kind> {
    static constexpr std::array names{"null",   "boolean",  "integer",  "real",     "character",
                                      "text",   "bytes",    "constant", "sequence", "map",
                                      "object", "stand-in", "call",     "variable"};
};

template <>
struct invar::EnumNames<invar::languages::Fact::Aspect> {
    static constexpr std::array names{"result", "exception", "output",
                                      "calls",  "argument",  "state"};
};

template <>
struct invar::EnumNames<invar::languages::Fact::Sort> {
    static constexpr std::array names{"value", "object", "opaque"};
};

template <>
struct invar::EnumNames<invar::languages::Ending> {
    static constexpr std::array names{"returned", "threw",   "slipped",
                                      "misused",  "skipped", "aborted"};
};
