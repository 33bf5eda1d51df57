#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/trace/daikon/program.h"

#include <QFile>

#include <algorithm>

namespace invar::trace::daikon {
namespace {

bool isCommentOrSetting(std::string_view line) {
    static constexpr std::array<std::string_view, 5> beginnings{
        "#", "//", "decl-version 2.0", "var-comparability", "input-language"};
    return line.empty() || std::ranges::any_of(beginnings, [&](std::string_view start) {
               return line.starts_with(start);
           });
}

void skipRecord(LineReader& lines) {
    auto line = lines.next();
    while (line && !line->empty()) {
        line = lines.next();
    }
}

void readRecord(std::string_view line, LineReader& lines, Program& program) {
    constexpr std::string_view declarationStart = "ppt ";
    if (line.starts_with(declarationStart)) {
        program.declare(readDeclaration(trimmed(line.substr(declarationStart.size())), lines),
                        lines);
    } else if (line == "ListImplementors") {
        skipRecord(lines);
    } else if (line == "DECLARE" || line == "VarComparability"
               || line.starts_with("decl-version")) {
        lines.fail(Tr::tr("This is not version 2 of Daikon's format."),
                   Tr::tr("Record the trace again with a current front end."));
    } else {
        program.readSample(line, lines);
    }
}

} // namespace

std::optional<QString> readFile(const QString& path, Program& program) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Failure(
            {.stage = "trace",
             .cause = Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()),
             .remedy = Tr::tr("Name .decls and .dtrace files, plain or compressed with gzip.")});
    }
    return readFile(file, path, program);
}

std::optional<QString> readFile(QIODevice& file, const QString& name, Program& program) {
    LineReader lines(file, name);
    bool isTruncated = false;
    try {
        for (auto line = lines.next(); line; line = lines.next()) {
            if (lines.lineNumber() == 1 && line->find('\r') != std::string_view::npos) {
                lines.fail(Tr::tr("The lines end with CR alone."),
                           Tr::tr("Save the file with LF or CRLF."));
            }
            if (!isCommentOrSetting(trimmed(*line))) {
                readRecord(trimmed(*line), lines, program);
            }
        }
    } catch (const Truncated&) {
        isTruncated = true;
    }
    const bool isWhole = !isTruncated && !lines.isStreamCut();
    program.endFile(isWhole);
    if (isWhole) {
        return std::nullopt;
    }
    return Tr::tr("%1: The file is cut short. Its whole records were used.")
        .arg(lines.place(lines.lineNumber()));
}

} // namespace invar::trace::daikon
