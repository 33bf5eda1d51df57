#include "views/dialogs/export_dialog.h"

#include "core/model/tr.h"
#include "core/run/files.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QRadioButton>

namespace invar::views {
namespace {

using review::ExportFormat;

/// A text edit lays out all that it is given.
constexpr qsizetype longestPreview = 12'000;

struct FormatChoice {
    QString title;
    QString purpose;
    QString ending;
};

FormatChoice choiceOf(ExportFormat format) {
    const PerEnum<ExportFormat, FormatChoice> choices{
        {FormatChoice{"Markdown", Tr::tr("To paste into a pull request."), "md"},
         {"HTML", Tr::tr("One page with the diff, for any browser."), "html"},
         {"SARIF", Tr::tr("For code scanning and editors."), "sarif"},
         {"GitHub", Tr::tr("A review with comments at their lines."), "json"},
         {"Gerrit", Tr::tr("A review with comments at their lines."), "json"},
         {Tr::tr("Saved review"), Tr::tr("All of it, to open in Invar on any machine."), "invar"}}};
    return choices[format];
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Report report, Notebook& notebook, QString remoteUrl)
    : QDialog(parent), m_report(std::move(report)), m_notebook(notebook),
      m_remoteUrl(std::move(remoteUrl)), m_form(new FinishingForm(m_report, notebook)),
      m_posting(createPosting()), m_status(new ElidedLabel("exportStatus", true)),
      m_copy(pushButton("copyExport", Tr::tr("Copy"))),
      m_save(primaryButton("saveExport", Tr::tr("Save…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Export"));
    m_preview->setObjectName("exportPreview");
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setReadOnly(true);
    m_preview->setTabChangesFocus(true);
    m_preview->setFont(theme::codeFont());
    QPushButton* close = pushButton("closeExport", Tr::tr("Close"));
    auto* top = new QHBoxLayout;
    auto* letter = new QVBoxLayout;
    letter->addWidget(m_form);
    letter->addWidget(m_preview, 1);
    letter->addWidget(m_posting);
    top->addLayout(createFormats());
    top->addLayout(letter, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    for (QPushButton* button : {close, m_copy, m_save}) {
        foot->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(foot);
    m_save->setDefault(true);
    resize(QSize(940, 680).boundedTo(parent->window()->size()));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(QString::fromUtf8(m_content));
        m_status->setText(Tr::tr("Copied."));
        noteAsExported();
    });
    connect(m_form, &FinishingForm::changed, this, [this] { choose(m_format); });
    choose(m_format);
}

QLayout* ExportDialog::createFormats() {
    auto* formats = new QVBoxLayout;
    formats->setSpacing(0);
    for (const ExportFormat format : review::allExportFormats) {
        auto* button = new QRadioButton(choiceOf(format).title);
        button->setObjectName(nameOf(format));
        button->setChecked(format == m_format);
        QLabel* purpose = plainLabel({}, true);
        purpose->setText(choiceOf(format).purpose);
        purpose->setContentsMargins(20, 0, 0, 10);
        purpose->setFixedWidth(fontMetrics().horizontalAdvance('n') * 28);
        formats->addWidget(button);
        formats->addWidget(purpose);
        connect(button, &QRadioButton::clicked, this, [this, format] { choose(format); });
    }
    formats->addStretch();
    return formats;
}

QWidget* ExportDialog::createPosting() {
    m_command->setObjectName("postingCommand");
    m_command->setAccessibleName(Tr::tr("To post it, in the repository:"));
    m_command->setReadOnly(true);
    m_command->setFont(theme::codeFont());
    QToolButton* copy = flatButton("copyCommand", Tr::tr("Copy"));
    connect(copy, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_command->text()); });
    auto* posting = new QWidget(this);
    auto* layout = new QGridLayout(posting);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(m_command->accessibleName()), 0, 0);
    layout->addWidget(m_command, 1, 0);
    layout->addWidget(copy, 1, 1);
    return posting;
}

void ExportDialog::choose(ExportFormat format) {
    m_format = format;
    m_copy->setEnabled(false);
    m_save->setEnabled(false);
    showCommand(proposedName());
    m_job.start([this, report = m_report, notes = m_notebook.everything(), format,
                 repeating = m_form->repeating()] {
        return [this, content = review::exported(report, notes, format, repeating)] {
            showContent(content);
        };
    });
}

void ExportDialog::showContent(const QByteArray& content) {
    const bool isText = m_format != ExportFormat::Review;
    m_content = content;
    m_preview->setPlainText(
        isText ? QString::fromUtf8(content.left(longestPreview))
                     + (content.size() > longestPreview ? "\n…" : "")
               : Tr::tr("The file holds the findings, the changed source, the recorded values and "
                        "your notes. It opens without the repository or a JDK, and runs nothing."));
    const QList<Note> notes =
        review::isForPosting(m_format)
            ? review::notesToPost(m_report, m_notebook.notes(), m_form->repeating())
            : m_notebook.notes();
    m_status->setText(Tr::tr("%n note(s)", nullptr, static_cast<int>(notes.size())) + " · "
                      + QLocale().formattedDataSize(content.size(), 0, QLocale::DataSizeSIFormat));
    m_copy->setEnabled(isText);
    m_save->setEnabled(true);
}

void ExportDialog::showCommand(const QString& file) {
    m_command->setText(review::postingCommand(m_report, m_format, file, m_remoteUrl));
    m_command->setCursorPosition(0);
    m_posting->setVisible(!m_command->text().isEmpty());
}

QString ExportDialog::proposedName() const {
    return "review-" + m_report.sides[Side::New].shortId() + '.' + choiceOf(m_format).ending;
}

void ExportDialog::noteAsExported() {
    if (review::isForPosting(m_format)) {
        m_notebook.markExported(
            review::notesToPost(m_report, m_notebook.notes(), m_form->repeating()));
    }
}

void ExportDialog::save() {
    const FormatChoice choice = choiceOf(m_format);
    chooseFile(this, FileChoice::New, Tr::tr("Export"), proposedName(),
               {choice.title + " (*." + choice.ending + ')'}, [this](const QString& path) {
                   try {
                       run::writeFile(path, m_content);
                       m_status->setText(Tr::tr("Saved as %1").arg(path));
                       showCommand(path);
                       noteAsExported();
                   } catch (const Failure& failure) {
                       showProblem(this, failure.problem());
                   }
               });
}

} // namespace invar::views
