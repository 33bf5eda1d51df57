#include "core/model/tr.h"
#include "core/trace/daikon/program.h"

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
    LineReader lines(path);
    bool isTruncated = false;
    try {
        for (auto line = lines.next(); line; line = lines.next()) {
            if (!isCommentOrSetting(trimmed(*line))) {
                readRecord(trimmed(*line), lines, program);
            }
        }
    } catch (const Truncated&) {
        isTruncated = true;
    }
    program.endFile();
    if (!isTruncated && !lines.isStreamCut()) {
        return std::nullopt;
    }
    return Tr::tr("%1: The file is cut short. Its whole records were used.")
        .arg(lines.place(lines.lineNumber()));
}

} // namespace invar::trace::daikon
