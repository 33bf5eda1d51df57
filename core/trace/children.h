#pragma once

#include "core/trace/trace_format.h"

#include <limits>
#include <vector>

namespace invar::trace {

/// The children of all nodes of a trace. A suite leaves tens of millions, and nearly every payload
/// is small, so each child takes one word, and a wide payload lies apart.
class Children {
public:
    struct Entry {
        format::Kind tag;
        qint64 payload;
    };

    std::size_t size() const { return m_words.size(); }

    Entry operator[](std::size_t position) const {
        const qint32 word = m_words[position];
        const qint32 number = word >> numberShift;
        return {static_cast<format::Kind>(word & tagMask),
                (word & wideFlag) != 0 ? m_wide[static_cast<std::size_t>(number)] : number};
    }

    void add(Entry child) {
        const auto tag = static_cast<qint32>(child.tag);
        if (child.payload >= -narrowLimit && child.payload < narrowLimit) {
            m_words.push_back(static_cast<qint32>(child.payload) << numberShift | tag);
        } else {
            m_words.push_back(static_cast<qint32>(m_wide.size()) << numberShift | wideFlag | tag);
            m_wide.push_back(child.payload);
        }
    }

    /// No further child can be addressed. It takes over a gigabyte to get there.
    bool isFull() const {
        return m_wide.size() >= narrowLimit || size() >= std::numeric_limits<quint32>::max();
    }

private:
    static constexpr qint32 tagMask = 0b111;
    static constexpr qint32 wideFlag = 0b1000;
    static constexpr int numberShift = 4;
    static constexpr qint32 narrowLimit = 1 << (31 - numberShift);
    static_assert(static_cast<qint32>(format::Kind::Cycle) <= tagMask);

    std::vector<qint32> m_words;
    std::vector<qint64> m_wide;
};

} // namespace invar::trace
