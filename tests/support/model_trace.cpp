#include "tests/support/model_trace.h"

#include <QLocale>

#include <set>
#include <zlib.h>

namespace invar::testing {
namespace {

/// From each name to the index of its type in ModelValue.
using Types = QMap<QString, std::size_t>;

bool isArray(std::size_t type) {
    return type >= ModelValue(Integers()).index();
}

QByteArray writtenName(const QString& name, std::size_t type) {
    return name.toUtf8() + (isArray(type) ? "[..]" : "");
}

QByteArray written(bool value) {
    return value ? "true" : "false";
}

QByteArray written(qint64 value) {
    return QByteArray::number(value);
}

QByteArray written(double value) {
    const QByteArray digits = QByteArray::number(value, 'g', QLocale::FloatingPointShortest);
    return value == 0 && std::signbit(value) ? "-0.0" : digits;
}

QByteArray written(const QString& value) {
    return '"' + value.toUtf8().replace('\\', R"(\\)").replace('"', R"(\")") + '"';
}

QByteArray written(Address address) {
    return address.value == 0 ? "null" : written(address.value);
}

template <typename Element>
QByteArray written(const std::vector<Element>& elements) {
    QByteArrayList parts;
    for (const Element& element : elements) {
        parts.append(written(element));
    }
    return '[' + parts.join(' ') + ']';
}

QByteArray declarationOf(const QByteArray& point, const Types& types) {
    static const QByteArrayList representations{"boolean",  "int",   "double",   "java.lang.String",
                                                "hashcode", "int[]", "double[]", "hashcode[]"};
    QByteArray text = "ppt " + point + '\n';
    for (const auto& [name, type] : types.asKeyValueRange()) {
        text +=
            "variable " + writtenName(name, type) + "\n  rep-type " + representations[type] + '\n';
        if (name.startsWith("this.")) {
            text += point.endsWith("OBJECT") ? "" : "  parent M:::OBJECT 1\n";
        } else if (name != "return" && !isArray(type)) {
            text += "  flags is_param\n";
        }
    }
    return text + '\n';
}

QByteArray sampleOf(const QByteArray& point, std::size_t nonce, const Types& types,
                    const ModelState& state) {
    QByteArray text =
        point + "\nthis_invocation_nonce\n" + QByteArray::number(qint64(nonce)) + '\n';
    for (const auto& [name, type] : types.asKeyValueRange()) {
        const auto write = [](const auto& value) { return written(value); };
        text += writtenName(name, type) + '\n'
                + (state.contains(name) ? std::visit(write, state[name]) + "\n1\n"
                                        : "nonsensical\n2\n");
    }
    return text + '\n';
}

void addTypes(const ModelState& state, Types& types) {
    for (const auto& [name, value] : state.asKeyValueRange()) {
        types.insert(name, value.index());
    }
}

} // namespace

QByteArray daikonTraceOf(const ModelCalls& calls) {
    Types onEntry;
    Types onExit;
    std::set<int> lines;
    for (const ModelCall& call : calls) {
        addTypes(call.entry, onEntry);
        addTypes(call.exit, onExit);
        lines.insert(call.line);
    }
    Types fields = onEntry;
    fields.insert(onExit);
    fields.removeIf([](Types::iterator entry) { return !entry.key().startsWith("this."); });
    onExit.insert(fields);
    const auto exitAt = [](int line) { return "M.run():::EXIT" + QByteArray::number(line); };
    QByteArray text = "decl-version 2.0\n\n" + declarationOf("M:::OBJECT", fields)
                      + declarationOf("M.run():::ENTER", onEntry);
    lines.erase(0);
    for (const int line : lines) {
        text += declarationOf(exitAt(line), onExit);
    }
    for (std::size_t nonce = 0; nonce < calls.size(); ++nonce) {
        const ModelCall& call = calls[nonce];
        text += sampleOf("M.run():::ENTER", nonce, onEntry, call.entry);
        text += call.line == 0 ? "" : sampleOf(exitAt(call.line), nonce, onExit, call.exit);
    }
    return text;
}

QByteArray gzipped(const QByteArray& content) {
    constexpr int gzipWindow = 15 + 16;
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, content.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(content.constData()));
    stream.avail_in = static_cast<uInt>(content.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

} // namespace invar::testing
