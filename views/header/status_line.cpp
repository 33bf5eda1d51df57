#include "views/header/status_line.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/outline/outline_rows.h"

namespace invar::views {

StatusLine::StatusLine(const Context& context) : m_context(context) {
    QVBoxLayout* layout = paneLayout(this);
    fillBackground(this, theme::shade());
    fillBackground(m_problem, theme::wash(theme::Tone::Bad));
    m_problem->setContentsMargins(12, 6, 12, 6);
    m_problem->hide();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 3, 12, 3);
    row->setSpacing(24);
    row->addWidget(m_reviewed);
    row->addWidget(m_detail, 1);
    row->addWidget(m_sandbox);
    layout->addWidget(ruleLine());
    layout->addWidget(m_problem);
    layout->addLayout(row);
    setFont(theme::smallFont());
    connect(&context.selection, &Selection::reportChanged, this, &StatusLine::showReport);
    connect(&context.notebook, &Notebook::marksChanged, this, &StatusLine::showMarks);
    connect(&context.notebook, &Notebook::statusChanged, this, &StatusLine::showProblem);
}

void StatusLine::showReport() {
    const Report& report = m_context.selection.report();
    const QString sandbox = report.wasSandboxed ? Tr::tr("The tests ran in the sandbox.")
                                                : Tr::tr("The tests ran without a sandbox.");
    m_detail->setText(m_context.selection.isPending() || !report.problems.isEmpty()
                          ? QString()
                          : wording::verdictDetail(report));
    m_sandbox->setText(report.tests.isEmpty() ? QString() : sandbox);
    showMarks();
    showProblem();
}

void StatusLine::showMarks() {
    const Report& report = m_context.selection.report();
    const Notebook& notebook = m_context.notebook;
    QList<bool> methods;
    for (const Method& method : report.methods) {
        if (needsReview(method, report)) {
            methods.append(notebook.isReviewed(method));
        }
    }
    QList<bool> files;
    for (const SourceFile& file : report.files) {
        if (file.isChanged) {
            files.append(notebook.isReviewed(file));
        }
    }
    QStringList parts;
    if (!methods.isEmpty()) {
        parts.append(
            Tr::tr("%1 of %n method(s) reviewed", nullptr, static_cast<int>(methods.size()))
                .arg(methods.count(true)));
    }
    if (files.contains(true) || (methods.isEmpty() && !files.isEmpty())) {
        parts.append(Tr::tr("%1 of %n file(s) reviewed", nullptr, static_cast<int>(files.size()))
                         .arg(files.count(true)));
    }
    m_reviewed->setText(parts.join(" · "));
}

void StatusLine::showProblem() {
    const std::optional<Problem>& problem = m_context.notebook.problem();
    m_problem->setVisible(problem.has_value());
    if (problem) {
        const QString kept =
            m_context.notebook.isSaved()
                ? QString()
                : Tr::tr("What you wrote is kept in this window, and can be exported.");
        m_problem->setText(QStringList{problem->cause, problem->remedy, kept}.join(' ').trimmed());
    }
}

} // namespace invar::views
