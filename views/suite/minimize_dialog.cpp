#include "views/suite/minimize_dialog.h"

#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "core/review/suite/minimizing.h"
#include "core/suite/criteria.h"
#include "views/common/dialogs.h"

#include <QFormLayout>

namespace invar::views {

MinimizeDialog::MinimizeDialog(QWidget* parent, const review::Options& options)
    : TaskDialog(parent, Tr::tr("Minimise the suite"), options) {
    constexpr double secondsOfADay = 86'400;
    m_budget->setObjectName("timeBudget");
    m_budget->setDecimals(3);
    m_budget->setRange(0, secondsOfADay);
    m_budget->setSpecialValueText(Tr::tr("No limit"));
    m_preferences->setObjectName("preferences");
    m_preferences->setEditable(true);
    m_preferences->addItems({"tests", "time", "failures, time", "tests=2, time=1"});
    QLabel* hint = plainLabel({}, true);
    hint->setText(Tr::tr("tests, time, failures, least:COLUMN or most:COLUMN, in their order or "
                         "each with a weight"));
    hint->setWordWrap(false);
    QPushButton* button = primaryButton("minimize", Tr::tr("Minimise"));
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Keep"), keptRow());
    form->addRow(Tr::tr("Seconds that the tests may take"), m_budget);
    form->addRow(Tr::tr("Prefer"), m_preferences);
    form->addRow(QString(), hint);
    form->addRow(Tr::tr("Your own figures"), figuresRow());
    content()->addLayout(form);
    content()->addWidget(button, 0, Qt::AlignRight);
    content()->addWidget(m_result, 1);
    connect(button, &QPushButton::clicked, this, &MinimizeDialog::minimize);
}

QLayout* MinimizeDialog::keptRow() {
    auto* row = new QHBoxLayout;
    const auto add = [&](QCheckBox* box, const QString& name, const QString& text) {
        box->setObjectName(name);
        box->setText(text);
        row->addWidget(box);
    };
    add(m_statements, "keepStatements", Tr::tr("Statement coverage"));
    add(m_branches, "keepBranches", Tr::tr("Branch coverage"));
    add(m_invariants, "keepInvariants", Tr::tr("Every invariant"));
    m_statements->setChecked(true);
    row->addStretch();
    return row;
}

QLayout* MinimizeDialog::figuresRow() {
    m_figures->setObjectName("figures");
    m_figures->setPlaceholderText(Tr::tr("A CSV file with a row for each test"));
    QPushButton* chooser = pushButton("chooseFigures", Tr::tr("Choose…"));
    chooser->setAutoDefault(false);
    connect(chooser, &QPushButton::clicked, this, [this] {
        chooseFile(this, FileChoice::Existing, Tr::tr("Your own figures"), m_figures->text(),
                   {"CSV (*.csv *.tsv *.txt)", "* (*)"},
                   [this](const QString& path) { m_figures->setText(path); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_figures, 1);
    row->addWidget(chooser);
    return row;
}

Criteria MinimizeDialog::criteria() const {
    Criteria criteria{.keepsStatements = m_statements->isChecked(),
                      .keepsBranches = m_branches->isChecked(),
                      .keepsInvariants = m_invariants->isChecked(),
                      .preferences = suite::readPreferences(m_preferences->currentText()),
                      .figures = m_figures->text().trimmed()};
    if (m_budget->value() > 0) {
        criteria.timeBudget = std::chrono::round<std::chrono::milliseconds>(
            std::chrono::duration<double>(m_budget->value()));
    }
    return criteria;
}

void MinimizeDialog::minimize() {
    m_result->display({}, {});
    try {
        start([view = m_result, options = options(),
               criteria = criteria()](run::Job& job) -> Delivery {
            const Minimization result =
                review::minimizeSuite(review::Review(options), criteria, job);
            return [view, result] { view->display(result, wording::summary(result).join(' ')); };
        });
    } catch (const Failure& failure) {
        showFailure(failure.problem());
    }
}

} // namespace invar::views
