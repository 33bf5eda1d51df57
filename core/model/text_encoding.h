#pragma once

#include <QString>

namespace invar {

/// By its byte order mark, else as UTF-8, else in the declared encoding, else as Latin-1, which
/// loses no byte.
QString decodeText(const QByteArray& bytes, const QString& declared = {});

/// Whether it begins with the byte order mark of UTF-16 or UTF-32. Git takes such text for binary.
bool isWideText(const QByteArray& bytes);

bool isKnownEncoding(const QString& name);

} // namespace invar
