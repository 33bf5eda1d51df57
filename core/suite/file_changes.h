#pragma once

#include "core/languages/language.h"
#include "core/model/source_file.h"
#include "core/suite/reach.h"

namespace invar::suite {

/// Follows a changed file as data. Its code, if it has any, is for addCodeChanges.
void addFileChange(const SourceFile& file, const languages::Language& language, bool isDescribed,
                   Reach& reach, Impact& impact);

} // namespace invar::suite
