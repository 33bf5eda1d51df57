#pragma once

#include "core/review/exports/export.h"
#include "views/notes/notebook.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QPlainTextEdit>

namespace invar::views {

/// The decision and the summary of a round, which are saved as they are typed.
class FinishingForm : public QWidget {
    Q_OBJECT

public:
    FinishingForm(const Report& report, Notebook& notebook);

    review::Repeating repeating() const;

signals:
    void changed();

private:
    void store();

    const Report& m_report;
    Notebook& m_notebook;
    QButtonGroup m_decisions;
    QPlainTextEdit* m_summary = new QPlainTextEdit;
    QCheckBox* m_repeats = new QCheckBox;
};

} // namespace invar::views
