#pragma once

#include <QString>

#include <exception>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

struct gzFile_s;

namespace invar::trace::daikon {

/// The file ends within a record.
class Truncated : public std::exception {};

/// Streams the lines of a plain or gzip file, without their LF or CRLF.
class LineReader {
public:
    static constexpr std::size_t longestLine = 16 << 20;

    explicit LineReader(const QString& path);

    /// Empty at the end of the file. The text is valid until the next call.
    std::optional<std::string_view> next();
    /// Throws Truncated at the end of the file.
    std::string_view require();
    /// The next call returns the last line again.
    void putBack();

    /// The last line had its line ending, and so was not cut short.
    bool wasLineWhole() const { return m_wasLineWhole; }
    /// The gzip stream stopped before its end.
    bool isStreamCut() const { return m_isStreamCut; }

    qint64 lineNumber() const { return m_lineNumber; }
    /// `trace.dtrace:120`
    QString place(qint64 line) const { return m_path + ':' + QString::number(line); }
    /// For a fault in the last line. If that line was cut short, it throws Truncated instead.
    [[noreturn]] void fail(const QString& cause, const QString& remedy = {}) const;
    [[noreturn]] void failAt(qint64 line, const QString& cause, const QString& remedy = {}) const;

private:
    bool refill();

    QString m_path;
    std::shared_ptr<gzFile_s> m_file;
    std::vector<char> m_buffer;
    std::size_t m_lastStart = 0;
    std::size_t m_start = 0;
    std::size_t m_end = 0;
    qint64 m_lineNumber = 0;
    bool m_wasLineWhole = true;
    bool m_isStreamCut = false;
};

/// For a message: decoded, and shortened.
QString excerptOf(std::string_view text);

} // namespace invar::trace::daikon
