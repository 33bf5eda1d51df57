#include "core/trace/daikon/line_reader.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

namespace invar::trace::daikon {
namespace {

constexpr std::size_t chunkBytes = 256 << 10;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

} // namespace

LineReader::LineReader(QIODevice& file, QString name)
    : m_name(std::move(name)), m_source(file), m_buffer(2 * chunkBytes) {
    if (refill() && std::string_view(m_buffer.data(), m_end).starts_with(byteOrderMark)) {
        m_start = byteOrderMark.size();
    }
}

std::optional<std::string_view> LineReader::next() {
    const auto findEnding = [this] {
        return static_cast<const char*>(
            std::memchr(m_buffer.data() + m_start, '\n', m_end - m_start));
    };
    const char* ending = findEnding();
    while (ending == nullptr && refill()) {
        ending = findEnding();
    }
    if (m_start == m_end) {
        return std::nullopt;
    }
    m_wasLineWhole = ending != nullptr;
    std::string_view line(m_buffer.data() + m_start,
                          m_wasLineWhole ? ending : m_buffer.data() + m_end);
    m_lastStart = std::exchange(m_start, std::min(m_end, m_start + line.size() + 1));
    ++m_lineNumber;
    while (line.ends_with('\r') || line.ends_with(' ') || line.ends_with('\t')) {
        line.remove_suffix(1);
    }
    return line;
}

std::string_view LineReader::require() {
    const std::optional<std::string_view> line = next();
    if (!line) {
        throw Truncated();
    }
    return *line;
}

void LineReader::putBack() {
    m_start = m_lastStart;
    --m_lineNumber;
}

void LineReader::fail(const QString& cause, const QString& remedy) const {
    if (!m_wasLineWhole && m_lineNumber > 1) {
        throw Truncated();
    }
    failAt(m_lineNumber, cause, remedy);
}

void LineReader::failAt(qint64 line, const QString& cause, const QString& remedy) const {
    throw Failure(
        {.stage = "trace",
         .cause = place(line) + ": " + cause,
         .remedy = remedy.isEmpty()
                       ? Tr::tr("Invar reads Daikon's .decls and .dtrace files, version 2.")
                       : remedy});
}

bool LineReader::refill() {
    std::memmove(m_buffer.data(), m_buffer.data() + m_start, m_end - m_start);
    m_end -= std::exchange(m_start, 0);
    if (m_end > longestLine) {
        ++m_lineNumber;
        fail(Tr::tr("The line is longer than %1 MB.").arg(longestLine >> 20));
    }
    m_buffer.resize(std::max(m_buffer.size(), m_end + chunkBytes));
    const std::size_t bytes = m_source.read({m_buffer.data() + m_end, chunkBytes});
    if (!m_source.error().isEmpty()) {
        failAt(m_lineNumber + 1,
               Tr::tr("The file cannot be read further: %1.").arg(m_source.error()));
    }
    m_end += bytes;
    return bytes > 0;
}

QString excerptOf(std::string_view text) {
    constexpr std::size_t longestQuote = 80;
    const std::string_view shown = text.substr(0, longestQuote);
    return "“" + QString::fromUtf8(QByteArrayView(shown))
           + (shown.size() < text.size() ? "…”" : "”");
}

} // namespace invar::trace::daikon
