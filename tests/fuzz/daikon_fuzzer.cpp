#include "core/model/failure.h"
#include "core/review/trace_inference.h"

#include <QBuffer>

/// Any bytes are refused with a Failure, or read and inferred from.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    QByteArray bytes(data, static_cast<qsizetype>(size));
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    invar::trace::daikon::Program program;
    try {
        invar::trace::daikon::readFile(file, "input", program);
    } catch (const invar::Failure&) {
        return 0;
    }
    invar::review::inferPoints(program.finish());
    return 0;
}
