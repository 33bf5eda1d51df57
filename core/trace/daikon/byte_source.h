#pragma once

#include <QIODevice>

#include <memory>
#include <span>
#include <vector>

struct inflate_state;

namespace invar::trace::daikon {

/// The content of a plain or gzip file. ISA-L inflates it, several times as fast as zlib.
class ByteSource {
public:
    explicit ByteSource(QIODevice& file);
    ~ByteSource();

    /// Returns how much of the buffer it filled: nothing at the end, or after an error.
    std::size_t read(std::span<char> buffer);

    /// The gzip stream stopped before its end.
    bool isCut() const { return m_isCut; }
    /// Empty unless the file cannot be read further.
    const QString& error() const { return m_error; }

private:
    std::size_t inflate(std::span<char> buffer);
    /// Returns false unless a gzip member comes next. A file may hold several.
    bool startMember();
    bool fetch();

    QIODevice& m_file;
    QByteArray m_input;
    qsizetype m_used = 0;
    /// Null for a plain file.
    std::unique_ptr<inflate_state> m_state;
    bool m_isCut = false;
    QString m_error;
};

} // namespace invar::trace::daikon
