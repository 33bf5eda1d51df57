#pragma once

#include "views/context.h"
#include "views/source/search_bar.h"

#include <QCheckBox>
#include <QToolButton>

namespace invar::views {

/// The source of the focused method or file, with its behaviour and the notes beside their lines.
class SourcePane : public QWidget {
public:
    explicit SourcePane(const Context& context);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectActions();
    void shareCursor();
    bool showsCommit(Side side) const;
    void showContextMenu(const QPoint& point);
    void showFocus();
    void showFile();
    void annotate();
    void revealFocus();
    void revealFirstEdit(const Location& method);
    void showLayout();
    void showMark();
    void setReviewed(bool isReviewed);
    void stepChanges(int step);

    Context m_context;
    QLabel* m_path;
    QLabel* m_subject;
    QToolButton* m_split;
    QToolButton* m_unified;
    QCheckBox* m_reviewed;
    DiffView* m_view = new DiffView;
    SearchBar* m_search;
    /// Invalid until the user has chosen.
    QVariant m_wantsUnified;
};

} // namespace invar::views
