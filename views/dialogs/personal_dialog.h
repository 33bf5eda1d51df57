#pragma once

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>

namespace invar::views {

/// Edits the file with the user's own settings for a repository. It saves only what is valid.
class PersonalDialog : public QDialog {
public:
    /// Throws a Failure if the file exists and cannot be read.
    PersonalDialog(QWidget* parent, QString path);

    void accept() override;

private:
    QString m_path;
    QPlainTextEdit* m_text;
    QLabel* m_problem;
};

} // namespace invar::views
