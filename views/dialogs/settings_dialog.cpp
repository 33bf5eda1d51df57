#include "views/dialogs/settings_dialog.h"

#include "core/model/tr.h"
#include "core/review/options.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace invar::views {

SettingsDialog::SettingsDialog(QWidget* parent, const Settings& settings) : QDialog(parent) {
    constexpr int secondsOfADay = 86'400;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Settings"));
    m_appearance->setObjectName("appearance");
    m_appearance->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    m_appearance->setCurrentIndex(static_cast<int>(settings.appearance));
    m_language->setObjectName("language");
    m_language->addItem(Tr::tr("As the system"));
    // Each is named in itself, for those who cannot read the one in use.
    m_language->addItem("English", "en");
    m_language->addItem("Deutsch (von einem Sprachmodell übersetzt)", "de");
    m_language->addItem("简体中文（由语言模型翻译）", "zh_CN");
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    m_codeSize->setRange(Settings::smallestCodeSize - 1, Settings::largestCodeSize);
    m_codeSize->setSpecialValueText(Tr::tr("As other text"));
    m_codeSize->setValue(settings.codeSize);
    m_editor->setObjectName("editor");
    m_editor->setPlaceholderText("code --goto {file}:{line}");
    m_editor->setText(settings.editor);
    QLabel* editorHint = plainLabel({}, true);
    editorHint->setText(Tr::tr("If this is empty, Invar looks for a common editor."));
    // A form reserves the height of the narrowest wrapping.
    editorHint->setWordWrap(false);
    m_timeout->setRange(1, secondsOfADay);
    m_timeout->setValue(settings.testTimeoutSeconds > 0 ? settings.testTimeoutSeconds
                                                        : review::Options::defaultTestTimeout);
    m_budget->setRange(0, secondsOfADay / 60);
    m_budget->setSpecialValueText(Tr::tr("No limit"));
    m_budget->setValue(settings.budgetMinutes);
    m_offline->setText(Tr::tr("Let no build use the network"));
    m_offline->setChecked(settings.offline);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setVerticalSpacing(10);
    form->addRow(Tr::tr("Appearance"), m_appearance);
    form->addRow(Tr::tr("Language"), m_language);
    form->addRow(Tr::tr("Size of code, in points"), m_codeSize);
    form->addRow(Tr::tr("Editor"), m_editor);
    form->addRow(QString(), editorHint);
    form->addRow(Tr::tr("Seconds that a test may take"), m_timeout);
    form->addRow(Tr::tr("Minutes that an analysis may take"), m_budget);
    form->addRow(QString(), m_offline);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Settings SettingsDialog::settings() const {
    return {.language = m_language->currentData().toString(),
            .appearance = static_cast<Appearance>(m_appearance->currentIndex()),
            .codeSize = m_codeSize->value() < Settings::smallestCodeSize ? 0 : m_codeSize->value(),
            .editor = m_editor->text().trimmed(),
            .testTimeoutSeconds =
                m_timeout->value() == review::Options::defaultTestTimeout ? 0 : m_timeout->value(),
            .offline = m_offline->isChecked(),
            .budgetMinutes = m_budget->value()};
}

} // namespace invar::views
