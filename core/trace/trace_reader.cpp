#include "core/trace/trace_reader.h"

#include "core/run/digest.h"
#include "core/trace/value.h"

#include <bit>
#include <limits>

namespace invar::trace {
namespace {

using format::TallyKind;

class EndOfStream : public std::exception {};
class BadRecord : public std::exception {};

void require(bool condition) {
    if (!condition) {
        throw BadRecord();
    }
}

bool hasNamedType(Kind kind) {
    return kind != Kind::Object && kind != Kind::Tuple && kind != Kind::LongText;
}

class TraceReader {
public:
    TraceReader(QByteArrayView records, const Vocabulary& vocabulary, const ScopeTaker& takeScope,
                Trace& trace)
        : m_next(records.begin()), m_end(records.end()), m_vocabulary(vocabulary),
          m_takeScope(takeScope), m_trace(trace) {}

    void readRecord() {
        switch (static_cast<format::Record>(below(std::numeric_limits<std::uint8_t>::max()))) {
        case format::Record::String:
            return readString();
        case format::Record::Method:
            return m_methods.push_back(m_vocabulary.methods.value(text(), noMethod));
        case format::Record::Layout:
            return readLayout();
        case format::Record::Node:
            return readNode();
        case format::Record::Call:
            return readCall();
        case format::Record::Stack:
            return readStack();
        case format::Record::Scope:
            return readScope();
        case format::Record::Note:
            return m_trace.notes.push_back(
                {static_cast<format::NoteKind>(below(3)), text(), text()});
        }
        throw BadRecord();
    }

    bool atEnd() const { return m_next == m_end; }

private:
    quint64 number() {
        quint64 value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            if (atEnd()) {
                throw EndOfStream();
            }
            const auto byte = static_cast<quint8>(*m_next++);
            value |= static_cast<quint64>(byte & 0x7F) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throw BadRecord();
    }

    qint64 signedNumber() {
        const quint64 coded = number();
        return static_cast<qint64>(coded >> 1) ^ -static_cast<qint64>(coded & 1);
    }

    int below(std::size_t limit) {
        const quint64 value = number();
        require(value < limit);
        return static_cast<int>(value);
    }

    int integer() { return below(static_cast<std::size_t>(std::numeric_limits<int>::max()) + 1); }

    /// A count of items that each take a byte or more.
    int count() {
        const int items = integer();
        if (items > m_end - m_next) {
            throw EndOfStream();
        }
        return items;
    }

    QString text() {
        QString result(count(), Qt::Uninitialized);
        for (QChar& unit : result) {
            unit = QChar(static_cast<char16_t>(number()));
        }
        return result;
    }

    int stringId() { return m_strings[below(m_strings.size())]; }
    const QString& string() { return m_trace.strings[stringId()]; }
    MethodId method() { return m_methods[below(m_methods.size())]; }

    void readString() { m_strings.push_back(addString(text())); }

    int addString(const QString& written) {
        QString content = withNewTypeName(written, m_vocabulary.types);
        for (const QString& folder : m_vocabulary.privateFolders) {
            content.replace(folder, QLatin1String("<project>"));
        }
        m_trace.stringDigests.push_back(run::hashText(content));
        m_trace.strings.push_back(std::move(content));
        return static_cast<int>(m_trace.strings.size() - 1);
    }

    void readLayout() {
        Layout layout{.type = stringId()};
        layout.fields.resize(count());
        std::ranges::generate(layout.fields, [&] { return readField(); });
        m_trace.layouts.push_back(std::move(layout));
    }

    Field readField() {
        using format::FieldRole;
        const QString owner = string();
        Field field{.name = string(), .type = string()};
        const int flags = below(2 * (static_cast<std::size_t>(FieldRole::Order) + 1));
        field.role = static_cast<FieldRole>(flags / 2);
        field.isFinal = flags % 2 != 0;
        const QString common = m_vocabulary.fields.value(owner + '.' + field.name, field.name);
        field.isComparable = !common.isEmpty();
        field.name = field.isComparable ? common : field.name;
        if (field.role == FieldRole::Static || field.role == FieldRole::Growth) {
            field.name.prepend(owner.section('.', -1) + '.');
            field.isComparable = field.isComparable && !m_vocabulary.oneSidedTypes.contains(owner);
        }
        if (field.role == FieldRole::Growth) {
            field.name += " - orig(" + field.name + ')';
        } else if (field.role == FieldRole::Order) {
            field.name = "order(" + field.name + ')';
        }
        field.label = '.' + field.name;
        field.step = run::hashText(field.name);
        return field;
    }

