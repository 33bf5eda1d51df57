#pragma once

#include "core/run/digest.h"
#include "core/trace/trace.h"

#include <optional>

namespace invar::trace {

struct Child;

/// A handle on a recorded value. Cheap to copy, and valid as long as its trace.
///
/// A value is its shape (kind and type), its own content and its children. Digests leave out what
/// is never compared: fields that one commit lacks, the class of a collection or an opaque object,
/// and the order within a set or map.
class Value {
public:
    /// The step that leads to every element of a collection, and to the inside of a box.
    static constexpr quint64 innerStep = ~0ULL;

    Value() = default;
    Value(const Trace* trace, Kind tag, qint64 payload)
        : m_trace(trace), m_payload(payload), m_tag(tag) {}

    Kind kind() const { return m_tag == Kind::Node ? node().kind : m_tag; }
    bool isNull() const { return m_tag == Kind::Null; }
    bool isPrimitive() const { return m_tag >= Kind::Boolean && m_tag <= Kind::Real; }
    bool isCollection() const { return kind() >= Kind::List && kind() <= Kind::Map; }
    /// Nothing is known of its content.
    bool isUnread() const { return kind() == Kind::Opaque || kind() == Kind::Cut; }
    /// It stands for a parameter that this commit lacks.
    bool isMissing() const { return kind() == Kind::Cut && typeName().isEmpty(); }
    /// The first elements of a sequence whose end was never asked for.
    bool isOpenEnded() const {
        return kind() == Kind::List && node().rest != 0 && size() == childCount();
    }
    bool isTruncated() const { return m_tag == Kind::Node && node().isTruncated; }

    const Dialect& dialect() const {
        return m_trace == nullptr ? Dialect::usual() : m_trace->dialect;
    }

    /// A primitive's value or bits, or the levels of a cycle.
    qint64 payload() const { return m_payload; }
    /// Of a text, the beginning of a long text, or the description of a symbol.
    const QString& text() const;
    /// Empty for null, primitives, texts and tuples.
    const QString& typeName() const;
    /// The true size of a collection or long text, which may exceed what was recorded.
    int size() const { return node().size; }
    const std::vector<Field>& fields() const { return m_trace->layouts[node().type].fields; }

    int childCount() const { return m_tag == Kind::Node ? node().childCount : 0; }
    Value at(int index) const {
        const auto child = m_trace->children[node().firstChild + static_cast<quint32>(index)];
        return {m_trace, child.tag, child.payload};
    }
    /// The value of an object's field.
    std::optional<Value> field(quint64 step) const;
    /// Visits the children that take part in comparisons.
    template <typename Visit>
    void forEachChild(Visit visit) const;

    quint64 shape() const;
    quint64 content() const;
    quint64 digest() const;
    template <typename DigestOfChild>
    quint64 digestFrom(quint64 ownContent, DigestOfChild digestOf) const;

private:
    const Node& node() const { return m_trace->nodes[static_cast<std::size_t>(m_payload)]; }

    const Trace* m_trace = nullptr;
    qint64 m_payload = 0;
    Kind m_tag = Kind::Null;
};

struct Child {
    Value value;
    quint64 step = 0;
    /// The index in a list, and else zero.
    quint64 position = 0;
    /// Null unless the parent is an object.
    const Field* field = nullptr;
};

template <typename Visit>
void Value::forEachChild(Visit visit) const {
    const Kind own = kind();
    if (own == Kind::Symbol || own == Kind::LongText) {
        return;
    }
    for (int i = 0; i < childCount(); ++i) {
        const auto index = static_cast<quint64>(i);
        if (own != Kind::Object) {
            visit(Child{at(i), own == Kind::Tuple ? index : innerStep,
                        own == Kind::List ? index : 0});
        } else if (const Field& field = fields()[index]; field.isComparable) {
            visit(Child{at(i), field.step, 0, &field});
        }
    }
}

template <typename DigestOfChild>
quint64 Value::digestFrom(quint64 ownContent, DigestOfChild digestOf) const {
    quint64 children = 0;
    forEachChild([&](const Child& child) {
        children += run::mixHash(child.step ^ child.position, digestOf(child));
    });
    return run::mixHash(run::mixHash(shape(), ownContent), children);
}

} // namespace invar::trace
