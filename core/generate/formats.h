#pragma once

#include "core/generate/random.h"

#include <QStringList>

namespace invar::generate {

/// In lower case: "max" and "width", of `maxWidth` or `MAX_WIDTH`.
QStringList wordsOf(const QString& name);
/// The format of the texts that go by this name, such as "url" for `base_url`. Empty for most.
QString formatNamed(const QString& name);
/// Those that any word of the name speaks of.
QStringList formatsWithin(const QString& name);

/// Writes small, well-formed texts, which chance alone would never put together.
class Formats {
public:
    /// These two give what the code under review suggests, or nothing.
    struct Vocabulary {
        std::function<QString()> word;
        std::function<QString()> text;
    };

    Formats(Random& random, Vocabulary vocabulary);

    QString write(const QString& format, int depth = 0);

private:
    QString element(int depth);
    QString wordOr(const QString& rule);

    Random& m_random;
    Vocabulary m_vocabulary;
};

} // namespace invar::generate
