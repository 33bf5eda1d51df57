#pragma once

#include "views/common/latest_job.h"
#include "views/common/row.h"
#include "views/context.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace invar::views {

/// Takes a statement about the focused method, and has it checked against the recorded calls. Each
/// method keeps its own.
class HypothesisBox : public QWidget {
public:
    explicit HypothesisBox(const Context& context);

    /// The answer, or what is wrong with the text. Empty if there is none.
    QList<Row> answerRows();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Question {
        QString text;
        bool isAtEntry = false;
    };

    bool isAtEntry() const { return m_moment->currentIndex() == 1; }
    void followFocus();
    void ask();
    void loadNames();
    void offerCompletions();
    void complete(const QString& name);
    /// Where the name that is being typed begins.
    int startOfName() const;
    QList<Row> mistakeRows(const Mistake& mistake);

    Context m_context;
    QLineEdit* m_text = new QLineEdit;
    QComboBox* m_moment = new QComboBox;
    QStringListModel m_names;
    QCompleter m_completer;
    /// By method.
    QHash<QString, Question> m_questions;
    /// The method and mode that the box is set for.
    std::optional<std::pair<QString, Mode>> m_subject;
    LatestJob m_askJob;
    LatestJob m_namesJob;
};

} // namespace invar::views
