#include "core/trace/value.h"

namespace invar::trace {

const QString& Value::text() const {
    static const QString none;
    if (m_tag == Kind::Text) {
        return m_trace->strings[static_cast<std::size_t>(m_payload)];
    }
    return kind() == Kind::Symbol || kind() == Kind::LongText ? at(0).text() : none;
}

const QString& Value::typeName() const {
    static const QString none;
    if (m_tag != Kind::Node || kind() == Kind::Tuple || kind() == Kind::LongText) {
        return none;
    }
    const int type = kind() == Kind::Object ? m_trace->layouts[node().type].type : node().type;
    return m_trace->strings[type];
}

std::optional<Value> Value::field(quint64 step) const {
    for (int i = 0; kind() == Kind::Object && i < childCount(); ++i) {
        if (fields()[i].step == step) {
            return at(i);
        }
    }
    return std::nullopt;
}

quint64 Value::shape() const {
    const Kind own = kind() == Kind::LongText ? Kind::Text : kind();
    const auto base = static_cast<quint64>(own);
    if (own == Kind::Object) {
        return base + m_trace->stringDigests[m_trace->layouts[node().type].type];
    }
    const bool isTyped = own == Kind::Box || own == Kind::Symbol
                         || (own == Kind::List && m_trace->dialect.isDynamic);
    return isTyped ? base + m_trace->stringDigests[node().type] : base;
}

quint64 Value::content() const {
    if (m_tag == Kind::Text) {
        return m_trace->stringDigests[static_cast<std::size_t>(m_payload)];
    }
    if (m_tag != Kind::Node) {
        return static_cast<quint64>(m_payload);
    }
    const quint64 extent =
        (static_cast<quint64>(node().size) << 32) | static_cast<quint32>(node().rest);
    const bool isDescribed = kind() == Kind::Symbol || kind() == Kind::LongText;
    return isDescribed ? run::mixHash(extent, at(0).content()) : extent;
}

quint64 Value::digest() const {
    return m_tag == Kind::Node ? node().digest : run::mixHash(run::mixHash(shape(), content()), 0);
}

} // namespace invar::trace
