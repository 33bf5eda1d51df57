#pragma once

#include "views/start/history_model.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace invar::views {

/// Finds a commit, a range or the uncommitted work of one repository.
class CommitPicker : public QWidget {
    Q_OBJECT

public:
    CommitPicker();

    void showRepository(const QString& folder, const QString& cacheFolder);
    /// An empty text means that nothing is being prepared.
    void showPreparation(const QString& text);
    void markReady(const QString& rangeId) { m_model.markReady(rangeId); }

signals:
    /// To begin, or else to stop.
    void prepareClicked(const QString& folder, const QString& revision);
    /// An empty revision stands for uncommitted work.
    void chosen(const QString& folder, const QString& revision);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Choice {
        QString revision;
        QString description;
    };

    void prepareTable();
    void search();
    void listBranches();
    void proposeNewest();
    void showChoice();
    std::optional<Choice> choice() const;
    void choose();

    HistoryModel m_model;
    HistoryModel::Query m_query;
    QLabel* m_title;
    QLineEdit* m_words = new QLineEdit;
    QComboBox* m_branch = new QComboBox;
    QTableView* m_table = new QTableView;
    QLabel* m_status;
    QPushButton* m_review;
    QPushButton* m_prepare;
    QString m_preparation;
};

} // namespace invar::views
