#pragma once

#include "core/git/repository.h"
#include "core/model/source_file.h"

namespace invar::git {

/// The files that differ between two trees, with renames found, and those of submodules that the
/// user has. A tree's id may be empty. The encoding is for text that is not Unicode.
QList<SourceFile> diff(const Repository& repository, const Sided<QString>& trees,
                       const QString& encoding = {});

/// Those between the file's two texts.
QList<Hunk> hunksBetweenTexts(const SourceFile& file);

/// The hunks that remain if all white space within lines is ignored.
QList<Hunk> hunksWithoutWhitespace(const SourceFile& file);

/// A file that is the same on both sides. Its text is empty if the tree lacks it.
SourceFile unchangedFile(const Repository& repository, const QString& tree, const QString& path,
                         const QString& encoding = {});

} // namespace invar::git
