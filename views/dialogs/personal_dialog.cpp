#include "views/dialogs/personal_dialog.h"

#include "core/languages/configuration.h"
#include "core/model/text_encoding.h"
#include "core/model/tr.h"
#include "core/run/files.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QFile>

namespace invar::views {
namespace {

QString personalTextIn(const QString& path) {
    return QFile::exists(path) ? decodeText(run::readFile(path))
                               : "[tests]\n# include = [\"shop.*\"]\n# exclude = [\"*SlowTest\"]\n";
}

} // namespace

PersonalDialog::PersonalDialog(QWidget* parent, QString path)
    : QDialog(parent), m_path(std::move(path)), m_text(new QPlainTextEdit(personalTextIn(m_path))),
      m_problem(plainLabel("personalProblem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Your settings for this repository"));
    QLabel* hint = plainLabel({}, true);
    hint->setText(
        Tr::tr("These keys override those of .invar.toml. They are kept in %1.").arg(m_path));
    m_text->setObjectName("personalText");
    m_text->setAccessibleName(windowTitle());
    m_text->setFont(theme::codeFont());
    m_text->setTabChangesFocus(true);
    fillBackground(m_problem, theme::wash(theme::Tone::Bad));
    m_problem->setContentsMargins(8, 6, 8, 6);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("savePersonal");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : QWidgetList{hint, m_text, m_problem, buttons}) {
        layout->addWidget(widget);
    }
    m_problem->hide();
    resize(640, 380);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PersonalDialog::accept() {
    const QByteArray content = m_text->toPlainText().toUtf8();
    try {
        languages::Configuration::parse({}, content, m_path.section('/', -1));
        run::writeFile(m_path, content);
        QDialog::accept();
    } catch (const Failure& failure) {
        m_problem->setText(failure.problem().cause + ' ' + failure.problem().remedy);
        m_problem->show();
    }
}

} // namespace invar::views
