#include "core/model/text_encoding.h"

#include <QStringDecoder>

namespace invar {
namespace {

std::optional<QString> decodeStrictly(QStringDecoder decoder, const QByteArray& bytes) {
    if (!decoder.isValid()) {
        return std::nullopt;
    }
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

} // namespace

QString decodeText(const QByteArray& bytes, const QString& declared) {
    const auto marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    std::optional<QString> text =
        decodeStrictly(QStringDecoder(marked, QStringDecoder::Flag::Stateless), bytes);
    if (!text && !declared.isEmpty()) {
        text = decodeStrictly(QStringDecoder(declared.toLatin1().constData()), bytes);
    }
    return text ? *text : QString::fromLatin1(bytes);
}

bool isWideText(const QByteArray& bytes) {
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)
           != QStringConverter::Utf8;
}

bool isKnownEncoding(const QString& name) {
    return QStringDecoder(name.toLatin1().constData()).isValid();
}

} // namespace invar