    void readNode() {
        constexpr auto firstKind = static_cast<int>(Kind::Object);
        Node node{.firstChild = nextChild()};
        node.kind =
            static_cast<Kind>(firstKind + below(static_cast<int>(Kind::Cut) - firstKind + 1));
        node.type = hasNamedType(node.kind) ? stringId() : integer();
        node.size = integer();
        node.rest = static_cast<int>(signedNumber());
        node.childCount = count();
        for (int i = 0; i < node.childCount; ++i) {
            readValue();
        }
        checkShape(node);
        m_nodes.push_back(addNode(node));
    }

    /// Its children are the last values that were added.
    int addNode(Node node) {
        node.isTruncated = isTruncated(node);
        m_trace.nodes.push_back(node);
        const auto id = static_cast<qint64>(m_trace.nodes.size() - 1);
        const Value value(&m_trace, Kind::Node, id);
        const auto digestOf = [](const Child& child) { return child.value.digest(); };
        m_trace.nodes.back().digest = value.digestFrom(value.content(), digestOf);
        return static_cast<int>(id);
    }

    void readValue() {
        const auto tag = static_cast<Kind>(below(static_cast<std::size_t>(Kind::Cycle) + 1));
        const qint64 payload = signedNumber();
        if (tag != Kind::Text && tag != Kind::Node) {
            return addValue(tag, payload);
        }
        const std::vector<int>& ids = tag == Kind::Text ? m_strings : m_nodes;
        require(static_cast<quint64>(payload) < ids.size());
        addValue(tag, ids[payload]);
    }

    void addValue(Kind tag, qint64 payload) {
        require(!m_trace.children.isFull());
        m_trace.children.add({tag, payload});
    }

    quint32 nextChild() const { return static_cast<quint32>(m_trace.children.size()); }

    void checkShape(const Node& node) const {
        const auto type = static_cast<std::size_t>(node.type);
        if (node.kind == Kind::Object) {
            require(type < m_trace.layouts.size());
            require(std::ssize(m_trace.layouts[type].fields) == node.childCount);
        }
        const bool holdsOne =
            node.kind == Kind::Box || node.kind == Kind::Symbol || node.kind == Kind::LongText;
        require(!holdsOne || node.childCount == 1);
    }

    bool isTruncated(const Node& node) const {
        if (node.kind == Kind::Cut || (node.size > node.childCount && node.rest == 0)) {
            return true;
        }
        for (std::size_t i = node.firstChild; i < m_trace.children.size(); ++i) {
            const auto child = m_trace.children[i];
            if (Value(&m_trace, child.tag, child.payload).isTruncated()) {
                return true;
            }
        }
        return false;
    }

    void readCall() {
        CallRecord call{method(), integer(), m_nodes[below(m_nodes.size())],
                        m_nodes[below(m_nodes.size())]};
        call.exit = movedExit(call.method, call.exit);
        if (const int effects = below(m_nodes.size() + 1); effects > 0) {
            call.effects = m_nodes[effects - 1];
            require(m_trace.nodes[call.effects].kind == Kind::Object);
        }
        const int entrySlots = m_trace.nodes[call.entryState].childCount;
        require(entrySlots >= 2 && m_trace.nodes[call.exitState].childCount == entrySlots + 1);
        if (const auto order = m_vocabulary.slotOrders.find(call.method);
            order != m_vocabulary.slotOrders.end()) {
            require(std::ranges::max(*order, {}, &SlotSource::recorded).recorded < entrySlots - 1);
            std::vector<SlotSource> withResult = *order;
            withResult.push_back({entrySlots - 1});
            call.entryState = reordered(call.entryState, *order);
            call.exitState = reordered(call.exitState, withResult);
        }
        m_trace.calls.push_back(call);
    }

    /// A copy of a state with its slots in the common order.
    int reordered(int stateId, const std::vector<SlotSource>& order) {
        const Value state(&m_trace, Kind::Node, stateId);
        const int places = reorderedPlaces(state.at(state.childCount() - 1), order);
        const quint32 first = m_trace.nodes[stateId].firstChild;
        std::vector<Children::Entry> values;
        values.reserve(order.size() + 1);
        for (const SlotSource& slot : order) {
            values.push_back(slot.recorded < 0 ? constant(slot.fallback)
                                               : m_trace.children[first + slot.recorded]);
        }
        values.push_back({Kind::Node, places});
        const Node moved{.firstChild = nextChild(), .childCount = static_cast<int>(values.size())};
        for (const auto& [tag, payload] : values) {
            addValue(tag, payload);
        }
        return addNode(moved);
    }

