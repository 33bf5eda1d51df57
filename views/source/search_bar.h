#pragma once

#include "views/actions.h"
#include "views/source/diff_view.h"

#include <QLabel>
#include <QLineEdit>

namespace invar::views {

/// Finds text in the file that a diff shows, folded lines included. Hidden until it is asked for.
class SearchBar : public QWidget {
public:
    SearchBar(DiffView& view, const Actions& actions);

    /// After the view has got another file.
    void refresh();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void step(int direction);
    void showMatch();

    DiffView& m_view;
    QLineEdit* m_words = new QLineEdit;
    QLabel* m_count;
    QList<Match> m_matches;
    /// Negative before the first step.
    qsizetype m_current = -1;
};

} // namespace invar::views
