#include "core/review/exports/export.h"
#include "core/review/inquiry.h"
#include "core/review/storage/saved_review.h"
#include "core/run/compression.h"

using namespace invar;

namespace {

void question(const Method& method, const QList<Test>& tests) {
    const review::Inquiry inquiry(method, tests);
    for (const QString& name : inquiry.variableNames(false).mid(0, 8)) {
        inquiry.ask(name + " != " + name, false, Mode::Source);
        inquiry.readings({name}, Mode::Source, Side::New);
    }
}

} // namespace

/// Whatever lies behind a right checksum is refused, or can be questioned and exported. The bytes
/// are tried as the content of a saved review, and as a method's recorded calls.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray packed = run::compress({data, static_cast<qsizetype>(size)});
    question({.recordedCalls = packed}, {});
    try {
        const review::SavedReview saved =
            review::decodeSavedReview("Invar review 1\n" + packed, {});
        for (const review::ExportFormat format : review::allExportFormats) {
            review::exported(saved.report, saved.notes, format);
        }
    } catch (const Failure&) {
        return 0;
    }
    return 0;
}