    int reorderedPlaces(const Value& places, const std::vector<SlotSource>& order) {
        constexpr int slotShift = 2 * format::identityBits;
        Node moved{.firstChild = nextChild()};
        for (int i = 0; i < places.childCount(); ++i) {
            const qint64 bits = places.at(i).payload();
            const auto slot = std::ranges::find(order, bits >> slotShift, &SlotSource::recorded);
            if (slot != order.end()) {
                const qint64 within = bits & ((1LL << slotShift) - 1);
                addValue(Kind::Integer, ((slot - order.begin()) << slotShift) | within);
                ++moved.childCount;
            }
        }
        return addNode(moved);
    }

    Children::Entry constant(const QVariant& value) {
        switch (value.typeId()) {
        case QMetaType::Nullptr:
            return {Kind::Null, 0};
        case QMetaType::Bool:
            return {Kind::Boolean, value.toLongLong()};
        case QMetaType::LongLong:
            return {Kind::Integer, value.toLongLong()};
        case QMetaType::Double:
            return {Kind::Real, std::bit_cast<qint64>(value.toDouble())};
        case QMetaType::QString:
            return {Kind::Text, sharedString(value.toString())};
        default:
            return {
                Kind::Node,
                addNode({.firstChild = nextChild(), .type = sharedString({}), .kind = Kind::Cut})};
        }
    }

    int sharedString(const QString& content) {
        if (!m_addedStrings.contains(content)) {
            m_addedStrings.insert(content, addString(content));
        }
        return m_addedStrings.value(content);
    }

    void readStack() { m_trace.stacks.push_back({below(m_trace.stacks.size() + 1) - 1, method()}); }

    void readScope() {
        Scope scope{static_cast<format::ScopeKind>(below(3)), text()};
        const bool counts =
            !m_vocabulary.wantsScope || m_vocabulary.wantsScope(scope.kind, scope.name);
        constexpr auto kinds = static_cast<std::size_t>(TallyKind::Thread) + 1;
        for (int kind = below(kinds); kind != 0; kind = below(kinds)) {
            Tally tally = readTally(static_cast<TallyKind>(kind));
            tally.count = static_cast<qint64>(number());
            if (counts && tally.kind == TallyKind::Covered) {
                m_trace.linesRun.insert({tally.first, tally.second});
            }
            if (tally.kind != TallyKind::Covered || m_vocabulary.covered.contains(tally.first)) {
                scope.tallies.push_back(tally);
            }
        }
        if (counts && m_takeScope) {
            m_takeScope(m_trace, std::move(scope));
        }
    }

    Tally readTally(TallyKind kind) {
        if (kind == TallyKind::Called || kind == TallyKind::Opened) {
            const int caller = below(m_methods.size() + 1);
            return {kind, caller == 0 ? noMethod : m_methods[caller - 1],
                    kind == TallyKind::Called ? method() : stringId()};
        }
        if (kind == TallyKind::Sampled) {
            return {kind, below(m_trace.calls.size()), below(m_trace.stacks.size())};
        }
        Tally tally{kind, method(), kind == TallyKind::Followed ? method() : integer()};
        if (kind == TallyKind::Covered) {
            tally.second = movedLine(tally.first, tally.second);
        } else if (kind == TallyKind::Left) {
            tally.second = movedExit(tally.first, tally.second);
        }
        return tally;
    }

    int movedLine(MethodId method, int line) const {
        const auto moved = m_vocabulary.movedLines.constFind(method);
        return moved == m_vocabulary.movedLines.cend() ? line : moved->value(line, line);
    }

    int movedExit(MethodId method, int exit) const {
        return movedLine(method, format::lineOfExit(exit)) << 1 | (exit & 1);
    }

    const char* m_next;
    const char* m_end;
    const Vocabulary& m_vocabulary;
    const ScopeTaker& m_takeScope;
    Trace& m_trace;
    // From the stream's ids to the trace's.
    std::vector<MethodId> m_methods;
    std::vector<int> m_strings;
    std::vector<int> m_nodes;
    QHash<QString, int> m_addedStrings;
};

} // namespace

std::unique_ptr<Trace> readTrace(QByteArrayView bytes, const Vocabulary& vocabulary,
                                 const ScopeTaker& takeScope) {
    if (!bytes.startsWith(format::header)) {
        return nullptr;
    }
    auto trace = std::make_unique<Trace>();
    trace->dialect = vocabulary.dialect;
    TraceReader reader(bytes.sliced(format::header.size()), vocabulary, takeScope, *trace);
    try {
        while (!reader.atEnd()) {
            reader.readRecord();
        }
    } catch (const EndOfStream&) {
        return trace;
    } catch (const BadRecord&) {
        return nullptr;
    }
    return trace;
}

} // namespace invar::trace
