#pragma once

#include "core/languages/language.h"
#include "core/model/source_file.h"

namespace invar::review {

using Languages = QList<const languages::Language*>;

struct LanguageChoice {
    /// Those whose tests the review runs.
    Languages chosen;
    /// Those with a project that the commit leaves alone, while it changes another.
    Languages idle;
};

/// The tree has the files of both commits. Beside a project in one language, a few files in another
/// are not traced.
LanguageChoice chooseLanguages(const languages::Tree& tree, const QList<SourceFile>& changed);

/// The projects, or without any the languages that the tree has code in.
Languages languagesIn(const languages::Tree& tree);

QStringList limitsOfLanguages(const LanguageChoice& choice);

} // namespace invar::review
