#pragma once

#include <QByteArrayView>

#include <cstdint>

/// The stream that a probe writes, one for each process.
///
/// After the header come records, each a tag and its fields. Every number is an unsigned LEB128
/// varint, and a signed one is zigzag-coded first. A text is its length and its UTF-16 units, each
/// a number. A record's id is the count of earlier records with its tag, and it refers only to
/// earlier records, so a stream that is cut short still yields all its whole records.
///
///     String  text
///     Method  text: the method's key in the outline
///     Layout  type, count, and for each field its owner, name and type, then its flags
///     Node    kind, type, size, signed digest of what was left out, count, that many values
///     Call    method, exit, state on entry, state on exit, effects + 1 or 0
///     Stack   parent + 1 or 0, method
///     Scope   kind, name as text, tallies (kind, first, second, count), 0
///     Note    kind, subject as text, detail as text
///
/// A value is a tag and a signed payload. Types, owners and names are string ids, but the type of
/// an Object node is a layout. An exit is twice its line (0 if unknown), plus 1 if it threw.
///
/// A List that has all its elements and yet a digest is only as much of a generator as was asked
/// for.
///
/// A state is a Tuple: the receiver or null, the arguments, on exit the result or exception, and
/// last a Tuple of integers `(slot << 40) | (field + 1 << 20) | identity`. They tell which of the
/// slots and their fields hold the same object. An identity means something only within one call.
/// The field `anywhereWithin` says, on exit, that the slot reaches the object of another slot.
///
/// The effects are an Object whose fields have roles. A field's flags are twice its role, plus 1 if
/// it is final.
namespace invar::trace::format {

inline constexpr QByteArrayView header("INVAR-TRACE\n\2");
inline constexpr int identityBits = 20;
/// In the place of a covered line: any of the method's may have run unseen.
inline constexpr int anyLine = 0;
/// From here on, the number of a covered line is that of a branch.
inline constexpr int firstBranch = 1 << 29;
inline constexpr int anywhereWithin = (1 << identityBits) - 2;

constexpr int lineOfExit(int exit) {
    return exit >> 1;
}

constexpr bool isThrow(int exit) {
    return (exit & 1) != 0;
}

enum class Record : std::uint8_t { String = 1, Method, Layout, Node, Call, Stack, Scope, Note };

enum class ScopeKind : std::uint8_t { Test, Fixture, ClassInitialization };

enum class TallyKind : std::uint8_t {
    /// The caller + 1 or 0, and the callee.
    Called = 1,
    /// Two methods that one caller ran one after the other.
    Followed,
    /// A method, and the exit that it took.
    Left,
    /// A call, and its stack.
    Sampled,
    /// A method, and one of its lines that ran.
    Covered,
    /// The running method + 1 or 0, and the string with the path of a file that was opened.
    Opened,
    /// The first source method that a thread ran, and 0.
    Thread
};

enum class FieldRole : std::uint8_t {
    Instance,
    /// The value of a static field that the call changed.
    Static,
    /// What the call added to a static integer.
    Growth,
    /// What the call printed to the stream of that name.
    Output,
    /// The keys of the result, if it is a set or map that promises their order.
    Order
};

enum class NoteKind : std::uint8_t {
    Untraced,
    Foreign,
    /// Code was loaded from the file. Its path is percent-encoded.
    Library
};

/// Tags 0 to 7 are the kinds up to Cycle. A node's kind counts from Object.
enum class Kind : std::uint8_t {
    Null,
    Boolean,
    Integer,
    Character,
    /// The bits of a double. There is only one NaN.
    Real,
    Text,
    /// Only a tag: the payload is a node, which has one of the kinds from Object on.
    Node,
    /// An object that is this many levels up, and still being written.
    Cycle,
    Object,
    /// Holds one value: a boxed number, an Optional.
    Box,
    /// Described by one text: an enum constant, a date.
    Symbol,
    /// Holds the beginning of a text.
    LongText,
    List,
    Set,
    /// Holds a Tuple of key and value for each entry.
    Map,
    Tuple,
    /// An object that the probe cannot read.
    Opaque,
    /// An object beyond the snapshot's budget.
    Cut
};

} // namespace invar::trace::format
