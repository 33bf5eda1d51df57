#include "tests/support/selection.h"

#include "core/model/wording.h"
#include "core/review/suite/selecting.h"

namespace invar::testing {

Edits::Edits(Files files) : m_files(std::move(files)), m_base(m_project.commit(m_files)) {}

TestSelection Edits::selectAfter(const QString& text, const QString& replacement,
                                 const Files& more) const {
    Files edited = m_files;
    edited.removeIf(
        [&](const auto& file) { return text.isEmpty() || !file.value().contains(text); });
    if (!text.isEmpty() && edited.values().join('\n').count(text) != 1) {
        throw std::runtime_error("not just one place has " + text.toStdString());
    }
    for (QString& content : edited) {
        content.replace(text, replacement);
    }
    m_project.git({"reset", "--hard", m_base});
    m_project.commit(edited + more);
    run::Job job;
    return review::selectTests(review::Review(m_project.options()), job);
}

QString labelsOf(const QList<ChosenTest>& tests) {
    QStringList labels;
    for (const ChosenTest& test : tests) {
        labels.append(wording::testLabel(test.id).remove("test_"));
    }
    labels.sort();
    return labels.join(' ');
}

} // namespace invar::testing
