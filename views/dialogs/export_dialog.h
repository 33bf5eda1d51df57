#pragma once

#include "core/review/exports/export.h"
#include "views/common/latest_job.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace invar::views {

/// Shows the review and its notes in each format, and copies or saves that.
class ExportDialog : public QDialog {
public:
    ExportDialog(QWidget* parent, Report report, QList<Note> notes);

private:
    void choose(review::ExportFormat format);
    void showContent(const QByteArray& content);
    void save();

    Report m_report;
    QList<Note> m_notes;
    review::ExportFormat m_format = review::ExportFormat::Markdown;
    QByteArray m_content;
    QPlainTextEdit* m_preview = new QPlainTextEdit;
    QLabel* m_status;
    QPushButton* m_copy;
    QPushButton* m_save;
    LatestJob m_job;
};

} // namespace invar::views
