#include "core/trace/call_table.h"

#include "core/run/compression.h"

#include <QDataStream>
#include <QIODevice>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace invar::trace {
namespace {

void fixEncoding(QDataStream& stream) {
    stream.setVersion(QDataStream::Qt_6_0);
    stream.setByteOrder(QDataStream::LittleEndian);
}

template <typename Number>
void writeNumbers(QDataStream& out, std::span<const Number> numbers) {
    QByteArray bytes(static_cast<qsizetype>(numbers.size_bytes()), Qt::Uninitialized);
    if (!numbers.empty()) {
        qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), bytes.data());
    }
    out << bytes;
}

void writePool(QDataStream& out, const ValuePool& pool) {
    out << pool.dialect.null << pool.dialect.yes << pool.dialect.no;
    out << static_cast<qint32>(pool.textCount());
    for (Cell cell = 0; cell < pool.textCount(); ++cell) {
        out << pool.text(cell);
    }
    out << static_cast<qint32>(pool.sequenceCount());
    for (Cell cell = 0; cell < pool.sequenceCount(); ++cell) {
        writeNumbers(out, pool.sequence(cell).elements);
    }
}

/// Trusts no number in the bytes, since a saved review may come from anywhere.
class TableUnpacker {
public:
    explicit TableUnpacker(const QByteArray& bytes) : m_in(bytes) { fixEncoding(m_in); }

    std::optional<CallTable> unpack() {
        m_table.samples.rowCount = read<qint32>();
        m_in >> pool().dialect.null >> pool().dialect.yes >> pool().dialect.no;
        repeat([&] { m_texts.push_back(pool().internText(read<QString>())); });
        repeat([&] { m_sequences.push_back(readNumbers<Cell>()); });
        repeat([&] { readVariable(); });
        repeat([&] { readCall(); });
        readLinks();
        require(m_table.calls.empty() || !m_table.samples.variables.empty());
        return isSound() ? std::optional(std::move(m_table)) : std::nullopt;
    }

private:
    ValuePool& pool() const { return *m_table.samples.pool; }
    bool isSound() const { return m_in.status() == QDataStream::Ok; }

    bool require(bool condition) {
        if (!condition) {
            m_in.setStatus(QDataStream::ReadCorruptData);
        }
        return isSound();
    }

    template <typename Value>
    Value read() {
        Value value{};
        m_in >> value;
        return value;
    }

    template <typename Enum>
    Enum readUpTo(Enum last) {
        const auto value = read<quint8>();
        return require(value <= static_cast<quint8>(last)) ? static_cast<Enum>(value) : Enum{};
    }

    template <typename Number>
    std::vector<Number> readNumbers() {
        const auto bytes = read<QByteArray>();
        std::vector<Number> numbers(bytes.size() / sizeof(Number));
        if (!numbers.empty()) {
            qFromLittleEndian<Number>(bytes.data(), std::ssize(numbers), numbers.data());
        }
        return numbers;
    }

    void repeat(const std::function<void()>& readOne) {
        for (auto left = read<qint32>(); left > 0 && isSound(); --left) {
            readOne();
        }
    }

    void readVariable() {
        Variable variable{.name = read<QString>()};
        variable.type = readUpTo(CellType::Content);
        variable.origin = readUpTo(Variable::Origin::Global);
        variable.moment = readUpTo(Variable::Moment::Throughout);
        variable.aspect = readUpTo(Variable::Aspect::Throwing);
        Column column{readNumbers<Cell>(), readNumbers<quint8>()};
        require(std::ssize(column.cells) == m_table.samples.rowCount
                && column.present.size() == column.cells.size());
        QHash<Cell, Cell> known;
        for (std::size_t row = 0; row < column.cells.size() && isSound(); ++row) {
            Cell& cell = column.cells[row];
            if (column.present[row] != 0
                && (variable.isSequence() || isPooledText(variable.type))) {
                if (!known.contains(cell)) {
                    known[cell] = variable.isSequence() ? sequence(cell, variable.type)
                                                        : scalar(cell, variable.type);
                }
                cell = known[cell];
            }
        }
        m_table.samples.variables.push_back(variable);
        m_table.samples.columns.push_back(std::move(column));
    }

    Cell sequence(Cell stored, CellType type) {
        if (!require(stored >= 0 && stored < std::ssize(m_sequences))) {
            return 0;
        }
        std::vector<Cell> elements = m_sequences[stored];
        for (Cell& element : elements) {
            element = scalar(element, type);
        }
        return pool().internSequence(elements, type);
    }

    Cell scalar(Cell stored, CellType type) {
        static const QRegularExpression decimal(R"(\A-?\d+(\.\d+)?(E[+-]?\d{1,4})?\z)");
        if (!isPooledText(type) || !require(stored >= 0 && stored < std::ssize(m_texts))) {
            return stored;
        }
        require(type != CellType::Decimal
                || decimal.match(pool().text(m_texts[stored])).hasMatch());
        return m_texts[stored];
    }

    void readLinks() {
        std::vector<Variable>& variables = m_table.samples.variables;
        for (VariableId id = 0; id < std::ssize(variables) && !m_in.atEnd(); ++id) {
            Variable& variable = variables[id];
            m_in >> variable.declaredType >> variable.original >> variable.owner;
            require(variable.original >= noVariable && variable.original < std::ssize(variables));
            // Only links that lead backwards are kept, so that following them ends.
            variable.owner =
                variable.owner >= 0 && variable.owner < id ? variable.owner : noVariable;
        }
    }

    void readCall() {
        TableCall call;
        m_in >> call.row >> call.test >> call.line >> call.threw >> call.sides;
        require(call.row >= 0 && call.row < m_table.samples.rowCount);
        m_table.calls.push_back(call);
    }

    QDataStream m_in;
    CallTable m_table;
    std::vector<Cell> m_texts;
    std::vector<std::vector<Cell>> m_sequences;
};

} // namespace

QByteArray pack(const CallTable& table) {
    const SampleTable& samples = table.samples;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    fixEncoding(out);
    out << samples.rowCount;
    writePool(out, *samples.pool);
    out << static_cast<qint32>(samples.variables.size());
    for (std::size_t id = 0; id < samples.variables.size(); ++id) {
        const Variable& variable = samples.variables[id];
        out << variable.name << variable.type << variable.origin << variable.moment
            << variable.aspect;
        writeNumbers<Cell>(out, samples.columns[id].cells);
        writeNumbers<quint8>(out, samples.columns[id].present);
    }
    out << static_cast<qint32>(table.calls.size());
    for (const TableCall& call : table.calls) {
        out << call.row << call.test << call.line << call.threw << call.sides;
    }
    for (const Variable& variable : samples.variables) {
        out << variable.declaredType << variable.original << variable.owner;
    }
    return run::compress(bytes);
}

std::optional<CallTable> unpack(const QByteArray& packed) {
    const std::optional<QByteArray> bytes = run::decompress(packed);
    return bytes ? TableUnpacker(*bytes).unpack() : std::nullopt;
}

} // namespace invar::trace
