#pragma once

#include "core/trace/daikon/byte_source.h"

#include <cstring>
#include <exception>
#include <optional>
#include <string_view>
#include <vector>

namespace invar::trace::daikon {

/// The file ends within a record.
class Truncated : public std::exception {};

/// Streams the lines of a plain or gzip file, without their LF or CRLF and the blanks before it.
class LineReader {
public:
    static constexpr std::size_t longestLine = 16 << 20;

    /// Messages give the name.
    LineReader(QIODevice& file, QString name);

    /// Empty at the end of the file. The text is valid until the next call.
    std::optional<std::string_view> next();
    /// Throws Truncated at the end of the file.
    std::string_view require();
    /// Passes over the next line if it is this one. The quick way: it may also return false then.
    bool skip(std::string_view line) {
        const char* next = m_buffer.data() + m_start;
        if (m_end - m_start <= line.size() || next[line.size()] != '\n'
            || std::memcmp(next, line.data(), line.size()) != 0) {
            return false;
        }
        m_start += line.size() + 1;
        ++m_lineNumber;
        return true;
    }
    /// The next call returns the last line again.
    void putBack();

    /// The last line had its line ending, and so was not cut short.
    bool wasLineWhole() const { return m_wasLineWhole; }
    /// The gzip stream stopped before its end.
    bool isStreamCut() const { return m_source.isCut(); }

    qint64 lineNumber() const { return m_lineNumber; }
    /// `trace.dtrace:120`
    QString place(qint64 line) const { return m_name + ':' + QString::number(line); }
    /// For a fault in the last line. If that line was cut short, it throws Truncated instead.
    [[noreturn]] void fail(const QString& cause, const QString& remedy = {}) const;
    [[noreturn]] void failAt(qint64 line, const QString& cause, const QString& remedy = {}) const;

private:
    bool refill();

    QString m_name;
    ByteSource m_source;
    std::vector<char> m_buffer;
    std::size_t m_lastStart = 0;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    qint64 m_lineNumber = 0;
    bool m_wasLineWhole = true;
};

/// For a message: decoded, and shortened.
QString excerptOf(std::string_view text);

} // namespace invar::trace::daikon
