#pragma once

#include "core/infer/hypothesis/tokens.h"

namespace invar::infer {

/// A hypothesis as it was written, before its names have a meaning.
struct Syntax {
    enum class Kind : std::uint8_t {
        Name,
        Number,
        Text,
        Character,
        /// `x.f`: the text is the field's name.
        Field,
        /// `f(x, y)`: the text is the function's name. `x.f()` is `f(x)`.
        Call,
        /// `a[]`
        Elements,
        /// `a[i]`
        Element,
        /// `a[i..]` or `a[i..j]`
        Slice,
        /// `[1, 2]`
        List,
        /// `x + y`, `-x`
        Arithmetic,
        /// `x < y`, `s starts with t`: the text is the words. `x in {1, 2}` has the words `in {`.
        Relation,
        /// `!p`, `p && q`, `p ==> q`
        Logic
    };

    Kind kind = Kind::Name;
    QString text;
    std::vector<Syntax> parts;
    int position = 0;
    int length = 0;

    bool isStatement() const { return kind == Kind::Relation || kind == Kind::Logic; }
    [[noreturn]] void fail(const QString& message, const QStringList& suggestions = {}) const {
        throw Mistake{position, length, message, suggestions};
    }
};

/// Reads the notation in which invariants are printed, and `||`. Throws a Mistake.
Syntax parse(std::vector<Token> tokens);

} // namespace invar::infer
