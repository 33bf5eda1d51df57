#include "views/common/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

namespace invar::views {

void chooseFile(QWidget* parent, FileChoice choice, const QString& title, const QString& proposal,
                const QStringList& filters, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, title, proposal, filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (choice == FileChoice::New) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        const auto useEnding = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section("*.", 1).section(')', 0, 0));
        };
        useEnding(filters.value(0));
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
    } else {
        dialog->setFileMode(choice == FileChoice::Folder ? QFileDialog::Directory
                                                         : QFileDialog::ExistingFile);
        dialog->setOption(QFileDialog::ShowDirsOnly, choice == FileChoice::Folder);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void showProblem(QWidget* parent, const Problem& problem) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Invar",
                                QString(problem.cause + "\n\n" + problem.remedy).trimmed(),
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void ask(QWidget* parent, const QString& question, const QString& explanation,
         const std::function<void()>& ifYes) {
    auto* box = new QMessageBox(QMessageBox::Question, "Invar", question + "\n\n" + explanation,
                                QMessageBox::Yes | QMessageBox::No, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QMessageBox::finished, parent, [ifYes](int button) {
        if (button == QMessageBox::Yes) {
            ifYes();
        }
    });
    box->open();
}

} // namespace invar::views
