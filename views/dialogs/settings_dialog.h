#pragma once

#include "core/model/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace invar::views {

class SettingsDialog : public QDialog {
public:
    SettingsDialog(QWidget* parent, const Settings& settings);

    Settings settings() const;

private:
    QComboBox* m_appearance = new QComboBox;
    QComboBox* m_language = new QComboBox;
    QSpinBox* m_codeSize = new QSpinBox;
    QLineEdit* m_editor = new QLineEdit;
    QSpinBox* m_timeout = new QSpinBox;
    QSpinBox* m_budget = new QSpinBox;
    QCheckBox* m_offline = new QCheckBox;
};

} // namespace invar::views
