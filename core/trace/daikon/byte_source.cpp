#include "core/trace/daikon/byte_source.h"

#include "core/model/tr.h"

#include <cstring>
#include <isa-l/igzip_lib.h>

namespace invar::trace::daikon {

ByteSource::ByteSource(QIODevice& file) : m_file(file) {
    startMember();
}

ByteSource::~ByteSource() = default;

std::size_t ByteSource::read(std::span<char> buffer) {
    if (m_state) {
        return inflate(buffer);
    }
    if (m_used == m_input.size() && !fetch()) {
        return 0;
    }
    const auto size = std::min<std::size_t>(buffer.size(), m_input.size() - m_used);
    std::memcpy(buffer.data(), m_input.constData() + m_used, size);
    m_used += static_cast<qsizetype>(size);
    return size;
}

std::size_t ByteSource::inflate(std::span<char> buffer) {
    std::size_t written = 0;
    while (written == 0 && m_error.isEmpty() && !m_isCut) {
        if (m_state->block_state == ISAL_BLOCK_FINISH && !startMember()) {
            break;
        }
        const bool isExhausted = m_used == m_input.size() && !fetch();
        m_state->next_in = reinterpret_cast<std::uint8_t*>(m_input.data() + m_used);
        m_state->avail_in = static_cast<std::uint32_t>(m_input.size() - m_used);
        m_state->next_out = reinterpret_cast<std::uint8_t*>(buffer.data());
        m_state->avail_out = static_cast<std::uint32_t>(buffer.size());
        if (isal_inflate(m_state.get()) != ISAL_DECOMP_OK) {
            m_error = Tr::tr("the compressed data is damaged");
            break;
        }
        m_used = m_input.size() - m_state->avail_in;
        written = buffer.size() - m_state->avail_out;
        m_isCut = isExhausted && written == 0 && m_state->block_state != ISAL_BLOCK_FINISH;
    }
    return written;
}

bool ByteSource::startMember() {
    constexpr QByteArrayView magic("\x1F\x8B");
    bool hasMore = true;
    while (hasMore && m_input.size() - m_used < magic.size()) {
        hasMore = fetch();
    }
    if (!QByteArrayView(m_input).sliced(m_used).startsWith(magic)) {
        return false;
    }
    m_state = std::make_unique<inflate_state>();
    isal_inflate_init(m_state.get());
    m_state->crc_flag = ISAL_GZIP;
    return true;
}

bool ByteSource::fetch() {
    constexpr qsizetype blockBytes = 128 << 10;
    m_input.remove(0, std::exchange(m_used, 0));
    const qsizetype kept = m_input.size();
    m_input.resize(kept + blockBytes);
    const qint64 bytes = m_file.read(m_input.data() + kept, blockBytes);
    if (bytes < 0) {
        m_error = m_file.errorString();
    }
    m_input.resize(kept + std::max<qint64>(bytes, 0));
    return bytes > 0;
}

} // namespace invar::trace::daikon
