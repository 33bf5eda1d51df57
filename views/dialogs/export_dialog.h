#pragma once

#include "core/review/exports/export.h"
#include "views/common/latest_job.h"
#include "views/dialogs/finishing_form.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace invar::views {

/// Finishes a round: shows the review and its notes in each format, and copies or saves that.
class ExportDialog : public QDialog {
public:
    ExportDialog(QWidget* parent, Report report, Notebook& notebook, QString remoteUrl);

private:
    QLayout* createFormats();
    QWidget* createPosting();
    void choose(review::ExportFormat format);
    void showContent(const QByteArray& content);
    void showCommand(const QString& file);
    QString proposedName() const;
    void save();
    void noteAsExported();

    Report m_report;
    Notebook& m_notebook;
    QString m_remoteUrl;
    FinishingForm* m_form;
    review::ExportFormat m_format = review::ExportFormat::Markdown;
    QByteArray m_content;
    QPlainTextEdit* m_preview = new QPlainTextEdit;
    QLineEdit* m_command = new QLineEdit;
    QWidget* m_posting;
    QLabel* m_status;
    QPushButton* m_copy;
    QPushButton* m_save;
    LatestJob m_job;
};

} // namespace invar::views
