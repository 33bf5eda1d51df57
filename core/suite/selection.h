#pragma once

#include "core/languages/language.h"
#include "core/model/selection.h"
#include "core/model/source_file.h"
#include "core/suite/code_base.h"

namespace invar::suite {

/// What selecting tests goes by.
struct Revision {
    const languages::Language& language;
    Sided<const CodeBase*> code;
    /// Of the old commit's suite, with the vocabulary of its code.
    const trace::Recording& recording;
    QList<SourceFile> files;
    /// The tests that each commit is known to have. An id may lack its invocations.
    Sided<QList<trace::TestName>> listed;
    /// Those that the new commit cannot load.
    QStringList brokenUnits;
    /// If there is one, all tests are selected for this reason.
    QString doubt;
};

/// The new commit's tests that the change can affect, as in DejaVOO (Orso, Shi and Harrold).
TestSelection selectTests(const Revision& revision);

/// `CartTest#adds` for `CartTest#adds[2]`.
QString withoutInvocation(const QString& testId);

} // namespace invar::suite
